"""Lights a table's art and works out its paths, before a battle is shown on it."""

import ctypes
import gc
import sys
from concurrent.futures import Future, ThreadPoolExecutor

from game.table.edges import edges
from game.table.graph import graph
from game.table.sight import sightlines
from game.table.terrain import Table
from game.ui.art.scenery import Scenery
from game.ui.kit.surface_cache import empty_every_cache

_ready: dict[Table, Scenery] = {}  # the last table's, for a rematch


def make_room_for(table: Table) -> None:
    """Lets go of another table's pictures before this one's are made, so that the two are never held together."""
    if table not in _ready:
        _ready.clear()
        empty_every_cache()
        gc.collect()
        _give_back_memory()


def prepare(table: Table) -> Scenery:
    if table not in _ready:
        graph(table)
        sightlines(table)
        edges(table).jumps_near((0, 0, 0), 0)
        scenery = Scenery(table)
        _give_back_memory()
        scenery.read_ahead()
        _ready[table] = scenery
    return _ready[table]


def _give_back_memory() -> None:
    """The GNU C library otherwise keeps what has been freed, which after a bake is some 100 MB."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def prepare_soon(table: Table) -> Future[Scenery]:
    """On another thread."""
    make_room_for(table)
    worker = ThreadPoolExecutor(1)
    scenery = worker.submit(prepare, table)
    worker.shutdown(wait=False)
    return scenery
