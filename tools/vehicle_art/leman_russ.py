"""The battle tank: tall bare tracks, a round turret and a long gun."""

from tools.figure_art.sculpt import Solid, box, decal, paired, polar, stud, tube
from tools.vehicle_art import fittings as fit
from tools.vehicle_art.design import Design, Livery, Piece
from tools.vehicle_art.fittings import ARMOUR, BRASS, GLASS, GUNMETAL, METAL, RAISED, STENCIL, SUNKEN
from tools.vehicle_art.shapes import both_sides, disc, lettering, panel, placed, plate, tilted


def _flank() -> list[Solid]:
    return [
        panel(-222, 82, 222, 94, 92, RAISED),
        *fit.guards((-105, 0, 105), 88, 155, 100),
        *placed([*fit.heavy_bolter(10, 0, 60), disc(0, 0, 27, 80, GUNMETAL)], (30, 186), 10),
        plate([(-60, 150), (48, 150), (48, 185), (24, 215), (-40, 215), (-60, 195)], 96, ARMOUR, 10),
        *fit.hatch(-10, 182, 21, 92),
        *fit.exhaust(-214, 58, 17, 70),
        *fit.grille(-190, 6, -112, 76, 96),
    ]


def _hull() -> Piece:
    solids = [
        tilted(panel(-205, -86, 212, 86, 92, SUNKEN), 125, 0.5),
        panel(-200, -82, -100, 82, 96, ARMOUR),
        tilted(panel(105, -80, 204, 80, 97, ARMOUR), 125, 0.5),
        plate(both_sides([(-106, 88), (95, 88), (122, 62)]), 114, ARMOUR, 12),
        disc(0, 0, 80, 118, GUNMETAL),
        *paired(*_flank()),
        panel(112, -76, 172, -22, 112, RAISED, 9),
        *fit.heavy_bolter(160, -49, 88),
        *fit.hatch(142, 48, 26, 92),
        *fit.headlamp(202, 56, 62),
        *fit.drum((-218, 0), 72, 18, 66, fit.DRAB),
    ]
    return Piece(solids, paired(*fit.band(46, 90, 94, 154)), fit.open_hatch(142, 48, 26, 92, -90))


def _turret() -> Piece:
    outline = [*(polar(88, angle) for angle in range(-120, 121, 20)), (-112, 52), (-112, -52)]
    solids = [
        *fit.bedroll((-122, -36), (-122, 36), 14, 30),
        plate(outline, 70, ARMOUR, 20),
        *(stud(*polar(60, angle), 3.4, 70, RAISED) for angle in range(-110, 111, 22)),
        panel(62, -38, 108, 38, 66, SUNKEN, 10),
        tube(104, 150, 0, 25, 34, ARMOUR),
        tube(146, 154, 0, 27, 34, BRASS),
        tube(154, 250, 0, 18, 34, RAISED),
        *fit.muzzle(285, 42, 24, 34),
        tube(238, 244, 0, 25, 34, METAL),
        *fit.cupola(6, 20, 40, 70),
        panel(14, -52, 42, -30, 82, GUNMETAL),
        decal(box(34, -49, 40, -33, 0, GLASS)),
        *paired(*fit.smoke_launchers((-40, 62), 75, 56)),
        *lettering("7", (-68, 0), 42, STENCIL),
    ]
    return Piece(solids, fit.band(176, -19, 218, 19), fit.open_hatch(6, 20, 31, 80, -70))


def leman_russ() -> Design:
    livery = Livery((160, 170, 176), ((88, 102, 118), (206, 210, 206)), 80, seed=5)
    return Design(livery, lambda phase: fit.tracks(237, 92, 154, 82, phase), _hull(), _turret())
