"""The blocks of a Necropolis character sheet."""

from collections.abc import Mapping, Sequence

from manager.basics.english import counted, ordinal, plural
from manager.fields.field import Values
from manager.games.necropolis.character import Survivor
from manager.games.necropolis.editions import EDITIONS
from manager.games.necropolis.injury import EFFECTS, Slots
from manager.games.necropolis.weapons import dice_of, reach_of
from manager.rules.book import Book
from manager.rules.character_sheet import CharacterSheet
from manager.sheet.blocks import Block, Column, Figure, Figures, Item, Items, Ladder, On, Pips, Rung, Table

_RUNGS = 12
_WEAPON_ROWS = 4


class SurvivorSheet(CharacterSheet[Survivor]):
    def blocks(self) -> tuple[Block, ...]:
        survivor = self.character
        okay = survivor.slot_parts[0]
        hardened = okay.amount_from("hardened")
        note = f"{okay.value - hardened} + {hardened} from Hardened" if hardened else "No penalty"
        track = survivor.slots.track(survivor.wounds, (note, *EFFECTS[1:]))
        return (
            *_figures(survivor),
            track,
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

    @property
    def summary(self) -> str:
        return self.character.skill_list() or "No skills yet"

    @property
    def roster_note(self) -> str:
        survivor = self.character
        return f"in {plural(survivor.next_skill_at - survivor.games_survived, 'game')}"

    @property
    def prompt(self) -> str:
        survivor = self.character
        if survivor.picks.open > 1:
            return f"{survivor.picks.open} skills are earned and not yet chosen."
        game = ordinal(survivor.schedule.latest_pick_at(survivor.games_survived))
        return f"Surviving {'an' if game.startswith(('8', '18th', 'e')) else 'a'} {game} game earned a skill."

    def earned(self) -> Mapping[str, str]:
        survivor = self.character
        lived = [played.game.id for played in survivor.career.played if played.survived]
        counts = enumerate(lived, max(0, survivor.games_survived - len(lived)) + 1)
        return {game: "earned a skill" for count, game in counts if survivor.schedule.rewards(count)}


def blank(book: Book) -> tuple[Block, ...]:
    figures = tuple(Figure(label, "") for label in ("Run", "Walk", "Survived", "Next skill"))
    rewards = EDITIONS.of(book.rulings).schedule.rewards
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


def _figures(survivor: Survivor) -> tuple[Figures, Figures]:
    inches = survivor.run.value
    run = Figure("Run", f'{inches}"', survivor.colour.name, survivor.run.lines)
    walk = Figure("Walk", f'{inches / 2:g}"', "half of run", ((f"{inches} ÷ 2", "a walk is half a run"),))
    count = survivor.games_survived
    survived = Figure(
        "Survived", str(count), "game" if count == 1 else "games", survivor.career.survived.lines
    )
    okay = Figure("Okay slots", str(survivor.slots.okay), parts=survivor.slot_parts[0].lines)
    more = plural(survivor.next_skill_at - count, "more game")
    next_skill = Figure("Next skill", str(survivor.next_skill_at), more)
    return Figures((run, walk, okay, survived), on=On.PANE), Figures(
        (run, walk, survived, next_skill), on=On.PAPER
    )


def _ladder(survivor: Survivor) -> Ladder:
    """A veteran's ladder scrolls, so that the next skill is always on it."""
    last = max(_RUNGS, survivor.next_skill_at)
    picked = [pick.choice for pick in survivor.picks.taken if not pick.granted]
    rungs = []
    for number in range(last - _RUNGS + 1, last + 1):
        reached, index = number <= survivor.games_survived, survivor.schedule.picks_earned(number) - 1
        if not survivor.schedule.rewards(number):
            rungs.append(Rung(number, reached))
        elif index < len(picked):
            rungs.append(Rung(number, reached, True, survivor.skill_name(picked[index])))
        else:
            urgent = reached and bool(survivor.to_choose)
            rungs.append(
                Rung(
                    number,
                    reached,
                    True,
                    "to choose" if urgent else "unspent" if reached else "skill",
                    urgent,
                )
            )
    hint = f"{plural(survivor.to_choose, 'skill')} to choose" if survivor.to_choose else ""
    return Ladder(tuple(rungs), title="Games survived", hint=hint, on=On.FULL)


def _skills(survivor: Survivor) -> Items:
    items = []
    for key, count in survivor.picks.counts.items():
        skill = survivor.known_skills[key]
        text = skill.text
        if key == "sprint":
            base = survivor.tables.colour(survivor.values["movement"])
            faster = "One colour" if count == 1 else "Colours"
            text = f"{faster} faster: {base.name} becomes {survivor.colour.name}."
        elif skill.limit > 1:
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
    rows = tuple(
        (w["name"], dice_of(w), reach_of(w), Pips(w["shots"], "shot") if w["shots"] else "") for w in weapons
    )
    return Table(columns, rows, "Unarmed", max(1, _WEAPON_ROWS - len(rows)), title="Weapons", half=True)
