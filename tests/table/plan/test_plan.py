from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.core.errors import BadInput
from game.folders import MAPS
from game.table.plan import Plan, add_structure, catalogue, load_plan, plan_of, prop, structure, write_plan
from game.table.tiled import ObjectLayer, read_map

TYPED = Path(__file__).parents[1] / "tiled_maps"
QUICK = [MAPS / "starter.tmx", TYPED / "yard.tmx", TYPED / "yard-infinite.tmx", TYPED / "cases/painted-hut.tmx"]
SLOW = sorted({*MAPS.glob("*.tmx"), *TYPED.glob("*.tmx")} - {*QUICK})


def bare(table):
    return replace(table, source="", drawing=b"")


def looks(drawn):
    """All that is drawn, with each picture known by its name."""

    def named(each):
        return replace(each, picture=each.picture and replace(each.picture, path=each.picture.path.name), **blank(each))

    def blank(each):
        return {"properties": {}} if hasattr(each, "properties") else {}

    return [
        [
            named(each)
            for each in (layer.objects if isinstance(layer, ObjectLayer) else getattr(layer, "cells", [layer]))
        ]
        for layer in drawn.layers
    ]


def yard():
    plan = Plan.blank("Yard", (24, 24))
    return plan.with_zone("west", [(0, 0), (4, 24)]).with_zone("east", [(20, 0), (24, 24)])


def names(plan, ids):
    return Counter(plan.placed(each).name for each in ids)


def called(plan, name):
    return next(each.id for each in plan.objects.values() if each.name == name)


@pytest.mark.parametrize(
    "path", [*QUICK, *(pytest.param(each, marks=pytest.mark.soak) for each in SLOW)], ids=lambda path: path.name
)
def test_a_map_is_written_back_as_the_same_table_and_art(path, tmp_path):
    before, plan = read_map(path), load_plan(path)
    write_plan(plan, tmp_path / "copy.tmx")
    after = read_map(tmp_path / "copy.tmx")
    assert bare(plan.table()) == bare(after.table) == bare(before.table)
    assert looks(plan.art()) == looks(after) == looks(before)
    assert after.missing == before.missing


def test_a_structure_takes_its_fittings_and_leaves_its_neighbours():
    plan = load_plan(MAPS / "underhive.tmx")
    platform = next(each.id for each in plan.objects.values() if each.centre == (7.75, 17.25))
    assert names(plan, structure(plan, platform)) == {
        "Platform": 1, "High deck": 1, "Pillar": 8, "Ladder": 3, "Parapet": 4, "Lamp": 1,
    }  # fmt: skip
    assert names(plan, structure(plan, called(plan, "Turbine hall")))["Ramp"] == 1


def test_a_tower_moves_and_turns_with_its_sentries_and_a_barracks_with_its_door():
    plan = load_plan(MAPS / "tank-park.tmx")
    tower = called(plan, "Watchtower")
    ids, (x, y) = structure(plan, tower), plan.placed(tower).centre
    before = {each.name: each for each in plan.terrain().markers}
    after = {each.name: each for each in plan.turned(ids, 180, (x, y)).moved(ids, (2, 1)).terrain().markers}
    old = before["sentry-1"]
    assert after["sentry-1"].pos == pytest.approx((2 * x - old.pos[0] + 2, 2 * y - old.pos[1] + 1, 4))
    assert after["sentry-1"].facing == (old.facing + 180) % 360
    assert after["hellhammer"] == before["hellhammer"]
    assert {"door-1", "door-2"} & set(names(plan, structure(plan, called(plan, "Barracks"))))


def test_an_added_floor_has_legs_and_a_ladder_and_they_go_with_it(tmp_path):
    plan, floor = add_structure(yard(), prop("underhive/platform-7x6"), (12, 12), 30)
    plan = plan.with_marker("lookout", (12, 12, 3))
    ids = structure(plan, floor)
    assert names(plan, ids) == {"Platform": 1, "Pillar": 4, "Ladder": 1, "lookout": 1}
    plan, copies = plan.turned(ids, 17, (12, 12)).copied(ids, (0.3, -8))
    assert len(copies) == 6
    write_plan(plan, tmp_path / "yard.tmx")
    assert bare(read_map(tmp_path / "yard.tmx").table) == plan.terrain() == plan_of(plan.table()).terrain()
    assert not plan.removed({*ids, *copies.values()}).terrain().pieces


def test_a_ladder_that_is_left_behind_is_refused_by_name():
    plan, shed = add_structure(yard(), prop("underhive/pump-house"), (12, 12))
    with pytest.raises(BadInput, match=r'"Ladder" \(id 4\): the ladder leads nowhere'):
        plan.removed([shed]).table()


def test_every_prop_can_be_added():
    beside, _ = yard().add(prop("underhive/pump-house"), (12, 7))
    for each in catalogue():
        plan, number = add_structure(beside, each, (12, 12))
        assert plan.placed(number).picture.path.is_file()
        assert each.kind in ("decal", "lamp") or number in [piece.id for piece in plan.terrain().pieces]
