"""The comparison with what a release showed passes over nothing but the keys that a release may add."""

import pytest

from tests.saved.comparing import differences
from tests.saved.standing import MAY_GROW

ADA = {"xp": 1, "skills": {"Leap": 1}, "weapons": [{"name": "Axe"}]}


def compare(found):
    return list(differences({"characters": {"Ada": ADA}}, {"characters": found}, MAY_GROW))


def test_a_character_may_have_a_new_key():
    assert compare({"Ada": ADA | {"misses": 0}}) == []


@pytest.mark.parametrize(
    ("found", "told"),
    [
        ({"Ada": ADA | {"skills": {}}}, "'Leap' has gone"),
        ({"Ada": ADA | {"skills": {"Leap": 1, "Hold": 1}}}, "'Hold' has appeared"),
        ({"Ada": ADA | {"weapons": []}}, "has become []"),
        ({"Ada": ADA | {"xp": True}}, "1 has become True"),
        ({"Ada": {"skills": ADA["skills"], "weapons": ADA["weapons"]}}, "'xp' has gone"),
        ({"Ada": ADA, "Bram": ADA}, "'Bram' has appeared"),
    ],
)
def test_anything_else_is_a_difference(found, told):
    (difference,) = compare(found)
    assert told in difference
