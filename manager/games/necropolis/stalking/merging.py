"""Merging a plan that two copies have both changed. Its terrain merges piece by piece, and the rest whole."""

from collections.abc import Iterator, Sequence

from manager.basics.errors import Refusal
from manager.games.necropolis.stalking.plan import Plan
from manager.games.necropolis.stalking.terrain import Feature


def merged_plan(base: Plan, ours: Plan, theirs: Plan) -> Plan | None:
    """The plan with the changes of both copies, or None where the user has to choose between them."""
    before, our_rest, their_rest = (plan.changed(terrain=()) for plan in (base, ours, theirs))
    terrain = _merged_terrain(base.terrain, ours.terrain, theirs.terrain)
    changed_in_both = before not in (our_rest, their_rest) and our_rest != their_rest
    if changed_in_both or terrain is None:
        return None
    try:
        return (their_rest if our_rest == before else our_rest).changed(terrain=terrain)
    except Refusal:
        return None


def terrain_only_in(plan: Plan, other: Plan) -> Iterator[str]:
    """A line for each piece that the other copy lacks, or has otherwise."""
    return (piece.in_words(plan.table) for piece in plan.terrain if piece not in other.terrain)


def _merged_terrain(
    base: Sequence[Feature], ours: Sequence[Feature], theirs: Sequence[Feature]
) -> list[Feature] | None:
    """A piece has no id, so one that was changed counts as one that has gone and one that is new."""
    if base in (ours, theirs):
        return list(theirs if ours == base else ours)
    our_new, their_new = {*ours} - {*base}, {*theirs} - {*base}
    gone_from_both = {*base} - {*ours} - {*theirs}
    if gone_from_both and our_new != their_new:
        return None
    kept = [piece for piece in base if piece in ours and piece in theirs]
    # Sorted, so that either copy would make the same plan.
    return [*kept, *sorted(our_new | their_new, key=Feature.model_dump_json)]
