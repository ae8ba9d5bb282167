"""Buying and selling. The first price of an item, and the money itself, can be set on the way."""

from contextlib import suppress
from dataclasses import replace

from manager.basics import limits
from manager.basics.english import capital
from manager.basics.errors import Refusal
from manager.basics.names import clean
from manager.changes.holdings.armoury import item_called, list_price, name_money
from manager.changes.holdings.things import PRICE, asking_price, buy, give, purse_of, sell
from manager.changes.intents import together
from manager.fields.field import Field, Values
from manager.fields.simple import Text, Whole
from manager.holdings.catalogues import money_in
from manager.holdings.finding import count_held, held_by
from manager.rules.state import Intent
from manager.rules.things import ARMOURY, How
from ui.desktop.dialogs.things.fields import COUNT, held_field, named_field
from ui.desktop.dialogs.things.moving import AddDialog, GiveDialog
from ui.desktop.dialogs.things.transfer import TransferDialog
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, button

_PRICE = replace(PRICE, label="Price each", required=True)
_FIRST_TIME = "Your money"
_MONEY = Text("money", "Called", section=_FIRST_TIME, help="Prices are paid in it: Caps, say, or Dollars.")
_FUNDS = Whole("funds", "To start with", maximum=limits.POINTS, default=0, section=_FIRST_TIME)


class _DealDialog(TransferDialog):
    """An item, a count and a price, over a line that says what this does to the purse."""

    def __init__(
        self, session: Session, holder: str, verb: str, item: Field, chosen: str, first: tuple[Field, ...]
    ) -> None:
        """`first` are the fields to add while the campaign has no money."""
        fields = item, COUNT, _PRICE, *(() if money_in(session.state.book) else first)
        title = f"{session.state.holder_name(holder)} {verb.lower()}s"
        super().__init__(session, title, fields, {"item": chosen}, verb)
        self.holder, self.purse = holder, purse_of(holder, session.state)
        self._listed = ""
        """The price that was last filled in, and that a different item may therefore replace."""
        self._working = Label(role="strong", wrap=True)
        self.body.addWidget(self._working)
        self.form.editors["item"].changed.connect(self._fill_price)
        self.form.changed.connect(self._show_working)
        session.changed.connect(self._show_working)
        self._fill_price()
        self._show_working()

    def item_name(self) -> str:
        raise NotImplementedError

    def working(self, purse: str, money: str, has: int, total: int) -> str:
        """What the deal does to a purse that has so much, in a sentence or two."""
        raise NotImplementedError

    def holds_typing(self) -> bool:
        return self.form.edited() not in ({}, {"price": self._listed})

    def first_money(self, values: Values) -> list[Intent]:
        """The step that names the money, if the campaign has none."""
        if values.get("money"):
            return [name_money(values["money"])]
        if values["price"] and "money" in values:
            raise Refusal("Say what your money is called.", field="money")
        return []

    def asking(self) -> int | None:
        """The price of the item in the form, if it has one."""
        state, name = self.session.state, self.item_name()
        item = state.book.id_for(ARMOURY, name)
        return asking_price(item, self.holder, state) if item_called(name, state) else None

    def _fill_price(self) -> None:
        editor = self.form.editors["price"]
        if editor.value() in ("", self._listed):
            editor.set_value(self.asking())
            self._listed = editor.value()

    def _show_working(self) -> None:
        state, typed = self.session.state, self.form.values()
        money = state.book.name_in(ARMOURY, money_in(state.book) or "") or clean(typed.get("money", ""))
        has, total = count_held(self.purse, state.book.id_for(ARMOURY, money), state), 0
        with suppress(Refusal):
            has += _FUNDS.parse(typed.get("funds"))
            total = COUNT.parse(typed["count"]) * _PRICE.parse(typed["price"])
        name = state.holder_name(self.purse)
        purse = name if self.purse in state.characters else f"the stash of {name}"
        self._working.setText(capital(self.working(purse, money or "money", has, total)))


class BuyDialog(_DealDialog):
    def __init__(self, session: Session, holder: str) -> None:
        state = session.state
        super().__init__(session, holder, "Buy", named_field(state, money=False), "", (_MONEY, _FUNDS))
        if money := money_in(state.book):
            self._offer_funds(money)

    def item_name(self) -> str:
        return str(self.form.values()["item"])

    def working(self, purse: str, money: str, has: int, total: int) -> str:
        if not total:
            return f"{purse} pays, and has {has:,} {money}." if has else f"{purse} pays, and has no {money}."
        if total > has:
            return f"{purse} has {has:,} {money}, which is {total - has:,} short of {total:,}."
        return f"{purse} pays {total:,} {money}, and has {has - total:,} left."

    def intent(self, values: Values) -> Intent:
        steps = self.first_money(values)
        if steps and values["funds"]:
            steps.append(give({values["money"]: values["funds"]}, None, self.purse, how=How.BRING))
        item, price = values["item"], values["price"]
        if self.asking() is None:
            steps.append(list_price(item, price))
        return together([*steps, buy(item, self.holder, values["count"], price)])

    def _offer_funds(self, money: str) -> None:
        """Buttons that fill the purse without leaving the form."""
        session, purse = self.session, self.purse
        name = session.state.book.name_in(ARMOURY, money)
        self.extras.addWidget(button("Add money…", lambda: AddDialog(session, purse, name).open()))
        if purse != self.holder and held_by(self.holder, money, session.state):
            self.extras.addWidget(button("Hand in their own…", lambda: self._hand_in(money)))

    def _hand_in(self, money: str) -> None:
        if held_by(self.holder, money, self.session.state):
            GiveDialog(self.session, self.holder, money, self.purse).open()
        else:
            self.problem.tell("They have handed in all that they had.")


class SellDialog(_DealDialog):
    def __init__(self, session: Session, holder: str, item: str = "") -> None:
        held = held_field(holder, session.state, money=False)
        super().__init__(session, holder, "Sell", held, item or held.options[0].key, (_MONEY,))
        if item:
            self.form.point_at("count" if count_held(holder, item, session.state) > 1 else "price")

    def item_name(self) -> str:
        thing = held_by(self.holder, self.form.values()["item"], self.session.state)
        return thing.name if thing else ""

    def working(self, purse: str, money: str, has: int, total: int) -> str:
        if not total:
            return f"{purse} gets the {money}."
        return f"{purse} gets {total:,} {money}, and then has {has + total:,}."

    def intent(self, values: Values) -> Intent:
        sale = sell(values["item"], self.holder, values["count"], values["price"])
        return together([*self.first_money(values), sale])
