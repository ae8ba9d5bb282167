"""Picks take effect oldest first, as far as they are earned. A held one uses up nothing."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from manager.basics.english import when
from manager.basics.immutable import immutable
from manager.fields.field import Values
from manager.fields.simple import Whole
from manager.rules.career import Career
from manager.rules.held import Held


@immutable(slots=True)
class Pick:
    """One choice, such as a skill, that a character picked, was granted or joined with."""

    choice: str
    event: str | None = None
    """The id of the event that made it, or None for one that a veteran joined with."""
    after: int = 0
    """The number of the game that it followed."""
    granted: bool = False
    order: int = 0
    """Its place in the journal. With `after`, that says which rules judge it: see `Book.between_games`."""

    @property
    def origin(self) -> str:
        if self.event is None:
            return "on joining"
        return f"granted {when(self.after)}" if self.granted else when(self.after)


@dataclass
class Settled:
    """A character's picks, sorted into those that take effect and those that are held."""

    taken: list[Pick] = field(default_factory=list)
    held: list[Held] = field(default_factory=list)
    waiting: list[Pick] = field(default_factory=list)
    """The picks that `held` tells of."""
    counts: Counter[str] = field(default_factory=Counter)
    """How many times each choice is taken."""
    open: int = 0
    """How many picks are earned and not yet spent."""

    def picked(self) -> dict[str, int]:
        """The counts without the GM's grants."""
        return dict(Counter(pick.choice for pick in self.taken if not pick.granted))


def picks_of(career: Career, brought: Mapping[str, int]) -> list[Pick]:
    """A character's picks and grants, oldest first. `brought` counts those that they joined with."""
    picks = [Pick(choice, after=career.joined, order=career.order) for choice in Counter(brought).elements()]
    events = career.events("pick", "grant")
    return picks + [
        Pick(event.values["choice"], event.id, event.after, event.kind == "grant", event.order)
        for event in events
    ]


def settle(
    career: Career,
    picks: Iterable[Pick],
    *,
    earned: int,
    unearned: str,
    barred: Callable[[Pick, Counter[str]], str],
    name_of: Callable[[str], str],
) -> Settled:
    """Takes each pick in turn, and holds those that are barred or that go beyond the `earned` number.

    `barred` gives the reason, if any, why a pick cannot follow those counted so far. `unearned` is the reason
    for one too many. A grant need not be earned.
    """
    settled = Settled(open=earned)
    for pick in picks:
        affordable = pick.granted or settled.open != 0
        reason = barred(pick, settled.counts) or ("" if affordable else unearned)
        if reason:
            what = f"{career.name}’s {'grant' if pick.granted else 'pick'} of {name_of(pick.choice)}"
            settled.held.append(
                Held(what, reason, career.id, event=pick.event, pick="" if pick.granted else pick.choice)
            )
            settled.waiting.append(pick)
        else:
            settled.taken.append(pick)
            settled.counts[pick.choice] += 1
            if not pick.granted:
                settled.open -= 1
    return settled


@dataclass
class Revision:
    """How to store an edit: values to keep as they are, and events to add and to withdraw."""

    values: dict[str, object] = field(default_factory=dict)
    events: list[tuple[str, Values]] = field(default_factory=list)
    withdrawn: list[str] = field(default_factory=list)

    def adjust(self, figure: str, amount: int) -> None:
        """Adds a GM's adjustment to a figure, which the sheet will list."""
        self.events.append(("adjust", {"figure": figure, "amount": amount, "note": "Set by hand"}))

    def shift(self, figure: Whole, start: int, difference: int) -> None:
        """Moves a figure by `difference`.

        It changes `start`, the figure on joining, so that the sheet needs no note. Where that would go out of
        bounds, it adds an adjustment instead.
        """
        if figure.allows(start + difference):
            self.values[figure.key] = start + difference
        else:
            self.adjust(figure.key, difference)

    def repick(
        self,
        settled: Settled,
        brought: Mapping[str, int],
        wanted: Mapping[str, int],
        *,
        granted: bool = False,
    ) -> None:
        """Withdraws and adds picks, or with `granted` grants, until their counts are those `wanted`.

        The oldest are the ones kept. Held ones are withdrawn too, or they would take a freed place. `brought`
        counts those that the character joined with, which are stored values and not events.
        """
        missing, still_brought = Counter(wanted), Counter[str]()
        unwanted = [pick for pick in settled.waiting if pick.granted == granted]
        for pick in (pick for pick in settled.taken if pick.granted == granted):
            if missing[pick.choice]:
                missing[pick.choice] -= 1
                if pick.event is None:
                    still_brought[pick.choice] += 1
            else:
                unwanted.append(pick)
        self.withdrawn += [pick.event for pick in unwanted if pick.event]
        if dict(still_brought) != brought:
            self.values["granted" if granted else "skills"] = dict(still_brought)
        kind, note = ("grant", {"note": "Set by hand"}) if granted else ("pick", {})
        self.events += [(kind, {"choice": choice, **note}) for choice in missing.elements()]
