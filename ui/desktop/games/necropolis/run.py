"""Running a hunt, turn by turn."""

from collections.abc import Callable
from dataclasses import replace

from manager.basics.english import dotted, plural
from manager.basics.errors import Refusal
from manager.games.necropolis.stalking.catalogue import SavedPlan
from manager.games.necropolis.stalking.grid import steps_diagonally
from manager.games.necropolis.stalking.hunt import Hunt, Hunter, Stance
from manager.games.necropolis.stalking.moves import Move, Moves
from manager.play.board import Board
from ui.desktop.games.necropolis.board_page import evenly
from ui.desktop.games.necropolis.hunt_buttons import HuntButtons
from ui.desktop.games.necropolis.hunt_page import LATEST_NOTES, HuntPage
from ui.desktop.games.necropolis.questions import LookPanel
from ui.desktop.games.necropolis.scene import hunt_scene
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, button, column, frame, row
from ui.desktop.widgets.lists import Line


class RunPane(HuntPage):
    """The board during a hunt, with the Stalkers and what each can do. Every move is saved at once."""

    _look_panel: LookPanel

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._waiting = Label(role="muted")
        reveal = button("Reveal", self._for_chosen(Moves.reveal))
        killed = button("Killed", self._for_chosen(Moves.kill))
        self._hidden_can = button("Stay", self._for_chosen(Moves.stay)), reveal
        self._revealed_can = button("Vanish…", lambda: self._ask_to_vanish(self.board.focus_point)), killed
        self._buttons = HuntButtons(session, self.board, self._play)
        for each in (reveal, killed):
            each.installEventFilter(self)
        self._look_panel = LookPanel(self._settle_look, lambda: self._set_looking(False))
        next_turn = button("Next turn", lambda: self._play(self._moves.end_turn()), "primary")
        turn = column(
            row(self._turn, None, self._waiting),
            self._hunters,
            self._notes,
            evenly((*self._hidden_can, *self._revealed_can)),
            evenly((button("A look…", lambda: self._set_looking(True)), next_turn)),
            self._buttons,
        )
        turn.setStretchFactor(self._hunters, 1)
        self._turn_panel = frame(turn)
        self.set_side(column(self._turn_panel, self._look_panel))
        self._look_panel.hide()
        self._look_panel.suggested.connect(self._draw)
        self._hunters.chosen.connect(self._chosen)
        self.board.pressed.connect(self._press)
        self.board.carried.connect(self._carry)

    def show_hunt(self, saved: SavedPlan, hunt: Hunt, photo: bytes | None, game: Board | None = None) -> None:
        """`game` is the game at the table that the hunt is part of, whose turn it shares."""
        # Hiding the board for a moment must not lose the ticks of a look.
        still_looking = self._looking and hunt == self._hunt
        self._hunt, self._moves = hunt, Moves(saved.id)
        waiting = [hunter.letter for hunter in hunt.hunters.values() if hunter.waiting]
        edited = "" if saved.plan == hunt.began_with else "later edits wait for the next hunt"
        self.summary.setText(dotted(f"Part of {game.name}" if game else "", hunt.plan.summary, edited))
        self.board.show_photo(photo)
        self._turn.setText(game.turn_in_words("turn") if game else f"Turn {hunt.turn}")
        self._buttons.show_hunt(self._moves, hunt, game)
        self._waiting.setText(f"{plural(len(waiting), 'Stalker')} to move" if waiting else "All have moved")
        self._notes.tell("\n".join(note.secret for note in hunt.notes[-LATEST_NOTES:]))
        next_up = waiting[0] if waiting and self._hunters.key not in waiting else ""
        self._hunters.show_lines(map(self._line, hunt.hunters.values()), next_up)
        self._set_looking(still_looking)

    @property
    def _hunter(self) -> Hunter | None:
        return self._hunt.hunters.get(self._hunters.key)

    def _line(self, hunter: Hunter) -> Line:
        title = dotted(hunter.letter, hunter.kind.label)
        if hunter.stance is Stance.KILLED:
            return Line(hunter.letter, title, "killed", dimmed=True)
        where = f"{hunter.stance} on point {hunter.point}"
        return Line(hunter.letter, title, dotted("to move" if hunter.waiting else "", where))

    def _chosen(self) -> None:
        hunter = self._hunter
        revealed = hunter is not None and hunter.stance is Stance.REVEALED
        for each in self._hidden_can:
            each.setVisible(not revealed)
            each.setEnabled(hunter is not None and hunter.waiting)
        for each in self._revealed_can:
            each.setVisible(revealed)
        self._draw()
        if hunter:
            self.area.go_to(hunter.point)

    def _draw(self) -> None:
        hunter = None if self._looking else self._hunter
        scene = hunt_scene(self._hunt, hunter.letter if hunter else "", playing=True)
        steps = (
            self._hunt.steps_for(hunter, steps_diagonally(self._session.state.book.rulings)) if hunter else []
        )
        self.area.show_scene(
            replace(scene, steps=steps, ticked=self._look_panel.sight if self._looking else ())
        )
        self.hint.setText(self._hint(hunter))
        self.say("")

    def _hint(self, hunter: Hunter | None) -> str:
        if self._looking:
            return self._look_panel.hint
        if hunter and hunter.waiting:
            return f"Click a marked point to step {hunter.letter} there. Left alone, it stays where it is."
        if hunter and hunter.stance is Stance.REVEALED:
            return f"{hunter.letter} moves on the table. When it reaches a point unseen, click that point."
        return "Click a Stalker to choose it, or go on to the next turn."

    def _play(self, move: Move) -> bool:
        try:
            self._session.play(self._moves.plan, move)
        except Refusal as refusal:
            self.say(str(refusal))
            return False
        return True

    def _for_chosen(self, move: Callable[[Moves, str], Move]) -> Callable[[], bool]:
        return lambda: self._play(move(self._moves, self._hunters.key))

    def _press(self, point: int) -> None:
        hunter = self._hunter
        if self._looking:
            self._look_panel.press(point)
            self._draw()
        elif there := self._standing_on(point):
            self._hunters.choose(there.letter)
        elif hunter and hunter.stance is Stance.REVEALED:
            self._ask_to_vanish(point)
        elif hunter:
            self._play(self._moves.step(hunter.letter, point))

    def _standing_on(self, point: int) -> Hunter | None:
        """The Stalker that a click here chooses. Where a step is on offer, the click takes the step."""
        if self.board.scene and point in self.board.scene.steps:
            return None
        out = (hunter for hunter in self._hunt.standing(Stance.REVEALED) if hunter.point == point)
        return self._hunt.hidden_on(point) or next(out, None)

    def _carry(self, start: int, end: int) -> None:
        hunter = None if self._looking else self._hunt.hidden_on(start)
        if hunter and not self._play(self._moves.step(hunter.letter, end)):
            self.board.point_at(start)

    def _ask_to_vanish(self, point: int) -> None:
        assert self._hunter is not None
        self._open_vanishing(self._hunter, point)

    def _set_looking(self, looking: bool) -> None:
        if looking != self._looking:
            self._look_panel.begin(self._hunt)
        super()._set_looking(looking)

    def _settle_look(self) -> None:
        try:
            look = self._moves.look(
                self._look_panel.sight, self._look_panel.faces, first=self._look_panel.first
            )
            self._session.play(self._moves.plan, look)
        except Refusal as refusal:
            self.say(str(refusal))
        else:
            self.say(f"Tell the players: “{self._hunt.notes[-1].public}”")
