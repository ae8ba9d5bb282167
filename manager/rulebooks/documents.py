"""A document, taken apart into one table of keys for each part, and put together again.

The journal stores the parts one by one, so that a preview, an undo and a merge work on each by itself.
"""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any

from manager.basics.names import quoted
from manager.rulebooks.keys import ABOUT_KEYS
from manager.rulebooks.parts import IN_A_ROW, SECTIONS, List
from manager.rulebooks.problems import Problem, nearest_key
from manager.rulebooks.rulebook import FORMAT

Document = Mapping[str, Any]
Written = dict[str, dict[str, Any]]
"""By id, each part's keys as they were written. The ids are those of `RulebookPart.id`, and those below."""

ABOUT, CREW, STANDINGS = "about", "crew", "standings"
"""The ids of the keys at the top of a file, and of its two sections that hold no parts."""

_TOP = ("format", *ABOUT_KEYS, CREW, STANDINGS, *SECTIONS)


def take_apart(document: Document, problems: list[Problem]) -> Written:
    """A document's parts, by id. Whatever has no place in one is left out, and added to `problems`."""
    version = document.get("format", FORMAT)
    if version == str(FORMAT):
        version = FORMAT
    if type(version) is not int or version < 1:
        problems.append(Problem("", "format", f"Write format = {FORMAT}."))
    elif version > FORMAT:
        newer = (
            f"It is in format {version}, and this Gravebook reads up to format {FORMAT}. Update Gravebook."
        )
        problems.append(Problem("", "format", newer))
        return {}
    about = {key: value for key, value in document.items() if key in ABOUT_KEYS}
    written: Written = {ABOUT: about} if about else {}
    for key, content in document.items():
        if key not in _TOP:
            advice = nearest_key(key, _TOP, problems)
            problems.append(
                Problem("", key[:60], f"There is no key or section called {quoted(key)}.{advice}")
            )
        elif key in SECTIONS:
            _add_section(key, content, written, problems)
        elif key in (CREW, STANDINGS) and not isinstance(content, Mapping):
            problems.append(Problem(key, "", f"Write it as a section, under the heading [{key}]."))
        elif key in (CREW, STANDINGS) and content:
            written[key] = dict(content)
    return written


def put_together(written: Written) -> dict[str, Any]:
    document: dict[str, Any] = {"format": FORMAT, **written.get(ABOUT, {})}
    if written.get(CREW):
        document[CREW] = written[CREW]
    for section in SECTIONS:
        parts = {key_of(part): keys for part, keys in written.items() if section_of(part) == section}
        if parts and section in IN_A_ROW:
            document[section] = [
                keys if key.isdigit() else {"key": key, **keys} for key, keys in parts.items()
            ]
        elif parts:
            document[section] = {key: _briefly(section, keys) for key, keys in parts.items()}
    if written.get(STANDINGS):
        document[STANDINGS] = written[STANDINGS]
    return document


def laid_over(present: Written, added: Written) -> Written:
    """A rulebook with another's parts added.

    A part with the same key takes the old one's place, and a part with no key goes after the others. The
    rulebook keeps its name, and gains the other's credit.
    """
    written = dict(present)
    both_give_a_start = all(isinstance(each.get(CREW, {}).get("start"), dict) for each in (present, added))
    for part, keys in added.items():
        if part == ABOUT:
            written[part] = _about_both(present.get(ABOUT, {}), keys)
        elif part == CREW and both_give_a_start:
            written[part] = {**keys, "start": {**present[CREW]["start"], **keys["start"]}}
        elif not key_of(part).isdigit():
            written[part] = keys
        elif all(keys != other for each, other in present.items() if section_of(each) == section_of(part)):
            written[next_position(section_of(part), written)] = keys
    return written


def next_position(section: str, written: Written) -> str:
    """The id for one more award or limit with no key."""
    first = 1 + sum(section_of(part) == section for part in written)
    return next(part for number in count(first) if (part := f"{section}.{number}") not in written)


def section_of(part: str) -> str:
    return part.partition(".")[0]


def key_of(part: str) -> str:
    return part.partition(".")[2]


def _about_both(present: Mapping[str, Any], added: Mapping[str, Any]) -> dict[str, Any]:
    about = {**added, **present}
    for key in ("credit", "licence"):
        ours, theirs = present.get(key), added.get(key)
        if isinstance(ours, str) and isinstance(theirs, str) and theirs not in ours:
            about[key] = f"{ours} {theirs}"
    return about


def _briefly(section: str, keys: dict[str, Any]) -> Any:
    return keys["entries"] if section == List.SECTION and keys.keys() == {"entries"} else keys


def _add_section(section: str, content: object, written: Written, problems: list[Problem]) -> None:
    for key, keys in _parts_in(section, content, problems):
        part = f"{section}.{key}"
        if section == List.SECTION and not isinstance(keys, Mapping):
            written[part] = {"entries": keys}
        elif not isinstance(keys, Mapping):
            heading = f"[[{section}]]" if section in IN_A_ROW else f"[{part[:80]}]"
            problems.append(Problem(part[:80], "", f"Write it under a heading of its own: {heading}."))
        elif part in written:
            problems.append(Problem(part, "key", "Two parts have this key. Give one of them another."))
        else:
            written[part] = dict(keys)


def _parts_in(section: str, content: object, problems: list[Problem]) -> Iterator[tuple[str, object]]:
    if section not in IN_A_ROW and isinstance(content, Mapping):
        yield from content.items()
    elif section in IN_A_ROW and isinstance(content, list):
        for position, keys in enumerate(content, 1):
            if isinstance(keys, Mapping) and "key" in keys:
                yield str(keys["key"]), {key: value for key, value in keys.items() if key != "key"}
            else:
                yield str(position), keys
    else:
        heading = f"[[{section}]]" if section in IN_A_ROW else f"[{section}.its_key]"
        problems.append(Problem(section, "", f"Give each of these a heading like {heading}."))
