"""How many dice an attack rolls, once skills, injuries and cover have had their say."""

from dataclasses import replace

from manager.basics import limits
from manager.basics.english import listed, plural
from manager.basics.immutable import immutable
from manager.dice.rolling import Dice
from manager.fields.field import Field, Option, Values
from manager.fields.simple import Choice, Flag, Whole
from manager.games.necropolis.injury import lethal_on_human
from manager.rules.in_force.rulings import Rulings

LETHAL = Whole("lethal", "Lethal dice", maximum=limits.POOL, required=True)
BASH = Whole("bash", "Bash dice", maximum=limits.POOL, default=0)
MODIFIERS: tuple[Field, ...] = (
    Flag("impaired", "Attacker is Impaired"),
    Flag("fighter", "Fighter in contact"),
    Flag("jink", "Target Jinks"),
    Flag("dodge", "Target Dodges"),
    Choice(
        "car",
        "Target is in a car",
        default="no",
        options=(
            Option("no", "No", aliases=("none",)),
            Option("moving", "Moving"),
            Option("standing", "Standing"),
        ),
    ),
)
BASH_UNKNOWN = "What Bash dice do to a human is not published: the players enter any wounds."

_ONE_DIE_FEWER = {"impaired": "being Impaired", "jink": "Jink", "dodge": "Dodge"}
_CAR_COVER = {"moving": 2, "standing": 1}


@immutable
class Pool:
    """The dice that are left to roll, and a sentence on each that was added or lost."""

    lethal: int
    bash: int
    why: tuple[str, ...]


def modifiers(*usual: str) -> tuple[Field, ...]:
    """The modifiers of an attack. It accepts them all, but its form asks only for the `usual` ones."""
    return tuple(replace(field, in_forms=field.key in usual) for field in MODIFIERS)


def pool(values: Values, rulings: Rulings, lethal: int, bash: int | None = None) -> Pool:
    """The dice of an attack, after its modifiers. Lost dice come from the Bash dice first.

    `bash` is None against a target that Bash dice cannot hurt.
    """
    why = []
    if bash is None:
        bash = 0
        if values["fighter"]:
            why.append("Fighter’s Bash die does nothing here.")
    elif values["fighter"]:
        bash += 1
        why.append("Fighter adds a Bash die.")
    penalties = _penalties(values)
    dice, penalty = lethal + bash, sum(penalties.values())
    lost = min(penalty, max(0, dice - int(rulings["fewest-dice"])))
    if penalties:
        why.append(f"It loses {plural(lost, 'die', 'dice')} to {listed(penalties)}.")
    if lost == dice:
        why.append("There are no dice to roll.")
    elif lost < penalty:
        why.append("This campaign always leaves an attack one die.")
    return Pool(lethal - max(0, lost - bash), max(0, bash - lost), tuple(why))


def _penalties(values: Values) -> dict[str, int]:
    """How many dice the attack loses to each cause that applies."""
    penalties = {cause: 1 for key, cause in _ONE_DIE_FEWER.items() if values[key]}
    if values["car"] in _CAR_COVER:
        penalties[f"the {values['car']} car"] = _CAR_COVER[values["car"]]
    return penalties


def wounds_on_human(dice: Dice, lethal: int, bash: int, rulings: Rulings) -> int:
    def read(face: int) -> tuple[int, str]:
        row = lethal_on_human(face, rulings)
        return row.wounds, row.text

    wounds = dice.total(lethal, 10, "Lethal", read)
    # They are rolled for the players to see, and count for nothing: see `BASH_UNKNOWN`.
    dice.total(bash, 10, "Bash", lambda face: (0, ""))
    return wounds
