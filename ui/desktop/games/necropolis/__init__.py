"""Necropolis in the window: the Stalking view, and the stalking kit that needs no campaign."""
