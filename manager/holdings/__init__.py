"""Crews, the armoury, and the transfers that move things between characters and stashes."""
