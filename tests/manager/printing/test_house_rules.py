"""House rules on paper: the reference, the footer and the chronicle, today and in the past."""

from manager.changes.in_force.book import add_item, edit_item, set_rulings


def test_house_rules_are_printed_with_their_starts_and_the_past_keeps_its_own(new_campaign, printed):
    campaign = new_campaign("wdf")
    campaign.add("Vera", **{"class": "Chosen"}, attack=4, intelligence=2, hits=3, armour=1, defence=1)
    for _ in range(2):
        campaign.record_game({"Vera": "survived"})
    campaign.apply(edit_item("classes", "Witch", {"anti-hero": True}, when=2))
    assert printed(campaign, "roster").says("House rules: Class Witch: changed")
    campaign.apply(set_rulings({"clue-xp": 10}, "next"))
    for rule in ("A bite infects on a 1", "Torches gutter on a 2", "Doors stick", "Nobody runs"):
        campaign.apply(add_item("written-rules", {"name": rule}, "next"))

    reference = printed(campaign, "reference")
    for words in (
        "A bite infects on a 1",
        "From game 3.",
        "5 until game 2 · 10 from game 3",
        "changed from game 2",
    ):
        assert reference.says(words)
    assert printed(campaign, "roster").says("and 3 more (see the quick reference)")
    assert printed(campaign, "chronicle").says("The rules changed. Added the written rule “Doors stick”.")
    then = printed(campaign, "reference", after=0)
    assert then.says("House rules: none")
    assert not then.says("A bite")
