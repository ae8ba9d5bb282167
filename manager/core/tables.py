"""A game's tables are TOML, validated into frozen models. Nothing in them is run."""

import tomllib
from typing import TypeVar

from pydantic import BaseModel, ConfigDict

from resources import ROOT


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


M = TypeVar("M", bound=BaseModel)


def load_tables(game: str, model: type[M]) -> M:
    return model.model_validate(tomllib.loads((ROOT / "rules" / f"{game}.toml").read_text("utf-8")))
