"""Checking a whole file takes a short cut, which must agree with the checksum that is stored."""

import pytest

from manager.store import checksums
from manager.store.checksums import checksum, failures

STEP = (7, "a-step", 3, "2026-01-01T20:00:00Z", "do", 'Recruited "Zoë" ☠ \\ 🎲\n\x7f', "", 0, None)
ENTRIES = [
    (7, 0, "character-joined", 1, None, 0, '{"name":"Zoë"}'),
    (7, 1, "move-made", 1, "a-game", 1, "{}"),
]
STORED = checksum([STEP, *ENTRIES])


def changed(row, place, cell):
    return (*row[:place], cell, *row[place + 1 :])


def test_ordinary_rows_pass_by_the_short_cut(monkeypatch):
    monkeypatch.delattr(checksums, "checksum")
    assert failures([(*STEP, STORED)], ENTRIES) == 0


@pytest.mark.parametrize("cell", [9, 1.0, "0", "null", b"do", None])
def test_any_changed_cell_fails_unless_it_was_written_so(cell):
    steps = [(changed(STEP, place, cell), ENTRIES) for place in range(1, len(STEP))]
    steps += [(STEP, [ENTRIES[0], changed(ENTRIES[1], place, cell)]) for place in range(1, len(ENTRIES[1]))]
    for step, entries in steps:
        is_unchanged = repr((step, entries)) == repr((STEP, ENTRIES))
        assert failures([(*step, STORED)], entries) == (0 if is_unchanged else 1)
        assert failures([(*step, checksum([step, *entries]))], entries) == 0
