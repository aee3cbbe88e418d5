"""The river, its quays, and the bridge between the towers' tops."""

from tools.terrain_art import bridge, defences, gantries, river
from tools.terrain_art.mapfile import Layer
from tools.terrain_art.raising import hang_ladder

_MIDDLE = 24
_PIER = 1.5
_DOORWAY = 1.4
_EDDIES = [
    (-18, 1.2, 2.2, 4.5), (-10.5, -1.6, 1.9, -4.2), (-5.5, 2.6, 1.2, 3), (4.6, -1.3, 1.4, 4), (7.4, 1.6, 1.7, -4.4),
    (14.5, -0.8, 2.4, 4.8), (20.6, 2, 1.5, -3.8),
]  # fmt: skip
# The way to the middle of the river from each bank, then where its outfalls, landings and bollards are.
_QUAYS = [
    (1, (10.5, 43.5), (15, 33), (2, 8.4, 12.1, 17.9, 30.1, 35.9, 41.6)),
    (-1, (7.5, 38.5), (14.5, 33), (5.4, 11.6, 17.4, 30.1, 35.9, 41, 46)),
]


def flood(marks: Layer, spills: Layer, ground: Layer) -> None:
    mouths = [(x - _MIDDLE, -5.0 * inward) for inward, outfalls, _, _ in _QUAYS for x in outfalls]
    spills.put(river.sludge(48, 10, _EDDIES, _PIER, mouths), _MIDDLE, _MIDDLE)
    for inward, outfalls, landings, bollards in _QUAYS:
        edge, turn = _MIDDLE - 5 * inward, 0 if inward > 0 else 180
        for prop, places in ((river.kerb(24), (12, 36)), (river.outfall(), outfalls), (river.landing(), landings)):
            for x in places:
                marks.put(prop, x, edge - inward * prop.canvas.size[1] / 2, turn)
        for post in bollards:
            ground.put(river.bollard(), post, edge - inward * 0.4)


def build(ground: Layer, second: Layer, third: Layer) -> None:
    """The bridge's cover matches under a half turn, so it is as fair either way round."""
    ground.put(bridge.pier(_PIER, 8.9), _MIDDLE, _MIDDLE)
    third.put(bridge.deck(4, 14), _MIDDLE, _MIDDLE)
    post = (4 - _DOORWAY) / 2
    barricade = defences.barricade(0)
    for side, label in ((-1, "NORTH"), (1, "SOUTH")):
        turn = 90 + 90 * side
        third.put(bridge.gatepost(post), _MIDDLE + side * (2 - post / 2), _MIDDLE, turn)
        third.put(barricade, _MIDDLE + side * 1.05, _MIDDLE + side * 4, turn, 0.76, tall=0.7, swings=True)
        third.put(bridge.tower_top(5, 4, label), _MIDDLE, _MIDDLE + side * 9)
        for x in (21.82, 26.18):
            ground.put(gantries.pillar(), x, _MIDDLE + side * 7.32, tall=9)
            second.put(gantries.pillar(), x, _MIDDLE + side * 10.68)
    for x, y, face in [(21.5, 14.6, "west"), (26.5, 14.6, "east"), (26.5, 33.2, "east"), (23.2, 35, "south")]:
        hang_ladder(second, x, y, face)
    for x, y, facing in [(22.9, 13.19, 0), (21.69, 33.2, 90)]:
        third.put(gantries.parapet(2), x, y, facing)
