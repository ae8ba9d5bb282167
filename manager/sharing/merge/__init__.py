"""Bringing in what another copy of a campaign has done."""
