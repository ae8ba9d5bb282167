"""`[[Links]]` to notes, characters, crews, games and scenarios.

Text is stored as it was typed, with names and no ids. The ledger knows what each thing was called when a text
was written. So a link outlives a rename, and a public text holds no more of a secret note than was typed.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from manager.basics.english import capital
from manager.basics.immutable import immutable
from manager.basics.names import name_key, quoted
from manager.fields.prose import Prose
from manager.journal.named import CREWS
from manager.notebook.notes import GM_NOTES, NOTES
from manager.notebook.scenarios import SCENARIOS
from manager.rules.secrecy import is_secret
from manager.rules.standings import crews_in_use
from manager.rules.state import State

LINK = re.compile(r"\[\[([^\[\]\n]{1,200})\]\]")
_FROM_THE_START = -1


class TargetKind(StrEnum):
    """What a link can lead to. Where several share a name, the first of these has it."""

    NOTE = "note"
    CHARACTER = "character"
    CREW = "crew"
    GAME = "game"
    SCENARIO = "scenario"


_CLAIMS = {kind: -place for place, kind in enumerate(TargetKind)}


class Target(NamedTuple):
    """Something that a link leads to, under its present name."""

    kind: TargetKind
    id: str
    name: str
    secret: bool = False


class Passage(NamedTuple):
    """One stored text, and the thing that it belongs to."""

    owner: Target
    item: str
    key: str
    """The id that the text is stored under, and the key of its field."""
    text: str
    secret: bool


class _Tenure(NamedTuple):
    """A stretch in which something had a name. Its ends are places in the ledger's namings."""

    target: Target
    since: int
    until: int


@immutable
class LinkIndex:
    """Follows the links of one state, in either direction. For players, give it the public state."""

    state: State

    @cached_property
    def targets(self) -> dict[str, Target]:
        """All that can be linked to, by id. A game with no title is called "Game 3"."""
        state = self.state
        found = [
            *self._items(NOTES.key, TargetKind.NOTE),
            *(Target(TargetKind.CHARACTER, each.id, each.name) for each in state.characters.values()),
            *(Target(TargetKind.CREW, key, state.book.name_in(CREWS, key)) for key in crews_in_use(state)),
            *(Target(TargetKind.GAME, each.id, each.title or capital(each.name)) for each in state.games),
            *self._items(SCENARIOS.key, TargetKind.SCENARIO),
        ]
        return {target.id: target for target in found}

    def following(self, item: str = "", key: str = "") -> Callable[[str], Target | None]:
        """What follows the links in the text that is stored under this id and key, or else in a new one."""
        ledger = self.state.ledger
        written = ledger.links_written.get((item, key), len(ledger.namings))
        return lambda name: self._target(name, written)

    def with_present_names(self, text: str, item: str, key: str, *, secret: bool) -> str:
        """A stored text, ready to be saved again. A public one is not told a secret note's new name."""
        follow = self.following(item, key)

        def renewed(link: re.Match[str]) -> str:
            target = follow(link[1])
            if target is None or self._present.get(name_key(link[1])) == target:
                return link[0]
            if target.secret and not secret:
                return link[0]
            return f"[[{target.name}]]" if LINK.fullmatch(f"[[{target.name}]]") else link[0]

        return LINK.sub(renewed, text)

    def renewed(self, item: str) -> dict[str, str]:
        """By key, an item's texts with present names, for storing them anew or in another file."""
        return {
            each.key: self.with_present_names(each.text, item, each.key, secret=each.secret)
            for each in self._passages_of.get(item, ())
        }

    def secrets_in(self, text: str) -> list[Target]:
        """What a new text links to that is the GM's alone."""
        targets = map(self.following(), LINK.findall(text))
        return list(dict.fromkeys(target for target in targets if target and target.secret))

    def backlinks(self, target: str) -> list[Passage]:
        """The texts that link to the thing with this id."""
        return self._backlinks.get(target, [])

    def passages(self) -> Iterator[Passage]:
        """Every text that can hold links, if it is not empty."""
        state, targets = self.state, self.targets
        for game in (game for game in state.games if game.notes):
            yield Passage(targets[game.id], game.id, "notes", game.notes, secret=False)
        for catalogue in (each for each in (NOTES, SCENARIOS, GM_NOTES) if each.key in state.book.items):
            for item, values in state.book.items[catalogue.key].items():
                owner = targets.get(values.get("character", item))
                for field in catalogue.fields:
                    if owner and isinstance(field, Prose) and values[field.key]:
                        secret = field.secret or is_secret(catalogue, values)
                        yield Passage(owner, item, field.key, values[field.key], secret)

    def _items(self, catalogue: str, kind: TargetKind) -> Iterator[Target]:
        for item, values in self.state.book.items.get(catalogue, {}).items():
            yield Target(kind, item, values["name"], values["secret"])

    def _target(self, name: str, written: int) -> Target | None:
        """What had this name when the link was written, or else took it next, or else had it last.

        While that still has the name, the link leads where a new one would.
        """
        key = name_key(name)
        tenures = self._tenures.get(key, [])
        then = [each.target for each in tenures if each.since < written <= each.until]
        later = [each for each in tenures if each.since >= written]
        if then:
            meant = _least_first(then)[-1]
        elif later:
            meant = min(later, key=lambda each: each.since).target
        else:
            return self._present.get(key) or (tenures[-1].target if tenures else None)
        return self._present[key] if name_key(meant.name) == key else meant

    @cached_property
    def _present(self) -> dict[str, Target]:
        """The targets by their present names, folded.

        A game also answers to its number, and of two with one title, the later has it.
        """
        numbered = {f"game {game.number}": self.targets[game.id] for game in self.state.games}
        return numbered | {name_key(target.name): target for target in _least_first(self.targets.values())}

    @cached_property
    def _tenures(self) -> dict[str, list[_Tenure]]:
        """By folded name, all that have had it, in the order that they gave it up."""
        ledger, ended = self.state.ledger, []
        called = {item: (name_key(name), _FROM_THE_START) for (_, item), name in ledger.named.items()}
        for place, (item, name) in enumerate(ledger.namings):
            was, since = called.get(item, ("", place))
            if was != name_key(name):
                ended.append((item, was, since, place))
                called[item] = name_key(name), place
        for item, target in self.targets.items():
            was, since = called.get(item, ("", _FROM_THE_START))
            if was == name_key(target.name):
                ended.append((item, was, since, len(ledger.namings)))
        tenures: dict[str, list[_Tenure]] = {}
        for item, name, since, until in ended:
            if name and item in self.targets:
                tenures.setdefault(name, []).append(_Tenure(self.targets[item], since, until))
        return tenures

    @cached_property
    def _passages_of(self) -> dict[str, list[Passage]]:
        found: dict[str, list[Passage]] = {}
        for passage in self.passages():
            found.setdefault(passage.item, []).append(passage)
        return found

    @cached_property
    def _backlinks(self) -> dict[str, list[Passage]]:
        found: dict[str, list[Passage]] = {}
        if not self.state.ledger.links_written:
            return found
        for passage in self.passages():
            targets = map(self.following(passage.item, passage.key), LINK.findall(passage.text))
            for target in {target.id for target in targets if target} - {passage.owner.id}:
                found.setdefault(target, []).append(passage)
        return found


def _least_first(targets: Iterable[Target]) -> list[Target]:
    """Of those that share a name, the last has the best claim to it."""
    return sorted(targets, key=lambda target: _CLAIMS[target.kind])


def secret_link_warnings(text: str, owner: str, state: State) -> tuple[str, ...]:
    """One for each secret that a new public text links to. `owner` is the id of what has the text."""
    return tuple(
        f"{quoted(each.name)} is the GM’s alone, so players read that link as plain words."
        for each in LinkIndex(state).secrets_in(text)
        if each.id != owner
    )
