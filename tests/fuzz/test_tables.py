"""Whatever a table holds, the answer is a result or a refusal."""

import csv
from contextlib import suppress
from io import BytesIO, StringIO
from pathlib import Path
from zipfile import ZipFile

from hypothesis import given
from hypothesis import strategies as st

from manager.basics.errors import Refusal
from manager.games import GAMES, find_system
from manager.replay.replay import advance, replay
from manager.spreadsheets.kinds import kinds_of
from manager.spreadsheets.readings import how_read
from tests.support.spreadsheets import columns, lay, ods, plan, xlsx, zipped

STATES = st.sampled_from(sorted(GAMES)).map(lambda key: replay(find_system(key), ()))
ROWS = [["game", "date", "character", "outcome"], [1, "1 Feb 2026", "Zoë", "yes"], [2, "", "Zoë", "died"]]
TEXT = "\n".join(",".join(map(str, row)) for row in ROWS)
XLS = (Path(__file__).parents[1] / "manager/spreadsheets/roster.xls").read_bytes()
WORKBOOKS = xlsx(Log=ROWS), ods(ROWS)
USUAL = [
    "",
    "Bo",
    "1",
    "2",
    "yes",
    "dead",
    "witch",
    "Sprint x2",
    "3/3/3",
    "1/2/26",
    "9999",
    "-1",
    "#REF!",
    "²",
]
CELLS = st.one_of(st.sampled_from(USUAL), st.text(max_size=8))
SPLICES = st.lists(
    st.tuples(
        st.floats(0, 1),
        st.integers(0, 4),
        st.binary(max_size=4) | st.sampled_from([b'"', b"9999999", b"-", b"\n"]),
    ),
    min_size=1,
    max_size=4,
)


def answers(state, data):
    with suppress(Refusal):
        assert all(how_read(table, state) for table in lay(state, data))
        planned = plan(state, data, recruit=True, year=2026)
        change = planned.change()
        assert columns(advance(state, change.entries)) == columns(planned.effect.after)
        assert not planned.effect.after.held


def spliced(data, splices):
    for where, length, new in splices:
        at = int(where * len(data))
        data = data[:at] + new + data[at + length :]
    return data


@given(
    STATES,
    st.sampled_from([b"", b"name\n", b"\xff\xfe", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"sep="]),
    st.binary(),
)
def test_any_bytes(state, start, rest):
    answers(state, start + rest)


@given(STATES, st.sampled_from([TEXT.encode(), TEXT.encode("utf-16"), XLS, *WORKBOOKS]), SPLICES)
def test_a_damaged_file(state, data, splices):
    answers(state, spliced(data, splices))


@given(STATES, st.sampled_from(WORKBOOKS), SPLICES)
def test_a_damaged_sheet_in_a_sound_archive(state, data, splices):
    archive = ZipFile(BytesIO(data))
    members = {name: archive.read(name) for name in archive.namelist()}
    sheet = next(name for name in members if name.endswith(("sheet1.xml", "content.xml")))
    answers(state, zipped(members | {sheet: spliced(members[sheet], splices)}))


@given(STATES, st.data())
def test_any_cells_under_a_good_header(state, data):
    kind = data.draw(st.sampled_from(list(kinds_of(state).values())))
    extra = data.draw(st.lists(st.sampled_from([field.key for field in kind.fields]), max_size=3))
    header = list(dict.fromkeys([field.key for field in kind.missing(())] + extra))
    rows = data.draw(st.lists(st.lists(CELLS, min_size=len(header), max_size=len(header)), max_size=4))
    text = StringIO()
    csv.writer(text).writerows([header, *rows])
    answers(state, text.getvalue())


HEADINGS = ["Name", "Crew", "Dead?", "Game", "Game 1", "2 May", "Date", "Survivors", "Outcome", "Weapons", ""]
IN_CLUBS_SHEETS = [
    *HEADINGS,
    "",
    "",
    "",
    "Bo",
    "Al, Bo",
    "Cy †",
    "ROOKS",
    "Fallen:",
    "Total",
    "✓",
    "KIA",
    "1",
    "²",
]


@given(
    STATES,
    st.lists(st.sampled_from(HEADINGS), min_size=1, max_size=4, unique=True),
    st.lists(st.lists(st.sampled_from(IN_CLUBS_SHEETS), max_size=4), max_size=6),
)
def test_any_shape(state, header, rows):
    answers(state, "\n".join("\t".join(row[: len(header)]) for row in (header, *rows)))
