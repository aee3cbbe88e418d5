"""The Last Checkpoint: a road east, and three ways through a line of rocks and tank traps."""

from pathlib import Path

from game.core.views import Chassis
from game.ui.art.vehicles import draw_vehicle
from tools.acts.layout import Borrower
from tools.terrain_art.noise import dice_for
from tools.terrain_art.poster import Poster

_WIDTH, _DEPTH = 60, 40
_LINE = 43  # the checkpoint's x
_BAYS = [(11, 16), (5, 8.6), (5, 23.4), (12, 7.6), (12, 24.4)]  # the first has room for a Hellhammer
_CRAGS = [
    ("4x2.6", 43, 1.2, 10), ("2x1.6", 46, 1, 70), ("3.6x3.2", 43.4, 39, 40), ("3x2.4", 25, 2, 30),
    ("4x2.6", 27.6, 31, 160), ("2x1.6", 30.4, 32.2, 20), ("3x2.4", 14, 36.4, 80), ("2x1.6", 33.4, 12.4, 120),
    ("3x2.4", 57, 37.6, 0),
]  # fmt: skip


def lay_out() -> Borrower:
    sheet = Borrower("The Last Checkpoint", (_WIDTH, _DEPTH))
    sheet.plan = sheet.plan.with_properties(daylight=True)
    sheet.pave("Ash", "ash-wastes/ash", [(0, 0, _WIDTH, _DEPTH)])
    _dress(sheet)
    _wastes(sheet)
    _checkpoint(sheet)
    for number, (x, y) in enumerate(_BAYS, 1):
        sheet.marker(f"bay-{number}", (x, y, 0), 0)
    sheet.zone("west", (0, 0), (17, _DEPTH))
    sheet.zone("east", (38, 0), (_WIDTH, _DEPTH))
    return sheet


def _dress(sheet: Borrower) -> None:
    dice = dice_for("checkpoint stains")
    for index in range(22):
        x, y = dice.uniform((4, 4), (_WIDTH - 4, _DEPTH - 4)).round(1).tolist()
        shade = (176, 84, 216)[index % 3]
        sheet.put(f"ash-wastes/stain-{shade}", x, y, round(dice.uniform(10, 45)), round(dice.uniform(2.5, 4), 1))
    for x, y, turn in [(24, 7, 184), (30, 36, 2), (48, 6, 170)]:
        sheet.put("ash-wastes/tracks-22-3.2-2", x, y, turn)
    sheet.put("ash-wastes/tyres-24-2.2-2", 14, 30, 200)
    sheet.put("ash-wastes/highway-west", 9, 16, length=18)
    sheet.put("ash-wastes/highway-bend", 30, 20)
    sheet.put("ash-wastes/highway-east", 51, 24, length=18)
    for index, (x, y, turn) in enumerate([(18, 20, 20), (27, 14, 30), (53, 28.2, 15), (5, 12, 30)]):
        sheet.put(f"ash-wastes/ash-drift-{index % 2}", x, y, turn)
    for index, (_, x, y, _) in enumerate(_CRAGS):
        sheet.put(f"ash-wastes/scree-{index % 3}", x + 0.4, y - 0.3, index * 67, 1.2)
    for index, (x, y) in enumerate([(21, 26), (47, 21), (49, 27), (36, 30.6)]):
        sheet.put(f"ash-wastes/oil-{index % 3}", x, y, index * 50)
        sheet.put(f"ash-wastes/litter-{index % 3}", x, y, index * 80, 1.3)
    sheet.put("ash-wastes/skid", 33, 21, 25)
    sheet.put("ash-wastes/bones", 20, 35, 200)
    sheet.put("ash-wastes/road-sign-hive-90", 55, 17, -12)
    sheet.put("tank-park/sign-halt", _LINE - 3.4, 24, 90, 1.2)
    for y in (21.2, 24, 26.8):
        sheet.put("underhive/stripes-3x0.75", _LINE - 1.2, y, 90, length=2.8)


def _wastes(sheet: Borrower) -> None:
    sheet.put("ash-wastes/dune-11x6", _LINE - 1, 6.4)
    sheet.put("ash-wastes/dune-8x6", 6, 34.6)
    sheet.put("ash-wastes/collapse", _LINE, 35, 100, 0.55)
    for size, x, y, turn in _CRAGS:
        sheet.put(f"ash-wastes/crag-{size}", x, y, turn)
    sheet.put("ash-wastes/bus", 22.4, 28, 14)
    sheet.put("ash-wastes/car-red", 29.6, 11.6, 24)
    sheet.put("ash-wastes/wreck-1", 36.4, 29.6, -20)


def _checkpoint(sheet: Borrower) -> None:
    x, y = _LINE + 2.0, 15.0
    ledge = sheet.put("ash-wastes/ledge-9.5x6.6", x, y)
    sheet.put("ash-wastes/slope-3x3.6", x + 6.55, y, 270)
    sheet.ladder(ledge, (x, y + 5))
    for down, turn in ((-1.3, 100), (1.5, 80)):
        sheet.put("underhive/sandbags", x - 3, y + down, turn, 0.85, base=2)
    sheet.fence((_LINE, 19), (_LINE, 29))
    sheet.put("tank-park/tank-trap", _LINE, 30.8, 90)
    sheet.watchtower(_LINE + 4.6, 31.6)
    for key, x, y, turn in [
        ("underhive/sandbags", 54, 30.4, 75), ("underhive/sandbags", 53, 11.6, 110),
        ("tank-park/barrels-1", 51.2, 32, 8), ("tank-park/ammo-box", 55.4, 31, 20),
        ("tank-park/crate-green", 54.6, 12, 14),
    ]:  # fmt: skip
        sheet.put(key, x, y, turn)


def write_poster(map_path: Path) -> None:
    poster = Poster(map_path, (13, 9.6), 31)
    draw_vehicle(poster.picture, poster.pixel((33, 21.4)), poster.zoom, Chassis("hellhammer", (), -12), 24)
    draw_vehicle(poster.picture, poster.pixel((22, 15.6)), poster.zoom, Chassis("chimera", (), 170), 8)
    poster.save()
