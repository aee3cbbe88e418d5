"""What has no rules: the ground, its markings and the lamps."""

from tools.terrain_art import decals, ground
from tools.terrain_art.mapfile import Layer, MapFile
from tools.terrain_art.noise import dice_for
from tools.terrain_art.palette import ALARM, ARC, BONE, ORANGE, SLUDGE, SODIUM, YELLOW


def pave(sheet: MapFile) -> None:
    slabs, surfaces = sheet.ground("Concrete"), sheet.ground("Surfaces")
    ground.lay(slabs, sheet.sheet(ground.concrete()), (0, 0, 48, 48), 3)
    for material, block, areas in (
        (ground.plating(), 2, [(18, 13, 30, 21), (2, 13, 12, 21), (36, 27, 46, 35), (2, 37, 12, 45), (28, 0, 36, 10)]),
        (ground.paving(), 2, [(0, 0, 12, 11), (36, 38, 48, 48), (18, 34, 24, 44)]),
        (ground.asphalt(), 12, [(0, 21, 48, 27), (13, 0, 17, 21), (31, 27, 35, 48)]),
        (ground.drain(), 1, [(12, 0, 13, 21), (35, 27, 36, 48), (38, 14, 48, 15), (0, 33, 10, 34), (12, 35, 13, 48)]),
    ):
        tiles = sheet.sheet(material)
        for area in areas:
            ground.lay(surfaces, tiles, area, block)


def mark(marks: Layer) -> None:
    for x, y, length in [(6.5, 21.2, 13), (32.5, 21.2, 31), (15.5, 26.8, 31), (41.5, 26.8, 13)]:
        marks.put(decals.road_line(length), x, y)
    for x, y in [(13.2, 10.5), (16.8, 10.5), (31.2, 37.5), (34.8, 37.5)]:
        marks.put(decals.road_line(21), x, y, 90)
    for x, y, turn in [(6.4, 24, 0), (39, 24, 180), (15, 7.6, 90), (33, 39, 270)]:
        marks.put(decals.road_line(17, dashed=True), x, y, turn)
    marks.put(decals.sign("SECTOR", 1.6), 18.8, 24)
    marks.put(decals.sign("13", 1.6), 27.8, 24)
    marks.put(decals.sign("DOCK 2", 1.2), 27, 42.4)
    marks.put(decals.sign("TOXIC", 0.9, YELLOW), 33.2, 10.4)
    marks.put(decals.sign("NO EXIT", 0.9), 6.6, 1.4)
    marks.put(decals.sign("KEEP OUT", 0.9, ORANGE), 7.4, 46.2, -4)
    marks.put(decals.sign("SLOW", 0.9), 15, 16.4)
    marks.put(decals.skull(BONE), 44, 23.6, 15)
    marks.put(decals.skull(ORANGE), 10.8, 23.6, -20, 0.9)
    marks.put(decals.skull(YELLOW), 40.2, 1.5, 0, 0.8)
    for x, y in [(21.4, 7.05), (26.2, 40.95), (33, 27.5), (15, 0.9), (33, 47.1)]:
        marks.put(decals.stripes(3, 0.75), x, y)
    marks.put(decals.bay(6.5, 4), 20.6, 2.9)
    marks.put(decals.bay(6.5, 4), 27.3, 45.4)
    marks.put(decals.bay(7, 3.5), 13.6, 28.9)
    for x, y, turn in [(2.6, 25.3, 0), (34, 22.8, 180), (14.1, 5, 90), (33.9, 33, 270), (13, 25.4, 0)]:
        marks.put(decals.arrow(), x, y, turn)
    for x, y, turn in [(16, 22.8, 30), (31.5, 25.6, 205), (33, 42, 95), (5, 23.6, 172)]:
        marks.put(decals.skid(), x, y, turn)
    for x, y in [(15.6, 13.4), (36.6, 25), (25, 4.6), (32.2, 36), (2.4, 39), (45.4, 3.6), (17, 46), (42.6, 16.8)]:
        marks.put(decals.manhole(), x, y)
    for index, (x, y, turn) in enumerate([(9.6, 13.6, 115), (29.2, 38.6, 80), (27.6, 4.8, 20), (10.6, 43.4, 30)]):
        marks.put(decals.cables(index % 2), x, y, turn)
    dice = dice_for("underhive litter")
    for index in range(70):
        x, y = dice.uniform(1.5, 46.5, 2)
        mess = decals.oil(index % 4) if index % 3 == 0 else decals.litter(index % 4)
        marks.put(mess, round(x, 1), round(y, 1), round(dice.uniform(0, 360)), round(dice.uniform(0.8, 1.2), 1))


def light(floor: Layer, gantry: Layer, top: Layer) -> None:
    for x, y, turn in [
        (11.4, 7.4, 90), (23.6, 5, 0), (17.5, 13.6, 90), (27.6, 21.6, 0), (20.4, 26.4, 0), (2.6, 22.2, 0),
        (45.6, 25.6, 0), (30.6, 34, 90), (23.4, 43.4, 0), (27.6, 12.6, 0), (36, 22.4, 0), (4.2, 31.4, 90),
        (6.6, 11, 0), (35.5, 40.8, 90), (13.6, 41.8, 90), (44.8, 8.2, 90),
    ]:  # fmt: skip
        floor.put(decals.lamp(SODIUM), x, y, turn)
    for x, y in [(32.6, 4.4), (2.6, 43.6), (46, 36.6)]:
        floor.put(decals.lamp(ALARM), x, y, 90, radius=5.5, strength=0.75)
    for x, y in [(1.6, 2.8), (9.8, 18.6), (38.4, 28.6), (9.6, 26.6), (42.4, 20.6), (7.6, 39.2)]:
        floor.put(decals.lamp(ARC), x, y, 90, radius=5, strength=0.7)
    for x, y, radius in [(34.6, 14.4, 7), (12.8, 33.6, 5.5), (2.9, 11.9, 4), (39, 36.5, 4), (23.6, 17.6, 4)]:
        floor.glow(x, y, decals.hex_of(SLUDGE), radius, 0.65)
    for x, y in [(5, 19), (21, 19.6), (43.2, 29), (9.6, 43.2), (40, 14)]:
        gantry.put(decals.lamp(SODIUM), x, y, radius=4.5, strength=0.7)
    for x, y in [(7.5, 4.4), (42.3, 40.4), (24.8, 28.9)]:
        gantry.glow(x, y, decals.hex_of(SODIUM), 3, 0.5)
    gantry.glow(40, 6.5, decals.hex_of(SLUDGE), 3, 0.6)
    for x, y in [(28.2, 15.4), (19.9, 32.6)]:
        top.put(decals.lamp(ALARM), x, y, radius=2.5, strength=0.5)
