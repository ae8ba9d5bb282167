"""Finding who, or what, a row is about."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from manager.basics.english import some
from manager.basics.names import name_key, quoted, search_key, slug
from manager.spreadsheets.drafting.draft import Draft
from manager.spreadsheets.values.records import Record

_COMPARISONS = 100_000
"""How many pairs of names one table may have compared, in looking for slips."""


class Names:
    """Finds ids by name: as written, or with other spaces, hyphens and apostrophes if only one matches."""

    def __init__(self, names: Mapping[str, str]) -> None:
        self._names = names
        self._exact = {name_key(name): key for key, name in names.items()}
        self._loose: dict[str, str | None] = {}
        for key, name in names.items():
            self._loose[slug(name)] = None if slug(name) in self._loose else key
        self._compared = 0

    def exactly(self, name: str) -> str | None:
        return self._exact.get(name_key(name))

    def find(self, name: str) -> str | None:
        return self.exactly(name) or (self._loose.get(slug(name)) if slug(name) else None)

    def near(self, name: str, likeness: float = 0.6) -> str:
        """A name that this one may be a slip for, if any.

        It gives up on a long table of strangers, for speed.
        """
        self._compared += len(self._exact)
        if self._compared > _COMPARISONS:
            return ""
        wanted = name_key(name)
        close = get_close_matches(wanted, self._exact, n=1, cutoff=likeness)
        close = close or [known for known in self._exact if wanted in known.split()]
        return self._names[self._exact[close[0]]] if close else ""


def warn_of_slip(draft: Draft, record: Record, name: str, near: str) -> None:
    """Warns that a name which is taken to be new is very like a known one."""
    advice = f"If it is a slip for {quoted(near)}, mend {draft.row_of(record)}."
    draft.findings.warn(record.sheet, f"{quoted(name)} is taken to be new. {advice}")


def warn_of_lookalikes(draft: Draft, names: Iterable[str]) -> None:
    """Warns of new names that differ only in their spaces, points and accents, and so may be one."""
    alike: dict[str, dict[str, str]] = {}
    for name in dict.fromkeys(names):
        letters = "".join(filter(str.isalnum, search_key(name)))
        alike.setdefault(letters, {}).setdefault(name_key(name), quoted(name))
    for letters, spellings in alike.items():
        if letters and len(spellings) > 1:
            draft.findings.warn(
                None, f"{some(spellings.values())} are taken to be different. If not, spell them alike."
            )


def identify(
    draft: Draft, records: Iterable[Record], key: str, names: Mapping[str, str]
) -> list[tuple[Record, str | None]]:
    """Pairs each named row with the id of what already has that name, or with None if it is new.

    `names` are by id. A second row about the same one is refused, and left out.
    """
    named = [record for record in records if record.values.get(key)]
    known = Names(names)
    spoken_for = {known.exactly(record.values[key]) for record in named}
    others = Names({who: name for who, name in names.items() if who not in spoken_for})
    seen: dict[str, Record] = {}
    rows = []
    for record in named:
        name = record.values[key]
        who = known.exactly(name) or others.find(name)
        first = seen.setdefault(who or name_key(name), record)
        if first is not record:
            first_sheet = draft.findings.tables[first.sheet].sheet.name
            sheet = "" if first.sheet == record.sheet else f" of {first_sheet}"
            draft.refuse(
                record, f"{quoted(name)} is also in {draft.row_of(first)}{sheet}. Rename or delete one.", key
            )
            continue
        if who is None and (near := others.near(name, 0.88)):
            warn_of_slip(draft, record, name, near)
        rows.append((record, who))
    return rows
