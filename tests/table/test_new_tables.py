"""The tables that the game makes. Whole games on them are in tests/play/test_new_tables.py."""

from collections import Counter

import pytest
import shapely
from shapely import affinity

from game.core.errors import BadInput
from game.table.new import make_plan, make_table
from game.table.new.making import _made
from game.table.plan import plan_of
from game.table.surfaces import shape_of

SOME = [("underhive", (36, 36), 1), ("underhive", (25, 47), 2), ("wastes", (72, 48), 3)]
MORE = [(theme, size, seed) for theme in ("underhive", "wastes") for size in ((48, 48), (72, 37)) for seed in range(8)]
EACH = [*SOME, *(pytest.param(*each, marks=pytest.mark.soak) for each in MORE)]


def crosses(table, wide, axis):
    """Whether something this wide can go from one edge to the opposite one, on the ground and touching nothing."""
    stops = [shape_of(each) for each in table.pieces if each.base == 0 and each.kind not in ("ladder", "floor")]
    free = shapely.box(0, 0, *table.size).buffer(-wide / 2) - shapely.union_all(stops).buffer(wide / 2)
    return any(
        each.bounds[axis + 2] - each.bounds[axis] > table.size[axis] - wide - 0.1 for each in shapely.get_parts(free)
    )


@pytest.mark.parametrize(("theme", "size", "seed"), EACH)
def test_a_table_is_the_same_from_opposite_edges_and_has_height_and_a_lane(theme, size, seed):
    table = make_table(theme, size, seed)
    assert table.size == size
    for piece in table.pieces:
        opposite = affinity.rotate(shape_of(piece), 180, table.middle)
        alike = (
            each for each in table.pieces if (each.kind, each.base, each.tall) == (piece.kind, piece.base, piece.tall)
        )
        # A dune is not turned, since the wind blows one way.
        slack = 1.5 if piece.name == "Ash dune" else 0.01
        assert any(shape_of(each).centroid.distance(opposite.centroid) < slack for each in alike), piece
    kinds = Counter(piece.kind for piece in table.pieces)
    assert kinds["ladder"] >= 2
    if theme == "underhive":
        assert kinds["ramp"] >= 2
        assert {piece.base for piece in table.pieces if piece.kind == "floor"} == {3, 6}
        assert crosses(table, 2.5, 0) or crosses(table, 2.5, 1)
    else:
        assert crosses(table, 5.5, 0)


def test_a_seed_gives_one_table_and_another_seed_another():
    first = make_table("wastes", (36, 36), 1)
    _made.cache_clear()
    assert make_table("wastes", (36, 36), 1) == first
    assert plan_of(first).terrain().pieces == first.pieces
    assert make_table("wastes", (36, 36), 2).pieces != first.pieces


@pytest.mark.parametrize(
    ("theme", "size", "limits"),
    [("underhive", (23, 36), "24 to 72"), ("underhive", (36, 73), "24 to 72"), ("wastes", (10**9, 35), "36 to 96")],
)
def test_a_size_outside_the_limits_is_refused(theme, size, limits):
    with pytest.raises(BadInput, match=limits):
        make_plan(theme, size, 1)
