"""Where the published rules are silent, or cannot be played as written. Their numbers follow."""

from manager.fields.field import Option
from manager.fields.simple import Date
from manager.games.nomicnecron.figures import FIGURE_RULINGS
from manager.rules.in_force.rulings import Ruling

FIRST_ACTION = "first-action"

RULINGS = (
    Ruling(
        "moves",
        "Moves",
        "The rules do not say when an order takes effect. This holds for orders given from now on.",
        (
            Option("at-hourglass", "At the Hourglass", "An order stays private until then."),
            Option("at-once", "At once", "The move is public as soon as it is ordered."),
        ),
    ),
    Ruling(
        "restock",
        "Restocking",
        "A Location affects only those who are there, yet anyone may restock. "
        "Read strictly, nobody could ever reach the Library or the Cellar.",
        (Option("from-anywhere", "From anywhere"), Option("present", "Only when present")),
    ),
    Ruling(
        "hourglass-stuns",
        "The Hourglass stuns",
        "Another rule of the same round stuns whoever is Weaker than somebody at their Location, "
        "except in the Tower.",
        (Option("no", "No"), Option("yes", "Yes", "It happens first, before any other effect.")),
    ),
    Ruling(
        "battlefield-day-zero",
        "The Battlefield’s day zero",
        "The Battlefield changes with the days. In the original round, day zero was 31 Dec 2023.",
        (Option(FIRST_ACTION, "The day of the first action"),),
        Date("battlefield-day-zero", "Day zero"),
    ),
    *FIGURE_RULINGS,
)
