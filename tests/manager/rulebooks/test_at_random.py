"""Whatever is done under a rulebook, going on from the last state gives what a whole replay gives."""

import random
from contextlib import suppress

import pytest

from manager.basics.errors import Refusal
from manager.changes import characters, events, games
from manager.changes.by_rulebook import accounts
from manager.changes.holdings import crews, things
from manager.changes.in_force import rulebooks
from manager.games import OWN_GAME, find_system
from manager.replay.replay import advance, as_of, enforce, replay
from manager.rulebooks.files import document_from
from tests.support.doings import seeded_ids
from tests.support.rulebooks import ASHFALL

NAMES, CREWS = ("Ada", "Bram", "Cleo", "Dov", "Edda", "Finn"), ("Kiln", "Saints", "Rats")
MORE = '\n[figures.standing]\nformula = "crew.rating + worth + crew.scrap"\n'
VARIANTS = (("", ""), ("[2, 5, 9, 14]", "[1, 3]"), ("game.survived", "2"), ('"2d6"', '"d12"'), ("200", "70"))


def any_intent(state, rng, head, more):
    who, crew, game = rng.choice(NAMES), rng.choice(CREWS), rng.randint(1, len(state.games) + 1)
    active = [each.name for each in state.characters.values() if each.active]
    results = {
        name: {"tally.kills": rng.randint(0, 4), "downed": rng.randint(0, 1), "outcome": rng.random() < 0.95}
        for name in rng.sample(active, min(len(active), 3))
    }
    text = head + ASHFALL.replace(*rng.choice(VARIANTS)) + more
    recruit = {"name": who, "crew": crew, "kind": rng.choice(("leader", "scavenger"))}
    choices = (
        *[characters.add_character(recruit), games.record_game(results, victory=games.Victory([crew]))] * 3,
        *[accounts.roll_on("wound", who, rng=rng), events.pick(who, rng.choice(("runner", "brawler")))] * 3,
        games.record_game(results, before=game),
        games.amend_game(game, results, tallies={crew: {"crates": 2}}),
        games.delete_game(game),
        things.buy("Machete", who),
        things.give("Machete", who, crew),
        things.give(f"Find {rng.randrange(9)}", None, who),
        characters.edit_character(who, rng.choice(({"xp": 7}, {"crew": crew}, {"status": "retired"}))),
        crews.save_crew(crew, {"notes": who}),
        crews.join_crews(crew, rng.choice(CREWS)),
        rulebooks.set_rulebook(document_from(text), rng.choice((None, game))),
    )
    return rng.choice(choices)


@pytest.mark.parametrize(
    ("system", "more", "seed"),
    [(OWN_GAME, MORE, 1), (OWN_GAME, "", 2), ("necropolis", MORE, 3)],
    ids=range(3),
)
def test_going_on_is_the_same_as_replaying(system, more, seed):
    rng, game = random.Random(seed), find_system(system)
    head = "" if system == OWN_GAME else f'base = "{system}"\n'
    with seeded_ids(seed):
        entries = list(rulebooks.set_rulebook(document_from(head + ASHFALL + more))(replay(game, ())).entries)
        state, taken = replay(game, entries), 0
        for _ in range(120):
            with suppress(Refusal):
                change, earlier = any_intent(state, rng, head, more)(state), state.report()
                after = advance(state, change.entries)
                assert state.report() == earlier
                enforce(change, state, after)
                entries += change.entries
                assert after.report() == replay(game, entries).report(), change.label
                for crew in after.crews:
                    assert {key: after.statement(crew.id).number(key) for key in crew.record} == crew.record
                for fresh in after.book.changes:
                    if fresh not in state.book.changes and "rulebook" in change.label and fresh.start.after:
                        past = fresh.start.after - 1
                        assert as_of(after, past).report() == as_of(state, past).report()
                state, taken = after, taken + 1
    assert taken > 30
