import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from manager import Refusal
from manager.changes.events import record_event
from manager.changes.in_force.book import add_item, remove_item
from manager.games.necropolis.editions import EDITIONS
from manager.games.necropolis.injury import Slots
from manager.games.necropolis.weapons import weapons_field
from manager.sheet.blocks import Figures, Track

WEAPONS = weapons_field(EDITIONS.first)


@pytest.fixture
def campaign(new_campaign):
    return new_campaign()


def only(campaign):
    return campaign.report()["characters"][0]


@pytest.mark.parametrize(
    ("survived", "earned", "following"),
    [(0, 0, 1), (1, 1, 3), (2, 1, 3), (3, 2, 6), (5, 2, 6), (6, 3, 9), (9, 4, 12), (30, 11, 33)],
)
def test_the_skill_schedule(survived, earned, following):
    schedule = EDITIONS.first.schedule
    assert (schedule.picks_earned(survived), schedule.next_pick_at(survived)) == (earned, following)


def test_the_five_colours():
    assert [(c.name, c.inches) for c in EDITIONS.first.colours] == [
        ("Blue", 6),
        ("Yellow", 8),
        ("Green", 12),
        ("White", 18),
        ("Red", 24),
    ]


def test_only_games_played_and_survived_count(campaign):
    campaign.add("Ash")
    campaign.add("Birch")
    campaign.record_game({"Ash": "survived"})
    campaign.record_game({"Birch": "survived"})
    campaign.record_game({"Ash": "died", "Birch": "survived"})
    standing = [(c["status"], c["games_survived"]) for c in campaign.report()["characters"]]
    assert standing == [("dead", 1), ("active", 2)]


def test_every_skill_stops_at_its_limit_and_spare_picks_do_not_nag(campaign):
    campaign.add("Ash", games_survived=60)
    assert len(EDITIONS.first.skills) == 13
    for skill in EDITIONS.first.skills:
        for _ in range(2 if skill.name == "Hardened" else 1):
            campaign.pick("Ash", skill.name)
        with pytest.raises(Refusal, match="already"):
            campaign.pick("Ash", skill.name)
    assert only(campaign)["picks_open"] == 21 - 14
    assert campaign.state.character("Ash").to_choose == 0


@pytest.mark.parametrize(
    ("colour", "ruling", "sprints", "ends"),
    [
        ("blue", "repeatable", 2, "green"),
        ("blue", "once", 1, "yellow"),
        ("yellow", "repeatable", 1, "green"),
        ("green", "repeatable", 0, "green"),
        ("red", "repeatable", 0, "red"),
    ],
)
def test_sprint_stops_at_green(campaign, colour, ruling, sprints, ends):
    campaign.rule("sprint", ruling)
    campaign.add("Ash", games_survived=9, movement=colour)
    for _ in range(sprints):
        campaign.pick("Ash", "sprint")
    with pytest.raises(Refusal):
        campaign.pick("Ash", "sprint")
    assert only(campaign)["movement"] == ends


@pytest.mark.parametrize(
    ("hardened", "impaired", "door", "dead"), [(0, 3, 6, 9), (1, 6, 9, 12), (2, 9, 12, 15)]
)
def test_hardened_grows_the_track(campaign, hardened, impaired, door, dead):
    campaign.add("Ash", games_survived=3, skills={"Hardened": hardened})
    slots = Slots(**only(campaign)["slots"])
    bands = [slots.band(wounds) for wounds in (0, impaired - 1, impaired, door - 1, door, dead - 1, dead)]
    assert bands == ["Okay", "Okay", "Impaired", "Impaired", "Devil’s Door", "Devil’s Door", "Dead"]


def test_own_slots_win_over_the_ruling(campaign):
    campaign.add("Ash", slots="4/2/1")
    campaign.add("Birch")
    campaign.rule("slots", "5/5/5")
    assert [list(c["slots"].values()) for c in campaign.report()["characters"]] == [[4, 2, 1], [5, 5, 5]]


def test_wounds_carry_only_under_that_ruling(campaign):
    campaign.add("Ash")
    campaign.record_game({"Ash": {"wounds": 4}})
    assert only(campaign)["wounds"] == 0
    campaign.rule("wounds-between-games", "carry")
    assert only(campaign)["wounds"] == 4
    with pytest.raises(Refusal, match="would be death"):
        campaign.record_game({"Ash": {"wounds": 9}})
    campaign.edit("Ash", wounds=1)
    assert only(campaign)["wounds"] == 1


@pytest.mark.parametrize(("picked", "note"), [(False, "No penalty"), (True, "4 + 3 from Hardened")])
def test_a_note_that_reads_like_hardened_is_not_taken_for_the_skill(campaign, picked, note):
    campaign.add("Ash")
    campaign.record_game({"Ash": "survived"})
    if picked:
        campaign.pick("Ash", "Hardened")
    campaign.apply(record_event("adjust", "Ash", {"figure": "okay", "amount": 1, "note": "Hardened, by war"}))
    blocks = campaign.state.sheet(campaign.state.character("Ash")).blocks()
    assert next(block for block in blocks if isinstance(block, Track)).bands[0].note == note


def test_a_figure_names_its_parts(campaign):
    campaign.add("Ash")
    campaign.record_game({"Ash": "survived"})
    campaign.pick("Ash", "Hardened")
    campaign.apply(record_event("adjust", "Ash", {"figure": "okay", "amount": -1, "note": "Lost an eye"}))
    figures = next(
        block
        for block in campaign.state.sheet(campaign.state.character("Ash")).blocks()
        if isinstance(block, Figures)
    )
    okay = next(figure for figure in figures.figures if figure.label == "Okay slots")
    assert okay.value == "5"
    assert okay.parts == (
        ("3", "every human"),
        ("+3", "Hardened, after game 1"),
        ("−1", "Lost an eye, after game 1"),
    )


def test_a_grant_uses_no_pick(campaign):
    campaign.add("Ash", games_survived=1)
    campaign.apply(record_event("grant", "Ash", {"choice": "Pilot", "note": "Found the manual"}))
    assert (only(campaign)["skills"], only(campaign)["picks_open"]) == ({"Pilot": 1}, 1)


def test_a_house_skill_has_its_own_limit_and_stays_while_it_is_known(campaign):
    campaign.apply(add_item("house-skills", {"name": "Lucky", "limit": 2, "text": "One reroll."}))
    campaign.add("Ash", games_survived=9, skills="lucky x2")
    with pytest.raises(Refusal, match="only twice"):
        campaign.pick("Ash", "Lucky")
    with pytest.raises(Refusal, match="taken by Ash"):
        campaign.apply(remove_item("house-skills", "Lucky"))


def test_editing_skills_stores_only_the_difference(campaign):
    campaign.add("Ash", games_survived=6, skills="Jink; Dodge")
    campaign.pick("Ash", "Pilot")
    campaign.edit("Ash", skills="Jink, Sneak")
    assert (only(campaign)["skills"], only(campaign)["picks_open"]) == ({"Jink": 1, "Sneak": 1}, 1)


@pytest.mark.parametrize("skills", [{}, {"Dodge": 1}, {"Jink": 1}])
def test_a_held_pick_does_not_take_the_place_that_an_edit_frees(campaign, skills):
    campaign.add("Ash", games_survived=3, skills="Hardened")
    campaign.pick("Ash", "Jink")
    campaign.edit("Ash", games_survived=1)
    campaign.edit("Ash", skills=skills)
    assert (only(campaign)["skills"], campaign.report()["held"]) == (skills, [])


def test_an_edit_that_earns_a_held_pick_and_lists_it_takes_it_once(campaign):
    campaign.add("Ash", games_survived=3, skills="Hardened; Jink")
    campaign.edit("Ash", games_survived=1)
    campaign.edit("Ash", games_survived=6, skills="Hardened; Jink")
    assert (only(campaign)["skills"], only(campaign)["picks_open"]) == ({"Hardened": 1, "Jink": 1}, 1)


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("Pistol: 3 Lethal, 12in, 6 shots", ("Pistol", 3, None, 12, 6, True)),
        ("blunt", ("blunt", None, 2, None, None, False)),
        ("Rifle", ("Rifle", None, None, 18, None, True)),
        ('Bow: 2 lethal, 18", no gun', ("Bow", 2, None, 18, None, False)),
        ("Machine gun", ("Machine gun", 4, None, 12, None, True)),
        ("Axe (2 Lethal)", ("Axe", 2, None, None, None, False)),
        ("Axe: 2L + 1B", ("Axe", 2, 1, None, None, False)),
        ("Colt 45, 3 Lethal 12in 6 shots", ("Colt 45", 3, None, 12, 6, True)),
        ('12" knife', ('12" knife', None, None, None, None, False)),
        ("Pistol, Blunt", ("Pistol", 3, None, None, None, True)),
        ("Knife, rusty", ("Knife, rusty", None, None, None, None, False)),
        ("Rubber duck", ("Rubber duck", None, None, None, None, False)),
    ],
)
def test_weapons_are_read_as_written(campaign, text, figures):
    campaign.add("Ash", weapons=text)
    assert tuple(only(campaign)["weapons"][0].values()) == figures


@pytest.mark.parametrize("text", ["Bow: -2 Lethal", "Bow: 7.5in", "Bow: sharp", "Bow: 101 Lethal"])
def test_a_weapon_is_never_half_read(text):
    with pytest.raises(Refusal):
        WEAPONS.parse(text)


_NAMES = st.lists(st.sampled_from(["Pistol", "gun", "2 Lethal", " ", *',:;("']), min_size=1, max_size=5)


@given(_NAMES.map("".join).filter(str.strip), st.sampled_from([None, 2]), st.booleans())
@example("Pistol, Blunt", None, False)
@example("Axe 2 Lethal", None, False)
def test_any_weapon_survives_a_spreadsheet_cell(name, lethal, gun):
    weapons = WEAPONS.parse([{"name": name, "lethal": lethal, "gun": gun}])
    assert WEAPONS.parse(WEAPONS.format(weapons)) == weapons


def test_the_published_weapons():
    assert WEAPONS.format(WEAPONS.parse("Unarmed, Blunt, Blade, Pistol, Shotgun, Machinegun, Rifle")) == (
        "Unarmed: 1 Bash; Blunt: 2 Bash; Blade: 2 Lethal; Pistol: 3 Lethal; Shotgun: 3 Lethal; "
        "Machinegun: 4 Lethal, 12in; Rifle: 18in"
    )
