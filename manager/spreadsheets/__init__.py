"""Rosters, game logs and monsters as tables: in from spreadsheets, and out again."""
