"""Data that ships with Gravebook: the games' tables and the icons."""

from pathlib import Path

ROOT = Path(__file__).parent


def _carried(name: str, source: str) -> Path:
    """A wheel carries these inside the package, and a checkout has them beside it."""
    return ROOT / name if (ROOT / name).is_dir() else ROOT.parent / source


MANUAL = _carried("manual", "docs")
LINUX = _carried("linux", "packaging/linux")
