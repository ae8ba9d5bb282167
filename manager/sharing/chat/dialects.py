"""How a chat or a forum marks its text, and how users' words are kept from being read as such marks."""

import re
from collections.abc import Callable, Mapping

from manager.basics.immutable import immutable
from manager.markup.tree import Span
from manager.sharing.chat.lines import Line, Role

_UNSEEN = "\u200b"
"""A space of no width. It breaks up what no backslash can, such as a mention."""
_DISCORD_MARKS = re.compile(
    r"""
    [\\`*_~|<>\[\]\#]         # emphasis, code, spoilers, quotes, headings, masked links
    | :(?=//|[\w+-]+:)        # an address, or the name of an emoji
    | ^[-+](?=[\s\#]|$)       # a bullet, or small print
    """,
    re.VERBOSE,
)
_NUMBERED = re.compile(r"^(\d+)([.)])(?=\s|$)")
# A blog may take HTML as well as BBCode, and no escape for either works on every one.
_FORUM_MARKS = re.compile(r"[\[<@]|&(?=[#\w])|:(?=//)")


@immutable
class Dialect:
    """One kind of marked-up text. Each of its patterns has `{}` where the words go."""

    escape: Callable[[str], str]
    roles: Mapping[Role, str]
    bold: str
    italic: str
    strike: str
    limit: int | None = None
    """The most characters in one message, by `utf16_length`."""

    def write(self, line: Line) -> str:
        written = ""
        for piece in map(self._span, line.spans):
            marks_would_join = written.endswith(("*", "~")) and piece.startswith(("*", "~"))
            written += _UNSEEN + piece if marks_would_join else piece
        return self.roles[line.role].format(written.strip()) if written.strip() else ""

    def _span(self, span: Span) -> str:
        """A mark must touch its words, so the spaces at either end stay outside."""
        text = re.sub(r"\s+", " ", span.text)
        words = text.strip()
        if not words:
            return text
        marked = self.escape(words)
        for pattern, wanted in (
            (self.bold, span.bold),
            (self.italic, span.italic),
            (self.strike, span.strike),
        ):
            if wanted:
                marked = pattern.format(marked)
        return text.replace(words, marked, 1)


def _for_discord(words: str) -> str:
    """A mention rings even after a backslash, or in the middle of a word."""
    escaped = _NUMBERED.sub(r"\1\\\2", _DISCORD_MARKS.sub(r"\\\g<0>", words))
    return escaped.replace("@", f"@{_UNSEEN}")


def _for_a_forum(words: str) -> str:
    return _FORUM_MARKS.sub(rf"\g<0>{_UNSEEN}", words)


DISCORD = Dialect(
    _for_discord,
    {
        Role.TITLE: "## {}",
        Role.HEADING: "### {}",
        Role.SMALL: "-# {}",
        Role.TEXT: "{}",
        Role.ITEM: "- {}",
        Role.QUOTE: "> {}",
    },
    bold="**{}**",
    italic="*{}*",
    strike="~~{}~~",
    limit=2_000,
)
BBCODE = Dialect(
    _for_a_forum,
    {
        Role.TITLE: "[b][u]{}[/u][/b]",
        Role.HEADING: "\n[b]{}[/b]",
        Role.SMALL: "[i]{}[/i]",
        Role.TEXT: "{}",
        Role.ITEM: "• {}",
        Role.QUOTE: "[quote]{}[/quote]",
    },
    bold="[b]{}[/b]",
    italic="[i]{}[/i]",
    strike="[s]{}[/s]",
)
"""Only the tags that nearly every forum has. Its lists, tables and sizes differ from one to the next."""
