"""Quick tests against a shape that is asked about often. Any thread may make them, of any shape.

They are quick because shapely prepares the shape: it gives it an index, which is built and rewritten as it is used, so
two threads using one crash the process. Here each thread prepares a copy, which never leaves this module. Every other
shape stays unprepared, and so can be cached and shared. Ruff bans shapely's preparing functions elsewhere.
"""

import copy
import threading
import weakref
from typing import Any

import shapely
from numpy.typing import ArrayLike
from shapely import Geometry


class _Copies(threading.local):
    def __init__(self) -> None:
        # By id, because hashing a shape reads all of it. An entry goes when its shape does.
        self.by_id: dict[int, tuple[Geometry, weakref.ref[Geometry]]] = {}


_copies = _Copies()


def _prepared(shape: Geometry) -> Geometry:
    copies, key = _copies.by_id, id(shape)
    if key not in copies:
        copies[key] = (copy.copy(shape), weakref.ref(shape, lambda _: copies.pop(key)))
        shapely.prepare(copies[key][0])
    return copies[key][0]


def intersects_xy(shape: Geometry, x: ArrayLike, y: ArrayLike | None = None) -> Any:
    return shapely.intersects_xy(_prepared(shape), x, y)


def contains_xy(shape: Geometry, x: ArrayLike, y: ArrayLike | None = None) -> Any:
    return shapely.contains_xy(_prepared(shape), x, y)


def intersects(shape: Geometry, others: Geometry) -> Any:
    return shapely.intersects(_prepared(shape), others)


def contains(shape: Geometry, others: Geometry) -> Any:
    return shapely.contains(_prepared(shape), others)


def covers(shape: Geometry, others: Geometry) -> Any:
    return shapely.covers(_prepared(shape), others)


def dwithin(shape: Geometry, others: Geometry, distance: float) -> Any:
    return shapely.dwithin(_prepared(shape), others, distance)
