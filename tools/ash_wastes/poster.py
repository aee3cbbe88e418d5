"""A chase on the highway."""

from collections.abc import Iterable
from pathlib import Path

from pygame import Vector2

from game.core.space import Point
from game.core.views import Chassis, Look, Part
from game.ui.art.figures import draw_figure
from game.ui.art.vehicles import draw_vehicle
from tools.terrain_art.poster import Poster

_CORNER, _ZOOM = (13, 7), 27


def _parts(engine: float, axles: tuple[float, ...], track: float, gun: Part, upgrades: str) -> tuple[Part, ...]:
    wheels = [Part("wheel", (x, y)) for x in axles for y in (-track, track)]
    return (Part("engine", (engine, 0)), *wheels, gun, *(Part(upgrade, (0, 0)) for upgrade in upgrades.split()))


_TURRET = Part("turret-mount", (0, 0), 10, "heavy-bolter", twin=True)
_HARPOON = Part("pintle-mount", (0.6, 0.55), 0, "harpoon-cannon")
_WAR_GEAR = "reinforced-ramming-prow gang-paint-job supercharger gang-totem"
_TRUCK_PARTS = _parts(2.66, (-2.3, 0, 2.3), 1.35, _TURRET, _WAR_GEAR)
_BUGGY_PARTS = _parts(1.52, (-1.3, 1.3), 1.1, _HARPOON, "ramming-prow hull-blades")

Posed = tuple[str, tuple[Part, ...], list[Point]]  # its kind, its parts and where its crew sit
TRUCK: Posed = ("rig-large", _TRUCK_PARTS, [(1.4, -0.7), (-1, 0.7), (-1.7, -0.7), (-2.7, 0.6)])
BUGGY: Posed = ("rig-medium", _BUGGY_PARTS, [(0.3, -0.55), (-1, 0.5)])
_CHASE = [(TRUCK, (26.4, 20.6), 9, 1), (BUGGY, (44.4, 26), 196, 0), (BUGGY, (50.6, 30), 184, 0)]


def draw_rigs(poster: Poster, rigs: Iterable[tuple[Posed, Point, float, int]]) -> None:
    """Each has its place, facing and side."""
    zoom = poster.zoom
    for (kind, parts, crew), place, facing, side in rigs:
        centre = poster.pixel(place)
        draw_vehicle(poster.picture, centre, zoom, Chassis(kind, (), facing, side, parts=parts), facing, side=side)
        for number, seat in enumerate(crew):
            at = Vector2(centre) + Vector2(seat).rotate(facing) * zoom
            look = Look("ganger", ("nomad", "warboy")[side], "thunder-sticks" if number else "", variant=number)
            draw_figure(poster.picture, (at.x, at.y), zoom, look, side, facing, "standing", seated=True)


def write_poster(map_path: Path) -> None:
    poster = Poster(map_path, _CORNER, _ZOOM)
    draw_rigs(poster, _CHASE)
    poster.save()
