"""Who is Stronger than whom: a row for each active Necromancer, and a column for each rival."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from manager.basics.english import cut_short
from manager.games.nomicnecron.realm import Realm, Standing
from ui.desktop.widgets.controls import Label, column, tip
from ui.desktop.widgets.lists import Index
from ui.desktop.widgets.text_size import keep_scaled, scaled
from ui.desktop.widgets.theme import colours, font

Role = Qt.ItemDataRole
_LONGEST_NAME = 24


class _Model(QAbstractTableModel):
    """Each cell compares its row's Necromancer with its column's."""

    everyone: tuple[Standing, ...] = ()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.everyone)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return self.rowCount(parent)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        who = self.everyone[section]
        if role == Role.DisplayRole:
            name = cut_short(who.name, _LONGEST_NAME)
            if orientation is Qt.Orientation.Horizontal:
                return name.replace(" ", "\n", 1)
            return f"{name}\nAttack {who.attack:,} · Defense {who.defense:,}"
        return tip(who.name) if role == Role.ToolTipRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        who, rival, theme = self.everyone[index.row()], self.everyone[index.column()], colours()
        if who is rival:
            return QColor(theme.shade) if role == Role.BackgroundRole else None
        stronger, weaker = who.stronger_than(rival), rival.stronger_than(who)
        match role:
            case Role.DisplayRole:
                return _verdict(stronger=stronger, weaker=weaker)
            case Role.ToolTipRole:
                return tip(f"{_compared(who, rival)}\n{_compared(rival, who)}")
            case Role.AccessibleTextRole:
                return f"{_compared(who, rival)} {_compared(rival, who)}"
            case Role.ForegroundRole if stronger:
                return QColor(theme.accent)
            case Role.ForegroundRole:
                return QColor(theme.ink if weaker else theme.muted)
            case Role.BackgroundRole if stronger:
                return QColor(theme.tint)
            case Role.FontRole:
                return font(scaled(13), bold=stronger)
            case Role.TextAlignmentRole:
                return Qt.AlignmentFlag.AlignCenter
        return None


def _verdict(*, stronger: bool, weaker: bool) -> str:
    if stronger:
        return "▲▼ Both" if weaker else "▲ Stronger"
    return "▼ Weaker" if weaker else "Neither"


def _compared(who: Standing, rival: Standing) -> str:
    verdict = "is Stronger" if who.stronger_than(rival) else "is not Stronger"
    return f"{who.name} {verdict}: Attack {who.attack:,} against Defense {rival.defense:,}."


class Strength(QWidget):
    """The table of comparisons, under a line on how to read it."""

    def __init__(self) -> None:
        super().__init__()
        self._model = _Model(self)
        table = QTableView()
        table.setModel(self._model)
        table.setAccessibleName("Who is Stronger than whom")
        table.setProperty("role", "framed")
        table.setTabKeyNavigation(False)
        table.setCornerButtonEnabled(False)
        table.setStyleSheet("QTableCornerButton::section { background: transparent; border: none }")
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        keep_scaled(table.horizontalHeader().setMinimumSectionSize, 96)
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        keep_scaled(table.verticalHeader().setDefaultSectionSize, 50)
        table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        text = (
            "Read along a row. A Necromancer is Stronger when their Attack Power is above "
            "the other’s Defense, which can hold both ways at once. The idle are left out."
        )
        self.setLayout(column(Label(text, "muted", wrap=True), table, spacing=12, margins=18))

    def show_realm(self, realm: Realm) -> None:
        self._model.beginResetModel()
        self._model.everyone = tuple(realm.active)
        self._model.endResetModel()
