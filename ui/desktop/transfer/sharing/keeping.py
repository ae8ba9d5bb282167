"""Choosing the file that the page for phones is kept in, and the address where it is published."""

from pathlib import Path

from PySide6.QtWidgets import QLineEdit

from manager.basics.errors import Refusal
from manager.files.writing import file_name
from manager.sharing.page.addresses import read_address
from ui.desktop.session.page_keeper import KeptPage, writing
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, button, column, row, section
from ui.desktop.widgets.dialogs import WEB_PAGES, Dialog, choose_target
from ui.desktop.widgets.text_size import scaled

_ABOUT_THE_FILE = (
    "Gravebook writes the page for phones again after each change, without the GM’s secrets. "
    "Choose a file in a folder that you share or sync, and your players always have the latest."
)
_ABOUT_THE_ADDRESS = (
    "If the page is on the web, give its address. Each printed sheet then has a QR code that opens "
    "that character. Gravebook itself uploads nothing."
)


class KeepingDialog(Dialog):
    """Asks where to keep the page. It writes it once before closing, so that a bad choice is refused here."""

    def __init__(self, session: Session) -> None:
        super().__init__(session.window, "Keep the page up to date", "Keep it up to date")
        self._session = session
        self._earlier = session.page.left_behind or session.page.choice
        self._file = QLineEdit(self._earlier.file, readOnly=True, placeholderText="No file yet")
        self._file.setAccessibleName("File")
        self._address = QLineEdit(self._earlier.address, placeholderText="https://")
        self._address.setAccessibleName("Web address")
        choose = button("Choose…", self._choose_file)
        for title, hint, about, editor in (
            ("File", "", _ABOUT_THE_FILE, row(self._file, choose)),
            ("Web address", "optional", _ABOUT_THE_ADDRESS, row(self._address)),
        ):
            self.body.addLayout(column(section(title, hint), Label(about, "muted", wrap=True), editor))
        if any(self._earlier):
            self.extras.addWidget(button("Stop", self._stop, name="Stop keeping it up to date"))
        self.setMinimumWidth(scaled(560))
        choose.setFocus()

    def holds_typing(self) -> bool:
        return KeptPage(self._file.text(), self._address.text()) != self._earlier

    def submit(self) -> bool:
        session, choice = self._session, KeptPage(self._file.text(), read_address(self._address.text()))
        if not any(choice):
            raise Refusal("Choose a file for the page.")
        news = ["Sheets now carry a QR code."] if choice.address else []
        if choice.file:
            session.run("Writing the page", writing(session.campaign.path, choice.file))
            news.insert(0, f"Saved {Path(choice.file).name}, which is now kept up to date.")
        session.page.choose(choice)
        session.announce(" ".join(news))
        return True

    def _choose_file(self) -> None:
        name = self._file.text() or file_name(self._session.state.name, ".html")
        if path := choose_target(self, "The page to keep up to date", name, WEB_PAGES):
            self._file.setText(str(path))

    def _stop(self) -> None:
        self._session.page.choose(KeptPage())
        self._session.announce("The page is no longer kept up to date. Its file stays as it is.")
        self.finish()
