from manager.spreadsheets.markdown import escape, markdown_table


def test_a_table_lines_up_with_its_numbers_to_the_right():
    assert markdown_table(["Name", "Mana"], [["Ossa", 7], ["Grimwald", 120]]).splitlines() == [
        "| Name     | Mana |",
        "| -------- | ---: |",
        "| Ossa     |    7 |",
        "| Grimwald |  120 |",
    ]


def test_markup_in_a_name_stays_text():
    assert escape("*A* | <b>\n[x](y) `z`") == r"\*A\* \| \<b\> \[x\](y) \`z\`"


def test_a_name_mentions_nobody():
    assert "@everyone" not in escape("@everyone")
