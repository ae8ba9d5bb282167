"""A campaign as a merge sees it: every subject, with its values."""

from weakref import WeakKeyDictionary

from manager.journal.entries import Data
from manager.rules.state import State
from manager.sharing.merge.parts import OnePart
from manager.sharing.merge.subject import Subject
from manager.sharing.merge.subjects import (
    CampaignName,
    CampaignRulings,
    OneCharacter,
    OneEvent,
    OneGame,
    OneItem,
)

Contents = dict[Subject, Data]

_KINDS: tuple[type[Subject], ...] = (
    CampaignName,
    CampaignRulings,
    OneCharacter,
    OneGame,
    OneEvent,
    OneItem,
    OnePart,
)
_known: WeakKeyDictionary[State, Contents] = WeakKeyDictionary()


def contents_of(state: State) -> Contents:
    """Every subject in a state, with its values. The result is cached, so it must not be changed."""
    if state not in _known:
        _known[state] = {subject: values for kind in _KINDS for subject, values in kind.all_in(state)}
    return _known[state]
