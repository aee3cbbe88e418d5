"""Spares a test of the window the work that it never looks at. The soaks do it all, as the game does."""

from functools import cache, lru_cache, partial
from unittest.mock import patch

import pytest

from game.folders import MAPS
from game.table.tiled import reader
from game.ui import sound
from game.ui.art.scenery import Scenery, scenery, store
from game.ui.art.scenery.canvas import frame_of
from game.ui.battle import preparing

_COARSE = 12  # pixels per inch
_read_map = reader.read_map
_read_once = cache(_read_map)


def _map(path):
    return _read_once(path) if path.is_relative_to(MAPS) else _read_map(path)


@lru_cache(maxsize=8)
def _coarse_scenery(table):
    with patch.object(scenery, "frame_of", partial(frame_of, finest=_COARSE)), patch.object(store, "_KEPT", 100):
        return Scenery(table)


@pytest.fixture(autouse=True)
def thrift(request, monkeypatch):
    """The game's own maps are read once, a battle's scenery is baked coarsely and kept, and no sound is loaded."""
    monkeypatch.setattr(preparing, "light_ahead", lambda make_table: None)  # tested campaigns have no new tables
    if request.node.get_closest_marker("soak"):
        return
    monkeypatch.setattr(reader, "read_map", _map)
    monkeypatch.setattr(preparing, "Scenery", _coarse_scenery)
    monkeypatch.setattr(preparing, "_ready", {})
    monkeypatch.setattr(preparing, "make_room_for", lambda table: None)
    monkeypatch.setattr(preparing, "give_back_memory", lambda: None)
    monkeypatch.setattr(sound, "_load", dict)
