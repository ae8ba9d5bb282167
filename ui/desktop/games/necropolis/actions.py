"""What the menus call. They load at launch, so each imports its dialog when it runs."""

from PySide6.QtWidgets import QWidget


def print_kit(parent: QWidget) -> None:
    from manager.games.necropolis.stalking.plan import Plan
    from ui.desktop.games.necropolis.kit import KitDialog
    from ui.desktop.games.necropolis.table_form import TableDialog

    chosen: list[tuple[Plan, str]] = []
    table = TableDialog(
        parent, "Print a stalking kit", "Next", lambda *table: chosen.append(table), name="The Hunt"
    )
    table.accepted.connect(lambda: KitDialog(parent, *chosen[0]).open())
    table.open()
