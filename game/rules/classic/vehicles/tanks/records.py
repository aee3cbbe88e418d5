"""What is written down of a tank for the next game."""

from msgspec import Struct

MOST_SHELLS = 12


class TankRecord(Struct, frozen=True):
    name: str
    design: str
    hull_points: int
    shells: dict[str, int]  # by gun
    destroyed_guns: tuple[str, ...] = ()
    empty_guns: tuple[str, ...] = ()  # failed an ammo roll
