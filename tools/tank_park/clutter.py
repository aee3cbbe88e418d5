"""Stores inside the fence, and cover outside it, where x = 21 to 42 is left open for the tanks."""

from dataclasses import replace

from tools.terrain_art import cargo, wilds
from tools.terrain_art.mapfile import Layer
from tools.terrain_art.palette import GREEN, TIMBER

# Each is x, y and a turn.
_DRUMS = [
    (5, 15, 0), (6.9, 15.2, 8), (5.4, 16.9, -6), (64.6, 18, 4), (66.5, 18.4, -10), (65.2, 19.9, 0),
    (48.6, 5.6, 0), (64.5, 35.4, 20),
]  # fmt: skip
_CRATES = [
    (22.6, 4.4, 5), (22.9, 5.9, -12), (10.4, 23.4, 18), (11.9, 23.9, 30), (49.9, 34.6, 10), (66.3, 36.2, -8),
    (61.4, 27.2, 0), (62.8, 27.7, 24), (24.6, 28.6, 14), (48.9, 3.9, 10),
]  # fmt: skip
_SHELLS = [
    (30.2, 10.4, 0), (30.4, 11.6, 4), (42, 10.6, 90), (43.2, 10.8, 84), (50.6, 36, 20), (61.8, 28.9, -6),
    (23, 28, 20), (11.6, 22.4, 12),
]  # fmt: skip


def scatter(spills: Layer, ground: Layer) -> None:
    for index, place in enumerate(_DRUMS):
        ground.put(replace(cargo.barrels(index % 3), kind="debris"), *place)
    for index, place in enumerate(_CRATES):
        ground.put(replace(cargo.crate(TIMBER if index % 3 else GREEN), kind="debris"), *place)
    for place in _SHELLS:
        ground.put(cargo.ammo_box(), *place)
    ground.put(wilds.rock(3.6, 2.6, 1.5), 4.6, 32.4, 20)
    ground.put(wilds.rock(2.2, 1.7, 0.9), 3.4, 43, 70)
    ground.put(wilds.rock(3.2, 2.2, 1.2), 11.4, 43.6, -15)
    ground.put(wilds.rock(2.8, 2, 1.2), 19.4, 42.2, 100)
    ground.put(wilds.rock(2.6, 1.8, 1.1), 43.6, 43.4, 15)
    ground.put(wilds.rock(2, 1.5, 0.9), 58.4, 46.6, 10)
    ground.put(wilds.wreck(0), 18.4, 36.4, -28)
    ground.put(wilds.wreck(1), 49.6, 45.4, 200)
    spills.put(wilds.mud(7.5, 5), 8.4, 37.6, 15)
    spills.put(wilds.mud(5.5, 3.5), 16, 46)
    spills.put(wilds.mud(5, 3.2), 9.6, 30.8, 20)
