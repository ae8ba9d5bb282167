"""Which of a zipped workbook's cell styles are bold or struck out."""

from collections.abc import Callable, Mapping, Sequence

Attributes = dict[str, str]
BOLD, STRUCK = "bold", "struck"


class Fonts:
    """Follows the elements of a workbook's styles as they stream by, for xlsx and for ods."""

    def __init__(self) -> None:
        self._of_style: dict[str, set[str]] = {}
        self._fonts: list[set[str]] = []
        self._list = self._style = ""
        self.starts: Mapping[str, Callable[[Attributes], None]] = {
            "fonts": lambda given: self._enter("fonts"),
            "cellXfs": lambda given: self._enter("cells"),
            "cellStyleXfs": lambda given: self._enter(""),
            "dxfs": lambda given: self._enter(""),
            "font": self._xlsx_font,
            "b": lambda given: self._xlsx_effect(BOLD, given),
            "strike": lambda given: self._xlsx_effect(STRUCK, given),
            "xf": self._xlsx_style,
            "style": self._ods_style,
            "text-properties": self._ods_effects,
        }

    def effects(self, style: str) -> set[str]:
        """The effects of a style, which is an xlsx cell's `s`, or an ods cell's `style-name`."""
        return self._of_style.get(style, set())

    def _enter(self, name: str) -> None:
        self._list = name

    def _xlsx_font(self, given: Attributes) -> None:
        if self._list == "fonts":
            self._fonts.append(set())

    def _xlsx_effect(self, effect: str, given: Attributes) -> None:
        is_on = given.get("val") not in ("0", "false")
        if self._list == "fonts" and self._fonts and is_on:
            self._fonts[-1].add(effect)

    def _xlsx_style(self, given: Attributes) -> None:
        if self._list == "cells":
            font = int(given.get("fontId", 0))
            number = str(len(self._of_style))
            self._of_style[number] = effects_of_font(font, self._fonts)

    def _ods_style(self, given: Attributes) -> None:
        self._style = given.get("name", "")

    def _ods_effects(self, given: Attributes) -> None:
        effects = self._of_style.setdefault(self._style, set())
        if given.get("text-line-through-style", "none") != "none":
            effects.add(STRUCK)
        if given.get("font-weight") == "bold":
            effects.add(BOLD)


def effects_of_font(number: int, fonts: Sequence[set[str]]) -> set[str]:
    """The effects of the font with this number. A damaged file may name one that it does not have."""
    return set(fonts[number]) if 0 <= number < len(fonts) else set()
