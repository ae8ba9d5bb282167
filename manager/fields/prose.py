"""The field for writing at length: Markdown, with the campaign's own pictures and `[[links]]`."""

import re
from collections.abc import Iterable
from typing import Any

from manager.basics import limits
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.fields.simple import Text

PICTURE_SCHEME = "picture:"
"""With a digest, the address of a picture in the campaign, as in `![The chapel](picture:3f…)`."""
PICTURE = re.compile(rf"{PICTURE_SCHEME}([0-9a-f]{{64}})")


@immutable(kw_only=True)
class Prose(Text):
    """Markdown, stored as it was typed. It can show no picture but those in the campaign."""

    multiline: bool = True

    def pictures(self, value: Any) -> Iterable[str]:
        return tuple(dict.fromkeys(PICTURE.findall(value)))

    def _read(self, raw: Any) -> str:
        text = super()._read(raw)
        if (count := len(tuple(self.pictures(text)))) > limits.PICTURES:
            raise Refusal(f"{count:,} pictures is past the limit of {limits.PICTURES}.")
        return text
