"""Any file is a rulebook or a refusal, and whatever loads, or is stored damaged, can be played."""

from contextlib import suppress
from copy import deepcopy

from hypothesis import given
from hypothesis import strategies as st

from manager.basics.errors import Refusal
from manager.changes import characters, games
from manager.changes.by_rulebook import accounts
from manager.changes.holdings import things
from manager.changes.in_force import rulebooks
from manager.games import OWN_GAME, find_system
from manager.journal.entries import ItemSaved
from manager.replay.replay import replay
from manager.rulebooks import parts
from manager.rulebooks.files import as_toml, document_from
from manager.rulebooks.keys import KEYS, ROW_KEYS
from manager.rulebooks.shipped import BREATHLESS
from manager.rules.rulebook.storage import RULEBOOK
from manager.rules.sheets.whole import blank_sheet, sheet_for
from tests.support.doings import seeded_ids
from tests.support.rulebooks import ASHFALL, InMemory

TEXTS = (ASHFALL, ASHFALL, BREATHLESS.read_text("utf-8"))
NAMES = (
    *("xp", "fight", "scrap", "crew.scrap", "limp", "skill", "wound", "rating", "ladder", "leader", "kills"),
    *("machete", "crew", "joined.xp", "crew.rating", "worth", "game.won", "opponent.rating", "run", "dead"),
)
FORMULAS = (
    *("1 / 0", "-999999999 * 9", "999999999", "7 / 2", "1+"),
    *("(xp)d6", "d66", "sum(xp)", "at(ladder, -xp)"),
)
ODD = (
    *(None, True, 0, -1, 1, 10**9, 2**63, 1.5, float("nan"), float("inf")),
    *("", "\0", "<b>", [], [[]], {}, {"": {}}),
)
ALL_KEYS = sorted({"key", "rows", *ROW_KEYS, *(key for keys in KEYS.values() for key in keys)})


def places(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


def damage(node, rng):
    """Changes one thing within it: mostly to what a rulebook might say, so that many still load."""
    everywhere = list(places(node))
    if not everywhere:
        return
    (within, key), (other, other_key) = rng.choice(everywhere), rng.choice(everywhere)
    word = rng.choice((*NAMES, *FORMULAS))
    value = deepcopy(rng.choice((rng.choice(ODD), other[other_key], word, word, {rng.choice(NAMES): word})))
    if isinstance(within, dict) and rng.random() < 0.4:
        if rng.random() < 0.3:
            del within[key]
        key = rng.choice((*ALL_KEYS, *NAMES))
    within[key] = value


def play(campaign, rng):
    """Does a little of everything that the rulebook offers, and reads all that comes of it."""
    rulebook = campaign.state.book.rulebook

    def any_key(kind):
        return rng.choice([part.key for part in rulebook.all(kind)] or ["none"])

    for name, crew in (("Ada", "Kiln"), ("Bram", "Kiln"), ("Cleo", "")):
        kind = {"kind": any_key(parts.Kind)} if rulebook.all(parts.Kind) else {}
        campaign.allows(characters.add_character({"name": name, "crew": crew, **kind}))
    result = {f"tally.{tally.key}": 1 for tally in rulebook.all(parts.Tally, parts.Of.CHARACTER)}
    for who in ("Ada", "Cleo", "Kiln"):
        campaign.allows(games.record_game(dict.fromkeys(campaign.state.characters, result)))
        campaign.allows(things.buy(any_key(parts.Item), who))
        campaign.allows(accounts.pick_trait(who, any_key(parts.Trait)))
        campaign.allows(accounts.roll_on(any_key(parts.Table), who, rng=rng))
    assert replay(campaign.state.system, campaign.entries).report() == campaign.report()
    read(campaign.state)


def read(state):
    assert state.report()
    assert all(sheet_for(character, state) for character in state.characters.values())
    assert blank_sheet(state) and isinstance(state.system.reference(state.book), tuple)
    for crew in state.crews:
        statement = state.statement(crew.id)
        assert statement is None or all(statement.figure(key) for key in statement.values)


def load_and_play(document, rng, system=OWN_GAME):
    with seeded_ids():
        campaign = InMemory(system=system)
        if campaign.allows(rulebooks.set_rulebook(document)) and campaign.state.book.rulebook:
            play(campaign, rng)
            saved = document_from(as_toml(rulebooks.document_of(campaign.state)))
            campaign.apply(rulebooks.set_rulebook(saved))


@given(st.randoms(use_true_random=True), st.text(max_size=3) | st.sampled_from((*'[]{}"=.,#\n', *NAMES)))
def test_damaged_text(rng, patch):
    text = rng.choice(TEXTS)
    start = rng.randrange(len(text))
    try:
        document = document_from(text[:start] + patch + text[start + rng.choice((0, 1, 2, 30, 9_999)) :])
    except Refusal:
        return
    load_and_play(document, rng)


@given(st.randoms(use_true_random=True))
def test_damaged_structure(rng):
    document, system = document_from(rng.choice(TEXTS)), rng.choice((OWN_GAME, OWN_GAME, "necropolis"))
    for _ in range(rng.choice((1, 1, 2, 8))):
        damage(document, rng)
    load_and_play(document if system == OWN_GAME else {**document, "base": system}, rng, system)


def test_a_rulebook_that_is_damaged_in_the_journal():
    @given(st.randoms(use_true_random=True))
    def run(rng):
        with seeded_ids():
            campaign = InMemory(ASHFALL)
            play(campaign, rng)
            entries = deepcopy(campaign.entries)
            stored = [
                each for each in entries if isinstance(each, ItemSaved) and each.catalogue == RULEBOOK.key
            ]
            for entry in rng.sample(stored, rng.choice((1, 2, 6))):
                damage(entry.values, rng)
                # A field that is not known is a newer release's, and makes the campaign read-only.
                for key in entry.values.keys() - {field.key for field in RULEBOOK.fields}:
                    del entry.values[key]
            campaign.entries, campaign.state = entries, replay(find_system(OWN_GAME), entries)
            read(campaign.state)
            with suppress(Refusal):
                as_toml(rulebooks.document_of(campaign.state))
            campaign.apply(rulebooks.set_rulebook(document_from(ASHFALL)))
            assert not campaign.state.book.rulebook.problems

    run()
