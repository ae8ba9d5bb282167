"""The left side of the dialog: what to post, and in which medium."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from manager.basics.dates import show_date
from manager.rules.state import State
from manager.sharing.chat.news import Posted
from manager.sharing.chat.topics import Topic, subjects_of, topics_of
from ui.desktop import preferences
from ui.desktop.dialogs.chat.making import Medium
from ui.desktop.widgets.controls import Label, column
from ui.desktop.widgets.forms.editor import ComboBox

_MEDIUM = "form for chat"
_SUBJECT_LABELS = {
    Topic.NEWS: "Since",
    Topic.RESULT: "Game",
    Topic.CHARACTER: "Who",
    Topic.BRIEFING: "Scenario",
}


class Choices(QWidget):
    """A topic, its subject if it has one, and a medium. The medium is remembered for the next post."""

    changed = Signal()

    def __init__(self, state: State, posts: Mapping[str, Posted], topic: Topic | None, subject: str) -> None:
        """`posts` are the user's earlier ones, by when each was copied."""
        super().__init__()
        self._state, self._posts = state, posts
        topics = topics_of(state)
        self._topics, self._subjects, self._label = ComboBox(), ComboBox(), Label(role="strong")
        self._topics.setAccessibleName("What")
        self._topics.addItems(topics)
        self._topics.setCurrentText(topic or topics[0])
        media = [medium for medium in Medium if medium is not Medium.BBCODE or Topic.NEWS in topics]
        self._media = QButtonGroup(self)
        for medium in media:
            self._media.addButton(QRadioButton(medium))
        usual = preferences.recall(_MEDIUM, "")
        self._media.buttons()[media.index(Medium(usual)) if usual in media else 0].setChecked(True)
        self._which = QWidget()
        self._which.setLayout(column(self._label, self._subjects, spacing=4))
        what = column(Label("What", "strong"), self._topics, spacing=4)
        how = column(Label("As", "strong"), *self._media.buttons(), spacing=6)
        self.setLayout(column(what, self._which, how, spacing=14))
        self._list_subjects(subject)
        self._topics.currentIndexChanged.connect(self._choose_topic)
        self._subjects.activated.connect(self.changed)
        self._media.buttonClicked.connect(self._choose_medium)

    @property
    def topic(self) -> Topic:
        return Topic(self._topics.currentText())

    @property
    def subject(self) -> str:
        """An id, or for the news when the earlier post was copied. Empty if there is none."""
        return self._subjects.currentData() or ""

    @property
    def medium(self) -> Medium:
        return next(Medium(each.text()) for each in self._media.buttons() if each.isChecked())

    def _choose_topic(self) -> None:
        self._list_subjects()
        self.changed.emit()

    def _choose_medium(self) -> None:
        preferences.remember(_MEDIUM, self.medium)
        self.changed.emit()

    def _list_subjects(self, chosen: str = "") -> None:
        subjects = subjects_of(self.topic, self._state)
        if self.topic is Topic.NEWS:
            subjects = {when: f"My post of {_shown(when)}" for when in self._posts} | {"": "The beginning"}
        self._subjects.clear()
        for key, name in subjects.items():
            self._subjects.addItem(name, key)
        self._subjects.setCurrentIndex(self._subjects.findData(chosen) if chosen else 0)
        self._label.setText(_SUBJECT_LABELS.get(self.topic, ""))
        self._subjects.setAccessibleName(self._label.text())
        self._which.setVisible(bool(subjects))


def _shown(when: str) -> str:
    """From "2024-01-02T18:30:05.123456", which is by the user's own clock."""
    return f"{show_date(when[:10])}, {when[11:16]}"
