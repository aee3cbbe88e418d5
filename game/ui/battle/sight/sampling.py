"""Asks a survey about the grid: coarsely all over, and then finely wherever the answers change."""

import math
from collections.abc import Generator
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy import ndimage

from game.rules.common.surveying.survey import NO_NOTE, NOT, PARTLY, WHOLLY, Band, Grades, Sector, Shade
from game.table.surfaces import Floats
from game.ui.battle.sight.grid import COARSEST, NO_FLOOR, Grid, Points

_SOFTNESS = 1.0  # in points of the grid: the blur that turns its steps into curves
_PLACES_A_STEP = {"charge": 90}
_USUAL_STEP = 500
_NOTED_SHARE = 0.2  # of the work of a place that has no note
_LINE_STEP = 0.4  # inches


class Wash(NamedTuple):
    """A shade, worked out. For each point of the grid: how far it is at least PARTLY, and how far WHOLLY, of 255."""

    shade: Shade
    shares: NDArray[np.uint8]


class Line(NamedTuple):
    """The edge of a band, as short strokes in the picture: (stroke, end, axis)."""

    band: Band
    strokes: Floats
    label_spots: Floats  # the best first


def graded(grid: Grid, shade: Shade, *, rough: bool = False) -> Generator[None, None, Grades]:
    """A `rough` one stops after the first look."""
    step, asker = COARSEST, _Asker(grid, shade)
    floors = grid.floors[::step, ::step]
    grades, doubtful = np.zeros(floors.shape, dtype=np.uint8), np.ones(floors.shape, dtype=bool)
    while True:
        grades[floors == NO_FLOOR] = NOT
        rows, columns = (doubtful & (floors != NO_FLOOR)).nonzero()
        grades[rows, columns] = yield from asker.ask(rows * step, columns * step)
        if rough:
            nearest = ((np.arange(points) + step // 2) // step for points in grid.floors.shape)
            grades = grades[np.ix_(*nearest)]
        if rough or step == 1:
            break
        step //= 2
        finer = grid.floors[::step, ::step]
        doubtful = _beside_a_change(grades.astype(np.uint16) << 8 | floors) | (finer != _doubled(floors))
        doubtful[::2, ::2] = False
        grades, floors = _doubled(grades), finer
    if shade.margin:
        grades = yield from _spread(grid, grades, shade.margin)
    return grades


def _doubled(coarse: NDArray[np.uint8]) -> NDArray[np.uint8]:
    return coarse.repeat(2, axis=0).repeat(2, axis=1)[:-1, :-1]


def _beside_a_change(coarse: NDArray[np.uint16]) -> NDArray[np.bool_]:
    """On the grid that is twice as fine: the points of every square whose corners differ."""
    first = coarse[:-1, :-1]
    mixed = (first != coarse[1:, :-1]) | (first != coarse[:-1, 1:]) | (first != coarse[1:, 1:])
    down, across = (2 * n for n in mixed.shape)
    marked = np.zeros((down + 1, across + 1), dtype=bool)
    for row, column in np.ndindex(3, 3):
        marked[row : row + down : 2, column : column + across : 2] |= mixed
    return marked


class _Asker:
    """After the first, coarse look, each field is asked only near where it might have reached then."""

    def __init__(self, grid: Grid, shade: Shade) -> None:
        self._grid, self._shade = grid, shade
        self._near: dict[int, NDArray[np.bool_]] = {}  # by field

    def ask(self, rows: Points, columns: Points) -> Generator[None, None, Grades]:
        grid, best = self._grid, np.zeros(len(rows), dtype=np.uint8)
        places, coarse = grid.places(rows, columns), ((rows + 2) // COARSEST, (columns + 2) // COARSEST)
        for number, field in enumerate(self._shade.fields):
            yield
            near, reached = self._near.get(number), best == WHOLLY
            (asked,) = (~reached & (field.may_reach(places) if near is None else near[coarse])).nonzero()
            notebook, most = grid.notebook(field.notebook), _PLACES_A_STEP.get(self._shade.kind, _USUAL_STEP)
            notes = notebook[rows[asked], columns[asked]]
            work = np.cumsum(np.where(notes == NO_NOTE, 1.0, _NOTED_SHARE)) // most
            for some in np.split(np.arange(len(asked)), np.flatnonzero(np.diff(work)) + 1) if len(asked) else ():
                chosen, noted = asked[some], notes[some]
                grades = field.grades(places[chosen], noted)
                notebook[rows[chosen], columns[chosen]] = noted
                best[chosen] = np.maximum(best[chosen], grades)
                reached[chosen] = grades > NOT
                yield
            if near is None:
                near = np.zeros(grid.floors[::COARSEST, ::COARSEST].shape, dtype=bool)
                near[coarse] = reached
                self._near[number] = ndimage.maximum_filter(near, 3)
        return best


def _spread(grid: Grid, grades: Grades, inches: float) -> Generator[None, None, Grades]:
    """Along each floor, and on to any that meets it at the same height."""
    if not grades.any():
        return grades
    reach = inches / grid.cell
    box = tuple(
        slice(max(0, axis.min() - math.ceil(reach)), axis.max() + math.ceil(reach) + 1) for axis in grades.nonzero()
    )
    rows, columns = np.mgrid[: len(grades), : grades.shape[1]][:, *box]
    heights = grid.places(rows.ravel(), columns.ravel())[:, 2].reshape(rows.shape)
    spread = grades.copy()
    for grade in (PARTLY, WHOLLY):
        if (reached := grades[box] >= grade).any():
            apart, nearest = ndimage.distance_transform_edt(~reached, return_indices=True)
            level = np.abs(heights - heights[*nearest]) <= inches
            spread[box][(apart <= reach + 0.25) & level & (grid.floors[box] != NO_FLOOR)] = grade
        yield
    return spread


def washed(grid: Grid, shade: Shade, *, rough: bool = False) -> Generator[None, None, Wash]:
    grades = yield from graded(grid, shade, rough=rough)
    softness = _SOFTNESS * (2.5 if rough else 1)
    shares = np.zeros((*grades.shape, 2), dtype=np.uint8)
    for channel, grade in enumerate((PARTLY, WHOLLY)):
        yield
        ndimage.gaussian_filter((grades >= grade) * np.uint8(255), softness, output=shares[..., channel], truncate=2)
    return Wash(shade, shares)


def traced(grid: Grid, band: Band) -> Generator[None, None, Line]:
    """On each floor that shows, at the distance which the range has at that height."""
    sector, found = band.sector, [np.empty((0, 2, 2))]
    for floor, (c, a, b) in enumerate(grid.planes[1:], 1):
        if a or b:
            rows, columns = (grid.floors == floor).nonzero()
            c = grid.places(rows, columns)[:, 2].mean() if len(rows) else math.inf
        if len(edge := _edge(sector, sector.radius_at(c))):
            drawn = edge + (grid.planes[floor, 0] + edge @ (a, b))[..., None] * grid.lean
            found.append(drawn[grid.floors_at(drawn.mean(axis=1)) == floor])
        yield
    strokes = np.concatenate(found)
    spots = strokes[:, 0]
    dx, dy = (spots - sector.origin[:2] - grid.lean * sector.origin[2]).T
    off = np.abs((np.degrees(np.arctan2(dy, dx)) - sector.facing + 180) % 360 - 180)
    rim = np.hypot(dx, dy) > 0.7 * sector.furthest
    sides = spots[~rim][np.argsort(-np.hypot(dx, dy)[~rim])]  # of an arc whose far edge is out of view
    return Line(band, strokes, np.concatenate([spots[rim][np.argsort(off[rim])], sides]))


def _edge(sector: Sector, radius: float) -> Floats:
    if not radius:
        return np.empty((0, 2, 2))
    centre = np.array(sector.origin[:2])
    shape = (shapely.Polygon(sector.hull) if sector.hull else shapely.Point(centre)).buffer(radius, quad_segs=32)
    if sector.width < 360:
        angles = np.radians(sector.facing + sector.width * np.linspace(-0.5, 0.5, 9))
        fan = centre + np.column_stack([np.cos(angles), np.sin(angles)]) * (2 * radius + 20)
        shape = shape.intersection(shapely.Polygon([centre, *fan]))
    points = shapely.get_coordinates(shapely.segmentize(shape.boundary, _LINE_STEP))
    return np.stack([points[:-1], points[1:]], axis=1)
