"""A light hint, while typing, of how Markdown will read."""

import re

from PySide6.QtGui import QColor, QFont, QSyntaxHighlighter

from manager.basics.names import utf16_length
from manager.notebook.links import LINK
from ui.desktop.widgets.theme import colours

_BOLD = re.compile(r"^#{1,6} .*|\*\*[^*\s][^*]*\*\*")
_ITALIC = re.compile(r"(?<!\*)\*[^*\s][^*]*\*(?!\*)")
_MUTED = re.compile(r"^ *(?:#{1,6}|[-*+>]|\d{1,9}[.)]) |!\[[^\[\]]*\]\(picture:\w+\)")
_LONGEST_LINE = 5_000


class Highlighter(QSyntaxHighlighter):
    def highlightBlock(self, text: str) -> None:
        for pattern in (_BOLD, _ITALIC, _MUTED, LINK):
            for found in pattern.finditer(text[:_LONGEST_LINE]):
                start = utf16_length(text[: found.start()])
                style = self.format(start)
                if pattern is _BOLD:
                    style.setFontWeight(QFont.Weight.Bold)
                elif pattern is _ITALIC:
                    style.setFontItalic(True)
                else:
                    style.setForeground(QColor(colours().accent if pattern is LINK else colours().muted))
                self.setFormat(start, utf16_length(found[0]), style)
