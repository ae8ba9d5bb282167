"""Reading and writing a rulebook's TOML file. Nothing in one is run, and it names no other file."""

import codecs
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from manager.basics import limits
from manager.basics.errors import Refusal
from manager.rulebooks.documents import CREW, STANDINGS, Document
from manager.rulebooks.parts import IN_A_ROW, SECTIONS, List
from resources import ROOT

SUFFIX = ".toml"
SHIPPED = ROOT / "rulebooks"
"""The folder of the rulebooks that come with Gravebook."""

_MARKS = ((codecs.BOM_UTF8, "utf-8-sig"), (codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16"))
_CURLY_QUOTES = "“”„‘’"
_FENCED = re.compile(r"\s*+```\w*+(\n.*\n)```\s*", re.DOTALL)
"""A rulebook as a forum or a chat shows it."""
_ENDLESS_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){50}""")
"""A key with fifty dots in it. The time that `tomllib` takes grows with the square of their number."""


def read_document(path: Path) -> dict[str, Any]:
    """The document in a file, however a text editor saved it. It is not yet checked."""
    try:
        with path.open("rb") as file:
            data = file.read(limits.RULEBOOK_BYTES + 1)
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror or error}.") from None
    if len(data) > limits.RULEBOOK_BYTES:
        raise Refusal(
            f"{path} is past the limit of {limits.RULEBOOK_BYTES // limits.MEGABYTE} MB for a rulebook."
        )
    return document_from(_decoded(data), str(path))


def document_from(text: str, what: str = "The rulebook") -> dict[str, Any]:
    """The document in a TOML text. A refusal calls the text `what`."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").lstrip("\ufeff").rstrip("\x1a")
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1]
    too_deep = Refusal(f"{what} has lists or tables that are nested too deeply.")
    if _ENDLESS_KEY.search(text):
        raise too_deep
    try:
        document = tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        has_curly_quotes = any(f"= {mark}" in text for mark in _CURLY_QUOTES)
        advice = ' Use straight quotation marks, like "this".' if has_curly_quotes else ""
        raise Refusal(f"{what} is not a rulebook’s TOML: {str(error)[:200]}.{advice}") from None
    if not document:
        raise Refusal(f"{what} is empty. A rulebook starts with format = 1.")
    return document


def as_toml(document: Document) -> str:
    """A document as a person would write it: a heading for each part, and a line for each row."""
    # It is slow to import, and only writing needs it.
    import tomlkit

    def inline(value: Any) -> str:
        if isinstance(value, Mapping):
            return "{ " + ", ".join(pair(key, each) for key, each in value.items()) + " }" if value else "{}"
        if isinstance(value, list):
            return "[" + ", ".join(map(inline, value)) + "]"
        if value is None:  # TOML has no word for it, and only a damaged part holds one.
            return '""'
        # tomlkit writes an escape character as only TOML 1.1 does, and no text needs one.
        return tomlkit.item(value.replace("\x1b", "") if isinstance(value, str) else value).as_string()

    def pair(key: str, value: Any) -> str:
        is_rows = key == "rows" and isinstance(value, list)
        rows = "".join(f"  {inline(row)},\n" for row in value) if is_rows else ""
        return f"{tomlkit.key(key).as_string()} = " + (f"[\n{rows}]" if rows else inline(value))

    def headed(heading: str, keys: Mapping[str, Any]) -> str:
        return "\n".join(filter(None, (heading, *(pair(key, value) for key, value in keys.items()))))

    top = {key: value for key, value in document.items() if key not in (CREW, STANDINGS, *SECTIONS)}
    pieces = [headed("", top)]
    for section, content in document.items():
        if section in IN_A_ROW:
            pieces += [headed(f"[[{section}]]", keys) for keys in content]
        elif section in SECTIONS and section != List.SECTION:
            pieces += [
                headed(f"[{section}.{tomlkit.key(key).as_string()}]", keys) for key, keys in content.items()
            ]
        elif section not in top:
            pieces.append(headed(f"[{section}]", content))
    return "\n\n".join(pieces) + "\n"


def _decoded(data: bytes) -> str:
    """The text: by its byte-order mark if it has one, or else as UTF-8, or else as old Notepad saved it."""
    encoding = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), "")
    if not encoding and 0 in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
