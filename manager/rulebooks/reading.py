"""From a rulebook's parts as they were written to a `Rulebook`. It never raises: problems are listed."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from manager.basics import limits
from manager.basics.english import capital
from manager.basics.errors import Refusal
from manager.basics.names import quoted, search_key
from manager.rulebooks import keys as readers
from manager.rulebooks.base import BaseGame
from manager.rulebooks.checking import problems_in
from manager.rulebooks.documents import ABOUT, CREW, STANDINGS, Written, key_of, section_of
from manager.rulebooks.keys import ABOUT_KEYS, KEYS, NEEDED, ROW_KEYS, Reader
from manager.rulebooks.names import why_reserved
from manager.rulebooks.parts import IN_A_ROW, SECTIONS, Of, Row, RulebookPart, Show, Table, label_from
from manager.rulebooks.problems import Problem, nearest_key
from manager.rulebooks.rulebook import Rulebook

LONGEST_KEY = 60
_KEY = re.compile(rf"[a-z0-9_]{{1,{LONGEST_KEY}}}")
_STAND_INS = {"entries": [0], "add": {}, "dice": "d6", "formula": 0, "must": 1}
"""In place of a needed key that is missing or wrong, so that the rest of the part can still be checked."""


def read_rulebook(written: Written, base: BaseGame) -> Rulebook:
    """Reads and checks every part. Those with a problem are left out, and `problems` says why."""
    part_ids = [part for part in written if part not in (ABOUT, CREW, STANDINGS)]
    if len(part_ids) > limits.RULEBOOK_PARTS:
        too_many = f"{len(part_ids):,} parts is past the limit of {limits.RULEBOOK_PARTS:,}."
        return Rulebook(base, problems=(Problem("", "", too_many),))
    problems: list[Problem] = []
    about = _read_keys("", written.get(ABOUT, {}), ABOUT_KEYS, problems)
    about.pop("base", None)
    crew = _read_keys(CREW, written.get(CREW, {}), {"start": readers.amounts}, problems)
    standings = _read_keys(STANDINGS, written.get(STANDINGS, {}), {"by": readers.words}, problems)
    parts = [part for each in part_ids if (part := _read_part(each, written[each], base, problems))]
    whole = Rulebook(
        base, tuple(parts), crew_start=crew.get("start", {}), standings=standings.get("by", ()), **about
    )
    problems += problems_in(whole)
    faulty = {problem.part for problem in problems}
    return replace(
        whole, parts=tuple(part for part in parts if part.id not in faulty), problems=tuple(problems)
    )


def key_from(label: str) -> str:
    """The key that a label suggests: "Lasting injury" gives `lasting_injury`. It may be empty."""
    return re.sub(r"[^a-z0-9]+", "_", search_key(label).replace("'", "")).strip("_")[: LONGEST_KEY - 10]


def why_no_key(key: str, section: str, base: BaseGame) -> str:
    """Why a part in this section cannot have this key, if it cannot."""
    if key.isdigit() and key.isascii():
        return "" if section in IN_A_ROW else "A key needs a letter in it, or it would read as a number."
    if not _KEY.fullmatch(key):
        advice = f" Try {key_from(key)}, with the label {quoted(key)}." if key_from(key) else ""
        return f"A key is up to {LONGEST_KEY} lower-case letters, digits and underscores.{advice}"
    if reason := why_reserved(key, section, base):
        return f"{reason} Try club_{key}, with the label {quoted(label_from(key))}."
    return ""


def _read_part(
    part: str, raw: Mapping[str, Any], base: BaseGame, problems: list[Problem]
) -> RulebookPart | None:
    section, key = section_of(part), key_of(part)
    if section not in SECTIONS:
        problems.append(Problem(part, "", "This version of Gravebook has no such kind of part."))
        return None
    if reason := why_no_key(key, section, base):
        problems.append(Problem(part[:100], "", reason))
        if not _KEY.fullmatch(key) or key.isdigit():
            return None
    kind, known = SECTIONS[section], dict(KEYS[section])
    if kind is Table:
        known["rows"] = lambda rows: _read_rows(part, rows, problems)
    read = _read_keys(part, raw, known, problems)
    for needed in NEEDED.get(section, ()):
        if needed not in raw:
            problems.append(Problem(part, needed, f"Every {kind.NOUN} needs this. Add {needed} = …"))
        if needed not in read:
            read[needed] = known[needed](_STAND_INS[needed]) if needed in _STAND_INS else ()
    if "of" in read:
        read["of"] = Of(read["of"])
    if "show" in read:
        read["show"] = Show(read["show"])
    label = read.pop("label", "") or usual_label(part)
    return kind(key=key, label=label, **read)


def usual_label(part: str) -> str:
    """The label of a part that is given none."""
    section, key = section_of(part), key_of(part)
    return f"{capital(SECTIONS[section].NOUN)} {key}" if key.isdigit() else label_from(key) or key


def _read_keys(
    part: str, raw: Mapping[str, Any], known: Mapping[str, Reader], problems: list[Problem], within: str = ""
) -> dict[str, Any]:
    """The keys that can be read. `within` says which row they are in, if they are in one."""
    read = {}
    for key, value in raw.items():
        try:
            if key not in known:
                advice = nearest_key(key, known, problems)
                raise Refusal(f"There is no key called {quoted(key)} here.{advice}")
            read[key] = known[key](value)
        except Refusal as refusal:
            shown = key[:LONGEST_KEY]
            if within:
                problems.append(Problem(part, "rows", f"{within}, {shown}: {refusal}"))
            else:
                problems.append(Problem(part, shown, str(refusal)))
    return read


def _read_rows(part: str, raw: object, problems: list[Problem]) -> tuple[Row, ...]:
    is_a_list_of_rows = isinstance(raw, list) and raw and all(isinstance(row, Mapping) for row in raw)
    if not isinstance(raw, list) or not is_a_list_of_rows:
        raise Refusal('Write at least one row, like [{ on = "1-3", label = "Shaken" }].')
    if len(raw) > limits.LIST:
        raise Refusal(f"{len(raw):,} rows is past the limit of {limits.LIST}.")
    rows = []
    for number, row in enumerate(raw, 1):
        read = _read_keys(part, row, ROW_KEYS, problems, f"Row {number}")
        if "on" not in row:
            problems.append(Problem(part, "rows", f'Row {number} needs its totals, like on = "2-3".'))
        if "on" in read:
            rows.append(Row(**read))
    return tuple(rows)
