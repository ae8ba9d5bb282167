"""Gravebook's library. The names in `__all__` are public, and every submodule is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from manager.basics.errors import Refusal
    from manager.campaign import Campaign

__all__ = ["Campaign", "Refusal", "__version__"]
__version__ = "0.2.0"

# Handed out on first use, so that commands without a campaign never load SQL.
_HOMES = {"Campaign": "manager.campaign", "Refusal": "manager.basics.errors"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
