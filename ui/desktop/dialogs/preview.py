"""Before a correction, the user sees who changes and how."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from manager.replay.comparing import edited_items
from manager.replay.differences import Ruled
from manager.replay.preview import Effect
from manager.replay.wording import Told, tell
from manager.rules.state import Intent
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label
from ui.desktop.widgets.dialogs import Dialog, reporting
from ui.desktop.widgets.lists import Line, LineList
from ui.desktop.widgets.text_size import scaled

HELD_NOTE = "What is held is kept, and takes effect again as soon as it is legal."
_NOBODY = "No character changes."
_LONGEST_TITLE = 60


def told_of(effect: Effect) -> list[Told]:
    """What a change does, and then its warnings."""
    differences = effect.differences
    edits = [tell(each) for each in edited_items(effect.before, effect.after)]
    only_the_rules = bool(differences or edits) and all(isinstance(each, Ruled) for each in differences)
    nobody = [Told(_NOBODY)] if only_the_rules else []
    return [*edits, *effect.told, *nobody, *map(Told, effect.change.warnings)]


def preview_list(told: Sequence[Told]) -> QWidget:
    """A list of what a change does. It is a `LineList` because there may be hundreds of lines."""
    if not told:
        return Label(_NOBODY, "muted")
    view = LineList("What changes", wrap=True, framed=True)
    view.setSelectionMode(LineList.SelectionMode.NoSelection)
    view.show_lines(map(preview_line, told))
    view.setMinimumHeight(min(62 * len(told) + 10, 330))
    return view


def preview_line(told: Told) -> Line:
    if told.heading:
        return Line("", told.heading, told.detail, told.tag)
    # A row's title does not wrap, so a long sentence goes under it.
    return Line("", "", told.sentence) if len(told.sentence) > _LONGEST_TITLE else Line("", told.sentence)


class PreviewDialog(Dialog):
    """Lists what a correction would change, and saves it when the user presses Apply."""

    def __init__(self, session: Session, parent: QWidget, intent: Intent, effect: Effect) -> None:
        super().__init__(parent, "What this changes", "Apply")
        self._session, self._intent = session, intent
        self.setMinimumWidth(scaled(600))
        self.body.addWidget(
            Label(f"{effect.change.label}. Nothing is saved until you apply it.", "muted", wrap=True)
        )
        self.body.addWidget(preview_list(told_of(effect)), 1)
        if effect.newly_held:
            self.body.addWidget(Label(HELD_NOTE, "small", wrap=True))
        self.primary.setFocus()

    def submit(self) -> bool:
        self._session.apply_slowly("Applying the correction", lambda state, progress: self._intent(state))
        return True


def correct(
    session: Session, parent: QWidget, intent: Intent, done: Callable[[], object] = lambda: None
) -> None:
    """Previews a correction, and applies it if the user agrees. `done` follows unless they cancel.

    It raises `Refusal` for an illegal correction, and `Cancelled` if the user stops the working out.
    """
    effect = session.preview(intent)
    if not effect.change:
        done()
        return
    show_preview(session, parent, intent, effect, done)


def show_preview(
    session: Session, parent: QWidget, intent: Intent, effect: Effect, done: Callable[[], object]
) -> None:
    """Like `correct`, for an effect that is already worked out."""
    dialog = PreviewDialog(session, parent, intent, effect)
    dialog.accepted.connect(done)
    dialog.open()


def offer_correction(session: Session, parent: QWidget, intent: Intent) -> None:
    """Like `correct`, for a button with no form behind it: a refusal becomes a message."""
    with reporting(parent, "That cannot be done"):
        correct(session, parent, intent)
