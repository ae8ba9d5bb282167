"""How a Necropolis character is shown: their sheet, and their line in the roster."""

from collections.abc import Mapping, Sequence

from manager.basics.english import counted, dotted, ordinal, plural
from manager.fields.field import Values
from manager.games.necropolis.character import Survivor
from manager.games.necropolis.injury import EFFECTS, Slots
from manager.games.necropolis.rulings import SCHEDULE_KEYS, schedule_of, wounds_carry_over
from manager.games.necropolis.skills import dated
from manager.games.necropolis.weapons import dice_of, lacks_dice, reach_of
from manager.rules.in_force.book import Book
from manager.rules.playing import Tallies
from manager.rules.sheets.character import CharacterSheet
from manager.sheet.blocks import (
    Blank,
    Block,
    Column,
    Figure,
    Figures,
    Item,
    Items,
    Ladder,
    On,
    Pips,
    Rung,
    Table,
    Track,
)

_RUNGS = 12
_WEAPON_ROWS = 4


class SurvivorSheet(CharacterSheet[Survivor]):
    def blocks(self) -> tuple[Block, ...]:
        survivor = self.character
        return (
            *_figures(survivor),
            _injury_track(survivor),
            _ladder(survivor),
            _skills(survivor),
            _weapons(survivor.values["weapons"]),
        )

    def facts(self) -> Mapping[str, str]:
        survivor = self.character
        return {
            "picks to spend": str(survivor.picks.open),
            "skills": survivor.skill_list(),
            "slots": "/".join(map(str, survivor.slots.counts)),
            "run": f'{survivor.run.value}"',
            "wounds": str(survivor.wounds),
        }

    def outlook(self) -> Mapping[str, str]:
        games = self.character.games_to_go
        return {} if games is None else {"games to the next skill": str(games)}

    @property
    def summary(self) -> str:
        return self.character.skill_list() or "No skills yet"

    @property
    def roster_note(self) -> str:
        games = self.character.games_to_go
        return "no more" if games is None else f"in {plural(games, 'game')}"

    @property
    def prompt(self) -> str:
        survivor = self.character
        if survivor.picks.open > 1:
            return f"{survivor.picks.open} skills are earned and not yet chosen."
        if not survivor.rewards or survivor.picks_earned > len(survivor.rewards):
            return "A skill is earned and not yet chosen."
        count, _, then = survivor.rewards[survivor.picks_earned - 1]
        return (
            f"Surviving {_article(count)} {ordinal(count)} game earned a skill{dated(then, *SCHEDULE_KEYS)}."
        )

    def rewards(self) -> Mapping[str, str]:
        return {reward.game: "earned a skill" for reward in self.character.rewards if reward.game}


def blank(book: Book) -> tuple[Block, ...]:
    figures = tuple(Figure(label, "") for label in ("Run", "Walk", "Survived", "Next skill"))
    rewards = schedule_of(book.rulings).rewards
    rungs = tuple(
        Rung(n, reward=rewards(n), note="skill" if rewards(n) else "") for n in range(1, _RUNGS + 1)
    )
    return (
        Figures(figures),
        Slots.ruled(book.rulings["slots"]).track(None),
        Ladder(rungs, title="Games survived", on=On.SHEET),
        Items((), blanks=("",) * _WEAPON_ROWS, title="Skills", half=True),
        _weapons(()),
    )


def wounds_tally(book: Book) -> Tallies:
    """Somewhere to write the wounds that a game ends with. Any one game may carry them over."""
    always = wounds_carry_over(book.rulings)
    return ((Blank("Wounds carried over" if always else "Wounds, if this game carries them"),),)


def _article(number: int) -> str:
    """The article before a number that is read aloud: "an 8th", "a 9th"."""
    starts_with_a_vowel = number in (11, 18) or str(number)[0] == "8"
    return "an" if starts_with_a_vowel else "a"


def _injury_track(survivor: Survivor) -> Track:
    okay = survivor.slot_parts[0]
    hardened = okay.amount_from("hardened")
    note = f"{okay.value - hardened} + {hardened} from Hardened" if hardened else "No penalty"
    return survivor.slots.track(survivor.wounds, (note, *EFFECTS[1:]))


def _figures(survivor: Survivor) -> tuple[Figures, Figures]:
    inches = survivor.run.value
    run = Figure("Run", f'{inches}"', survivor.colour.name, survivor.run.lines)
    walk = Figure("Walk", f'{inches / 2:g}"', "half of run", ((f"{inches} ÷ 2", "a walk is half a run"),))
    count = survivor.games_survived
    survived = Figure(
        "Survived", str(count), "game" if count == 1 else "games", survivor.career.survived.lines
    )
    okay = Figure("Okay slots", str(survivor.slots.okay), parts=survivor.slot_parts[0].lines)
    next_skill = Figure("Next skill", "–", "no more")
    if survivor.games_to_go is not None:
        next_skill = Figure(
            "Next skill", str(survivor.next_skill_at), plural(survivor.games_to_go, "more game")
        )
    return (
        Figures((run, walk, okay, survived), on=On.PANE),
        Figures((run, walk, survived, next_skill), on=On.PAPER),
    )


def _ladder(survivor: Survivor) -> Ladder:
    """A rung for each game survived. A veteran's ladder starts later, so that the next skill is on it."""
    # A distant skill must not push the games that they have survived off it.
    furthest = survivor.games_survived + _RUNGS - 1
    last = max(_RUNGS, min(survivor.next_skill_at or survivor.games_survived, furthest))
    rungs = tuple(_rung(survivor, number) for number in range(last - _RUNGS + 1, last + 1))
    hint = f"{plural(survivor.to_choose, 'skill')} to choose" if survivor.to_choose else ""
    if start := survivor.book.since(*SCHEDULE_KEYS):
        hint = dotted(hint, f"new schedule {start.words}")
    return Ladder(rungs, title="Games survived", hint=hint, on=On.FULL)


def _rung(survivor: Survivor, number: int) -> Rung:
    """One rung of the ladder. Once reached it shows what it earned then, and until then today's schedule."""
    reached = number <= survivor.games_survived
    earned_at = [reward.survived for reward in survivor.rewards]
    if not reached:
        rewards = survivor.schedule.rewards(number)
        return Rung(number, reward=rewards, note="skill" if rewards else "")
    if number not in earned_at:
        return Rung(number, reached)
    picked = [pick.choice for pick in survivor.picks.taken if not pick.granted]
    earlier_picks = earned_at.index(number)
    if earlier_picks < len(picked):
        return Rung(number, reached, reward=True, note=survivor.skill_name(picked[earlier_picks]))
    if earlier_picks >= len(picked) + survivor.picks.open:
        # The GM took this pick away, or last season's rules never gave it.
        return Rung(number, reached)
    if survivor.to_choose:
        return Rung(number, reached, reward=True, note="to choose", urgent=True)
    return Rung(number, reached, reward=True, note="unspent")


def _skills(survivor: Survivor) -> Items:
    items = []
    for key, count in survivor.picks.counts.items():
        skill = survivor.known_skills[key]
        text = skill.text
        if key == "sprint":
            base = survivor.edition.colour(survivor.values["movement"])
            faster = "One colour" if count == 1 else "Colours"
            text = f"{faster} faster: {base.name} becomes {survivor.colour.name}."
        elif skill.limit > 1 and count <= skill.limit:
            text = f"{text} Taken {count} of {skill.limit}.".strip()
        items.append(Item(counted(skill.name, count), text))
    blanks = ("Skill to choose",) * min(survivor.to_choose, 3)
    return Items(tuple(items), "No skills yet", blanks, title="Skills", half=True)


def _weapons(weapons: Sequence[Values]) -> Table:
    columns = (
        Column("Weapon", 3, strong=True),
        Column("Dice", 2.2),
        Column("Range", 1.8),
        Column("Ammunition", 3.4),
    )
    rows = tuple((weapon["name"], _dice(weapon), reach_of(weapon), _ammunition(weapon)) for weapon in weapons)
    return Table(columns, rows, "Unarmed", max(1, _WEAPON_ROWS - len(rows)), title="Weapons", half=True)


def _dice(weapon: Values) -> str:
    return "no dice yet" if lacks_dice(weapon) else dice_of(weapon)


def _ammunition(weapon: Values) -> Pips | str:
    return Pips(weapon["shots"], "shot") if weapon["shots"] else ""
