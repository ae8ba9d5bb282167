"""Merging as the command line and the window do it."""

from manager.sharing.merge.conflicts import Keep, preferring
from manager.sharing.merge.merging import Merge, read_copy


def plan(campaign, other, keep=None, decline=()):
    """`decline` has the numbers of changes, from 1."""
    decide = keep if callable(keep) else preferring(keep and Keep(keep))
    merging = Merge(campaign, read_copy(other.path, beside=campaign))
    return merging.plan(decide, [merging.review.proposals[number - 1].key for number in decline])


def merge(campaign, other, keep=None, decline=()):
    planned = plan(campaign, other, keep, decline)
    campaign.apply(planned.intent)
    return planned
