"""One character: who they are, what to do next, their sheet, their things and their story."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from manager.changes.characters import edit_character
from manager.holdings.story import story
from manager.rules.career import Status
from manager.rules.character import Character, Health
from manager.rules.sheets.whole import sheet_for
from manager.sheet.blocks import Block, Figures, On, Track
from ui.desktop.dialogs import character_actions
from ui.desktop.session.navigation import PRINT
from ui.desktop.session.session import Session
from ui.desktop.views.notebook.parts import backlinks, gm_note_on
from ui.desktop.views.roster.page_parts import (
    Story,
    banner,
    beside_banners,
    chance_buttons,
    due_banners,
    head,
    page,
)
from ui.desktop.views.things.panel import ThingsPanel
from ui.desktop.widgets.avatars import Avatar
from ui.desktop.widgets.blocks.drawn import TrackWidget
from ui.desktop.widgets.blocks.layout import lay_out
from ui.desktop.widgets.controls import Part, button, column, section

_LONG_TRACK, _LOW_SLOT, _TALL_SLOT = 24, 34, 52


def character_page(session: Session, character: Character) -> QLayout:
    sheet = sheet_for(character, session.shown)
    return page(
        _head(session, character, sheet.subtitle),
        *due_banners(session, character.id),
        *_banners(session, character),
        *chance_buttons(session, character.id),
        *_sheet(session, character, beside_banners(session, sheet.blocks)),
        ThingsPanel(session, character.id),
        *gm_note_on(session, character.id),
        *backlinks(session, character.id),
        Story(story(character, session.shown)),
    )


def _head(session: Session, character: Character, subtitle: str) -> QLayout:
    who = character.id
    edit = button("Edit", partial(character_actions.edit, session, who))
    edit.setEnabled(session.editable)
    more = button("More…", name=f"More for {character.name}")
    more.setMenu(character_actions.character_menu(session, who, more))
    avatar = Avatar(character, session.picture_if_idle, 84, 100)
    print_sheet = button("Print sheet", partial(session.go, PRINT, who))
    return head(avatar, character.name, subtitle, edit, print_sheet, more)


def _banners(session: Session, character: Character) -> list[QWidget]:
    """A banner for the next thing to do, if there is one: spend a pick, write an epitaph or keep a guest."""
    who = character.id
    if not session.editable:
        return []
    if character.to_choose:
        choose = partial(character_actions.choose, session, who)
        action = button(session.state.system.pick_title, choose, "primary")
        return [banner(session.state.sheet(character).prompt, action)]
    if character.status is Status.DEAD:
        epitaph = character.values["epitaph"]
        text = f"“{epitaph}”" if epitaph else "The memorial has no words for them yet."
        return [banner(text, button("Epitaph…", partial(character_actions.write_epitaph, session, who)))]
    if character.guest:
        played = character.career.played
        text = f"A guest, who played {played[0].game.name}." if played else "A guest, for one game only."
        return [banner(text, button("Keep for good", partial(character_actions.keep_guest, session, who)))]
    return []


def _sheet(session: Session, character: Character, blocks: tuple[Block, ...]) -> list[Part]:
    """The sheet's blocks. The track of their health comes after the opening figures, and takes clicks."""
    health = character.health()
    if health is None:
        return [lay_out(blocks)]
    tracks = (block for block in blocks if isinstance(block, Track) and On.PANE in block.on)
    own = next((track for track in tracks if track.title == health.track.title), None)
    opening = next((place for place, b in enumerate(blocks) if not isinstance(b, Figures)), len(blocks))
    track = _health(session, character, replace(health, track=own or health.track))
    return [lay_out(blocks[:opening]), track, lay_out(b for b in blocks[opening:] if b is not own)]


def _health(session: Session, character: Character, health: Health) -> QLayout:
    alive = character.status is not Status.DEAD
    track = health.track if alive else replace(health.track, marker=None)
    clickable = alive and session.editable
    height = _LOW_SLOT if track.slots > _LONG_TRACK else _TALL_SLOT
    widget = TrackWidget(track, clickable=clickable, slot_height=height)
    widget.picked.connect(lambda number: session.attempt(edit_character(character.id, {health.key: number})))
    return column(section(track.title, "click a slot to move the marker" if clickable else ""), widget)
