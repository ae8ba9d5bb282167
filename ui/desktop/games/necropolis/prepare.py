"""Preparing a plan. Whoever owns the pane keeps the plan: a campaign, or the kit dialog."""

import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum
from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QPushButton, QSizePolicy, QSpinBox

from manager.basics.english import dotted
from manager.basics.errors import Refusal
from manager.fields.field import Values
from manager.games.necropolis.stalking import edits, layouts
from manager.games.necropolis.stalking.edits import Edit, TooNear
from manager.games.necropolis.stalking.photos import TablePhoto
from manager.games.necropolis.stalking.plan import MOST_MODELS, Plan, StalkerModels
from ui.desktop.games.necropolis.board_page import BoardPage, evenly
from ui.desktop.games.necropolis.layout_tools import Changing, LayoutTools
from ui.desktop.games.necropolis.pair_counts import PairCounts
from ui.desktop.games.necropolis.photo_buttons import PhotoButtons
from ui.desktop.games.necropolis.scene import plan_scene
from ui.desktop.games.necropolis.table_form import TableDialog
from ui.desktop.games.necropolis.terrain_tool import TerrainTool
from ui.desktop.widgets.controls import Label, button, column, frame, row, section, tip
from ui.desktop.widgets.forms.dialog import ask
from ui.desktop.widgets.forms.editor import ComboBox
from ui.desktop.widgets.lists import Line, LineList
from ui.desktop.widgets.text_size import keep_scaled


class Tool(Enum):
    """What a click on the board does. Each has a title for its button, a key and a hint."""

    OPPONENTS = "Opponents", "o", "Click the point nearest to where each opponent starts."
    STALKER = "Stalker", "s", "Click an unshaded point to place a Stalker, or a Stalker to remove it."
    NAME = "Name", "n", "Click a point to name it."
    BLOCK = "Block", "b", "Click a point that cannot be passed."
    NEST = "Nest", "w", "Click where the wild hounds have their nest."
    POINTS = (
        "Points",
        "p",
        "Click the table to add a point. Drag a point to move it, or right-click to remove it.",
    )
    LINKS = "Links", "l", "Click two points, to link them or to cut their link."
    TERRAIN = (
        "Terrain",
        "t",
        "Drag to draw, with Shift over a piece. Drag a piece or its handles, or double-click it.",
    )

    def __init__(self, title: str, key: str, hint: str) -> None:
        self.title, self.key, self.hint = title, key, hint


_BY_HAND = "Drag a piece to move it. By keyboard: arrows, Space to click, Shift to drag, Delete to clear."
_LAYOUT_TOOLS = {
    Tool.POINTS: (
        Changing.POINTS,
        "By keyboard: Insert adds, Shift and arrows move, Space measures, Delete removes.",
    ),
    Tool.LINKS: (Changing.LINKS, "By keyboard: arrows, and Space on each."),
    Tool.TERRAIN: (
        Changing.NOTHING,
        "Arrows choose, move with Shift, and resize with Ctrl.",
    ),
}
_TOGGLES = {
    Tool.OPPONENTS: (edits.toggle_opponent, "Changed where the opponents start"),
    Tool.BLOCK: (edits.toggle_block, "Changed what is impassable"),
    Tool.NEST: (edits.toggle_nest, "Changed a secret mark"),
}


class PreparePane(BoardPage):
    """The board with the tools that mark it. Each edit goes to `save`, with words for the history."""

    plan: Plan

    def __init__(
        self,
        save: Callable[[Edit, str], object],
        save_photo: Callable[[TablePhoto | None], object],
        saved_photo: Callable[[], TablePhoto | None],
    ) -> None:
        super().__init__()
        self._save, self._diagonal = save, False
        self._kinds: Sequence[StalkerModels] = ()
        self._tool = Tool.STALKER
        self._layout, self._terrain = LayoutTools(self, save), TerrainTool(self, save)
        self._tools = {tool: self._tool_button(tool) for tool in Tool}
        group = QButtonGroup(self)
        for each in self._tools.values():
            group.addButton(each)
        self._creature, self._count = ComboBox(), QSpinBox(minimum=1, maximum=MOST_MODELS)
        self._creature.setAccessibleName("Creature")
        self._count.setAccessibleName("Models in one Stalker")
        self._count.setToolTip("Models in one Stalker")
        keep_scaled(self._count.setFixedWidth, 64)
        self._stalkers = LineList("Stalkers", framed=True)
        # The list gives way to warnings, so that the buttons under them stay in view.
        self._stalkers.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        keep_scaled(self._stalkers.setMinimumHeight, 60)
        self._warning = Label(role="error", wrap=True)
        self._photo = PhotoButtons(self, save_photo, saved_photo)
        self._lay_out()
        self._creature.currentIndexChanged.connect(self._creature_chosen)
        self._creature.activated.connect(lambda: self.use(Tool.STALKER))
        self._stalkers.clicked.connect(lambda: self.area.go_to(int(self._stalkers.key)))
        self.board.pressed.connect(self._press)
        self.board.carrying.connect(self._preview)
        self.board.carried.connect(self._carry)
        self.board.cleared.connect(
            lambda p: self._edit(partial(edits.clear_point, point=p), "Cleared a point")
        )

    def show_plan(
        self, plan: Plan, diagonal: bool, kinds: Sequence[StalkerModels], photo: bytes | None
    ) -> None:
        self.plan, self._diagonal = plan, diagonal
        self._offer_kinds(kinds)
        self._layout.show_plan(plan, diagonal)
        self._terrain.show_plan(plan, diagonal)
        self._photo.show_plan(plan, has_photo=photo is not None)
        self.board.show_photo(photo)
        self.summary.setText(plan.summary)
        self._warning.tell("\n".join(plan.warnings(diagonal)[:3]))
        self._stalkers.show_lines(
            Line(str(s.point), dotted(s.letter, s.kind.label), f"on {plan.place_name(s.point)}")
            for s in plan.stalkers
        )
        self.say("")

    def start(self) -> None:
        """Takes up the tool for what this plan needs first."""
        if self.plan.positions:
            self.use(Tool.STALKER if self.plan.opponents else Tool.OPPONENTS)
        else:
            self.use(Tool.POINTS)

    def use(self, tool: Tool) -> None:
        self._tool = tool
        self._tools[tool].setChecked(True)
        changing, by_hand = _LAYOUT_TOOLS.get(tool, (Changing.NOTHING, _BY_HAND))
        self._layout.use(changing)
        self._for_stalkers.setVisible(tool is not Tool.TERRAIN)
        self._terrain.use(tool is Tool.TERRAIN)
        self.hint.setText(f"{tool.hint} {by_hand}")
        self.say("")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if tool := next((tool for tool in Tool if tool.key == event.text().lower()), None):
            self.use(tool)
        else:
            super().keyPressEvent(event)

    def _tool_button(self, tool: Tool) -> QPushButton:
        made = button(tool.title, partial(self.use, tool), "small")
        made.setCheckable(True)
        made.setToolTip(tip(f"{tool.hint} Key: {tool.key.upper()}"))
        return made

    def _lay_out(self) -> None:
        tools = [made for tool, made in self._tools.items() if tool not in _LAYOUT_TOOLS]
        choosing = button("Table and points…", self._choose_table, "small")
        choosing.setToolTip(tip("The table’s size, a grid or a ring, and how many points it has"))
        adding = button("Add a point…", lambda: self._layout.ask_for_point(), "small")
        stalkers = column(
            section("Stalkers"),
            row(self._creature, self._count, spacing=6),
            self._stalkers,
            self._warning,
            button("Deploy for me…", self._ask_to_deploy),
        )
        stalkers.setStretchFactor(self._stalkers, 1)
        self._for_stalkers = frame(stalkers)
        side = column(
            section("Layout"),
            evenly((choosing, adding)),
            evenly((self._photo.add, self._photo.straighten, self._photo.remove)),
            evenly(self._tools[tool] for tool in _LAYOUT_TOOLS),
            section("A click marks"),
            evenly(tools[:2]),
            evenly(tools[2:]),
        )
        side.addWidget(self._for_stalkers, 1)
        side.addWidget(self._terrain.panel, 1)
        self.set_side(side)

    def _offer_kinds(self, kinds: Sequence[StalkerModels]) -> None:
        if kinds != self._kinds:
            self._kinds = kinds
            self._creature.clear()
            self._creature.addItems([kind.name for kind in kinds])

    def _creature_chosen(self, place: int) -> None:
        if place >= 0:
            self._count.setValue(self._kinds[place].count)

    def _edit(self, edit: Edit, did: str) -> None:
        try:
            self._save(edit, did)
        except Refusal as refusal:
            self.say(str(refusal))

    def _place(self, edit: Callable[..., Plan], did: str) -> None:
        """Saves an edit that takes `diagonal` and `overrule`, and offers to overrule one that is too near."""
        ruled = partial(edit, diagonal=self._diagonal)
        try:
            self._save(ruled, did)
        except TooNear as refusal:
            self.say(str(refusal), "Place it anyway", partial(self._edit, partial(ruled, overrule=True), did))
        except Refusal as refusal:
            self.say(str(refusal))

    def _press(self, point: int) -> None:
        if self._tool in _TOGGLES:
            toggle, did = _TOGGLES[self._tool]
            self._edit(partial(toggle, point=point), did)
        elif self._tool is Tool.NAME:
            name = {"name": self.plan.names.get(point, "")}
            ask(self, f"Name point {point}", (edits.POINT_NAME,), partial(self._name, point), name)
        elif self.plan.stalker_on(point):
            self._edit(partial(edits.remove_stalker, point=point), "Removed a Stalker")
        else:
            kind = self._kinds[self._creature.currentIndex()].model_copy(
                update={"count": self._count.value()}
            )
            self._place(partial(edits.place_stalker, point=point, kind=kind), "Placed a Stalker")

    def _name(self, point: int, values: Values) -> None:
        self._save(partial(edits.name_point, point=point, name=values["name"]), "Named a point")

    def _preview(self, start: int, over: int) -> None:
        plan = self.plan
        with suppress(Refusal):
            plan = edits.move_piece(plan, start, over, diagonal=self._diagonal, overrule=True)
        self.area.show_scene(plan_scene(plan, self._diagonal))

    def _carry(self, start: int, end: int) -> None:
        before = self.plan
        self._place(partial(edits.move_piece, start=start, end=end), "Moved a piece")
        self.board.point_at(start if self.plan == before else end)

    def _choose_table(self) -> None:
        def save(empty: Plan, name: str) -> None:
            self._save(partial(layouts.resize, empty=empty), "Changed the table")

        TableDialog(self, "Table and points", "Save", save, current=self.plan).open()

    def _ask_to_deploy(self) -> None:
        pairs = PairCounts(self.plan, self._kinds)

        def deploy(counts: Values) -> None:
            kinds = pairs.stalkers(counts)
            afresh = partial(edits.deploy, kinds=kinds, rng=random.Random(), diagonal=self._diagonal)
            self._save(lambda plan: afresh(plan.changed(stalkers=())), "Deployed the Stalkers")

        dialog = ask(self, "Deploy for me", pairs.FIELDS, deploy, pairs.as_planned, "Deploy")
        where = "legal" if self.plan.opponents else "open (no opponents are marked yet)"
        dialog.body.addWidget(
            Label(f"Every Stalker goes to a random point that is {where}.", "muted", wrap=True)
        )
