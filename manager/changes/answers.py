"""A pick that comes with a question, such as which spell it brings."""

from dataclasses import replace

from manager.basics.errors import Refusal
from manager.changes.characters import edit_character
from manager.changes.events import pick
from manager.changes.intents import intent, together
from manager.fields.field import find_option
from manager.journal.entries import EventRecorded
from manager.journal.steps import Change
from manager.rules.rulebook.storage import TRAIT_PICKED
from manager.rules.state import State


@intent
def pick_and_answer(state: State, who: str, choice: str, answer: str) -> Change:
    """Spends a pick, and writes the answer on the character's sheet in the same step."""
    picking = pick(who, choice)(state)
    if any(isinstance(entry, EventRecorded) and entry.kind == TRAIT_PICKED.key for entry in picking.entries):
        if answer.strip():
            raise Refusal("A trait of the rulebook brings nothing that needs a name.")
        return picking
    character = state.character(who)
    offers = character.offers()
    option = find_option(choice, [option for offer in offers for option in offer.options], "pick")
    question = next((offer.asks[option.key] for offer in offers if option.key in offer.asks), None)
    if question is None:
        if answer.strip() and not option.barred:
            raise Refusal(f"This pick of {option.label} brings nothing that needs a name.")
        return picking
    if not (answer := question.parse(answer)):
        reminder = f"{question.label}: none was named. Add it to {character.name}’s {question.key}."
        return replace(picking, warnings=(reminder,))
    written = character.values[question.key]
    is_listed_with_commas = "," in written and "\n" not in written
    joint = ", " if is_listed_with_commas else "\n"
    writing = edit_character(character.id, {question.key: f"{written}{joint}{answer}" if written else answer})
    both = together([lambda _: picking, writing], f"{picking.label}: {answer}")(state)
    return replace(both, subject=character.id)
