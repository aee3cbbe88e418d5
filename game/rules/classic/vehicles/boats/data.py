"""The boat and the spider, as `assets/data/classic/toll-bridge.toml` describes them."""

from functools import cache

from msgspec import Struct

from game.core.space import Outline, Point
from game.data import load
from game.rules.classic.roster.armoury import Weapon
from game.rules.classic.roster.profile import Profile
from game.table.motion import Hull


class Seat(Struct, frozen=True):
    id: str
    name: str
    at: Point
    rows: bool = False


class _Boat(Struct, frozen=True):
    outline: Outline
    size: Point
    seats: tuple[Seat, ...]


class _Spider(Struct, frozen=True):
    profile: Profile
    weapon: Weapon


class _Data(Struct, frozen=True):
    boat: _Boat
    spider: _Spider


@cache
def _data() -> _Data:
    return load("classic/toll-bridge", _Data)


@cache
def boat_hull() -> Hull:
    return Hull(_data().boat.outline, *_data().boat.size)


@cache
def seats() -> dict[str, Seat]:
    return {seat.id: seat for seat in _data().boat.seats}


def spider_kind() -> _Spider:
    return _data().spider
