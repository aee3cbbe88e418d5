"""Where a fighter can dive to, out of a hull's way."""

import math
from collections.abc import Iterator
from typing import Any

import shapely

from game.core.space import Point
from game.table.motion.course import Course
from game.table.motion.hull import Hull
from game.table.motion.pose import rounded_point
from game.table.predicates import contains_xy

MARGIN = 0.02  # covers rounding, and arcs drawn as chords
SPACING = 0.25
RINGS = 48  # 12" beyond the nearest spot
ARC_STEP = 3.0  # degrees


def step_aside(hull: Hull, course: Course, centre: Point, radius: float) -> Iterator[Point]:
    """Spots for a circle that are clear of all that the hull sweeps, nearest to `centre` first."""
    danger = _swept(hull, course).buffer(radius * 1.002 + MARGIN, quad_segs=16)
    x, y = centre[0], centre[1]
    if contains_xy(danger, x, y):
        nearest = shapely.shortest_line(danger.boundary, shapely.Point(x, y)).coords[0]
    else:
        nearest = (x, y)
    yield rounded_point(*nearest)
    least = math.dist(nearest, (x, y))
    heading = math.atan2(nearest[1] - y, nearest[0] - x)
    for ring in range(1, RINGS + 1):
        distance = least + ring * SPACING
        # Far rings are thinned out, as the caller pays for every spot.
        count = 4 * min(16, math.ceil(math.tau * distance / SPACING / 4))
        turns = sorted(range(1 - count // 2, count // 2 + 1), key=abs)
        angles = [heading + math.tau * turn / count for turn in turns]
        spots = [rounded_point(x + distance * math.cos(a), y + distance * math.sin(a)) for a in angles]
        for spot, unsafe in zip(spots, contains_xy(danger, spots), strict=True):
            if not unsafe:
                yield spot


def _swept(hull: Hull, course: Course) -> Any:
    areas = [shapely.Polygon(hull.at(pose)) for pose in course.poses]
    for leg in course.legs:
        if leg.turn:
            # Beyond its first and last poses, a pivot covers only the sector under each corner.
            count = math.ceil(abs(leg.turn) / ARC_STEP)
            poses = [leg.exact(step / count) for step in range(count + 1)]
            for corner in hull.outline:
                arc = [pose.to_table(corner) for pose in poses]
                areas.append(shapely.MultiPoint([(leg.start.x, leg.start.y), *arc]).convex_hull)
        else:
            areas.append(shapely.MultiPoint([*hull.at(leg.start), *hull.at(leg.end)]).convex_hull)
    return shapely.union_all(areas)
