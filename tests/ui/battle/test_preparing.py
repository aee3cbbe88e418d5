"""What a finished battle leaves behind is let go when the next one opens."""

import gc
import weakref

import pytest

from game.table.graph import graph
from game.table.ground import ground
from game.table.sight import sightlines
from game.table.terrain import Table, shared
from game.ui.art.scenery import Scenery, scenery
from game.ui.battle import preparing
from game.ui.battle.preparing import light_ahead, make_room_for

LAST, NEXT = Table("Last", (12, 12)), Table("Next", (12, 12))


@pytest.fixture(autouse=True)
def after_a_battle(thrift):
    preparing._ready[LAST] = None


def test_another_table_frees_the_paths_and_sight_of_the_last():
    worked_out = [weakref.ref(each(LAST)) for each in (graph, ground, sightlines)]
    make_room_for(NEXT)
    assert [each() for each in worked_out] == [None, None, None]
    assert shared(Table("Next", (12, 12))) is NEXT


def test_a_rematch_keeps_the_paths_and_frees_the_last_screen():
    class Screen:
        pass

    paths, screen = graph(LAST), Screen()
    screen.itself = screen
    gc.collect(1)  # now as old as a battle's screen
    left = weakref.ref(screen)
    del screen
    make_room_for(LAST)
    assert left() is None
    assert graph(LAST) is paths


def test_a_table_that_is_being_lit_ahead_is_not_baked_again_for_its_battle(monkeypatch, tmp_path):
    bake, baked, table = scenery.bake, [], Table("Ahead", (6, 6))
    monkeypatch.setenv("SUMP_CACHE", str(tmp_path))
    monkeypatch.setattr(preparing, "Scenery", Scenery)
    monkeypatch.setattr(scenery, "bake", lambda table, *rest: baked.append(table.size) or bake(table, *rest))
    lighting = light_ahead(lambda: table)
    preparing.prepare(table)
    lighting.result()
    assert baked == [(6, 6)]
