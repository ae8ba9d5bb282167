"""What has happened since the last post, in a game that is played by post.

A post is remembered by what it said, and not by its time. So an action that was entered late is still news,
and one that was posted and then undone or corrected is put right.
"""

import re
from collections.abc import Iterator, Mapping

from manager.basics.english import capital, dotted
from manager.basics.immutable import immutable
from manager.rules.playing import PlayedInActions, Told
from manager.rules.state import State
from manager.sharing.chat.post import Post
from manager.sheet.blocks import Column, Table

_COLUMNS = Column(strong=True), Column(weight=3.2)
_TRANSFER = "A transfer"
"""In place of an action's time. A transfer has none, so it is never late and makes nothing late."""


@immutable
class Posted:
    """The public log as it stood at one post."""

    log: Mapping[str, Told]
    """By id, the oldest first."""
    names: Mapping[str, str]
    """What each character and crew was called, by id, so that a new name does not make old actions news."""


NEVER = Posted({}, {})


def as_posted(state: State) -> Posted:
    names = {holder.id: holder.name for holder in state.characters.values()}
    names |= {crew.id: crew.name for crew in state.crews}
    log = state.system.public_log(state) if isinstance(state.system, PlayedInActions) else {}
    transfers = {
        each.event.id: Told(_TRANSFER, f"{capital(state.describe(each.event))}.")
        for each in state.holdings.transfers
    }
    return Posted(log | transfers, names)


def news_post(state: State, last: Posted) -> Post:
    """The news, and then the first block of the state of play, which is where it leaves everybody."""
    news = tuple(_news(as_posted(state), last))
    nothing = Table(
        _COLUMNS, (), "Nothing has happened since then." if last.log else "Nothing has happened yet."
    )
    outcome = state.world.blocks[:1] if state.world else ()
    title = "Since the last post" if last.log else "The story so far"
    return Post(state.name, title, "Times are UTC", (*(news or [nothing]), *outcome))


def _news(now: Posted, last: Posted) -> Iterator[Table]:
    before = _under_new_names(last, now.names)
    gone = {key: told for key, told in before.items() if key not in now.log}
    fresh, late, transfers, corrected = list[Told](), list[Told](), list[Told](), list[Told]()
    for key, told in now.log.items():
        # An action that was undone and entered again has a new id, and is no news.
        twin = key if key in before else next((each for each in gone if gone[each] == told), None)
        is_a_transfer = told.when == _TRANSFER
        if twin is None:
            (transfers if is_a_transfer else fresh).append(told)
            continue
        gone.pop(twin, None)
        if not is_a_transfer:
            late += fresh
            fresh = []
        if (was := before[twin]) != told:
            changed = dotted(*(old for old, new in zip(was, told, strict=True) if old != new))
            corrected.append(Told(told.when, f"{told.what} It was posted as: {changed}"))
    renamed = [
        Told("A new name", f"{name} is now called {now.names[key]}.")
        for key, name in last.names.items()
        if now.names.get(key, name) != name
    ]
    groups = {
        "Taken back": list(gone.values()),
        "Corrected": [*renamed, *corrected],
        "Entered late": late,
        "What happened": fresh,
        "What changed hands": transfers,
    }
    return (Table(_COLUMNS, tuple(rows), title=title) for title, rows in groups.items() if rows)


def _under_new_names(last: Posted, names: Mapping[str, str]) -> Mapping[str, Told]:
    present = {name: names.get(key, name) for key, name in last.names.items()}
    if all(old == new for old, new in present.items()):
        return last.log
    longest_first = sorted(present, key=len, reverse=True)
    anybody = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")
    return {
        key: told._replace(what=anybody.sub(lambda name: present[name[0]], told.what))
        for key, told in last.log.items()
    }
