"""A framed list of one-line items, which wrap when they are long."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget


def plain_list(name: str) -> QListWidget:
    made = QListWidget()
    made.setAccessibleName(name)
    made.setProperty("role", "framed")
    made.setWordWrap(True)
    made.setSpacing(4)
    made.setLayoutMode(QListWidget.LayoutMode.Batched)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return made
