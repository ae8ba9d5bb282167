"""Before a correction, the user sees who changes and how."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from manager.basics.english import capital
from manager.replay.preview import Effect
from manager.rules.state import Intent
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label
from ui.desktop.widgets.dialogs import Dialog, reporting
from ui.desktop.widgets.lists import Line, LineList
from ui.desktop.widgets.text_size import scaled


def sentence_list(sentences: Sequence[str]) -> QWidget:
    """A preview's sentences. There may be hundreds."""
    if not sentences:
        return Label("No character changes.", "muted")
    view = LineList("What changes", wrap=True, framed=True)
    view.setSelectionMode(LineList.SelectionMode.NoSelection)
    view.show_lines(sentence_line(sentence) for sentence in sentences)
    view.setMinimumHeight(scaled(min(62 * len(sentences) + 10, 330)))
    return view


def sentence_line(sentence: str) -> Line:
    cuts = [cut for mark in (": ", " is held. ") if (cut := sentence.find(mark)) > 0]
    if not cuts:
        return Line("", "", sentence) if len(sentence) > 60 else Line("", sentence)
    cut = min(cuts)
    if sentence[cut] == ":":
        return Line("", sentence[:cut], capital(sentence[cut + 2 :]))
    return Line("", sentence[:cut], sentence[cut + len(" is held. ") :], "held")


class PreviewDialog(Dialog):
    def __init__(self, session: Session, parent: QWidget, intent: Intent, effect: Effect) -> None:
        super().__init__(parent, "What this changes", "Apply")
        self._session, self._intent = session, intent
        self.setMinimumWidth(scaled(600))
        self.body.addWidget(
            Label(f"{effect.change.label}. Nothing is saved until you apply it.", "muted", wrap=True)
        )
        self.body.addWidget(sentence_list([*effect.sentences, *effect.change.warnings]), 1)
        if effect.newly_held:
            note = "What is held is kept, and takes effect again as soon as it is legal."
            self.body.addWidget(Label(note, "small", wrap=True))
        self.primary.setFocus()

    def submit(self) -> bool:
        self._session.apply_slowly("Applying the correction", lambda state, progress: self._intent(state))
        return True


def correct(
    session: Session, parent: QWidget, intent: Intent, done: Callable[[], object] = lambda: None
) -> None:
    """Previews a correction and applies it if the user agrees. It raises `Refusal` for an illegal one."""
    effect = session.run("Working out what changes", lambda progress: session.campaign.preview(intent))
    if not effect.change:
        done()
        return
    show_preview(session, parent, intent, effect, done)


def show_preview(
    session: Session, parent: QWidget, intent: Intent, effect: Effect, done: Callable[[], object]
) -> None:
    dialog = PreviewDialog(session, parent, intent, effect)
    dialog.accepted.connect(done)
    dialog.open()


def offer_correction(session: Session, parent: QWidget, intent: Intent) -> None:
    """For a button with no form behind it: a refusal becomes a message."""
    with reporting(parent, "That cannot be done"):
        correct(session, parent, intent)
