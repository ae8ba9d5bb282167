"""Data that ships with Gravebook: the games' tables and the icons."""

from pathlib import Path

ROOT = Path(__file__).parent
