"""The terrain, zones and markers that a map's objects make, checked for whatever would not play."""

from itertools import count

import shapely

from game.core.errors import BadInput
from game.core.space import Outline, Point
from game.table.terrain import Marker, Piece, Zone
from game.table.tiled.model import Placed
from game.table.tiled.placing import TERRAIN
from game.table.tiled.sorts import SORTED

_STANDING = ("wall", "building", "ladder", "ramp")


def pieces_of(objects: list[Placed], places: dict[int, str]) -> list[tuple[Piece, str]]:
    """Each piece and its place in the file. An object's second and later shapes take ids that no object has."""
    spare_ids = count(max(places, default=0) + 1)
    pieces = []
    for placed in objects:
        if placed.kind not in TERRAIN:
            continue
        kind, where = TERRAIN[TERRAIN.index(placed.kind)], places[placed.id]
        if kind in _STANDING and not placed.tall:
            called = placed.sort if placed.sort in SORTED else kind
            raise BadInput(f"{where}: a {called} needs the property tall, in inches and above 0")
        if kind == "floor" and placed.tall and not placed.base:
            raise BadInput(f"{where}: a floor has no tall; give its height above the ground as base")
        tall = placed.tall if kind in _STANDING else 0.0
        for index, outline in enumerate(placed.outlines):
            polygon = _simple_polygon(outline, where)
            if kind == "ramp" and (len(outline) != 4 or polygon.convex_hull.area - polygon.area > 1e-6):
                raise BadInput(f"{where}: a ramp needs four corners, none pointing inward; this has {len(outline)}")
            number = next(spare_ids) if index else placed.id
            piece = Piece(
                number, placed.name, kind, outline, placed.base, tall, placed.uphill, placed.sort, placed.breaks
            )
            pieces.append((piece, where))
    return pieces


def zones_of(objects: list[Placed], places: dict[int, str], size: Point, file: str) -> tuple[Zone, ...]:
    zones: dict[str, Zone] = {}
    for placed in objects:
        if placed.kind != "zone":
            continue
        where = places[placed.id]
        if placed.name == placed.kind:
            raise BadInput(f"{where}: a zone needs a name of its own, such as west")
        if placed.name in zones:
            raise BadInput(f"{where}: another zone has the same name")
        if len(placed.outlines) > 1:
            raise BadInput(f"{where}: a zone needs one shape, and its tile has {len(placed.outlines)}")
        if not _simple_polygon(placed.outline, where).intersection(shapely.box(0, 0, *size)).area:
            raise BadInput(f"{where}: the zone is off the table")
        zones[placed.name] = Zone(placed.name, placed.outline)
    if len(zones) < 2:
        found = f'only "{next(iter(zones))}"' if zones else "none"
        raise BadInput(f"{file}: a map needs two deployment zones (named shapes of class zone), and this has {found}")
    return tuple(zones.values())


def markers_of(objects: list[Placed], places: dict[int, str], size: Point) -> tuple[Marker, ...]:
    markers: dict[str, Marker] = {}
    for placed in objects:
        if placed.kind != "marker":
            continue
        (x, y), where = placed.centre, places[placed.id]
        if placed.name == placed.kind:
            raise BadInput(f"{where}: a marker needs a name of its own, such as door-1")
        if placed.name in markers:
            raise BadInput(f"{where}: another marker has the same name")
        if not (0 <= x <= size[0] and 0 <= y <= size[1]):
            raise BadInput(f"{where}: the marker is off the table")
        markers[placed.name] = Marker(placed.name, (x, y, placed.base), round(float(placed.rotation), 1) % 360)
    return tuple(markers.values())


def _simple_polygon(outline: Outline, where: str) -> shapely.Polygon:
    polygon = shapely.Polygon(outline if len(outline) > 2 else None)
    if not polygon.convex_hull.area:
        raise BadInput(f"{where}: its shape has no area")
    if not polygon.is_valid:
        raise BadInput(f"{where}: its outline crosses or touches itself")
    return polygon
