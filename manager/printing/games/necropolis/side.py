"""The panel beside the grid: who is stalking, a turn in brief, and the key."""

from manager.printing.games.necropolis import scenery
from manager.printing.games.necropolis.page import Box, Kit, draw_cross, section
from manager.printing.games.necropolis.spots import draw_ring
from manager.printing.pdf.drawing import Pdf
from manager.printing.pdf.fonts import Face
from manager.printing.pdf.paper import ACCENT, SHADE, TINT
from manager.printing.pdf.text import NOTE, Style, wrap

WIDTH, GAP = 98, 16

_TEXT = Style(8.5)
_LETTER = Style(8.5, Face.BOLD, ACCENT)
_BELOW_STALKERS = 235
_BETWEEN = 20


def draw(pdf: Pdf, kit: Kit, box: Box) -> None:
    y = box.y - 1
    if not kit.players:
        y = _stalkers(pdf, kit, box, y) + _BETWEEN
    y = _turn(pdf, kit, box, y) + _BETWEEN
    _key(pdf, kit, box, y)


def _stalkers(pdf: Pdf, kit: Kit, box: Box, y: float) -> float:
    y = section(pdf, box.x, y, box.width, "Stalkers") + 6
    below = _BELOW_STALKERS + 12 * len(scenery.samples(kit.plan))
    for stalker in kit.plan.stalkers:
        label = wrap(stalker.kind.label, _TEXT, box.width - 16)
        if y + label.height > box.bottom - below:
            return pdf.lines(box.x, y, wrap("The move log lists them all.", NOTE, box.width))
        pdf.text(box.x, y + _TEXT.ascent, stalker.letter, _LETTER)
        y = pdf.lines(box.x + 16, y, label) + 5
    for letter in "" if kit.plan.stalkers else "ABCD":
        pdf.text(box.x, y + 11, letter, _LETTER)
        pdf.line(box.x + 14, y + 12, box.right, y + 12, SHADE)
        y += 19
    return y


def _turn(pdf: Pdf, kit: Kit, box: Box, y: float) -> float:
    y = section(pdf, box.x, y, box.width, "Each turn") + 6
    ways = "diagonals too" if kit.diagonal else "no diagonals"
    step = f"to a free square beside it ({ways})" if kit.in_squares else "along a link to a free point"
    for words in (
        f"A Stalker stays, steps {step}, or is revealed and moves as usual.",
        "Looking takes an action. On a secret d10, 8+ reveals one Stalker in sight.",
    ):
        y = pdf.lines(box.x, y, wrap(words, _TEXT, box.width)) + 8
    return y - 8


def _key(pdf: Pdf, kit: Kit, box: Box, y: float) -> None:
    shaded = bool(kit.plan.opponents) and not kit.players
    if shaded or kit.plan.blocked or kit.plan.terrain:
        y = section(pdf, box.x, y, box.width, "Key") + 7
    if shaded:
        if kit.in_squares:
            pdf.box(box.x, y, 12, 12, fill=TINT)
        else:
            draw_ring(pdf, box.x + 6, y + 6, 6, near=True)
        pdf.text(box.x + 18, y + 9, "too near to deploy", _TEXT)
        y += 17
    if kit.plan.blocked:
        swatch = Box(box.x, y, 12, 12)
        pdf.box(*swatch, fill=None if pdf.ink_saver else SHADE)
        draw_cross(pdf, swatch.inset(2.5, 2.5))
        pdf.text(box.x + 18, y + 9, "impassable", _TEXT)
        y += 17
    for words, sample in scenery.samples(kit.plan).items():
        corners = [(box.x, y), (box.x + 12, y), (box.x + 12, y + 8), (box.x, y + 8)]
        scenery.draw_shape(pdf, sample, corners, box.inset(-1, -1))
        pdf.text(box.x + 18, y + 7, words, _TEXT)
        y += 12
