from fractions import Fraction

import pytest

from manager.basics import limits
from manager.basics.errors import Refusal
from manager.dice.formulas.explaining import addends, filled_in, printed
from manager.dice.formulas.field import FormulaField
from manager.dice.formulas.parsing import parse
from manager.dice.formulas.vocabulary import Vocabulary
from manager.dice.formulas.working import DIVIDED_BY_ZERO, OUT_OF_RANGE, TOO_MANY_DICE, Given, work_out

NAMES = {"xp": 7, "class": 2, "debt": -3, "crew.scrap": 40, "ladder": [2, 7, 9], "income": [[1, 2], [30, 40]]}
FIELD = FormulaField(
    "f",
    "Formula",
    vocabulary=Vocabulary(dict.fromkeys(("xp", "class", "crew.scrap"), ""), {"ladder": 1, "income": 2}),
)


class Crew(Given):
    """Its dice always show their highest face."""

    def members(self):
        return [Given({"xp": xp}) for xp in (1, 5, 10)]

    def roll(self, count, sides):
        return count * sides


VALUES = {
    "1 + 2 * 3": 7,
    "(1 + 2) * 3": 9,
    "10 - 3 - 2": 5,
    "24 / 4 / 2": 3,
    "2 - -3": 5,
    "-2 * -2": 4,
    "7 / 2": 3,
    "-7 / 2": -4,
    "1/3 + 1/3 + 1/3": 1,
    "7 / 2 * 2": 7,
    "0.1 + 0.2 == 0.3": 1,
    "1 < 2": 1,
    "2 <= 2": 1,
    "2 != 2": 0,
    "2 >= 3": 0,
    "3 > 2": 1,
    "(1 < 2) + (2 < 3)": 2,
    "1 < xp < 5": 0,
    "5 and 7": 1,
    "0 or 9": 1,
    "not 4": 0,
    "not 1 == 2": 1,
    "1 or 0 and 0": 1,
    "6 × 2 ÷ 4 − 1": 2,
    "1 ≤ 1 AND 2 ≥ 2": 1,
    "MAX(XP, Class)": 7,
    "class + crew.scrap": 42,
    "min(4, 2, 9)": 2,
    "abs(debt)": 3,
    "floor(7/2) * 2": 6,
    "ceil(7/2)": 4,
    "if(xp > 9, 1, 2)": 2,
    "round(5/2)": 3,
    "round(7/2)": 4,
    "round(-5/2)": -2,
    "round(7/3)": 2,
    "steps(1, ladder)": 0,
    "steps(xp, ladder)": 2,
    "steps(99, ladder)": 3,
    "at(ladder, 2)": 7,
    "at(ladder, 0)": 2,
    "at(ladder, 9)": 9,
    "at(at(income, 2), 1)": 30,
    "sum(xp * 2)": 32,
    "count(xp >= 5)": 2,
    "2d6 + 1": 13,
    "d8": 8,
    "(class + 1)d4": 12,
}


def test_every_sign_and_function():
    worked = {text: work_out(parse(text), Crew(NAMES)) for text in VALUES}
    assert {text: each.value for text, each in worked.items()} == VALUES
    assert not any(each.flags for each in worked.values())


def test_what_cannot_be_done_is_bounded_and_flagged():
    for text, value, flags in (
        ("5 + 1 / 0", 5, (DIVIDED_BY_ZERO,)),
        ("if(1, 2, 1 / 0) + (0 and 1 / 0)", 2, ()),
        ("99999 * 99999", 1_000_000_000, (OUT_OF_RANGE,)),
        ("-99999 * 99999", -1_000_000_000, (OUT_OF_RANGE,)),
        ("99999 * 99999 / 99999", 99999, ()),
        ("(99999)d2", 2 * limits.POOL, (TOO_MANY_DICE,)),
    ):
        worked = work_out(parse(text), Crew(NAMES))
        assert (worked.value, worked.flags) == (value, flags), text


@pytest.mark.parametrize(
    ("marked", "says"),
    [
        ("xp + «clas»", "Did you mean “class”"),
        ("xp +«»", "stops short"),
        ("xp + «*» 2", "missing before"),
        ("xp «2»", "A sign such as"),
        ("2 * «(»xp + 1", "never closed"),
        ("xp«)»", "never opened"),
        ("2 «**» 3", "no powers"),
        ("xp «=» 3", "write =="),
        ("«'»a'", "no text"),
        ("«__import__»(1)", "no function"),
        ("1 + «if(xp, 1)»", "takes 3 arguments"),
        ("«ladder» + 1", "is a list"),
        ("steps(1, «xp»)", "a list is needed"),
        ("at(«income», 1)", "a list of lists"),
        ("1 + «2d6»", "only in a table"),
        ("«d1»", "from 2 to"),
        ("«sum(xp)»", "crew’s formula"),
    ],
)
def test_a_mistake_is_marked_where_it_is(marked, says):
    text, start = marked.replace("«", "").replace("»", ""), marked.index("«")
    mistake = FIELD.mistake_in(text)
    assert (mistake.start, mistake.end) == (start, marked.index("»") - 1)
    assert says in str(mistake)
    with pytest.raises(Refusal, match=f"^Formula: at character {start + 1}: "):
        FIELD.parse(text)


def test_length_and_depth_are_limited():
    levels = limits.FORMULA_LEVELS
    assert work_out(parse("(" * levels + "1" + ")" * levels), Given({})).value == 1
    assert work_out(parse("+1" * (limits.FORMULA // 2)), Given({})).value == limits.FORMULA // 2
    for text in ("(" * (levels + 1) + "1" + ")" * (levels + 1), "-" * 400 + "1", "1" * (limits.FORMULA + 1)):
        assert "past the limit" in str(FIELD.mistake_in(text))


def test_a_formula_explains_itself_term_by_term():
    formula, scope = parse("(xp + 1) / 3 - debt + 2"), Given(NAMES)
    assert filled_in(formula, scope) == "(7 + 1) ÷ 3 − (−3) + 2"
    assert printed("(a+b)*2-max(-1, c)/ 3") == "(a + b) × 2 − max(−1, c) ÷ 3"
    assert addends(formula, scope) == [
        (Fraction(8, 3), "(xp + 1) ÷ 3, which is (7 + 1) ÷ 3"),
        (3, "debt"),
        (2, "always"),
    ]
