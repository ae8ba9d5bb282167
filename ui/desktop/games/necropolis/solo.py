"""Playing a hunt against Gravebook. The board is drawn from what the players know, and from nothing else."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from manager.basics.english import dotted
from manager.basics.errors import Cancelled, Refusal
from manager.games.necropolis.stalking.hunt import Hunt, Hunter, Stance, seen_by_players
from manager.games.necropolis.stalking.moves import Move, Moves
from manager.games.necropolis.stalking.sight import sight_is_marked, suggested_look
from manager.games.necropolis.stalking.typed import NEAREST, SIGHT
from manager.play.board import Board
from ui.desktop.games.necropolis.board_page import evenly
from ui.desktop.games.necropolis.hunt_buttons import HuntButtons
from ui.desktop.games.necropolis.hunt_page import LATEST_NOTES, HuntPage
from ui.desktop.games.necropolis.points_box import PointsBox
from ui.desktop.games.necropolis.scene import solo_scene
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, button, column, frame, tip
from ui.desktop.widgets.forms.editor import ComboBox
from ui.desktop.widgets.lists import Line
from ui.desktop.widgets.text_size import keep_scaled

_WHILE_MOVING = (
    "Click the points that you are nearest, or drag your marks, and go on to the next turn. "
    "Keys 1 to 9 say how many are at a point."
)
_WHILE_LOOKING = (
    "Tick each point that the looker can see. A look costs one action, and Gravebook rolls in secret."
)
_HEADS = {str(count): count for count in range(1, 10)}


class SoloPane(HuntPage):
    """The players say where they are and what they look at, and Gravebook answers."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._marked_for: object = None
        """The moment of the hunt that the marks were last taken from. Until it changes, they are a draft."""
        self._temperament = Label(role="muted")
        self._nearest, self._sight = PointsBox(NEAREST), PointsBox(SIGHT)
        self._vanish, self._killed = button("Vanish…", self._ask_to_vanish), button("Killed", self._kill)
        self._buttons = HuntButtons(session, self.board, self._play)
        self._looker = ComboBox()
        self._looker.setAccessibleName("Looking from")
        self._turn_panel, self._look_panel = self._turn_controls(), self._look_controls()
        self.set_side(column(self._turn_panel, self._look_panel))
        self._look_panel.hide()
        for box, act in ((self._nearest, self._next_turn), (self._sight, self._settle_look)):
            box.textChanged.connect(self._draw)
            box.returnPressed.connect(act)
        self._looker.activated.connect(self._suggest_sight)
        self._hunters.chosen.connect(self._chosen)
        self.board.pressed.connect(lambda point: self._box.toggle(point))
        self.board.cleared.connect(lambda point: self._box.put(point, 0))
        self.board.carried.connect(self._carry)

    def show_hunt(self, plan: str, hunt: Hunt, photo: bytes | None, game: Board | None) -> None:
        """`plan` is the plan's id, and `game` the game at the table that the hunt is part of."""
        assert hunt.solo
        still_looking = self._looking and hunt == self._hunt
        self._hunt, self._moves, self._seen = hunt, Moves(plan), seen_by_players(hunt)
        self._nearest.plan = self._sight.plan = self._seen.plan
        if (moment := (hunt.solo, hunt.turn, hunt.nearest)) != self._marked_for:
            self._marked_for = moment
            self._nearest.write(hunt.nearest)
        self.summary.setText(dotted(f"Part of {game.name}" if game else "", hunt.plan.summary))
        self.board.show_photo(photo)
        self._turn.setText(game.turn_in_words("turn") if game else f"Turn {hunt.turn}")
        self._temperament.setText(hunt.solo.temperament.label)
        self._temperament.setToolTip(tip(hunt.solo.temperament.habit))
        self._buttons.show_hunt(self._moves, hunt, game)
        latest = self._seen.notes[-LATEST_NOTES:]
        self._notes.tell("\n".join(f"Turn {turn}: {words}" for turn, words in latest))
        out = [hunter.letter for hunter in hunt.standing(Stance.REVEALED)]
        next_up = out[0] if out and self._hunters.key not in out else ""
        self._hunters.show_lines(map(_line, hunt.hunters.values()), next_up)
        self._set_looking(still_looking)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = "" if event.isAutoRepeat() or self._looking else event.text().lower()
        if key in _HEADS and self.focusWidget() is self.board:
            self._nearest.put(self.board.focus_point, _HEADS[key])
        elif key == "n":
            self._next_turn()
        elif key == "l":
            self._begin_look()
        else:
            super().keyPressEvent(event)

    def _turn_controls(self) -> QWidget:
        next_turn = _keyed("Next turn", "N", self._next_turn, "primary")
        for each in (next_turn, self._killed):
            each.installEventFilter(self)
        # The list gives way, so that the buttons under it stay in view.
        self._hunters.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        keep_scaled(self._hunters.setMinimumHeight, 60)
        controls = column(
            column(self._turn, self._temperament, spacing=0),
            Label(NEAREST.label, "muted"),
            self._nearest,
            evenly((_keyed("A look…", "L", self._begin_look), next_turn)),
            self._hunters,
            evenly((self._vanish, self._killed)),
            self._notes,
            self._buttons,
        )
        controls.setStretchFactor(self._hunters, 1)
        return frame(controls)

    def _look_controls(self) -> QWidget:
        cancel = button("Cancel", lambda: self._set_looking(False))
        buttons = evenly((cancel, button("Look", self._settle_look, "primary")))
        sight = Label(SIGHT.label, "muted"), self._sight
        return frame(column(Label("A look", "subtitle"), self._looker, *sight, buttons, None))

    @property
    def _box(self) -> PointsBox:
        """The one that the board fills."""
        return self._sight if self._looking else self._nearest

    def _draw(self) -> None:
        seen = replace(self._seen, nearest=tuple(self._nearest.points))
        scene = solo_scene(seen, self._hunt.standing(Stance.REVEALED))
        self.area.show_scene(replace(scene, ticked=frozenset(self._sight.points if self._looking else ())))
        self.hint.setText(_WHILE_LOOKING if self._looking else _WHILE_MOVING)
        self.say("")

    def _chosen(self) -> None:
        hunter = self._hunt.hunters.get(self._hunters.key)
        for each in (self._vanish, self._killed):
            each.setEnabled(hunter is not None and hunter.stance is Stance.REVEALED)

    def _carry(self, start: int, end: int) -> None:
        if not self._looking:
            self._nearest.write(end if point == start else point for point in self._nearest.points)

    @contextmanager
    def _telling(self, otherwise: str = "") -> Iterator[None]:
        """Says what the players saw of the moves made within, or else why they were refused."""
        before = len(self._seen.notes)
        try:
            yield
        except Refusal as refusal:
            self.say(str(refusal))
        except Cancelled:
            pass  # The file is in trouble, and the user has been told.
        else:
            self.say(" ".join(words for _, words in self._seen.notes[before:]) or otherwise)

    def _play(self, move: Move) -> None:
        with self._telling():
            self._session.play(self._moves.plan, move)

    def _next_turn(self) -> None:
        with self._telling("Nothing stirred."):
            self._session.play(self._moves.plan, self._moves.end_turn(self._nearest.read()))

    def _kill(self) -> None:
        # Or the keyboard would pass to "End the hunt".
        self.board.setFocus()
        self._play(self._moves.kill(self._hunters.key))

    def _ask_to_vanish(self) -> None:
        hunter = self._hunt.hunters[self._hunters.key]
        self.board.setFocus()
        self._open_vanishing(hunter, hunter.point)

    def _begin_look(self) -> None:
        self._looker.clear()
        if sight_is_marked(self._seen.plan):
            for point in dict.fromkeys(self._nearest.points):
                self._looker.addItem(f"From {self._seen.plan.place_name(point)}", point)
        self._looker.setVisible(self._looker.count() > 0)
        self._suggest_sight()
        self._set_looking(True)

    def _suggest_sight(self) -> None:
        point = self._looker.currentData()
        self._sight.write(suggested_look(self._seen.plan, point) if point else ())

    def _settle_look(self) -> None:
        with self._telling():
            self._session.play(self._moves.plan, self._moves.look(self._sight.read()))


def _keyed(text: str, key: str, act: Callable[[], object], role: str = "") -> QPushButton:
    made = button(text, act, role)
    made.setToolTip(tip(f"Key: {key}"))
    return made


def _line(hunter: Hunter) -> Line:
    where = f"came out at point {hunter.point}" if hunter.stance is Stance.REVEALED else hunter.stance.value
    return Line(
        hunter.letter, dotted(hunter.letter, hunter.kind.label), where, dimmed=hunter.stance is Stance.KILLED
    )
