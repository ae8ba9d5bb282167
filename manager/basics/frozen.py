"""The base of every model of stored data."""

from pydantic import BaseModel, ConfigDict, ValidationError

from manager.basics.errors import Refusal

_NOT_KNOWN = frozenset({"extra_forbidden", "unexpected_keyword_argument", "enum", "literal_error"})


class Frozen(BaseModel):
    """A model that cannot be changed and takes no unknown key.

    It is built on first use, for a quick launch.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def names_the_unknown(model: type[BaseModel], stored: object) -> bool:
    """Whether stored data has a key or a word that the model lacks, as a newer release's might."""
    try:
        model.model_validate(stored)
    except ValidationError as error:
        return any(problem["type"] in _NOT_KNOWN for problem in error.errors())
    except Refusal:
        return False
    return False
