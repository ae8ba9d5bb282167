"""Making the page from its templates, and writing it."""

import hashlib
import re
from base64 import b64encode
from contextlib import suppress
from functools import cache
from pathlib import Path

from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup

from manager.basics.english import plural
from manager.basics.names import initials
from manager.basics.progress import Progress, unwatched
from manager.campaign import Campaign
from manager.files.writing import write_output
from manager.markup.personal_notes import marked_up
from manager.sharing.page import tables
from manager.sharing.page.addresses import checksum
from manager.sharing.page.contents import Contents
from manager.sharing.page.embedding import Gallery, faces_for
from manager.sharing.page.tightening import tight_markup, tight_style
from manager.sharing.public import public_state
from resources import ROOT

_FOLDER = ROOT / "page"
_INDENT = re.compile(r"^ +", re.MULTILINE)


def render_page(campaign: Campaign, progress: Progress = unwatched) -> bytes:
    """The same public campaign always gives the same bytes."""
    templates, gallery = _templates(), Gallery(campaign.picture)
    contents = Contents(public_state(campaign), progress)
    body = templates.get_template("views.html").render(page=contents, gallery=gallery)
    script = _source("ticks.js")
    page = templates.get_template("page.html").render(
        page=contents,
        body=Markup(tight_markup(body)),
        faces=faces_for(body),
        portraits=gallery.portraits.values(),
        style=Markup(tight_style(_source("page.css") + _source("blocks.css") + tables.column_rules(body))),
        script=Markup(script),
        script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    return page.encode()


def export_page(campaign: Campaign, path: Path, progress: Progress = unwatched) -> None:
    """A file that is right already is left alone, so that a synced folder has nothing to send."""
    page = render_page(campaign, progress)
    progress(1, 1)
    if not _holds(path, page):
        write_output(path, page)


def _holds(path: Path, page: bytes) -> bool:
    with suppress(OSError):
        return path.stat().st_size == len(page) and path.read_bytes() == page
    return False


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FunctionLoader(_source), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    templates.globals |= {"tables": tables, "icon": _icon, "plural": plural, "marked_up": marked_up}
    templates.filters |= {
        "initials": initials,
        "kind": lambda part: type(part).__name__.lower(),
        "checksum": lambda value: checksum(repr(value)),
    }
    return templates


def _source(name: str) -> str:
    """A template's text without its indentation, which would be a third of the page."""
    return _INDENT.sub("", (_FOLDER / name).read_text("utf-8"))


@cache
def _icon(name: str) -> Markup:
    drawing = (ROOT / "icons" / f"{name}.svg").read_text("utf-8").strip()
    return Markup(re.sub(r'xmlns="[^"]*"', 'aria-hidden="true"', drawing))
