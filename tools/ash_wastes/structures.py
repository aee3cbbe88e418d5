"""Everything with rules. The north's pieces are matched in the south, turned about the table's middle."""

from dataclasses import replace

from tools.terrain_art import cargo, defences, gantries, highway, wastes, wilds
from tools.terrain_art.mapfile import Layer
from tools.terrain_art.palette import BLUE, BONE, RED, TEAL
from tools.terrain_art.prop import Prop

WIDTH, DEPTH = 72, 48
LEDGES = [(23, 11.6, 9.5, 6.6, 2), (53, 3.9, 11, 7, 3)]  # x, y, width, depth, tall
# x, y, turn, and the width, depth and height
CRAGS = [
    (37.5, 1.3, 10, (4, 2.6, 2.0)), (40.6, 1.2, 70, (2, 1.6, 1.0)), (33.4, 14.2, 30, (3, 2.4, 1.6)),
    (45.2, 19.6, 160, (4, 2.6, 2.0)), (47.9, 20.9, 20, (2, 1.6, 1.0)), (12.2, 10.6, 100, (2, 1.6, 1.0)),
    (69.6, 1.8, 40, (3.6, 3.2, 2.5)), (1.5, 12.6, 80, (3, 2.4, 1.6)), (70.4, 21, 120, (2, 1.6, 1.0)),
]  # fmt: skip
_DUNES = [(27.5, 3.0, 10, 5.5), (43.4, 13.6, 8, 6), (63.6, 6.2, 7.5, 6.5), (7.5, 3.2, 11, 6)]
_SLOPE = 3.6


def build(flat: Layer, ground: Layer) -> None:
    # One on each verge, with a lane between them that a truck can take.
    flat.put(highway.collapse(8, 10), WIDTH / 2 + 2, DEPTH / 2 - 4, 115, 0.6)
    flat.put(highway.collapse(8, 10), WIDTH / 2 - 2, DEPTH / 2 + 4, 295, 0.6)
    for x, y, width, depth in _DUNES:
        flat.put(wastes.dune(width, depth), x, y)
        flat.put(wastes.dune(width, depth), WIDTH - x, DEPTH - y)
    for x, y, width, depth, tall in LEDGES:
        _pair(ground, wastes.ledge(width, depth, tall), x, y)
        _pair(ground, wastes.slope(3, _SLOPE + tall - 2, tall), x - (width + _SLOPE + tall - 2) / 2, y, 90)
        _pair(ground, replace(gantries.ladder(), tall=tall), x + width / 2 + 0.625, y, 270, tall=tall)
    for x, y, turn, size in CRAGS:
        _pair(ground, wastes.crag(*size), x, y, turn)
    _pair(ground, highway.tanker(), 56, 21.6, -14, twin=highway.bus())
    _pair(ground, highway.car(TEAL), 15.5, 15.7, 12, twin=highway.car(RED))
    _pair(ground, highway.car(BONE), 35.2, 17.2, 40, twin=highway.car(BLUE))
    _pair(ground, wilds.wreck(0), 61.8, 18.6, 62, twin=wilds.wreck(1))
    _pair(ground, defences.barrier(), 22.5, 15.7, 2, tall=0.9)
    _pair(ground, cargo.barrels(0), 51.4, 19.6, 20, twin=cargo.barrels(2))
    _pair(ground, cargo.barrels(1), 30.2, 15.4, 65)


def _pair(
    layer: Layer, prop: Prop, x: float, y: float, turn: float = 0, twin: Prop | None = None, **properties: float
) -> None:
    layer.put(prop, x, y, turn, 1, **properties)
    layer.put(twin or prop, WIDTH - x, DEPTH - y, turn + 180, 1, **properties)
