"""One crew: its record, its members, its stash, its notes and its story."""

from functools import partial

from PySide6.QtWidgets import QLayout

from manager.holdings.story import crew_story
from manager.rules.sheets.crew import crew_blocks, crew_subtitle, members_in_order
from manager.rules.standings import Crew
from manager.sheet.blocks import Table
from ui.desktop.dialogs.character_actions import recruit
from ui.desktop.dialogs.crews import actions
from ui.desktop.session.navigation import PRINT, ROSTER
from ui.desktop.session.session import Session
from ui.desktop.views.notebook.parts import backlinks
from ui.desktop.views.roster.page_parts import Story, beside_banners, chance_buttons, due_banners, head, page
from ui.desktop.views.things.panel import ThingsPanel
from ui.desktop.widgets.avatars import Avatar
from ui.desktop.widgets.blocks.choosable import ChoosableTable
from ui.desktop.widgets.blocks.layout import lay_out
from ui.desktop.widgets.controls import Label, button, column, row, section


def crew_page(session: Session, crew: Crew) -> QLayout:
    blocks = (
        _members(session, crew, block) if isinstance(block, Table) else lay_out((block,))
        for block in beside_banners(session, crew_blocks(crew, session.shown))
    )
    story = Story(crew_story(crew, session.shown))
    return page(
        _head(session, crew),
        *due_banners(session, crew.id),
        *chance_buttons(session, crew.id),
        *blocks,
        ThingsPanel(session, crew.id),
        *backlinks(session, crew.id),
        story,
    )


def _head(session: Session, crew: Crew) -> QLayout:
    edit = button("Edit", partial(actions.edit, session, crew.id))
    edit.setEnabled(session.editable)
    more = button("More…", name=f"More for {crew.name}")
    more.setMenu(actions.crew_menu(session, crew.id, more))
    avatar = Avatar(crew, session.picture_if_idle, 84, 100)
    print_page = button("Print page", partial(session.go, PRINT, crew.id))
    return head(avatar, crew.name, crew_subtitle(crew), edit, print_page, more)


def _members(session: Session, crew: Crew, table: Table) -> QLayout:
    add = button("Recruit…", partial(recruit, session, crew.name), "small", f"Recruit into {crew.name}")
    add.setEnabled(session.editable)
    if not table.rows:
        hint = Label(f"{table.empty} Drag somebody onto the crew’s heading, or recruit.", "muted", wrap=True)
        beginning = row(hint, add)
        beginning.setStretch(0, 1)
        return column(section(table.title), beginning)
    members, rows = members_in_order(crew), ChoosableTable(table, table.title)
    rows.chosen.connect(lambda place: session.go(ROSTER, members[place].id))
    return column(section(table.title), rows, row(add, None, margins=(0, 8, 0, 0)), spacing=0)
