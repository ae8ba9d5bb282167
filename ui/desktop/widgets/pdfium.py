"""Pages of a PDF as pictures. PDFium is not thread-safe, so one thread makes every call to it."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing

from PySide6.QtGui import QImage

_owner = ThreadPoolExecutor(1, "pdfium")


def page_sizes(pdf: bytes) -> Future[list[tuple[float, float]]]:
    """The width and height of each page, in points."""
    return _owner.submit(_sizes, pdf)


def page_image(pdf: bytes, index: int, pixels_per_point: float) -> Future[QImage]:
    return _owner.submit(_image, pdf, index, pixels_per_point)


def _sizes(pdf: bytes) -> list[tuple[float, float]]:
    import pypdfium2

    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [document.get_page_size(index) for index in range(len(document))]


def _image(pdf: bytes, index: int, scale: float) -> QImage:
    import pypdfium2

    with closing(pypdfium2.PdfDocument(pdf)) as document:
        document.init_forms()
        with closing(document[index].render(scale=scale, prefer_bgrx=True)) as bitmap:
            pixels = bytes(bitmap.buffer)
            return QImage(
                pixels, bitmap.width, bitmap.height, bitmap.stride, QImage.Format.Format_RGB32
            ).copy()
