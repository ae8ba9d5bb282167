"""The tables of the game, as this campaign's ruling has them."""

from manager.core.blocks import Block, Column, Item, Items, On, Table
from manager.core.catalogues import Book
from manager.core.text import signed
from manager.systems.fallout.lists import ATTACKS
from manager.systems.fallout.rulings import first_aid_can_be_split
from manager.systems.fallout.tables import COSTS, TABLES

_FIGURES = (
    ("Action Points", "5 + Agility ÷ 2"),
    ("Hit Points", "20 + Strength + 2 × Endurance; each later level adds 2 + Endurance ÷ 3"),
    ("Armour Class", "Agility + armour + stance + cover"),
    ("Detection", "10 × Perception"),
    ("Critical chance", "Luck per cent (assumed)"),
)
_TRAPS = (
    Item("Setting", "Roll Traps. Failure sets it off. Success lays it within a hex, at DC Traps − roll."),
    Item("Critical", "Double damage, and a ! on the label."),
    Item("Noticing", "With Traps at the DC, from one hex; one more for every full 10 over it."),
    Item("Going off", "It always hits, and a shot can set it off. A motion trap faces one of six ways."),
)
_STEALTH = (
    Item(
        "Sneaking",
        f"Stealth Field = Sneak − d100. While hidden: +{TABLES.sneaking.to_hit} to hit and "
        f"+{TABLES.sneaking.critical_chance} critical chance.",
    ),
    Item(
        "Attacking",
        f"It reveals. Each attack or burst bullet takes {TABLES.sneaking.shot} from Sneak for the round, "
        f"or {TABLES.sneaking.silenced_shot} when silenced.",
    ),
    Item(
        "Detecting", "d100 against Detection × 100 ÷ (light + Stealth Field). A sum of 0 or less is certain."
    ),
)
_HEALING = (
    Item("First Aid", "d10 and bonuses, up to the maximum."),
    Item(
        "Doctor",
        "An hour, out of combat. Success heals 1, one more for every full 10 under the skill, and bonuses. "
        "Begun within an hour of death, it revives.",
    ),
)


def reference(book: Book) -> tuple[Block, ...]:
    lights = TABLES.lights
    return (
        Table(
            (Column("", 1, strong=True), Column("", 4.5)),
            _FIGURES,
            title="Figures",
            hint="fractions round down",
        ),
        stance_table(),
        _actions(book),
        Items(_TRAPS, title="Traps", half=True),
        Items(_STEALTH, title="Stealth", half=True),
        Table(
            tuple(Column(light.name, strong=True) for light in lights),
            (tuple(str(light.value) for light in lights),),
            title="Light",
        ),
        Items(_HEALING, title="Healing"),
    )


def stance_table(armour_class: int | None = None) -> Table:
    """With a character's Armour Class, it gives theirs in each stance."""
    rows = tuple(
        (
            stance.name,
            str(stance.ap_a_hex),
            modifier(stance.armour_class)
            if armour_class is None
            else str(armour_class + stance.armour_class),
            *(modifier(stance.attack.get(attack.key)) for attack in ATTACKS),
        )
        for stance in TABLES.stances
    )
    attacks = (Column(attack.label, 1.5) for attack in ATTACKS)
    columns = Column("Stance", 2, strong=True), Column("AP/hex", 1.4), Column("AC", 1), *attacks
    return Table(columns, rows, title="Stances")


def modifier(amount: int | None) -> str:
    return "no" if amount is None else signed(amount) if amount else "0"


def action_costs(book: Book) -> Table:
    """The short form, for a character sheet."""
    first_aid = "First Aid, 2 turns" if first_aid_can_be_split(book.rulings) else "First Aid"
    rows = (
        ("Run 3 hexes", "2", "Set or disarm trap", str(COSTS.trap)),
        ("Stance, a step", str(COSTS.stance_step), "… from the pack", str(COSTS.trap_from_pack)),
        ("Get up", str(COSTS.get_up), "Detect again", str(COSTS.detect)),
        ("Take cover", str(COSTS.cover), first_aid, str(COSTS.first_aid)),
    )
    columns = Column("", 3), Column("", 1, strong=True), Column("", 3.6), Column("", 0.8, strong=True)
    return Table(columns, rows, title="Action costs", hint="in AP; sneaking is free", half=True, on=On.SHEET)


def _actions(book: Book) -> Table:
    paid = "Can be paid over two turns." if first_aid_can_be_split(book.rulings) else "Paid in one turn."
    rows = (
        ("Run", "any", "1½ hexes an AP. Standing only, and no ranged attack that turn (assumed)."),
        ("Change stance", str(COSTS.stance_step), "For each step: standing, crouching, prone."),
        ("Get up", str(COSTS.get_up), "Back to the earlier stance. The knocked down have no stance bonus."),
        ("Take cover", str(COSTS.cover), "Adds the object’s bonus to AC, and bars attacks. Leaving is free."),
        ("Punch", str(COSTS.punch), "Each weapon has its own cost."),
        ("Set or disarm a trap", str(COSTS.trap), f"{COSTS.trap_from_pack} from the pack."),
        ("Sneak", "0", "Once, as the turn ends, while no opponent knows roughly where you are."),
        ("Detect", str(COSTS.detect), "Free once, as the turn starts. One roll for each sneaking enemy."),
        ("First Aid", str(COSTS.first_aid), paid),
    )
    columns = Column("Action", 3, strong=True), Column("AP", 0.9), Column("Notes", 10)
    return Table(columns, rows, title="Actions", hint="roll the skill or less to succeed (assumed)")
