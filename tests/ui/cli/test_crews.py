"""Crews, things and winners, through the commands."""

from pathlib import Path

import pytest

from manager.games import GAMES
from tests.support.pdfs import Document

PLAYED_IN_GAMES = [game for game in GAMES if game != "nomicnecron"]
BOTH = "game c.gravebook --survived Ada --survived Bram"
every_game = pytest.mark.parametrize("system", GAMES)
every_game_of_games = pytest.mark.parametrize("system", PLAYED_IN_GAMES)


@pytest.fixture
def system():
    return "necropolis"


@pytest.fixture
def club(gravebook, system):
    gravebook(f"new c.gravebook --system {system} --name Depot")
    own = "class=chosen attack=3 intelligence=3 hits=5 armour=0 defence=2" if system == "wdf" else ""
    gravebook(f"add c.gravebook Ada 'crew=Depot Dogs' {own}")
    gravebook(f"add c.gravebook Bram crew=Rooks {own}")
    return gravebook


def held_by(club, *options, file="c.gravebook"):
    report = club.json(f"show {file}", *options)
    things = {each["name"]: each["items"] for each in report["characters"]}
    things |= {crew["name"]: crew["stash"] for crew in report["crews"]}
    return {name: counts for name, counts in things.items() if counts}


def records(club, *options, file="c.gravebook"):
    crews = club.json(f"show {file}", *options)["crews"]
    return [(crew["name"], crew["played"], crew["won"], crew["drawn"], crew["lost"]) for crew in crews]


@every_game
def test_things_are_found_bought_given_sold_and_lost(club):
    club("item c.gravebook Tins money=yes")
    club("item c.gravebook Rope price=3")
    assert "Depot Dogs found 20 Tins." in club("give c.gravebook tins --count 20 --to depot-dogs")
    assert "Ada bought Rope ×4 for 12 Tins." in club("buy c.gravebook rope --to ada --count 4")
    club("give c.gravebook Rope --from Ada --to Bram --count 2")
    club("sell c.gravebook Rope --from Bram --price 5")
    club("give c.gravebook Rope --from Ada")
    assert held_by(club) == {
        "Ada": {"Rope": 1},
        "Bram": {"Rope": 1},
        "Depot Dogs": {"Tins": 8},
        "Rooks": {"Tins": 5},
    }
    shown = club("show c.gravebook")
    assert "Stashes\n  Depot Dogs  Tins ×8\n  Rooks       Tins ×5\n" in shown
    assert shown.endswith("Things\n  Ada   Rope\n  Bram  Rope\n")
    assert club("show c.gravebook Ada").endswith("Things\n  Rope\n")
    assert club("show c.gravebook rooks").endswith("Stash\n  Tins ×5\n")


@every_game
def test_a_crew_is_founded_renamed_and_joined(club):
    club("crew c.gravebook Owls player=Robin notes=Nocturnal")
    club("crew c.gravebook depot-dogs player=Sam")
    club("crew c.gravebook rooks name=Ravens")
    club("give c.gravebook Rope --to Ravens")
    club("join c.gravebook Ravens --into Owls")
    crews = club.json("show c.gravebook")["crews"]
    assert [(c["name"], c["player"], c["members"], c["stash"]) for c in crews] == [
        ("Depot Dogs", "Sam", ["Ada"], {}),
        ("Owls", "Robin", ["Bram"], {"Rope": 1}),
    ]
    alone = club.json("show c.gravebook Owls")
    assert alone["crews"] == crews[1:]
    assert [each["name"] for each in alone["characters"]] == ["Bram"]


@pytest.mark.parametrize(
    ("line", "code", "message"),
    [
        ("give c.gravebook Petrol --from Ada --to Bram", 1, "Ada has no Petrol, only Rope ×2."),
        ("give c.gravebook Rope --from Ada --count 3", 1, "Ada has only 2 of Rope"),
        ("give c.gravebook Rope --to Ada --count 0", 1, "Count"),
        ("give c.gravebook Rope --to Adda", 1, "Ada"),
        ("give c.gravebook Rope --from '' --to Bram", 2, "Name a character or a crew."),
        ("give c.gravebook Rope", 2, "--from, --to or both"),
        ("buy c.gravebook Rope --to Ada", 1, "Rope has no price"),
        ("buy c.gravebook Rope --to Ada --price 1", 1, "There is no money"),
        ("buy c.gravebook Rope", 2, "--to"),
        ("crew c.gravebook Roks name=Ravens", 1, "Rooks"),
        ("crew c.gravebook Rooks 'name=depot dogs'", 1, "join them"),
        ("crew c.gravebook Rooks colour=red", 1, "colour"),
        ("item c.gravebook Rop name=Cord", 1, "Rope"),
        ("join c.gravebook Rooks --into rooks", 1, "two different crews"),
        ("game c.gravebook --survived Ada --won Rooks", 1, "Nobody played game 1 for Rooks"),
        (f"{BOTH} --won Rooks --drew Rooks", 1, "cannot both win and draw"),
        (f"{BOTH} --found Ada=Petrol --lost Bram=Rope", 1, "Bram has no Rope"),
        (f"{BOTH} --found Ada", 2, "NAME=VALUE"),
        (f"{BOTH} --heir Ada=Bram", 1, "Ada did not die in this game"),
        ("amend c.gravebook 1 --delete --won Rooks", 2, "no other change"),
        ("amend c.gravebook 1 --delete --found Ada=", 2, "no other change"),
    ],
)
def test_what_cannot_be_done_says_why_and_changes_nothing(club, line, code, message):
    club("give c.gravebook Rope --count 2 --to Ada")
    before = club("log c.gravebook")
    ran = club.run(line)
    assert (ran.code, ran.out) == (code, "")
    assert message in ran.err
    assert club("log c.gravebook") == before


def test_a_dry_run_moves_nothing(club):
    assert "Dry run, nothing saved: Ada found Rope." in club("give c.gravebook Rope --to Ada --dry-run")
    assert held_by(club) == {}


def test_an_items_name_is_taken_whole(club):
    club("give c.gravebook 'Plank, 2 x4; oak' --to Ada")
    assert held_by(club) == {"Ada": {"Plank, 2 x4; oak": 1}}


def test_a_crew_with_a_characters_name_needs_its_prefix(club):
    club("crew c.gravebook Ada")
    club(f"{BOTH} --found crew:Ada=Rope --found Ada=Petrol")
    report = club.json("show c.gravebook")
    assert (report["crews"][0]["stash"], report["characters"][0]["items"]) == ({"Rope": 1}, {"Petrol": 1})


@pytest.mark.parametrize(("system", "figure"), [("necropolis", "lethal"), ("fallout", "ap")])
def test_a_weapon_is_among_its_holders_weapons_and_not_their_items(club, figure):
    club(f"item c.gravebook Harpoon {figure}=3")
    club(f"{BOTH} --found 'Ada=Harpoon; Rope'")
    club(BOTH)
    club("give c.gravebook Harpoon --from Ada --to Bram")

    def harpoons(*options):
        everybody = club.json("show c.gravebook", *options)["characters"]
        return [[w[figure] for w in each["weapons"] if w["name"] == "Harpoon"] for each in everybody]

    assert (harpoons("--after", 0), harpoons("--after", 1), harpoons()) == ([[], []], [[3], []], [[], [3]])
    assert held_by(club) == {"Ada": {"Rope": 1}}


@every_game_of_games
def test_standings_and_loot_as_of_any_game(club):
    club(f"{BOTH} --won rooks --found 'Ada=Petrol x2; Rope' --found ada=Rope --found Rooks=Map")
    club(f"{BOTH} --drew Rooks --drew 'Depot Dogs' --lost Ada=Rope")
    club(BOTH)
    assert records(club) == [("Rooks", 3, 1, 1, 0), ("Depot Dogs", 3, 0, 1, 1)]
    assert records(club, "--after", 1) == [("Rooks", 1, 1, 0, 0), ("Depot Dogs", 1, 0, 0, 1)]
    assert held_by(club) == {"Ada": {"Petrol": 2, "Rope": 1}, "Rooks": {"Map": 1}}
    assert held_by(club, "--after", 1)["Ada"] == {"Petrol": 2, "Rope": 2}
    assert held_by(club, "--after", 0) == {}
    assert "1 Rooks 3 1 1 0 2 Depot Dogs 3 0 1 1" in " ".join(club("show c.gravebook").split())


@every_game_of_games
def test_amend_replaces_only_what_is_named(club):
    club(f"{BOTH} --won Rooks --found 'Ada=Petrol x2; Rope' --found Bram=Map --lost Ada=Petrol")
    club("amend c.gravebook 1 --found 'Ada=Petrol x5'")
    assert held_by(club) == {"Ada": {"Petrol": 4}, "Bram": {"Map": 1}}
    assert records(club)[0] == ("Rooks", 1, 1, 0, 0)
    club("amend c.gravebook 1 --drew Rooks --drew 'Depot Dogs' --lost Ada= --found Bram=")
    assert held_by(club) == {"Ada": {"Petrol": 5}}
    assert records(club) == [("Depot Dogs", 1, 0, 1, 0), ("Rooks", 1, 0, 1, 0)]
    club("amend c.gravebook 1 --won ''")
    assert records(club) == [("Depot Dogs", 1, 0, 0, 0), ("Rooks", 1, 0, 0, 0)]
    assert club("amend c.gravebook 1 --found 'Ada=Petrol x5'") == "Nothing to change.\n"


def test_one_who_did_not_die_after_all_has_their_things_back(club):
    club("game c.gravebook --died Ada --survived Bram --found Ada=Rope --heir Ada=Bram")
    club("amend c.gravebook 1 --survived Ada")
    assert held_by(club) == {"Ada": {"Rope": 1}}


def test_the_dead_keep_their_things_unless_they_have_an_heir(club):
    club("game c.gravebook --died Ada --survived Bram --found Ada=Rope --heir Ada=Rooks")
    assert held_by(club) == {"Rooks": {"Rope": 1}}
    club("amend c.gravebook 1 --heir Ada=")
    assert held_by(club) == {"Ada": {"Rope": 1}}


@pytest.mark.parametrize("correction", ["--delete", "--found Ada="])
def test_a_gift_of_what_was_never_found_is_held_until_undo(club, correction):
    club(f"{BOTH} --found Ada=Rope")
    club("give c.gravebook Rope --from Ada --to Bram")
    ran = club.run(f"amend c.gravebook 1 {correction}")
    assert ran.code == 0 and "The gift of Rope from Ada to Bram" in ran.err
    assert held_by(club) == {}
    club("undo c.gravebook")
    assert held_by(club) == {"Bram": {"Rope": 1}}


@every_game
def test_the_next_season_keeps_things_and_starts_the_standings_again(gravebook, system):
    gravebook(f"sample c.gravebook --system {system}")
    assert "Began Spring" in gravebook("season c.gravebook -o next.gravebook --name Spring")
    assert held_by(gravebook, file="next.gravebook") == held_by(gravebook) != {}
    assert {record[1:] for record in records(gravebook, file="next.gravebook")} == {(0, 0, 0, 0)}


@pytest.mark.parametrize("target", ["c.gravebook", "next.gravebook"])
def test_a_season_never_overwrites_a_campaign(club, target):
    assert "Began Depot II" in club("season c.gravebook -o next.gravebook")
    before = Path(target).read_bytes()
    assert "already" in club.refused(f"season c.gravebook -o {target}")
    assert Path(target).read_bytes() == before


def test_show_says_nothing_of_crews_or_things_where_there_are_none(gravebook):
    gravebook("new c.gravebook --system necropolis --name Depot")
    gravebook("add c.gravebook Ada")
    assert gravebook("show c.gravebook").splitlines() == [
        "Depot · Necropolis · 0 games",
        "Name  Status  Survived  Next skill",
        "Ada   active  0         in 1 game   No skills yet",
    ]
    assert "crew" not in gravebook.refused("show c.gravebook Zed")


@every_game
def test_a_crews_page_and_the_standings_print(club, system):
    club("give c.gravebook Rope --count 7 --to Rooks")
    club("print c.gravebook crews --only rooks -o rooks.pdf")
    page = Document(Path("rooks.pdf"))
    assert page.bookmarks == ["Rooks"] and "7 Rope –" in page.text
    if system in PLAYED_IN_GAMES:
        club(f"{BOTH} --won Rooks")
        club("print c.gravebook standings -o standings.pdf")
        assert "1 Rooks 1 1 0 0\n2 Depot Dogs 1 0 0 1" in Document(Path("standings.pdf")).text
    else:
        assert "has no standings" in club.refused("print c.gravebook standings -o standings.pdf")
