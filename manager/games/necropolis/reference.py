"""The tables of Necropolis, as this campaign's rulings have them."""

from collections.abc import Callable, Iterable
from itertools import groupby

from manager.basics.english import capital, times
from manager.games.necropolis import damage
from manager.games.necropolis.checks import turns, vehicles
from manager.games.necropolis.creatures import CREATURES, movement, rule_of
from manager.games.necropolis.editions import EDITIONS, Impact, NecropolisEdition, Skill
from manager.games.necropolis.injury import Slots, lethal_on_human
from manager.games.necropolis.rulings import schedule_of, wounds_carry_over
from manager.games.necropolis.skills import fastest_sprint, skills_in
from manager.rules.in_force.book import Book
from manager.rules.in_force.rulings import Rulings
from manager.sheet.blocks import Block, Column, Figure, Figures, Table


def reference(book: Book) -> tuple[Block, ...]:
    edition = EDITIONS.of(book.rulings)
    colours = tuple(Figure(c.name, f'{c.inches}"', f'walk {c.inches // 2}"') for c in edition.colours)
    return (
        Figures(colours, title="Distance", hint="a run is the full distance; two actions a turn are assumed"),
        Slots.ruled(book.rulings["slots"]).track(None),
        _damage(book),
        _characters(book),
        _skills(book),
        _stalking(book),
        _creatures(book),
        _antagonists(book),
        _cars(book),
        _impacts(edition),
        _car_damage(),
    )


def _rules(title: str, rules: Iterable[tuple[str, str]], hint: str = "") -> Table:
    return Table((Column(strong=True, weight=1.6), Column(weight=10)), tuple(rules), title=title, hint=hint)


def _damage(book: Book) -> Table:
    rulings, edition = book.rulings, EDITIONS.of(book.rulings)
    readings: dict[str, Callable[[int], str]] = {
        "Lethal on a human or ghoul": lambda face: lethal_on_human(face, rulings).text,
        "Bash on a zombie": lambda face: damage.bash_on_zombie(face, rulings),
        "Lethal on a zombie": lambda face: damage.lethal_on_zombie(face, rulings),
        "Lethal on a hound or bug": lambda face: "kill wound" if face >= edition.kill_wound_from else "–",
        "Lethal on a vampire": lambda face: damage.lethal_on_vampire(face, rulings),
        "Stake on a vampire": lambda face: _stake(face, rulings),
    }
    # Neighbouring faces that do the same to every target share a column.
    alike = groupby(range(1, 11), lambda face: [read(face) for read in readings.values()])
    runs = [list(faces) for _, faces in alike]
    rows = tuple((name, *(damage.worded(read(run[0])) for run in runs)) for name, read in readings.items())
    faces = (Column(damage.span(run[0], run[-1]), 1 if run[0] == 1 else 2) for run in runs)
    return Table((Column("d10", 3.6, strong=True), *faces), rows, title="Damage")


def _stake(face: int, rulings: Rulings) -> str:
    slain = [rank for rank, lowest in EDITIONS.of(rulings).stake_kills_from.items() if face >= lowest]
    return f"kills up to {slain[-1].title()}" if slain else damage.stake_on_vampire(face, "lord", rulings)


def _characters(book: Book) -> Table:
    fewest = "one die" if book.rulings["fewest-dice"] == "1" else "no dice at all"
    carried = "carry over" if wounds_carry_over(book.rulings) else "heal"
    attack = (
        f"A shot uses a round, and a reload an action. Lost dice can leave {fewest}. One push for each batch."
    )
    rules = (
        ("Attack", attack),
        ("Heal", f"{turns.HEAL.reminder(book.rulings)} A helper adds 1. Between games, wounds {carried}."),
        (
            "Call out",
            f"{turns.CALL_OUT.reminder(book.rulings)} "
            "They come Aware on a random edge, next antagonist turn.",
        ),
    )
    return _rules("Characters", rules)


def _skills(book: Book) -> Table:
    return Table(
        (Column("Skill", 2, strong=True), Column("Limit", 1.4, muted=True), Column("Effect", 9)),
        tuple((skill.name, _limit(skill, book), skill.text) for skill in skills_in(book).values()),
        title="Skills",
        hint=f"one each at {schedule_of(book.rulings).in_words(more=2)} games survived",
    )


def _limit(skill: Skill, book: Book) -> str:
    if skill.key == "sprint":
        fastest = fastest_sprint(book)
        return f"to {fastest.name}" if book.rulings["sprint"] == "repeatable" else "once"
    return times(skill.limit) if skill.limit else "never"


def _creatures(book: Book) -> Table:
    """The published creatures only, so that a long bestiary cannot push the reference past two pages."""
    edition = EDITIONS.of(book.rulings)
    published = CREATURES.published(book.rulings)
    zombie_dies = next(row.face for row in edition.lethal_on_zombies if row.result == "killed")
    rows = []
    for key, creature in book.items[CREATURES.key].items():
        if key in published:
            staked = edition.stake_kills_from[creature["stake"] or "lord"]
            deaths = {
                "beast": f"{creature['kill-wounds']} kill wounds in one combat",
                "vampire": f"a stake, on {damage.span(staked, 10)}",
                "zombie": f"a Lethal {zombie_dies}+, and may rise",
            }
            dice = "" if creature["lethal"] is None else str(creature["lethal"])
            death = deaths.get(creature["kind"], "leaving its injury track")
            habit = "Stalker, in pairs" if creature["stalker"] and creature["pair"] else ""
            rows.append((creature["name"], movement(creature, book), dice, death, habit))
    columns = Column("Move", 2), Column("Lethal", 1), Column("Dies by", 3.6), Column("", 2, muted=True)
    hint = "a blank was never published"
    return Table((Column("Creature", 2, strong=True), *columns), tuple(rows), title="Antagonists", hint=hint)


def _antagonists(book: Book) -> Table:
    known = CREATURES.published(book.rulings)
    ghouls = (
        "A pack is 2 ghouls (or a King) and 2 hounds. Impaired: +1 die. Devil’s Door: moves, cannot attack."
    )
    rules = (
        ("Zombies", f"{known['zombie']['notes']} {rule_of(known['zombie'], book)}"),
        (
            "Set-up",
            f"{turns.DEPLOY.reminder(book.rulings)} Unaware, they stand, keep their heading or scatter.",
        ),
        ("Gunshot", f"{turns.GUNSHOT.reminder(book.rulings)} Any others may."),
        ("Ghouls", f"{ghouls} {rule_of(known['ghoul'], book)}"),
        ("Hounds", known["hound"]["notes"]),
        ("Vampires", f"{rule_of(known['lord'], book)} A stake takes four actions to make."),
    )
    return _rules("How they behave", rules)


def _stalking(book: Book) -> Table:
    steps = "diagonals too" if book.rulings["stalk-steps"] == "diagonal" else "not diagonally"
    rules = (
        (
            "Deploy",
            'Stalk Points are 10–12" apart. One Stalker to a point, four steps or more from each opponent.',
        ),
        (
            "Each turn",
            f"Stay, step to a free adjacent point ({steps}), or be revealed there and move as usual.",
        ),
        (
            "Vanish",
            "On a free point, unseen. Opponents who are knocked out or at Devil’s Door do not count.",
        ),
        ("Look", turns.LOOK.reminder(book.rulings)),
    )
    return _rules("Stalking", rules)


def _cars(book: Book) -> Table:
    adding = "They add up over rolls." if book.rulings["hotwire"] == "running-total" else "All in one roll."
    driving = (
        "An action to board, leave, start, and each turn at the wheel. Yellow as it starts, then up to Red. "
        'Red goes only straight; a turn at White takes a control roll halfway. An unplanned stop takes 6".'
    )
    control = (
        f"{vehicles.CONTROL.reminder(book.rulings)} {vehicles.VEER.reminder(book.rulings)} "
        "Anything solid wrecks it; else roll again."
    )
    ram = (
        "Going the same way subtracts brackets, and head-on adds them. Hits count against the car too. "
        'Stopped by a ram, it rolls on 6" unless head-on. Close combat against its front is rammed.'
    )
    rules = (
        ("Driving", driving),
        ("Hotwire", f"{vehicles.HOTWIRE.reminder(book.rulings)} {adding}"),
        ("Control", control),
        ("Ram", ram),
        ("Passengers", "Attacks on them lose two dice, or one if the car stands."),
        ("Jump", vehicles.JUMP.reminder(book.rulings)),
    )
    return _rules("Cars", rules, f"a Hit is {book.rulings['car-hit']}+; cars ignore pushbacks")


def _impacts(edition: NecropolisEdition) -> Table:
    rows = tuple(
        (capital(speed), f"{impact.ram} Lethal", _on_occupants(impact))
        for speed, impact in edition.impacts.items()
    )
    columns = Column("Speed", strong=True), Column("On the target", 1.4), Column("On each occupant", 2)
    return Table(columns, rows, title="Rams and crashes", half=True)


def _on_occupants(impact: Impact) -> str:
    return f"{impact.bash} Bash, {impact.lethal} Lethal" if impact.lethal else f"{impact.bash} Bash"


def _car_damage() -> Table:
    labels = {2: "2", 3: "3", 4: "4", 5: "5+"}
    rows = tuple((label, vehicles.DAMAGE[vehicles.damage_from(hits)]) for hits, label in labels.items())
    return Table(
        (Column("Hits", strong=True), Column("In one attack", 5)), rows, title="Damage to cars", half=True
    )
