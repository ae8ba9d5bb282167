"""Sends a PDF to a printer, at true scale."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QWidget

from manager.basics import platforms
from manager.basics.errors import Cancelled, Refusal
from manager.basics.progress import Progress, unwatched
from manager.files.writing import file_name, write_output
from ui.desktop.transfer.printing.making import Made
from ui.desktop.widgets.dialogs import reporting, tell
from ui.desktop.widgets.jobs import run_job
from ui.desktop.widgets.pdfium import page_image

_DOTS_PER_INCH = 300


def offer_printer(
    parent: QWidget, title: str, made: Made, on_sent: Callable[[], object], save: Callable[[], object]
) -> None:
    """Opens the system's dialog, and prints if the user agrees. With no printer, it offers to `save`."""
    platform, printer = platforms.current(), QPrinter(QPrinter.PrinterMode.HighResolution)
    if platform.print_dialog_needs_printer and not _is_real(printer):
        way = f"Add one in the settings of {platform.name}, or save the PDF and print it elsewhere."
        tell(parent, "No printer is set up", way, ("Save PDF…", save))
        return
    # A Mac's "Open in Preview" makes a file of this name.
    printer.setDocName(file_name(title, ""))
    # Without this the origin moves to the printable area, and cards would sit off their marks.
    printer.setFullPage(True)
    width, height = made.sizes[0]
    printer.setPageSize(QPageSize(QSizeF(min(width, height), max(width, height)), QPageSize.Unit.Point))
    if width > height:
        printer.setPageOrientation(QPageLayout.Orientation.Landscape)

    def send() -> None:
        with reporting(parent, "That was not printed"):
            if platform.prints_synchronously:
                # A job's progress dialog would let events through, and Preview would look for the file.
                _send(printer, made, unwatched)
            else:
                run_job(parent, "Printing", partial(_send, printer, made))
            on_sent()

    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, len(made.sizes))
    dialog.finished.connect(lambda agreed: send() if agreed else None)
    # Not deleted on closing: a slow job runs the event loop while the dialog is still inside `done`.
    dialog.finished.connect(dialog.deleteLater)
    # Its own `open` wants a slot by name.
    QDialog.open(dialog)


def _is_real(printer: QPrinter) -> bool:
    """Whether there is a printer. Qt falls back to writing a PDF when the system has none."""
    return printer.outputFormat() == QPrinter.OutputFormat.NativeFormat


def _send(printer: QPrinter, made: Made, progress: Progress) -> None:
    target = printer.outputFileName()
    if not target or printer.outputFormat() != QPrinter.OutputFormat.PdfFormat:
        _paint(printer, made, progress)
        return
    # "Print to file" would write straight over what is there, even a campaign.
    with TemporaryDirectory() as folder:
        draft = Path(folder, "draft.pdf")
        printer.setOutputFileName(str(draft))
        _paint(printer, made, progress)
        write_output(Path(target), draft.read_bytes())


def _paint(printer: QPrinter, made: Made, progress: Progress) -> None:
    pages, painter = _pages(printer, len(made.sizes)), QPainter()
    if not pages:
        raise Refusal("None of the pages that were chosen is in this document.")
    if not painter.begin(printer):
        raise Refusal("The printer does not answer. Save the PDF, and print that instead.")
    try:
        for done, index in enumerate(pages):
            progress(done, len(pages))
            if done and not printer.newPage():
                raise Refusal("The printer stopped taking pages.")
            _paint_page(painter, printer, made, index)
    except (Cancelled, Refusal):
        printer.abort()
        raise
    finally:
        painter.end()


def _pages(printer: QPrinter, count: int) -> list[int]:
    """The indexes of the pages to send, in order, with the copies that the printer cannot make itself."""
    ranges = printer.pageRanges()
    pages = [index for index in range(count) if ranges.isEmpty() or ranges.contains(index + 1)]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    return pages * (1 if printer.supportsMultipleCopies() else printer.copyCount())


def _paint_page(painter: QPainter, printer: QPrinter, made: Made, index: int) -> None:
    """Paints a page in the middle of the paper, turned if it lies the other way."""
    paper = printer.paperRect(QPrinter.Unit.DevicePixel)
    width, height = made.sizes[index]
    image = page_image(made.printed.data, index, _DOTS_PER_INCH / 72).result()
    painter.resetTransform()
    painter.translate(paper.width() / 2, paper.height() / 2)
    painter.scale(printer.logicalDpiX() / 72, printer.logicalDpiY() / 72)
    if (width > height) != (paper.width() > paper.height()):
        painter.rotate(-90)
    painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
    painter.drawImage(QRectF(-width / 2, -height / 2, width, height), image)
