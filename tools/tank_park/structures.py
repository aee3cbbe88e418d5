"""The fence, the watchtower, the barracks and the places that the scenario looks for."""

import math
from dataclasses import replace

from game.core.space import Point
from game.table.terrain import Marker
from tools.terrain_art import gantries, garrison
from tools.terrain_art.mapfile import Layer

TANKS: dict[str, Point] = {
    "hellhound": (19.5, 19.5),
    "chimera-1": (27, 21),
    "hellhammer": (36, 22),
    "chimera-2": (45, 21),
    "leman-russ": (52.5, 22),
}
BARRACKS: list[Point] = [(14, 5), (58, 5)]
TOWER: Point = (37, 32.7)  # just inside the middle of the fence
TOWER_HEIGHT = 4
SLANT = math.degrees(math.atan2(24, 72))
GATES = (17.9, 59.0)  # their middles, in inches along the fence

_FENCE_LENGTH = math.hypot(72, 24)
_GATE = 7
_SOUTH = 90


def on_fence(along: float, outside: float = 0) -> Point:
    cos, sin = math.cos(math.radians(SLANT)), math.sin(math.radians(SLANT))
    return along * cos - outside * sin, 24 + along * sin + outside * cos


def build(ground: Layer, lookout: Layer) -> None:
    _raise_fence(ground)
    _raise_tower(ground, lookout)
    for (x, y), label in zip(BARRACKS, ("A COY", "B COY"), strict=True):
        ground.put(garrison.barracks(label), x, y)


def markers() -> list[Marker]:
    places = [(name, (x, y, 0.0)) for name, (x, y) in TANKS.items()]
    for number, side in ((1, -0.7), (2, 0.7)):
        places.append((f"sentry-{number}", (TOWER[0] + side, TOWER[1] + 0.3, TOWER_HEIGHT)))
    places += [(f"door-{number}", (x, y + 3.2, 0.0)) for number, (x, y) in enumerate(BARRACKS, 1)]
    return [Marker(name, pos, _SOUTH) for name, pos in places]


def _raise_fence(ground: Layer) -> None:
    starts = (0, *(gate + _GATE / 2 for gate in GATES))
    ends = (*(gate - _GATE / 2 for gate in GATES), _FENCE_LENGTH)
    for start, end in zip(starts, ends, strict=True):
        count = round((end - start) / 4.5)
        length = (end - start) / count
        for index in range(count):
            ground.put(garrison.fence(length, index % 3), *on_fence(start + (index + 0.5) * length), SLANT)
    for gate in GATES:
        for side in (-1, 1):
            ground.put(garrison.tank_trap(_GATE / 2), *on_fence(gate + side * _GATE / 4), SLANT)


def _raise_tower(ground: Layer, lookout: Layer) -> None:
    x, y = TOWER
    for across in (-1.68, 1.68):
        for down in (-1.68, 1.68):
            ground.put(replace(gantries.pillar(), name="Tower leg", tall=TOWER_HEIGHT), x + across, y + down)
    ground.put(replace(gantries.ladder(), tall=TOWER_HEIGHT), x, y - 2.625, 180)
    lookout.put(garrison.lookout(), x, y)
    lookout.put(garrison.breastwork(4), x, y + 1.85)
    for side in (-1, 1):
        lookout.put(garrison.breastwork(3.4), x + side * 1.85, y, 90)
        lookout.put(garrison.breastwork(1.2), x + side * 1.4, y - 1.85)
