"""Any run of entries, corrections, undos and reopenings, in every game, against a plain record of it."""

import random
from dataclasses import dataclass, replace
from itertools import count
from shutil import copyfile

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from manager.campaign import Campaign
from manager.changes import book, characters, events, games
from manager.core import limits
from manager.core.errors import Refusal
from manager.journal.replay import advance
from manager.systems import GAMES
from manager.systems.nomicnecron.corrections import remove_action
from manager.systems.nomicnecron.world import realm_of
from tests.journal import doings
from tests.journal.doings import seen

rngs = st.integers(0, 2**32).map(random.Random)


@dataclass(frozen=True)
class Truth:
    """What really happened, kept apart from the journal. It is corrected in place, as paper would be."""

    rulings: tuple = ()
    deeds: tuple = ()
    """Joinings and dated actions, each with the id that it got."""
    games: tuple = ()
    picks: tuple = ()

    def entered_rightly(self, state):
        intents = [
            *map(book.set_rulings, self.rulings),
            *(intent for _, intent in self.deeds),
            *(games.record_game(results) for results in self.games),
            *(events.record_event("pick", name, {"choice": choice}) for _, name, choice in self.picks),
        ]
        for intent in intents:
            state = advance(state, intent(state).entries)
        return state


def spliced(items, place, drop, *new):
    return (*items[:place], *new, *items[place + drop :])


class Journalling(RuleBasedStateMachine):
    def __init__(self, path):
        super().__init__()
        self.campaign = Campaign.open(path)
        self.blank = self.state
        self.truth = Truth()
        self.undone, self.done = [], []

    @property
    def state(self):
        return self.campaign.state

    def attempt(self, intent, correct):
        """`correct` gives the truth after the change, from the id of what it made."""
        before = seen(self.state)
        try:
            preview = self.campaign.preview(intent)
        except Refusal as foreseen:
            with pytest.raises(Refusal) as refusal:
                self.campaign.apply(intent)
            assert (str(refusal.value), seen(self.state)) == (str(foreseen), before)
            return
        assert seen(self.state) == before
        effect = self.campaign.apply(intent)
        assert (preview.change.label, preview.sentences) == (effect.change.label, effect.sentences)
        assert preview.after.report() == self.state.report()
        if effect.change:
            self.done.append((before, self.truth))
            self.undone.clear()
            made = next((entry.id for entry in effect.change.entries if hasattr(entry, "id")), None)
            self.truth = self.truth and correct(self.truth, made)

    @initialize(rng=rngs)
    def begin(self, rng):
        for _ in range(3):
            self.add(rng)

    @rule(rng=rngs)
    def add(self, rng):
        intent = characters.add_character(doings.recruit_values(self.state, rng))
        self.attempt(intent, lambda t, made: replace(t, deeds=(*t.deeds, (None, intent))))

    @rule(rng=rngs)
    def ruling(self, rng):
        values = doings.ruling_for(self.state, rng)
        intent = book.set_rulings(values)
        if "moves" in values:  # It says how later orders are noted, and leaves earlier ones alone.
            self.attempt(intent, lambda t, _: replace(t, deeds=(*t.deeds, (None, intent))))
        else:
            self.attempt(intent, lambda t, _: replace(t, rulings=(*t.rulings, values)))

    @precondition(lambda self: len(self.done) > 8)
    @rule(rng=rngs)
    def anything_else(self, rng):
        """The truth is lost track of until this is undone. The other promises still hold."""
        self.attempt(doings.any_intent(self.state, rng), lambda t, _: None)

    @rule()
    def undo(self):
        self.turn(self.campaign.undo, self.done, self.undone)

    @precondition(lambda self: self.undone)
    @rule()
    def redo(self):
        self.turn(self.campaign.redo, self.undone, self.done)

    def turn(self, turn, source, other):
        now = seen(self.state), self.truth
        assert (turn() is not None) == bool(source)
        if source:
            other.append(now)
            now = source.pop()
        assert seen(self.state) == now[0]
        self.truth = now[1]

    @rule()
    def reopen(self):
        before, self.campaign = seen(self.state), Campaign.open(self.campaign.path)
        assert seen(self.state) == before

    @invariant()
    def is_a_replay_of_the_file(self):
        assert seen(self.state) == seen(doings.replayed(self.campaign))

    @invariant()
    def breaks_no_limit(self):
        for character in self.state.characters.values():
            assert 0 <= character.games_survived <= limits.COUNT
            LIMITS[self.state.system.key](character.report(), character)

    @invariant()
    def equals_one_entered_rightly(self):
        if self.truth and not self.holds_anything():
            assert self.truth.entered_rightly(self.blank).report() == self.state.report()

    def holds_anything(self):
        return bool(self.state.held)


class WithGames(Journalling):
    @rule(rng=rngs)
    def game(self, rng):
        self.record(rng, len(self.state.games))

    @precondition(lambda self: self.state.games)
    @rule(rng=rngs)
    def insert(self, rng):
        self.record(rng, rng.randrange(len(self.state.games)))

    def record(self, rng, place):
        results = doings.line_up(self.state, rng)
        intent = games.record_game(results, before=place + 1)
        self.attempt(intent, lambda t, _: replace(t, games=spliced(t.games, place, 0, results)))

    @precondition(lambda self: self.state.games and self.state.characters)
    @rule(rng=rngs)
    def amend(self, rng):
        place, who = rng.randrange(len(self.state.games)), rng.choice(list(self.state.characters.values()))
        absent = len(self.state.games[place].results) > 1 and rng.random() < 0.3
        result = None if absent else doings.result_values(self.state, rng)

        def correct(truth, _):
            results = {name: r for name, r in (truth.games[place] | {who.name: result}).items() if r}
            return replace(truth, games=spliced(truth.games, place, 1, results))

        self.attempt(games.amend_game(place + 1, {who.name: result}), correct)

    @precondition(lambda self: len(self.state.games) > 1)
    @rule(rng=rngs)
    def move(self, rng):
        old, new = rng.sample(range(len(self.state.games)), 2)
        self.attempt(
            games.move_game(old + 1, new + 1),
            lambda t, _: replace(t, games=spliced(spliced(t.games, old, 1), new, 0, t.games[old])),
        )

    @precondition(lambda self: self.state.games)
    @rule(rng=rngs)
    def delete(self, rng):
        place = rng.randrange(len(self.state.games))
        self.attempt(games.delete_game(place + 1), lambda t, _: replace(t, games=spliced(t.games, place, 1)))


class WithPicks(WithGames):
    @precondition(lambda self: self.state.characters)
    @rule(rng=rngs)
    def pick(self, rng):
        for _ in range(2):
            pick = doings.pick_for(self.state, rng)
            self.attempt(events.pick(*pick), lambda t, made, p=pick: replace(t, picks=(*t.picks, (made, *p))))

    @precondition(lambda self: self.truth and self.truth.picks)
    @rule(rng=rngs)
    def take_back(self, rng):
        place = rng.randrange(len(self.truth.picks))
        intent = events.withdraw_event(self.truth.picks[place][0])
        self.attempt(intent, lambda t, _: replace(t, picks=spliced(t.picks, place, 1)))


class WithActions(Journalling):
    @precondition(lambda self: self.state.characters)
    @rule(rng=rngs)
    def act(self, rng):
        for _ in range(3):
            act = doings.dated_action(self.state, rng)
            self.attempt(act, lambda t, made, act=act: replace(t, deeds=(*t.deeds, (made, act))))

    @precondition(lambda self: self.truth and any(made for made, _ in self.truth.deeds))
    @rule(rng=rngs)
    def delete(self, rng):
        place = rng.choice([place for place, (made, _) in enumerate(self.truth.deeds) if made])
        intent = remove_action(self.truth.deeds[place][0])
        self.attempt(intent, lambda t, _: replace(t, deeds=spliced(t.deeds, place, 1)))

    def holds_anything(self):
        """A held order is a secret, so the state does not list it."""
        return any(deed.held for deed in realm_of(self.state).log)


def necropolis_limits(report, survivor):
    skills, survived = report["skills"], report["games_survived"]
    assert sum(skills.values()) + report["picks_open"] == (survived // 3 + 1 if survived else 0)
    assert report["picks_open"] >= 0
    assert all(n <= (2 if name in ("Hardened", "Sprint", *doings.NAMES) else 1) for name, n in skills.items())
    assert report["movement"] in ("blue", "yellow", "green")
    assert 0 <= report["wounds"] < sum(report["slots"].values())


def wdf_limits(report, hero):
    picked = sum(report["skills"].values()) - len(hero.hero_class.starts)
    levels = sum(report["xp"] >= xp for xp in (100, 200, 400, 700, 1000, 1500, 2000, 3000))
    assert picked + report["picks_open"] == levels
    assert min(report["picks_open"], report["choices_open"], *report["scores"].values()) >= 0
    assert 0 <= report["xp"] < (report["next_level_at"] or limits.POINTS + 1)
    assert report["scores"]["hits"] == 4
    assert hero.skills.keys() <= {*hero.hero_class.starts, *hero.hero_class.learns}


def fallout_limits(report, wastelander):
    columns = wastelander.columns()
    assert 1 <= columns["level"] <= 99
    assert 0 <= (columns["hit-points"] or 0) <= report["hit_points"]
    assert min(report["action_points"], report["armour_class"], report["detection"]) >= 0


def nomicnecron_limits(report, necromancer):
    assert min(report["mana"], report["knowledge"], *necromancer.standing.counts) >= 0


LIMITS = {
    "necropolis": necropolis_limits,
    "wdf": wdf_limits,
    "fallout": fallout_limits,
    "nomicnecron": nomicnecron_limits,
}
MACHINES = {"necropolis": WithPicks, "wdf": WithPicks, "fallout": WithGames, "nomicnecron": WithActions}


@pytest.mark.parametrize("system", GAMES)
def test_the_journal_keeps_its_promises(system, new_campaign, tmp_path):
    blank, runs = new_campaign(system).path, count()

    def machine():
        return MACHINES[system](copyfile(blank, tmp_path / f"{next(runs)}.gravebook"))

    examples = max(1, settings.default.max_examples // 4)
    with doings.seeded_ids():
        run_state_machine_as_test(machine, settings=settings(max_examples=examples, stateful_step_count=30))
