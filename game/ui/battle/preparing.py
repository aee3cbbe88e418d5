"""Lights a table's art and works out its paths, before a battle is shown on it."""

import ctypes
import gc
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import _lru_cache_wrapper, partial

from game.table.edges import edges
from game.table.graph import graph
from game.table.sight import sightlines
from game.table.terrain import Table, shared
from game.ui.art.scenery import Scenery
from game.ui.background import in_background
from game.ui.kit.surface_cache import empty_every_cache

_WORK_ON_TABLES = ("game.table.", "game.bots.")
_MAKES_TABLES = "game.table.new."  # the table that is about to be played may be one of its own
_ready: dict[Table, Scenery] = {}  # the last table's, for a rematch
_lighting = threading.Lock()  # so that a battle waits for the bake that is under way, and does not repeat it


def make_room_for(table: Table | None) -> None:
    """Lets go of what the last battle left before this one's is made, so that the two are never held together."""
    if table not in _ready:
        if _ready:
            _forget_tables()
            if table:
                shared(table)  # so that a rematch still gets this very object
        _ready.clear()
        empty_every_cache()
    gc.collect()  # before a rematch too: the last screen is a cycle, and holds its pictures until it is collected
    give_back_memory()


def _forget_tables() -> None:
    """Empties the bounded caches of paths, sight and bots' maps, which would otherwise fill with bygone tables."""
    for name, module in list(sys.modules.items()):
        if name.startswith(_WORK_ON_TABLES) and not name.startswith(_MAKES_TABLES):
            for value in list(vars(module).values()):
                if isinstance(value, _lru_cache_wrapper) and value.__module__ == name and value.cache_info().maxsize:
                    value.cache_clear()


def prepare(table: Table) -> Scenery:
    if table not in _ready:
        graph(table)
        sightlines(table)
        edges(table).jumps_near((0, 0, 0), 0)
        with _lighting:
            scenery = Scenery(table)
        give_back_memory()
        scenery.read_ahead()
        _ready[table] = scenery
    return _ready[table]


def give_back_memory() -> None:
    """The GNU C library otherwise keeps what has been freed, which after a bake is some 100 MB."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def light_ahead(make_table: Callable[[], Table]) -> Future[None]:
    """Bakes a new table into the cache folder, on another thread, while the player has something else to read."""

    def light() -> None:
        with _lighting:
            Scenery(make_table())
        give_back_memory()

    make_room_for(None)
    return in_background(light, lengthy=True)


def prepare_soon(table: Table) -> Future[Scenery]:
    """On another thread."""
    make_room_for(table)
    return in_background(partial(prepare, table))
