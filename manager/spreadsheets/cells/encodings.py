"""From the bytes of a text file to its text. A guess that may be wrong comes with a warning."""

import codecs
import re

from manager.basics.errors import Refusal
from manager.basics.names import quoted

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_WORD = re.compile(r"[^\s,;\"]{0,20}[^\x00-\x7f][^\s,;\"]{0,20}")
# Western text has neither long runs of accented letters, nor capitals and symbols inside its words.
_NOT_WESTERN = re.compile(
    r"[^\x00-\x7f\xa0]{4}|[a-z][À-ÞŠŽŒŸ]|[A-Za-z][‚ƒ„†‡ˆ‰‹˜›¡-©«-¬¯-³µ¶¸¹¼-¿][a-z]|\ufffd"
)
_OTHER_SCRIPT = re.compile(rb"[\x80-\xff]{4}")
_GARBLED = re.compile("[ÃÂ][\x80-\xbf]|â€|\ufffd")
_ADVICE = "If that looks wrong, save the file as “CSV UTF-8” and import that instead."


def decode(data: bytes) -> tuple[str, tuple[str, ...]]:
    """The text, and any warning about it."""
    text, guess = _decode(data)
    start = text[:4000]
    if len(_BINARY.findall(start)) > max(3, len(start) // 20):
        raise Refusal("This is not a table. Gravebook reads CSV, TSV, xlsx, xls and ods.")
    odd = (_NOT_WESTERN if guess else _GARBLED).search(text)
    if odd is None and guess in ("", "Windows-1252"):
        return text, ()
    word = _WORD.search(text, max(0, odd.start() - 10) if odd else 0)
    sample = quoted(word[0] if word else text[:20])
    if guess:
        return text, (f"The file is not in UTF-8. Read as {guess}, it has {sample}. {_ADVICE}",)
    return text, (f"The file has {sample}, as if an earlier program had garbled its accents.",)


def _decode(data: bytes) -> tuple[str, str]:
    """The text, and the encoding's name if it had to be guessed."""
    if wide := _wide_encoding(data):
        try:
            return data.decode(wide), ""
        except UnicodeDecodeError:
            raise Refusal(f"The file starts as {wide.upper()} text, and is damaged or cut short.") from None
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode(), ""
    except UnicodeDecodeError:
        pass
    lines = [_line(line) for line in data.splitlines(keepends=True)]
    foreign = any(legacy and _OTHER_SCRIPT.search(line.encode("cp1252", "replace")) for line, legacy in lines)
    if foreign and (detected := _detect(data)):
        return detected
    return "".join(line for line, _ in lines), "Windows-1252"


def _wide_encoding(data: bytes) -> str:
    """The name of the UTF-16 or UTF-32 encoding that the bytes are in, or nothing."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[:200:2], data[1:200:2]
    if odd.count(0) > len(odd) / 2 > even.count(0):
        return "utf-16-le"
    return "utf-16-be" if even.count(0) > len(even) / 2 > odd.count(0) else ""


def _line(line: bytes) -> tuple[str, bool]:
    """One line's text, and whether it is not UTF-8. A file that two programs added to has both encodings."""
    try:
        return line.decode(), False
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace"), True


def _detect(data: bytes) -> tuple[str, str] | None:
    """The text and its encoding's name, if it reads as a script other than the Latin one."""
    from charset_normalizer import from_bytes

    usual = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "cp949", "cp950"]
    best = from_bytes(data, cp_isolation=usual).best()
    return (str(best), best.encoding) if best else None
