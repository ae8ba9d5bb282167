"""The notes on a character or a crew, which are read as Markdown if they have any of its marks."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from manager.fields.prose import PICTURE
from manager.sheet.blocks import Notes

if TYPE_CHECKING:
    from manager.markup.tree import Part

_COULD_BE_A_MARK = re.compile(r"[*_`~#>|\[\\]|^[ \t]*([-+=]|\d+[.)])", re.MULTILINE)


@lru_cache(maxsize=64)
def marked_up(block: Notes) -> tuple["Part", ...]:
    """The block's parts, or none if it is plain text, which keeps its ruled lines on paper.

    The equipment above the notes is always plain. These notes hold no photo and no link: each is just words.
    """
    notes = block.text.removeprefix(block.equipment)
    has_words = any(map(str.isalnum, notes))  # A lone "-" means "nothing", and is no empty list.
    if not (block.personal and has_words and _COULD_BE_A_MARK.search(notes)):
        return ()
    from manager.markup.parsing import parse
    from manager.markup.tree import Paragraph, Span, plain

    parts = parse(PICTURE.sub("photo", notes))
    if all(isinstance(part, Paragraph) for part in parts) and plain(parts).split() == notes.split():
        return ()
    return (Paragraph((Span(block.equipment),)), *parts) if block.equipment else parts
