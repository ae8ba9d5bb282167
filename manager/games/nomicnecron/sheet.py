"""How a Necromancer is shown: their sheet, and their line in the roster."""

from collections.abc import Mapping

from manager.basics.english import capital, dotted, plural, some
from manager.games.nomicnecron.character import Necromancer
from manager.games.nomicnecron.moments import next_day, show_day
from manager.games.nomicnecron.realm import Realm, Standing
from manager.rules.sheets.character import CharacterSheet
from manager.sheet.blocks import Block, Column, Figure, Figures, Item, Items, On, Table
from manager.sheet.explained import Part, explain

_MOST_NAMED = 11
_ROLES = {"skeleton": "Defense", "zombie": "Attack", "ghoul": "both"}
_DIARY = Table(
    (Column("Date", 2), Column("Action", 5), Column("Mana", 1.5), Column("Cohort", 2.5)),
    (),
    blank_rows=7,
    title="This week",
    on=On.SHEET,
)


class NecromancerSheet(CharacterSheet[Necromancer]):
    def blocks(self) -> tuple[Block, ...]:
        realm, who = self.character.realm, self.character.standing

        def strength(label: str, *kinds: str) -> Figure:
            total = explain(*(Part(who.shamblers[kind].value, f"from {kind.title()}s") for kind in kinds))
            return Figure(label, f"{total.value:,}", parts=total.lines)

        figures = (
            Figure("Mana", f"{who.mana.value:,}", parts=who.mana.explained.lines),
            Figure("Knowledge", f"{who.knowledge.value:,}", parts=who.knowledge.explained.lines),
            strength("Attack", "zombie", "ghoul"),
            strength("Defense", "skeleton", "ghoul"),
        )
        cohort = tuple(
            Figure(f"{kind.title()}s", f"{count.value:,}", f"for {_ROLES[kind]}", count.explained.lines)
            for kind, count in who.shamblers.items()
        )
        brief = (
            Item("Cohort", who.cohort),
            Item("Location", dotted(who.location.name, "Stunned" if who.stunned else "")),
        )
        return (
            Figures(figures),
            Figures(cohort, title="Cohort", hint=who.cohort, on=On.FULL),
            Items(brief, title=capital(as_of(realm)), on=On.CARD),
            _whereabouts(realm, who),
            _rivals(realm, who),
            _DIARY,
        )

    def facts(self) -> Mapping[str, str]:
        who = self.character.standing
        return {
            "Mana": f"{who.mana.value:,}",
            "Knowledge": f"{who.knowledge.value:,}",
            "Location": who.location.name,
            "Cohort": who.cohort,
            "Stunned": "yes" if who.stunned else "no",
        }

    @property
    def summary(self) -> str:
        who = self.character.standing
        return dotted("Stunned" if who.stunned else "", who.cohort, f"Knowledge {who.knowledge.value:,}")

    @property
    def roster_note(self) -> str:
        return self.character.standing.location.name


def blank() -> tuple[Block, ...]:
    return (
        Figures(tuple(Figure(label, "") for label in ("Mana", "Knowledge", "Attack", "Defense"))),
        Figures(tuple(Figure(f"{kind.title()}s", "") for kind in _ROLES), title="Cohort"),
        Items((), blanks=("",), title="Location"),
        _DIARY,
    )


def as_of(realm: Realm) -> str:
    return f"as of {show_day(realm.today)}" if realm.today else ""


def names(necromancers: list[Standing]) -> str:
    """Their names in a sentence. A long list ends in "and 5 more"."""
    return some((who.name for who in necromancers), _MOST_NAMED)


def _whereabouts(realm: Realm, who: Standing) -> Items:
    place = who.location
    corpses = plural(realm.corpses[place.key].value, "Corpse")
    items = [Item(place.name, f"{dotted(place.area, corpses)}. {place.effect}".strip())]
    if who.stunned:
        items.append(Item("Stunned", "The next Hourglass has no effect on them, and ends it."))
    if who.reanimated and realm.has_reanimated(who, realm.today):
        items.append(Item("Has reanimated", f"Next on {show_day(next_day(who.reanimated))}."))
    return Items(tuple(items), title="Location", hint=as_of(realm), half=True, on=On.FULL)


def _rivals(realm: Realm, who: Standing) -> Items:
    others = realm.active
    items = (
        Item("Stronger than", names([other for other in others if who.stronger_than(other)]) or "Nobody"),
        Item("Weaker than", names([other for other in others if other.stronger_than(who)]) or "Nobody"),
    )
    return Items(items, title="Rivals", half=True, on=On.FULL)
