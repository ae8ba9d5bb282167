"""Picking or buying one of a rulebook's traits, and correcting such a pick."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from manager.basics.english import capital, dotted, listed, plural, signed, when
from manager.basics.errors import Refusal
from manager.changes.by_rulebook.accounts import pick_trait
from manager.changes.by_rulebook.due import just_before
from manager.changes.events import change_event
from manager.fields.field import Option
from manager.rulebooks.parts import CREW_PREFIX, Amounts, Pick, Trait
from manager.rules.career import Event
from manager.rules.rulebook.due import Chance
from manager.rules.rulebook.statement import Statement
from ui.desktop.dialogs.overruling import save_or_overrule
from ui.desktop.dialogs.picks import OptionsDialog
from ui.desktop.dialogs.preview import correct
from ui.desktop.session.session import Session


class TraitDialog(OptionsDialog):
    """One pick, with what each trait costs and changes."""

    def __init__(self, session: Session, parent: QWidget, chance: Chance) -> None:
        super().__init__(parent, f"{chance.label}: {session.state.holder_name(chance.holder)}")
        self._session, self._holder = session, chance.holder
        statement = session.state.statement(chance.holder)
        assert statement, "only a rulebook has such picks"
        pick = statement.rulebook.part(chance.key, Pick)
        assert pick
        due = f"{plural(chance.times, 'pick')} to choose." if chance.times else ""
        self.note.tell(" ".join(filter(None, (due, _funds(pick, statement), pick.text))))
        self.show_options(_options(pick, statement))
        self.fit(580, min(240 + 72 * len(self.list.lines), 660))

    def submit(self) -> bool:
        save_or_overrule(
            self._session, self, pick_trait(self._holder, self.list.key), lambda _: self.finish()
        )
        return False


class TraitCorrection(OptionsDialog):
    """Offers what could have been picked in place of a past pick."""

    def __init__(self, session: Session, parent: QWidget, event: Event) -> None:
        """It refuses if the rulebook of that day had no picks for them."""
        holder = event.character or event.values["crew"]
        statement = just_before(event, session.state).statement(holder)
        picks = statement.rulebook.all(Pick, statement.of) if statement else ()
        if statement is None or not picks:
            raise Refusal("The rulebook has nothing to pick at that point.")
        super().__init__(parent, f"Change a pick of {session.state.holder_name(holder)}")
        self._session, self._event = session, event
        self.primary.setText("Preview…")
        self.note.setText(f"{capital(session.state.describe(event))}, {when(event.after)}.")
        taken = statement.rulebook.part(event.values["trait"], Trait)
        same_kind = [pick for pick in picks if taken and pick.key == taken.group]
        self.show_options(option for pick in same_kind or picks for option in _options(pick, statement))

    def submit(self) -> bool:
        correct(self._session, self, change_event(self._event.id, {"trait": self.list.key}), self.finish)
        return False


def _options(pick: Pick, statement: Statement) -> list[Option]:
    options = []
    for option in statement.options(pick):
        trait = statement.rulebook.part(option.key, Trait)
        assert trait
        costs = [f"{amount:,} {label}" for label, amount in _worked_out(trait.costs, statement)]
        changes = (*_worked_out(trait.changes, statement), *_worked_out(trait.add, statement))
        effects = dotted(
            f"Costs {listed(costs)}" if costs else "",
            ", ".join(f"{signed(amount)} {label}" for label, amount in changes),
        )
        options.append(replace(option, text="\n".join(filter(None, (effects, option.text)))))
    return options


def _worked_out(amounts: Amounts, statement: Statement) -> list[tuple[str, int]]:
    results = ((_label(name, statement), statement.result_of(formula)) for name, formula in amounts.items())
    return [(label, amount) for label, amount in results if amount]


def _label(name: str, statement: Statement) -> str:
    label = statement.rulebook.label(name.removeprefix(CREW_PREFIX))
    return f"{label} (the crew’s)" if name.startswith(CREW_PREFIX) else label


def _funds(pick: Pick, statement: Statement) -> str:
    """How much they have of all that these traits are paid in."""
    traits = (each for each in statement.rulebook.all(Trait, statement.of) if each.group == pick.key)
    names = dict.fromkeys(name for trait in traits for name in trait.costs)
    funds = listed(f"{statement.number(name):,} {_label(name, statement)}" for name in names)
    return f"They have {funds}." if names else ""
