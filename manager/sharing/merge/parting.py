"""Where two copies parted: the steps that they share, and what each of them has come to since."""

from manager.basics.progress import Progress
from manager.campaign import Campaign
from manager.journal.journal import Journal
from manager.journal.numbering import is_secret
from manager.journal.steps import Step, StepAction
from manager.sharing.copies import Copy
from manager.sharing.declined import declines, stands_in_for
from manager.sharing.merge.sides import Side, Sides, side_beside
from manager.sharing.public import secret_among


def new_in(other: Copy, own: Copy) -> list[Step]:
    """The steps that we lack, but for those of an undone merge that the other copy has since dropped."""
    echoes = _echoes(other, own)
    dropped = {key for step in echoes.values() for key in step.targets if not other.journal.in_force(key)}
    no_news = {*echoes, *dropped}
    return [
        step for key, step in other.travelling.items() if key not in own.travelling and key not in no_news
    ]


def sides_of(campaign: Campaign, own: Copy, other: Copy, progress: Progress, *, kin: bool) -> Sides:
    """Replays what the copies share, and each of them.

    A players' copy lacks the GM's secrets, and that must not look as if the players had removed them. So the
    secrets from before it was made are counted as shared, and are added to the side that lacks them. So are
    the steps that it knows only by id.

    What the GM has declined is gone from all three, since it is not open to question in either copy.
    """
    here = Side(own.journal, campaign.state)
    # A shared step is read from here, because in a players' copy it may have lost its secret entries.
    shared = {key: step for key, step in own.travelling.items() if key in other.travelling or declines(step)}
    not_here = _undone_in(other, own) | _secret_among(_left_out(other, own), other.journal, here)
    if own.journal.is_players_copy:
        not_here |= {step.id: step for step in new_in(other, own) if declines(step)}
    shared |= (
        _undone_in(own, other) | _our_secrets(campaign, own, other, here) | not_here | _echoes(other, own)
    )
    progress(0, 3)
    ours = side_beside((shared | own.travelling).values(), here) if not_here else here
    progress(1, 3)
    # An empty campaign that adopts another has nothing of its own to defend.
    base = side_beside(shared.values(), ours) if kin else ours
    progress(2, 3)
    return Sides(base, ours, side_beside((other.travelling | shared).values(), base, ours))


def _echoes(reader: Copy, holder: Copy) -> dict[str, Step]:
    """The steps in `reader` that stand in for `holder`'s own undos and redos of merges."""
    undos_and_redos = (step for step in reader.travelling.values() if step.action is not StepAction.DO)
    return {step.id: step for step in undos_and_redos if stands_in_for(step, holder.journal)}


def _undone_in(holder: Copy, reader: Copy) -> dict[str, Step]:
    """The steps of `holder` that `reader` knows only by id."""
    return {key: holder.travelling[key] for key in reader.known_by_id if key in holder.travelling}


def _left_out(holder: Copy, reader: Copy) -> list[Step]:
    """The steps that `reader` lacks from before it was made, if it is a players' copy."""
    made_at = reader.journal.fence
    return [
        step
        for key, step in holder.travelling.items()
        if key not in reader.travelling and step.counter < made_at
    ]


def _our_secrets(campaign: Campaign, own: Copy, other: Copy, here: Side) -> dict[str, Step]:
    """Our secret steps that the other copy lacks. In format 1, only a step's moves tell that it is secret."""
    missing = _left_out(own, other)
    if any(step.scope and not is_secret(step) for step in missing):
        missing = _left_out(Copy.of(campaign), other)
    return _secret_among(missing, own.journal, here)


def _secret_among(steps: list[Step], journal: Journal, here: Side) -> dict[str, Step]:
    secret = secret_among(steps, journal, here.state) if steps else set()
    return {step.id: step for step in steps if step.id in secret or is_secret(step)}
