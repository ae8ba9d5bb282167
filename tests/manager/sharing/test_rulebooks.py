"""A campaign with a rulebook, shared, merged and carried on."""

import pytest

from manager import Campaign, safety
from manager.changes import games
from manager.changes.by_rulebook import accounts
from manager.changes.holdings.crews import save_crew
from manager.changes.in_force import rulebooks
from manager.games import OWN_GAME
from manager.rulebooks.files import as_toml, document_from
from manager.sharing.copies import Copy
from manager.sharing.journal_json import export_journal
from manager.sharing.merge.merging import import_journal
from manager.sharing.players import export_players
from manager.sharing.season import begin_season
from manager.sharing.veterans import bring_veterans, living
from tests.support.doings import ashfall_for, seen
from tests.support.merging import merge, plan
from tests.support.rulebooks import ASHFALL, played_by, shown, the_first_game, the_kiln


@pytest.fixture
def kiln(tmp_path):
    return the_first_game(the_kiln(tmp_path))


def asked(ours, theirs):
    return [(each.title, each.ours.lines, each.theirs.lines) for each in plan(ours, theirs).conflicts]


def add(campaign, text, when=None):
    campaign.apply(rulebooks.set_rulebook(document_from(text), when, adding=True))


def test_a_rulebook_travels_whole_and_in_its_order(kiln, tmp_path):
    add(kiln, "[[awards]]\nadd = { xp = 1, speed = 1, fight = 1 }", "next")
    export_players(kiln, tmp_path / "players.gravebook")
    export_journal(kiln, tmp_path / "journal.json")
    moved = Campaign.create(tmp_path / "moved.gravebook", OWN_GAME)
    moved.apply(import_journal(moved, tmp_path / "journal.json"))
    assert not safety.save_copy(kiln, tmp_path / "rescued.gravebook")
    for name in ("players", "moved", "rescued"):
        copy = Campaign.open(tmp_path / f"{name}.gravebook")
        assert copy.report() == kiln.report()
        assert "add = { xp = 1, speed = 1, fight = 1 }" in as_toml(rulebooks.document_of(copy.state))
        assert "is sound" in safety.check(copy)
    assert all(safety.describe(backup).sound for backup in moved.backups.all()) and moved.backups.all()


def test_parts_merge_by_their_keys_and_clash_in_words(kiln, fork):
    other = fork(kiln)
    kiln.apply(rulebooks.save_part("kinds.leader", {"price": 70, "start": {"fight": 2, "xp": 5}}))
    other.apply(rulebooks.save_part("kinds.leader", {"text": "The boss", "start": {"fight": 3}}))
    for copy in (kiln, other):
        add(copy, "[values.luck]\n[items.rope]\nprice = 2\n[[limits]]\nmust = 'luck < 9'")
    assert asked(kiln, other) == [("The kind Leader: start", ("fight 2, xp 5",), ("fight 3",))]
    merge(kiln, other, "theirs")
    book = rulebooks.document_of(kiln.state)
    assert book["kinds"]["leader"] == {"price": 70, "start": {"fight": 3}, "text": "The boss"}
    assert (len(book["limits"]), len(kiln.state.book.items["armoury"])) == (2, 3)

    other = fork(kiln)
    kiln.apply(rulebooks.remove_part("items.rope"))
    add(other, "[figures.reach]\nformula = '2 * rope'")
    assert asked(kiln, other)[0][2] == ("Kept", "The figure Reach: formula")
    assert "until you mend it" in merge(kiln, other, "ours").effect.change.warnings[0]


@pytest.mark.parametrize(("our_start", "their_start"), [(None, None), (None, "next"), ("next", "next")])
def test_two_awards_at_one_position_can_both_stay(kiln, fork, our_start, their_start):
    other = fork(kiln)
    add(kiln, "[[awards]]\nadd = { xp = 10 }", our_start)
    add(other, "[[awards]]\nof = 'crew'\nadd = { scrap = 1 }", their_start)
    assert asked(kiln, other) == [
        (
            "Award 3 of the rulebook: each copy has added another",
            ("What it adds: xp 10",),
            ("Whose it is: crew", "What it adds: scrap 1"),
        )
    ]
    as_it_was = fork(kiln)
    merge(kiln, other, "both")
    merge(other, as_it_was, "both")
    assert seen(kiln.state) == seen(other.state)
    kiln.record_game({"Ada": "survived"})
    assert shown(kiln, "Ada")["values"]["xp"] == 20 + (0 if our_start else 10)
    assert shown(kiln, "Kiln")["stash"]["Scrap"] == 151 + (0 if their_start else 1)


def test_a_pick_or_a_roll_is_spent_once_and_each_crew_enters_its_tallies(kiln, fork):
    kiln.add("Cleo", kind="scavenger", crew="Rats")
    kiln.apply(games.amend_game(1, {"Cleo": {}}))
    other = fork(kiln)
    for copy, crew, faces in ((kiln, "Kiln", [2, 3]), (other, "Rats", [6, 6])):
        copy.pick("Ada", "Runner")
        copy.apply(accounts.roll_on("wound", "Bram", faces))
        copy.apply(games.amend_game(1, {}, tallies={crew: {"crates": 3}}))
    ((title, ours, theirs),) = asked(kiln, other)
    assert title == "Bram: one roll, spent in both copies"
    assert "Bad leg" in ours[0] and "Wiser" in theirs[0]
    merge(kiln, other, "theirs")
    assert not kiln.state.held
    assert [shown(kiln, name)["traits"] for name in ("Ada", "Bram")] == [{"Runner": 1}, {}]
    assert [crew["values"]["crates"] for crew in kiln.report()["crews"]] == [3, 3]

    other = fork(kiln)
    for copy, crates in ((kiln, 4), (other, 5)):
        copy.apply(games.amend_game(1, {}, tallies={"Kiln": {"crates": crates}}))
    assert {"Kiln: crates 4", "Rats: crates 3"} == set(asked(kiln, other)[0][1])


def test_a_new_season_keeps_accounts_and_begins_a_crews_record_again(kiln, tmp_path):
    add(kiln, "[values.fame]\nof = 'crew'\nstart = 2\n[picks.turf]\nof = 'crew'\nearned = 'won'")
    kiln.apply(save_crew("Kiln", {"fame": 7}))
    season = begin_season(kiln, tmp_path / "next.gravebook")
    for name in ("Ada", "Bram"):
        assert shown(season, name) == shown(kiln, name)
    crew = shown(season, "Kiln")
    assert (crew["stash"], crew["played"], crew["due"]) == ({"Scrap": 150}, 0, {"turf": 1})
    assert crew["values"] == {"fame": 7, "rating": 20, "points": 0, "kills": 0, "downed": 0, "crates": 0}
    assert rulebooks.document_of(season.state) == rulebooks.document_of(kiln.state)
    season.add("Cleo", kind="scavenger", crew="Rats")
    assert shown(season, "Rats")["stash"] == {"Scrap": 175}


def test_veterans_bring_their_accounts(kiln, tmp_path, new_campaign):
    def bring(campaign, source):
        copy = Copy.of(source)
        return " ".join(campaign.apply(bring_veterans(copy, living(copy))).change.warnings)

    same, bare = played_by(ASHFALL, tmp_path, "Same"), played_by("[traits.fight]", tmp_path, "Bare")
    assert not bring(same, kiln)
    assert same.report()["characters"] == kiln.report()["characters"]
    assert shown(same, "Kiln")["stash"] == {"Scrap": 200}
    assert "Leader, Fight, Speed, XP" in bring(bare, kiln)
    assert shown(bare, "Ada")["traits"] == {}
    add(bare, "[values.xp]")
    assert shown(bare, "Ada")["values"] == {"xp": 9}

    plain, ruled = (
        new_campaign("necropolis", "Plain"),
        Campaign.from_rulebook(tmp_path / "r.gravebook", ashfall_for("necropolis")),
    )
    plain.add("Dov")
    ruled.add("Edda", kind="leader", renown=8)
    assert bring(ruled, plain) == "Choose a kind for Dov."
    assert "Renown" in bring(plain, ruled)
    plain.apply(rulebooks.set_rulebook(ashfall_for("necropolis")))
    assert shown(plain, "Edda") == shown(ruled, "Edda")
