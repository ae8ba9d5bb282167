"""The field that holds a formula."""

from dataclasses import field
from typing import Any

from manager.basics import limits
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.basics.names import clean
from manager.dice.formulas.parsing import parse
from manager.dice.formulas.vocabulary import Vocabulary
from manager.dice.formulas.words import Mistake
from manager.fields.field import Field


@immutable(kw_only=True)
class FormulaField(Field):
    """A formula, stored as its text."""

    default: Any = ""
    vocabulary: Vocabulary = field(default_factory=Vocabulary, compare=False)

    def fits(self, value: object) -> bool:
        return isinstance(value, str) and len(value) <= limits.FORMULA

    def mistake_in(self, text: str) -> Mistake | None:
        """The first thing that is wrong with this text, and where it is."""
        try:
            return next(iter(self.vocabulary.mistakes_in(parse(text))), None)
        except Mistake as mistake:
            return mistake

    def _read(self, raw: Any) -> str:
        text = clean(str(raw))
        if mistake := self.mistake_in(text):
            raise Refusal(located(mistake))
        return text


def located(mistake: Mistake) -> str:
    """A mistake with its place, for where the place cannot be marked."""
    return f"at character {mistake.start + 1}: {mistake}"
