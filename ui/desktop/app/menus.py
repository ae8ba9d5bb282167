"""The menu bar, and with it every shortcut of the main window."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from manager.basics.names import quoted
from manager.games import SAMPLES
from ui import associate
from ui.desktop import preferences
from ui.desktop.app import commands
from ui.desktop.dialogs.chat import actions as chat
from ui.desktop.games.parts import RECORD_A_GAME
from ui.desktop.games.registry import GAME_PARTS, TOOLS
from ui.desktop.session.navigation import A_VIEW, PRINT, ViewId
from ui.desktop.transfer.sharing import actions as sharing
from ui.desktop.transfer.spreadsheets import actions as spreadsheets
from ui.desktop.widgets import text_size
from ui.desktop.widgets.controls import literal
from ui.desktop.widgets.theme import THEMES, apply_text_size, apply_theme

if TYPE_CHECKING:
    from manager.journal.steps import Step
    from ui.desktop.app.shell import Shell
    from ui.desktop.session.session import Session

Key = QKeySequence.StandardKey
Shortcut = str | QKeySequence.StandardKey
_VIEW_KEYS = (*(f"Ctrl+{place}" for place in range(1, 10)), "Ctrl+Shift+H")
"""One for each place in the side bar. The digits run out at the tenth, which is the History."""


class Menus(QObject):
    """Fills the menu bar, and keeps its items in step with the open campaign."""

    def __init__(self, window: Shell) -> None:
        super().__init__(window.widget)
        self._window = window
        self._need_campaign: list[QAction] = []
        self._need_editing: list[QAction] = []
        self._view_actions: list[QAction] = []
        self._views_shown: list[ViewId] = []
        bar = window.widget.menuBar()
        self._file(bar.addMenu("&File"))
        self._edit(bar.addMenu("&Edit"))
        self._campaign(bar.addMenu("&Campaign"))
        self._share(bar.addMenu("&Share"))
        self._view(bar.addMenu("&View"))
        self._help(bar.addMenu("&Help"))
        self.refresh()

    def refresh(self) -> None:
        """Enables and names the items for the campaign that is open, or for none."""
        session = self._window.session
        editable = session is not None and session.editable
        for action in self._need_campaign:
            action.setEnabled(session is not None)
        for action in self._need_editing:
            action.setEnabled(editable)
        anything_held = session is not None and bool(session.state.held)
        self._settle.setEnabled(editable and anything_held)
        journal = session.campaign.journal if session else None
        _name_step(self.undo, "&Undo", journal.undoable if journal else None, editable=editable)
        _name_step(self.redo, "&Redo", journal.redoable if journal else None, editable=editable)
        parts = GAME_PARTS[session.state.system.key] if session else None
        main_action = parts.main_action if parts else RECORD_A_GAME
        self._main_action.setText(f"&{main_action.title}…")
        self._plan.setVisible(main_action is RECORD_A_GAME)
        self._list_views([view.id for view in parts.views] if parts else [])

    def _file(self, menu: QMenu) -> None:
        window = self._window
        _add(menu, "&New campaign…", window.new_campaign, Key.New)
        _add(menu, "&Open…", window.choose_campaign, Key.Open)
        self._recent = menu.addMenu("Open &recent")
        self._recent.aboutToShow.connect(self._list_recent)
        samples = menu.addMenu("Open a &sample")
        for key, name in SAMPLES.items():
            _add(samples, name, partial(window.open_sample, key))
        menu.addSeparator()
        self._command(menu, "Save a cop&y…", commands.save_copy, "Ctrl+Shift+S")
        self._command(menu, "&Backups…", partial(commands.show_backups, window))
        self._command(menu, "Check the &file", commands.check_file)
        menu.addSeparator()
        imports, exports = menu.addMenu("&Import"), menu.addMenu("&Export")
        self._need_editing.append(imports.menuAction())
        self._need_campaign.append(exports.menuAction())
        self._command(imports, "&Spreadsheet…", spreadsheets.import_table, "Ctrl+I", edits=True)
        self._command(imports, "&Pasted cells…", spreadsheets.paste_cells, "Ctrl+Shift+V", edits=True)
        self._command(imports, "&Journal…", sharing.import_journal, edits=True)
        self._command(exports, "&Spreadsheet or template…", spreadsheets.export_table, "Ctrl+Shift+E")
        self._command(exports, "&Journal…", sharing.export_journal)
        menu.addSeparator()
        self._command(menu, "&Print…", lambda session: session.go(PRINT), Key.Print)
        for tool in TOOLS:
            _add(menu, tool.menu_text, partial(tool.run, window.widget))
        menu.addSeparator()
        self._need_campaign.append(
            _add(menu, "&Close campaign", partial(commands.close_front, window), Key.Close)
        )
        _add(menu, "&Quit", window.widget.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _edit(self, menu: QMenu) -> None:
        self.undo = self._command(menu, "&Undo", lambda session: session.undo(), Key.Undo)
        self.redo = self._command(menu, "&Redo", lambda session: session.redo(), Key.Redo)
        menu.addSeparator()
        self._command(menu, "&Find", commands.find, Key.Find)
        self._command(menu, "&Go to anything…", partial(commands.go_to_anything, self._window), "Ctrl+K")

    def _campaign(self, menu: QMenu) -> None:
        self._main_action = self._command(menu, "", _take_main_action, "Ctrl+R", edits=True)
        self._plan = self._command(menu, "&Plan a game…", commands.plan_game, edits=True)
        menu.addSeparator()
        self._command(menu, "Re&cruit…", commands.recruit, "Ctrl+Shift+N", edits=True)
        self._command(menu, "Ne&w crew…", commands.found_crew, edits=True)
        self._command(menu, "New n&ote…", commands.write_note, "Ctrl+J", edits=True)
        self._command(menu, "&Items and prices", commands.show_armoury)
        menu.addSeparator()
        self._settle = self._command(menu, "Settle what is &held…", commands.settle, edits=True)
        menu.addSeparator()
        self._command(menu, "Re&name the campaign…", commands.rename, edits=True)
        self._command(
            menu, "&Begin the next season…", partial(commands.begin_season, self._window), edits=True
        )
        reset = self._command(menu, "Reset the &sample", partial(commands.reset_sample, self._window))
        reset.setVisible(False)
        menu.aboutToShow.connect(lambda: reset.setVisible(commands.shows_sample(self._window)))

    def _share(self, menu: QMenu) -> None:
        self._command(menu, "&Page for phones…", sharing.save_page)
        self._command(menu, "&Keep the page up to date…", sharing.keep_page)
        menu.addSeparator()
        self._command(menu, "Copy for &chat…", chat.copy_for_chat, "Ctrl+Shift+D")
        self._command(menu, "Copy the &roster as Markdown", spreadsheets.copy_markdown, "Ctrl+Shift+C")
        menu.addSeparator()
        self._command(menu, "Copy for p&layers…", sharing.copy_for_players)
        self._command(menu, "A copy for &each player…", sharing.copy_for_each_player)
        self._command(menu, "&Merge a copy…", sharing.merge_copy, edits=True)

    def _view(self, menu: QMenu) -> None:
        self._view_menu = menu
        self._after_views = menu.addSeparator()
        themes = QActionGroup(self)
        for name in THEMES:
            action = _add(menu, f"&{name.title()} theme", partial(_choose_theme, name))
            action.setCheckable(True)
            action.setChecked(name == preferences.recall("theme", "system"))
            themes.addAction(action)
        menu.addSeparator()
        self._text_sizes(menu.addMenu("Te&xt size"))

    def _text_sizes(self, menu: QMenu) -> None:
        larger = _add(menu, "&Larger", lambda: _choose_text_size(text_size.next_size(1)))
        # On many keyboards + needs Shift, so the same key counts without it.
        larger.setShortcuts([QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")])
        _add(menu, "&Smaller", lambda: _choose_text_size(text_size.next_size(-1)), "Ctrl+-")
        _add(menu, "&Usual", partial(_choose_text_size, text_size.USUAL), "Ctrl+0")
        menu.addSeparator()
        sizes = QActionGroup(self)
        for percent in text_size.SIZES:
            action = sizes.addAction(_add(menu, f"{percent}%", partial(_choose_text_size, percent)))
            action.setCheckable(True)
        menu.aboutToShow.connect(
            lambda: sizes.actions()[text_size.SIZES.index(text_size.current())].setChecked(True)
        )

    def _help(self, menu: QMenu) -> None:
        window = self._window
        _add(menu, "&Manual", partial(commands.show_manual, window), Key.HelpContents)
        _add(menu, "&Keyboard shortcuts", partial(commands.show_shortcuts, window), "Ctrl+/")
        if associate.available():
            _add(menu, "&Open campaign files with Gravebook…", partial(commands.offer_association, window))
        about = _add(menu, "&About Gravebook", partial(commands.show_about, window))
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _command(
        self,
        menu: QMenu,
        text: str,
        act: Callable[[Session], object],
        key: Shortcut = "",
        *,
        edits: bool = False,
    ) -> QAction:
        """Adds an item that acts on the open campaign. One that `edits` is disabled while looking back."""

        def run() -> None:
            if session := self._window.session:
                act(session)

        action = _add(menu, text, run, key)
        enabled_together = self._need_editing if edits else self._need_campaign
        enabled_together.append(action)
        return action

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in preferences.recent_files():
            _add(self._recent, literal(path.stem), partial(self._window.open_campaign, path))
        if self._recent.isEmpty():
            self._recent.addAction("Nothing yet").setEnabled(False)

    def _list_views(self, views: list[ViewId]) -> None:
        if views == self._views_shown:
            return
        for action in self._view_actions:
            self._view_menu.removeAction(action)
            action.deleteLater()
        self._views_shown = views
        self._view_actions = [
            _add(self._view_menu, literal(view.title), partial(self._window.focus_view, view), key)
            for view, key in zip(views, _VIEW_KEYS, strict=False)
        ]
        for action in self._view_actions:
            action.setData(A_VIEW)
        self._view_menu.insertActions(self._after_views, self._view_actions)


def _take_main_action(session: Session) -> None:
    GAME_PARTS[session.state.system.key].main_action.run(session)


def _name_step(action: QAction, verb: str, step: Step | None, *, editable: bool) -> None:
    """Has Undo or Redo name the step that it would act on."""
    action.setText(f"{verb} {literal(quoted(step.label))}" if step else verb)
    action.setEnabled(editable and step is not None)


def _add(menu: QMenu, text: str, act: Callable[[], object], key: Shortcut = "") -> QAction:
    action = menu.addAction(text)
    action.setShortcuts([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key))
    action.triggered.connect(lambda: act())
    return action


def _choose_theme(name: str) -> None:
    preferences.remember("theme", name)
    apply_theme(name)


def _choose_text_size(percent: int) -> None:
    preferences.remember("text size", percent)
    apply_text_size(percent)
