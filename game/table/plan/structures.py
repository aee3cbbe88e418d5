"""What belongs to a piece of terrain, and so goes where it goes. It is judged from the shapes, so it suits any map."""

import shapely

from game.table.plan.plan import Plan
from game.table.tiled import Placed
from game.table.tiled.placing import TERRAIN

_LEVEL = 0.05
_LEG = 1.5  # the most that one is across
_LADDER_REACH = 1.01
_DOORSTEP = 2.0
_STOOD_ON = ("floor", "building")


def structure(plan: Plan, number: int) -> frozenset[int]:
    """An object's id, with those of all that follows it when it is moved, turned or removed.

    A floor or a building takes its legs, the ladders and ramps up to it, and whatever is on it: parapets, crates,
    lamps, decals, markers, and decks whose legs stand there, with all of theirs. A building takes the markers at its
    doors. Other terrain takes the lamps and small decals within it. A walkway that only touches it is a structure of
    its own. The parts of a swing bridge go together.
    """
    shapes = {each.id: _shape(each) for each in plan.objects.values() if each.kind != "zone"}
    near = shapely.STRtree(list(shapes.values()))
    ids = list(shapes)

    def around(placed: Placed) -> list[Placed]:
        found = near.query(shapes[placed.id], "dwithin", _DOORSTEP)
        return [plan.objects[ids[index]] for index in sorted(found) if ids[index] != placed.id]

    def follows(part: Placed, owner: Placed) -> bool:
        shape, centre = shapes[owner.id], shapely.Point(part.centre)
        gap = shape.distance(centre)
        if part.sort == owner.sort == "bridge":
            return True
        if owner.kind not in _STOOD_ON:
            is_small = part.size[0] * part.size[1] <= 2 * shape.area
            is_within = not gap and owner.base - _LEVEL < part.base < _top(owner) + _LEVEL
            return is_within and (part.kind == "lamp" or (part.kind == "decal" and is_small and owner.tall > 0))
        is_on = abs(part.base - _top(owner)) < _LEVEL
        if part.kind in _STOOD_ON:
            legs = [each for each in around(part) if _is_leg(each, part, shapes[part.id])]
            feet = [each.centre for each in legs if abs(each.base - _top(owner)) < _LEVEL]
            is_stacked = part.kind == "building" and is_on and not gap
            return is_stacked or sum(shape.dwithin(shapely.Point(foot), _LEVEL) for foot in feet) * 2 > len(legs)
        if part.kind in ("ladder", "ramp") and abs(_top(part) - _top(owner)) < _LEVEL:
            return served_by(part) is owner
        if part.kind == "marker" and owner.kind == "building" and abs(part.base - owner.base) < _LEVEL:
            return bool(gap <= _DOORSTEP)
        return (is_on and gap < _LEVEL) or _is_leg(part, owner, shape)

    def served_by(way_up: Placed) -> Placed | None:
        x, y = way_up.centre
        reach = way_up.size[1] / 2 if way_up.uphill else 0
        head = shapely.Point(x + reach * way_up.uphill[0], y + reach * way_up.uphill[1]) if way_up.uphill else None
        gaps = [
            (shapes[each.id].distance(head or shapely.Point(x, y)), each.id)
            for each in around(way_up)
            if each.kind in _STOOD_ON and abs(_top(each) - _top(way_up)) < _LEVEL
        ]
        return plan.objects[min(gaps)[1]] if gaps and min(gaps)[0] <= _LADDER_REACH else None

    found, waiting = {number}, [plan.placed(number)]
    while waiting:
        owner = waiting.pop()
        if owner.kind in TERRAIN and owner.kind != "ladder":
            parts = [each for each in around(owner) if each.id not in found and follows(each, owner)]
            found |= {each.id for each in parts}
            waiting += parts
    return frozenset(found)


def _shape(placed: Placed) -> shapely.Geometry:
    if placed.kind not in TERRAIN:
        return shapely.Point(placed.centre)
    return shapely.GeometryCollection([shapely.Polygon(outline) for outline in placed.outlines])


def _top(placed: Placed) -> float:
    return placed.base + (placed.tall if placed.kind != "floor" else 0)


def _is_leg(part: Placed, floor: Placed, shape: shapely.Geometry) -> bool:
    is_slim = part.kind == "wall" and max(part.size) < _LEG
    holds_it_up = floor.kind == "floor" and abs(_top(part) - floor.base) < _LEVEL
    return is_slim and holds_it_up and bool(shape.dwithin(shapely.Point(part.centre), _LEVEL))
