"""Where a line may end: between words, and failing that within text that has no spaces.

Thai, Lao, Khmer and Burmese are written without spaces, and only a dictionary can find their words. Their
spelling does show where a syllable cannot end, and often where one must.
"""

import re
from collections.abc import Sequence

ZERO_WIDTH_SPACE = "\u200b"
REPEATS = "\u0e46\u0ec6\u17d7"
"""The marks of Thai, Lao and Khmer that repeat a word. They are often typed after a space."""

# A count, as in "Hardened ×2", and a parting dot never begin a line.
_WORD = re.compile(rf" *(?:[^ \n\u200b]+(?: [{REPEATS}])*\u200b*|\u200b+)(?: ×\d[^ \n]*)?(?: ·(?= ))?")

_NEVER_FIRST = re.compile(
    "|".join(
        (
            f"[ {REPEATS}\u0e2f\u0eaf]",  # With the marks that shorten a word.
            "[\u0e45\u0ebd]",  # Vowels that follow. `letters_of` has joined on the rest.
            ".[\u0e34\u0e38]?[\u0e4c\u0ecc]",  # A consonant that is marked as silent.
            ".\u1037?[\u1039\u103a]|.[\u17cb\u17cd]",  # The last consonant of a Burmese or Khmer syllable.
            "[\u104a\u104b\u17d4-\u17d6、。，．！？：；）」』】〉》ー々.,;:!?)\\]”’…]",
        )
    )
)
_NEVER_LAST = re.compile(
    "|".join(
        (
            "[\u0e31\u0e37\u0e47\u0eb1][\u0e48-\u0e4b\u0ec8-\u0ecb]?$",  # Vowels that need a last consonant.
            "[（「『【〈《(\\[“‘]$",
        )
    )
)
_HALF_A_VOWEL = re.compile(
    "\u0e40.{1,2}\u0e35[\u0e48-\u0e4b]?\\|\u0e22|\u0ec0.{1,2}\u0eb7[\u0ec8-\u0ecb]?\\|\u0ead"
)
"""The Thai vowel "ia" and the Lao "uea", which are written round a consonant, with a bar for the break."""
_OFTEN_BEGINS_A_WORD = re.compile("[\u0e40-\u0e44\u0ec0-\u0ec4]")
"""A leading vowel of Thai or Lao."""
_ENDS_A_WORD = re.compile(
    f"[\u0e2f\u0e4c\u17cb\u17d4{REPEATS}]$|^[\u0e40-\u0e44\u0ec0-\u0ec4].*[\u0e30\u0eb0]$"
)
"""A mark that closes a word, or a short vowel that is written on both sides of its consonant."""
_HAS_A_VOWEL = re.compile(
    "[\u0e01-\u0e2e][\u0e30-\u0e39\u0e47-\u0e4b]|[\u0e81-\u0eae][\u0eb0-\u0ebc\u0ec8-\u0ecb]"
    "|[\u1780-\u17a2].*[\u17b6-\u17c7]"
)
"""A consonant of Thai, Lao or Khmer that has a vowel or a tone mark, and so begins a syllable."""
_ONE_ONSET = re.compile(
    "[\u0e01\u0e02\u0e04\u0e15\u0e1b\u0e1c\u0e1e]\\|[\u0e23\u0e25\u0e27]|[\u0e2b\u0eab]\\||\u0e2d\\|\u0e22"
)
"""Two consonants that begin a syllable together, such as "kr", or a silent "h" and the one that it leads."""
_PREFIX = re.compile("[\u0e01-\u0e2e\u0e81-\u0eae][\u0e30\u0e33\u0eb0\u0eb3]")
"""A consonant with only a short "a" or "am", which seldom ends a word."""
_FURTHEST_BACK = 12
"""In letters. A line that gave up more than this for a better break would look unfinished."""


def words_of(text: str) -> list[str]:
    """Each word with the spaces before it. A zero-width space ends a word too."""
    return _WORD.findall(text)


def best_break(letters: Sequence[str]) -> int:
    """How many of a word's letters to leave on a line that has room for all but the last of them."""
    fitting = len(letters) - 1
    nearest_first = range(fitting, max(0, fitting - _FURTHEST_BACK), -1)
    allowed = [place for place in nearest_first if _may_break(letters, place)]
    near_the_end = (place for place in allowed if 2 * place >= fitting)
    likely = [place for place in near_the_end if not _PREFIX.fullmatch(letters[place - 1])]
    between_words = [place for place in likely if _seems_to_part_words(letters, place)]
    between_syllables = [place for place in likely if _HAS_A_VOWEL.match(letters[place])]
    return (between_words or between_syllables or likely or allowed or [fitting])[0]


def _may_break(letters: Sequence[str], place: int) -> bool:
    before, after = "".join(letters[max(0, place - 2) : place]), letters[place]
    if _NEVER_FIRST.match(after) or _HALF_A_VOWEL.search(f"{before}|{after}"):
        return False
    if _OFTEN_BEGINS_A_WORD.match(after):
        return True
    return not (_NEVER_LAST.search(before) or _ONE_ONSET.search(f"{before}|{after}"))


def _seems_to_part_words(letters: Sequence[str], place: int) -> bool:
    return bool(_ENDS_A_WORD.search(letters[place - 1]) or _OFTEN_BEGINS_A_WORD.match(letters[place]))
