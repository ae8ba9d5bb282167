"""Two campaigns that differ only in secrets give the players the same, and merges keep it so."""

import json
import random
import re
from contextlib import suppress
from itertools import count

import pytest

from manager.basics.errors import Refusal
from manager.campaign import Campaign
from manager.changes import characters, notebook, play
from manager.changes.in_force import book
from manager.changes.intents import with_pictures
from manager.files.pictures import digest_of
from manager.games.necropolis.stalking.catalogue import sample_plan
from manager.games.necropolis.stalking.moves import Moves
from manager.journal.entries import MoveMade, encode
from manager.journal.steps import Change
from manager.printing.rendering import render
from manager.replay.history import history
from manager.sharing.players import export_players
from manager.sharing.public import public_state
from manager.sharing.season import begin_season
from manager.spreadsheets.exporting import export_all
from tests.support.doings import any_writing, seeded_ids
from tests.support.merging import merge, plan
from tests.support.pdfs import Document

UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


@pytest.fixture
def copied(tmp_path):
    numbers = count()

    def copy(campaign):
        export_players(campaign, path := tmp_path / f"players {next(numbers)}.gravebook")
        return Campaign.open(path)

    return copy


@pytest.fixture
def gm(new_campaign):
    campaign = new_campaign("necropolis")
    campaign.add("Ada", crew="Owls")
    return campaign


def contents(copy):
    """All that a file holds but its times, with its ids numbered as they appear."""
    steps = [(*step._replace(at="", entries=()), *map(encode, step.entries)) for step in copy.whole_steps()]
    numbers = {}
    return UUID.sub(
        lambda found: str(numbers.setdefault(found[0], len(numbers))), json.dumps(steps, indent=0)
    )


def notes(state):
    return {note["name"]: note["text"] for note in state.book.items["notes"].values()}


def keep_a_secret(gm, rng, number):
    picture = b"HUSH picture %d" % number
    hush = {"name": f"HUSH {number}", "secret": True}
    match number % 5:
        case 0:
            note = book.add_item("notes", {**hush, "text": f"![](picture:{digest_of(picture)})"})
            gm.apply(with_pictures(note, {digest_of(picture): picture}))
        case 1:
            gm.apply(book.add_item("scenarios", {**hush, "briefing": "HUSH"}))
        case 2:
            gm.apply(notebook.write_gm_note("Ada", f"HUSH {number}"))
        case 3:
            gm.apply(book.edit_item("scenarios", "Fog", {"secrets": f"HUSH {number}", "loot": "HUSH x2"}))
        case 4:
            for earlier in list(gm.state.book.items["stalking-plans"]):
                gm.apply(book.edit_item("stalking-plans", earlier, {"name": f"HUSH {earlier}"}))
            gm.apply(sample_plan())
            hunted = list(gm.state.book.items["stalking-plans"])[-1]
            gm.play(hunted, Moves(hunted).begin())
    for act in rng.choice(((), (gm.undo,), (gm.undo, gm.redo))):
        act()


def play_a_season(gm, seed, *, secretive):
    """The same in the open, whether or not it is `secretive`."""
    rng, own = random.Random(seed), random.Random(-seed)
    gm.add("Ada", crew="Owls")
    gm.apply(book.add_item("scenarios", {"name": "Fog", **({"secrets": "HUSH"} if secretive else {})}))

    def publish(name):
        if not secretive:
            return gm.apply(book.add_item("notes", {"name": name, "text": "See [[Ada]] and [[Mole]]"}))
        gm.apply(book.add_item("notes", {"name": "HUSH draft", "text": "HUSH", "secret": True}))
        final = {"name": name, "text": "See [[Ada]] and [[Mole]]", "secret": False}
        return gm.apply(book.edit_item("notes", "HUSH draft", final))

    def withdraw(name):
        publish(name)
        gm.apply((notebook.hide if secretive else book.remove_item)("notes", name))

    def brief(name):
        gm.apply(
            book.edit_item(
                "scenarios", "Fog", {"briefing": name, "secrets": "HUSH" + name if secretive else ""}
            )
        )

    def slip(name):
        gm.edit("Ada", notes=name)
        gm.undo()

    def at_the_table(name):
        table = gm.apply(play.start_game(["Ada"], name)).change.subject
        if secretive:
            roll = MoveMade(scope=table, kind="look", values={"said": "HUSH"}, secret=True)
            gm.play(table, lambda state, moves: Change("HUSH", (roll,)))
        gm.play(table, play.next_turn(table))

    def record(name):
        gm.record_game({"Ada": "survived"}, title=name)

    if secretive:
        gm.apply(book.add_item("notes", {"name": "Mole", "text": "HUSH", "secret": True}))
    doings = publish, withdraw, brief, slip, at_the_table, record
    for number, doing in enumerate(rng.sample(doings, len(doings))):
        doing(f"Deed {number}")
        if secretive:
            keep_a_secret(gm, own, number + seed)


@pytest.mark.parametrize("seed", range(2))
def test_campaigns_that_differ_only_in_secrets_give_the_players_the_same(tmp_path, copied, seed):
    plain, secretive = (Campaign.create(tmp_path / f"{name}.gravebook", "necropolis", "Ash") for name in "ab")
    play_a_season(plain, seed, secretive=False)
    play_a_season(secretive, seed, secretive=True)
    copy = copied(secretive)
    assert contents(copy) == contents(copied(plain))
    assert b"HUSH" not in copy.path.read_bytes() and b"HUSH picture" in secretive.path.read_bytes()
    assert render(secretive, "chronicle") == render(plain, "chronicle")
    assert [table.rows for table in export_all(secretive.state)] == [
        table.rows for table in export_all(plain.state)
    ]
    assert not any(Document(render(secretive, what)).says("HUSH") for what in ("sheets", "cards"))

    before = secretive.state.book.items
    assert Campaign.open(secretive.path).state.book.items == before
    copy.edit("Ada", role="Scout")
    assert not merge(secretive, copy).conflicts and secretive.state.book.items == before

    season = begin_season(secretive, tmp_path / "next.gravebook")
    assert notes(season.state) == notes(secretive.state)
    sequel = copied(season)
    assert b"HUSH" not in sequel.path.read_bytes()
    assert sequel.journal.steps[1].label == "Began the season with all that Ash left"


def test_an_undone_step_is_only_an_id_which_an_earlier_copy_drops_until_it_is_redone(gm, copied):
    picture = b"a slip of a picture"
    edit = characters.edit_character("Ada", {"role": "Traitor", "portrait": digest_of(picture)})
    gm.apply(with_pictures(edit, {digest_of(picture): picture}))
    early = copied(gm)
    gm.undo()
    late = copied(gm)
    assert not any(trace in late.path.read_bytes() for trace in (b"Traitor", b"Edited", picture))
    assert history(late.journal, late.state)[-1].text == "Recruited Ada"
    assert not plan(gm, late).effect.change
    assert not merge(early, late).conflicts and early.report() == gm.report()
    assert history(early.journal, early.state)[-2].text == "Undid: Edited Ada"
    gm.redo()
    for player in (early, late):
        assert not merge(player, copied(gm)).conflicts
        assert player.state.character("Ada").values["role"] == "Traitor"
        assert player.picture(digest_of(picture)) == picture


def test_what_the_gm_declines_is_dropped_by_the_players_until_it_is_accepted(gm, copied, fork):
    def role(campaign):
        return campaign.state.character("Ada").values["role"]

    player = copied(gm)
    player.edit("Ada", role="Queen")
    sent = fork(player)
    merge(gm, sent)
    gm.undo()
    declining = copied(gm)
    assert b"Queen" not in declining.path.read_bytes()
    assert not merge(player, declining).conflicts and role(player) == ""
    assert not plan(gm, player).effect.change
    export_players(gm, declining.path)
    merge(gm, sent)
    player.edit("Ada", notes="Sulking")
    assert not merge(gm, player).conflicts and role(gm) == "Queen"
    assert not merge(player, copied(gm)).conflicts and player.report() == gm.report()


def test_a_note_that_was_hidden_while_a_player_edited_it_stays_whole_and_secret(gm, copied):
    gm.apply(book.add_item("notes", {"name": "Well", "text": "Deep"}))
    player = copied(gm)
    player.apply(book.edit_item("notes", "Well", {"text": "Dry"}))
    gm.apply(notebook.hide("notes", "Well"))
    merge(gm, player)
    assert notes(gm.state) == {"Well": "Dry"}
    merge(player, later := copied(gm))
    for state in (public_state(gm), later.state, player.state):
        assert not state.ledger.items["notes"] and not state.held


@pytest.mark.parametrize("seed", range(3))
def test_after_any_merge_the_players_know_just_what_is_public(gm, copied, fork, seed):
    rng = random.Random(seed)

    def write(campaign, times):
        for _ in range(times):
            with suppress(Refusal):
                campaign.undo() if rng.random() < 0.1 else campaign.apply(any_writing(campaign.state, rng))

    with seeded_ids(seed):
        gm.add("Bram")
        gm.add("Cleo")
        write(gm, 8)
        other = (fork, copied)[seed % 2](gm)
        write(gm, 6)
        write(other, 6)
        merge(gm, other, rng.choice(("ours", "theirs")))
    known = public_state(gm)
    assert not known.held and not gm.state.held and not known.book.items["gm-notes"]
    for key, blank in (("notes", {}), ("scenarios", {"secrets": ""})):
        public = {
            item: {**values, **blank}
            for item, values in gm.state.book.items[key].items()
            if not values["secret"]
        }
        assert known.book.items[key] == public
