"""Everything that can be found, and how to get to each."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from manager.basics.dates import show_date
from manager.basics.english import capital, dotted, plural
from manager.changes.in_force.rulebooks import written_in
from manager.fields.field import label_of
from manager.notebook.notes import NOTES, SHELVES
from manager.notebook.searching import bare_words, passage_kind
from manager.rulebooks.documents import section_of
from manager.rules.things import ARMOURY
from ui.desktop.games.registry import GAME_PARTS
from ui.desktop.session.navigation import ROSTER, RULES, armoury_view
from ui.desktop.session.session import Session
from ui.desktop.views.notebook.parts import go_to
from ui.desktop.views.rules.rulebook.wording import SORTS, name_of


class Place(NamedTuple):
    """Something to go to, or a command to run."""

    name: str
    kind: str
    about: str
    go: Callable[[], object]
    alias: str = ""
    """What else it is called, such as "Game 3"."""


def named(session: Session, menus: QMenuBar) -> list[Place]:
    """Of two that match equally well, the earlier is offered first."""
    return [*_linkable(session), *_players(session), *_items(session), *commands(menus), *_rules(session)]


def written(session: Session) -> list[Place]:
    """Each text, as the `about` of the thing that it belongs to."""
    links = session.links
    return [
        Place(
            each.owner.name,
            passage_kind(each),
            bare_words(each, links),
            partial(go_to, session, each.owner),
        )
        for each in links.passages()
    ]


def commands(bar: QMenuBar) -> Iterator[Place]:
    """The menus' items that can be used just now, with the views among them."""
    menus = {menu.menuAction(): menu for menu in bar.findChildren(QMenu)}

    def within(menu: QMenu | QMenuBar, path: tuple[str, ...]) -> Iterator[Place]:
        for action in menu.actions():
            text = "&".join(part.replace("&", "") for part in action.text().split("&&"))
            if not (text and action.isEnabled() and action.isVisible()):
                continue
            if action in menus:
                menus[action].aboutToShow.emit()
                yield from within(menus[action], (*path, text))
            else:
                keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
                # Undo and Redo lose the step that they name, or looking for a name could undo it.
                name = ": ".join((*path[1:], text.partition(" “")[0]))
                yield Place(name, action.data() or "Command", dotted(f"{path[0]} menu", keys), action.trigger)

    return within(bar, ())


def _linkable(session: Session) -> Iterator[Place]:
    state = session.state
    numbers = {game.id: f"Game {game.number}" for game in state.games}
    about = {
        **{game.id: dotted(numbers[game.id], show_date(game.date)) for game in state.games},
        **{who: dotted(each.values["role"], each.values["crew"]) for who, each in state.characters.items()},
        **{crew.id: plural(len(crew.members), "member") for crew in state.crews},
        **{item: label_of(note["shelf"], SHELVES, "") for item, note in state.book.items[NOTES.key].items()},
    }
    for target in session.links.targets.values():
        kind = dotted(capital(target.kind.value), "GM only" if target.secret else "")
        go = partial(go_to, session, target)
        yield Place(target.name, kind, about.get(target.id, ""), go, numbers.get(target.id, ""))


def _players(session: Session) -> Iterator[Place]:
    for player in session.state.players:
        about = plural(len(player.characters), session.state.system.noun)
        yield Place(player.name, "Player", about, partial(session.go, ROSTER, player.id))


def _items(session: Session) -> Iterator[Place]:
    """The items of every catalogue that a view lists."""
    system, book = session.state.system, session.state.book
    views = {view.id.key: view.id for view in GAME_PARTS[system.key].views}
    for catalogue in system.catalogues:
        if view := armoury_view(system) if catalogue.key == ARMOURY else views.get(catalogue.view):
            for item, values in book.items[catalogue.key].items():
                go = partial(session.go, view, item)
                yield Place(values["name"], capital(catalogue.noun), catalogue.title, go)


def _rules(session: Session) -> Iterator[Place]:
    state = session.state
    parts = written_in(state.book)
    for part in parts:
        if sort := SORTS.get(section_of(part)):
            yield Place(name_of(part, parts), "Rulebook", sort.heading, partial(session.go, RULES, part))
    for ruling in state.rulings:
        about = dotted(ruling.section, ruling.in_words(state.book.rulings[ruling.key]))
        yield Place(ruling.title, "Rule", about, partial(session.go, RULES, ruling.key))
