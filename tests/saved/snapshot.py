"""The snapshot of all that stored campaigns rely on, to which a change may only add.

`python -m tests.saved.snapshot` adds what is new, and refuses to alter or drop anything.
"""

import json
import re
import sys
from pathlib import Path

from tests.saved.facts import facts

SNAPSHOT = Path(__file__).with_name("snapshot.json")
COMMAND = "python -m tests.saved.snapshot"

_EDITION = re.compile(r"[\w-]+ / edition-\d+ / ")


def read(path=SNAPSHOT):
    return json.loads(path.read_text("utf-8"))


def breaches(kept, now):
    """A sentence for each thing that an old campaign could miss."""
    frozen = tuple({match[0] for place in kept if (match := _EDITION.match(place))})
    found = [
        f"{place} is new in a frozen edition."
        for place in now
        if place not in kept and place.startswith(frozen)
    ]
    for place, traits in kept.items():
        if place not in now:
            found.append(f"{place} has gone.")
            continue
        for trait in {**traits, **now[place]}:
            was, become = traits.get(trait), now[place].get(trait)
            if was != become and not _widens(trait, was, become):
                found.append(f"{place}: {_told(trait, was, become)}.")
    return found


def additions(kept, now):
    """The places that are new or wider, given that there is no breach."""
    return [place for place, traits in now.items() if traits != kept.get(place)]


def add(now, path=SNAPSHOT):
    """Gives the command's exit status."""
    kept = read(path)
    if broken := breaches(kept, now):
        print("Nothing was added. Old campaigns rely on these:", *broken, sep="\n  ", file=sys.stderr)
        return 1
    lines = (f" {json.dumps(place)}: {json.dumps(now[place])}" for place in sorted(now))
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8", newline="\n")
    print(*(f"Added {place}" for place in additions(kept, now)), "The snapshot is up to date.", sep="\n")
    return 0


def _widens(trait, was, become):
    """A bound of None is no bound."""
    match trait:
        case "minimum":
            return become is None or (was is not None and become < was)
        case "maximum" | "limit" | "version":
            return become is None or (was is not None and become > was)
        case "options" | "published" | "types":
            return become is None or (was is not None and set(become) >= set(was))
        case "required":
            return not become
    return False


def _told(trait, was, become):
    if trait in ("options", "published", "types") and was:
        return f"its {trait} have lost {', '.join(sorted(map(str, set(was) - set(become))))}"
    if trait == "is" and isinstance(was, dict) and isinstance(become, dict):
        keys = (key for key in was | become if was.get(key) != become.get(key))
        return "; ".join(_told(key, was.get(key), become.get(key)) for key in keys)
    return f"{'it' if trait == 'is' else trait} was {was!r}, and is now {become!r}"


if __name__ == "__main__":
    sys.exit(add(facts()))
