"""The troop carrier and the flame tank, which share a chassis."""

from tools.figure_art.paints import BLACK, COPPER, HAZARD, Paint
from tools.figure_art.sculpt import Solid, ball, box, cord, decal, paired, polar, stud, tube
from tools.vehicle_art import fittings as fit
from tools.vehicle_art.design import Design, Livery, Piece
from tools.vehicle_art.fittings import ARMOUR, BRASS, CABIN, GUNMETAL, METAL, RAISED, STENCIL, SUNKEN, VOID
from tools.vehicle_art.shapes import both_sides, disc, lettering, panel, plate, tilted

_FUEL = Paint((226, 218, 196), gloss=0.5)
_SCORCHED = Paint((84, 66, 92), gloss=0.6)
_PILOT_LIGHT = Paint((120, 200, 255), glow=True)


def _tracks(phase: float) -> list[Solid]:
    return fit.tracks(237, 110, 173, 70, phase)


def _chassis() -> list[Solid]:
    return [
        tilted(plate(both_sides([(-225, 110), (212, 110), (232, 84)]), 84, SUNKEN), 150, 0.5),
        tilted(plate(both_sides([(20, 104), (206, 104), (224, 80)]), 90, ARMOUR), 150, 0.5),
        *paired(*fit.guards((-178, -62, 54, 170), 106, 175, 90), *fit.headlamp(218, 86, 58)),
        panel(140, -84, 188, -36, 102, RAISED, 8),
        *fit.heavy_bolter(172, -60, 80),
    ]


def _troop_bay(number: str) -> list[Solid]:
    return [
        tilted(panel(-237, -78, -190, 78, 104, SUNKEN), -196, -0.7),
        *(tilted(panel(x, -66, x + 6, 66, 109, METAL, 2), -196, -0.7) for x in (-230, -219, -208)),
        plate(both_sides([(-200, 104), (-184, 118), (4, 118), (26, 96)]), 116, ARMOUR, 15),
        panel(-172, -82, -14, 82, 120, GUNMETAL),
        *paired(
            panel(-167, 1, -19, 77, 127, RAISED, 6),
            *(tube(x, x + 24, 80, 6, 124, METAL) for x in (-152, -58)),
            *fit.rivets((-176, 95), (-4, 95), 116),
            *(stud(x, 118, 10, 98, GUNMETAL) for x in (-140, -90, -40)),
            *(cord([(x, 120), (x + 6, 146)], 3.4, 104, GUNMETAL) for x in (-140, -90, -40)),
        ),
        decal(disc(-93, 0, 60, 0, BLACK)),
        *lettering(number, (-93, 0), 84, STENCIL),
    ]


def chimera(variant: int) -> Design:
    hull = [
        *_chassis(),
        *_troop_bay(str(variant + 1)),
        disc(85, 0, 56, 96, GUNMETAL),
        *fit.hatch(150, 62, 25, 86),
        *fit.shovel(-160, 158, 90),
        *(fit.crate(-8, -168, 48, -126, 90) if variant else fit.bedroll((-150, -158), (-60, -158), 13, 92)),
        *(fit.drum((18, 146), 62, 19, 92, fit.OXIDE, 0) if variant else fit.crate(-8, 126, 48, 168, 90)),
    ]
    opened = [
        panel(-167, -77, -19, 77, 132, METAL),
        decal(box(-160, -70, -26, 70, 0, VOID)),
        decal(box(-152, -30, -34, 30, 0, CABIN)),
        *lettering(str(variant + 1), (-93, 0), 76, STENCIL),
        *paired(
            *(panel(x, 34, x + 32, 64, 136, fit.DRAB) for x in (-150, -109, -68)),
            panel(-167, 80, -19, 140, 142, RAISED, 6),
            *(panel(x, 88, x + 8, 132, 146, METAL) for x in (-135, -60)),
        ),
    ]
    turret = [
        plate(both_sides([(-64, 34), (-40, 60), (24, 60), (58, 30)]), 60, RAISED, 15),
        *fit.multi_laser(44, 175, 0, 36),
        *fit.hatch(-16, 0, 31, 58),
        *paired(*fit.smoke_launchers((14, 44), 50, 44)),
    ]
    liveries = (
        Livery((204, 176, 120), ((140, 98, 62),), 60, 3, seed=1),
        Livery((198, 184, 142), ((92, 88, 70),), 70, 3, seed=8),
    )
    return Design(
        liveries[variant],
        _tracks,
        Piece(hull, paired(*fit.band(92, 108, 148, 174)), opened),
        Piece(turret, paired(*fit.band(-34, 46, 6, 60)), []),
    )


def _fuel_tank() -> list[Solid]:
    return [
        *(ball(x, 56, 24, 50, 92, _FUEL) for x in (-208, -66)),
        tube(-208, -66, 56, 50, 92, _FUEL),
        decal(box(-160, 6, -114, 106, 0, fit.OXIDE)),
        *(tube(x, x + 9, 56, 52, 93, GUNMETAL) for x in (-196, -88)),
        disc(-137, 56, 15, 152, BRASS),
        cord([(-60, 56), (-36, 60), (-22, 78), (10, 80)], 7, 122, COPPER),
    ]


def hellhound() -> Design:
    hull = [
        *_chassis(),
        panel(-228, -108, 22, 108, 88, GUNMETAL),
        disc(55, 0, 66, 96, GUNMETAL),
        *paired(*_fuel_tank(), *fit.hazard(-176, 112, -64, 174), *fit.grille(-48, 120, 40, 162, 90)),
        *fit.hazard(192, -30, 226, 70),
        *fit.hatch(150, 62, 25, 86),
    ]
    turret = [
        plate([polar(76, angle + 22.5) for angle in range(0, 360, 45)], 62, RAISED, 18),
        panel(44, -34, 88, 34, 64, GUNMETAL, 8),
        *paired(cord([(20, 48), (66, 44), (100, 27), (150, 25)], 5.5, 58, COPPER)),
        tube(86, 130, 0, 17, 44, METAL),
        tube(122, 172, 0, 27, 44, BRASS),
        plate(both_sides([(170, 24), (196, 33)]), 70, _SCORCHED, 22),
        *(decal(stud(x, y, 4, 0, VOID)) for x in (133, 147, 161) for y in (-13, 0, 13)),
        stud(199, 0, 6, 66, _PILOT_LIGHT),
        *fit.hatch(-22, 0, 33, 60),
        decal(plate([(16, -17), (16, 17), (42, 0)], 0, HAZARD)),
    ]
    return Design(
        Livery((186, 56, 40), ((132, 38, 34),), 120, seed=2),
        _tracks,
        Piece(hull, paired(*fit.band(92, 108, 148, 174)), fit.open_hatch(150, 62, 25, 86, -90)),
        Piece(turret, paired(*fit.band(-26, 54, 14, 71)), []),
    )
