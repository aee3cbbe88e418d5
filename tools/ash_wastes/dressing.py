"""What has no rules: the ash, the highway and the marks on them."""

from tools.ash_wastes.structures import CRAGS, DEPTH, LEDGES, WIDTH
from tools.terrain_art import decals, highway, wastes
from tools.terrain_art.mapfile import Layer, MapFile
from tools.terrain_art.noise import dice_for

_BEND = 8
_STAINS = ((176, 124, 78), (84, 82, 90), (216, 210, 198))


def cover(sheet: MapFile, marks: Layer) -> None:
    tiles, ground = sheet.sheet(wastes.ash()), sheet.ground("Ash")
    for row in range(DEPTH):
        for column in range(WIDTH):
            ground[row, column] = tiles[row % len(tiles), column % len(tiles[0])]
    dice = dice_for("ash wastes stains")
    for index in range(30):
        x, y = dice.uniform((0, 0), (WIDTH, DEPTH)).round(1)
        marks.put(wastes.stain(_STAINS[index % 3]), x, y, round(dice.uniform(10, 45)), round(dice.uniform(2.5, 4.5), 1))
    for x, y, turn in [(12, 6, 4), (38, 8, 200), (57, 12, 2), (36, 13, 100), (60, 14, 170)]:
        marks.put(decals.tracks(24, 2.2, 2, tyres=True), x, y, turn)
        marks.put(decals.tracks(22, 3.2, 2), WIDTH - x, DEPTH - y, turn + 180)


def pave(marks: Layer) -> None:
    middle = DEPTH / 2
    marks.put(highway.stretch("west"), highway.STRETCH / 2, middle - _BEND / 2)
    marks.put(highway.stretch("bend", _BEND), WIDTH / 2, middle)
    marks.put(highway.stretch("east"), WIDTH - highway.STRETCH / 2, middle + _BEND / 2)
    for index, (x, y, turn) in enumerate([(24, 24, 20), (48, 23.8, 30), (47.6, 32.3, 15), (6, 16, 30), (65, 32, 25)]):
        marks.put(wastes.drift(index % 2), x, y, turn)
    for x, y, turn in [(12, 18.2, 170), (27, 22, 10), (45.5, 27, 200), (59, 29.5, -6), (52, 25, 175)]:
        marks.put(decals.skid(), x, y, turn)
    marks.put(decals.sign("SLOW", 1.7), 19.6, 22.2, 90, 0.7)
    marks.put(decals.sign("SLOW", 1.7), 52.4, 25.8, 270, 0.7)


def litter(marks: Layer) -> None:
    dice = dice_for("ash wastes litter")
    feet = [(x, y) for x, y, *_ in CRAGS]
    feet += [
        (x + width * part, y + depth * side)
        for x, y, width, depth, _ in LEDGES
        for part in (-0.4, 0, 0.4)
        for side in (-0.5, 0.5)
    ]
    for index, (x, y) in enumerate(feet + [(WIDTH - x, DEPTH - y) for x, y in feet]):
        across, down = dice.normal(0, 0.7, 2).round(1)
        marks.put(wastes.scree(index % 3), x + across, y + down, index * 67 % 360, 1.2)
    for index, (x, y) in enumerate([(55, 23.2), (16.6, 17), (34, 18.6), (60.4, 19.6), (50, 21), (29, 17)]):
        for at in ((x, y), (WIDTH - x, DEPTH - y)):
            marks.put(decals.oil(index % 3), *at, index * 50)
            marks.put(decals.litter(index % 3), *at, index * 80, 1.3)
    for x, y, turn in [(36, 8.6, 30), (9, 33, 200), (62, 39.5, 110)]:
        marks.put(wastes.bones(), x, y, turn)
    marks.put(highway.fallen_sign("HIVE 90"), 7.4, 13.2, -12)
    marks.put(highway.fallen_sign("NO FUEL"), 37.4, 39.6, 16)
