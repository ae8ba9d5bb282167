"""Shaped text in a PDF, as Type 3 fonts that are made for the document.

Each of their characters draws one whole cluster and names the letters that it stands for. So the text can be
searched and copied however its glyphs were joined or reordered, and it makes no difference that ReportLab can
embed neither CFF outlines nor colour.
"""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from PIL import Image
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFZCompress

from manager.printing.pdf.glyphs import Bounds, Cluster

_UNITS = 1000
"""To the em."""
_CODES = 100
"""To a font. It is the most that one list of a CMap may hold."""
_LONGEST_TEXT = 128
"""A CMap's string has at most 512 bytes."""


class ClusterFonts:
    """The clusters that one document has used."""

    def __init__(self) -> None:
        self._numbers: dict[Cluster, int] = {}

    def show(self, clusters: Iterable[Cluster], size: float) -> str:
        """The PDF operators that set these clusters, inside a text object."""
        numbers = [self._numbers.setdefault(cluster, len(self._numbers)) for cluster in clusters]
        return " ".join(
            f"/{_name(font)} {size:.3f} Tf <{bytes(number % _CODES for number in run).hex()}> Tj"
            for font, run in groupby(numbers, lambda number: number // _CODES)
        )

    def add_to(self, document: Any) -> None:
        """Puts the fonts among those that all the pages of a ReportLab document share."""
        used = list(self._numbers)
        for start in range(0, len(used), _CODES):
            name = _name(start // _CODES)
            font = _font(document, name, used[start : start + _CODES])
            document.idToObject["BasicFonts"].dict[name] = document.Reference(font)


def _name(font: int) -> str:
    return f"Shaped{font}"


def _font(document: Any, name: str, clusters: Sequence[Cluster]) -> PDFDictionary:
    pictures: dict[str, Any] = {}
    drawings = {
        f"c{code}": _stream(document, _drawing(document, cluster, pictures).encode())
        for code, cluster in enumerate(clusters)
    }
    return PDFDictionary(
        {
            "Type": "/Font",
            "Subtype": "/Type3",
            "Name": PDFName(name),
            "FontBBox": f"[{_box(clusters)}]",
            "FontMatrix": f"[{1 / _UNITS} 0 0 {1 / _UNITS} 0 0]",
            "FirstChar": 0,
            "LastChar": len(clusters) - 1,
            "Widths": PDFArray([_advance(cluster) for cluster in clusters]),
            "Encoding": PDFDictionary({"Differences": PDFArray([0, *map(PDFName, drawings)])}),
            "CharProcs": PDFDictionary(drawings),
            "Resources": PDFDictionary({"XObject": PDFDictionary(pictures)}),
            "ToUnicode": _stream(document, _texts(clusters).encode()),
        }
    )


def _drawing(document: Any, cluster: Cluster, pictures: dict[str, Any]) -> str:
    """The operators that draw a cluster. The pictures that they name are added to `pictures`."""
    operators, has_own_colours = [], False
    for glyph in cluster.glyphs:
        if picture := glyph.picture():
            name, has_own_colours = f"Picture{len(pictures)}", True
            pictures[name] = _picture(document, picture)
            left, bottom, right, top = (round(edge * _UNITS) for edge in glyph.bounds)
            operators.append(f"q {right - left} 0 0 {top - bottom} {left} {bottom} cm /{name} Do Q")
        else:
            operators.append(glyph.path(_UNITS))
    kind = "d0" if has_own_colours else f"{_box([cluster])} d1"
    return "\n".join([f"{_advance(cluster)} 0 {kind}", *operators])


def _advance(cluster: Cluster) -> int:
    return round(cluster.width * _UNITS)


def _box(clusters: Sequence[Cluster]) -> str:
    """What holds any one of them, with a little to spare since a reader may clip to it."""
    bounds = (glyph.bounds for cluster in clusters for glyph in cluster.glyphs)
    lefts, bottoms, rights, tops = zip(Bounds(0, 0, 0, 0), *bounds, strict=True)
    spare = 0.02
    edges = min(lefts) - spare, min(bottoms) - spare, max(rights) + spare, max(tops) + spare
    return " ".join(str(round(edge * _UNITS)) for edge in edges)


def _texts(clusters: Sequence[Cluster]) -> str:
    """The CMap that says which letters each code stands for."""
    entries = (
        f"<{code:02x}> <{cluster.text[:_LONGEST_TEXT].encode('utf-16-be').hex()}>"
        for code, cluster in enumerate(clusters)
    )
    return "\n".join(
        [
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange <00> <ff> endcodespacerange",
            f"{len(clusters)} beginbfchar",
            *entries,
            "endbfchar endcmap CMapName currentdict /CMap defineresource pop end end",
        ]
    )


def _picture(document: Any, picture: Image.Image) -> Any:
    width, height = picture.size
    both = {"Type": "/XObject", "Subtype": "/Image", "Width": width, "Height": height, "BitsPerComponent": 8}
    mask = _stream(document, picture.getchannel("A").tobytes(), **both, ColorSpace="/DeviceGray")
    return _stream(document, picture.convert("RGB").tobytes(), **both, ColorSpace="/DeviceRGB", SMask=mask)


def _stream(document: Any, content: bytes, **entries: Any) -> Any:
    """Adds a stream to the document, and gives the reference to it."""
    return document.Reference(PDFStream(PDFDictionary(entries), content, [PDFZCompress]))
