"""Necropolis, a horror skirmish wargame."""
