"""Posts for a chat, as text and as pictures."""

import io
import re

import pdfplumber
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from manager.basics.names import utf16_length
from manager.changes.in_force.book import add_item
from manager.changes.notebook import reveal, write_gm_note, write_up
from manager.markup.parsing import parse
from manager.printing.documents.post import WIDTH, print_post
from manager.printing.job import Job, Options
from manager.sharing.chat.dialects import BBCODE, DISCORD
from manager.sharing.chat.messages import in_parts, shortened
from manager.sharing.chat.post import Post, Writing
from manager.sharing.chat.topics import Topic, post_about, subjects_of, topics_of
from manager.sharing.public import public_state
from manager.sheet.blocks import Item, Items
from tests.support.holdings import play
from tests.support.night import evensong
from tests.support.rulebooks import the_first_game, the_kiln


def posts(campaign):
    """Each topic's first."""
    state = public_state(campaign)
    for topic in (each for each in topics_of(state) if each is not Topic.NEWS):
        subject = next(iter(subjects_of(topic, state)), "")
        if subject or topic is Topic.STANDINGS:
            yield topic, post_about(topic, subject, state)


def picture(campaign, post):
    return print_post(Job(campaign, public_state(campaign), Options()), post).data


def as_read(text):
    return re.sub(r"\\(.)", r"\1", text).replace("\u200b", "")


@pytest.mark.parametrize(
    ("game", "topic", "line"),
    [
        ("necropolis", Topic.RESULT, "- **Dmitri Deadbolt** — Survived · Earned a skill"),
        ("wdf", Topic.STANDINGS, "**1. The Library Club** — Played 8 · Won 3 · Drawn 1 · Lost 1"),
        ("wdf", Topic.RESULT, "Corvin Ashgrave took Where It Hurts."),
        ("fallout", Topic.CHARACTER, "- Sneak 15 · Traps 20"),
        ("nomicnecron", Topic.STANDINGS, "- **Dungeon** — Ruined Castle · Corpses 4 · Restock +5"),
    ],
)
def test_a_samples_posts_fit_a_message_and_a_phone(sample, game, topic, line):
    campaign = sample(game)
    made = dict(posts(campaign))
    assert line in as_read(shortened(made[topic], DISCORD)).split("\n")
    with pdfplumber.open(io.BytesIO(picture(campaign, made[topic]))) as pdf:
        assert made[topic].title in pdf.pages[0].extract_text()
        for page in pdf.pages:
            assert all(each["x1"] < WIDTH - 15 and each["bottom"] < page.height for each in page.chars)


def test_a_rulebooks_standings_have_its_scores(tmp_path):
    campaign = the_kiln(tmp_path)
    the_first_game(campaign)
    text, state = shortened(dict(posts(campaign))[Topic.STANDINGS], DISCORD), campaign.state
    key, score = next(iter(state.crews[0].scores.items()))
    assert (
        f"**1. {state.crews[0].name}** — W–D–L 1–0–0 · {state.book.rulebook.label(key)} {score}"
        in as_read(text)
    )


def test_the_dead_have_an_epitaph_and_no_wounds(tmp_path):
    campaign = evensong(tmp_path / "night.gravebook")
    play(campaign, "Ada Bo", died="Bo")
    campaign.edit("Bo", epitaph="Only a cat")
    state = public_state(campaign)
    text = shortened(post_about(Topic.CHARACTER, state.character("Bo").id, state), DISCORD)
    assert "Died in game 1\n**“Only a cat”**" in text and "Injury" not in text


def test_campaigns_that_differ_only_in_secrets_give_the_same_posts(tmp_path):
    def made(name, *, hush):
        campaign = evensong(tmp_path / name, briefing="Ask [[Mole]]", secrets=hush, loot={f"{hush}Oil": 1})
        campaign.apply(reveal("scenarios", "Evensong"))
        play(campaign, "Ada Bo", won=["Dogs"])
        campaign.apply(write_up(1, "We met [[Mole]]."))
        if hush:
            campaign.apply(add_item("notes", {"name": "MOLE", "text": hush, "secret": True}))
            campaign.apply(add_item("scenarios", {"name": hush, "date": "2020-01-01", "secret": True}))
            campaign.apply(write_gm_note("Ada", hush))
        return [(in_parts(post, DISCORD), picture(campaign, post)) for _, post in posts(campaign)]

    plain = made("a.gravebook", hush="")
    assert len(plain) == 4 and plain == made("b.gravebook", hush="HUSH")


@pytest.mark.parametrize(
    "typed",
    [
        "@everyone a@here <@123> <@&4> <#5>",
        "**a** _b_ ~~c~~ ||d|| `e` ```f``` \\",
        "[a](javascript:alert(1)) https://example.com/a_b :skull:",
        "[url=x]a[/url] [/b] <script> &lt;",
        "# a",
        "-# a",
        "> a",
        "- a",
    ],
)
def test_a_name_stays_text(typed):
    post = Post(typed, typed, "", (Items((Item(typed, typed), Item("", typed)), title=typed),), typed)
    (discord,), (forum,) = in_parts(post, DISCORD), in_parts(post, BBCODE)
    assert as_read(discord).count(typed) == forum.replace("\u200b", "").count(typed) == 7
    unescaped = re.sub(r"\\.", "X", discord)
    for line in unescaped.split("\n"):
        words = re.fullmatch(r"(?:## |### |-# |- )?(?:\*\*(.+?)\*\*)?(.*)", line).groups("")
        assert not re.search(r"[*_~|`<>\[\]#]|@(?!\u200b)|://|:\w+:|^- ", "".join(words))
    assert not re.search(r"[\[<@&](?!\u200b|\d)|://", re.sub(r"\[/?[biu]\]", "", forum))
    assert forum.count("[b]") == forum.count("[/b]")


def test_a_write_up_keeps_its_styles_and_loses_its_links():
    text = "# Dusk\n\n**Run** *now* [here](javascript:x)\n\n> `@here`\n\n3. three\n4. four"
    post = Post("", "T", "", (Writing("Write-up", parse(text)),))
    assert in_parts(post, DISCORD) == [
        "## T\n### Write-up\n**Dusk**\n\n**Run** *now* here (javascript:x)\n\n> @\u200bhere"
        "\n\n3\\. three\n4\\. four"
    ]


def test_a_long_write_up_gives_way_to_the_results_or_goes_on_in_parts():
    results = Items(tuple(Item(f"Ada {number}", "Survived") for number in range(12)), title="Dogs")
    story = " ".join(f"Then **{number}** fell." for number in range(200))
    post = Post("Night", "Evensong", "", (results, Writing("Write-up", parse(story))))
    short, parts = shortened(post, DISCORD), in_parts(post, DISCORD)
    assert 1_900 < utf16_length(short) <= 2_000 and "Ada 11" in short
    assert short.endswith("fell. …\n-# Shortened to fit one message.")
    assert re.findall(r"\*\*(\d+)\*\*", "".join(parts)) == [str(number) for number in range(200)]
    assert parts[-1].endswith(f"-# Part {len(parts)} of {len(parts)}")


_TEXTS = st.builds(
    lambda bit, times: bit * times, st.text("a *@💀\n", max_size=5), st.sampled_from([1, 30, 700])
)


@settings(max_examples=8, deadline=None, derandomize=True)
@given(_TEXTS, _TEXTS, st.sampled_from([1, 120]))
def test_every_message_fits_and_the_parts_lose_nothing(title, text, count):
    sections = (Items((Item(text[: 3_000 // count], "b"),), title="A heading of some length"),) * count
    post = Post("", title, "", sections)
    parts = in_parts(post, DISCORD)
    assert all(0 < utf16_length(message) <= 2_000 for message in (*parts, shortened(post, DISCORD)))
    assert "".join(parts).count("💀") == title.count("💀") + count * text[: 3_000 // count].count("💀")
