"""Any run of entries, corrections, undos and reopenings, in every game, against a plain record of it."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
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

from manager.basics import limits
from manager.basics.errors import Refusal
from manager.campaign import Campaign
from manager.changes import characters, events, games
from manager.changes.in_force import book, rulebooks
from manager.games import GAMES, OWN_GAME
from manager.games.nomicnecron.corrections import remove_action
from manager.games.nomicnecron.world import realm_at, realm_of
from manager.replay.replay import as_of
from tests.manager.journal.truth import LEVELS, Action, Game, Recruit, Truth, spliced
from tests.support import doings
from tests.support.doings import seen

rngs = st.integers(0, 2**32).map(random.Random)


class Journalling(RuleBasedStateMachine):
    def __init__(self, path, checks):
        """`checks` counts the comparisons with the truth, by whether anything was held."""
        super().__init__()
        self.checks = checks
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
        self.lead_in(rng)

    @rule(rng=rngs)
    def add(self, rng):
        values = doings.recruit_values(self.state, rng)
        self.attempt(characters.add_character(values), lambda t, made: t.with_deed(Recruit(made, values)))

    @rule(rng=rngs)
    def ruling(self, rng):
        values = doings.ruling_for(self.state, rng)
        intent = book.set_rulings(values)
        if "moves" in values:  # It says how later orders are noted, and leaves earlier ones alone.
            self.attempt(intent, lambda t, _: t.with_deed(Action(None, intent)))
        else:
            self.attempt(intent, lambda t, _: replace(t, rulings=(*t.rulings, values)))

    @precondition(lambda self: len(self.done) > 8)
    @rule(rng=rngs)
    def anything_else(self, rng):
        """The truth is lost track of until this is undone. The other promises still hold."""
        self.attempt(doings.any_intent(self.state, rng), lambda t, _: None)

    @rule(rng=rngs)
    def change_a_rule_from_then_on(self, rng):
        """It alters nothing before its start. It is mostly undone again, since the truth cannot follow it."""
        before, start = self.state, doings.some_start(self.state, rng)
        self.attempt(doings.dated_change(before, rng, start), lambda t, _: None)
        assert self.past(self.state, start) == self.past(before, start)
        if self.state is not before and rng.random() < 0.7:
            self.undo()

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
            if not self.state.book.changes:
                LIMITS[self.state.system.key](character.report(), character)

    @invariant()
    def equals_one_entered_rightly(self):
        """What is held is what should be, and it has no effect on anything else."""
        if not self.truth:
            return
        rightly, held = self.truth.entered_rightly(self.blank)
        assert Counter(self.held()) == Counter(held)
        # A game of which every result is held still counts as a game.
        expected = rightly.report() | {"games": len(self.truth.games)}
        assert self.state.report() | {"held": []} == expected
        self.checks[bool(held)] += 1

    def held(self):
        return [held.event or (held.game, held.character) for held in self.state.held]


class WithGames(Journalling):
    def past(self, state, game):
        """The last game before a change is compared by its score alone: the change holds once it is over."""
        eve = as_of(state, game - 1)
        earlier = [as_of(state, number).report() for number in range(game - 1)]
        return earlier, [(each.score, each.status) for each in eve.characters.values()]

    def lead_in(self, rng):
        """A past, so that corrections have something to leave held."""
        for _ in range(2):
            self.game(rng)

    @precondition(lambda self: len(self.state.games) > 1)
    @rule(rng=rngs)
    def die_earlier(self, rng):
        if not (
            names := [
                self.state.characters[who].name
                for who in self.state.games[-1].results
                if who in self.state.characters
            ]
        ):
            return
        place, name = rng.randrange(len(self.state.games) - 1), rng.choice(names)
        self.set_result(place, name, doings.result_values(self.state, rng) | {"outcome": "died"})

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
        self.attempt(
            intent, lambda t, made: replace(t, games=spliced(t.games, place, 0, Game(made, results)))
        )

    @precondition(lambda self: self.state.games and self.state.characters)
    @rule(rng=rngs)
    def amend(self, rng):
        place, who = rng.randrange(len(self.state.games)), rng.choice(list(self.state.characters.values()))
        absent = len(self.state.games[place].results) > 1 and rng.random() < 0.3
        self.set_result(place, who.name, None if absent else doings.result_values(self.state, rng))

    def set_result(self, place, name, result):
        intent = games.amend_game(place + 1, {name: result})
        self.attempt(intent, lambda t, _: t.with_result(place, name, result))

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
        self.attempt(games.delete_game(place + 1), lambda t, _: t.without_game(place))


class WithPicks(WithGames):
    def lead_in(self, rng):
        for _ in range(2):
            self.game(rng)
            self.pick(rng)
        if len(self.state.games) > 1 and rng.random() < 0.3:
            self.die_earlier(rng)

    @precondition(lambda self: self.state.characters)
    @rule(rng=rngs)
    def pick(self, rng):
        for _ in range(2):
            pick = doings.pick_for(self.state, rng)
            self.attempt(events.pick(*pick), lambda t, made, p=pick: t.with_pick(made, *p))

    @precondition(lambda self: self.truth and self.truth.picks)
    @rule(rng=rngs)
    def take_back(self, rng):
        place = rng.randrange(len(self.truth.picks))
        intent = events.withdraw_event(self.truth.picks[place].id)
        self.attempt(intent, lambda t, _: replace(t, picks=spliced(t.picks, place, 1)))


class WithActions(Journalling):
    def past(self, state, start):
        then = realm_at(state, datetime.fromisoformat(start) - timedelta(seconds=1))
        earlier = [deed for deed in realm_of(state).log if deed.at and deed.event.values["at"] < start]
        return (
            [(deed.text, deed.held, deed.moves) for deed in earlier],
            [(who.mana.value, who.counts, who.location.key) for who in then.everyone.values()],
            {key: then.corpses[key].value for key, place in then.places.items() if place.exists},
        )

    def lead_in(self, rng):
        """A past, so that corrections have something to leave held."""
        self.act(rng)
        if rng.random() < 0.5:
            self.lose_the_means(rng)

    @precondition(lambda self: self.truth and self.state.characters)
    @rule(rng=rngs)
    def lose_the_means(self, rng):
        """The Reaper gives somebody the means to act, they act, and the gift is then struck out."""
        who, gift = {"who": rng.choice(list(self.state.characters.values())).name}, len(self.truth.deeds)
        means = {"mana": 10, "location": "library", "reason": "A gift"}
        self.take(doings.dated(self.state, rng, "adjust", who | means))
        self.take(doings.dated(self.state, rng, rng.choice(("study", "reanimate")), who))
        self.remove(gift)

    @precondition(lambda self: self.state.characters)
    @rule(rng=rngs)
    def act(self, rng):
        for _ in range(3):
            self.take(doings.dated_action(self.state, rng))

    def take(self, act):
        self.attempt(act, lambda t, made: t.with_deed(Action(made, act)))

    def actions(self):
        """Their places among the deeds."""
        deeds = self.truth.deeds if self.truth else ()
        return [place for place, deed in enumerate(deeds) if isinstance(deed, Action) and deed.id]

    @precondition(actions)
    @rule(rng=rngs)
    def delete(self, rng):
        self.remove(rng.choice(self.actions()))

    def remove(self, place):
        intent = remove_action(self.truth.deeds[place].id)
        self.attempt(intent, lambda t, _: replace(t, deeds=spliced(t.deeds, place, 1)))

    def held(self):
        """A held order is a secret, so the state does not list it."""
        return [deed.event.id for deed in realm_of(self.state).log if deed.held]


class WithARulebook(WithGames):
    """There is no plain record to compare it with. All the other promises hold."""

    def __init__(self, path, checks):
        super().__init__(path, checks)
        self.truth = None

    def past(self, state, game):
        return [as_of(state, number).report() for number in range(game - 1)]

    def lead_in(self, rng):
        for _ in range(2):
            self.game(rng)
            self.by_the_rulebook(rng)

    @rule(rng=rngs)
    def ruling(self, rng):
        self.attempt(doings.WITH_A_RULEBOOK["load"](self.state, rng), None)

    @rule(rng=rngs)
    def change_a_rule_from_then_on(self, rng):
        before, start = self.state, doings.some_start(self.state, rng)
        self.attempt(rulebooks.set_rulebook(doings.any_ashfall(before, rng), start), None)
        assert self.past(self.state, start) == self.past(before, start)

    @rule(rng=rngs)
    def by_the_rulebook(self, rng):
        for doing in ("roll", "trait", rng.choice(list(doings.WITH_A_RULEBOOK))):
            with suppress(IndexError):
                self.attempt(doings.WITH_A_RULEBOOK[doing](self.state, rng), None)
        self.checks[bool(self.state.held)] += 1


def ashfall_limits(report, character):
    statement = character.statement
    assert 1 <= statement.values["fight"] <= 5
    assert max(statement.traits.values(), default=0) <= 2


def necropolis_limits(report, survivor):
    skills, survived = report["skills"], report["games_survived"]
    assert sum(skills.values()) + report["picks_open"] == (survived // 3 + 1 if survived else 0)
    assert report["picks_open"] >= 0
    assert all(n <= (2 if name in ("Hardened", "Sprint", *doings.NAMES) else 1) for name, n in skills.items())
    assert report["movement"] in ("blue", "yellow", "green")
    assert 0 <= report["wounds"] < sum(report["slots"].values())


def wdf_limits(report, hero):
    picked = sum(report["skills"].values()) - len(hero.hero_class.starts)
    levels = sum(report["xp"] >= xp for xp in LEVELS)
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
    OWN_GAME: ashfall_limits,
}
MACHINES = {
    "necropolis": WithPicks,
    "wdf": WithPicks,
    "fallout": WithGames,
    "nomicnecron": WithActions,
    OWN_GAME: WithARulebook,
}


@pytest.mark.parametrize("system", [*GAMES, OWN_GAME])
def test_the_journal_keeps_its_promises(system, new_campaign, tmp_path):
    blank, runs, checks = new_campaign(system).path, count(), Counter()
    if system == OWN_GAME:
        Campaign.open(blank).apply(rulebooks.set_rulebook(doings.ashfall_for(system)))

    def machine():
        return MACHINES[system](copyfile(blank, tmp_path / f"{next(runs)}.gravebook"), checks)

    examples = max(1, settings.default.max_examples // (12 if system == "fallout" else 4))
    with doings.seeded_ids():
        run_state_machine_as_test(machine, settings=settings(max_examples=examples, stateful_step_count=30))
    print(f"Compared with the truth {checks.total()} times, {checks[True]} of them with something held.")
    assert checks[True] and checks[False]
