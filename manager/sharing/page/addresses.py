"""Where the page is published, and where each thing is within it."""

import re
from collections import Counter
from collections.abc import Iterable
from urllib.parse import quote, urlsplit
from zlib import crc32

from manager.basics.errors import Refusal
from manager.basics.names import name_key, quoted
from manager.rules.state import State

LONGEST_ADDRESS = 300
"""A longer one makes a QR code too fine for a phone to read from a sheet."""
_HOST = re.compile(r"[\w-]+(\.[\w-]+)*")
_KEPT_IN_AN_ADDRESS = "%/:?=&@!$'()*+,;~"


def read_address(typed: str) -> str:
    """The web address that the user means, as a QR code holds it. Nothing is fetched to check it."""
    text = typed.strip().partition("#")[0]
    if not typed.strip():
        return ""
    address = text if "://" in text else f"https://{text}"
    if not _is_on_the_web(address):
        raise Refusal(
            f"{quoted(typed.strip())} is not a web address. Give the one that players open, "
            "such as https://example.org/campaign.html."
        )
    address = quote(address, safe=_KEPT_IN_AN_ADDRESS)
    if len(address) > LONGEST_ADDRESS:
        raise Refusal(f"The address is longer than the limit of {LONGEST_ADDRESS} characters for a QR code.")
    return address


def _is_on_the_web(address: str) -> bool:
    try:
        parts = urlsplit(address)
        host, _ = parts.hostname or "", parts.port  # A port that is no number raises.
    except ValueError:
        return False
    looks_like_a_host = len(host) > 1 and _HOST.fullmatch(host) is not None  # One letter is a Windows drive.
    return parts.scheme in ("http", "https") and looks_like_a_host


def anchors(kind: str, ids: Iterable[str], state: State) -> dict[str, str]:
    """By id, the name of each thing's place in the page.

    It comes from the first name that the thing had, so a printed QR code outlives a rename.
    """
    first_names = dict(reversed(state.ledger.namings)) | {
        item: name for (_, item), name in state.ledger.named.items()
    }
    found, uses = {}, Counter[str]()
    for item in ids:
        anchor = f"{kind}-{checksum(name_key(first_names.get(item, item)))}"
        uses[anchor] += 1
        found[item] = anchor if uses[anchor] == 1 else f"{anchor}-{uses[anchor]}"
    return found


def sheet_anchors(state: State) -> dict[str, str]:
    return anchors("sheet", state.characters, state)


def checksum(text: str) -> str:
    return f"{crc32(text.encode()):08x}"
