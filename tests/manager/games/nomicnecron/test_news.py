"""Since my last post."""

import pytest

from manager.changes.characters import edit_character
from manager.changes.holdings.things import give
from manager.sharing.chat.dialects import BBCODE
from manager.sharing.chat.messages import in_parts
from manager.sharing.chat.news import NEVER, as_posted, news_post
from manager.sharing.chat.posted import recall_posts, remember_post
from manager.sharing.public import public_state

CELLAR = "Ada restocked the Cellar with 3 Corpses."
DUNGEON = "Ada restocked the Dungeon with 5 Corpses."


@pytest.fixture
def posted(reaper):
    reaper.add("Ada")
    reaper("restock", "Ada", location="cellar", day=2)
    return as_posted(public_state(reaper.campaign))


def news(reaper, last):
    sections = news_post(public_state(reaper.campaign), last).sections[:-1]
    return {each.title: [what for _, what in each.rows] for each in sections if each.rows}


def test_only_what_is_new_is_told_and_a_late_action_is_marked(reaper, posted):
    assert (news(reaper, NEVER), news(reaper, posted)) == ({"What happened": [CELLAR]}, {})
    reaper("restock", "Ada", location="cellar", day=9)
    reaper("restock", "Ada", location="dungeon", day=1)
    assert news(reaper, posted) == {"Entered late": [DUNGEON], "What happened": [CELLAR]}


def test_an_undone_action_is_taken_back_unless_it_is_entered_again(reaper, posted):
    reaper.campaign.undo()
    assert news(reaper, posted) == {"Taken back": [CELLAR]}
    reaper("restock", "Ada", location="cellar", day=2)
    assert news(reaper, posted) == {}


def test_an_action_that_reads_differently_is_corrected(reaper, posted):
    (key,) = posted.log
    posted.log[key] = posted.log[key]._replace(what="Ada slept.")
    assert news(reaper, posted) == {"Corrected": [f"{CELLAR} It was posted as: Ada slept."]}


def test_a_new_name_is_told_once(reaper, posted):
    reaper.campaign.apply(edit_character("Ada", {"name": "Adela"}))
    assert news(reaper, posted) == {"Corrected": ["Ada is now called Adela."]}


def test_a_private_order_changes_nothing(reaper, posted):
    before = in_parts(news_post(public_state(reaper.campaign), NEVER), BBCODE)
    reaper("possess", "Ada", location="graveyard", day=3)
    assert in_parts(news_post(public_state(reaper.campaign), NEVER), BBCODE) == before


def test_posts_are_kept_and_a_damaged_record_reads_as_none(reaper, posted, home):
    for when, post in (("first", NEVER), ("second", posted), ("the same again", posted)):
        remember_post("id", when, post)
    assert list(recall_posts("id").items()) == [("second", posted), ("first", NEVER)]
    next(home.rglob("id.json")).write_text('{"a": {"log": {"b": [1]}}}')
    assert recall_posts("id") == {}


def test_a_transfer_is_news_once_and_makes_no_action_late(reaper):
    reaper.add("Ada")
    reaper.campaign.apply(give({"Spade": 1}, None, "Ada"))
    (found,) = news(reaper, NEVER)["What changed hands"]
    assert found.startswith("Ada ") and found.endswith(" Spade.")
    posted = as_posted(public_state(reaper.campaign))
    reaper("restock", "Ada", location="cellar", day=2)
    assert news(reaper, posted) == {"What happened": [CELLAR]}
    reaper.campaign.undo()
    reaper.campaign.undo()
    assert news(reaper, posted) == {"Taken back": [found]}
