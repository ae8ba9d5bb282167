"""What the table remembers of a fight."""

from typing import Annotated, Any, Literal

from pydantic import Field as Bounds

from manager.basics import limits
from manager.play.board import Count, Token

Points = Annotated[int, Bounds(ge=-2 * limits.POINTS, le=limits.POINTS)]


class Fighter(Token):
    """How a character or an enemy stands."""

    KIND = "fighter"

    hit_points: Count | None = None
    """None until the fight changes them."""
    died_at: Count | None = None
    """The minute of their death, on the clock of `Setting.minutes`."""
    killed_by: str = ""
    """The id of whoever dealt the damage that killed them."""
    free_at: Count = 0
    """The minute when their latest treatment, as doctor or patient, ends."""
    stance: Literal["standing", "crouching", "prone"] = "standing"
    knocked_down: bool = False
    cover: Count | None = None
    stealth_field: Points | None = None
    light: str = ""
    """Empty for the light of the whole fight."""
    first_aid_paid: Count = 0
    first_aid_round: Count = 0
    """The Action Points that they put towards First Aid over two turns, and the round when they did."""


class Turn(Token):
    """What a fighter has done this round. It is cleared away as the round ends."""

    KIND = "turn"

    spent: Count = 0
    bonus_spent: Count = 0
    acted: bool = False
    hexes_run: Count = 0
    fired: bool = False
    sneak_penalty: Annotated[int, Bounds(ge=0, le=limits.POINTS)] = 0
    sneaked: bool = False
    spotted: bool = False
    ended: bool = False
    """Whether their place in the turn order has passed."""


class Enemy(Token):
    """An enemy's name and figures. How it stands is in a `Fighter` with the same id."""

    KIND = "enemy"

    columns: dict[str, Any] = Bounds(default_factory=dict)
    entry: str = ""
    """Its id in the bestiary. `columns` has a copy of the entry, in case that is removed."""
    edited: bool = False


class Order(Token):
    """The ids of the fighters, in the order that they take their turns."""

    KIND = "order"

    fighters: tuple[str, ...] = ()


class Trap(Token):
    """A trap that has been set. `dc` and `critical` come from the roll that set it."""

    KIND = "trap"

    name: str = "Trap"
    dc: Count = 0
    critical: bool = False
    facing: str = "none"
    damage: str = ""
    """A number or dice, before a critical doubles it."""
    set_by: str = ""
    """The id of whoever set it, who is credited with its kill."""
    caught: str = ""
    """The id of whoever set it off with a failed roll. It stays until its damage is rolled."""


class Setting(Token):
    """What holds for the whole fight."""

    KIND = "setting"

    light: str = "average"
    over: bool = False
    minutes: Count = 0
    """Since the fight ended."""


TOKENS = (Enemy, Fighter, Order, Setting, Trap, Turn)
