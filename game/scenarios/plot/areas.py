"""A scenario's areas, laid out on its table."""

from collections.abc import Sequence

import shapely
from msgspec import Struct

from game.core.errors import BadInput
from game.core.space import Outline, Point, Pos, rounded
from game.scenarios.script.format import EDGES, AreaEntry, Edge, Script, Spot
from game.table.predicates import intersects_xy
from game.table.terrain import Marker, Table, Zone
from game.table.tiled import slug
from game.table.zones import inside

INWARD: dict[Edge, float] = {"north": 90.0, "east": 180.0, "south": 270.0, "west": 0.0}
_SLIVER = 0.01  # joins two verges into one outline; nothing fits on it


class Area(Struct, frozen=True):
    """With every storey above it."""

    zone: Zone
    edge: Edge | None = None  # the table's edge that it lies along
    door: Pos | None = None  # the marker that it lies round

    def holds(self, pos: Pos) -> bool:
        """Whether a base there is wholly in it."""
        return bool(intersects_xy(inside(self.zone), pos[0], pos[1]))


def rectangle(x0: float, y0: float, x1: float, y1: float) -> Outline:
    (left, right), (top, bottom) = sorted((x0, x1)), sorted((y0, y1))
    return ((left, top), (right, top), (right, bottom), (left, bottom))


def inset(table: Table, name: str, margin: float = 0.0) -> Zone:
    """All of the table that is this far from every edge."""
    return Zone(name, rectangle(margin, margin, table.size[0] - margin, table.size[1] - margin))


def along(table: Table, edge: Edge, depth: float) -> Outline:
    return rectangle(*by_edge(table, edge, 0.0, 0.0)[:2], *by_edge(table, edge, edge_length(table, edge), depth)[:2])


def edge_length(table: Table, edge: Edge) -> float:
    return table.size[edge in ("east", "west")]


def by_edge(table: Table, edge: Edge, far_along: float, far_in: float) -> Pos:
    """The spot on the ground that is so far along an edge, and so far in from it."""
    width, depth = table.size
    across = far_in if edge in ("north", "west") else (depth if edge == "south" else width) - far_in
    return rounded(across, far_along, 0) if edge in ("east", "west") else rounded(far_along, across, 0)


def far_along(edge: Edge, point: Pos | Point) -> float:
    return point[edge in ("east", "west")]


def from_edge(table: Table, edge: Edge, point: Pos | Point) -> float:
    """Below zero beyond it."""
    x, y = point[:2]
    return {"north": y, "east": table.size[0] - x, "south": table.size[1] - y, "west": x}[edge]


def nearest_edge(table: Table, point: Pos | Point, among: Sequence[Edge] = EDGES) -> Edge:
    return min(among, key=lambda edge: from_edge(table, edge, point))


def needs(table: Table, script: Script, what: str) -> BadInput:
    return BadInput(f"{table.source or table.title}: {script.title} needs {what}.")


def marker(table: Table, script: Script, name: str) -> Marker:
    if found := next((each for each in table.markers if slug(each.name) == slug(name)), None):
        return found
    raise needs(table, script, f'a marker named "{name}"')


def located(table: Table, script: Script, spot: Spot) -> Marker:
    """With no facing of its own, it faces east."""
    if isinstance(spot, str):
        return marker(table, script, spot)
    x, y, z, facing = (*spot, 0.0, 0.0)[:4]
    return Marker(f"{x:g}, {y:g}", rounded(x, y, z), facing % 360)


def lay_out(table: Table, script: Script) -> dict[str, Area]:
    """Raises BadInput if the map lacks what one needs."""
    return {id: area_of(table, script, id, entry) for id, entry in script.areas.items()}


def mid_sentence(name: str) -> str:
    """Such as "the pump", for "The pump"."""
    return f"the {name[4:]}" if name.startswith("The ") else name


def area_of(table: Table, script: Script, id: str, entry: AreaEntry) -> Area:
    name, edge = mid_sentence(entry.label) or id.replace("-", " "), entry.edge
    if beside := entry.edge_by or entry.edge_opposite:
        northern = marker(table, script, beside).pos[1] < table.size[1] / 2
        edge = "north" if northern == bool(entry.edge_by) else "south"
    if edge:
        return Area(Zone(name, along(table, edge, entry.depth)), edge)
    if entry.marker:
        door = marker(table, script, entry.marker).pos
        return Area(Zone(name, _circle(door[0], door[1], entry.depth)), door=door)
    if entry.zone:
        if zone := next((each for each in table.zones if slug(each.name) == slug(entry.zone)), None):
            return Area(zone)
        raise needs(table, script, f'a zone called "{entry.zone}"')
    if entry.inset is not None:
        return Area(inset(table, name, min(entry.inset, min(table.size) / 4)))
    return Area(Zone(name, _outline(table, entry)))


def _outline(table: Table, entry: AreaEntry) -> Outline:
    if way := entry.sides_of or entry.middle:
        turned = way == "north-south"
        length, breadth = table.size[::-1] if turned else table.size
        if entry.middle:
            corners = rectangle(0.0, (breadth - entry.depth) / 2, length, (breadth + entry.depth) / 2)
        else:
            near, far, inner = entry.start, breadth - entry.depth, length - _SLIVER
            ends = ((near, 0.0), (length, 0.0), (length, breadth), (near, breadth))
            corners = (*ends, (near, far), (inner, far), (inner, entry.depth), (near, entry.depth))
        return tuple((y, x) for x, y in corners) if turned else corners
    if entry.rect:
        return rectangle(*entry.rect)
    return _circle(*entry.circle) if entry.circle else entry.polygon


def _circle(x: float, y: float, radius: float) -> Outline:
    rim = shapely.Point(x, y).buffer(radius, quad_segs=8).exterior.coords[:-1]
    return tuple((round(x, 3), round(y, 3)) for x, y in rim)
