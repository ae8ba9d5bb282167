"""Exact odds as a small bar chart."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from itertools import count, groupby

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip

from manager.basics.english import dotted
from manager.basics.numbers import per_cent
from manager.dice.checks import Check, Result
from ui.desktop.widgets.controls import tip
from ui.desktop.widgets.painting import CENTRE, Drawn, draw_box, draw_text, magnify
from ui.desktop.widgets.text_size import keep_scaled, unscaled
from ui.desktop.widgets.theme import colours, font

_ABOVE, _BARS, _BELOW = 20, 64, 38
_NARROWEST_COLUMN, _WIDEST_COLUMN, _WIDEST_BAR = 24, 130, 56
_MOST_BARS, _MOST_RANGES = 22, 12
_LONGEST_FRACTION = 24
_ROOM_FOR_A_WORD = 60


def _bars_for(check: Check, odds: Mapping[Result, Fraction]) -> dict[Result, str]:
    """Each result's bar. Many numbers share bars by round ranges, and the faint tails join the outer ones."""
    numbers = {result: chance for result, chance in odds.items() if isinstance(result, int)}
    bars = {result: check.label(result) for result in odds}
    if len(numbers) > _MOST_BARS:
        faint = max(numbers.values()) / 100
        seen = [number for number, chance in numbers.items() if chance >= faint]
        low, high = min(seen), max(seen)
        round_widths = (step * 10**power for power in count() for step in (2, 5, 10))
        width = next(each for each in round_widths if high // each - low // each < _MOST_RANGES)
        start = {number: min(max(number, low), high) // width for number in numbers}
        for _, members in groupby(sorted(numbers), start.get):
            run = list(members)
            ends = dict.fromkeys((check.label(run[0]), check.label(run[-1])))
            bars |= dict.fromkeys(run, ("…" if run[0] < 0 else "–").join(ends))
    return bars


class OddsChart(Drawn):
    """A bar for each result of a check. After a roll, the bar that came up stands out."""

    def __init__(self) -> None:
        super().__init__()
        self._bar_of: dict[Result, str] = {}
        self._bars: list[tuple[str, Fraction]] = []
        self._note = self._rolled = ""
        keep_scaled(self.setFixedHeight, _ABOVE + _BARS + _BELOW)
        self.setMouseTracking(True)
        self.setAccessibleName("Odds")

    def show_odds(self, check: Check, odds: Mapping[Result, Fraction], note: str = "") -> None:
        """`note` shows when there is one result, or none."""
        self._bar_of = _bars_for(check, odds)
        bars: dict[str, Fraction] = defaultdict(Fraction)
        for result, label in self._bar_of.items():
            bars[label] += odds[result]
        self._bars = list(bars.items())
        self._note, self._rolled = note, ""
        self.setAccessibleDescription("; ".join(self._words(*bar) for bar in self._bars) or note)
        self.update()

    def mark(self, result: Result) -> None:
        self._rolled = self._bar_of.get(result, "")
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        left, step = self._columns()
        place = int((unscaled(event.position().x()) - left) // step)
        words = self._words(*self._bars[place]) if 0 <= place < len(self._bars) else ""
        QToolTip.showText(event.globalPosition().toPoint(), tip(words), self)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        with QPainter(self) as painter:
            magnify(painter, self.rect())
            if not self._bars:
                self._draw_sentence(painter, 0)
                return
            if len(self._bars) == 1:
                draw_text(
                    painter,
                    QRectF(0, 14, self.room, 36),
                    self._bars[0][0],
                    font(28, bold=True),
                    theme.ink,
                    CENTRE,
                )
                self._draw_sentence(painter, 44)
                return
            self._draw_bars(painter)
            draw_box(painter, QRectF(0, _ABOVE + _BARS, self.room, 1), theme.line)
            self._draw_words(painter)

    def _words(self, label: str, chance: Fraction) -> str:
        exact = str(chance) if len(str(chance)) <= _LONGEST_FRACTION else ""
        return f"{label}: {dotted(per_cent(chance), exact)}"

    def _columns(self) -> tuple[float, float]:
        """Where the first column starts, and how wide each is."""
        step = min((self.room - 24) / max(1, len(self._bars)), _WIDEST_COLUMN)
        return (self.room - step * len(self._bars)) / 2, step

    def _height(self, chance: Fraction) -> float:
        return max(1.5, _BARS * float(chance / max(chance for _, chance in self._bars)))

    def _draw_sentence(self, painter: QPainter, top: int) -> None:
        painter.setFont(font(13))
        painter.setPen(QColor(colours().muted))
        box = QRectF(0, top, self.room, _ABOVE + _BARS + _BELOW - top)
        painter.drawText(box, CENTRE | Qt.TextFlag.TextWordWrap, self._note)

    def _draw_bars(self, painter: QPainter) -> None:
        theme, (left, step) = colours(), self._columns()
        width = min(step * 0.78, _WIDEST_BAR)
        for place, (label, chance) in enumerate(self._bars):
            height = self._height(chance)
            bar = QRectF(left + step * (place + 0.5) - width / 2, _ABOVE + _BARS - height, width, height)
            draw_box(painter, bar, theme.fill if self._rolled in ("", label) else theme.deep_shade, radius=2)

    def _draw_words(self, painter: QPainter) -> None:
        """Labels the bars. Where they are narrow, a label that would run into the last is left out."""
        theme, (left, step), metrics = colours(), self._columns(), QFontMetrics(font(12))
        exact = all(metrics.horizontalAdvance(str(chance)) < step for _, chance in self._bars)
        widest = max(metrics.horizontalAdvance(label) for label, _ in self._bars)
        labels_collide = step < min(widest, _ROOM_FOR_A_WORD) and len(self._bars) > 6
        crowded = step < _NARROWEST_COLUMN or labels_collide
        free_from = 0.0
        for place, (label, chance) in enumerate(self._bars):
            width = max(metrics.horizontalAdvance(label) + 4, 30) if crowded else step
            middle = left + step * (place + 0.5)
            box = QRectF(max(0, middle - width / 2), _ABOVE + _BARS + 3, width, 17)
            fits = box.left() >= free_from and box.right() <= self.room
            if crowded and not fits:
                continue
            free_from = box.right()
            draw_text(painter, box, label, font(12, bold=label == self._rolled), theme.ink, CENTRE)
            if exact:
                draw_text(painter, box.translated(0, 16), str(chance), font(11), theme.muted, CENTRE)
            above = QRectF(middle - 20, _ABOVE + _BARS - self._height(chance) - 18, 40, 17)
            draw_text(
                painter, above, per_cent(chance), font(10 if step < 32 else 12, bold=True), theme.ink, CENTRE
            )
