"""Rosters, game logs and monsters as tables: in from spreadsheets, and out again.

An import goes from a file to worksheets of cells (`sources`), to tables with a header (`layout`), to records
of values (`records`), and then to one change (`importing`). An export is `exporting`, then `writers`.
"""
