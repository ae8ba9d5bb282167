"""Dice, and the checks that are rolled with them or given exact odds."""
