"""Letters as a reader counts them: a consonant with its marks is one, and so is a flag or a family emoji."""

import re
import unicodedata

_JOINER = "\u200d"
_AS_TEXT, _AS_EMOJI = "\ufe0e", "\ufe0f"
_VIRAMA = 9
"""The combining class of the sign that joins two Indic consonants."""

_MODIFIERS = "\u200c\u200d\ufe00-\ufe0f\U000e0000-\U000e01ef"
_SKIN_TONES = "\U0001f3fb-\U0001f3ff"
_MODIFIER = re.compile(f"[{_MODIFIERS}]")
_SKIN_TONE = re.compile(f"[{_SKIN_TONES}]")
# With them go the vowels of Thai and Lao that follow a consonant, though Unicode does not call them marks.
_TRAILING = re.compile(f"[{_MODIFIERS}{_SKIN_TONES}\u0e30\u0e32\u0e33\u0eb0\u0eb2\u0eb3]")
_LEADING_VOWEL = re.compile("[\u0e40-\u0e44\u0ec0-\u0ec4]")
_HALF_A_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]")
_HANGUL_ENDING = re.compile("[\u1160-\u11ff]")


def letters_of(text: str) -> list[str]:
    """A text's letters, each with its marks. No line is broken inside one, and one font draws all of it."""
    letters: list[str] = []
    for char in text:
        if letters and _continues(letters[-1], char):
            letters[-1] += char
        else:
            letters.append(char)
    return letters


def visible(letter: str) -> str:
    """A letter without its joiners and selectors, which a font need not have."""
    return _MODIFIER.sub("", letter)


def is_emoji(letter: str) -> bool:
    """Whether it is meant to be in colour. ☠ is not, unless a selector asks for that."""
    if _AS_TEXT in letter:
        return False
    if _AS_EMOJI in letter or _SKIN_TONE.search(letter) or _HALF_A_FLAG.match(letter):
        return True
    return _is_symbol(letter[0]) and is_wide(letter[0])


def is_wide(char: str) -> bool:
    """Chinese, Japanese and Korean letters are, and so are emoji."""
    return unicodedata.east_asian_width(char) in ("W", "F", "H")


def script_of(letter: str) -> str:
    """Such as THAI. A symbol has none. Chinese, Japanese and Korean are one, since their words mix them."""
    if not letter[0].isalpha():
        return ""
    return "CJK" if is_wide(letter[0]) else unicodedata.name(letter[0], "").partition(" ")[0]


def _continues(letter: str, char: str) -> bool:
    last = letter[-1]
    if last.isspace():
        return False
    if unicodedata.category(char).startswith("M") or _TRAILING.match(char):
        return True
    if _HANGUL_ENDING.match(char):
        return is_wide(letter[0])
    if _HALF_A_FLAG.match(char):
        return bool(_HALF_A_FLAG.fullmatch(letter))
    if last == _JOINER and _is_symbol(letter[0]):
        return _is_symbol(char)
    awaits_a_consonant = unicodedata.combining(last) == _VIRAMA or bool(_LEADING_VOWEL.match(last))
    return awaits_a_consonant and script_of(char) == script_of(letter)


def _is_symbol(char: str) -> bool:
    """The newest emoji are not in Python's tables, so their blocks count as a whole."""
    return unicodedata.category(char) in ("So", "Sm") or "\U0001f300" <= char <= "\U0001faff"
