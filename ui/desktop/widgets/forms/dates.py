"""A line for a date. It reads by the system's locale and says what it read, so no guess goes unseen."""

import re
from datetime import date

from PySide6.QtCore import QDate, QLocale, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QLineEdit, QMenu, QToolButton, QWidgetAction

from manager.basics.dates import read_typed_date, show_date, spell_date, time_in
from manager.basics.names import name_key
from ui.desktop.widgets.controls import Label
from ui.desktop.widgets.icons import icon
from ui.desktop.widgets.text_size import keep_scaled
from ui.desktop.widgets.theme import colours


class DateLine(QLineEdit):
    """Down, or its button, opens a calendar. Whoever lays it out puts `reading` beside it."""

    def __init__(self, *, timed: bool = False, planned: bool = False) -> None:
        """With `timed`, a time of day may follow the date. A `planned` day is usually yet to come."""
        super().__init__(placeholderText="14 Nov 2026, 18:30" if timed else "No date")
        self._timed, self._planned = timed, planned
        self.reading = Label(role="small")
        keep_scaled(self.setFixedWidth, 210 if timed else 146)
        keep_scaled(self.reading.setMinimumWidth, 186)
        calendar = self.addAction(icon("games", colours().muted), QLineEdit.ActionPosition.TrailingPosition)
        calendar.setText("Calendar")
        calendar.setToolTip("Calendar (Down)")
        calendar.triggered.connect(self._open_calendar)
        for opener in self.findChildren(QToolButton):
            opener.setAccessibleName("Calendar")
        self.textChanged.connect(self._show_reading)

    def day(self) -> date | None:
        locale = QLocale()
        return read_typed_date(
            self.text(), date.today(), _order(locale), _months(locale), planned=self._planned
        )

    def settled(self) -> str:
        """Its reading, spelled so as to leave no doubt. What is no date stays as typed, to be refused."""
        day = self.day()
        return self._with_time(day.isoformat(), " ") if day else self.text().strip()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down:
            self._open_calendar()
        else:
            super().keyPressEvent(event)

    def _show_reading(self) -> None:
        day = self.day()
        unread = "Not a date yet" if self.text().strip() else ""
        self.reading.setText(self._with_time(spell_date(day)) if day else unread)
        self.setAccessibleDescription(self.reading.text())

    def _open_calendar(self) -> None:
        menu, calendar = QMenu(self), _calendar(self.day() or date.today())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        holder = QWidgetAction(menu)
        holder.setDefaultWidget(calendar)
        menu.addAction(holder)
        for chosen in (calendar.clicked, calendar.activated):
            chosen.connect(self._take)
            chosen.connect(menu.close)
        menu.popup(self.mapToGlobal(QPoint(0, self.height())))
        calendar.setFocus()

    def _take(self, day: QDate) -> None:
        self.setText(self._with_time(show_date(day.toString(Qt.DateFormat.ISODate))))

    def _with_time(self, day: str, joint: str = ", ") -> str:
        time = time_in(self.text()) if self._timed else ""
        return f"{day}{joint}{time}" if time else day


def _calendar(day: date) -> QCalendarWidget:
    """A calendar in the theme's colours. Qt's own has red weekends and green arrows."""
    calendar = QCalendarWidget()
    calendar.setAccessibleName("Calendar")
    calendar.setSelectedDate(QDate(day.year, day.month, day.day))
    calendar.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
    for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
        calendar.setWeekdayTextFormat(weekend, QTextCharFormat())
    for name, arrow in (("qt_calendar_prevmonth", "left"), ("qt_calendar_nextmonth", "right")):
        if step := calendar.findChild(QToolButton, name):
            step.setIcon(icon(arrow, colours().ink))
    return calendar


def _order(locale: QLocale) -> str:
    """Such as "dmy", from the way that the locale writes a short date."""
    pattern = locale.dateFormat(QLocale.FormatType.ShortFormat).lower()
    return "".join(dict.fromkeys(re.findall("[dmy]", pattern)))


def _months(locale: QLocale) -> dict[str, int]:
    return {
        name_key(name_of(month, length)).rstrip("."): month
        for month in range(1, 13)
        for name_of in (locale.monthName, locale.standaloneMonthName)
        for length in (QLocale.FormatType.LongFormat, QLocale.FormatType.ShortFormat)
    }
