"""Rows into crews. A row gives a crew's stash as it stands now."""

from collections.abc import Iterator, Sequence

from manager.basics.progress import Progress
from manager.changes.crews import save_crew
from manager.changes.things import set_stash
from manager.holdings.stashes import stashes_by_name
from manager.replay.wording import Told
from manager.rules.state import State
from manager.spreadsheets.draft import Draft
from manager.spreadsheets.kinds import TableKind
from manager.spreadsheets.names import identify
from manager.spreadsheets.records import Record


def import_crews(draft: Draft, records: Sequence[Record], kind: TableKind, progress: Progress) -> int:
    """Founds or edits a crew for each row, and says how many changed."""
    names = {crew.id: crew.name for crew in draft.state.crews}
    standing, stashes = stashes_by_name(draft.state), []
    changed: set[str] = set()
    for done, (record, known) in enumerate(identify(draft, records, "crew", names)):
        progress(done, len(records))
        if not record.sound:
            continue
        values = record.standing(kind) if known else record.given
        crew = known or values["crew"]
        own = {key: value for key, value in values.items() if key not in ("crew", "stash")}
        change = draft.attempt(save_crew(crew, own), record)
        if change:
            changed.add(crew)
        if change is not None and "stash" in values and values["stash"] != standing.get(crew):
            stashes.append((crew, values["stash"] or {}, record))
    draft.settle()
    for crew, things, record in stashes:
        if draft.attempt(set_stash(crew, things), record):
            changed.add(crew)
    draft.settle()
    return len(changed)


def crews_told(before: State, after: State) -> Iterator[Told]:
    """What a preview has no other word for: a crew that is new, and a change of player or notes."""
    earlier = {crew.id: crew for crew in before.crews}
    for crew in after.crews:
        was = earlier.get(crew.id)
        if was is None:
            yield Told.about(crew.name, "a new crew.")
        elif was.player != crew.player:
            yield Told.about(crew.name, f"played by {crew.player or 'nobody in particular'}.")
        elif was.notes != crew.notes:
            yield Told.about(crew.name, "new notes.")
