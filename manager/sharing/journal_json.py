"""The whole journal as one JSON document. docs/developing/file-format.md describes it."""

import json
from base64 import b64decode, b64encode
from collections import Counter
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Field, StrictBool, StrictInt, ValidationError, model_validator

from manager.basics import limits
from manager.basics.dates import read_moment, stamp
from manager.basics.errors import Refusal
from manager.basics.frozen import Frozen
from manager.basics.names import clean, quoted
from manager.basics.progress import Progress, unwatched
from manager.campaign import Campaign
from manager.files.pictures import digest_of
from manager.files.writing import read_refusal, write_output
from manager.games import find_system
from manager.journal.entries import KINDS, Data, Entry, Unreadable, decode, encode
from manager.journal.journal import Journal
from manager.journal.steps import Step, StepAction
from manager.sharing.copies import Copy
from manager.store.header import FORMAT_VERSION

FORMAT = "gravebook-journal"
VERSION = FORMAT_VERSION
"""A journal has the number of its file's format, so a release that cannot open one refuses the other."""

_Id = Annotated[str, Field(pattern=r"^[!-~]{1,200}$")]
_Count = Annotated[StrictInt, Field(ge=1, le=2**53)]


def _in_utc(text: str) -> str:
    try:
        return stamp(read_moment(text))
    except Refusal:
        raise ValueError("it is not a time") from None


class _Entry(Frozen):
    """An entry in the document. It has its `data`, or the stored text of one that could not be read."""

    kind: _Id
    version: _Count
    secret: StrictBool = False
    data: Data | None = None
    unreadable: Annotated[str, Field(min_length=0)] | None = None

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if (self.data is None) == (self.unreadable is None):
            raise ValueError("it needs either data or unreadable")
        return self


class _Step(Frozen):
    """A `Step` in the document."""

    counter: _Count
    id: _Id
    at: Annotated[str, AfterValidator(_in_utc)]
    action: StepAction
    label: str
    targets: tuple[_Id, ...] = ()
    arrived: StrictBool = False
    scope: _Id | None = None
    entries: tuple[_Entry, ...] = ()


class _Document(Frozen):
    """The whole document. Its pictures are in Base64, by digest."""

    format: str
    version: _Count
    campaign: _Id
    system: _Id
    steps: Annotated[tuple[_Step, ...], Field(min_length=1)]
    pictures: dict[_Id, str] = Field(default_factory=dict)


def export_journal(campaign: Campaign, path: Path, progress: Progress = unwatched) -> None:
    copy = Copy.of(campaign)
    pictures = copy.pictures(copy.journal.steps, progress)
    document = {
        "format": FORMAT,
        "version": campaign.format_version(),
        "campaign": copy.campaign,
        "system": copy.system.key,
        "steps": [_written_step(step) for step in copy.journal.steps],
        "pictures": {digest: b64encode(data).decode() for digest, data in pictures.items()},
    }
    write_output(path, (json.dumps(document, indent=1, ensure_ascii=False) + "\n").encode())


def read_journal(path: Path, progress: Progress = unwatched) -> Copy:
    document = _document(path, _parsed(path))
    steps = []
    try:
        for done, step in enumerate(document.steps):
            progress(done, len(document.steps))
            steps.append(_read_step(step, done + 1))
        if twice := [key for key, count in Counter(step.id for step in steps).items() if count > 1]:
            raise Refusal(f"two steps have the id {quoted(twice[0])}.")
        pictures = {digest: _read_picture(digest, text) for digest, text in document.pictures.items()}
    except Refusal as refusal:
        raise Refusal(f"{path} is damaged: {refusal}") from None
    return Copy(path.name, document.campaign, find_system(document.system), Journal(steps), pictures.get)


def _written_step(step: Step) -> Data:
    always = {key: getattr(step, key) for key in ("counter", "id", "at", "action", "label")}
    entries = [_written_entry(entry) for entry in step.entries]
    others = {"targets": step.targets, "arrived": step.arrived, "scope": step.scope, "entries": entries}
    return always | {key: value for key, value in others.items() if value}


def _written_entry(entry: Entry) -> Data:
    kind, version, payload = encode(entry)
    written: Data = {"kind": kind, "version": version, **({"secret": True} if entry.secret else {})}
    if isinstance(entry, Unreadable):
        return written | {"unreadable": payload}
    return written | {"data": {key: value for key, value in json.loads(payload).items() if key != "secret"}}


def _parsed(path: Path) -> object:
    try:
        if not path.is_file():
            raise Refusal(f"There is no file {path}.")
        if path.stat().st_size > limits.JOURNAL_BYTES:
            most = limits.JOURNAL_BYTES // limits.MEGABYTE
            raise Refusal(f"{path} is larger than the limit of {most} MB for a journal.")
        return json.loads(path.read_bytes())
    except OSError as error:
        raise read_refusal(path, error) from None
    except json.JSONDecodeError as error:
        place = f"line {error.lineno:,}, column {error.colno:,}"
        raise Refusal(f"{path} is not JSON, or is cut short: it cannot be read past {place}.") from None
    except UnicodeDecodeError:
        raise Refusal(f"{path} is not JSON: it is not text in UTF-8 or UTF-16.") from None
    except (ValueError, RecursionError):
        raise Refusal(f"{path} is not a Gravebook journal.") from None


def _document(path: Path, parsed: object) -> _Document:
    if not isinstance(parsed, dict) or parsed.get("format") != FORMAT:
        raise Refusal(f"{path} is not a Gravebook journal.")
    if isinstance(version := parsed.get("version"), int) and version > VERSION:
        raise Refusal(f"{path} was saved by a newer Gravebook. Update to read it.")
    try:
        return _Document.model_validate(parsed)
    except ValidationError as error:
        raise Refusal(f"{path} is damaged: {_fault(error)}") from None


def _fault(error: ValidationError) -> str:
    """The first fault that validation found, after its place in the document, such as "steps[3].at"."""
    first = error.errors(include_input=False)[0]
    place = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in first["loc"])
    message = first["msg"].removeprefix("Value error, ")
    return f"{clean(place[:200]).lstrip('.') or 'data'}: {message[:1].lower()}{message[1:]}."


def _read_step(step: _Step, number: int) -> Step:
    if step.entries and step.action is not StepAction.DO:
        raise Refusal(f"step {number:,} has entries, which only a step that does something can have.")
    try:
        entries = tuple(_read_entry(entry) for entry in step.entries)
    except ValidationError as error:
        raise Refusal(f"in an entry of step {number:,}, {_fault(error)}") from None
    except (ValueError, RecursionError):
        raise Refusal(f"an entry of step {number:,} holds a value that cannot be stored.") from None
    label = clean(step.label)
    return Step(
        step.counter, step.id, step.at, step.action, label, step.targets, step.arrived, step.scope, entries
    )


def _read_entry(entry: _Entry) -> Entry:
    """Decodes an entry, and raises if it is damaged. One from a newer release is kept for a merge to name."""
    if entry.data is None:
        return decode(entry.kind, entry.version, entry.unreadable or "", secret=entry.secret)
    payload = json.dumps(entry.data | ({"secret": True} if entry.secret else {}), allow_nan=False)
    read = decode(entry.kind, entry.version, payload, secret=entry.secret)
    if isinstance(read, Unreadable) and not read.from_the_future:
        # Read again, for the error that says what is wrong with it.
        return KINDS[entry.kind].from_payload(entry.version, payload)
    return read


def _read_picture(digest: str, text: str) -> bytes:
    try:
        data = b64decode(text)
    except ValueError:
        data = b""
    if digest_of(data) != digest:
        raise Refusal(f"the picture {quoted(digest)} does not match its digest.")
    return data
