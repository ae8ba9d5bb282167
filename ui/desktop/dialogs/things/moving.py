"""Adding, giving, using and losing things."""

from dataclasses import replace
from functools import partial

from manager.changes.holdings.things import give
from manager.fields.field import Option, Values
from manager.fields.simple import Choice
from manager.holdings.finding import count_held
from manager.rules.state import Intent
from manager.rules.things import How
from ui.desktop.dialogs.overruling import attempt_or_overrule
from ui.desktop.dialogs.things.fields import (
    COUNT,
    NOTE,
    held_field,
    holder_label,
    holder_option,
    holders_near,
    named_field,
)
from ui.desktop.dialogs.things.figures import ask_about_weapons_taken
from ui.desktop.dialogs.things.transfer import TransferDialog
from ui.desktop.session.session import Session

_EVERYTHING = Option("everything", "Everything")
_HOW_IT_CAME = Choice(
    "how",
    "How",
    options=(Option(How.FIND.value, "Found it"), Option(How.BRING.value, "Had it already")),
    default=How.FIND.value,
)


class AddDialog(TransferDialog):
    """Asks what comes from outside. A name that the armoury lacks is added to it."""

    def __init__(self, session: Session, holder: str, name: str = "") -> None:
        state = session.state
        item = replace(named_field(state), help="Anything in the armoury, or a new name.")
        title = f"Add to {holder_label(holder, state)}"
        super().__init__(session, title, (item, COUNT, _HOW_IT_CAME, NOTE), {"item": name}, "Add")
        self._holder = holder
        if name:
            self.form.point_at("count")

    def intent(self, values: Values) -> Intent:
        things = {values["item"]: values["count"]}
        return give(things, None, self._holder, how=How(values["how"]), note=values["note"])


class GiveDialog(TransferDialog):
    """Some of one thing, or all that a holder has, goes to somebody else."""

    def __init__(self, session: Session, holder: str, item: str = "", taker: str = "") -> None:
        state = session.state
        held = held_field(holder, state)
        if len(held.options) > 1:
            held = replace(held, options=(*held.options, _EVERYTHING))
        takers = holders_near(holder, state)
        if taker and all(option.key != taker for option in takers):
            takers = (*takers, holder_option(taker, state))
        fields = held, COUNT, Choice("to", "To", options=takers, required=True), NOTE
        values = {"item": item or held.options[0].key, "to": taker or None}
        super().__init__(session, f"{state.holder_name(holder)} gives", fields, values, "Give")
        self._holder = holder
        self.form.changed.connect(self._offer_count)
        self._offer_count()
        if item:
            self.form.point_at("count" if count_held(holder, item, state) > 1 else "to")

    def intent(self, values: Values) -> Intent:
        things = {values["item"]: values["count"]}
        if values["item"] == _EVERYTHING.key:
            things = {thing.item: thing.count for thing in self.session.state.things(self._holder)}
        return give(things, self._holder, values["to"], note=values["note"])

    def _offer_count(self) -> None:
        self.form.editors["count"].setEnabled(self.form.values()["item"] != _EVERYTHING.key)


def give_everything(session: Session, holder: str) -> None:
    several = len(session.state.things(holder)) > 1
    dialog = GiveDialog(session, holder, _EVERYTHING.key if several else "")
    dialog.form.point_at("to")
    dialog.open()


def hand_over(session: Session, holder: str, item: str, taker: str) -> None:
    """Gives a thing at once, or asks how many when there is more than one."""
    if count_held(holder, item, session.state) > 1:
        GiveDialog(session, holder, item, taker).open()
    else:
        attempt_or_overrule(
            session, give({item: 1}, holder, taker), partial(ask_about_weapons_taken, session)
        )


class _PartingDialog(TransferDialog):
    """Asks what is used up or lost."""

    def __init__(self, session: Session, holder: str, item: str, how: How) -> None:
        held, verb = held_field(holder, session.state), how.title()
        title = f"{session.state.holder_name(holder)} {how}s"
        super().__init__(session, title, (held, COUNT, NOTE), {"item": item or held.options[0].key}, verb)
        self._holder, self._how = holder, how
        if item:
            self.form.point_at("count")

    def intent(self, values: Values) -> Intent:
        return give({values["item"]: values["count"]}, self._holder, None, how=self._how, note=values["note"])


def part_with(session: Session, holder: str, item: str, how: How) -> None:
    """Uses or loses a thing at once, or asks which and how many when that is not plain."""
    if count_held(holder, item, session.state) == 1:
        session.attempt(give({item: 1}, holder, None, how=how))
    else:
        _PartingDialog(session, holder, item, how).open()
