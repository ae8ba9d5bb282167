"""A PDF being drawn. Lengths are in points, from the top left corner of the page, with y running down."""

import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum
from functools import lru_cache
from typing import Any

from reportlab import rl_config
from reportlab.lib.colors import Color
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from manager.basics.progress import Progress
from manager.printing.pdf.fonts import FONT_LOCK
from manager.printing.pdf.paper import ACCENT, INK, Colour, Paper, Printed
from manager.printing.pdf.pictures import for_paper
from manager.printing.pdf.text import Fitted, Style, measure
from manager.printing.pdf.typesetter import Typesetter

# ASCII85 makes a file a quarter larger, for the sake of seven-bit mail.
rl_config.useA85 = 0

_PAINT = {(0, 0): "n", (1, 0): "S", (0, 1): "f", (1, 1): "B"}
"""The PDF operator that ends a path, by whether it is stroked and whether it is filled."""
_CLEAR = Color(0, 0, 0, alpha=0)


class Align(float, Enum):
    """Where text stands at its x. The value is the share of the text's width that lies to the left."""

    LEFT = 0
    CENTRE = 0.5
    RIGHT = 1


class Pdf:
    """A PDF that is being drawn, with the warnings that it has gathered.

    Call `new_page` before each page and `finish` after the last. The same calls give the same bytes.
    """

    def __init__(
        self,
        title: str,
        paper: Paper,
        *,
        ink_saver: bool = False,
        fillable: bool = False,
        progress: Progress | None = None,
    ) -> None:
        self.paper = paper
        self.ink_saver = ink_saver
        self.fillable = fillable
        self.pages = 0
        self.numbered_through = False
        """Whether its pages have one run of numbers. Otherwise each part, such as a sheet, has its own."""
        self._awaiting_count: list[tuple[int, tuple[float, float], Callable[[int, int], None]]] = []
        self.width, self.height = paper.size
        self._progress = progress
        self._warnings: dict[str, None] = {}
        self._fields = 0
        self._reached = 0, 0
        self._fill: Colour | None = None
        self._opacity: float | None = None
        self._stroke: tuple[Colour, float] | None = None
        self._typeset_lines: dict[tuple[str, Style], str] = {}
        self._file = io.BytesIO()
        self._canvas = Canvas(self._file, paper.size, invariant=1, lang="en")
        self._typesetter = Typesetter(self._canvas)
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("Gravebook")
        self._canvas.setViewerPreference("PrintScaling", "None")

    def new_page(self, *, landscape: bool = False, size: tuple[float, float] | None = None) -> None:
        """A page of the document's paper, unless it has a `size` of its own."""
        self.advance(*self._reached)
        if self.pages:
            self._canvas.showPage()
        self.pages += 1
        self.width, self.height = size or self.paper.page_size(landscape=landscape)
        self._canvas.setPageSize((self.width, self.height))
        self._forget_pens()

    def advance(self, done: int, total: int) -> None:
        """Reports progress, as each new page does again. It is the caller's chance to cancel."""
        self._reached = done, total
        if self._progress:
            self._progress(done, total)

    def bookmark(self, title: str, *, top: float | None = None, nested: bool = False) -> None:
        """To this page, or to a place on it. A nested one goes under the last that was not."""
        key = f"{self.pages} {top} {title}"
        if top is None:
            self._canvas.bookmarkPage(key)
        else:
            self._canvas.bookmarkPage(key, fit="XYZ", top=self.height - top)
        self._canvas.addOutlineEntry(title, key, level=1 if nested else 0)

    def warn(self, sentence: str) -> None:
        self._warnings[sentence] = None

    def once_counted(self, draw: Callable[[int, int], None]) -> None:
        """Has `draw` add text to this page at the end, given its number and how many pages there are."""
        self._canvas.doForm(f"counted{len(self._awaiting_count)}")
        self._awaiting_count.append((self.pages, (self.width, self.height), draw))

    def finish(self) -> Printed:
        self._canvas.showPage()
        for index, (page, size, draw) in enumerate(self._awaiting_count):
            self.width, self.height = size
            self._canvas.beginForm(f"counted{index}", 0, 0, *size)
            draw(page, self.pages)
            self._canvas.endForm()
        for warning in self._typesetter.finish():
            self.warn(warning)
        with FONT_LOCK:
            self._canvas.save()
        return Printed(self._file.getvalue(), self.pages, tuple(self._warnings))

    def text(self, x: float, baseline: float, text: str, style: Style, align: Align = Align.LEFT) -> None:
        """One line, which starts at `x`, is centred on it or ends at it."""
        if not text:
            return
        if (text, style) not in self._typeset_lines:
            inked = style.inked(self._ink(style.colour))
            self._typeset_lines[text, style] = self._typesetter.line(text, inked)
        left = x if align is Align.LEFT else x - measure(text, style) * align
        self._stamp(self._typeset_lines[text, style], left, baseline)

    def lines(self, x: float, top: float, fitted: Fitted, align: Align = Align.LEFT) -> float:
        """Draws what `wrap` or `fit` gave, and returns the y under it."""
        style = fitted.style
        for index, line in enumerate(fitted.lines):
            self.text(x, top + style.ascent + index * style.leading, line, style, align)
        return top + fitted.height

    def line(
        self, x1: float, y1: float, x2: float, y2: float, colour: Colour = INK, weight: float = 0.6
    ) -> None:
        self._stroke_with(colour, weight)
        self._canvas.line(x1, self.height - y1, x2, self.height - y2)

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        *,
        stroke: Colour | None = INK,
        fill: Colour | None = None,
        weight: float = 0.6,
        radius: float = 0,
    ) -> None:
        pens = self._pens(stroke, fill, weight)
        if radius:
            self._canvas.roundRect(x, self.height - y - height, width, height, radius, *pens)
        else:
            self._canvas.rect(x, self.height - y - height, width, height, *pens)

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        *,
        stroke: Colour | None = INK,
        fill: Colour | None = None,
        weight: float = 0.6,
    ) -> None:
        self._stamp(f"{_ring(radius)} {_PAINT[self._pens(stroke, fill, weight)]}", x, y)

    def outline(
        self,
        corners: Sequence[tuple[float, float]],
        *,
        stroke: Colour | None = INK,
        fill: Colour | None = None,
        weight: float = 0.6,
    ) -> None:
        """A closed shape with straight sides."""
        path = " ".join(f"{x:.2f} {-y:.2f} {'l' if index else 'm'}" for index, (x, y) in enumerate(corners))
        self._stamp(f"{path} h {_PAINT[self._pens(stroke, fill, weight)]}", 0, 0)

    def picture(self, data: bytes, x: float, y: float, width: float, height: float) -> bool:
        """Fills the box with a stored picture, and trims what hangs over. Says whether it could."""
        scaled = for_paper(data, width, height)
        if scaled is None:
            self.warn("A picture in the campaign is damaged, and is left out.")
            return False
        image = ImageReader(io.BytesIO(scaled))
        across, down = map(float, image.getSize())
        scale = max(width / across, height / down)
        across, down, bottom = across * scale, down * scale, self.height - y - height
        with self._own_state():
            frame = self._canvas.beginPath()
            frame.rect(x, bottom, width, height)
            self._canvas.clipPath(frame, stroke=0)
            self._canvas.drawImage(
                image, x + (width - across) / 2, bottom + (height - down) / 2, across, down
            )
        return True

    @contextmanager
    def dashed(self, pattern: Sequence[float] = (3, 3)) -> Iterator[None]:
        with self._own_state():
            self._canvas.setDash(list(pattern))
            yield

    @contextmanager
    def translucent(self, opacity: float) -> Iterator[None]:
        """What is filled inside lets what lies under it show through. Strokes stay solid."""
        with self._own_state():
            self._opacity, self._fill = opacity, None
            yield
            self._opacity = None

    @contextmanager
    def turned(self, x: float, y: float, degrees: float) -> Iterator[None]:
        """What is drawn inside is turned anticlockwise about this point."""
        with self._own_state():
            self._canvas.translate(x, self.height - y)
            self._canvas.rotate(degrees)
            self._canvas.translate(-x, y - self.height)
            yield

    def tick_field(self, label: str, x: float, y: float, size: float, *, ticked: bool = False) -> None:
        """A form field with no border of its own, to lay over a drawn box. Only a fillable PDF gets it."""
        if not self.fillable:
            return
        self._canvas.acroForm.checkbox(
            **self._field(label, x, y + size),
            size=round(size),
            checked=ticked,
            buttonStyle="cross",
            fieldFlags="",
        )

    def text_field(self, label: str, x: float, y: float, width: float, height: float) -> None:
        if not self.fillable:
            return
        self._canvas.acroForm.textfield(
            **self._field(label, x, y + height), width=int(width), height=int(height), fontSize=9, maxlen=0
        )

    def _stamp(self, operators: str, x: float, y: float) -> None:
        """Places operators that draw at the origin.

        Sheets repeat much, and this is quicker than redrawing.
        """
        self._canvas.addLiteral(f"q 1 0 0 1 {x:.3f} {self.height - y:.3f} cm {operators} Q")

    def _field(self, label: str, x: float, bottom: float) -> dict[str, Any]:
        self._fields += 1
        return {
            "name": f"field-{self._fields}",
            "tooltip": label,
            "x": x,
            "y": self.height - bottom,
            "borderWidth": 0,
            "borderColor": _CLEAR,
            "fillColor": _CLEAR,
            "textColor": Color(*INK),
        }

    @contextmanager
    def _own_state(self) -> Iterator[None]:
        """Whatever the block does to the canvas's clipping, dashes or turning ends with the block."""
        self._canvas.saveState()
        yield
        self._canvas.restoreState()
        self._forget_pens()

    def _forget_pens(self) -> None:
        """Has the next stroke and fill set their pens.

        A pen is otherwise set only when it changes, for speed.
        """
        self._fill = self._stroke = None

    def _pens(self, stroke: Colour | None, fill: Colour | None, weight: float) -> tuple[int, int]:
        """Sets the pens, and gives ReportLab's two flags: whether to stroke, and whether to fill."""
        if stroke:
            self._stroke_with(stroke, weight)
        if fill:
            self._fill_with(fill)
        return (1 if stroke else 0), (1 if fill else 0)

    def _fill_with(self, colour: Colour) -> None:
        if colour != self._fill:
            self._fill = colour
            self._canvas.setFillColor(self._ink(colour), self._opacity)

    def _stroke_with(self, colour: Colour, weight: float) -> None:
        if (colour, weight) != self._stroke:
            self._stroke = colour, weight
            self._canvas.setStrokeColor(self._ink(colour))
            self._canvas.setLineWidth(weight)

    def _ink(self, colour: Colour) -> Colour:
        return INK if self.ink_saver and colour == ACCENT else colour


@lru_cache(maxsize=64)
def _ring(radius: float) -> str:
    """The PDF operators for a circle about the origin."""
    path = PDFPathObject()
    path.circle(0, 0, radius)
    return f"{path.getCode()} h"
