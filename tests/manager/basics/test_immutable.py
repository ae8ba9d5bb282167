"""`immutable` stands in for a frozen dataclass, so its instances must behave as one's would."""

from dataclasses import field, replace

from manager.basics.immutable import immutable


@immutable
class Spot:
    x: int
    note: str = field(default="", compare=False, repr=False)


@immutable(kw_only=True)
class NamedSpot(Spot):
    name: str


@immutable(eq=False)
class Unique:
    x: int


def test_instances_are_equal_and_hash_alike_by_the_fields_that_compare():
    assert Spot(1, "here") == Spot(1, "there") != Spot(2)
    assert {Spot(1, "here"), Spot(1), Spot(2)} == {Spot(1), Spot(2)}


def test_a_subclass_compares_its_own_fields_too_and_never_equals_its_parent():
    gate = NamedSpot(1, name="gate")
    assert gate == NamedSpot(1, name="gate") != replace(gate, name="well")
    assert gate != Spot(1) and Spot(1) != gate


def test_without_eq_an_instance_equals_only_itself():
    assert len({Unique(1), Unique(1)}) == 2


def test_an_instance_is_shown_with_its_fields():
    assert repr(NamedSpot(1, "here", name="gate")) == "NamedSpot(x=1, name='gate')"
