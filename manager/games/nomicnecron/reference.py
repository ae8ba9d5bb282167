"""The tables of the Nomicnecron, as this campaign's rulings have them."""

from manager.basics.english import capital
from manager.games.nomicnecron.figures import figures_of
from manager.games.nomicnecron.locations import places_of
from manager.games.nomicnecron.raising import AGE_SIDES, MALEVOLENCE_SIDES
from manager.rules.in_force.book import Book
from manager.rules.in_force.rulings import Rulings
from manager.sheet.blocks import Block, Column, Item, On, Scale, Table


def reference(book: Book) -> tuple[Block, ...]:
    columns = (
        Column("Location", 3, strong=True),
        Column("Area", 3.1, muted=True),
        Column("Corpses", 1.5),
        Column("Restock", 1.5),
        Column("Effect", 8),
    )
    locations = tuple(
        (
            place.name,
            place.area,
            str(place.corpses),
            f"+{place.restock}" if place.restock else "",
            f"Closed. {place.effect}".strip() if place.closed else place.effect,
        )
        for place in places_of(book).values()
        if place.exists
    )
    return (
        Table(
            (Column("Action", 3, strong=True), Column("What it does", 13.8)),
            tuple(action_texts(book.rulings).items()),
            title="Actions",
        ),
        reanimate_scale(book.rulings),
        Table(columns, locations, title="Locations", hint="with the Corpses that they start with"),
    )


def reanimate_scale(rulings: Rulings, on: On = On.ALL, *, half: bool = False) -> Scale:
    rules = figures_of(rulings).reanimate
    age, wicked = rules.skeleton_age, rules.ghoul_malevolence
    faces = (
        Item("Skeleton", f"age {age}–{AGE_SIDES}"),
        Item("Zombie", f"younger, d8 1–{wicked - 1}"),
        Item("Ghoul", f"younger, d8 {wicked}–{MALEVOLENCE_SIDES}"),
    )
    reminders = (
        Item("Attack", "Zombies + Ghouls."),
        Item("Defense", "Skeletons + Ghouls."),
        Item("Stronger", "Attack Power above the other’s Defense."),
    )
    return Scale(faces, reminders, title="Reanimate", hint="d100 age, then d8 malevolence", half=half, on=on)


def action_texts(rulings: Rulings) -> dict[str, str]:
    figures = figures_of(rulings)
    when = "at once" if rulings["moves"] == "at-once" else "by a private order, at the next Hourglass"
    who = "where you are" if rulings["restock"] == "present" else "from anywhere"
    stuns = "The Weaker are Stunned, except in the Tower. " if rulings["hourglass-stuns"] == "yes" else ""
    return {
        "Travel": f"Move to the Tower or within your Area, {when}.",
        "Possess": f"Move to any Location that has a Corpse, {when}. The Corpse stays.",
        "Reanimate": f"{capital(figures.how_often)}, for {figures.reanimate.mana} Mana: "
        "a Corpse here becomes your Shambler.",
        "Study": f"In the Library, as often as you like: "
        f"{figures.study_knowledge} Knowledge for {figures.study_mana} Mana.",
        "Restock": f"Add Corpses to a Location, {who}. "
        f"Each can be restocked {figures.how_often_restocked}, from Monday.",
        "Hourglass": f"{stuns}The Tower and the Den affect the active who are not Stunned. "
        "Orders that are still legal are carried out. Then nobody is Stunned.",
        "Joining": "A newcomer gets the mean Mana and Zombies of the active Necromancers, rounded down.",
    }
