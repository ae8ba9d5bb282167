"""Reads text and positions back from a PDF. Lengths are in points, from the top left corner."""

import io
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pdfplumber

MM = 72 / 25.4
_SLACK = 0.3


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float
    text: str = ""
    size: float = 0

    @property
    def width(self):
        return self.right - self.left

    @property
    def height(self):
        return self.bottom - self.top

    def holds(self, other):
        gaps = (
            other.left - self.left,
            other.top - self.top,
            self.right - other.right,
            self.bottom - other.bottom,
        )
        return min(gaps) >= -_SLACK

    def overlaps(self, other):
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return across > _SLACK and down > _SLACK


def _box(found):
    return Box(
        found["x0"], found["top"], found["x1"], found["bottom"], found.get("text", ""), found.get("size", 0)
    )


class Page:
    def __init__(self, page):
        self.raw = page
        self.width, self.height = float(page.width), float(page.height)

    @cached_property
    def text(self):
        """Line by line, as the eye reads it."""
        return self.raw.extract_text(x_tolerance_ratio=0.22)

    @cached_property
    def letters(self):
        """In the order of drawing, without spaces."""
        return [_box(char) for char in self.raw.chars if char["text"].strip()]

    @cached_property
    def words(self):
        return [_box(word) for word in self.raw.extract_words(x_tolerance_ratio=0.22)]

    @cached_property
    def boxes(self):
        """Rectangles with square corners."""
        return [_box(rect) for rect in self.raw.rects]

    @cached_property
    def shapes(self):
        return [_box(shape) for shape in (*self.raw.rects, *self.raw.lines, *self.raw.curves)]

    @property
    def pictures(self):
        return [_box(image) for image in self.raw.images]

    @property
    def fields(self):
        return [annotation["data"] for annotation in self.raw.annots if "FT" in annotation["data"]]

    def word(self, text):
        return next(word for word in self.words if word.text == text)

    def text_in(self, box):
        return " ".join(word.text for word in self.words if box.holds(word))

    def overlaps(self):
        """Pairs of letters that are printed over one another."""
        cells, found = defaultdict(list), []
        for letter in self.letters:
            for column in range(int(letter.left // 12), int(letter.right // 12) + 1):
                for row in range(int(letter.top // 12), int(letter.bottom // 12) + 1):
                    found += [(other, letter) for other in cells[column, row] if other.overlaps(letter)]
                    cells[column, row].append(letter)
        return found

    def outside(self, margin_mm=12):
        margin = margin_mm * MM
        inside = Box(margin, margin, self.width - margin, self.height - margin)
        return [thing for thing in (*self.letters, *self.shapes) if not inside.holds(thing)]


class Document:
    def __init__(self, source):
        """From bytes, a path, or anything with the bytes in `data`."""
        self.data = source.read_bytes() if isinstance(source, Path) else getattr(source, "data", source)
        self.raw = pdfplumber.open(io.BytesIO(self.data))
        self.pages = [Page(page) for page in self.raw.pages]

    @cached_property
    def text(self):
        return "\n".join(page.text for page in self.pages)

    @cached_property
    def letters(self):
        return "".join(letter.text for page in self.pages for letter in page.letters)

    @property
    def bookmarks(self):
        return [title for _, title, *_ in self.raw.doc.get_outlines()]

    def says(self, text):
        """Whether the text is printed in one piece, however it was wrapped."""
        return "".join(text.split()) in self.letters

    def assert_tidy(self, margin_mm=12):
        """No page is blank, and no text is overlapped, outside the margins or under 7 pt."""
        for number, page in enumerate(self.pages, 1):
            assert page.letters, f"page {number} is blank"
            assert not page.overlaps(), f"page {number}: {page.overlaps()[:3]}"
            assert not page.outside(margin_mm), f"page {number}: {page.outside(margin_mm)[:3]}"
            small = [c["text"] for c in page.raw.chars if c["upright"] and c["size"] < 6.99]
            assert not small, f"page {number} has small print: {''.join(small)}"
