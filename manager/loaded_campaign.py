"""A campaign held in memory and kept in step with its file: catching up, writing, undoing and redoing."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Literal

from manager.basics.collector import collector_paused
from manager.basics.dates import stamp
from manager.basics.errors import Refusal
from manager.basics.progress import Progress, unwatched
from manager.games import GAMES, OWN_GAME, find_system
from manager.journal.entries import MoveMade
from manager.journal.journal import Journal
from manager.journal.numbering import is_secret, place_after
from manager.journal.steps import Change, Step, StepAction
from manager.journal.writing import steps_for, undo_label
from manager.play.board import TABLES_IN_PLAY
from manager.play.system import kept_in_step
from manager.replay.comparing import areas_changed
from manager.replay.differences import Area
from manager.replay.limits import enforce_limits
from manager.replay.preview import Effect
from manager.replay.replay import advance, as_of, enforce, replay, replay_beside
from manager.replay.unread import Unread, unread_in, unread_moves
from manager.rules.state import Intent, State
from manager.store.backups import Backups
from manager.store.file import CampaignFile
from manager.store.header import FIRST_RELEASE
from manager.store.transaction import LastStep, Transaction
from manager.store.trouble import FileTrouble, Trouble

MoveIntent = Callable[[State, Sequence[MoveMade]], Change]
"""An intent at the table or in a hunt, which also sees the moves made there so far."""

_REMEMBERED_STATES = 20
_UPGRADED = (
    "The campaign was backed up, and upgraded to a newer file format. "
    f"Your players will need Gravebook {FIRST_RELEASE} or later to open it, or a copy of it."
)


class LoadedCampaign:
    """The internal half of `Campaign`, which serves the window and the command line, and may change."""

    def __init__(self, file: CampaignFile, *, in_a_hurry: bool = False) -> None:
        """`in_a_hurry` leaves `unread` empty until `read_to_the_end` is called, or anything is written."""
        self._file = file
        self._last_step: LastStep | None = None
        self._changed = Area.NOTHING
        self.upgrade_notice = ""
        """What to tell the user, once a change through this object has upgraded the file."""
        self.new_pictures: dict[str, bytes] = {}
        """By digest, the pictures added since opening. They are kept in case the file itself is lost."""
        with file.transaction() as transaction:
            self._catch_up(transaction, in_a_hurry=in_a_hurry)

    @property
    def path(self) -> Path:
        """The absolute path of the campaign's file."""
        return self._file.path

    @property
    def read_only(self) -> bool:
        """Whether writing is refused, for the file's permissions or for something from a newer release."""
        return self._file.read_only or bool(self.unread.newer)

    @property
    def backups(self) -> Backups:
        """The backups of this campaign's file."""
        return Backups(self.path, self.id)

    def format_version(self) -> int:
        """The number of the file's format, which is an older one until the first change."""
        with self._file.transaction() as transaction:
            return transaction.format

    def continue_in(self, path: Path) -> None:
        """Switches to another file, such as a rescued copy. It need not hold the steps that this one did."""
        self._file, self._last_step = CampaignFile.open(path), None
        self.refresh()

    def read_to_the_end(self) -> Unread:
        """Completes `unread`, with what opening a campaign leaves for later, such as the moves."""
        if self._unchecked:
            with self._file.transaction() as transaction:
                self._check_the_rest(transaction)
        return self.unread

    def state_after(self, game: int | None) -> State:
        """The campaign as it stood after the game with this number. None is today."""
        return self.state if game is None else as_of(self.state, game)

    def refresh(self) -> bool:
        """Catches up with other writers, and says whether there were any."""
        with self._file.transaction() as transaction:
            return self._catch_up(transaction)

    def preview(self, intent: Intent) -> Effect:
        """What `apply` would do, or the same refusal. Nothing is saved."""
        return self._try(intent(self.state))[0]

    def apply(self, intent: Intent, progress: Progress = unwatched) -> Effect:
        """Makes a change and saves it. Up to the last moment before that, `progress` can cancel it."""
        return self._write(lambda transaction: intent(self.state), progress)

    def take_changes(self) -> Area:
        """What has changed since this was last asked, by a write or by catching up with another writer."""
        changed, self._changed = self._changed, Area.NOTHING
        return changed

    def play(self, scope: str, intent: MoveIntent) -> Effect:
        """Like `apply`, for a move in the game or plan whose id is `scope`."""
        return self._write(lambda transaction: intent(self.state, self._moves(transaction, scope)))

    def undo_through(self, step_id: str) -> str | None:
        """Undoes this step and every later one, in one go."""

        def steps() -> list[Step]:
            ids = [step.id for step in self.journal.undo_stack]
            if step_id not in ids:
                raise Refusal("That step can no longer be undone.")
            return self.journal.undo_stack[ids.index(step_id) :][::-1]

        return self._undo_or_redo(StepAction.UNDO, steps)

    def moves(self, scope: str) -> list[MoveMade]:
        """The moves in force in the game or plan whose id is `scope`, read from the file."""
        with self._file.transaction() as transaction:
            return self._moves(transaction, scope)

    def whole_steps(self) -> list[Step]:
        """Every step with all of its entries. Those in `journal` lack their moves."""
        with self._file.transaction() as transaction:
            return sorted(transaction.whole_steps())

    def picture(self, digest: str) -> bytes | None:
        """A stored picture, read from the file, or None if it has none with this digest."""
        with self._file.transaction() as transaction:
            return transaction.picture(digest)

    def _catch_up(self, transaction: Transaction, *, in_a_hurry: bool = False) -> bool:
        """Reads and replays the journal if the file has changed, and says whether it had."""
        last_step = transaction.last_step()
        if last_step == self._last_step:
            return False
        campaign_id, system = transaction.identity()
        if system not in (*GAMES, OWN_GAME):
            raise FileTrouble(Trouble.NEWER, self.path)
        journal = Journal(transaction.steps_without_moves())
        if self._last_step is not None and not self.journal.by_id.keys() <= journal.by_id.keys():
            raise FileTrouble(Trouble.REPLACED, self.path)
        self.id: str = campaign_id
        self.journal: Journal = journal
        self.state = replay(find_system(system), self.journal.entries())
        self.unread = Unread() if in_a_hurry else unread_in(journal.every_entry(), self.state)
        """What this release cannot read, as far as it has looked. `read_to_the_end` completes it."""
        self._unchecked: set[Literal["entries", "moves"]] = {"entries"} if in_a_hurry else set()
        """What `unread` does not cover yet."""
        # The step that starts a game at the table can hold moves, though it has no scope.
        has_tables = bool(self.state.book.items.get(TABLES_IN_PLAY.key))
        if has_tables or any(step.scope is not None for step in journal.steps):
            self._unchecked.add("moves")
        self._last_step = last_step
        self._changed = Area.EVERYTHING
        self._states_around: dict[str, tuple[State, State]] = {}
        """The states before and after recent steps, so that undoing one needs no replay."""
        return True

    def _check_the_rest(self, transaction: Transaction) -> None:
        """Completes `unread`.

        The window runs this on another thread and may catch up meanwhile, so findings about a journal that
        has since been replaced are dropped.
        """
        journal, found, unchecked = self.journal, self.unread, self._unchecked
        with collector_paused():
            if "entries" in unchecked:
                found += unread_in(journal.every_entry(), self.state)
            if "moves" in unchecked:
                found += unread_moves(transaction.every_move(), self.state)
        if journal is self.journal and self._unchecked:
            self.unread, self._unchecked = found, set()

    @contextmanager
    def _writing(self) -> Iterator[Transaction]:
        """Takes the write lock and catches up. A file that this release cannot read whole is refused."""
        with self._file.transaction(write=True) as transaction:
            self._catch_up(transaction)
            self._check_the_rest(transaction)
            if self.unread.newer:
                raise Refusal(f"{self.path} {self.unread.about_newer} Update Gravebook to change it.")
            upgrading = transaction.needs_upgrade
            yield transaction
            last_step = transaction.last_step()
        self._last_step = last_step
        if upgrading and not transaction.needs_upgrade:
            self.upgrade_notice = _UPGRADED

    def _store(self, transaction: Transaction, steps: list[Step], change: Change) -> tuple[str, ...]:
        """Appends steps, after any backup or upgrade that is due. It gives what the user should be told."""
        if transaction.needs_upgrade:
            self.backups.make_for_upgrade()
            transaction.upgrade()
            warnings: tuple[str, ...] = (_UPGRADED,)
        else:
            warnings = self.backups.make_if_due(sweeping=change.sweeping)
        transaction.append(steps, change.pictures)
        return warnings

    def _try(self, change: Change) -> tuple[Effect, list[Step]]:
        """Works out a change's effect and the steps that would record it, or refuses. It saves nothing."""
        steps = steps_for(change, self.journal, stamp(datetime.now(UTC)))
        if change.arrivals:
            merged = Journal([*self.journal.steps, *steps])
            after = replay_beside(self.state, list(self.journal.entries()), list(merged.entries()))
        else:
            after = advance(self.state, change.entries)
        enforce(change, self.state, after)
        enforce_limits(change, self.state, after)
        return Effect(change, self.state, after), steps

    @collector_paused()
    def _write(self, plan: Callable[[Transaction], Change], progress: Progress = unwatched) -> Effect:
        """Plans a change under the write lock and saves it. Memory follows only once it is committed."""
        with self._writing() as transaction:
            change = plan(transaction)
            effect, steps = self._try(kept_in_step(change, self.state, partial(self._moves, transaction)))
            if not effect.change:
                return effect
            warnings = (*effect.change.warnings, *self._store(transaction, steps, effect.change))
            # The last chance to cancel, which rolls the transaction back.
            progress(1, 1)
        effect = replace(effect, change=replace(effect.change, warnings=warnings))
        self.journal.extend(steps)
        self.new_pictures |= effect.change.pictures
        self._move_on(effect.after, steps)
        self._states_around[steps[-1].id] = effect.before, effect.after
        if len(self._states_around) > _REMEMBERED_STATES:
            del self._states_around[next(iter(self._states_around))]
        return effect

    def _undo_or_redo(self, action: StepAction, choose: Callable[[], list[Step]]) -> str | None:
        """Saves one step that undoes or redoes others, and gives its label.

        `choose` gives those others, with the earliest last. It is called under the write lock.
        """
        with self._writing() as transaction:
            targets = choose()
            if not targets:
                return None
            label, ids = undo_label([step.label for step in targets]), tuple(step.id for step in targets)
            place = place_after(self.journal.last, secret=all(map(is_secret, targets)))
            step = Step(*place, stamp(datetime.now(UTC)), action, label, ids)
            self._store(transaction, [step], Change(label))
        self.journal.extend([step])
        self._move_on(self._state_following(action, targets), targets)
        return label

    def _state_following(self, action: StepAction, targets: list[Step]) -> State:
        """The state once these steps are undone or redone. A remembered one saves a replay."""
        if any(step.action is StepAction.MERGE for step in targets):
            # A merge can undo and redo any earlier step, so no remembered state is safe.
            self._states_around.clear()
        if targets[-1].id in self._states_around:
            before, after = self._states_around[targets[-1].id]
            return after if action is StepAction.REDO else before
        only_moves = all(step.scope is not None for step in targets)
        return self.state if only_moves else replay(self.state.system, self.journal.entries())

    def _move_on(self, state: State, steps: Iterable[Step]) -> None:
        """Takes up the state that follows from writing, undoing or redoing these steps."""
        self._changed |= Area.HISTORY | areas_changed(self.state, state)
        if any(step.scope is not None or step.action is StepAction.MERGE for step in steps):
            self._changed |= Area.MOVES
        self.state = state

    def _moves(self, transaction: Transaction, scope: str) -> list[MoveMade]:
        stored = transaction.moves(scope)
        return [move for step, move in stored if isinstance(move, MoveMade) and self.journal.in_force(step)]
