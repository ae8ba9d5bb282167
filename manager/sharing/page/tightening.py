"""Leaving out of the page what a browser does not need. It is sent whole, often over a slow connection.

Users' own angle brackets and quotation marks are escaped by then, so each pattern finds only the templates'.
"""

import re

_NEEDLESS_QUOTES = re.compile(r'="([\w#:%-]+)"(?=[ >])', re.ASCII)
_BLOCKS = "article|details|div|dl|form|h2|header|ol|p|section|table|ul"
_BREAK_AFTER_A_BLOCK = re.compile(rf"(</?(?:{_BLOCKS})\b[^>]*>)\n+(?=<)")
_IMPLIED_END = re.compile(r"</p>(?=</div>|</section>|</details>|<p[ >]|<h1)")
_TAG_OR_QUOTE = re.compile(r'(<[^>"]*"[^>]*>)|&#34;')
"""A quotation mark needs escaping only within a tag."""
_STYLE_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_SPACE_IN_A_RULE = re.compile(r"\s*([{};,>])\s*|(:) ")


def tight_markup(markup: str) -> str:
    markup = _NEEDLESS_QUOTES.sub(r"=\1", markup)
    markup = _BREAK_AFTER_A_BLOCK.sub(r"\1", markup)
    markup = _IMPLIED_END.sub("", markup)
    return _TAG_OR_QUOTE.sub(lambda found: found[1] or '"', markup)


def tight_style(style: str) -> str:
    return _SPACE_IN_A_RULE.sub(r"\1\2", _STYLE_COMMENT.sub("", style)).strip()
