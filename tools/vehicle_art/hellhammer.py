"""The super-heavy tank."""

from tools.figure_art.paints import BLACK, COPPER
from tools.figure_art.sculpt import Solid, box, cord, decal, paired, polar, stud, tube
from tools.vehicle_art import fittings as fit
from tools.vehicle_art.design import Design, Livery, Piece
from tools.vehicle_art.fittings import ARMOUR, BRASS, GLASS, GUNMETAL, METAL, OXIDE, RAISED, STENCIL, SUNKEN, VOID
from tools.vehicle_art.shapes import both_sides, disc, lettering, panel, placed, plate, tilted


def _sponson() -> list[Solid]:
    lascannon = [
        tube(30, 150, 0, 7.5, 150, METAL),
        *(tube(x, x + 7, 0, 12, 150, COPPER) for x in (58, 71, 84)),
        plate([(128, -11), (178, -11), (162, 11), (128, 11)], 166, GUNMETAL, 7),
        plate([polar(56, angle + 22.5) for angle in range(0, 360, 45)], 170, RAISED, 16),
        *fit.hatch(-4, 0, 27, 166),
    ]
    return [
        *placed([*fit.flamer(0, -12, 70), *fit.flamer(0, 12, 70)], (92, 314), 14),
        plate([(-120, 200), (120, 200), (120, 305), (80, 350), (-80, 350), (-120, 305)], 128, ARMOUR, 18),
        *fit.rivets((-70, 326), (70, 326), 128),
        *fit.rivets((-96, 225), (-96, 298), 128),
        *placed(lascannon, (8, 268), 4),
    ]


def _flank() -> list[Solid]:
    return [
        *fit.guards((-330, -225, -120), 168, 275, 104),
        *fit.guards((120, 225, 325), 168, 275, 104),
        panel(-121, 168, 121, 275, 102, SUNKEN),
        *fit.hazard(292, 170, 324, 273),
        *_sponson(),
        *fit.headlamp(408, 150, 70),
        *fit.fan(-282, 88, 58, 112),
        *fit.grille(-392, 24, -346, 150, 112),
        *fit.drum((-421, 88), 124, 27, 84, OXIDE),
        *(solid for x in (-305, -262) for solid in fit.exhaust(x, 196, 20, 104)),
        *fit.rivets((-392, 160), (-215, 160), 112),
        cord([(424, 50), (442, 54), (442, 72), (424, 76)], 4, 50, METAL),
    ]


def _bow() -> list[Solid]:
    bolters = [*fit.heavy_bolter(20, -15, 126), *fit.heavy_bolter(20, 15, 126), disc(0, 0, 50, 152, RAISED, 14)]
    return [
        *placed([*bolters, *fit.hatch(-4, 0, 26, 148)], (300, -98)),
        plate([(232, 38), (335, 38), (362, 60), (362, 136), (335, 158), (232, 158)], 146, RAISED, 14),
        *fit.rivets((256, 60), (330, 60), 146),
        *fit.rivets((256, 136), (330, 136), 146),
        tube(350, 380, 98, 42, 96, SUNKEN),
        tube(380, 440, 98, 33, 96, GUNMETAL),
        tube(398, 406, 98, 35, 96, BRASS),
        tube(432, 456, 98, 39, 96, METAL),
        decal(box(448, 70, 456, 126, 0, VOID)),
        *lettering("IX", (292, 98), 48, STENCIL),
    ]


def _hull() -> Piece:
    solids = [
        tilted(plate(both_sides([(-402, 172), (400, 172), (428, 140)]), 108, SUNKEN, 8), 330, 0.55),
        *fit.riveted(-400, -20, -208, 20, 118, RAISED),
        *paired(panel(-400, 20, -208, 170, 112, ARMOUR), tilted(panel(250, 2, 412, 166, 113, ARMOUR), 330, 0.55)),
        plate(both_sides([(-212, 150), (-170, 192), (175, 192), (256, 130)]), 142, SUNKEN, 24),
        disc(0, 0, 152, 147, GUNMETAL),
        *fit.rivets((222, -110), (222, 110), 142),
        *paired(*_flank()),
        *_bow(),
        *(panel(186, y - 15, 206, y + 15, 152, GUNMETAL) for y in (-110, -74)),
        *(decal(box(198, y - 11, 204, y + 11, 0, GLASS)) for y in (-110, -74)),
        *fit.hatch(284, -4, 34, 112),
        *fit.crate(-215, 222, -135, 262, 104),
        *fit.bedroll((-315, -246), (-225, -246), 17, 106),
        *fit.shovel(-322, 246, 104),
        *fit.crate(-205, -262, -135, -212, 104, OXIDE),
    ]
    return Piece(solids, paired(*fit.band(198, 194, 272, 274)), fit.open_hatch(284, -4, 34, 112, 0))


def _turret() -> Piece:
    outline = both_sides([(-178, 92), (-120, 146), (52, 146), (138, 76)])
    solids = [
        *fit.crate(-214, -84, -170, -4, 30),
        *fit.bedroll((-192, 18), (-192, 76), 18, 30),
        plate(outline, 80, RAISED, 28),
        plate(both_sides([(-146, 76), (-108, 112), (-4, 112)]), 85, RAISED),
        *fit.riveted(6, -44, 104, 44, 90, RAISED),
        *paired(*fit.rivets((48, 108), (98, 64), 80), *fit.smoke_launchers((64, 118), 42, 60)),
        panel(108, -84, 168, 62, 74, SUNKEN, 12),
        tube(160, 236, 0, 46, 36, ARMOUR),
        *(tube(x, x + 9, 0, 49, 36, METAL) for x in (176, 228)),
        tube(236, 452, 0, 36, 36, GUNMETAL),
        tube(236, 340, 0, 40, 36, RAISED),
        *(decal(box(x, -36, x + 8, 36, 0, STENCIL)) for x in (388, 403, 418)),
        *fit.muzzle(510, 62, 46, 36),
        tube(444, 452, 0, 47, 37, BRASS),
        tube(160, 214, -68, 13, 42, GUNMETAL),
        tube(214, 300, -68, 8, 42, METAL),
        *fit.muzzle(322, 28, 12, 42, -68),
        *fit.cupola(-58, 56, 52, 85),
        *fit.grille(-142, -20, -112, 30, 85),
        *lettering("13", (55, 0), 52, STENCIL),
        disc(-62, -50, 40, 88, ARMOUR),
        stud(28, -84, 13, 80, GUNMETAL),
        stud(33, -84, 6, 90, GLASS),
        cord([(-130, -90), (-205, -122)], 1.8, 110, BLACK),
        stud(-130, -90, 7, 106, METAL),
    ]
    marks = [*fit.band(262, -41, 318, 41), *paired(*fit.band(-100, 118, 40, 146))]
    return Piece(solids, marks, fit.open_hatch(-58, 56, 42, 95, 10))


def hellhammer() -> Design:
    livery = Livery((116, 134, 84), ((64, 86, 62), (178, 168, 116)), 150, 1.5, seed=3)
    return Design(livery, lambda phase: fit.tracks(450, 174, 272, 80, phase), _hull(), _turret())
