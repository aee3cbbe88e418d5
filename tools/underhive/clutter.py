"""Cover and bad ground, a district at a time."""

from tools.terrain_art import cargo, defences, machines, spills
from tools.terrain_art.mapfile import Layer
from tools.terrain_art.palette import BLUE, BONE, GREEN, OCHRE, RED, SLUDGE, TEAL, TIMBER


def scatter(spill: Layer, ground: Layer, gantry: Layer) -> None:
    for district in (_pump_yard, _north_works, _sump, _road, _drains, _south_yard, _habs):
        district(ground)
    spill.put(spills.pool(9, 7, deep=True), 34.6, 14.4)
    spill.put(spills.pool(8, 5), 12.8, 33.6, 10)
    spill.put(spills.pool(5, 4), 2.9, 11.9)
    spill.put(spills.pool(5, 4, 1), 39, 36.5, 170)
    for variant, (x, y, turn) in enumerate([(26.6, 9.6, 20), (45.4, 14, 80), (21.4, 38.6, 0), (2.4, 33.4, 100)]):
        spill.put(spills.rubble(variant % 2), x, y, turn)
    gantry.put(machines.fan(), 4.1, 4.1)
    gantry.put(machines.fan(), 43.9, 43.9)
    gantry.put(cargo.crate(TIMBER), 6.6, 42.9, 8, 0.85)
    gantry.put(cargo.crate(GREEN), 40, 3.9, 0, 0.85)


def _pump_yard(ground: Layer) -> None:
    ground.put(machines.pipes(3), 1.5, 6.5)
    ground.put(cargo.barrels(0), 11, 3.2, 8)
    ground.put(defences.bulkhead(3), 11.4, 11.6)
    ground.put(cargo.crate(TIMBER), 12.1, 8.6, 12)
    ground.put(defences.barricade(0), 7.4, 12.2, -8)
    ground.put(machines.generator(), 7.6, 17.2, 90)
    ground.put(defences.bulkhead(2.5), 1.25, 15.4)
    ground.put(cargo.barrels(1), 1.1, 19.9)
    ground.put(defences.barrier(), 10.8, 21.5)
    ground.put(cargo.crate(GREEN), 0.9, 1, 5)
    ground.put(defences.barricade(1), 11.4, 1.0, 10)


def _north_works(ground: Layer) -> None:
    ground.put(cargo.container(RED), 20.1, 2.9, 4)
    ground.put(defences.barricade(1), 17.8, 7, 80)
    ground.put(cargo.crates(), 18.7, 11.6)
    ground.put(defences.sandbags(), 25.2, 6.4, 186)
    ground.put(machines.tank(BONE), 27, 2)
    ground.put(machines.boiler(), 30.6, 7.2, 90)
    ground.put(machines.pipes(6), 31.6, 1.9)
    ground.put(defences.barricade(2), 33.8, 8.4, -15)
    ground.put(cargo.barrels(2), 33.9, 4.6, 80)
    ground.put(defences.bulkhead(3), 24.4, 12.2)
    ground.put(cargo.barrels(0), 29.9, 13.6, 160)
    ground.put(machines.vat(SLUDGE), 23.6, 17.6)
    ground.put(machines.generator(), 27.7, 18.9, 90)
    ground.put(defences.bulkhead(4), 17.5, 16.4, 90)
    ground.put(defences.barrier(), 23.6, 21.4)


def _sump(ground: Layer) -> None:
    ground.put(machines.pipes(4), 45.9, 10.6)
    ground.put(machines.vat(SLUDGE), 42.9, 13.2, 40)
    ground.put(cargo.crate(TIMBER), 46.6, 2.6, 20)
    ground.put(defences.bulkhead(3), 37.4, 10.3)
    ground.put(cargo.container(BLUE), 34.2, 20.3, -3)
    ground.put(cargo.barrels(1), 37.6, 19.3, 8)
    ground.put(defences.sandbags(), 44.3, 19.2, 265)
    ground.put(defences.bulkhead(3), 46.5, 16.8)
    ground.put(cargo.crate(GREEN), 47, 21, 0)
    ground.put(defences.barricade(2), 46.2, 6.4, 100)
    ground.put(cargo.barrels(2), 33.6, 12.8, 10)


def _road(ground: Layer) -> None:
    """Cover stays at the kerbs, so that a bike can get through."""
    for x, y, turn in [(4.8, 21.6, 6), (18.8, 21.6, -6), (29.2, 26.4, -5), (43, 26.4, 6), (17.6, 26.5, 4)]:
        ground.put(defences.barrier(), x, y, turn)
    ground.put(defences.barricade(0), 38.2, 21.5, 5)
    ground.put(defences.sandbags(), 23.6, 26.6)
    ground.put(defences.barricade(1), 30.2, 21.4, -6)
    ground.put(defences.barricade(2), 5, 26.5, 184)
    ground.put(cargo.crate(TIMBER), 8.4, 21.2, 10)
    ground.put(cargo.crate(GREEN), 44.9, 27, -12)


def _drains(ground: Layer) -> None:
    ground.put(cargo.container(OCHRE), 13.6, 28, 3)
    ground.put(defences.sandbags(), 3.4, 28.4, 95)
    ground.put(defences.bulkhead(3), 1.5, 31)
    ground.put(machines.tank(TEAL), 5, 34.9)
    ground.put(cargo.barrels(0), 10.2, 28.9, 95)
    ground.put(defences.bulkhead(4), 10.2, 37.6)
    ground.put(machines.pipes(4), 2, 37.4)
    ground.put(machines.boiler(), 7.4, 41, 0)
    ground.put(cargo.barrels(1), 1.4, 45.8, 30)
    ground.put(cargo.crate(TIMBER), 16.7, 35.1, 20)
    ground.put(cargo.crate(GREEN), 0.9, 26.9, 0)
    ground.put(defences.barricade(0), 1.7, 41, 80)


def _south_yard(ground: Layer) -> None:
    ground.put(cargo.container(TEAL), 17.3, 40.9, 86)
    ground.put(defences.barricade(2), 13.8, 38.9, -12)
    ground.put(cargo.crates(), 13.6, 45, 15)
    ground.put(machines.vat(OCHRE), 20.9, 45.9)
    ground.put(defences.sandbags(), 22.2, 41.7, -4)
    ground.put(defences.bulkhead(3), 23.2, 36.1)
    ground.put(cargo.barrels(2), 18.1, 34.2, 190)
    ground.put(cargo.container(GREEN), 27.8, 45.3, -5)
    ground.put(machines.generator(), 28.6, 35.6, 90)
    ground.put(defences.barricade(1), 30.2, 40.8, 97)
    ground.put(defences.bulkhead(3), 30.5, 31.2, 90)


def _habs(ground: Layer) -> None:
    ground.put(machines.tank(RED), 40.5, 30.8)
    ground.put(defences.barrier(), 39, 26.6)
    ground.put(defences.bulkhead(3), 36.7, 36.2)
    ground.put(cargo.crate(TIMBER), 36.75, 39.3, -10)
    ground.put(cargo.barrels(0), 36.5, 45.2, 260)
    ground.put(defences.barricade(0), 43.4, 36.6, 172)
    ground.put(defences.bulkhead(2.5), 46.75, 32.8)
    ground.put(cargo.crates(), 46.8, 27.7, 90)
    ground.put(machines.pipes(3), 46.5, 41.5)
    ground.put(defences.sandbags(), 41.8, 46.9, 4)
