"""Copy for chat: choose a post, see it, and copy it, part by part if it is long."""

from datetime import datetime
from functools import partial

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageWriter
from PySide6.QtWidgets import QApplication, QCheckBox, QWidget

from manager.basics.english import plural
from manager.basics.errors import Refusal
from manager.basics.names import utf16_length
from manager.files.writing import file_name, write_output
from manager.printing.job import Job, Options
from manager.rules.state import State
from manager.sharing.chat.news import NEVER, as_posted, news_post
from manager.sharing.chat.posted import recall_posts, remember_post
from manager.sharing.chat.topics import Topic, post_about
from ui.desktop.dialogs.chat.choices import Choices
from ui.desktop.dialogs.chat.making import Medium, Pictures, Text, make
from ui.desktop.dialogs.chat.preview import Preview
from ui.desktop.session.session import Session
from ui.desktop.widgets.background import Background
from ui.desktop.widgets.controls import Label, button, column, frame, row
from ui.desktop.widgets.dialogs import Dialog, choose_target, reporting
from ui.desktop.widgets.forms.editor import ComboBox
from ui.desktop.widgets.text_size import keep_scaled

Made = Text | Pictures | Refusal


class ChatDialog(Dialog):
    """Enter copies what the preview shows. It stays open until the last part has been copied."""

    def __init__(
        self, session: Session, parent: QWidget, state: State, topic: Topic | None, subject: str
    ) -> None:
        """`state` is the public state, and nothing is read from any other."""
        super().__init__(parent, "Copy for chat", "Copy", cancel="Close")
        self._session, self._job = session, Job(session.campaign, state, Options())
        self._posts = recall_posts(session.campaign.id)
        self._made: Text | Pictures | None = None
        self._shown: str | QImage | None = None
        """What the preview holds. None while it is being made."""
        self._copy_when_made = False
        self._making = Background[Made](self, self._offer)
        self._rendering = Background[QImage](self, self._show)
        self._choices, self._preview = Choices(state, self._posts, topic, subject), Preview()
        self._shorten, self._parts = QCheckBox("Shorten to one message"), ComboBox()
        self._parts.setAccessibleName("Part")
        self._about, self._copied = Label(role="muted", wrap=True), Label(role="strong", wrap=True)
        self._save = button("Save the picture…", self._save_picture)
        self.extras.addWidget(self._save)
        notes = self._shorten, self._parts, self._about, self._copied
        side = frame(column(self._choices, *notes, None, spacing=14))
        keep_scaled(side.setFixedWidth, 250)
        self.body.addLayout(row(side, self._preview, spacing=20))
        self._choices.changed.connect(self._remake)
        self._shorten.toggled.connect(self._list_parts)
        self._parts.activated.connect(self._show_part)
        self.fit(780, 660)
        self._remake()
        self.primary.setFocus()

    def submit(self) -> bool:
        shown, part, count = self._shown, self._parts.currentIndex() + 1, self._parts.count()
        self._copy_when_made = shown is None
        if shown is None:
            return False
        if isinstance(shown, QImage):
            QApplication.clipboard().setImage(shown)
        else:
            QApplication.clipboard().setText(shown)
        if part < count:
            self._parts.setCurrentIndex(part)
            self._show_part()
            self._copied.tell(f"Part {part} is copied. Paste it, and then copy the next.")
            return False
        self._note_the_post()
        what = "the picture" if isinstance(shown, QImage) else "the text"
        self._session.announce(f"Copied {what if count == 1 else 'the last part'}. Paste it into your chat.")
        return True

    @property
    def _is_shortened(self) -> bool:
        return isinstance(self._made, Text) and self._shorten.isChecked() and not self._shorten.isHidden()

    def _remake(self) -> None:
        topic, subject, medium = self._choices.topic, self._choices.subject, self._choices.medium
        job, last = self._job, self._posts.get(subject, NEVER)

        def work() -> Made:
            try:
                post = (
                    news_post(job.state, last)
                    if topic is Topic.NEWS
                    else post_about(topic, subject, job.state)
                )
                return make(post, medium, job)
            except Refusal as refusal:
                return refusal

        self._made = self._shown = None
        self._copy_when_made = False
        self._rendering.cancel()
        for widget in (self._shorten, self._parts, self._about, self._copied, self.problem):
            widget.hide()
        self._save.setVisible(medium is Medium.PICTURE)
        self._save.setEnabled(False)
        self._preview.show_reason("Making it…")
        self._making.start(work)

    def _offer(self, made: Made) -> None:
        self.primary.setEnabled(not isinstance(made, Refusal))
        if isinstance(made, Refusal):
            self._preview.show_reason(str(made))
            return
        self._made = made
        # News that was cut would count as posted, and so would never be told.
        can_shorten = isinstance(made, Text) and bool(made.short) and self._choices.topic is not Topic.NEWS
        self._shorten.setVisible(can_shorten)
        self._list_parts()

    def _list_parts(self) -> None:
        if (made := self._made) is None:
            return
        whole = made.count if isinstance(made, Pictures) else len(made.parts)
        count = 1 if self._is_shortened else whole
        self._parts.clear()
        self._parts.addItems([f"Part {number} of {count}" for number in range(1, count + 1)])
        self._parts.setVisible(count > 1)
        self._show_part()

    def _show_part(self) -> None:
        made, part = self._made, self._parts.currentIndex()
        self._shown = None
        self._copied.hide()
        self.primary.setText(f"Copy part {part + 1}" if self._parts.count() > 1 else "Copy")
        self.primary.setAccessibleName(self.primary.text())
        if isinstance(made, Pictures):
            self._rendering.start(partial(made.image, part))
        elif made:
            self._show(made.short if self._is_shortened else made.parts[part])

    def _show(self, shown: str | QImage) -> None:
        self._shown = shown
        self._save.setEnabled(True)
        if isinstance(shown, QImage):
            self._preview.show_picture(shown)
        else:
            self._preview.show_text(shown)
        self._about.tell(" ".join(self._remarks()))
        if self._copy_when_made:
            self.accept()

    def _remarks(self) -> list[str]:
        remarks, count = [], self._parts.count()
        if isinstance(self._made, Pictures):
            if count > 1:
                remarks.append(f"It takes {count:,} pictures, each the size of a phone’s screen.")
            remarks += self._made.warnings
        elif isinstance(self._shown, str):
            remarks.append(f"{plural(utf16_length(self._shown), 'character')}.")
            if self._is_shortened:
                remarks.append("The ends of its longest sections are left out, and it says so.")
            elif count > 1:
                remarks.append(f"A message holds 2,000, so it takes {count:,}.")
        if self._choices.topic is Topic.NEWS:
            remarks.append("Once it is copied, it counts as your last post.")
        return [*remarks, "The GM’s secrets are left out."]

    def _note_the_post(self) -> None:
        if self._choices.topic is Topic.NEWS:
            now = datetime.now().astimezone().isoformat()
            remember_post(self._session.campaign.id, now, as_posted(self._job.state))

    def _save_picture(self) -> None:
        image, part = self._shown, self._parts.currentIndex() + 1
        if not isinstance(image, QImage):
            return
        name = file_name(f"{self._job.state.name} for chat {part if self._parts.count() > 1 else ''}", ".png")
        if path := choose_target(self, "Save the picture", name, "Pictures (*.png)"):
            with reporting(self, "The picture was not saved"):
                buffer = QBuffer()
                QImageWriter(buffer, b"png").write(image)
                write_output(path, bytes(buffer.data().data()))
                if part == self._parts.count():
                    self._note_the_post()
                self._copied.tell(f"Saved {path.name}.")
                self.primary.setFocus()
