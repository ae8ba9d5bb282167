"""Pictures and type go inside the page, since a phone cannot load the files beside a downloaded one."""

from base64 import b64encode
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import uharfbuzz

from manager.basics.errors import Refusal
from manager.files.pictures import prepare_picture
from manager.files.typefaces import typeface
from manager.sharing.page.woff import as_woff

_PORTRAIT_SIDE = 320
_PHOTO_SIDE = 1000
_QUALITY = 72
_FACES = (("figo", 400), ("figbo", 700))
_DRAWN_BY_THE_STYLE_SHEET = "0123456789.·"
_LAST_OF_THE_ALPHABETS = 0x58F
_PUNCTUATION = range(0x1E00, 0x2300)


class Embedded(NamedTuple):
    address: str
    """A `data:` address."""
    width: int
    height: int


class Gallery:
    """The pictures of one page, at a size for a phone. One that is missing or damaged is left out."""

    def __init__(self, read: Callable[[str], bytes | None]) -> None:
        self._read = read
        self.portraits: dict[str, tuple[str, Embedded]] = {}
        """By digest, the class that shows each portrait. So it is stored once, however often it is shown."""

    def photo(self, digest: str) -> Embedded | None:
        return self._embed(digest, _PHOTO_SIDE)

    def portrait_class(self, digest: str) -> str:
        if digest and digest not in self.portraits and (picture := self._embed(digest, _PORTRAIT_SIDE)):
            self.portraits[digest] = f"portrait-{len(self.portraits)}", picture
        return self.portraits[digest][0] if digest in self.portraits else ""

    def _embed(self, digest: str, side: int) -> Embedded | None:
        data = self._read(digest)
        return _scaled(data, side) if data else None


@lru_cache(maxsize=64)
def _scaled(data: bytes, side: int) -> Embedded | None:
    try:
        picture = prepare_picture(data, side=side, quality=_QUALITY)
    except Refusal:
        return None
    return Embedded(_address("image/jpeg", picture.data), picture.width, picture.height)


def faces_for(text: str) -> Iterator[tuple[int, str]]:
    """The weight and the address of each face, cut down to the letters of this text.

    Scripts whose letters join or combine are left to the phone's own fonts, which shape them.
    """
    letters = "".join(set(text + _DRAWN_BY_THE_STYLE_SHEET))
    codes = {ord(letter) for letter in letters + letters.upper()}
    wanted = frozenset(code for code in codes if code <= _LAST_OF_THE_ALPHABETS or code in _PUNCTUATION)
    for name, weight in _FACES:
        yield weight, _subset(name, wanted)


@lru_cache(maxsize=len(_FACES))
def _subset(name: str, codes: frozenset[int]) -> str:
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(codes)
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    wanted.layout_feature_tag_set.clear()
    wanted.layout_feature_tag_set.update({int.from_bytes(tag) for tag in (b"kern", b"tnum", b"mark")})
    return _address("font/woff", as_woff(uharfbuzz.subset(_face(name), wanted).blob.data))


@cache
def _face(name: str) -> uharfbuzz.Face:
    return uharfbuzz.Face(typeface(name))


def _address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"
