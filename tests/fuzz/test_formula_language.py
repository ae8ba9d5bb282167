"""Any text is a formula or a mistake with a place, and any formula comes to a bounded number."""

from fractions import Fraction
from math import ceil, floor

from hypothesis import given
from hypothesis import strategies as st

from manager.basics import limits
from manager.dice.formulas.explaining import addends, filled_in, printed
from manager.dice.formulas.parsing import FUNCTIONS, parse
from manager.dice.formulas.vocabulary import Vocabulary
from manager.dice.formulas.words import Mistake
from manager.dice.formulas.working import Given, work_out

SCOPE = Given({"xp": 7, "debt": -3, "ladder": [2, 7], "none": [], "table": [[1], [2, 3]]})
VOCABULARY = Vocabulary({"xp": "", "debt": ""}, {"ladder": 1, "none": 1, "table": 2}, dice=True)
ATOMS = ("xp", "debt", "ladder", "none", "table", "crew.x", "0", "1", "2.5", "9" * 60, "2d6", "d66")
SIGNS = (*"+-*/<>×÷≤−", "==", "!=", " and ", " or ")
PIECES = (*ATOMS, *SIGNS, *FUNCTIONS, *'(((())),. \n"٣²İ', "not ", "**")

NOISE = st.text(max_size=30) | st.lists(st.sampled_from(PIECES), max_size=25).map("".join)
WELL_FORMED = st.recursive(
    st.sampled_from(ATOMS),
    lambda inner: (
        st.tuples(inner, st.sampled_from(SIGNS), inner).map("".join)
        | st.builds(
            lambda name, terms: f"{name}({', '.join(terms[: FUNCTIONS[name].most])})",
            st.sampled_from(list(FUNCTIONS)),
            st.lists(inner, min_size=3, max_size=3),
        )
        | inner.map("-({})".format)
        | inner.map("({})d6".format)
    ),
    max_leaves=12,
)
OPERATIONS = {
    "({} + {})": lambda a, b: a + b,
    "({} - {})": lambda a, b: a - b,
    "({} * {})": lambda a, b: a * b,
    "({} / {})": lambda a, b: Fraction(a, b) if b else 0,
    "({} <= {})": lambda a, b: 1 if a <= b else 0,
    "min({}, {})": min,
    "(floor({}) + ceil({}))": lambda a, b: floor(a) + ceil(b),
}
SUMS = st.recursive(
    st.integers(-9, 9).map(lambda number: (str(number), number)),
    lambda inner: st.builds(
        lambda how, a, b: (how.format(a[0], b[0]), OPERATIONS[how](a[1], b[1])),
        st.sampled_from(list(OPERATIONS)),
        inner,
        inner,
    ),
    max_leaves=8,
)
"""A formula's text, with its value as Python works it out."""


@given(NOISE | WELL_FORMED)
def test_any_text_is_worked_out_or_marked(text):
    try:
        formula = parse(text)
    except Mistake as mistake:
        mistakes = [mistake]
    else:
        mistakes, worked = VOCABULARY.mistakes_in(formula), work_out(formula, SCOPE)
        assert abs(worked.value) <= limits.RESULT
        assert work_out(parse(printed(text)), SCOPE) == worked
        assert filled_in(formula, SCOPE) and addends(formula, SCOPE)
    assert all(str(each) and 0 <= each.start <= each.end <= len(text) for each in mistakes)


@given(SUMS)
def test_arithmetic_is_exact(text_and_value):
    text, value = text_and_value
    assert work_out(parse(text), SCOPE).exact == value
