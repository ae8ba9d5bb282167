"""The promises that the journal keeps in every game, as a state machine."""

import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from manager.basics import limits
from manager.basics.errors import Refusal
from manager.campaign import Campaign
from manager.changes import characters
from manager.changes.in_force import book
from tests.manager.journal.bounds import LIMITS
from tests.manager.journal.truth import Action, Recruit, Truth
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
