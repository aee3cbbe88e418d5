"""`map`, and `random` in place of a map."""

from pathlib import Path

import pytest

from game.storage.battles.saves import load
from game.table.tiled import load_table


def test_map_writes_the_table_that_random_plays_on_and_replaces_only_its_own(sump, answer):
    line = "map new/yard.tmx --theme wastes --size 36x36 --seed 1"
    assert answer(line) | {"title": ""} == {
        "file": "new/yard.tmx", "title": "", "theme": "wastes", "size": [36, 36], "seed": 1,
    }  # fmt: skip
    sump(line)
    sump("sim gang-fight --map random:1:36x36:wastes --set gangs=quick --players random --max-turns 1 --save-dir saved")
    path = Path("new/yard.tmx")
    assert load(next(Path("saved").glob("*.json"))).game.state.table.pieces == load_table(path).pieces
    path.write_text(edited := path.read_text("utf-8").replace('"Ground"', '"Mine"'), "utf-8")
    assert "is there already" in sump(line, 2).err
    assert path.read_text("utf-8") == edited


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("map a.tmx --size 999999999x36", "--size: A new underhive table is 24 to 72 inches a side"),
        ("map a.tmx --size big", "such as 48x36"),
        ("map a.tmx --theme jungle", "underhive"),
        ("map a.png", "must end in .tmx"),
        ("sim road-war --map random:24x24", "36 to 96 inches a side"),
        ("sim gang-fight --map random:36x", "neither a size"),
        ("sim toll-bridge --map random:24x24", "Toll Bridge cannot be played on a new table"),
        ("sim tank-park --map random:24x24", "Tank Park cannot be played on a new table"),
    ],
)
def test_what_cannot_be_made_is_refused_with_its_cause(sump, line, cause):
    assert cause in sump(line, 2).err
    assert not list(Path().iterdir())
