"""The rulebook's parts, under a heading for each kind."""

from collections.abc import Mapping

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from manager.basics.names import search_key
from manager.rulebooks.documents import Written, key_of, section_of
from manager.rulebooks.parts import SECTIONS
from ui.desktop.views.rules.rulebook.drafts import Draft
from ui.desktop.views.rules.rulebook.wording import SORTS, name_of
from ui.desktop.widgets.controls import tip
from ui.desktop.widgets.text_size import scaled
from ui.desktop.widgets.theme import font

_PART = Qt.ItemDataRole.UserRole


class PartList(QListWidget):
    """A part with unsaved typing says so."""

    chosen = Signal(str)
    """The user has chosen the part with this id."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Parts of the rulebook")
        self.setProperty("role", "parts")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.currentItemChanged.connect(self._announce)

    def show_parts(self, written: Written, drafts: Mapping[str, Draft], chosen: str, search: str) -> None:
        scrolled = self.verticalScrollBar().value()
        with QSignalBlocker(self):
            self.clear()
            for section, sort in SORTS.items():
                names = _names_in(section, written, drafts)
                found = [
                    part for part, name in names.items() if _matches(search, name, key_of(part), sort.heading)
                ]
                if found and section in SECTIONS:
                    self._add_heading(sort.heading)
                for part in found:
                    self._add_part(part, names[part], is_unsaved=part in drafts)
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled)
            rows = (place for place in range(self.count()) if self.item(place).data(_PART) == chosen)
            self.setCurrentRow(next(rows, -1))

    def _announce(self, item: QListWidgetItem | None) -> None:
        if item:
            self.chosen.emit(item.data(_PART))

    def _add_heading(self, text: str) -> None:
        heading = QListWidgetItem(text, self)
        heading.setFlags(Qt.ItemFlag.NoItemFlags)
        heading.setFont(font(scaled(12), bold=True, capitals=True))
        heading.setTextAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom)
        heading.setSizeHint(QSize(0, scaled(36)))

    def _add_part(self, part: str, name: str, *, is_unsaved: bool) -> None:
        item = QListWidgetItem(f"{name} · not saved" if is_unsaved else name, self)
        item.setData(_PART, part)
        item.setToolTip(tip(name))


def _names_in(section: str, written: Written, drafts: Mapping[str, Draft]) -> dict[str, str]:
    """The names of a section's parts, by id.

    One that holds no parts, such as the standings, is listed as one.
    """
    among = [part for part in {**written, **drafts} if section_of(part) == section]
    return {
        part: name_as_typed(part, written, drafts) for part in (among if section in SECTIONS else [section])
    }


def _matches(search: str, *texts: str) -> bool:
    return any(search_key(search) in search_key(text) for text in texts)


def name_as_typed(part: str, written: Written, drafts: Mapping[str, Draft]) -> str:
    if part in drafts and drafts[part].is_new:
        return drafts[part].keys.get("label") or f"New {SECTIONS[section_of(part)].NOUN}"
    return name_of(part, written)
