import random
from contextlib import suppress

import pdfplumber
import pytest

from manager.basics.errors import Refusal
from manager.changes.in_force.book import save_item
from manager.games.nomicnecron.actions import INPUTS
from manager.games.nomicnecron.corrections import correct_action, remove_action
from manager.games.nomicnecron.editions import NAMED
from manager.games.nomicnecron.events import AT, KINDS
from manager.journal.entries import EventRecorded
from manager.journal.steps import Change


def test_an_action_made_illegal_is_held_and_keeps_its_dice(reaper):
    reaper.add("Ash", location="dungeon")
    gift = reaper("adjust", "Ash", mana=5, reason="A gift").subject
    reaper("reanimate", "Ash")
    cohort = reaper.of("Ash", "cohort")
    reaper.apply(correct_action(gift, {"mana": 4}))
    assert reaper.held == ["Ash’s Reanimate of 1 Jan 2024 is held. Reanimate costs 5 Mana, and Ash has 4."]
    assert reaper.corpses["Dungeon"] == 5
    reaper.apply(correct_action(gift, {"mana": 6}))
    assert (reaper.held, reaper.of("Ash", "cohort", "mana")) == ([], (cohort, 1))


def test_a_correction_never_lacks_a_die(reaper):
    reaper.add("Ash", mana=5, location="dungeon")
    reaper.add("Bea", mana=5, location="dungeon")
    roll = reaper("reanimate", "Ash", 90).subject
    reaper.apply(correct_action(roll, {"age": 9}, "Bea"))
    assert reaper.of("Ash", "mana", "attack") == (5, 0)
    assert reaper.of("Bea", "mana", "attack") == (0, 1)


def test_the_hourglass_follows_a_corrected_or_removed_order(reaper):
    reaper.add("Ash")
    first = reaper("possess", "Ash", location="graveyard").subject
    second = reaper("possess", "Ash", location="dungeon").subject
    reaper("hourglass")
    reaper.apply(correct_action(second, {"location": "battlefield"}))
    assert reaper.of("Ash", "location") == "Battlefield"
    with pytest.raises(Refusal, match="no Corpse in the Cellar"):
        reaper.apply(correct_action(second, {"location": "cellar"}))
    reaper.apply(remove_action(second))
    assert reaper.of("Ash", "location") == "Graveyard"
    reaper.apply(remove_action(first))
    assert reaper.of("Ash", "location") == "Tower"


def test_the_orders_of_a_removed_hourglass_go_to_the_next(reaper):
    reaper.add("Ash")
    reaper("possess", "Ash", location="graveyard")
    early = reaper("hourglass").subject
    reaper("hourglass")
    reaper.apply(remove_action(early))
    assert reaper.of("Ash", "location", "mana") == ("Graveyard", 10)
    reaper.assert_nothing_public_is_secret()


def test_a_corrected_date_moves_an_action_past_others(reaper):
    reaper.add("Ash")
    reaper("hourglass")
    order = reaper("possess", "Ash", location="dungeon", day=14_000).subject
    reaper("hourglass", day=2)
    assert reaper.of("Ash", "location") == "Tower"
    assert not reaper.apply(correct_action(order, {"at": "2 January 2024 at 9:30"})).change.warnings
    assert reaper.of("Ash", "location") == "Dungeon"
    slip = reaper.apply(correct_action(order, {"at": "2 Jan 2062"})).change
    assert "38 years after the nearest action" in slip.warnings[0]
    assert reaper.of("Ash", "location") == "Tower"


@pytest.mark.parametrize("text", ["2024-01-02T09:05Z", "2024-01-02 10:05+01:00", "2 Jan 2024, 9:05 UTC"])
def test_a_time_reads_in_its_usual_spellings(text):
    assert AT.parse(text) == AT.parse(AT.format(AT.parse(text))) == "2024-01-02T09:05:00Z"


def test_an_order_changes_nothing_public_and_its_label_names_nobody(reaper):
    reaper.add("Ash")
    before = reaper.campaign.state
    assert reaper("possess", "Ash", location="dungeon").label == "Noted a private order"
    after = reaper.campaign.state
    assert (after.report(), after.world.blocks) == (before.report(), before.world.blocks)


def test_an_order_can_start_and_end_the_battlefields_days(reaper):
    reaper.add("Ash", location="battlefield")
    reaper("travel", "Ash", location="dungeon")
    late = reaper("possess", "Ash", location="dungeon", day=7).subject
    assert reaper.of("Ash", "location") == "Tower"
    reaper.assert_nothing_public_is_secret()
    reaper.apply(remove_action(late))
    assert reaper.of("Ash", "location") == "Battlefield"


def test_moves_at_once_are_public_and_the_ruling_rewrites_no_order(reaper):
    reaper.add("Ash")
    reaper.add("Bea")
    reaper("possess", "Ash", location="dungeon")
    reaper.rule("moves", "at-once")
    reaper("possess", "Bea", location="graveyard")
    assert [reaper.of(name, "location") for name in ("Ash", "Bea")] == ["Tower", "Graveyard"]
    reaper.assert_nothing_public_is_secret()


def test_actions_from_two_copies_fall_into_the_order_of_their_dates(reaper):
    reaper.add("Ash", mana=5, location="dungeon")
    reaper("stun", "Ash", day=1)
    who, earlier = reaper.campaign.state.character("Ash").id, "2024-01-01T08:00:00Z"
    entries = (
        EventRecorded(
            id="r", kind="reanimate", character=who, values={"at": earlier, "age": 50, "malevolence": 1}
        ),
        EventRecorded(
            id="o",
            kind="order",
            character=who,
            values={"at": earlier, "way": "travel", "location": "tower"},
            secret=True,
        ),
    )
    reaper.apply(lambda state: Change("From elsewhere", entries))
    assert [deed.event.kind for deed in reaper.realm.log] == ["reanimate", "order", "stun"]
    reaper("hourglass")
    assert (reaper.held, reaper.of("Ash", "cohort", "location")) == ([], ("1S, 0Z, 0G", "Tower"))


@pytest.mark.parametrize("seed", range(3))
def test_any_play_replays_the_same_without_its_secrets(reaper, seed):
    rng, names = random.Random(seed), ["Ash", "Bea", "Cy"]
    for name in names:
        reaper.add(name, mana=30, location=rng.choice(list(NAMED)))
    for _ in range(70):
        action, who = (
            rng.choice([*INPUTS, "possess", "possess", "mend", "remove", "rule", "amend"]),
            rng.choice(names),
        )
        place, past = rng.choice(list(NAMED)), rng.choice(reaper.realm.log or [None])
        with suppress(Refusal):
            if action == "rule":
                reaper.rule("moves", rng.choice(["at-once", "at-hourglass"]))
            elif action == "amend":
                when = f"{rng.randint(1, reaper.day + 2)} Jan 2024"
                reaper.apply(save_item("locations", NAMED[place].name, {"closed": rng.random() < 0.5}, when))
                reaper.rule("battlefield-closes", rng.randint(1, 9), start=when)
            elif action == "adjust":
                reaper.campaign.edit(who, location=place, mana=rng.randrange(20))
            elif action in INPUTS:
                inputs = {f.key: who if f.key == "who" else place for f in INPUTS[action] if f.required}
                reaper(action, day=max(0, reaper.day + rng.choice((-1, 0, 0, 0, 1, 1))), **inputs)
            elif past:
                event = past.event.id
                reaper.apply(
                    remove_action(event) if action == "remove" else correct_action(event, {"location": place})
                )
        reaper.assert_nothing_public_is_secret()
    assert len(reaper.realm.log) > 5


@pytest.mark.parametrize("secret", [False, True])
def test_odd_entries_never_break_the_replay(reaper, secret):
    reaper.add("Ash", mana=50)
    who = reaper.campaign.state.character("Ash").id
    good = {"at": "2024-01-01T00:00:00Z", "age": 5, "malevolence": 5, "seed": 1, "corpses": 1, "mana": 1}
    good |= {"way": "possess", "location": "dungeon", "reason": "x", "status": "dead"}
    odd = [
        {},
        {"at": "soon"},
        {"at": 7},
        {"at": ""},
        {"moves": {"by": {who: {"way": "fly", "location": "moon"}}}},
    ]
    entries = tuple(
        EventRecorded(
            id=f"{kind.key}{n}{owner}", kind=kind.key, character=owner, values=good | values, secret=secret
        )
        for kind in KINDS
        for n, values in enumerate(odd)
        for owner in (who, None, "nobody", "")
    )
    reaper.apply(lambda state: Change("Odd", entries))
    assert reaper.held
    assert reaper.campaign.state.sheet(reaper.campaign.state.character("Ash")).blocks()


def test_a_roster_moves_to_a_new_campaign_whole_and_changes_nothing_in_its_own(gravebook):
    gravebook("sample old.gravebook --system nomicnecron")
    gravebook("export old.gravebook roster -o roster.csv")
    gravebook("new new.gravebook --system nomicnecron")
    gravebook("import new.gravebook roster.csv")
    assert (
        gravebook.json("show new.gravebook")["characters"]
        == gravebook.json("show old.gravebook")["characters"]
    )
    log = gravebook("log old.gravebook")
    gravebook("import old.gravebook roster.csv")
    assert gravebook("log old.gravebook") == log


@pytest.mark.parametrize("count", [6, 12, 25])
def test_the_public_state_prints_on_one_page(reaper, gravebook, count):
    for number in range(count):
        reaper.add(f"Necromancer Number {number}", cohort=f"{number % 3}S, {number % 5}Z", location="dungeon")
    gravebook("print Test.gravebook roster -o state.pdf --paper letter")
    with pdfplumber.open("state.pdf") as pdf:
        (page,) = pdf.pages
        assert f"Necromancer Number {count - 1}" in page.extract_text()


def test_a_players_copy_shows_the_same_and_holds_no_order(gravebook):
    gravebook("sample all.gravebook --system nomicnecron")
    gravebook("export all.gravebook players -o public.gravebook")
    assert gravebook.json("show public.gravebook") == gravebook.json("show all.gravebook")
    assert "order" not in gravebook("log public.gravebook")
    assert "possessed" not in gravebook("act public.gravebook hourglass --at 2024-01-06T00:00Z")
    assert "Pip Marrowbone possessed" in gravebook("act all.gravebook hourglass --at 2024-01-06T00:00Z")
