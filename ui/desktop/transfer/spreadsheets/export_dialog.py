"""Choosing a table to export, or an empty one to fill in."""

from manager.basics.progress import Progress
from manager.fields.field import Option
from manager.fields.simple import Choice, Flag
from manager.files.writing import file_name
from manager.spreadsheets.exporting import export, export_all, exportable
from manager.spreadsheets.kinds import ROSTER
from manager.spreadsheets.left_behind import left_behind
from manager.spreadsheets.writers import write_tables
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label
from ui.desktop.widgets.dialogs import Dialog, choose_target
from ui.desktop.widgets.forms.form import Form
from ui.desktop.widgets.text_size import scaled

_ALL = "all"
_FORMATS = {"xlsx": "Excel workbook", "csv": "CSV"}


class ExportDialog(Dialog):
    """Asks what to export and in which format, and says what that would leave behind."""

    def __init__(self, session: Session) -> None:
        super().__init__(session.window, "Export a spreadsheet", "Export…")
        self._session, self._state = session, session.shown
        self._kinds = exportable(self._state)
        tables = [Option(kind.key, kind.title) for kind in self._kinds]
        if len(tables) > 1:
            tables.append(Option(_ALL, "All of them, a sheet for each"))
        formats = tuple(Option(key, name) for key, name in _FORMATS.items())
        self._form = Form(
            (
                Choice("table", "Table", options=tuple(tables), default=ROSTER),
                Choice("format", "Format", options=formats, default="xlsx"),
                Flag("template", "Empty template", help="Just the header, to fill in and import."),
            )
        )
        self._note = Label(role="muted", wrap=True)
        self.body.addWidget(self._form)
        self.body.addWidget(self._note)
        self.setMinimumWidth(scaled(560))
        for editor in self._form.editors.values():
            editor.changed.connect(self._refresh)
        self._refresh()
        self._form.point_at("table")

    def submit(self) -> bool:
        chosen = self._form.parsed()
        table, suffix, template = chosen["table"], chosen["format"], chosen["template"]
        words = [self._state.name, "" if table == _ALL else table, "template" if template else ""]
        name = file_name(" ".join(words), f".{suffix}")
        path = choose_target(self, "Export a spreadsheet", name, f"{_FORMATS[suffix]} (*.{suffix})")
        if path is None:
            return False

        def write(progress: Progress) -> None:
            if table == _ALL:
                write_tables(path, export_all(self._state, template=template), progress)
            else:
                write_tables(path, [export(self._state, table, template=template)], progress)

        self._session.run(f"Writing {path.name}", write)
        self._session.announce(f"Wrote {path.name}.")
        return True

    def _refresh(self) -> None:
        editors = self._form.editors
        table = editors["table"].value()
        editors["format"].setEnabled(table != _ALL)
        if table == _ALL and editors["format"].value() != "xlsx":
            editors["format"].set_value("xlsx")
        tables = [kind.key for kind in self._kinds if table in (kind.key, _ALL)]
        warnings = (warning for key in tables for warning in left_behind(self._state, key))
        self._note.tell("" if editors["template"].value() else "\n".join(warnings))
        self.resize(self.width(), self.heightForWidth(self.width()))
