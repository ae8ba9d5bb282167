"""How many dice an attack rolls, once skills, injuries and cover have had their say."""

from dataclasses import dataclass, replace

from manager.basics import limits
from manager.basics.english import listed, plural
from manager.dice.rolling import Dice
from manager.fields.field import Field, Option, Values
from manager.fields.simple import Choice, Flag, Whole
from manager.games.necropolis.injury import lethal_on_human
from manager.rules.rulings import Rulings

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


@dataclass(frozen=True)
class Pool:
    lethal: int
    bash: int
    why: tuple[str, ...]


def modifiers(*usual: str) -> tuple[Field, ...]:
    """Every attack takes them all. Its form asks only for those that its target can have."""
    return tuple(replace(field, in_forms=field.key in usual) for field in MODIFIERS)


def pool(values: Values, rulings: Rulings, lethal: int, bash: int | None = None) -> Pool:
    """`bash` is None against what Bash dice cannot hurt. Lost dice come from the Bash dice first."""
    why = []
    if values["fighter"]:
        why.append("Fighter’s Bash die does nothing here." if bash is None else "Fighter adds a Bash die.")
    bash = 0 if bash is None else bash + values["fighter"]
    causes = {
        "being Impaired": int(values["impaired"]),
        "Jink": int(values["jink"]),
        "Dodge": int(values["dodge"]),
        f"the {values['car']} car": {"moving": 2, "standing": 1}.get(values["car"], 0),
    }
    lost = min(sum(causes.values()), max(0, lethal + bash - int(rulings["fewest-dice"])))
    if any(causes.values()):
        why.append(f"It loses {plural(lost, 'die', 'dice')} to {listed(c for c, n in causes.items() if n)}.")
    if lost < sum(causes.values()) and lost < lethal + bash:
        why.append("This campaign always leaves an attack one die.")
    if lost == lethal + bash:
        why.append("There are no dice to roll.")
    return Pool(lethal - max(0, lost - bash), max(0, bash - lost), tuple(why))


def wounds_on_human(dice: Dice, lethal: int, bash: int, rulings: Rulings) -> int:
    def read(face: int) -> tuple[int, str]:
        row = lethal_on_human(face, rulings)
        return row.wounds, row.text

    wounds = dice.total(lethal, 10, "Lethal", read)
    dice.total(bash, 10, "Bash", lambda face: (0, ""))
    return wounds
