"""What has no rules: the ground, its markings and the lamps."""

from tools.terrain_art import decals, ground
from tools.terrain_art.mapfile import Layer, MapFile
from tools.terrain_art.noise import dice_for
from tools.terrain_art.palette import ALARM, ARC, BONE, ORANGE, SODIUM, YELLOW


def pave(sheet: MapFile) -> None:
    slabs, surfaces = sheet.ground("Concrete"), sheet.ground("Surfaces")
    ground.lay(slabs, sheet.sheet(ground.concrete()), (0, 0, 48, 48), 3)
    roads = [(0, 3, 48, 7), (7, 7, 11, 16), (31, 7, 35, 16), (0, 41, 48, 45), (12, 32, 16, 41), (37, 32, 41, 41)]
    for material, block, areas in (
        (ground.paving(), 2, [(0, 16, 48, 19), (0, 29, 48, 32)]),
        (ground.asphalt(), 12, roads),
        (ground.drain(), 1, [(11, 12, 12, 16), (35, 7, 36, 16), (16, 32, 17, 41), (7, 32, 8, 41)]),
    ):
        tiles = sheet.sheet(material)
        for area in areas:
            ground.lay(surfaces, tiles, area, block)


def mark(marks: Layer) -> None:
    x: float
    y: float
    for x, y in [(9.5, 5), (38.5, 5), (9.5, 43), (38.5, 43)]:
        marks.put(decals.road_line(17, dashed=True), x, y)
    for x, y in [(12, 3.2), (36, 3.2), (12, 44.8), (36, 44.8)]:
        marks.put(decals.road_line(24), x, y)
    marks.put(decals.sign("PAY OR SWIM", 1.3), 24, 5.1)
    marks.put(decals.sign("GUILD TOLL", 1.3), 24, 43)
    marks.put(decals.sign("QUAY 1", 0.9), 33, 15.2)
    marks.put(decals.sign("QUAY 2", 0.9), 14, 32.8)
    marks.put(decals.sign("TOXIC", 0.9, YELLOW), 3.4, 17.55)
    marks.put(decals.skull(BONE), 9, 11.6, -15)
    marks.put(decals.skull(ORANGE), 14, 39.6, 20, 0.9)
    for x, y, turn in [(9, 8.6, 90), (33, 8.4, 90), (39, 39.4, 270), (39, 36.6, 270)]:
        marks.put(decals.arrow(), x, y, turn)
    for x, y, turn in [(13, 5.8, 8), (35, 42.2, 185)]:
        marks.put(decals.skid(), x, y, turn)
    for x, y in [(31.6, 3.9), (44, 4.2), (5, 42), (16.6, 44), (33.6, 13.4)]:
        marks.put(decals.manhole(), x, y)
    for x, y, turn in [(14.4, 16, 4), (33, 32.4, 176), (29, 2, 20)]:
        marks.put(decals.cables(0), x, y, turn)
    dice = dice_for("toll bridge litter")
    for index in range(56):
        x, inland = dice.uniform(1.5, 46.5), dice.uniform(1.5, 17)
        mess = decals.oil(index % 4) if index % 3 == 0 else decals.litter(index % 4)
        marks.put(mess, round(x, 1), round(inland if index % 2 else 48 - inland, 1), round(dice.uniform(0, 360)))


def light(floor: Layer, first: Layer, second: Layer, third: Layer) -> None:
    for x, y, turn in [
        (6.4, 2.4, 0), (21, 2.6, 0), (30.6, 7.8, 0), (11.6, 7.8, 0), (46.6, 7.4, 0), (35.4, 14, 90),
        (37.4, 45.6, 0), (26.6, 40.4, 0), (10, 45.6, 0), (36.4, 40.4, 0), (1.4, 40.6, 0), (16.5, 35.4, 90),
    ]:  # fmt: skip
        floor.put(decals.lamp(SODIUM), x, y, turn)
    for x, y in [(15, 16.2), (33, 16.2), (14.5, 31.8), (33, 31.8)]:
        floor.put(decals.lamp(SODIUM), x, y, radius=4, strength=0.8)
    for x, y in [(36.2, 2.6), (23.4, 46), (1, 8.8), (42, 39.6)]:
        floor.put(decals.lamp(ARC), x, y, 90, radius=5, strength=0.7)
    for x, y in [(3.2, 13.4), (24, 10.6), (38.6, 11.4), (19, 38), (8.6, 36.2)]:
        first.put(decals.lamp(SODIUM), x, y, radius=4, strength=0.65)
    for x, y in [(45.2, 12.3), (2.8, 35.2)]:
        second.put(decals.lamp(ALARM), x, y, radius=2.5, strength=0.5)
    for x, y in [(22.3, 16.4), (25.7, 16.4), (22.3, 31.6), (25.7, 31.6)]:
        third.put(decals.lamp(SODIUM), x, y, radius=2.5, strength=0.4)
