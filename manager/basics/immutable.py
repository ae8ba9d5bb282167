"""A dataclass that is never changed, and is quick to define and to make.

`dataclass(frozen=True)` compiles six methods for each class, which was a seventh of a launch, and its
instances take three times as long to make. Here only `__init__` is compiled. It is mypy that refuses an
assignment to a field, so nothing is checked while Gravebook runs.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform, overload

T = TypeVar("T")


@overload
def immutable(cls: type[T], /) -> type[T]: ...
@overload
def immutable(
    *, eq: bool = True, kw_only: bool = False, slots: bool = False
) -> Callable[[type[T]], type[T]]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def immutable(cls: Any = None, /, *, eq: bool = True, kw_only: bool = False, slots: bool = False) -> Any:
    """Use it as `dataclass(frozen=True)` is used. Instances are compared and hashed by their fields.

    Unlike `dataclass`, it replaces a class's own `__repr__`, and with `eq`, its `__eq__` and `__hash__`.
    """

    def define(cls: Any) -> Any:
        cls = dataclass(cls, eq=False, repr=False, kw_only=kw_only, slots=slots)
        cls.__repr__ = _in_words
        if eq:
            _compare_by_fields(cls)
        return cls

    return define if cls is None else define(cls)


def _compare_by_fields(cls: Any) -> None:
    names = [each.name for each in fields(cls) if each.compare]
    compared: Callable[[object], object] = attrgetter(*names) if names else lambda _: ()

    def is_equal(self: object, other: object) -> Any:
        if type(other) is not type(self):
            return NotImplemented
        return self is other or compared(self) == compared(other)

    cls.__eq__ = is_equal
    cls.__hash__ = lambda self: hash(compared(self))


def _in_words(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
