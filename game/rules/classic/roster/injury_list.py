"""Lasting injuries and bikes' faults, as `assets/data/classic/injuries.toml` lists them."""

from functools import cache

from msgspec import Struct, field

from game.data import load


class Lasting(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    gist: str
    changes: dict[str, int] = field(default_factory=dict)  # to the profile
    cured_by: str = ""


class InjuryList(Struct, frozen=True):
    injuries: dict[str, Lasting]
    bike_faults: dict[str, Lasting]


@cache
def injury_list() -> InjuryList:
    return load("classic/injuries", InjuryList)
