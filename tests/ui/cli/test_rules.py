from pathlib import Path


def test_rules_are_changed_from_a_game_on_listed_moved_and_taken_back(gravebook):
    def xp():
        return gravebook.json("show a.gravebook")["characters"][0]["xp"]

    gravebook("new a.gravebook --system wdf")
    scores = "attack=3 intelligence=2 hits=4 armour=1 defence=0"
    gravebook(f"add a.gravebook Hazel class=witch {scores}")
    gravebook(f"monster a.gravebook Ghoul {scores}")
    gravebook("game a.gravebook --kill Hazel=Ghoul")
    assert "from game 2" in gravebook("monster a.gravebook Ghoul armour=3 --from next")
    gravebook("game a.gravebook --kill Hazel=Ghoul")
    assert xp() == (5 + 4) + (5 + 6)
    gravebook("rule a.gravebook enhancements=repeatable xp-rounding=up --from 3")
    gravebook("written-rule a.gravebook 'A bite infects on a 1' --details 'Roll a d6.' --from 3")
    listing = gravebook("rule a.gravebook")
    assert "  A bite infects on a 1 (from game 3)\n    Roll a d6.\n" in listing
    assert "  1. From game 2: The monster Ghoul has Armour 3\n" in listing

    gravebook("rule-change a.gravebook 1 --from 1")
    assert xp() == 22
    gravebook("rule-change a.gravebook 1 --take-back")
    assert xp() == 18
    gravebook("written-rule a.gravebook 'a bite infects on a 1' --remove")
    assert "bite" not in gravebook("rule a.gravebook")

    gravebook("monster a.gravebook Ghoul xp=9 --from 2")
    gravebook("monster a.gravebook Ghoul name=Ghast xp= --from 3")
    gravebook("monster a.gravebook Ghast name=Ghoul --from 3")
    gravebook("rule a.gravebook xp-rounding=up --from 2")
    listing = gravebook("rule a.gravebook")
    assert listing.endswith("From game 3: The monster Ghoul has no XP of its own\n")
    assert "(down | nearest | up), from game 2" in listing

    assert "from game 1 to 3" in gravebook.refused("monster a.gravebook Ghoul hits=9 --from 4")
    assert "neither a game’s number" in gravebook.refused("rule a.gravebook xp-rounding=down --from soon")
    assert "There is no change 7" in gravebook.refused("rule-change a.gravebook 7 --take-back")
    assert "has no Locations" in gravebook.refused("location a.gravebook Crypt")
    assert gravebook.run("rule a.gravebook --from 1").code == 2
    assert gravebook.run("rule-change a.gravebook 1").code == 2


def test_an_imported_bestiary_neither_freezes_xp_nor_reaches_back_past_a_change(gravebook):
    Path("in.csv").write_text(
        "monster,att,int,hits,armour,defence,XP\nGhoul,3,2,4,1,0,4\nBoss,3,2,4,1,0,40\n"
    )
    gravebook("new a.gravebook --system wdf")
    gravebook("import a.gravebook in.csv")
    gravebook("add a.gravebook Hazel class=witch attack=3 intelligence=2 hits=4 armour=1 defence=0")
    gravebook("game a.gravebook --kill Hazel=Ghoul --kill Hazel=Boss")
    gravebook("monster a.gravebook Ghoul armour=3 --from next")
    gravebook("game a.gravebook --kill Hazel=Ghoul")
    gravebook("export a.gravebook monsters -o out.csv")
    assert "Nothing to change" in gravebook("import a.gravebook out.csv")
    assert gravebook.json("show a.gravebook")["characters"][0]["xp"] == (5 + 4 + 40) + (5 + 6)


def test_a_dry_run_gives_the_figures_of_what_is_new_or_edited(gravebook):
    gravebook("new w.gravebook --system wdf")
    ghoul = "monster w.gravebook Ghoul attack=5 intelligence=2 hits=4 armour=0 defence=2"
    figures = "Ghoul: Attack 5, Intelligence 2, Hits 4, Armour 0, Defence 2, XP "
    assert figures in gravebook(f"{ghoul} --dry-run") and figures in gravebook(ghoul)
    assert "Ghoul: Hits from 4 to 9; XP from" in gravebook("monster w.gravebook Ghoul hits=9 --dry-run")
    assert "Lamp: Price 4." in gravebook("item w.gravebook Lamp price=4 notes=Bright")
    gravebook("new f.gravebook --system fallout")
    assert "Level 2" in gravebook("monster f.gravebook Rat level=2")
    assert "HP 77, AP" in gravebook("monster f.gravebook Rat hit-points=77 --dry-run")
