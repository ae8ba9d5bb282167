"""Rosters, game logs, crews, items and monsters as tables: in from spreadsheets, and out again.

An import has five stages, each a subpackage:

1. `cells`: from a file or the clipboard to sheets of cells.
2. `shapes`: which way up a sheet is, and which rows are its header, headings, totals, notes and data.
3. `subjects`: what it is a table of, and what each column holds.
4. `values`: from its cells to records of values.
5. `drafting`: from the records to the entries of one change.

`layout` runs the second and the third, and gives a `Table` that the user can change. `importing` runs the
last two. An export is `exporting`, then `writers`.
"""
