"""Every declared text field gets markup, or a secret, and goes through every output for players.

A new field, catalogue or game is tried without a change here.
"""

import re
from itertools import count

import pypdfium2
import pytest

from manager.campaign import Campaign
from manager.changes import characters, games, notebook
from manager.changes.in_force import book
from manager.fields.simple import Text
from manager.games import SAMPLES, find_system
from manager.printing.documents.post import print_post
from manager.printing.job import Job, Options
from manager.printing.registry import documents_for
from manager.printing.rendering import render
from manager.rules import common
from manager.sharing.chat.dialects import BBCODE, DISCORD
from manager.sharing.chat.messages import in_parts
from manager.sharing.chat.news import NEVER, news_post
from manager.sharing.chat.topics import Topic, post_about, subjects_of, topics_of
from manager.sharing.players import export_players
from manager.sharing.public import public_state
from manager.sharing.season import begin_season
from tests.support.lengths import is_long
from tests.support.pages import Page

_PIECES = ("=1+1", "<b>", "<img", "src=x>", "<script>", "&amp", "@everyone", "[[x]]")
MARKUP = " ".join(_PIECES)
SECRET = "HUSH9"
_NOT_WORDS = ("damage",)
"""Text fields that take only dice."""
_WRITTEN_ELSEWHERE = ("rulebook", "gm-notes")


def _filled(fields, numbers):
    """Each text ends with a number of its own, since names must differ."""
    texts = (f for f in fields if isinstance(f, Text) and f.in_forms and f.key not in _NOT_WORDS)
    return {f.key: SECRET if f.secret else f"{MARKUP} {next(numbers)}" for f in texts}


def _spoilings(system):
    """Intents that fill one of each kind of thing in a sample, and add the GM's secrets."""
    numbers = count(1)

    def somebody(state):
        return next(who for who in state.characters.values() if who.active).id

    def edit_or_add(catalogue):
        def intent(state):
            values, items = _filled(catalogue.fields, numbers), state.book.items[catalogue.key]
            if "secret" in (field.key for field in catalogue.fields):
                values["secret"] = False
            if items:
                return book.edit_item(catalogue.key, next(iter(items)), values)(state)
            return book.add_item(catalogue.key, values)(state)

        return intent

    def amend(state):
        last = state.games[-1]
        return games.amend_game(last.id, {}, _filled(common.GAME, numbers))(state)

    catalogues = {each.key: each for each in system.catalogues if each.key not in _WRITTEN_ELSEWHERE}
    yield book.rename_campaign(f"{MARKUP} 0")
    yield from (edit_or_add(each) for key, each in catalogues.items() if key != "tables")
    yield lambda state: characters.edit_character(somebody(state), _filled(state.character_fields, numbers))(
        state
    )
    yield lambda state: notebook.write_gm_note(somebody(state), SECRET)(state)
    yield book.add_item("notes", {"name": SECRET, "text": SECRET, "secret": True})
    if "scenarios" in catalogues:
        yield amend
        hidden = dict.fromkeys(_filled(catalogues["scenarios"].fields, numbers), SECRET)
        yield book.add_item("scenarios", {**hidden, "secret": True})


@pytest.fixture(scope="module", params=SAMPLES if is_long() else ["necropolis"])
def campaign(request, tmp_path_factory):
    system, path = find_system(request.param), tmp_path_factory.mktemp("spoiled") / "gm.gravebook"
    return Campaign.create_from(path, system.key, "Spoiled", [*system.sample(), *_spoilings(system)])


def _posts(state):
    for topic in topics_of(state):
        subjects = subjects_of(topic, state)
        spoiled = [subject for subject, name in subjects.items() if "=1+1" in name]
        if topic is Topic.NEWS:
            yield news_post(state, NEVER)
        else:
            yield post_about(topic, spoiled[0] if subjects else "", state)


def _printed(data):
    return "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(data))


def _assert_as_typed(text):
    """No piece of the markup is lost or changed. They are only counted, since wrapped cells interleave."""
    letters = re.sub(r"[\s\u200b]", "", text).lower()
    *pieces, _link = _PIECES
    counts = {piece: letters.count(piece) for piece in pieces}
    assert counts == dict.fromkeys(pieces, max(1, *counts.values())), text
    assert SECRET.lower() not in letters


def test_the_players_copy_has_every_text_and_no_secret_this_season_or_next(campaign, tmp_path):
    for season in (campaign, begin_season(campaign, tmp_path / "next.gravebook")):
        export_players(season, path := tmp_path / f"players of {season.path.name}")
        assert SECRET.encode() in season.path.read_bytes()
        assert SECRET.encode() not in path.read_bytes()
        copy = Campaign.open(path)
        assert copy.report()["characters"] == season.report()["characters"]
        _assert_as_typed(" ".join(copy.state.by_name[key].name for key in copy.state.by_name))


def test_the_page_for_phones(campaign):
    page = Page(campaign)
    tags = [tag for tag, _ in page.elements]
    assert tags.count("script") == 1
    assert all(address.startswith(("#", "data:")) for address in page.values("href") + page.values("src"))
    assert SECRET not in page.source and "<b> <img" not in page.source
    _assert_as_typed(" ".join(page.views.values()))


def test_posts_as_text_and_as_pictures(campaign):
    state = public_state(campaign)
    for post in _posts(state):
        discord, forum = "".join(in_parts(post, DISCORD)), "".join(in_parts(post, BBCODE))
        assert not re.search(r"@everyone|<(b|img|script)|\[\[", re.sub(r"\\.", "", discord) + forum)
        _assert_as_typed(re.sub(r"\\(.)", r"\1", discord))
        _assert_as_typed(forum)
        _assert_as_typed(_printed(print_post(Job(campaign, state, Options()), post).data))


@pytest.mark.parametrize("what", ["chronicle", "pack", "grid"])
def test_documents_for_players(campaign, what):
    if what in (document.key for document in documents_for(campaign.state)):
        _assert_as_typed(_printed(render(campaign, what, Options(own={"players": True})).data))
