"""The overview's charts. Each paints only what is in view, so a long campaign scrolls smoothly."""

from collections.abc import Sequence
from itertools import cycle, product
from math import ceil

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from manager.basics.english import capital
from manager.rules.character import Character
from manager.rules.state import State
from ui.desktop.widgets.listening import Tips
from ui.desktop.widgets.painting import CENTRE, RIGHT, Drawn, draw_box, draw_text, magnify
from ui.desktop.widgets.text_size import keep_scaled, scaled, unscaled
from ui.desktop.widgets.theme import colours, font

_NAMES = 150
"""The width of the column of names."""
_ROW, _HEAD, _ROWS_IN_VIEW = 26, 24, 14
_NARROWEST, _WIDEST = 26, 64
"""The width of a game's column stays between these."""
_CHART = 240
_MOST_GAME_LABELS, _MOST_GAMES_DOTTED = 12, 40
_NAME_HEIGHT = 15
_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine)


class Lifelines(QAbstractScrollArea):
    """A row for each character and a column for each game: a dot for survived, a cross for died."""

    game_chosen = Signal(str)

    def __init__(self, state: State) -> None:
        super().__init__()
        self._games = state.games
        self._characters = [character for character in state.characters.values() if character.career.played]
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName("Who played, survived and fell in each game")
        keep_scaled(self.setFixedHeight, _HEAD + _ROW * min(len(self._characters), _ROWS_IN_VIEW) + 14)
        Tips(self.viewport(), self._words_for)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._set_ranges()

    def _words_for(self, spot: QPointF) -> str:
        place = self._game_at(unscaled(spot.x()))
        return "" if place is None else capital(self._games[place].name)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if (place := self._game_at(unscaled(event.position().x()))) is not None:
            self.game_chosen.emit(self._games[place].id)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, view, down = colours(), self._view, self.verticalScrollBar().value()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), theme.paper)
            magnify(painter, self.viewport().rect())
            painter.setClipRect(view.adjusted(_NAMES, 0, 0, 0))
            first = int(self.horizontalScrollBar().value() // self._step)
            for game in self._games[first : first + int(view.width() // self._step) + 2]:
                box = QRectF(self._x(game.number) - self._step / 2, 0, self._step, _HEAD)
                draw_text(painter, box, str(game.number), font(11), theme.muted, CENTRE)
            for place in range(down // _ROW, min(len(self._characters), (down + view.height()) // _ROW + 1)):
                self._draw_row(painter, self._characters[place], _HEAD + place * _ROW - down)

    def _draw_row(self, painter: QPainter, character: Character, top: int) -> None:
        theme, view, y = colours(), self._view, top + _ROW / 2
        painter.setClipRect(view.adjusted(0, _HEAD, 0, 0))
        ink = theme.ink if character.active else theme.muted
        draw_text(painter, QRect(0, top, _NAMES - 8, _ROW), character.name, font(13), ink)
        painter.setClipRect(view.adjusted(_NAMES, _HEAD, 0, 0))
        played = character.career.played
        last = len(self._games) if character.active else played[-1].game.number
        left, right = max(0, self._x(played[0].game.number)), min(view.width(), self._x(last))
        draw_box(painter, QRectF(left, y - 1, max(0, right - left), 2), theme.line)
        for each in played:
            x = self._x(each.game.number)
            if not 0 < x < view.width() + _WIDEST:
                continue
            if each.survived:
                draw_box(painter, QRectF(x - 6, y - 6, 12, 12), theme.ink, radius=6)
            else:
                painter.setPen(QPen(QColor(theme.accent), 3, c=Qt.PenCapStyle.RoundCap))
                painter.drawLines([QLineF(x - 6, y - 6, x + 6, y + 6), QLineF(x - 6, y + 6, x + 6, y - 6)])

    @property
    def _view(self) -> QRect:
        """The viewport in the lengths of the usual text size, which the scroll bars use too."""
        return QRect(0, 0, unscaled(self.viewport().width()), unscaled(self.viewport().height()))

    @property
    def _step(self) -> float:
        """The width of one game's column."""
        return min(_WIDEST, max(_NARROWEST, (self._view.width() - _NAMES) / max(1, len(self._games))))

    def _x(self, number: int) -> float:
        return _NAMES + (number - 0.5) * self._step - self.horizontalScrollBar().value()

    def _game_at(self, x: float) -> int | None:
        place = int((x - _NAMES + self.horizontalScrollBar().value()) // self._step)
        return place if x >= _NAMES and place < len(self._games) else None

    def _set_ranges(self) -> None:
        view, across, down = self._view, self.horizontalScrollBar(), self.verticalScrollBar()
        at_latest = across.value() == across.maximum()
        across.setRange(0, max(0, int(len(self._games) * self._step) + _NAMES - view.width()))
        down.setRange(0, max(0, len(self._characters) * _ROW + _HEAD - view.height()))
        for bar, page in ((across, view.width() - _NAMES), (down, view.height() - _HEAD)):
            bar.setPageStep(page)
            bar.setSingleStep(_ROW)
        if at_latest:
            across.setValue(across.maximum())


class ProgressChart(Drawn):
    """A line for each character, named at its end, so that no colour has to be decoded."""

    def __init__(self, characters: Sequence[Character], state: State) -> None:
        super().__init__()
        numbers = {game.id: game.number for game in state.games}
        self._last = len(state.games)
        self._lines = [
            (character.name, [(numbers[game], score) for game, score in character.progress().items()])
            for character in characters
        ]
        scores = [score for _, points in self._lines for _, score in points]
        lowest, highest = min(0, *scores), max(0, *scores)
        self._tick = _round_step(highest - lowest)
        self._bottom = self._tick * (lowest // self._tick)
        self._top = self._tick * max(1, ceil(highest / self._tick))
        keep_scaled(self.setFixedHeight, _CHART)
        self.setAccessibleName(f"{state.system.score_title} over time")

    def sizeHint(self) -> QSize:
        return QSize(500, scaled(_CHART))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            magnify(painter, self.rect())
            self._draw_axes(painter)
            self._draw_lines(painter)

    @property
    def _plot(self) -> QRectF:
        return QRectF(0, 0, self.room, _CHART).adjusted(52, 12, -_NAMES, -26)

    def _at(self, game: int, score: int) -> QPointF:
        plot, across = self._plot, (game - 1) / max(1, self._last - 1)
        up = (score - self._bottom) / (self._top - self._bottom)
        return QPointF(plot.left() + plot.width() * across, plot.bottom() - plot.height() * up)

    def _draw_axes(self, painter: QPainter) -> None:
        theme, plot = colours(), self._plot
        for score in range(self._bottom, self._top + 1, self._tick):
            y = self._at(1, score).y()
            draw_box(painter, QRectF(plot.left(), round(y), plot.width(), 1), theme.line)
            draw_text(painter, QRectF(0, y - 8, 44, 16), f"{score:,}", font(11), theme.muted, RIGHT)
        for game in range(1, self._last + 1, ceil(self._last / _MOST_GAME_LABELS)):
            box = QRectF(self._at(game, 0).x() - 20, plot.bottom() + 6, 40, 16)
            draw_text(painter, box, str(game), font(11), theme.muted, CENTRE)

    def _draw_lines(self, painter: QPainter) -> None:
        theme, right = colours(), self._plot.right()
        looks = cycle(product(_DASHES, (theme.accent, theme.ink)))
        name_y = float("-inf")
        for place, (name, points) in enumerate(sorted(self._lines, key=_final_score, reverse=True)):
            dashes, colour = next(looks)
            line = [self._at(game, score) for game, score in points]
            painter.setPen(QPen(QColor(colour), 2, dashes))
            painter.drawPolyline(line)
            dotted = line if self._last <= _MOST_GAMES_DOTTED else line[-1:]
            for point in dotted:
                draw_box(painter, QRectF(point.x() - 3, point.y() - 3, 6, 6), colour, radius=3)
            # A name is level with the end of its line, if that clears the name above and those to come.
            lowest = _CHART - _NAME_HEIGHT * (len(self._lines) - place)
            name_y = min(max(line[-1].y(), name_y + _NAME_HEIGHT), lowest)
            painter.setPen(QPen(QColor(theme.line), 1, Qt.PenStyle.DotLine))
            painter.drawLine(line[-1] + QPointF(5, 0), QPointF(right + 10, name_y))
            box = QRectF(right + 14, name_y - 8, _NAMES - 14, 16)
            draw_text(painter, box, name, font(12, bold=True), colour)


def _final_score(line: tuple[str, list[tuple[int, int]]]) -> int:
    _, points = line
    _, score = points[-1]
    return score


def _round_step(highest: int) -> int:
    """The least of 1, 2, 5, 10, 20 and so on that reaches `highest` in five steps."""
    steps = (digit * 10**power for power in range(12) for digit in (1, 2, 5))
    return int(next(step for step in steps if step * 5 >= highest))
