"""One game at the table, as the widgets see it. They name what was pressed, and this looks it up afresh."""

from itertools import dropwhile

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget

from manager.basics.errors import Refusal
from manager.changes import play as changes
from manager.changes.by_rulebook.rolls_in_play import roll_all
from manager.play.board import Logged
from manager.play.tracker import Action, Tracker
from ui.desktop.session.boards import read_board
from ui.desktop.session.session import Session
from ui.desktop.views.table.roller import Roller
from ui.desktop.views.table.unusable import warn_of_weapon
from ui.desktop.widgets.controls import Label, column, scrolling
from ui.desktop.widgets.dialogs import Dialog, reporting
from ui.desktop.widgets.listening import Listener

_REFUSED = "That cannot be done"
_TALLEST_UNSCROLLED = 430


class GameInPlay(QObject):
    """The board and scene of one game, which its widgets share, and the moves that they can make."""

    rolled_all = Signal()

    def __init__(self, session: Session, tracker: Tracker, table: str) -> None:
        super().__init__()
        self.session, self.tracker, self.table = session, tracker, table
        self.touched: str | None = None
        """The piece that was last worked on, or "" for a group."""
        self._rolled: list[Logged] = []
        self.read()

    def read(self) -> None:
        """Takes up the game as it now stands."""
        self.board = read_board(self.session, self.tracker, self.table)
        self.scene = self.tracker.scene(self.board)

    def press(self, piece: str, key: str, parent: QWidget) -> None:
        self.touched, parent = piece, parent.window()
        with reporting(parent, _REFUSED):
            action = self.scene.action(piece, key)
            needs_dialog = action.fields or action.check or action.barred
            if needs_dialog:
                ActionDialog(self, piece, action, parent).open()
            else:
                self.session.play(self.table, changes.act(self.table, piece, key, watched=self.board.watched))

    def mark(self, piece: str, key: str, slot: int) -> None:
        self.touched = piece
        with reporting(self.session.window, _REFUSED):
            self.session.play(self.table, changes.mark(self.table, piece, key, slot))

    def roll_all(self, parent: QWidget) -> None:
        self.touched, before = None, len(self.board.log)
        with reporting(parent.window(), _REFUSED):
            self.session.play(self.table, roll_all(self.table, watched=self.board.watched))
            self.read()
            self._rolled = list(dropwhile(lambda logged: logged.secret, self.board.log[before:]))
            self.rolled_all.emit()

    @property
    def latest(self) -> list[Logged]:
        """What the last step did: one move, or all that "Roll all" made."""
        ends_the_log = self._rolled and self.board.log[-len(self._rolled) :] == self._rolled
        return self._rolled if ends_the_log else self.board.log[-1:]

    def next_turn(self) -> None:
        self.session.play(self.table, changes.next_turn(self.table))


class ActionDialog(Dialog):
    """Asks for an action's inputs and dice, or whether to overrule the rule that bars it."""

    def __init__(self, game_in_play: GameInPlay, piece: str, action: Action, parent: QWidget) -> None:
        owner = next((each.name for each in game_in_play.scene.pieces if each.id == piece), "")
        super().__init__(parent, f"{owner}: {action.label}" if owner else action.label)
        self._game_in_play, self._piece, self._action = game_in_play, piece, action
        self._roller = Roller(
            action.fields, action.check, lambda: game_in_play.board.book.rulings, action.inputs
        )
        self._roller.offer(action.fills or {})
        self._lay_out()
        Listener(self, lambda _: self._keep_room(), QEvent.Type.LayoutRequest, QEvent.Type.Show)
        self._roller.changed.connect(self._name_button)
        self._roller.changed.connect(self._warn)
        self._name_button()
        self._warn()
        if action.barred:
            # A stray Enter must not break a rule.
            self.secondary.setFocus()
        else:
            self._roller.point_at()

    def submit(self) -> bool:
        game_in_play, roller = self._game_in_play, self._roller
        move = changes.act(
            game_in_play.table,
            self._piece,
            self._action.key,
            roller.checked_values(),
            faces=roller.faces(),
            overrule=bool(self._action.barred),
            watched=game_in_play.board.watched,
        )
        game_in_play.session.play(game_in_play.table, move)
        return True

    def holds_typing(self) -> bool:
        return bool(self._roller.dice.text() or self._roller.typed)

    def refused(self, refusal: Refusal) -> None:
        super().refused(refusal)
        self._roller.point_at(refusal.field or "")

    def _lay_out(self) -> None:
        action = self._action
        rule = action.text
        if action.check and not rule:
            rule = action.check.reminder(self._game_in_play.board.book.rulings)
        cost = f"Cost: {action.cost}." if action.cost else ""
        if action.barred:
            self.body.addWidget(Label(action.barred, "error", wrap=True))
        if words := " ".join(filter(None, (rule, cost))):
            self.body.addWidget(Label(words, "muted", wrap=True))
        self.setMinimumWidth(560 if action.fields or action.check else 440)
        if self._roller.sizeHint().height() > _TALLEST_UNSCROLLED:
            self.body.addWidget(scrolling(column(self._roller, None, margins=(0, 0, 10, 0))), 1)
            self.fit(620, self._roller.sizeHint().height() + 210)
        else:
            self.body.addWidget(self._roller)
            self.body.addStretch(1)

    def _warn(self) -> None:
        user = self._action.weapon(self._roller.values())
        warn_of_weapon(self._roller.notice, self._game_in_play.session, user, self._take_up_figures)

    def _take_up_figures(self) -> None:
        """Carries on with the weapon as it now is. An action that was barred has to be judged afresh."""
        game_in_play = self._game_in_play
        game_in_play.read()
        action = game_in_play.scene.action(self._piece, self._action.key)
        if self._action.barred:
            self.finish()
            ActionDialog(game_in_play, self._piece, action, game_in_play.session.window).open()
        else:
            self.problem.hide()
            self._roller.refill(action.fills or {})

    def _name_button(self) -> None:
        verb = self._roller.verb
        if self._action.barred:
            verb = f"Overrule and {verb.lower()}" if verb else "Overrule"
        self.primary.setText(verb or "OK")
        self.primary.setAccessibleName(self.primary.text())

    def _keep_room(self) -> None:
        """Qt leaves wrapped text out of a window's least height, and the chart would be squeezed."""
        self.setMinimumHeight(max(0, self.heightForWidth(self.minimumWidth())))
