"""Cover and bad ground. It keeps off the roads, so that a bike can get through."""

from tools.terrain_art import cargo, defences, machines, spills
from tools.terrain_art.mapfile import Layer
from tools.terrain_art.palette import BLUE, BONE, GREEN, OCHRE, RED, SLUDGE, TIMBER


def scatter(spill: Layer, ground: Layer, first: Layer) -> None:
    _north_bank(ground)
    _south_bank(ground)
    spill.put(spills.rubble(0), 45.4, 1.9, 10)
    spill.put(spills.pool(5, 4), 2.8, 45.9, 170)
    first.put(cargo.crate(TIMBER), 37.3, 13.4, 10, 0.85)
    first.put(cargo.crate(GREEN), 10.3, 34.4, -8, 0.85)


def _north_bank(ground: Layer) -> None:
    ground.put(machines.tank(BONE), 2.2, 2)
    ground.put(cargo.container(RED), 13, 1.6, 3)
    ground.put(cargo.barrels(0), 18.4, 1.9, 12)
    ground.put(machines.boiler(), 25.2, 1.7)
    ground.put(cargo.crates(), 33.4, 1.7, -8)
    ground.put(cargo.container(OCHRE), 39.6, 1.7, -4)
    ground.put(defences.barricade(1), 3.4, 7.6, -6)
    ground.put(defences.sandbags(), 20.4, 8.1, 180)
    ground.put(defences.barricade(2), 43.6, 8, 5)
    ground.put(defences.bulkhead(3), 15, 7.6)
    ground.put(machines.pipes(3), 28.4, 7.6)
    ground.put(cargo.crate(TIMBER), 36.2, 7.9, 25)
    ground.put(machines.generator(), 15.6, 13.4)
    ground.put(cargo.barrels(1), 3, 13.8, 20)
    ground.put(cargo.crate(TIMBER), 6.6, 17.6, 15)
    ground.put(defences.sandbags(), 20, 17.9, 4)
    ground.put(cargo.barrels(2), 28.2, 17.6, -10)
    ground.put(defences.barricade(0), 39, 18.2, -5)
    ground.put(cargo.crate(GREEN), 46.7, 17.8, 8)


def _south_bank(ground: Layer) -> None:
    ground.put(machines.vat(SLUDGE), 45.8, 46, 30)
    ground.put(cargo.container(BLUE), 27.6, 46.5, -3)
    ground.put(machines.generator(), 34, 46.4, 20)
    ground.put(cargo.crates(), 40.4, 46.6, 6)
    ground.put(machines.pipes(3), 20.4, 45.6)
    ground.put(cargo.container(RED), 14.2, 46.5, 184)
    ground.put(defences.bulkhead(3), 8, 46.5, 90)
    ground.put(defences.sandbags(), 4.4, 39.9, 6)
    ground.put(defences.barricade(2), 19.6, 40.2, 184)
    ground.put(defences.barricade(1), 46.6, 40, 170)
    ground.put(defences.bulkhead(3), 31.4, 40.5)
    ground.put(cargo.barrels(2), 10.9, 40, 5)
    ground.put(machines.generator(), 32, 35, 180)
    ground.put(cargo.barrels(2), 6, 35.4, 40)
    ground.put(cargo.crate(GREEN), 43.4, 30, -12)
    ground.put(defences.barricade(1), 28, 30, 175)
    ground.put(cargo.barrels(0), 19.6, 30.4, 8)
    ground.put(defences.sandbags(), 2.6, 30, -4)
    ground.put(cargo.crate(TIMBER), 9.9, 29.9, 20)
