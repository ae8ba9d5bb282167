"""The real PDF on screen, with Save and Print. It knows nothing of campaigns."""

from functools import partial

from PySide6.QtCore import QElapsedTimer, QLocale, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QProgressBar, QStackedWidget, QWidget

from manager.basics.english import plural
from manager.files.writing import file_name, write_output
from manager.printing.pdf.paper import Paper, paper_for
from ui.desktop import preferences
from ui.desktop.transfer.printing.making import Made, Make, Maker
from ui.desktop.transfer.printing.pages import PageStrip
from ui.desktop.widgets.controls import Label, Slot, button, column, empty_state, frame, line, row
from ui.desktop.widgets.dialogs import choose_target, reporting, tell
from ui.desktop.widgets.forms.editor import ComboBox
from ui.desktop.widgets.text_size import keep_scaled

_PATIENCE_MS = 200
_SHORT_WARNING = 160


class PaperBox(ComboBox):
    """The choice of paper. It starts on the user's last choice, or else on the locale's paper."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Paper")
        self.addItems([paper.label for paper in Paper])
        self.setCurrentText(paper_for(QLocale().name()).label)
        self.setCurrentText(preferences.recall("print/paper", ""))
        self.currentTextChanged.connect(lambda label: preferences.remember("print/paper", label))

    @property
    def paper(self) -> Paper:
        return list(Paper)[self.currentIndex()]


class Preview(QWidget):
    """A PDF's pages under a tool bar, with its warnings, and progress while it is made."""

    delivered = Signal(str)
    """The PDF was saved or printed. It carries a sentence that says so."""

    def __init__(self) -> None:
        super().__init__()
        self.made: Made | None = None
        self._make: Make | None = None
        self._title = ""
        self._since = QElapsedTimer()
        self._maker = Maker(self)
        self._maker.progressed.connect(self._show_progress)
        self._maker.made.connect(self._show_made)
        self._maker.refused.connect(self.show_nothing)
        self._pages, self._message, self._stack = PageStrip(), Slot(), QStackedWidget()
        self._stack.addWidget(self._pages)
        self._stack.addWidget(self._message)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName("Progress")
        self._working = frame(
            row(Label("Laying out"), self._bar, button("Cancel", self._cancel, "small"), margins=8)
        )
        self._warning = Label(wrap=True)
        warnings = row(self._warning, button("Details", self._tell_warnings, "link"), margins=(12, 6, 12, 6))
        warnings.setStretch(0, 1)
        self._warnings = frame(warnings, "notice")
        layout = column(self._tools(), line(), self._warnings, self._stack, self._working, spacing=0)
        layout.setStretchFactor(self._stack, 1)
        self.setLayout(layout)
        self._pages.moved.connect(self._show_place)
        self._set_made(None)

    @property
    def ready(self) -> bool:
        return not self._maker.busy and self._pages.ready

    def show_document(self, title: str, make: Make) -> None:
        """Starts making a PDF, and shows it when it is done. The title names the file and the print job."""
        if title != self._title:
            self._pages.go_to(0)
        self._title, self._make = title, make
        self._set_made(None)
        self._since.start()
        self._maker.start(make)

    def show_nothing(self, why: str) -> None:
        self._show_message(empty_state("Nothing to print", why))

    def _tools(self) -> QWidget:
        pages = self._pages
        self._place, self._zoom = Label(role="small"), Label(role="small")
        for label, width in ((self._place, 74), (self._zoom, 34)):
            keep_scaled(label.setMinimumWidth, width)
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._back = button("‹", lambda: pages.go_to(pages.page - 1), "small", "Previous page")
        self._forward = button("›", lambda: pages.go_to(pages.page + 1), "small", "Next page")
        zoom_out = button("−", pages.zoom_out, "small", "Zoom out")
        zoom_in = button("+", pages.zoom_in, "small", "Zoom in")
        fit = button("Fit", lambda: pages.set_zoom(None), "small", "Fit the page")
        save = button("Save PDF…", self._save)
        self._zooms = zoom_out, zoom_in, fit
        self._outputs = save, button("Print…", self._print, "primary")
        for key, target in (("-", zoom_out), ("+", zoom_in), ("=", zoom_in), ("0", fit)):
            QShortcut(QKeySequence(key), self, target.click)
        QShortcut(QKeySequence.StandardKey.Save, self, save.click)
        paging = row(self._back, self._place, self._forward, spacing=3)
        zooming = row(zoom_out, self._zoom, zoom_in, fit, spacing=3)
        return frame(row(paging, None, zooming, None, *self._outputs, spacing=4, margins=(8, 10, 10, 10)))

    def _set_made(self, made: Made | None) -> None:
        """Sets the PDF that Save and Print act on. It is None meanwhile, so that nothing stale is printed."""
        self.made = made
        self._working.hide()
        for output in self._outputs:
            output.setEnabled(made is not None)
        warnings = made.printed.warnings if made else ()
        first, *others = warnings or ("",)
        short = first if len(first) <= _SHORT_WARNING else f"{first[:_SHORT_WARNING]}…"
        self._warning.setText(f"{short} And {plural(len(others), 'more warning')}." if others else short)
        self._warnings.setVisible(bool(first))

    def _show_made(self, made: Made) -> None:
        self._set_made(made)
        self._stack.setCurrentWidget(self._pages)
        self._pages.show_pdf(made.printed.data, made.sizes)

    def _show_message(self, message: QWidget) -> None:
        self._maker.cancel()
        self._set_made(None)
        self._pages.show_pdf(b"", ())
        self._message.fill(message)
        self._stack.setCurrentWidget(self._message)

    def _show_progress(self, done: int, total: int) -> None:
        self._bar.setMaximum(total)
        self._bar.setValue(done)
        self._working.setVisible(self._since.hasExpired(_PATIENCE_MS))

    def _show_place(self) -> None:
        page, count = self._pages.page, self._pages.count
        self._place.setText(f"Page {page + 1} of {count}" if count else "")
        self._zoom.setText(f"{self._pages.zoom:.0%}" if count else "")
        self._back.setEnabled(page > 0)
        self._forward.setEnabled(page < count - 1)
        for zoom in self._zooms:
            zoom.setEnabled(count > 0)

    def _cancel(self) -> None:
        if make := self._make:
            again = button("Start again", lambda: self.show_document(self._title, make))
            self._show_message(empty_state("Cancelled", "Nothing was saved or printed.", again))

    def _tell_warnings(self) -> None:
        warnings = self.made.printed.warnings if self.made else ()
        more = [f"And {len(warnings) - 8} more."] if len(warnings) > 8 else []
        tell(self, "Before you print", "\n\n".join([*warnings[:8], *more]))

    def _save(self) -> None:
        made = self.made
        if made and (path := choose_target(self, "Save PDF", file_name(self._title, ".pdf"), "PDF (*.pdf)")):
            with reporting(self, "That was not saved"):
                write_output(path, made.printed.data)
                self.delivered.emit(f"Saved {path.name}, {plural(made.printed.pages, 'page')}.")

    def _print(self) -> None:
        # Qt's print support loads the system's printing libraries.
        from ui.desktop.transfer.printing.printer import offer_printer

        if self.made:
            sent = partial(self.delivered.emit, "Sent to the printer.")
            offer_printer(self, self._title, self.made, sent, self._save)
