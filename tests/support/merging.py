"""Merging as the command line and the window do it."""

from manager.sharing.merge.conflicts import Keep, preferring
from manager.sharing.merge.merging import Merge, read_copy


def plan(campaign, other, keep=None):
    decide = keep if callable(keep) else preferring(keep and Keep(keep))
    return Merge(campaign, read_copy(other.path)).plan(decide)


def merge(campaign, other, keep=None):
    planned = plan(campaign, other, keep)
    campaign.apply(planned.intent)
    return planned
