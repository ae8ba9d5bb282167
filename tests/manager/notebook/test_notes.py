from io import BytesIO
from shutil import copyfile

import pytest
from PIL import Image

from manager.campaign import Campaign
from manager.changes.games import record_game
from manager.changes.notebook import hide, reveal, save_note, with_pictures_shown, write_up
from manager.files.pictures import prepare_picture
from manager.notebook.links import LinkIndex
from manager.notebook.scenarios import scenario_called
from manager.sharing.players import export_players
from manager.sharing.season import begin_season
from tests.support.merging import merge
from tests.support.night import evensong


def photo(colour):
    png = BytesIO()
    Image.new("RGB", (8, 8), colour).save(png, "PNG")
    return prepare_picture(png.getvalue())


def test_photos_travel_with_merges_and_only_public_ones_reach_the_players(new_campaign, tmp_path):
    ours = new_campaign()
    ours.add("Ash")
    ours.record_game({"Ash": {"outcome": "survived"}})
    theirs = Campaign.open(copyfile(ours.path, tmp_path / "theirs.gravebook"))
    photos = public, secret, played, _ = [photo(colour) for colour in ("red", "green", "blue", "black")]
    for intent in (
        save_note("Pier", {"text": f"![](picture:{public.digest})"}),
        save_note("Lair", {"text": f"![](picture:{secret.digest})", "secret": True}),
        write_up(1, f"So it went. ![The end](picture:{played.digest})"),
    ):
        theirs.apply(with_pictures_shown(intent, {each.digest: each.data for each in photos}))
    merge(ours, theirs)
    export_players(ours, tmp_path / "players.gravebook")
    players = Campaign.open(tmp_path / "players.gravebook")
    for campaign, has in ((theirs, photos[:3]), (ours, photos[:3]), (players, [public, played])):
        assert [each for each in photos if campaign.picture(each.digest) == each.data] == has


def test_notes_on_the_command_line_follow_renames_and_keep_secrets(gravebook):
    gravebook("new c.gravebook --system necropolis")
    gravebook("add c.gravebook Ash")
    gravebook("note c.gravebook Ferryman kind=person secret=yes 'text=He owes **[[ash]]**.'")
    assert "plain words" in gravebook.run("note c.gravebook Pier 'text=Ask the [[Ferryman]].'").err
    gravebook("edit c.gravebook Ash name=Cinder 'gm-note=Fears the [[Ferryman]].'")
    gravebook("note c.gravebook Ferryman title=Traitor")
    assert "Did you mean “Traitor”" in gravebook.refused("note c.gravebook Traiter title=Spy")
    assert gravebook("notes c.gravebook traitor") == (
        "Traitor · person · GM only\n\nHe owes Cinder.\n\nMentioned in Pier and Cinder.\n"
    )
    assert "Ask the Traitor." in gravebook("notes c.gravebook Pier")
    assert gravebook("notes c.gravebook Pier --players") == "Pier · lore\n\nAsk the Ferryman.\n"
    assert gravebook("notes c.gravebook --players") == "Pier · lore\n"
    gravebook("note c.gravebook Traitor secret=no")
    revealed = gravebook.json("notes c.gravebook --players")[1]
    assert (revealed["title"], revealed["text"]) == ("Traitor", "He owes **[[Cinder]]**.")


def test_a_link_that_outlived_a_rename_goes_on_into_the_next_season(new_campaign, tmp_path):
    campaign = new_campaign()
    campaign.add("Ash")
    campaign.apply(save_note("Pier", {"text": "[[Ash]] lives here."}))
    campaign.edit("Ash", name="Cinder")
    season = begin_season(campaign, tmp_path / "next.gravebook")
    assert season.state.item("notes", "Pier")[1]["text"] == "[[Cinder]] lives here."


def led_to(campaign, title, name):
    item, _ = campaign.state.item("notes", title)
    text = campaign.state.book.items["notes"][item]["text"]
    target = LinkIndex(campaign.state).following(item, "text")(text.strip("[]"))
    assert target.name == name
    return target.kind


def test_a_link_stays_with_its_target_when_a_namesake_is_renamed(new_campaign):
    campaign = new_campaign()
    campaign.add("Ash")
    campaign.apply(save_note("Ash", {"text": "Her story."}))
    campaign.apply(save_note("Pier", {"text": "[[Ash]]"}))
    campaign.edit("Ash", name="Cinder")
    assert led_to(campaign, "Pier", "Ash") == "note"
    campaign.add("Ash")
    campaign.edit("Ash", name="Ember")
    assert led_to(campaign, "Pier", "Ash") == "note"
    campaign.apply(save_note("Ash", {"name": "The Widow"}))
    assert led_to(campaign, "Pier", "The Widow") == "note"
    campaign.undo()
    assert led_to(campaign, "Pier", "Ash") == "note"


@pytest.mark.parametrize("secret", [True, False])
def test_a_link_keeps_its_target_when_its_note_is_hidden_or_revealed(new_campaign, secret):
    campaign = new_campaign()
    campaign.add("Ash")
    campaign.apply(save_note("Pier", {"text": "[[Ash]]", "secret": secret}))
    campaign.edit("Ash", name="Cinder")
    campaign.add("Ash")
    campaign.apply((reveal if secret else hide)("notes", "Pier"))
    assert led_to(campaign, "Pier", "Cinder") == "character"


def test_revealing_warns_that_a_link_names_a_secret(new_campaign):
    campaign = new_campaign()
    campaign.apply(save_note("The Traitor", {"secret": True}))
    quiet = campaign.apply(save_note("Pier", {"text": "[[The Traitor]] fishes here.", "secret": True}))
    assert not quiet.change.warnings
    (warning,) = campaign.apply(reveal("notes", "Pier")).change.warnings
    assert "“The Traitor” is the GM’s alone" in warning


def test_recording_a_secret_scenario_warns_of_what_the_players_learn(tmp_path):
    campaign = evensong(tmp_path / "night.gravebook")
    scenario = scenario_called("Evensong", campaign.state)
    game = record_game({"Ada": {"outcome": "survived"}}, scenario.details, scenario=scenario.id)
    (warning,) = campaign.apply(game).change.warnings
    assert "“Evensong” is still the GM’s alone" in warning
