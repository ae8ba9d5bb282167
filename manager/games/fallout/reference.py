"""The tables of the game, as this campaign's rulings have them."""

from manager.basics.english import capital, signed
from manager.games.fallout.editions import FalloutEdition, time_in_words
from manager.games.fallout.lists import ATTACKS
from manager.games.fallout.rulings import CRITICAL_CHANCE, first_aid_can_be_split, tables_of
from manager.games.fallout.sums import in_words
from manager.rules.in_force.book import Book
from manager.sheet.blocks import Block, Column, Item, Items, On, Table


def reference(book: Book) -> tuple[Block, ...]:
    edition = tables_of(book.rulings)
    lights = edition.lights
    return (
        Table(
            (Column("", 1, strong=True), Column("", 4.5)),
            _figures(edition),
            title="Figures",
            hint="fractions round down",
        ),
        stance_table(edition),
        _actions(book),
        Items(_traps(edition), title="Traps", half=True),
        Items(_stealth(edition), title="Stealth", half=True),
        Table(
            tuple(Column(light.name, strong=True) for light in lights),
            (tuple(str(light.value) for light in lights),),
            title="Light",
        ),
        Items(_healing(edition), title="Healing"),
    )


def stance_table(edition: FalloutEdition, armour_class: int | None = None) -> Table:
    """What each stance changes. Given a character's Armour Class, it shows theirs in each stance."""
    rows = tuple(
        (
            stance.name,
            str(stance.ap_a_hex),
            modifier(stance.armour_class)
            if armour_class is None
            else str(armour_class + stance.armour_class),
            *(modifier(stance.attack.get(attack.key)) for attack in ATTACKS),
        )
        for stance in edition.stances
    )
    attacks = (Column(attack.label, 1.5) for attack in ATTACKS)
    columns = Column("Stance", 2, strong=True), Column("AP/hex", 1.4), Column("AC", 1), *attacks
    return Table(columns, rows, title="Stances")


def modifier(amount: int | None) -> str:
    """A stance's modifier in a cell. None is an attack that the stance does not allow."""
    if amount is None:
        return "no"
    return signed(amount) if amount else "0"


def action_costs(book: Book) -> Table:
    """The costs of actions, in the short form that fits on a character sheet."""
    edition = tables_of(book.rulings)
    costs = edition.costs
    first_aid = "First Aid, 2 turns" if first_aid_can_be_split(book.rulings) else "First Aid"
    rows = (
        (f"Run {edition.run.hexes} hexes", str(edition.run.ap), "Set or disarm trap", str(costs.trap)),
        ("Stance, a step", str(costs.stance_step), "… from the pack", str(costs.trap_from_pack)),
        ("Get up", str(costs.get_up), "Detect again", str(costs.detect)),
        ("Take cover", str(costs.cover), first_aid, str(costs.first_aid)),
    )
    columns = Column("", 3), Column("", 1, strong=True), Column("", 3.6), Column("", 0.8, strong=True)
    return Table(columns, rows, title="Action costs", hint="in AP; sneaking is free", half=True, on=On.SHEET)


def _actions(book: Book) -> Table:
    edition = tables_of(book.rulings)
    costs = edition.costs
    paid = "Can be paid over two turns." if first_aid_can_be_split(book.rulings) else "Paid in one turn."
    rows = (
        ("Run", "any", f"{edition.run.pace}. Standing only, and no ranged attack that turn (assumed)."),
        ("Change stance", str(costs.stance_step), "For each step: standing, crouching, prone."),
        ("Get up", str(costs.get_up), "Back to the earlier stance. The knocked down have no stance bonus."),
        ("Take cover", str(costs.cover), "Adds the object’s bonus to AC, and bars attacks. Leaving is free."),
        ("Punch", str(costs.punch), "Each weapon has its own cost."),
        ("Set or disarm a trap", str(costs.trap), f"{costs.trap_from_pack} from the pack."),
        ("Sneak", "0", "Once, as the turn ends, while no opponent knows roughly where you are."),
        ("Detect", str(costs.detect), "Free once, as the turn starts. One roll for each sneaking enemy."),
        ("First Aid", str(costs.first_aid), paid),
    )
    columns = Column("Action", 3, strong=True), Column("AP", 0.9), Column("Notes", 10)
    return Table(columns, rows, title="Actions", hint="roll the skill or less to succeed (assumed)")


def _figures(edition: FalloutEdition) -> tuple[tuple[str, str], ...]:
    rules = edition.figures
    hit_points = f"{in_words(rules.hit_points)}; each later level adds {in_words(rules.hit_points_a_level)}"
    assumed = " (assumed)" if rules.critical_chance == CRITICAL_CHANCE.default else ""
    return (
        ("Action Points", in_words(rules.action_points)),
        ("Hit Points", hit_points),
        ("Armour Class", f"{in_words(rules.armour_class)} + stance + cover"),
        ("Detection", in_words(rules.detection)),
        ("Critical chance", f"{in_words(rules.critical_chance)} per cent{assumed}"),
    )


def _traps(edition: FalloutEdition) -> tuple[Item, ...]:
    step = edition.traps.step
    return (
        Item("Setting", "Roll Traps. Failure sets it off. Success lays it within a hex, at DC Traps − roll."),
        Item("Critical", "Double damage, and a ! on the label."),
        Item("Noticing", f"With Traps at the DC, from one hex; one more for every full {step} over it."),
        Item("Going off", "It always hits, and a shot can set it off. A motion trap faces one of six ways."),
    )


def _stealth(edition: FalloutEdition) -> tuple[Item, ...]:
    rules = edition.sneaking
    return (
        Item(
            "Sneaking",
            f"Stealth Field = Sneak − d100. While hidden: +{rules.to_hit} to hit and "
            f"+{rules.critical_chance} critical chance.",
        ),
        Item(
            "Attacking",
            f"It reveals. Each attack or burst bullet takes {rules.shot} from Sneak for the round, "
            f"or {rules.silenced_shot} when silenced.",
        ),
        Item(
            "Detecting",
            "d100 against Detection × 100 ÷ (light + Stealth Field). A sum of 0 or less is certain.",
        ),
    )


def _healing(edition: FalloutEdition) -> tuple[Item, ...]:
    rules = edition.doctor
    doctor = (
        f"{capital(time_in_words(rules.minutes))}, out of combat. "
        f"Success heals 1, one more for every full {rules.step} under the skill, and bonuses. "
        f"Begun within {time_in_words(rules.revives_within)} of death, it revives."
    )
    return Item("First Aid", "d10 and bonuses, up to the maximum."), Item("Doctor", doctor)
