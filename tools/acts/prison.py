"""The Stockade: two rows of cells and a watchtower in a fenced yard, with broken ground to the south."""

from itertools import pairwise
from pathlib import Path

from game.ui.art.lean import LEAN
from game.ui.art.night import Light, NightArt
from tools.acts.layout import Borrower
from tools.terrain_art.noise import dice_for
from tools.terrain_art.poster import Poster

_WIDTH, _DEPTH = 42, 38
_LEFT, _TOP, _RIGHT, _BOTTOM = 5, 3, 37, 26  # the fence
_TOWER = (21, 17)
_CELL = 4
_BLOCKS = ((8, 1, 10, 3), (34, -1, 14, 2))  # the back wall's x, the way that the doors face, the top's y, and the cells


def lay_out() -> Borrower:
    sheet = Borrower("The Stockade", (_WIDTH, _DEPTH))
    sheet.pave("Dirt", "tank-park/dirt", [(0, 0, _WIDTH, _DEPTH)])
    sheet.pave("Yard", "tank-park/hardstanding", [(_LEFT + 1, _TOP + 1, _RIGHT - 1, _BOTTOM - 1)], 6)
    sheet.pave("Road", "tank-park/asphalt", [(12, 0, 18, 9)], 12)
    sheet.pave("Cells", "toll-bridge/paving", [(8, 10, 12, 22), (30, 14, 34, 22)])
    sheet.pave("Drain", "toll-bridge/drain", [(13, 23, 29, 24)])
    _weather(sheet)
    _mark(sheet)
    _cells(sheet)
    _yard(sheet)
    _outside(sheet)
    sheet.zone("north", (0, 0), (_WIDTH, 8))
    sheet.zone("south", (0, _DEPTH - 6), (_WIDTH, _DEPTH))
    return sheet


def _weather(sheet: Borrower) -> None:
    dice = dice_for("stockade weather")
    edges = [(8, 25, 0), (17, 25.2, 5), (27, 25, 0), (34, 24.6, -20), (6, 20, 90), (6, 8, 95), (36, 9, 90)]
    for index, (x, y, turn) in enumerate([*edges, (36, 18, 85), (9, 4, 0), (18.2, 2, 90), (11.8, 2.4, 90)]):
        sheet.put(f"tank-park/drift-{index % 3}", x, y, turn)
    for index in range(190):
        x, y = dice.uniform((0, 0), (_WIDTH, _DEPTH)).round(1).tolist()
        if not (_LEFT - 1 < x < _RIGHT + 1 and y < _BOTTOM + 1):
            sheet.put(f"tank-park/scrub-{index % 6}", x, y, index * 47 % 360, round(dice.uniform(0.7, 1.25), 1))
    for index in range(18):
        x, y = dice.uniform((8, 6), (34, 24)).round(1).tolist()
        sheet.put(f"tank-park/oil-{index % 4}" if index % 2 else f"tank-park/litter-{index % 3}", x, y, index * 47, 0.8)
    sheet.put("tank-park/tyres-24-1.5-1", 14, 30, 184)
    sheet.put("tank-park/tracks-13-3.2-1.5", 15.6, 6.6, 88)


def _mark(sheet: Borrower) -> None:
    sheet.put("tank-park/sign-halt", 15, 6)
    sheet.put("underhive/sign-no-exit", 21, 24.6)
    sheet.put("underhive/sign-keep-out", 21, 21.2)
    sheet.put("tank-park/stripes-2.5x0.75", 28, 9.95)
    sheet.put("underhive/manhole", 17, 20.6)
    for x in (14.6, 27.4):
        sheet.put("underhive/line-13", x, 16.6, 90)
    for x in (26, 30):
        sheet.put("tank-park/lamp-sodium", x, 9.9, radius=5.5, strength=0.5)
    for x in (11.6, 18.4):
        sheet.put("tank-park/lamp-alarm", x, 4, radius=3.5, strength=0.45)


def _cells(sheet: Borrower) -> None:
    number = 0
    for back, way, top, count in _BLOCKS:
        front = back + way * _CELL
        for row in range(count + 1):
            sheet.put("underhive/bulkhead-4", back + way * (_CELL / 2 + 0.2), top + row * _CELL, length=4.4, tall=2)
        for row in range(count):
            y, number = top + (row + 0.5) * _CELL, number + 1
            sheet.put("underhive/bulkhead-4", back, y, 90, length=_CELL + 0.8 * (row in (0, count - 1)), tall=2)
            sheet.put("underhive/stripes-3x0.75", front, y, 90)
            sheet.put(f"tank-park/sign-0{number}", front + way * 1.4, y, scale=0.8)
            sheet.put("underhive/lamp-arc", back + way * 0.9, y, 90, radius=3.6, strength=0.55)
            sheet.marker(f"cell-{number}", (back + way * 2.2, y + 0.2, 0), 90 - way * 90)


def _yard(sheet: Borrower) -> None:
    corners = [(12, _TOP), (_LEFT, _TOP), (_LEFT, _BOTTOM), (_RIGHT, _BOTTOM), (_RIGHT, _TOP), (18, _TOP)]
    for start, end in pairwise(corners):
        sheet.fence(start, end)
    sheet.put("tank-park/barracks-a-coy", 28, 7)
    sheet.marker("guardhouse", (28, 10.4, 0), 90)
    sheet.watchtower(*_TOWER)
    sheet.put("tank-park/lamp-sodium", _TOWER[0] + 1.2, _TOWER[1] - 1.2, base=4, radius=3.2, strength=0.4)
    sheet.marker("tower", (_TOWER[0], _TOWER[1] + 0.6, 4), 90)
    for key, x, y, turn in [
        ("underhive/generator", 8.4, 6, 0), ("underhive/sandbags", 16.6, 12, 20), ("underhive/sandbags", 25.4, 13, -15),
        ("underhive/crates", 16.2, 22.2, 12), ("tank-park/barrels-1", 26, 22, 0), ("tank-park/crate-green", 20.6, 8, 8),
        ("tank-park/crate-timber", 20.9, 6.6, -10), ("tank-park/barrels-0", 34.4, 11.4, 10),
        ("tank-park/ammo-box", 18, 22.6, 70),
    ]:  # fmt: skip
        sheet.put(key, x, y, turn)


def _outside(sheet: Borrower) -> None:
    sheet.put("tank-park/mud-7.5x5", 21.4, 29.6, 5)
    sheet.put("tank-park/mud-5x3.2", 2.8, 9, 80)
    sheet.ladder(sheet.put("underhive/pump-house", 35.6, 32.4, scale=0.8), (35.6, 37))
    for key, x, y, turn in [
        ("tank-park/wreck-0", 12.6, 29.2, -18), ("tank-park/rock-3.6x2.6", 4, 30.4, 20),
        ("tank-park/rock-2.8x2", 28.4, 29.6, 100), ("tank-park/rock-2.2x1.7", 17, 33.4, 60),
        ("tank-park/rock-2x1.5", 1.6, 21, 70), ("tank-park/rock-2.6x1.8", 40.2, 20, 80),
        ("tank-park/barrels-2", 31.4, 33.6, 15), ("tank-park/rock-3.2x2.2", 25, 34, -10),
    ]:  # fmt: skip
        sheet.put(key, x, y, turn)


def write_poster(map_path: Path) -> None:
    """By night."""
    poster = Poster(map_path, (1.5, 6), 33)
    night = NightArt(poster.table.size, poster.scenery.lamps)
    night.draw(poster.picture, poster.pixel((0, 0)), poster.zoom, 1, [Light((27.4, 19.4), 2.2, kind="spot")], LEAN)
    poster.save()
