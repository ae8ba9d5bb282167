"""The one door for reading and changing a campaign."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, Self

from manager.basics.collector import collector_paused
from manager.basics.dates import stamp
from manager.basics.errors import Refusal
from manager.basics.progress import Progress, unwatched
from manager.changes import book, characters, events, games
from manager.games import GAMES, OWN_GAME, find_system
from manager.journal.entries import CampaignRenamed, MoveMade, RulingSet, new_id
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
from manager.rules import common
from manager.rules.editions import EDITION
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


class Campaign:
    """One campaign file. There is no saving and no closing: a change is on disk when its call returns.

    The methods down to `report` are public API. A `Refusal` from any of them has changed nothing.
    """

    def __init__(self, file: CampaignFile) -> None:
        self._file = file
        self._last_step: LastStep | None = None
        self._changed = Area.NOTHING
        self.upgrade_notice = ""
        """What to tell the user, once a change through this object has upgraded the file."""
        self.new_pictures: dict[str, bytes] = {}
        """By digest, the pictures added since opening. They are kept in case the file itself is lost."""
        self.refresh()

    @classmethod
    def create(cls, path: str | PathLike[str], system: str, name: str | None = None) -> Self:
        """Makes a new campaign file for the game whose key is `system`. It never overwrites a file.

        Without a `name`, the campaign is named after the file.
        """
        return cls.create_from(Path(path), system, Path(path).stem if name is None else name, ())

    @classmethod
    def open(cls, path: str | PathLike[str]) -> Self:
        """Opens a campaign file. Opening never changes it, even if it is in an older format."""
        return cls(CampaignFile.open(Path(path)))

    def add(self, name: str, **columns: object) -> None:
        """Recruits a character. The keywords are roster columns, with underscores for hyphens."""
        self.apply(characters.add_character({"name": name, **columns}))

    def edit(self, name: str, /, **columns: object) -> None:
        """Sets some of a character's roster columns, named as for `add`. The others stay as they are."""
        self.apply(characters.edit_character(name, columns, exactly=True))

    def record_game(
        self,
        results: Mapping[str, str | Mapping[str, object]],
        *,
        title: str = "",
        date: str = "",
        ending: str = "",
    ) -> None:
        """Records the next game, with a result for each character who played.

        Each name maps to "survived" or "died", or to columns such as `{"outcome": "died", "clues": 2}`.
        """
        rows = {
            who: {"outcome": result} if isinstance(result, str) else result for who, result in results.items()
        }
        self.apply(games.record_game(rows, {"title": title, "date": date, "ending": ending}))

    def pick(self, name: str, choice: str) -> None:
        """Spends one of a character's open picks on `choice`, such as a skill."""
        self.apply(events.pick(name, choice))

    def rule(self, key: str, value: object, *, start: int | str | None = None) -> None:
        """Sets the ruling with this key. Without a `start` it is a correction, and holds for every game.

        `start` is the number of the first game under it, or "next". In a game of dated actions it is a time.
        """
        self.apply(book.set_rulings({key: value}, start))

    def undo(self) -> str | None:
        """Undoes the latest step and gives its label, or None when there is nothing to undo."""
        return self._undo_or_redo(StepAction.UNDO, lambda: self.journal.undo_stack[-1:])

    def redo(self) -> str | None:
        """Redoes the step last undone and gives its label, or None when there is nothing to redo."""
        return self._undo_or_redo(StepAction.REDO, lambda: [step] if (step := self.journal.redoable) else [])

    def report(self, after: int | None = None) -> dict[str, Any]:
        """What `gravebook show --json` prints: the campaign today, or after the game numbered `after`."""
        self.refresh()
        report = self.state_after(after).report()
        report["held"] += self.read_to_the_end().sentences
        return report

    # What follows is internal: it serves the window and the command line, and may change.

    @classmethod
    def sample(cls, path: Path, system: str) -> Self:
        """Makes a new file that holds a game's sample campaign."""
        return cls.create_from(path, system, "Sample", find_system(system).sample())

    @classmethod
    def from_rulebook(
        cls, path: Path, document: Mapping[str, Any], name: str | None = None, progress: Progress = unwatched
    ) -> Self:
        """Makes a new file that is played by a rulebook: over its `base`, or else as a whole game."""
        from manager.changes.rulebooks import set_rulebook

        def intents() -> Iterator[Intent]:
            yield set_rulebook(document)
            progress(1, 1)  # A user who has given up meanwhile gets no file.

        system = str(document.get("base") or OWN_GAME)
        return cls.create_from(path, system, path.stem if name is None else name, intents())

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
        """Completes `unread`, by going through the moves that opening a campaign leaves on the disk."""
        if not self._moves_are_checked:
            with self._file.transaction() as transaction:
                self._check_moves(transaction)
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

    @classmethod
    def create_from(cls, path: Path, system_key: str, name: str, intents: Iterable[Intent]) -> Self:
        """Makes a new file in which each of these intents has been applied, as one step each."""
        system = find_system(system_key)
        opening = (
            CampaignRenamed(name=common.CAMPAIGN_NAME.parse(name)),
            RulingSet(key=EDITION, value=str(system.latest_edition)),
        )
        first = Step(1, new_id(), _now(), StepAction.DO, "Began the campaign", entries=opening)
        journal = Journal([first, Step(2, new_id(), first.at, StepAction.FENCE, "")])
        state = replay(system, opening)
        pictures: dict[str, bytes] = {}
        for intent in intents:
            if not (change := intent(state)):
                continue
            change = kept_in_step(change, state, partial(_moves_in, journal))
            before, state = state, advance(state, change.entries)
            enforce(change, before, state)
            journal.extend(steps_for(change, journal, first.at))
            pictures |= change.pictures
        return cls(CampaignFile.create(path, new_id(), system.key, journal.steps, pictures))

    def _catch_up(self, transaction: Transaction) -> bool:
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
        self.unread = unread_in((entry for step in journal.steps for entry in step.entries), self.state)
        """What this release cannot read. It leaves out the moves, until `read_to_the_end` is called."""
        # The step that starts a game at the table can hold moves, though it has no scope.
        has_tables = bool(self.state.book.items.get(TABLES_IN_PLAY.key))
        self._moves_are_checked = not has_tables and all(step.scope is None for step in journal.steps)
        self._last_step = last_step
        self._changed = Area.EVERYTHING
        self._states_around: dict[str, tuple[State, State]] = {}
        """The states before and after recent steps, so that undoing one needs no replay."""
        return True

    def _check_moves(self, transaction: Transaction) -> None:
        """Adds the moves that this release cannot read to `unread`.

        The window runs this on another thread and may catch up meanwhile, so findings about a journal that
        has since been replaced are dropped.
        """
        journal, known = self.journal, self.unread
        with collector_paused():
            found = unread_moves((move for _, move in transaction.moves()), self.state)
        if journal is self.journal and not self._moves_are_checked:
            self.unread, self._moves_are_checked = known + found, True

    @contextmanager
    def _writing(self) -> Iterator[Transaction]:
        """Takes the write lock and catches up. A file that this release cannot read whole is refused."""
        with self._file.transaction(write=True) as transaction:
            self._catch_up(transaction)
            if not self._moves_are_checked:
                self._check_moves(transaction)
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
            self._back_up_for_upgrade()
            transaction.upgrade()
            warnings: tuple[str, ...] = (_UPGRADED,)
        else:
            warnings = self._back_up(sweeping=change.sweeping)
        transaction.append(steps, change.pictures)
        return warnings

    def _try(self, change: Change) -> tuple[Effect, list[Step]]:
        """Works out a change's effect and the steps that would record it, or refuses. It saves nothing."""
        steps = steps_for(change, self.journal, _now())
        if change.arrivals:
            merged = Journal([*self.journal.steps, *steps])
            after = replay_beside(self.state, list(self.journal.entries()), list(merged.entries()))
        else:
            after = advance(self.state, change.entries)
        enforce(change, self.state, after)
        enforce_limits(change, self.state, after)
        return Effect(change, self.state, after), steps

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
            step = Step(*place, _now(), action, label, ids)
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

    def _back_up(self, *, sweeping: bool) -> tuple[str, ...]:
        """Makes the backup that is due before a write, if one is, and gives any warning.

        A backup that cannot be made does not stop the write, unless the cause is that the file is damaged.
        """
        try:
            if sweeping or not self.backups.has_today():
                self.backups.make("import" if sweeping else "day")
        except Refusal as refusal:
            if isinstance(refusal, FileTrouble) and refusal.trouble is Trouble.DAMAGED:
                raise
            return (f"No backup was made. {refusal}",)
        return ()

    def _back_up_for_upgrade(self) -> None:
        """Backs the file up, or refuses the upgrade. A backup is the only way back to the older release."""
        try:
            self.backups.make("upgrade")
        except Refusal as refusal:
            if isinstance(refusal, FileTrouble) and refusal.trouble is Trouble.DAMAGED:
                raise
            needs = f"{self.path} is in an older format, and needs a backup before it is upgraded."
            raise Refusal(f"{needs} {refusal}") from refusal

    def _moves(self, transaction: Transaction, scope: str) -> list[MoveMade]:
        stored = transaction.moves(scope)
        return [move for step, move in stored if isinstance(move, MoveMade) and self.journal.in_force(step)]


def _moves_in(journal: Journal, scope: str) -> list[MoveMade]:
    """The moves of one scope in a new campaign's journal, whose steps are all whole and in force."""
    entries = (entry for step in journal.steps for entry in step.entries)
    return [entry for entry in entries if isinstance(entry, MoveMade) and entry.scope == scope]


def _now() -> str:
    return stamp(datetime.now(UTC))
