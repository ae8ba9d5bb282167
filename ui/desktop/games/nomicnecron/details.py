"""The part of the action dialog that depends on the action: what it does, and what it needs."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from manager.basics.english import capital, dotted, plural
from manager.basics.errors import Refusal
from manager.fields.field import Field, Option
from manager.games.nomicnecron import events
from manager.games.nomicnecron.checks import REANIMATE
from manager.games.nomicnecron.editions import BATTLEFIELD
from manager.games.nomicnecron.locations import Place, offering
from manager.games.nomicnecron.offers import WITH_LOCATION, locations_for
from manager.games.nomicnecron.public import forecast
from manager.games.nomicnecron.realm import Realm, Standing
from manager.games.nomicnecron.reference import action_texts
from ui.desktop.games.nomicnecron.options import Options
from ui.desktop.widgets.controls import Label, column
from ui.desktop.widgets.forms.form import Form

_FIELDS: dict[str, tuple[Field, ...]] = {
    "reanimate": (
        replace(events.AGE, required=False),
        replace(events.MALEVOLENCE, required=False, help="For real dice. Leave both empty to roll here."),
    ),
    "adjust": (*events.FIGURES, events.REASON),
    "corpses": (events.LOCATION, events.CORPSES, events.REASON),
}
_TEXTS = {
    "stun": "The next Hourglass has no effect on them, and ends the stun.",
    "idle": "They keep what they have, and take no part until they return.",
    "return": "They come back with what they had.",
    "adjust": "Whatever is left empty stays as it is.",
    "corpses": "Sets how many Corpses a Location has.",
}
_NOWHERE = (Option("", "Nowhere", barred="No Location can be restocked."),)
_VERBS = {
    "reanimate": "Roll",
    "hourglass": "Turn the Hourglass",
    "travel": "Give the order",
    "possess": "Give the order",
}


class Details(QWidget):
    """Describes the chosen action, and asks for its inputs. `verb` and `barred` are for the main button."""

    changed = Signal()

    def __init__(self, places: Collection[Place], location: str) -> None:
        super().__init__()
        self.verb = self.barred = ""
        self._action, self._location, self._caution = Option("", ""), location, ""
        self._title, self._text = Label(role="strong"), Label(role="muted", wrap=True)
        self._warning = Label(role="error", wrap=True)
        self._places = Options(len(places))
        self._places.changed.connect(self._place_chosen)
        # One form for each action, so that looking at another action loses nothing that was typed.
        self._forms = {
            key: Form(offering(fields, places), {"location": location} if key == "corpses" else None)
            for key, fields in _FIELDS.items()
        }
        self.setLayout(column(self._title, self._text, self._places, *self._forms.values(), self._warning))

    @property
    def edited(self) -> bool:
        return any(form.edited() for form in self._forms.values())

    def describe(self, realm: Realm, action: Option, who: Standing | None, day: date) -> None:
        self._action = action
        key = action.key
        self._title.setText(action.label)
        self._text.setText(_text(realm, key, who, day))
        at_once = key in ("travel", "possess") and realm.rulings["moves"] == "at-once"
        self.verb = "Move" if at_once else _VERBS.get(key, "Take the action")
        self._caution = ""
        if key == "reanimate" and who:
            self._check_for_corpse(realm, who, day)
        if who and key in WITH_LOCATION:
            self._places.offer(locations_for(realm, key, who, day) or _NOWHERE, self._location)
        self._places.setVisible(key in WITH_LOCATION)
        for own, form in self._forms.items():
            form.setVisible(own == key and not action.barred)
        self._warn()

    def inputs(self) -> tuple[dict[str, object], list[int] | None]:
        """The inputs for `act`, and the faces of any real dice."""
        key = self._action.key
        if key in WITH_LOCATION:
            return {"location": self._places.chosen.key}, None
        values = self._forms[key].parsed() if key in self._forms else {}
        if key != "reanimate":
            return values, None
        if values["age"] is None and values["malevolence"] is not None:
            raise Refusal("Give the age too, or leave both dice empty.", field="age")
        return {}, [face for face in values.values() if face is not None] or None

    def point_at(self, field: str | None) -> None:
        if form := self._forms.get(self._action.key):
            form.point_at("malevolence" if field == "dice" else field)

    def _check_for_corpse(self, realm: Realm, who: Standing, day: date) -> None:
        place = realm.place_of(who, day)
        if not realm.corpses[place.key].value:
            self._caution = (
                f"There is no Corpse {place.within}. The Mana and the day would be spent for nothing."
            )
            self.verb = "Spend them anyway"

    def _place_chosen(self) -> None:
        self._location = self._places.chosen.key
        self._warn()
        self.changed.emit()

    def _warn(self) -> None:
        place_barred = self._places.chosen.barred if self._action.key in WITH_LOCATION else ""
        self.barred = self._action.barred or place_barred
        self._warning.tell(self.barred or self._caution)


def _text(realm: Realm, key: str, who: Standing | None, day: date) -> str:
    texts = [_TEXTS.get(key) or action_texts(realm.rulings)[capital(key)]]
    if key == "hourglass":
        texts.append(f"Waiting: {plural(len(realm.orders), 'private order')}.")
    elif key == "reanimate" and who:
        place = realm.place_of(who, day)
        phase = forecast(realm, place, day) if place.key == BATTLEFIELD else ""
        texts += [
            REANIMATE.reminder(realm.rulings),
            dotted(place.name, plural(realm.corpses[place.key].value, "Corpse"), phase),
        ]
    battlefield_closes = not realm.closed and realm.has_run_out(day)
    if battlefield_closes and key not in (*WITH_LOCATION, "adjust"):
        texts.append(
            "By this date the Battlefield has reached its day "
            f"{realm.figures.battlefield.closes}, and closes."
        )
    return "\n\n".join(texts)
