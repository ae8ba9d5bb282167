"""Writes a campaign of each game in the current format: `python -m tests.saved.make`.

Run it for each new format. It writes only the files that are missing, so none is ever written again.
"""

import json
import os
import random
import shutil
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from manager import Campaign, Refusal
from manager.changes import characters, events, games, notebook, play
from manager.changes.by_rulebook import accounts
from manager.changes.holdings import crews, things
from manager.changes.in_force import book, rulebooks
from manager.games import GAMES, OWN_GAME, find_system
from manager.games.necropolis.stalking.catalogue import MAGGOTS, PLANS, ROACHES, add_plan, hand_to, saved_plan
from manager.games.necropolis.stalking.layouts import set_link
from manager.games.necropolis.stalking.moves import Moves
from manager.games.necropolis.stalking.plan import Plan
from manager.games.necropolis.stalking.sizes import read_size
from manager.games.necropolis.stalking.solo import Setup
from manager.games.necropolis.stalking.temperaments import Temperament
from manager.games.necropolis.stalking.written import read_ring
from manager.journal.entries import KINDS
from manager.play.board import Board
from manager.play.system import tracker_of
from manager.rules.playing import PlayedInGames
from manager.rules.rulebook.storage import RULEBOOK_EVENTS
from manager.store.header import FORMAT_VERSION
from tests.manager.contract.test_play import any_move
from tests.saved.shown import shown
from tests.support.contract import needed
from tests.support.doings import DOINGS, WITH_A_RULEBOOK, WITH_LOOT, WITH_THINGS, any_writing, ashfall_for
from ui.cli.app import run

_RECRUITS = (
    ("Ash", "Kiln", "leader"),
    ("Birch", "Kiln", "scavenger"),
    ("Cedar", "Rats", "leader"),
    ("Elm", "Rats", "scavenger"),
)
_WITH_RULEBOOKS = {"own-game": OWN_GAME, "necropolis-with-a-rulebook": "necropolis"}


def make(game, path, scratch):
    campaign, rng = Campaign.sample(path, game), random.Random(1)
    (_between_games if isinstance(campaign.state.system, PlayedInGames) else _dated_actions)(campaign)
    for name, doing in DOINGS[game].items():
        for _ in range(2 if name == "recruit" else 1):
            _until_it_works(campaign, lambda: doing(campaign.state, rng))
    _catalogues(campaign)
    _crews_and_things(campaign, rng)
    if tracker_of(campaign.state.system):
        _at_the_table(campaign, rng)
    if PLANS.key in campaign.state.book.items:
        _hunt(campaign)
    _finish(campaign, scratch)


def make_with_a_rulebook(game, path, scratch):
    """Ashfall, as a whole game or over a built-in game's sample, with changes of rule in mid-season."""
    campaign = Campaign.create(path, game) if game == OWN_GAME else Campaign.sample(path, game)
    rng = random.Random(1)
    campaign.apply(rulebooks.set_rulebook(ashfall_for(game)))
    for name, crew, kind in _RECRUITS:
        campaign.add(name, crew=crew, kind=kind)
    for variant in (("game.survived", "2"), ("[2, 5, 9, 14]", "[1, 3, 6, 10]")):
        for _ in range(2):
            able = [name for name, _, _ in _RECRUITS if campaign.state.character(name).active]
            results = {name: {"tally.kills": rng.randint(0, 4), "downed": rng.randint(0, 1)} for name in able}
            victory, crates = games.Victory(["Kiln"]), {"Kiln": {"crates": 2}, "Rats": {"crates": 1}}
            campaign.apply(games.record_game(results, victory=victory, tallies=crates))
        for name, doing in WITH_A_RULEBOOK.items():
            if name != "load":
                _until_it_works(campaign, lambda: doing(campaign.state, rng))
        campaign.apply(rulebooks.set_rulebook(ashfall_for(game, *variant), "next"))
    campaign.apply(
        accounts.overruling(
            characters.add_character({"name": "Yew", "crew": "Kiln", "kind": "leader"}), "A truce"
        )
    )
    campaign.apply(
        book.set_rulings({"sprint": "once"}, 3) if game == "necropolis" else rulebooks.add_column("Dares")
    )
    _finish(campaign, scratch)


def make_with_a_notebook(game, path, scratch):
    """Notes and scenarios that are public, secret, revealed and hidden again."""
    campaign, rng = Campaign.sample(path, game), random.Random(1)
    for _ in range(40):
        _until_it_works(campaign, lambda: any_writing(campaign.state, rng))
    who = next(character.id for character in campaign.state.characters.values() if character.active)
    plan = {
        "name": "Last Orders",
        "characters": [who],
        "objectives": "Ring the bell",
        "secrets": "It is cracked.",
    }
    scenario = campaign.apply(book.add_item("scenarios", plan)).change.subject
    campaign.apply(games.record_game({who: {}}, scenario=scenario, objectives={"Ring the bell": ""}))
    campaign.apply(notebook.write_gm_note(who, "Owes the ferryman."))
    campaign.undo()
    campaign.redo()
    _finish(campaign, scratch)


def make_with_solo_hunts(game, path, scratch):
    """Hunts that Gravebook plays, among terrain and on a ring, and a merge in which a change was declined."""
    campaign = Campaign.sample(path, game)
    among_terrain, table = next(iter(campaign.state.book.items[PLANS.key])), read_size("72x48")
    ring = set_link(Plan.at(table, read_ring("24,21", table)), 6, 18, linked=True, diagonal=False)
    on_a_ring = campaign.apply(add_plan("The Stone Circle", ring)).change.subject
    for plan, temperament in zip((among_terrain, on_a_ring), Temperament, strict=False):
        campaign.apply(hand_to(plan, temperament))
        do = Moves(plan)
        for move in (do.begin(Setup([1], [ROACHES, MAGGOTS], seed=3)), do.end_turn([2]), do.end_turn([2, 3])):
            campaign.play(plan, move)
    (secret_piece,) = saved_plan(campaign.state, among_terrain).plan.secret_terrain
    campaign.play(among_terrain, Moves(among_terrain).reveal_terrain(secret_piece))
    copy = scratch / "for the players.gravebook"
    assert run(["export", str(path), "players", "-o", str(copy)]) == 0
    Campaign.open(copy).edit("The Kid", weapons="Machinegun")
    assert run(["merge", str(path), str(copy), "--decline", "1"]) == 0
    _finish(campaign, scratch)


def _finish(campaign, scratch):
    path = campaign.path
    other = Campaign.open(shutil.copy(path, scratch / path.name))
    other.edit(next(iter(other.state.characters)), notes="Written in another copy: Łódź, 東京.")
    assert run(["merge", str(path), str(other.path)]) == 0
    campaign.apply(book.rename_campaign("Saved"))
    campaign.undo()
    campaign.redo()
    campaign.apply(book.rename_campaign("Undone"))
    campaign.undo()
    path.with_suffix(".json").write_text(json.dumps(shown(campaign), indent=1) + "\n")


def _until_it_works(campaign, make_intent):
    for _ in range(50):
        with suppress(Refusal, IndexError):
            if campaign.apply(make_intent()).change:
                return


def _between_games(campaign):
    state = campaign.state
    who = [character.id for character in state.characters.values() if character.active][-1]
    for kind in state.system.event_kinds:
        if kind.by_gm:
            fields = kind.fields(state.book)
            values = needed(fields) | ({"amount": 1} if kind.key == "adjust" else {})
            campaign.apply(events.record_event(kind.key, who, values))
            campaign.apply(
                events.change_event(list(campaign.state.ledger.events)[-1], {"note": "A better reason"})
            )
    campaign.edit(who, status="retired")
    campaign.edit(who, status="active", **({"wounds": 2} if "wounds" in state.character(who).values else {}))
    campaign.apply(games.amend_game(1, {}, {"notes": "It rained."}))
    campaign.apply(characters.duplicate_character(who))


def _dated_actions(campaign):
    who = next(character.id for character in campaign.state.characters.values() if character.active)
    at = max(
        datetime.fromisoformat(e.values["at"])
        for e in campaign.state.ledger.events.values()
        if e.values.get("at")
    )
    actions = (
        ("adjust", {"who": who, "mana": 90, "location": None, "reason": "A boon"}),
        ("adjust", {"location": "library", "corpses": 2, "reason": "A massacre"}),
        ("possess", {"who": who, "location": "library"}),
        ("hourglass", {}),
        *((action, {"who": who}) for action in ("study", "reanimate", "stun", "idle", "return")),
        ("restock", {"who": who, "location": "cellar"}),
        ("travel", {"who": who, "location": "tower"}),
    )
    for action, inputs in actions:
        at += timedelta(days=1)
        given = {key: value for key, value in inputs.items() if value is not None}
        campaign.apply(lambda s: s.system.act(s, action, given, None, at, random.Random(1)))
    boon = next(
        event for event in campaign.state.ledger.events.values() if event.values.get("reason") == "A boon"
    )
    campaign.apply(events.change_event(boon.id, {"mana": 80}))
    campaign.rule("moves", "at-once")
    for place in ("battlefield", "dungeon", "graveyard", "dungeon") * 2:
        with suppress(Refusal):
            inputs = {"who": who, "location": place}
            campaign.apply(lambda s: s.system.act(s, "possess", inputs, None, at, random.Random(1)))


def _catalogues(campaign):
    for catalogue in campaign.state.system.catalogues:
        if catalogue.view:
            for item in list(campaign.state.book.items[catalogue.key])[:1]:
                with suppress(Refusal):
                    campaign.apply(book.duplicate_item(catalogue.key, item))


def _crews_and_things(campaign, rng):
    for name in ("Strays", "Latecomers"):
        campaign.apply(crews.save_crew(name, {}))
    campaign.apply(crews.remove_crew("Latecomers"))
    for crew in (crew for crew in campaign.state.crews[:1] if crew.played):
        for player in ("Red", "Gold"):
            campaign.apply(crews.save_crew(crew.id, {"player": player}))
    if campaign.state.weapons_field:
        who = next(character for character in campaign.state.characters.values() if character.active)
        campaign.edit(who.id, weapons="Old spade")
        for giver, taker in ((who.id, "Strays"), ("Strays", who.id)):
            campaign.apply(things.give("Old spade", giver, taker))
        campaign.edit(who.id, weapons="old spade")
    for doing in (WITH_THINGS | (WITH_LOOT if campaign.state.games else {})).values():
        _until_it_works(campaign, lambda: doing(campaign.state, rng))


def _at_the_table(campaign, rng):
    line_up = [character.id for character in campaign.state.characters.values() if character.active][:3]
    campaign.apply(play.abandon_game(campaign.apply(play.start_game(line_up)).change.subject))
    scope = campaign.apply(play.start_game(line_up, "Still going")).change.subject
    for _ in range(120):
        scene = tracker_of(campaign.state.system).scene(Board(campaign.state, scope, campaign.moves(scope)))
        with suppress(Refusal):
            campaign.play(scope, any_move(scene, scope, rng))


def _hunt(campaign):
    plan = next(iter(campaign.state.book.items[PLANS.key]))
    do = Moves(plan)
    first = do.begin(), do.step("A", 12), do.stay("B"), do.reveal("C"), do.look([20], [9]), do.end_turn()
    second = do.vanish("C", 24, in_sight=False), do.kill("B"), do.end(), do.begin(), do.step("A", 17)
    for move in (*first, *second):
        campaign.play(plan, move)


def _kinds(game):
    """The kinds of entry and of event that this format has, all of which the game's file must hold."""
    system = find_system(game)
    unused = () if isinstance(system, PlayedInGames) else ("game-", "move-")
    unplayed = ("crew-handed-over",) if unused else ()
    # The rulebook's kinds of event are in the files that have one.
    recorded = (
        kind.key for kind in system.event_kinds if not kind.bookkeeping and kind not in RULEBOOK_EVENTS
    )
    return {
        "entries": sorted(kind for kind in KINDS if not kind.startswith(unused)),
        "events": sorted(key for key in recorded if key != "status" and key not in unplayed),
    }


def main():
    folder = Path(__file__).parent / f"format-{FORMAT_VERSION}"
    if not folder.exists():
        folder.mkdir()
        (folder / "kinds.json").write_text(
            json.dumps({game: _kinds(game) for game in GAMES}, indent=1) + "\n"
        )
    makers = [
        *((game, game, make) for game in GAMES),
        *((*each, make_with_a_rulebook) for each in _WITH_RULEBOOKS.items()),
        ("necropolis-with-a-notebook", "necropolis", make_with_a_notebook),
        ("necropolis-with-solo-hunts", "necropolis", make_with_solo_hunts),
    ]
    with TemporaryDirectory() as scratch:
        os.environ["GRAVEBOOK_HOME"] = scratch
        for name, game, maker in makers:
            if not (path := folder / f"{name}.gravebook").exists():
                maker(game, path, Path(scratch))


if __name__ == "__main__":
    main()
