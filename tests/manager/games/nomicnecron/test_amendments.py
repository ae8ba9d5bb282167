import pytest

from manager.basics.errors import Refusal
from manager.changes.events import event_sentence, withdraw_event
from manager.changes.in_force.book import remove_item, save_item
from manager.games.nomicnecron.editions import NAMED
from manager.games.nomicnecron.public import forecast
from manager.sharing.season import begin_season
from tests.support.spreadsheets import bring


def locate(reaper, name, when=None, **values):
    return reaper.apply(save_item("locations", name, values, when))


def test_each_action_is_judged_and_scored_by_the_rules_of_its_time(reaper):
    reaper.add("Ash", mana=10, location="library")
    reaper.add("Bea", mana=0)
    reaper("study", "Ash")
    reaper("hourglass")
    for key, value in (("study-mana", 15), ("tower-mana", 3), ("study-knowledge", 2)):
        reaper.rule(key, value, start="3 Jan 2024")
    reaper("hourglass", day=1)
    reaper("hourglass", day=2)
    assert (reaper.held, reaper.of("Ash", "knowledge"), reaper.of("Bea", "mana")) == ([], 1, 23)
    assert reaper.realm.everyone[reaper.campaign.state.character("Bea").id].mana.explained.lines == (
        ("20", "from Hourglasses in the Tower, at 10 each by the first rule"),
        ("+3", "from Hourglasses in the Tower, at 3 each from 3 Jan 2024, 00:00"),
    )
    reaper("adjust", "Ash", mana=14, reason="A gift")
    with pytest.raises(Refusal, match="costs 15 Mana"):
        reaper("study", "Ash")
    assert reaper.realm.places["library"].effect == "Study: 2 Knowledge for 15 Mana."
    reaper.rule("study-mana", 11)
    assert "Study costs 11 Mana, and Ash has 10" in reaper.held[0]


def test_the_beast_takes_as_many_as_the_ruling_says(reaper):
    reaper.rule("den-shamblers", 3)
    reaper.add("Ash", location="beasts-den", cohort="4Z")
    reaper.add("Bea", location="beasts-den", cohort="1S, 0Z, 1G")
    reaper("hourglass")
    assert reaper.of("Ash", "cohort") == "0S, 1Z, 0G"
    assert reaper.of("Bea", "cohort", "location") == ("0S, 0Z, 0G", "Beast's Den")
    assert reaper.realm.log[-1].report[0] == "Ash lost 3 Zombies to the Beast, and the Den gained a Corpse."
    assert "lose 3 random Shamblers" in reaper.realm.places["beasts-den"].effect


def test_the_figures_of_a_reanimate_and_of_the_battlefield(reaper):
    assert [place.effect for place in reaper.realm.places.values()] == [
        each.effect for each in NAMED.values()
    ]
    reaper.add("Ash", mana=20, location="battlefield")
    figures = {"reanimate-mana": 1, "reanimates-a-day": 2, "skeleton-age": 90, "ghoul-malevolence": 2}
    for key, value in (figures | {"ghoul-days": "0", "ghoul-mana": 7, "battlefield-closes": 2}).items():
        reaper.rule(key, value)
    reaper("reanimate", "Ash", 89, 2)
    reaper("reanimate", "Ash", 90, ghoul=True)
    assert reaper.of("Ash", "mana", "cohort") == (11, "0S, 0Z, 2G")
    with pytest.raises(Refusal, match="only twice a day"):
        reaper("reanimate", "Ash")
    with pytest.raises(Refusal, match="day 4 cannot be for both"):
        reaper.rule("ghoul-days", "3,4")
    reaper.rule("battlefield-closes", 9, start="5 Jan 2024")
    reaper("possess", "Ash", location="battlefield", day=5)
    assert "Ash gained 10 Mana in the Tower." in reaper("hourglass").report
    assert reaper.of("Ash", "location") == "Battlefield"


def test_an_import_says_who_cannot_be_at_a_closed_location(new_campaign):
    campaign = new_campaign("nomicnecron")
    campaign.apply(save_item("locations", "Library", {"closed": True}))
    change = bring(campaign, "name,location\nAsh,Library\nBea,Dungeon")
    assert change.warnings == ("Ash’s Location is Tower, since the rules bar Library.",)


def test_a_location_is_added_changed_and_closed(reaper, tmp_path):
    reaper.add("Ash", mana=9, location="graveyard")
    reaper.add("Bea", mana=0)
    reaper("stun", "Bea")
    crypt = locate(reaper, "The Crypt", "2 Jan 2024", area="old church", corpses=2).change.subject
    assert "The Crypt" not in reaper.corpses
    with pytest.raises(Refusal, match=r"^The Crypt is not on the map at that time"):
        reaper("travel", "Ash", location="the crypt")
    reaper("travel", "Ash", location="the crypt", day=1)
    reaper.assert_nothing_public_is_secret()
    assert "Ash travelled to The Crypt." in reaper("hourglass").report
    reaper("reanimate", "Ash", 50)
    reaper("possess", "Bea", location="The Crypt")
    locate(reaper, "The Crypt", "4 Jan 2024", closed=True, corpses=6)
    assert (reaper.of("Ash", "location"), reaper.corpses["The Crypt"]) == ("The Crypt", 1)
    assert forecast(reaper.realm, reaper.realm.places[crypt], None) == "Closes 4 Jan 2024"
    assert reaper("hourglass", day=3).warnings == ("Bea’s order lapsed. The Crypt is closed.",)
    assert (reaper.held, reaper.of("Ash", "location", "mana"), reaper.corpses["The Crypt"]) == (
        [],
        ("Tower", 14),
        6,
    )
    assert "The Crypt" in begin_season(reaper.campaign, tmp_path / "next.gravebook").report()["corpses"]

    with pytest.raises(Refusal, match="Close it instead"):
        reaper.apply(remove_item("locations", crypt))
    with pytest.raises(Refusal, match="The Tower cannot close"):
        locate(reaper, "Tower", closed=True)
    locate(reaper, "Island")
    with pytest.raises(Refusal, match="no Area to travel within"):
        reaper("travel", "Bea", location="Island")
    reaper.apply(withdraw_event(reaper.campaign.state.book.changes[0].id))
    assert reaper.of("Ash", "location") == "Graveyard"
    assert "A Location since removed is not on the map" in "".join(deed.held for deed in reaper.realm.log)


def test_late_actions_far_dates_and_aid_on_the_command_line(gravebook):
    def act(line, day):
        return gravebook.run(f"act a.gravebook {line} --at {day}")

    gravebook("new a.gravebook --system nomicnecron")
    gravebook("add a.gravebook Ash mana=8")
    gravebook("add a.gravebook Bea")
    assert "who joined with a newcomer’s aid of 8 Mana" in gravebook("log a.gravebook")
    gravebook("location a.gravebook Crypt corpses=3")
    gravebook("rule a.gravebook moves=at-once --from 2024-01-09")
    act("hourglass", "2024-01-02")
    act("hourglass", "2024-01-04")
    late = act("possess who=Ash location=crypt", "2024-01-01")
    assert (late.code, late.err) == (0, "") and "Mana from 28 to 18" in late.out and "Crypt" in late.out
    late = act("hourglass", "2024-01-01T12:00")
    assert "Ash possessed a Corpse in the Crypt." in late.out and "Mana from 28 to 38" in late.out
    assert "Ash is in the Tower" in gravebook.refused("act a.gravebook study who=Ash --at 2024-01-01T01:00")

    assert "38 years after the latest action" in act("stun who=Bea", "2062-01-05").err
    assert act("possess who=Bea location=crypt", "2024-01-09").code == 0
    assert [each["location"] for each in gravebook.json("show a.gravebook")["characters"]] == ["Crypt"] * 2
    assert "tower-mana = 10  (published: 10)" in gravebook("rule a.gravebook")


def test_restocks_closings_and_doubtful_starts(reaper):
    def told():
        state = reaper.campaign.state
        return event_sentence(state, state.ledger.events[state.book.changes[-1].id])

    reaper.add("Ash")
    reaper("restock", "Ash", location="cellar")
    reaper.rule("restocks-a-week", 2, start="2 Jan 2024")
    reaper("restock", "Ash", location="cellar", day=1)
    with pytest.raises(Refusal, match="twice a week: next on Monday 8 Jan"):
        reaper("restock", "Ash", location="cellar")
    assert reaper.corpses["Cellar"] == 6

    reaper.rule("ghoul-days", "3", start="2 Jan 2024, 12:00")
    with pytest.raises(Refusal, match=r"does not fit the change from 2 Jan 2024, 12:00.*day 3 cannot be"):
        reaper.rule("skeleton-days", "3")

    closing = locate(reaper, "Library", "3 Jan 2024", closed=True, restock=2)
    assert list(closing.sentences) == ["Library: Restock from 0 to 2; Closed from no to yes."]
    assert told().endswith("The Location Library is now closed and has Restock 2")
    assert closing.change.warnings == ()
    (warning,) = locate(reaper, "Library", "3 Jan 2062", closed=False).change.warnings
    assert "38 years after the latest action" in warning
    assert told().endswith("The Location Library is no longer closed")


def test_from_now_leaves_alone_an_action_that_is_ahead_of_the_calendar(gravebook):
    gravebook("new a.gravebook --system nomicnecron")
    gravebook("add a.gravebook Ash mana=0")
    gravebook("act a.gravebook hourglass --at 2999-01-01")
    gravebook("rule a.gravebook tower-mana=3 --from now")
    gravebook("act a.gravebook hourglass --at 2999-01-02")
    assert gravebook.json("show a.gravebook")["characters"][0]["mana"] == 10 + 3
