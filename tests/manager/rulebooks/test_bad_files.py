"""A bad rulebook is refused with every problem, each with its part, key and advice, and changes nothing."""

import pytest

from manager import Refusal
from manager.changes.in_force.rulebooks import set_rulebook
from manager.games import OWN_GAME
from manager.rulebooks.files import document_from, read_document
from manager.rulebooks.problems import BadRulebook
from tests.support.rulebooks import ASHFALL, InMemory, the_kiln


def problems(text, system=OWN_GAME):
    try:
        InMemory(text, system)
    except BadRulebook as refusal:
        return [str(problem) for problem in refusal.problems]
    return []


def table(dice="d6", rows="{ on = 1 }", key="t"):
    return f'tables.{key} = {{ dice = "{dice}", rows = [{rows}] }}\n'


def figure(formula):
    return f'figures.f.formula = "{formula}"\n'


def chain(length):
    links = (table(rows=f'{{ on = 1, roll = "t{n + 1}" }}', key=f"t{n}") for n in range(1, length))
    return "".join(links) + table(key=f"t{length}")


def test_every_problem_is_listed_at_once_and_nothing_changes(tmp_path):
    kiln, text = the_kiln(tmp_path), ASHFALL
    for right, wrong in (
        ("price = 60", "prize = 60"),
        ("min(game.kills, 3)", "min(game.kils, 3)"),
        ("{ speed = 2 }", "{ sped = 2 }"),
        ('"6-8"', '"7-8"'),
        ('"3 * won + drawn"', '"points + d6"'),
        ("[standings]", "[standing]"),
    ):
        text = text.replace(right, wrong)
    before = kiln.path.read_bytes(), kiln.report()
    with pytest.raises(BadRulebook) as refused:
        kiln.apply(set_rulebook(document_from(text)))
    assert str(refused.value).splitlines() == [
        "The rulebook has 7 problems:",
        "  standing: There is no key or section called “standing”. Did you mean “standings”?",
        "  [kinds.leader] prize: There is no key called “prize” here. Did you mean “price”?",
        "  [figures.points] formula: It depends on itself: points → points. "
        "Take one of these out of the formula before it.",
        "  [awards.1] add: In “game.survived + min(game.kils, 3)”, at character 21: "
        "Nothing here is called “game.kils”. Did you mean “game.kills”?",
        "  [figures.points] formula: In “points + d6”, at character 10: "
        "Dice can be rolled only in a table: in its dice, and in its rows.",
        "  [traits.runner] changes: Nothing here is called “sped”. Did you mean “speed”?",
        "  [tables.wound] rows: There is a gap: no row has 6. Add a row, or widen 4–5.",
    ]
    assert (kiln.path.read_bytes(), kiln.report()) == before


BAD = (
    ("format = 2\nnovelty = 1", "format", "Update Gravebook"),
    ('format = "one"', "format", "Write format = 1"),
    ('base = "wdf"', "base", "a game of its own"),
    ("values.Fight = {}", "[values.Fight]", "Try fight"),
    ("values.12 = {}", "[values.12]", "needs a letter"),
    ("values.name = {}", "[values.name]", "column of the roster. Try club_name"),
    ("values.worth = {}", "[values.worth]", "meaning in formulas"),
    ("values.d6 = {}", "[values.d6]", "would read as dice"),
    ("values.a = {}\ntraits.a = {}", "[traits.a]", "already the key of a value"),
    ("values.a = 3", "[values.a]", "a heading of its own"),
    ('values.a.of = "crow"', "[values.a] of", "is not character or crew"),
    ("values.a = { min = 3, max = 1 }", "[values.a] min", "Swap them"),
    ("values.a.start = true", "[values.a] start", "Write a number"),
    ("values.a.start = 1_000_000_001", "[values.a] start", "limited to ±1,000,000,000"),
    ('values.a.max = "b"\nfigures.b.formula = "a"', "[figures.b] formula", "b → a → b"),
    (
        'figures = { a.formula = "b", b.formula = "c", c.formula = "a" }',
        "[figures.a] formula",
        "a → b → c → a",
    ),
    ("figures.f = {}", "[figures.f] formula", "Add formula"),
    (figure("game.won"), "[figures.f] formula", "only in an award"),
    (figure("members"), "[figures.f] formula", "Write crew.members"),
    (figure("sum(1)"), "[figures.f] formula", "only in a crew’s formula"),
    (figure("1 +"), "[figures.f] formula", "at character"),
    (figure("l") + "lists.l = [1]", "[figures.f] formula", "at(list, n)"),
    (figure(1) + "awards = [{ add.f = 1 }]", "[awards.1] add", "a figure, which cannot be changed"),
    ('awards = [{ add.i = "d6" }]\nitems.i = {}', "[awards.1] add", "only in a table"),
    ('awards = [{ add.v = 1 }]\nvalues.v.of = "crew"', "[awards.1] add", 'Write "crew.v"'),
    ("awards = [{ add.p = 1 }]\npicks.p = {}", "[awards.1] add", "earned = 0"),
    ("[awards]\nadd.a = 1", "[awards]", "[[awards]]"),
    ('picks.skill = {}\ntraits.t.group = "Skills"', "[traits.t] group", "Did you mean “skill”?"),
    ("items = { a.money = true, b.money = true }", "[items.b] money", "already a"),
    ("lists.l = [1, [2]]", "[lists.l] entries", "either numbers, or lists"),
    ('standings.by = ["wonn"]', "[standings] by", "Did you mean “won”?"),
    (table(rows='{ on = "1-3" }, { on = "3-6" }'), "[tables.t] rows", "1–3 and 3–6 overlap"),
    (table("d66", '{ on = "11-16" }, { on = "22-66" }'), "[tables.t] rows", "no row has 21"),
    (table(rows='{ on = "6-1" }'), "[tables.t] rows", 'lower total first: "1-6"'),
    (table(rows='{ on = 1, status = "ded" }'), "[tables.t] rows", "Did you mean “dead”?"),
    (
        table(rows='{ on = 1, roll = "u" }') + table(rows='{ on = 1, roll = "t" }', key="u"),
        "[tables.t] rows",
        "for ever: t → u → t",
    ),
)


def test_each_kind_of_problem_has_its_place_and_its_advice():
    for text, place, advice in BAD:
        (problem,) = problems(text)
        assert problem.startswith(f"{place}: ") and advice in problem


def test_house_rules_keep_clear_of_their_base_game():
    text = 'base = "wdf"\nvalues.level = {}\nfigures.half.formula = "xp / 2"\npicks.p.earned = "half"'
    level, early = problems(text, "wdf")
    assert "level is already a figure of When Darkness Falls" in level
    assert early.startswith("[picks.p] earned: It uses half, which reads xp.")
    assert 'Write base = "wdf"' in problems("tallies.grudges = {}", "wdf")[0]


@pytest.mark.parametrize(
    ("rulebook_of", "limit", "words"),
    [
        (lambda n: "".join(f"kinds.k{each} = {{}}\n" for each in range(n)), 2_000, "limit of 2,000"),
        (lambda n: figure("0" * n), 500, "limit of 500"),
        (lambda n: figure("(" * n + "1" + ")" * n), 20, "limit of 20 levels"),
        (lambda n: table(f"{n}d6"), 100, "limited to 100 dice"),
        (lambda n: table(f"50d6 + {n - 50}d8"), 100, "limited to 100 dice"),
        (lambda n: table(rows=f'{{ on = 1, miss = "d6 + {n - 1}d6" }}'), 100, "limited to 100 dice"),
        (chain, 20, "chain of tables past the limit of 20"),
    ],
)
def test_a_limit_can_be_reached_and_not_passed(rulebook_of, limit, words):
    assert problems(rulebook_of(limit)) == []
    (problem,) = problems(rulebook_of(limit + 1))
    assert words in problem


def test_the_search_stops_at_a_hundred_problems():
    with pytest.raises(BadRulebook, match="at least 100 problems") as refused:
        InMemory("".join(f'figures.size_{n}.formula = "sise_{n + 1}"\n' for n in range(200)))
    assert [problem.message[-10:] for problem in refused.value.problems][9:11] == ["“size_10”?", "“size_11”?"]


def test_files_that_are_no_rulebook(tmp_path):
    path = tmp_path / "club.toml"
    with pytest.raises(Refusal, match="cannot be read"):
        read_document(path)
    for content, words in (
        ("format = 1\n#".ljust(1_000_001), "limit of 1 MB"),
        ("# Nothing yet", "is empty"),
        ("format = 1\nname = “Ashfall”", "line 2.*straight quotation marks"),
        ("a = " + "[" * 5_000, "nested too deeply"),
        ("a." * 100_000 + "a = 1", "nested too deeply"),
    ):
        path.write_bytes(content.encode())
        with pytest.raises(Refusal, match=words):
            read_document(path)
    path.write_bytes(b"format = 1\n#".ljust(1_000_000))
    assert read_document(path) == {"format": 1}


def test_a_file_is_read_however_notepad_saved_it(tmp_path):
    path = tmp_path / "club.toml"
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"):
        path.write_bytes('format = 1\r\nname = "René’s"\r\n'.encode(encoding))
        assert read_document(path) == {"format": 1, "name": "René’s"}


def test_a_rulebook_can_be_pasted_from_a_forum():
    assert InMemory('```toml\nformat = "1"\nname = "Pasted"\n```\n').state.system.name == "Pasted"
