"""Where a new picture comes from: a file, a drop or the clipboard."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData
from PySide6.QtGui import QImage, QImageWriter

from manager.basics.errors import Refusal
from manager.basics.progress import Progress
from manager.files.pictures import PHOTO_SIDE, SUFFIXES, Picture, prepare_picture, read_picture_file

PICTURE_FILES = f"Pictures ({' '.join(f'*{suffix}' for suffix in SUFFIXES)})"


def pictures_in(mime: QMimeData | None) -> list[Path | QImage]:
    """The pictures in a drop or a paste. Files come first, as only a file knows which way up a photo is."""
    if mime is None:
        return []
    files: list[Path | QImage] = [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()]
    return files or ([QImage(mime.imageData())] if mime.hasImage() else [])


def read_photo(source: Path | QImage | bytes | None, progress: Progress) -> Picture:
    if source is None:
        raise Refusal("There is no picture on the clipboard. Copy one first.")
    if isinstance(source, QImage):
        png = QBuffer()
        QImageWriter(png, b"png").write(source)
        source = bytes(png.data().data())
    picture = prepare_picture(
        read_picture_file(source) if isinstance(source, Path) else source, side=PHOTO_SIDE
    )
    progress(1, 1)
    return picture
