"""The rigs that a scenario may ask for by name."""

from functools import cache

from game.data import load
from game.rules.roadwar.vehicles.design import RigDesign


@cache
def stock() -> dict[str, RigDesign]:
    return load("roadwar/stock", dict[str, RigDesign])
