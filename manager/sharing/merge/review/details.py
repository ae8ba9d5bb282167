"""One change in full: every value that it alters, before and after, and whose characters it touches."""

from collections.abc import Iterator

from manager.basics.english import capital
from manager.basics.immutable import immutable
from manager.fields.prose import PICTURE
from manager.journal.entries import Data
from manager.journal.named import CREWS
from manager.replay.comparing import differences
from manager.replay.differences import Changed, NowHeld, Released, Ruled, Shift
from manager.replay.wording import tell
from manager.rules.state import State
from manager.sharing.merge.conflicts import Version
from manager.sharing.merge.contents import contents_of
from manager.sharing.merge.sides import Sides
from manager.sharing.merge.subject import Subject, differing
from manager.sharing.merge.subjects import OneCharacter, OneEvent, OneGame, OneItem

_NOTHING = Version(("None",))
_EMPTY = (_NOTHING, Version(("Left empty",)))


@immutable
class Row:
    """One value before and after. `about` names the character, the game or whatever else has it."""

    about: str
    label: str
    was: Version
    now: Version

    @property
    def sentence(self) -> str:
        was, now = (" / ".join(version.lines) for version in (self.was, self.now))
        what = ": ".join(filter(None, (self.about, self.label)))
        return f"{what}\n  before: {was}\n  after:  {now}"


@immutable
class Details:
    """All that one change does."""

    rows: tuple[Row, ...] = ()
    notes: tuple[str, ...] = ()
    """What has no before and after, such as moves, or what is now held."""
    touched: tuple[tuple[str, str], ...] = ()
    """The name of each character or crew that it touches, and of its player. Only those that have one."""


def details_of(step: Sides, title: str) -> Details:
    """`step` has the campaign before the change as its base, and after it as ours. `title` names it."""
    before, after = step.base.state, step.ours.state
    earlier, later = contents_of(before), contents_of(after)
    changed = [subject for subject, values in later.items() if earlier.get(subject) != values]
    changed += [subject for subject in earlier if subject not in later]
    rows: list[Row] = []
    holders: list[str] = []
    for subject in changed:
        was, now = earlier.get(subject), later.get(subject)
        rows += _stored(subject, was, now, step)
        holders += _holders(subject, was or {}, now or {}, step)
    # An event that only comes or goes needs no row, if the title says just the same.
    said, gone = Version((title,)), Version((OneEvent.WHEN_GONE,))
    rows = [row for row in rows if row.about or (row.was, row.now) not in ((_NOTHING, said), (said, gone))]
    stated = {(row.about, row.label.lower()) for row in rows}
    # The rows have a correction to a rule already. A change from some game on is an event, and says less.
    has_an_event = any(isinstance(subject, OneEvent) for subject in changed)
    notes = []
    for difference in differences(before, after):
        if isinstance(difference, NowHeld | Released) or (isinstance(difference, Ruled) and has_an_event):
            notes.append(tell(difference).sentence)
        elif isinstance(difference, Changed | Shift):
            rows += (row for row in _worked_out(difference) if (row.about, row.label.lower()) not in stated)
    players = (pair for holder in dict.fromkeys(holders) for pair in _played_by(holder, before, after))
    return Details(tuple(rows), tuple(notes), tuple(dict.fromkeys(players)))


def _stored(subject: Subject, was: Data | None, now: Data | None, step: Sides) -> Iterator[Row]:
    """The rows for what was entered."""
    before, after = step.base.state, step.ours.state
    if isinstance(subject, OneEvent):
        event = (after if now else before).ledger.events[subject.id]
        kind = after.system.event_kind(event.kind)
        if not kind.bookkeeping:
            said = Version((subject.summary(before),)) if was else _NOTHING
            yield Row("", kind.title, said, Version((subject.summary(after) if now else subject.WHEN_GONE,)))
        return
    about = subject.title(step)
    if now is None:
        said = Version((subject.summary(before) or "In the campaign",))
        yield Row(about, "", said, Version((subject.WHEN_GONE,)))
        return
    for key in (key for key in {**now, **(was or {})} if key in differing(was or {}, now)):
        field = subject.field(key, after)
        if was is None and field and now[key] == field.default:
            continue
        old = _shown(subject.version(key, was.get(key), before)) if was is not None else _NOTHING
        new = _shown(subject.version(key, now.get(key), after))
        if field and was:
            old = Version((*old.lines, *field.unlike(was.get(key), now.get(key))), old.picture)
            new = Version((*new.lines, *field.unlike(now.get(key), was.get(key))), new.picture)
        if was is not None or new != _NOTHING:
            yield Row(about, subject.label(key, step), old, new)


def _shown(version: Version) -> Version:
    """One word for nothing, and no picture's digest in a text."""
    if version in _EMPTY:
        return _NOTHING
    return Version(tuple(PICTURE.sub("a picture", line) for line in version.lines), version.picture)


def _worked_out(difference: Changed | Shift) -> Iterator[Row]:
    """The rows for what follows by the rules."""
    if isinstance(difference, Shift):
        yield _row("", difference)
        return
    if difference.status:
        was, now = difference.status
        yield _row(difference.name, Shift("status", capital(was.value), capital(now.value)))
    yield from (_row(difference.name, shift) for shift in difference.shifts)
    if difference.gained or difference.lost:
        yield _row(
            difference.name, Shift("weapons", ", ".join(difference.lost), ", ".join(difference.gained))
        )


def _row(about: str, shift: Shift) -> Row:
    return Row(about, shift.label, Version((shift.was or "None",)), Version((shift.now or "None",)))


def _holders(subject: Subject, was: Data, now: Data, step: Sides) -> Iterator[str]:
    """The ids of the characters and crews that a change to this subject touches, among other ids."""
    is_a_crew = isinstance(subject, OneItem) and subject.catalogue == CREWS
    if isinstance(subject, OneCharacter) or is_a_crew:
        yield subject.id
    elif isinstance(subject, OneGame | OneEvent):
        for values, state in ((was, step.base.state), (now, step.ours.state)):
            for key in (key for key in differing(was, now) if values.get(key)):
                yield from subject.references(key, values, state)


def _played_by(holder: str, before: State, after: State) -> Iterator[tuple[str, str]]:
    """Its player on both sides of the change, so that taking over a character shows too.

    One that is renamed goes by the name that it had.
    """
    name = ""
    for state in (before, after):
        character = state.characters.get(holder)
        crew_id = character.career.crew if character else holder
        crew = next((crew for crew in state.crews if crew.id == crew_id), None)
        crews_player = crew.player if crew else ""
        player = (character.values["player"] if character else "") or crews_player
        if played := character or crew:
            name = name or played.name
        if player:
            yield name, player
