"""Compares what a release showed with what is shown now, exactly but for the keys that a release may add."""

ANY = "*"


def differences(expected, found, may_grow=(), path=()):
    """One line for each. `may_grow` has the paths of the mappings that may have new keys."""
    where = " > ".join(map(str, path))
    if isinstance(expected, dict) and isinstance(found, dict):
        for key, value in expected.items():
            if key in found:
                yield from differences(value, found[key], may_grow, (*path, key))
            else:
                yield f"{where}: {key!r} has gone"
        if not any(_matches(pattern, path) for pattern in may_grow):
            yield from (f"{where}: {key!r} has appeared" for key in found if key not in expected)
    elif isinstance(expected, list) and isinstance(found, list) and len(expected) == len(found):
        for place, pair in enumerate(zip(expected, found, strict=True)):
            yield from differences(*pair, may_grow, (*path, place))
    elif type(expected) is not type(found) or expected != found:
        yield f"{where}: {expected!r} has become {found!r}"


def _matches(pattern, path):
    same = (wanted in (ANY, part) for wanted, part in zip(pattern, path, strict=True))
    return len(pattern) == len(path) and all(same)
