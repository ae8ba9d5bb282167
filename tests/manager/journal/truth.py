"""What really happened in a campaign, kept apart from the journal, and what of it should be held.

For the games that are played by games, what should be held is worked out here from the published rules.
A Necromancer's action should be held if it is refused when all is entered afresh, in order.
"""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from manager.basics.errors import Refusal
from manager.changes import characters, events, games
from manager.changes.in_force import book
from manager.replay.replay import advance

LEVELS = (100, 200, 400, 700, 1000, 1500, 2000, 3000)
_CHOICES = (400, 1500)
_RISING = ("attack", "intelligence", "armour", "defence")


class Recruit(NamedTuple):
    id: str
    values: dict


class Action(NamedTuple):
    """A dated action, or with no id a ruling that holds only for later ones."""

    id: str | None
    intent: object


class Game(NamedTuple):
    id: str
    results: dict


class Pick(NamedTuple):
    id: str
    name: str
    choice: str
    after: str | None
    """The game that it followed."""


def spliced(items, place, drop, *new):
    return (*items[:place], *new, *items[place + drop :])


@dataclass(frozen=True)
class Truth:
    """It is corrected in place, as paper would be."""

    rulings: tuple = ()
    deeds: tuple = ()
    """Recruits and actions, in order."""
    games: tuple = ()
    picks: tuple = ()

    def with_deed(self, deed):
        return replace(self, deeds=(*self.deeds, deed))

    def with_pick(self, made, name, choice):
        pick = Pick(made, name, choice, self.games[-1].id if self.games else None)
        return replace(self, picks=(*self.picks, pick))

    def with_result(self, place, name, result):
        game = self.games[place]
        results = {who: each for who, each in (game.results | {name: result}).items() if each}
        return replace(self, games=spliced(self.games, place, 1, Game(game.id, results)))

    def without_game(self, place):
        """What followed it now follows the game before."""
        gone, earlier = self.games[place].id, self.games[place - 1].id if place else None
        picks = tuple(pick._replace(after=earlier) if pick.after == gone else pick for pick in self.picks)
        return replace(self, games=spliced(self.games, place, 1), picks=picks)

    def entered_rightly(self, state):
        """A blank state with only what is legal entered, and what was left out as held.

        Each of those is an event's id, or the ids of a game and a character.
        """
        held, standing = [], self
        for values in self.rulings:
            state = advance(state, book.set_rulings(values)(state).entries)
        for deed in self.deeds:
            is_recruit = isinstance(deed, Recruit)
            intent = characters.add_character(deed.values, deed.id) if is_recruit else deed.intent
            try:
                state = advance(state, intent(state).entries)
            except Refusal:
                held.append(deed.id)
        for recruit in (deed for deed in self.deeds if isinstance(deed, Recruit)):
            standing = standing._without_held(recruit, state, held)
        intents = [
            *(games.record_game(game.results) for game in standing.games if game.results),
            *(events.record_event("pick", pick.name, {"choice": pick.choice}) for pick in standing.picks),
        ]
        for intent in intents:
            state = advance(state, intent(state).entries)
        return state, held

    def _without_held(self, recruit, state, held):
        """Leaves out what this character cannot have done, and adds that to `held`."""
        truth, name, played = self, recruit.values["name"], {}
        for place, game in enumerate(self.games):
            if name in game.results and any(each["outcome"] == "died" for each in played.values()):
                held.append((game.id, recruit.id))
                truth = truth.with_result(place, name, None)
            elif name in game.results:
                played[place] = game.results[name]

        rulings, taken = state.book.rulings, Counter()
        results, character = list(played.values()), state.characters[recruit.id]
        for pick in self._picks_of(name):
            if _MAY_PICK[state.system.key](pick.choice, taken, recruit.values, results, rulings, character):
                taken[pick.choice] += 1
            else:
                held.append(pick.id)
                truth = replace(truth, picks=tuple(each for each in truth.picks if each != pick))

        if played and rulings.get("wounds-between-games") == "carry":
            place, last = max(played), results[-1]
            if last["outcome"] == "survived" and last["wounds"] >= 9 + 3 * taken["hardened"]:
                held.append((self.games[place].id, recruit.id))
                truth = truth.with_result(place, name, last | {"wounds": 0})
        return truth

    def _picks_of(self, name):
        """Oldest first. A pick moves with the game that it followed."""
        order = [None, *(game.id for game in self.games)]
        return sorted((pick for pick in self.picks if pick.name == name), key=lambda p: order.index(p.after))


def _survivor_may_pick(choice, taken, joined, results, rulings, _):
    survived = joined["games-survived"] + sum(result["outcome"] == "survived" for result in results)
    sprints = 2 if joined["movement"] == "blue" and rulings["sprint"] == "repeatable" else 1
    limit = {"hardened": 2, "sprint": sprints}.get(choice, 1)
    return taken[choice] < limit and taken.total() < (survived // 3 + 1 if survived else 0)


def _hero_may_pick(choice, taken, joined, results, rulings, hero):
    """Only the class's lists are taken from the product."""
    xp = joined["xp"] + sum(5 * result["clues"] + 5 * (result["outcome"] == "survived") for result in results)
    chosen = sum(taken[score] for score in _RISING)
    if choice in _RISING:
        return chosen < sum(joined["xp"] < level <= xp for level in _CHOICES)
    own = hero.hero_class
    known = taken[choice] + (choice in own.starts)
    again = choice in own.enhancements and (known == 1 or rulings["enhancements"] == "repeatable")
    legal = again if known else choice in own.learns
    return legal and taken.total() - chosen < sum(xp >= level for level in LEVELS)


_MAY_PICK = {"necropolis": _survivor_may_pick, "wdf": _hero_may_pick}
