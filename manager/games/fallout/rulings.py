"""The formulas and costs that a club can change, and where the published rules leave the table a choice."""

from functools import lru_cache

from manager.dice.formulas.field import FormulaField
from manager.dice.formulas.vocabulary import Vocabulary
from manager.fields.compound import Numbers
from manager.fields.field import Option
from manager.fields.simple import Whole
from manager.games.fallout.editions import EDITIONS, Costs, FalloutEdition, FigureRules, Run
from manager.games.fallout.fields import ARMOUR, ATTRIBUTES, LEVEL
from manager.rules.in_force.rulings import FigureRuling, Ruling, Rulings

SCORES = {field.key: field for field in (*ATTRIBUTES, LEVEL, ARMOUR)}
"""What a formula can name."""
_VOCABULARY = Vocabulary({key: field.label for key, field in SCORES.items()})
_MOVING, _ACTIONS = "Costs of moving", "Costs of actions"
_MOST_COST = 60
_ASSUMED_BONUS_MOVE = 2


def _formula(key: str, title: str, reason: str) -> FigureRuling:
    field = FormulaField(key, title, vocabulary=_VOCABULARY, section="Figures")
    return EDITIONS.ruling(field, reason, lambda edition: getattr(edition.figures, key.replace("-", "_")))


def _cost(key: str, title: str, section: str, cost: str, reason: str) -> FigureRuling:
    field = Whole(key, title, maximum=_MOST_COST, section=section)
    return EDITIONS.ruling(field, reason, lambda edition: getattr(edition.costs, cost))


def _row(key: str, title: str, section: str, *labels: str, least: int = 0, most: int = _MOST_COST) -> Numbers:
    parts = tuple(Whole(label.lower(), label, minimum=least, maximum=most) for label in labels)
    return Numbers(key, title, parts=parts, section=section)


ACTION_POINTS = _formula("action-points", "Action Points", "For each turn. Every formula rounds down.")
HIT_POINTS = _formula("hit-points", "Hit Points", "At the first level.")
A_LEVEL = _formula(
    "hit-points-a-level", "Hit Points a level", "What each later level adds, by the rule of its day."
)
ARMOUR_CLASS = _formula("armour-class", "Armour Class", "Standing, in the open.")
DETECTION = _formula("detection", "Detection", "What a watcher rolls against, before light and stealth.")
CRITICAL_CHANCE = _formula("critical-chance", "Critical chance", "In per cent. Luck is our assumption.")
FORMULAS = {
    each.key: each for each in (ACTION_POINTS, HIT_POINTS, A_LEVEL, ARMOUR_CLASS, DETECTION, CRITICAL_CHANCE)
}

_MOVE = EDITIONS.ruling(
    _row("move-ap", "AP a hex", _MOVING, *(stance.name for stance in EDITIONS.first.stances), least=1),
    "Standing, crouching and prone.",
    lambda edition: [stance.ap_a_hex for stance in edition.stances],
)
_RUN = EDITIONS.ruling(
    _row("run", "Running", _MOVING, "Hexes", "AP", least=1),
    "So many hexes for so many AP.",
    lambda edition: [edition.run.hexes, edition.run.ap],
)
_STANCE = _cost("stance-ap", "AP to change stance", _MOVING, "stance_step", "For each step.")
BONUS_MOVE = EDITIONS.ruling(
    Whole("bonus-move-ap", "AP from Bonus Move", maximum=_MOST_COST, section=_MOVING),
    "For each rank of the perk, to spend on movement alone. The number is our assumption.",
    lambda edition: _ASSUMED_BONUS_MOVE,
)
_GET_UP = _cost("get-up-ap", "AP to get up", _MOVING, "get_up", "After being knocked down.")
_COVER = _cost("cover-ap", "AP to take cover", _MOVING, "cover", "Leaving it is free.")
_PUNCH = _cost("punch-ap", "AP to punch", _ACTIONS, "punch", "Each weapon has its own cost.")
_TRAP = EDITIONS.ruling(
    _row("trap-ap", "AP for a trap", _ACTIONS, "At hand", "From the pack"),
    "To set or disarm one: at hand, and from the pack.",
    lambda edition: [edition.costs.trap, edition.costs.trap_from_pack],
)
_DETECT = _cost("detect-ap", "AP to Detect again", _ACTIONS, "detect", "It is free as the turn starts.")
_FIRST_AID_COST = _cost("first-aid-cost", "AP for First Aid", _ACTIONS, "first_aid", "For one patient.")
_FIRST_AID = Ruling(
    "first-aid-ap",
    "Paying for First Aid",
    "As published, First Aid costs 10 AP, and the formula gives that many only to Agility 10.",
    (Option("one-turn", "in one turn"), Option("two-turns", "over two turns")),
    section=_ACTIONS,
)
_SHOT = EDITIONS.ruling(
    _row("shot-penalty", "Sneak lost to a shot", _ACTIONS, "Loud", "Silenced", most=999),
    "For each attack or burst bullet: loud, and silenced.",
    lambda edition: [edition.sneaking.shot, edition.sneaking.silenced_shot],
)
_DOCTOR = EDITIONS.ruling(
    Whole("doctor-minutes", "Minutes for Doctor", minimum=1, maximum=1440, section=_ACTIONS),
    "How long one treatment takes.",
    lambda edition: edition.doctor.minutes,
)
RULINGS = (
    *FORMULAS.values(),
    *(_MOVE, _RUN, _STANCE, _GET_UP, _COVER, BONUS_MOVE),
    *(_PUNCH, _TRAP, _DETECT, _FIRST_AID_COST, _FIRST_AID, _SHOT, _DOCTOR),
)


def first_aid_can_be_split(rulings: Rulings) -> bool:
    return rulings[_FIRST_AID.key] == "two-turns"


def tables_of(rulings: Rulings) -> FalloutEdition:
    """The campaign's edition, with its own formulas and costs in place of the published ones."""
    return _tables(EDITIONS.of(rulings), tuple(rulings.items()))


@lru_cache
def _tables(edition: FalloutEdition, ruled: tuple[tuple[str, str], ...]) -> FalloutEdition:
    rulings = dict(ruled)
    # Only a file from elsewhere can hold a pace of 0, and nothing can be divided by it.
    paces = [max(1, pace) for pace in _MOVE.value(rulings)]
    hexes, ap = (max(1, number) for number in _RUN.value(rulings))
    trap, trap_from_pack = _TRAP.value(rulings)
    shot, silenced_shot = _SHOT.value(rulings)
    stances = zip(edition.stances, paces, strict=True)
    return FalloutEdition(
        stances=tuple(stance.model_copy(update={"ap_a_hex": pace}) for stance, pace in stances),
        lights=edition.lights,
        figures=FigureRules(**{key.replace("-", "_"): each.value(rulings) for key, each in FORMULAS.items()}),
        run=Run(hexes=hexes, ap=ap),
        traps=edition.traps,
        costs=Costs(
            stance_step=_STANCE.value(rulings),
            get_up=_GET_UP.value(rulings),
            cover=_COVER.value(rulings),
            punch=_PUNCH.value(rulings),
            trap=trap,
            trap_from_pack=trap_from_pack,
            detect=_DETECT.value(rulings),
            first_aid=_FIRST_AID_COST.value(rulings),
        ),
        sneaking=edition.sneaking.model_copy(update={"shot": shot, "silenced_shot": silenced_shot}),
        doctor=edition.doctor.model_copy(update={"minutes": _DOCTOR.value(rulings)}),
    )
