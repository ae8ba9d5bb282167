import pytest

from manager.basics.errors import Refusal
from manager.basics.names import initials, search_key, sort_key
from manager.changes.events import record_event
from manager.changes.games import Victory, amend_game
from manager.changes.holdings.crews import join_crews, move_character, remove_crew, rename_player, save_crew
from manager.changes.holdings.things import give
from manager.changes.in_force.book import add_item
from manager.holdings.story import crew_story, story
from manager.journal.entries import CharacterEdited, CharacterJoined, EventRecorded
from manager.replay.replay import advance, as_of, replay
from manager.sharing.season import begin_season
from tests.support.holdings import has, held, play, standings
from tests.support.rulebooks import ASHFALL, the_kiln


def members(campaign):
    return {crew["name"]: crew["members"] for crew in campaign.report()["crews"]}


def told(campaign, crew):
    return [chapter.text for chapter in crew_story(campaign.state.crew(crew), campaign.state)]


def test_a_crew_is_one_in_any_case_and_keeps_its_first_spelling(any_club):
    any_club.edit("Cleo", crew="DOGS")
    assert members(any_club) == {"Dogs": ["Ada", "Bram", "Cleo"], "Saints": ["Dov"]}


def test_a_name_is_taken_whichever_apostrophe_it_has(club):
    club.add("O’Hara")
    with pytest.raises(Refusal, match="is taken"):
        club.add("o'hara")


def test_names_sort_and_are_searched_as_people_expect():
    assert sorted(["Unit 10", "Unit 2", "Mo", "Łucja", "unit 1"], key=sort_key) == [
        *("Łucja", "Mo", "unit 1", "Unit 2", "Unit 10")
    ]
    assert search_key("Łucja Zoë") == "lucja zoe"


def test_crews_rank_by_wins_then_draws_then_name(club):
    club.add("Edda", crew="Angels")
    play(club, "Ada Cleo Dov Edda", won=["saints"])
    play(club, "Ada Cleo", drew=["Dogs", "Saints"])
    play(club, "Ada Edda")
    assert standings(club) == [("Saints", 2, 1, 1, 0), ("Dogs", 3, 0, 1, 1), ("Angels", 2, 0, 0, 1)]
    assert standings(club, "players") == [("Blue", 2, 1, 1, 0), ("Green", 1, 1, 0, 0), ("Red", 3, 0, 1, 1)]
    assert standings(club, after=1) == [("Saints", 1, 1, 0, 0), ("Angels", 1, 0, 0, 1), ("Dogs", 1, 0, 0, 1)]


def test_a_winner_can_be_corrected_and_cleared(club):
    play(club, won=["Dogs"])
    club.apply(amend_game(1, {}, victory=Victory(["Saints"])))
    assert standings(club)[0] == ("Saints", 1, 1, 0, 0)
    club.apply(amend_game(1, {}, victory=Victory()))
    assert standings(club) == [("Dogs", 1, 0, 0, 0), ("Saints", 1, 0, 0, 0)]


@pytest.mark.parametrize(
    ("victory", "refusal"),
    [
        ({"won": ["Saints"]}, "Nobody played game 1 for Saints"),
        ({"won": ["Dogs"], "drew": ["dogs"]}, "both win and draw"),
        ({"won": ["Dgos"]}, "Dogs"),
    ],
)
def test_only_a_crew_that_played_can_win(club, victory, refusal):
    with pytest.raises(Refusal, match=refusal):
        play(club, "Ada", **victory)


def test_a_win_is_held_when_a_correction_leaves_its_crew_out(club):
    play(club, won=["Dogs"])
    club.apply(move_character("Ada", {"crew": "Saints"}, after=0))
    assert held(club) == ["The win of Dogs in game 1 is held. Nobody played game 1 for Dogs."]
    assert standings(club) == [("Dogs", 0, 0, 0, 0), ("Saints", 1, 0, 0, 0)]


def test_somebody_who_moves_leaves_their_wins_behind(club):
    play(club, won=["Dogs"])
    club.apply(move_character("Ada", {"crew": "Saints", "player": "Blue"}))
    assert standings(club) == [("Dogs", 1, 1, 0, 0), ("Saints", 1, 0, 0, 1)]
    assert standings(club, "players")[0] == ("Red", 1, 1, 0, 0)
    chapters = {chapter.text for chapter in story(club.state.character("Ada"), club.state)}
    assert {"Moved from Dogs to Saints", "Passed from Red to Blue"} <= chapters
    assert told(club, "Dogs")[0] == "Ada left for Saints"


def test_a_renamed_crew_keeps_everything_and_frees_its_name(club):
    play(club, won=["Dogs"], found={"Dogs": "Rope"})
    club.apply(save_crew("dogs", {"name": "Wolves"}))
    club.add("Edda", crew="Dogs")
    assert members(club) == {"Wolves": ["Ada", "Bram"], "Dogs": ["Edda"], "Saints": ["Cleo", "Dov"]}
    assert (has(club, "Wolves"), has(club, "Dogs")) == ({"Rope": 1}, {})
    assert told(club, "Wolves")[0] == "Dogs took the name Wolves"


def test_renaming_onto_another_crew_says_to_join_them(club):
    with pytest.raises(Refusal, match="join them"):
        club.apply(save_crew("Dogs", {"name": "saints"}))


def test_joined_crews_pool_members_stash_and_record_until_undone(club):
    play(club, "Ada", won=["Dogs"], found={"Dogs": "Rope", "Saints": "Rope x2"})
    before = club.report()
    club.apply(join_crews("Dogs", "Saints"))
    assert members(club) == {"Saints": ["Ada", "Bram", "Cleo", "Dov"]}
    assert (has(club, "Saints"), standings(club)) == ({"Rope": 3}, [("Saints", 1, 1, 0, 0)])
    assert told(club, "Saints")[0] == "Dogs joined Saints"
    club.undo()
    assert club.report() == before


def test_a_crew_that_was_founded_stays_and_a_mistyped_one_goes(any_club):
    any_club.apply(save_crew("Rats", {"player": "red", "notes": "Coming soon"}))
    any_club.edit("Ada", crew="Dgos")
    any_club.edit("Ada", crew="Dogs")
    assert list(members(any_club)) == ["Dogs", "Rats", "Saints"]
    assert any_club.state.crew("Rats").player == "Red"
    any_club.apply(remove_crew("Rats"))
    with pytest.raises(Refusal, match="cannot be removed"):
        any_club.apply(remove_crew("Dogs"))


def test_a_renamed_player_keeps_their_characters(any_club):
    any_club.apply(rename_player("red", "Crimson"))
    assert [each["player"] for each in any_club.report()["characters"]][:2] == ["Crimson", "Crimson"]


def test_a_guest_plays_once(club):
    club.add("Edda", crew="Dogs", guest=True)
    play(club, "Edda Cleo", won=["Dogs"])
    assert members(club)["Dogs"] == ["Ada", "Bram"]
    assert standings(club)[0] == ("Dogs", 1, 1, 0, 0)
    assert [text for text in told(club, "Dogs") if "Edda" in text] == ["Edda played as a guest"]
    club.edit("Edda", guest=False)
    assert members(club)["Dogs"] == ["Ada", "Bram", "Edda"]
    assert [text for text in told(club, "Dogs") if "Edda" in text] == [
        "Edda joined",
        "Edda played as a guest",
    ]
    assert "Edda" not in [each.name for each in as_of(club.state, 0).characters.values()]


def test_the_next_season_has_the_living_their_things_and_the_memorial(club, tmp_path):
    club.rule("wounds-between-games", "carry")
    club.apply(add_item("armoury", {"name": "Rope", "price": 3}))
    club.edit("Ada", weapons="Pistol: 5 Lethal, 9in; Blunt")
    club.add("Edda", guest=True)
    play(club, "Ada Cleo Edda", died="Dov", won=["Dogs"], title="Low Tide", found={"Ada": "Rope x2; Rifle"})
    club.pick("Ada", "Hardened")
    club.apply(record_event("grant", "Ada", {"choice": "Sprint", "note": "A favour"}))
    club.apply(give("Pistol", "Ada", "Dogs"))
    before = club.report()

    season = begin_season(club, tmp_path / "next.gravebook")
    report = season.report()
    assert club.report() == before
    assert (report["name"], report["games"], report["held"]) == ("Test II", 0, [])
    assert report["characters"] == before["characters"][:4]
    assert standings(season) == [("Dogs", 0, 0, 0, 0), ("Saints", 0, 0, 0, 0)]
    assert season.state.book.rulings == club.state.book.rulings
    assert season.state.item("armoury", "Rope")[1]["price"] == 3
    assert [thing.weapon["lethal"] for thing in season.state.things(season.state.holder("Dogs"))] == [5]
    assert season.state.character("Dov").values["fate"] == "Died in Test, game 1, Low Tide"


@pytest.mark.parametrize("game", ["necropolis", "wdf", "fallout", "nomicnecron"])
def test_every_sample_begins_a_season_with_the_same_characters(sample, game, tmp_path):
    campaign = sample(game)
    season = begin_season(campaign, tmp_path / "next.gravebook")

    def living(each):
        active = (character for character in each.state.characters.values() if character.active)
        return {character.name: (character.columns(), character.score) for character in active}

    assert living(season) == living(campaign)
    assert not season.state.held and not season.state.games
    assert {crew["name"]: crew["stash"] for crew in season.report()["crews"]} == {
        crew["name"]: crew["stash"] for crew in campaign.report()["crews"]
    }


def test_a_season_never_replaces_a_campaign(club):
    with pytest.raises(Refusal):
        begin_season(club, club.path)


def test_a_guest_who_holds_something_comes_to_the_next_season_with_it(club, tmp_path):
    club.add("Edda", guest=True)
    play(club, "Edda", found={"Edda": "Caps x50"})
    season = begin_season(club, tmp_path / "next.gravebook")
    assert has(season, "Edda") == {"Caps": 50} and not season.state.character("Edda").active


@pytest.fixture
def rivals(new_campaign):
    """Red's Dogs have beaten Blue's Saints."""
    campaign = new_campaign()
    for name, crew, player in (("Ada", "Dogs", "Red"), ("Cleo", "Saints", "Blue")):
        campaign.add(name, crew=crew)
        campaign.apply(save_crew(crew, {"player": player}))
    play(campaign, won=["Dogs"])
    return campaign


def test_a_crews_new_player_does_not_get_its_old_wins(rivals):
    play(rivals)
    rivals.apply(save_crew("Dogs", {"player": "Gold"}))
    play(rivals, won=["Saints"])
    assert standings(rivals, "players") == [("Blue", 3, 1, 0, 1), ("Red", 2, 1, 0, 0), ("Gold", 1, 0, 0, 1)]
    assert standings(rivals, "players", after=1) == [("Red", 1, 1, 0, 0), ("Blue", 1, 0, 0, 1)]
    assert "Dogs passed from Red to Gold" in told(rivals, "Dogs")


def test_joining_crews_leaves_the_players_records_alone(rivals):
    rivals.apply(join_crews("Dogs", "Saints"))
    play(rivals, "Ada", won=["Saints"])
    assert standings(rivals, "players") == [("Blue", 2, 1, 0, 1), ("Red", 1, 1, 0, 0)]
    with pytest.raises(Refusal, match="Dogs has joined Saints"):
        rivals.apply(save_crew("Dogs", {"notes": "Gone"}))


def test_stashes_that_together_pass_the_limit_cannot_be_joined(club):
    for crew in ("Dogs", "Saints"):
        club.apply(give({"Caps": 600_000}, None, crew))
    with pytest.raises(Refusal, match="limit of 1,000,000"):
        club.apply(join_crews("Dogs", "Saints"))


def test_a_spelling_that_its_only_user_mended_in_format_1_stays_mended(club):
    entries = [
        CharacterJoined(id="solo", values={"name": "Solo", "crew": "solo"}),
        CharacterEdited(id="solo", values={"crew": "Solo"}),
    ]
    assert replay(club.state.system, entries).character("Solo").values["crew"] == "Solo"


@pytest.mark.parametrize("game", ["a-game", [1]])
def test_a_stray_game_on_a_joining_breaks_nothing(club, game):
    values = {"crew": club.state.holder("Dogs"), "into": club.state.holder("Saints"), "game": game}
    state = advance(club.state, [EventRecorded(id="joining", kind="crews-joined", values=values)])
    assert [crew.name for crew in state.crews] == ["Saints"]


def test_initials_leave_out_a_leading_the():
    names = ("The Harbour Crew", "the Rooks", "The", "Theo the Bold", "")
    assert [initials(name) for name in names] == ["HC", "R", "T", "TB", "?"]


def test_what_a_crew_began_with_keeps_a_plus_in_its_name(tmp_path):
    state = the_kiln(tmp_path, ASHFALL.replace("[items.scrap]", '[items.scrap]\nlabel = "Scrap +1"')).state
    assert crew_story(state.crew("Kiln"), state)[-1].text == "Began with 200 Scrap +1"
