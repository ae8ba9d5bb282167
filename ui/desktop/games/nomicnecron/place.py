"""One Location on the map: its emblem, its Corpses and who is there."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from manager.basics.english import dotted, listed, plural
from manager.basics.immutable import immutable
from manager.basics.names import initials
from manager.games.nomicnecron.editions import Location
from manager.games.nomicnecron.hourglass import ordered
from manager.games.nomicnecron.public import forecast
from manager.games.nomicnecron.realm import Realm
from ui.desktop.games.nomicnecron.emblems import draw_emblem
from ui.desktop.widgets.controls import tip
from ui.desktop.widgets.painting import CENTRE, draw_box, draw_text, magnify
from ui.desktop.widgets.text_size import factor, unscaled
from ui.desktop.widgets.theme import colours, font

_PAD, _EMBLEM, _PAWN, _GAP, _PAWNS_TOP = 9, 34, 20, 3, 80
_STONE = 10
_STUNNED, _ORDERED = "Stunned", "ordered here"


@immutable
class Pawn:
    """A Necromancer's name on a Location. One with no `who` counts those that there is no room for."""

    who: str
    name: str
    state: str = ""
    """Empty for somebody who is simply there."""

    @property
    def label(self) -> str:
        return f"{self.name} ({self.state})" if self.state else self.name


class PlaceCard(QAbstractButton):
    """A Location's card. It is a button, so that the keyboard and a screen reader can use the map."""

    picked = Signal(str, str)
    """The Location, and the Necromancer whose pawn was clicked, if one was."""

    def __init__(self, location: Location) -> None:
        super().__init__()
        self.location = location
        self.pawns: list[Pawn] = []
        self._corpses, self._forecast, self._closed, self._aimed_at = 0, "", False, ""
        self.setAccessibleName(location.name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.clicked.connect(lambda: self.picked.emit(location.key, self._aimed_at))

    def show_realm(self, realm: Realm, *, private: bool) -> None:
        place = realm.places[self.location.key]
        self.location = place
        self.setAccessibleName(place.name)
        here = (who for who in realm.active if who.location.key == place.key)
        self.pawns = [Pawn(who.id, who.name, _STUNNED if who.stunned else "") for who in here]
        coming = (
            who for who, order in realm.orders.items() if private and ordered(order).location == place.key
        )
        self.pawns += [Pawn(who, realm.everyone[who].name, _ORDERED) for who in coming]
        corpses = realm.corpses[place.key]
        self._corpses, self._forecast = corpses.value, forecast(realm, place, realm.today)
        self._closed = realm.is_closed(place, realm.today)
        present = listed(pawn.label for pawn in self.pawns)
        self.setAccessibleDescription(dotted(plural(self._corpses, "Corpse"), self._forecast, present))
        parts = ", ".join(" ".join(line) for line in corpses.explained.lines)
        self.setToolTip(
            tip("\n".join(filter(None, (place.name, place.effect, f"Corpses: {parts}", present))))
        )
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(140, _PAWNS_TOP + _PAWN + _PAD)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point = event.position() / factor()
        self._aimed_at = next((pawn.who for pawn, _, box in self.laid_out() if box.contains(point)), "")
        super().mouseReleaseEvent(event)
        self._aimed_at = ""

    def laid_out(self) -> list[tuple[Pawn, str, QRectF]]:
        """Each pawn with its text and box: names while there is a row for each, or else initials."""
        room = unscaled(self.width()) - 2 * _PAD
        rows = max(1, (unscaled(self.height()) - _PAWNS_TOP - _PAD + _GAP) // (_PAWN + _GAP))
        if len(self.pawns) <= rows:
            across, width, pawns = 1, room, [(pawn, pawn.name) for pawn in self.pawns]
        else:
            across, width = max(1, (room + _GAP) // (30 + _GAP)), 30
            pawns = [(pawn, initials(pawn.name)) for pawn in self.pawns]
            if len(pawns) > rows * across:
                pawns[rows * across - 1 :] = [(Pawn("", ""), f"+{len(pawns) - rows * across + 1}")]

        def box(place: int) -> QRectF:
            down, along = divmod(place, across)
            return QRectF(_PAD + along * (width + _GAP), _PAWNS_TOP + down * (_PAWN + _GAP), width, _PAWN)

        return [(pawn, text, box(place)) for place, (pawn, text) in enumerate(pawns)]

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, room = colours(), unscaled(self.width()) - 2 * _PAD
        unfocused = theme.muted if self.underMouse() else theme.line
        edge = theme.ink if self.hasFocus() else unfocused
        ink = theme.muted if self._closed else theme.ink
        with QPainter(self) as painter:
            card = QRectF(magnify(painter, self.rect())).adjusted(0.5, 0.5, -0.5, -0.5)
            draw_box(painter, card, theme.chrome if self._closed else theme.surface, edge, 8)
            emblem = QRectF(_PAD - 2, 6, _EMBLEM, _EMBLEM)
            draw_emblem(painter, emblem, self.location.key, theme.faint if self._closed else theme.accent)
            painter.setFont(font(14, bold=True))
            painter.setPen(QColor(ink))
            title = QRectF(emblem.right() + 6, 3, room - _EMBLEM, 40)
            painter.drawText(
                title, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap, self.location.name
            )
            self._draw_corpses(painter, QRectF(_PAD, 43, room, 17), ink)
            draw_text(painter, QRectF(_PAD, 60, room + 6, 16), self._forecast, font(12), theme.muted)
            for pawn, text, box in self.laid_out():
                _draw_pawn(painter, box, pawn, text)

    def _draw_corpses(self, painter: QPainter, box: QRectF, ink: str) -> None:
        words = plural(self._corpses, "Corpse") if self._corpses else "No Corpses"
        draw_text(painter, box, words, font(13), ink if self._corpses else colours().muted)
        start = box.left() + QFontMetrics(font(13)).horizontalAdvance(words) + 7
        for place in range(min(self._corpses, int((box.right() - start + 3) // _STONE))):
            foot = QPointF(start + place * _STONE, box.bottom() - 4)
            stone = QPainterPath(foot)
            stone.arcTo(QRectF(foot.x(), foot.y() - 10, 7, 7), 180, -180)
            stone.lineTo(foot + QPointF(7, 0))
            painter.fillPath(stone, QColor(colours().faint))


def _draw_pawn(painter: QPainter, box: QRectF, pawn: Pawn, text: str) -> None:
    """Solid for who is there, hollow and struck through for the Stunned, dashed for an order."""
    theme = colours()
    face = font(12, bold=pawn.state != _ORDERED)
    if pawn.state:
        style = Qt.PenStyle.SolidLine if pawn.state == _STUNNED else Qt.PenStyle.DashLine
        painter.setPen(QPen(QColor(theme.muted), 1, style))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), _PAWN / 2, _PAWN / 2)
        face.setStrikeOut(pawn.state == _STUNNED)
        colour = theme.ink
    else:
        fill, colour = (theme.fill, "white") if pawn.who else (theme.muted, theme.paper)
        draw_box(painter, box, fill, radius=_PAWN)
    shows_name = text == pawn.name and box.width() > 40
    inset = 5 if shows_name else 0
    draw_text(painter, box.adjusted(inset, 0, -inset, 0), text, face, colour, CENTRE)
