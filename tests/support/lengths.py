"""Whether this is CI's short run of the tests, or the long one of `dev.py fuzz`."""

from hypothesis import settings


def is_long():
    return settings.default is settings.get_profile("long")
