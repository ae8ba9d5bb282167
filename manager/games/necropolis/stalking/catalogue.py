"""Plans as a campaign keeps them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pydantic import FiniteFloat

from manager.basics.frozen import Frozen
from manager.basics.immutable import immutable
from manager.changes.in_force.book import add_item, edit_item
from manager.changes.intents import intent
from manager.fields.compound import Structured
from manager.fields.field import Option, Values
from manager.fields.simple import Choice, Picture, Text
from manager.games.necropolis.stalking.edits import Edit
from manager.games.necropolis.stalking.plan import Plan, Stalker, StalkerModels
from manager.games.necropolis.stalking.sizes import read_size
from manager.games.necropolis.stalking.temperaments import Temperament
from manager.games.necropolis.stalking.terrain import Feature
from manager.journal.steps import Change
from manager.rules.catalogues import Catalogue
from manager.rules.state import Intent, State

ROACHES = StalkerModels(creature="blood-roach", name="Blood Roach", count=2)
MAGGOTS = StalkerModels(creature="swamp-maggot", name="Swamp Maggot", count=2)


def _creatures_on(board: Values) -> list[str]:
    return [stalker["kind"].get("creature", "") for stalker in board.get("stalkers", ())]


class _BoardField(Structured):
    """A plan, whose terrain two copies can each change without a conflict."""

    def combined(self, base: Any, ours: Any, theirs: Any) -> Any:
        from manager.games.necropolis.stalking.merging import merged_plan

        if not all(map(self.fits, (base, ours, theirs))):
            return None
        plan = merged_plan(*map(Plan.model_validate, (base, ours, theirs)))
        return self.parse(plan) if plan else None

    def unlike(self, value: Any, other: Any) -> Iterable[str]:
        from manager.games.necropolis.stalking.merging import terrain_only_in

        return terrain_only_in(Plan.model_validate(value), Plan.model_validate(other))


_Share = tuple[FiniteFloat, FiniteFloat]


class Straightening(Frozen):
    """How a plan's photo was made from one taken at an angle. Each picture goes by its digest."""

    original: str
    corners: tuple[_Share, _Share, _Share, _Share]
    made: str


class Straightenings(Frozen):
    """How a plan's photo was straightened.

    There is one, until a merge brings another. The one that counts is that which made the plan's photo.
    """

    known: tuple[Straightening, ...]


class _StraighteningsField(Structured):
    """What a plan needs to straighten its photo afresh."""

    def pictures(self, value: Any) -> Iterable[str]:
        return [each["original"] for each in value["known"]] if value else []

    def combined(self, base: Any, ours: Any, theirs: Any) -> Any:
        """Keeps both copies' straightenings.

        The user is asked about the photo, and need not be asked twice.
        """
        known = {each["made"]: each for value in (ours, theirs) if value for each in value["known"]}
        return {"known": [known[made] for made in sorted(known)]}


PLAN_NAME = Text("name", "Name", required=True)
PLAYED_BY = Choice(
    "temperament",
    "The Stalkers are played by",
    options=tuple(Option(each.value, f"Gravebook, {each.label.lower()}") for each in Temperament),
    unset="The GM",
    in_forms=False,
)
PLANS = Catalogue(
    "stalking-plans",
    "plan",
    "Stalking plans",
    (
        PLAN_NAME,
        _BoardField("board", "Board", model=Plan, required=True, refers_to=_creatures_on),
        Picture("photo", "Photo", in_forms=False),
        _StraighteningsField("straightenings", "Photo’s corners", model=Straightenings),
        PLAYED_BY,
    ),
    view="stalking",
    secret=True,
    shapes_characters=False,
    summary=lambda values, book: Plan.model_validate(values["board"]).summary,
)


@immutable
class SavedPlan:
    """A plan, with its place in the catalogue."""

    id: str
    name: str
    plan: Plan
    photo: str
    """The picture's digest, if there is one."""
    temperament: Temperament | None = None
    """Set when Gravebook plays the Stalkers in the hunts that begin on it."""


def saved_plan(state: State, which: str) -> SavedPlan:
    """Finds a plan by id or by name. Its Stalkers go by the names that their creatures have now."""
    key, values = state.item(PLANS.key, which)
    plan = Plan.model_validate(values["board"])
    creatures = _creatures(state)
    stalkers = [s.model_copy(update={"kind": _as_named(s.kind, creatures)}) for s in plan.stalkers]
    temperament = Temperament(values[PLAYED_BY.key]) if values[PLAYED_BY.key] else None
    return SavedPlan(key, values["name"], plan.changed(stalkers=stalkers), values["photo"], temperament)


def kinds_in(creatures: Mapping[str, Values]) -> list[StalkerModels]:
    """What can stalk: the two pairs of bugs, then one of any other creature in a bestiary."""
    pairs = [_as_named(kind, creatures) for kind in (ROACHES, MAGGOTS)]
    others = (key for key in creatures if key not in (ROACHES.creature, MAGGOTS.creature))
    return [*pairs, *(StalkerModels(creature=key, name=creatures[key]["name"]) for key in others)]


def campaign_kinds(state: State) -> list[StalkerModels]:
    return kinds_in(_creatures(state))


def add_plan(name: str, plan: Plan) -> Intent:
    return add_item(PLANS.key, {"name": name, "board": plan})


def plan_for_table(name: str, size: str) -> Intent:
    return add_plan(name, Plan.on(read_size(size)))


@intent
def edit_plan(state: State, which: str, edit: Edit, did: str) -> Change:
    """Applies an edit to a plan. `did` names the step in menus and the history, so it gives no point away."""
    saved = saved_plan(state, which)
    return edit_item(PLANS.key, saved.id, {"board": edit(saved.plan)}, f"{did} in {saved.name}")(state)


def hand_to(which: str, temperament: Temperament | None) -> Intent:
    """Says who plays the Stalkers in a plan's later hunts: Gravebook, or with no temperament the GM."""
    label = f"Gave the Stalkers to {'Gravebook' if temperament else 'the GM'}"
    return edit_item(PLANS.key, which, {PLAYED_BY.key: temperament.value if temperament else ""}, label)


def sample_plan(terrain: Sequence[Feature] = ()) -> Intent:
    lurking = (("A", ROACHES, 11), ("B", MAGGOTS, 20), ("C", ROACHES, 23))
    plan = Plan.on(read_size("72x48")).changed(
        names={3: "Jetty", 11: "Chapel", 20: "Reed beds", 23: "Crypt"},
        opponents=(1,),
        terrain=terrain,
        stalkers=[Stalker(letter=letter, kind=kind, point=point) for letter, kind, point in lurking],
    )
    return add_plan("The Drowned Chapel", plan)


def _creatures(state: State) -> Mapping[str, Values]:
    bestiary = state.system.bestiary
    return state.book.items[bestiary.key] if bestiary else {}


def _as_named(kind: StalkerModels, creatures: Mapping[str, Values]) -> StalkerModels:
    name = creatures.get(kind.creature, {}).get("name") or kind.name
    return kind.model_copy(update={"name": name})
