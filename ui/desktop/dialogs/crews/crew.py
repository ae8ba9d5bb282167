"""Founding a crew, editing one, and joining one to another."""

from collections.abc import Sequence

from manager.basics.names import sort_key
from manager.changes.holdings.crews import CREW_FIELDS, found_crew, join_crews, save_crew
from manager.changes.intents import with_pictures
from manager.fields.field import Field, Option
from manager.fields.simple import Choice
from manager.journal.entries import new_id
from ui.desktop.dialogs.crews.names import name_editors
from ui.desktop.dialogs.preview import correct
from ui.desktop.session.navigation import ROSTER
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label
from ui.desktop.widgets.forms.dialog import FormDialog
from ui.desktop.widgets.forms.editor import Editor
from ui.desktop.widgets.portraits.editor import PortraitEditor


class CrewDialog(FormDialog):
    """The form for the crew with this id, or for a new one."""

    def __init__(self, session: Session, crew_id: str = "") -> None:
        crew = session.state.crew(crew_id) if crew_id else None
        picture = PortraitEditor(session.picture)
        fields: Sequence[Field] = CREW_FIELDS
        values = {field.key: getattr(crew, field.key) for field in CREW_FIELDS} if crew else {}
        editors: dict[str, Editor] = {"picture": picture, "player": name_editors(session)["player"]}
        if statement := session.state.statement(crew_id or new_id()):
            from ui.desktop.dialogs.accounts.forms import AccountFields

            account = AccountFields(session.state, fields, session.state.rulebook_columns.crew, new=not crew)
            fields, editors = account.fields, editors | account.editors
            if crew:
                values |= statement.columns()
            else:
                account.show_starts(statement)
        super().__init__(
            session.window,
            f"Edit {crew.name}" if crew else "New crew",
            fields,
            values,
            "Save" if crew else "Add",
            editors,
        )
        self._session, self._crew_id, self._picture = session, crew_id, picture

    def submit(self) -> bool:
        values = self.form.edited()
        wanted = save_crew(self._crew_id, values) if self._crew_id else found_crew(values)
        change = self._session.apply(with_pictures(wanted, self._picture.pictures)).change
        self._session.go(ROSTER, change.subject)
        return True


class JoinDialog(FormDialog):
    """Asks which crew this one becomes part of, and previews that."""

    def __init__(self, session: Session, crew_id: str) -> None:
        crew = session.state.crew(crew_id)
        others = sorted((c for c in session.state.crews if c is not crew), key=lambda c: sort_key(c.name))
        options = tuple(Option(other.id, other.name) for other in others)
        into = Choice("into", "Joins", options=options, required=True, default=options[0].key)
        super().__init__(session.window, f"Join {crew.name} to another crew", (into,), action="Preview…")
        self._session, self._crew_id = session, crew_id
        text = f"The other crew keeps its name, and takes the members, stash and record of {crew.name}."
        self.body.insertWidget(0, Label(text, "muted", wrap=True))

    def submit(self) -> bool:
        correct(self._session, self, join_crews(self._crew_id, self.form.parsed()["into"]), self.finish)
        return False
