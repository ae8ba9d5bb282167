"""From the bytes of a text file to its text. Only Unicode says what it is: any other encoding is a guess."""

import codecs
import re
from itertools import pairwise
from typing import NamedTuple

from manager.basics.errors import Refusal
from manager.basics.names import quoted

ENCODINGS = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "mac-roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "iso8859-2": "Central European (ISO)",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp932": "Japanese",
    "gb18030": "Chinese, simplified",
    "cp950": "Chinese, traditional",
    "cp949": "Korean",
}
"""Those that are guessed among and offered, by Python's names. The likelier come first."""
_LATIN, _OTHER_SCRIPTS = list(ENCODINGS)[:7], list(ENCODINGS)[7:]

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ALPHABETS = (
    *("àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíóúüñ", "áàâãçéêíóôõú", "àèéìíòóùúïüç", "åäöæøé", "áðéíóúýþæö"),
    *("ąćęłńóśźż", "áäčďéěíĺľňóôŕřšťúůýž", "áéíóöőúüű", "ăâîşţ", "čćđšž", "çğıöşüâ", "āčēģīķļņšūžąęėįųõäöü"),
)
"""The accented letters of each language. A word that needs two of these is likely to be misread."""
_BINARY = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_WORD = re.compile(r"[^\s,;\"|]{0,20}[^\x00-\x7f][^\s,;\"|]{0,20}")
_BETWEEN_WORDS = re.compile(r"[\x00-@\[-`{-\x7f\xa0‘’“”–—…•·×°€]+")
_OTHER_SCRIPT = re.compile(rb"[\x80-\xff]{4}")
_GARBLED = re.compile("[ÃÂ][\x80-\xbf]|â€|\ufffd")
_MOST_JUDGED = 200
"""How many lines with accents are looked at to choose an encoding."""


class Decoded(NamedTuple):
    text: str
    encoding: str = ""
    """Empty for Unicode."""
    warnings: tuple[str, ...] = ()


def find_encoding(name: str) -> str:
    """Python's name for the encoding that the user means."""
    labels = {label.casefold(): key for key, label in ENCODINGS.items()}
    try:
        encoding = codecs.lookup(labels.get(name.casefold(), name)).name
        b"Name".decode(encoding, "replace")
    except (LookupError, ValueError):
        examples = "windows-1250, windows-1251, mac-roman or shift-jis"
        raise Refusal(f"There is no encoding called {quoted(name)}. Give one such as {examples}.") from None
    return encoding


def encoding_label(encoding: str) -> str:
    return ENCODINGS.get(encoding, encoding)


def decode(data: bytes, encoding: str = "") -> Decoded:
    """`encoding` is the user's choice, for a file that is not Unicode."""
    unicode = _as_unicode(data)
    decoded = _as_legacy(data, encoding) if unicode is None else Decoded(unicode, "", _if_garbled(unicode))
    start = decoded.text[:4000]
    if len(_BINARY.findall(start)) > max(3, len(start) // 20):
        raise Refusal("This is not a table. Gravebook reads CSV, TSV, Markdown, xlsx, xls and ods.")
    return decoded


def _as_unicode(data: bytes) -> str | None:
    if wide := _wide_encoding(data):
        try:
            return data.decode(wide)
        except UnicodeDecodeError:
            raise Refusal(f"The file starts as {wide.upper()} text, and is damaged or cut short.") from None
    return _as_utf8(data)


def _as_utf8(data: bytes) -> str | None:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return None


def _wide_encoding(data: bytes) -> str:
    """The name of the UTF-16 or UTF-32 encoding that the bytes are in, or nothing."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[:200:2], data[1:200:2]
    # With no mark, UTF-16 shows by its Latin letters, in each of which one of the two bytes is zero.
    if odd.count(0) > len(odd) / 2 > even.count(0):
        return "utf-16-le"
    return "utf-16-be" if even.count(0) > len(even) / 2 > odd.count(0) else ""


def _if_garbled(text: str) -> tuple[str, ...]:
    if garbled := _GARBLED.search(text):
        sample = _sample(text, garbled.start())
        return (f"The file has {sample}, as if an earlier program had garbled its accents.",)
    return ()


def _as_legacy(data: bytes, chosen: str) -> Decoded:
    """Decodes a file that is not Unicode, in the chosen encoding or else in the likeliest.

    A file that two programs added to has both encodings, so a line that is UTF-8 is read as that.
    """
    lines = [(line, _as_utf8(line)) for line in data.splitlines(keepends=True)]
    legacy = b"".join([line for line, unicode in lines if unicode is None][:_MOST_JUDGED])
    encoding = chosen or _guess(legacy)
    text = "".join(unicode or line.decode(encoding, "replace") for line, unicode in lines)
    shown = legacy.decode(encoding, "replace")
    if chosen and "\ufffd" not in shown:
        return Decoded(text, encoding)
    sample = _sample(shown, max(0, shown.find("\ufffd")))
    reading = f"Read as {encoding_label(encoding)}, it has {sample}"
    advice = "If that looks wrong, choose another encoding."
    return Decoded(text, encoding, (f"The file is not in UTF-8. {reading}. {advice}",))


def _sample(text: str, near: int) -> str:
    word = _WORD.search(text, max(0, near - 10))
    return quoted(word[0] if word else text[:20])


def _guess(data: bytes) -> str:
    """The encoding in which the fewest words look wrong, or the one of another script."""
    if _OTHER_SCRIPT.search(data):
        from charset_normalizer import from_bytes

        if best := from_bytes(data, cp_isolation=_OTHER_SCRIPTS).best():
            return codecs.lookup(best.encoding).name

    def misread(encoding: str) -> int:
        words = _BETWEEN_WORDS.split(data[:100_000].decode(encoding, "replace"))
        return sum(1 for word in words if _looks_misread(word))

    return min(_LATIN, key=misread)


def _looks_misread(word: str) -> bool:
    """Whether a word has a symbol or a capital inside it, or letters that no one language has."""
    if word.isascii() or len(word) == 1:
        return word == "\ufffd"
    accented = {letter for letter in word.replace("İ", "I").lower() if not letter.isascii()}
    has_a_language = any(accented.issubset(alphabet) for alphabet in _ALPHABETS)
    has_inner_capital = any(a.islower() and b.isupper() and not b.isascii() for a, b in pairwise(word))
    return has_inner_capital or not has_a_language
