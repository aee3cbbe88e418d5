"""What has no rules: the ground, its markings and the lamps."""

from tools.tank_park.structures import BARRACKS, GATES, SLANT, TANKS, TOWER, on_fence
from tools.terrain_art import decals, ground, wilds
from tools.terrain_art.mapfile import Layer, MapFile
from tools.terrain_art.noise import dice_for
from tools.terrain_art.palette import ALARM, RED, SODIUM, SOOT

_APRONS: list[ground.Cells] = [(12, 15, 60, 27), (6, 3, 24, 9), (48, 3, 66, 9), (30, 27, 42, 30)]
_ROADS: list[ground.Cells] = [(0, 9, 72, 15), (32, 0, 40, 9)]


def pave(sheet: MapFile) -> None:
    ground.lay(sheet.ground("Dirt"), sheet.sheet(wilds.dirt()), (0, 0, 72, 48), 16)
    paved = sheet.ground("Paving")
    for material, block, areas in ((ground.hardstanding(), 6, _APRONS), (ground.asphalt(), 12, _ROADS)):
        tiles = sheet.sheet(material)
        for area in areas:
            ground.lay(paved, tiles, area, block)


def weather(marks: Layer) -> None:
    dice = dice_for("tank park weather")
    for index, (x, y, turn) in enumerate([
        (2, 9, 0), (4, 15, 5), (10, 15.3, 10), (12, 19, 90), (12.4, 26.4, 50), (19, 27.3, 0), (29.4, 28, 50),
        (33, 30.7, 0), (42.2, 29, 120), (49, 27.3, 0), (59.6, 26.4, 130), (60.3, 19, 90), (64, 15.2, 0), (70, 15, -5),
        (69, 8.8, 4), (66.2, 4, 90), (44, 8.7, 0), (47.8, 3, 100), (40.3, 3, 90), (31.8, 6, 95), (27, 8.8, 0),
        (23.6, 2.6, 30), (5.8, 4, 95),
    ]):  # fmt: skip
        marks.put(wilds.drift(index % 3), x, y, turn)
    for index in range(330):
        x, y = (round(length, 1) for length in dice.uniform((0, 0), (72, 48)))
        is_paved = any(x0 - 1.5 < x < x1 + 1.5 and y0 - 1.5 < y < y1 + 1.5 for x0, y0, x1, y1 in _APRONS + _ROADS)
        is_outside = y > 25 + x / 3
        if not is_paved and (is_outside or index % 5 == 0):
            marks.put(wilds.scrub(index % 6), x, y, round(dice.uniform(0, 360)), round(dice.uniform(0.7, 1.25), 1))
    for x, y, turn in [(15.4, 33, 112), (14.6, 36, 104), (55.6, 35, 84), (56.4, 40, 100), (66, 24, 70), (51, 30, 205)]:
        marks.put(decals.tracks(22, 3.2, 2), x, y, turn)
    for x, y, turn in [(22, 15.4, 315), (29.6, 15, 305), (43, 15.2, 50), (50, 15.6, 45), (8, 12, 170), (62, 12, 8)]:
        marks.put(decals.tracks(13, 3.2, 1.5), x, y, turn)
    marks.put(decals.tracks(26, 5.6), 36, 12, 90)
    for along, outside, turn in [(12, -2.6, 0), (32, -2.4, 180), (66, -3, 0), (34, 6, 186), (30, 11, -14)]:
        marks.put(decals.tracks(24, 1.5, 1, tyres=True), *on_fence(along, outside), SLANT + turn)


def mark(marks: Layer) -> None:
    dice = dice_for("tank park stains")
    for number, (name, (x, y)) in enumerate(TANKS.items(), 1):
        width, depth = (8.5, 11) if name == "hellhammer" else (5.5, 6.5)
        marks.put(decals.parking(width, depth), x, y)
        marks.put(decals.sign(f"0{number}", 1.2, SOOT), x, y + depth / 2 + 0.85)
        marks.put(decals.arrow(), x, y, 90, width / 6)
        for index in range(3):
            across, down = dice.normal(0, 1.5, 2).round(1)
            marks.put(decals.oil((number + index) % 4), x + across, y + down, index * 110, 0.7 + 0.2 * index)
    marks.put(decals.sign("ARMOUR", 1.5), 36, 13.2)
    marks.put(decals.sign("NO FLAMES", 0.9, RED), 57.6, 21.2, 90)
    marks.put(decals.sign("HALT", 1.2), 36, 6.6)
    for x, turn in ((8.6, 0), (22.8, 180), (49.2, 0), (63.4, 180)):
        marks.put(decals.road_line(14, dashed=True), x, 12, turn)
    for x in (18, 54):
        marks.put(decals.road_line(36), x, 14.7)
    for x, y in BARRACKS:
        marks.put(decals.stripes(2.5, 0.75), x, y + 2.95)
    for index in range(16):
        x, y = dice.uniform((4, 9), (68, 26)).round(1)
        marks.put(decals.oil(index % 4) if index % 2 else decals.litter(index % 3), x, y, index * 47, 0.8)


def light(floor: Layer, lookout: Layer) -> None:
    for x, y in BARRACKS:
        for side in (-2, 2):
            floor.put(decals.lamp(SODIUM), x + side, y + 2.85, radius=6, strength=0.5)
    for x, y, turn in ((40.4, 8.4, 0), (23.2, 15.6, 0), (48.8, 15.6, 0)):
        floor.put(decals.lamp(SODIUM), x, y, turn, radius=5.5, strength=0.55)
    for gate in GATES:
        floor.put(decals.lamp(ALARM), *on_fence(gate, -1.2), SLANT, radius=3, strength=0.45)
    lookout.put(decals.lamp(SODIUM), TOWER[0] + 1.2, TOWER[1] - 1.3, radius=3.2, strength=0.4)
