"""How a round of hand-to-hand stands, as the rules tell it to the window."""

from typing import Literal

from msgspec import Struct

DieNote = Literal["", "best", "critical", "fumble", "hit", "miss"]


class Thrown(Struct, frozen=True, array_like=True):
    face: int
    note: DieNote = ""
    parried: bool = False  # so this is its second roll


class Corner(Struct, frozen=True, omit_defaults=True):
    """One of the two in a fight."""

    unit: str
    arms: str = ""  # what it fights with
    terms: tuple[tuple[str, str], ...] = ()  # what counts for or against it, such as ("+4", "Weapon Skill")
    dice: tuple[Thrown, ...] = ()
    to_roll: int = 0  # dice that are still in hand
    score: int | None = None  # so far


class Melee(Struct, frozen=True, omit_defaults=True):
    first: Corner
    second: Corner
    measure: str = "Score"  # what the scores count
    winner: str = ""
    verdict: str = ""  # once it is decided
