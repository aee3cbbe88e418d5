"""What players have stored opens whole, and plays on."""

import gzip
import json
from itertools import islice
from pathlib import Path

import pytest

from game.lab.sim import answers
from game.scenarios import SCENARIOS
from game.storage.saves import load, save

STORED = sorted((Path(__file__).parents[1] / "fixtures").glob("save-*.json.gz"))


def is_kept(old, new):
    """Every old value is still there. New fields may have joined it."""
    if isinstance(old, dict):
        return all(key in new and is_kept(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_kept, old, new))
    return old == new


def test_every_scenario_has_a_stored_save():
    assert {path.name.removesuffix(".json.gz").split("-", 2)[2] for path in STORED} == set(SCENARIOS)


@pytest.mark.parametrize("packed", STORED, ids=lambda path: path.name)
def test_a_stored_save_opens_whole_and_plays_on(packed, tmp_path):
    old, new = tmp_path / "old.json", tmp_path / "new.json"
    old.write_bytes(gzip.decompress(packed.read_bytes()))
    match = load(old)
    save(match, new)
    before, after = (json.loads(path.read_bytes()) for path in (old, new))
    for part in ("players", "dice", "table", "opening", "rest", "log"):
        assert is_kept(before[part], after[part]), part
    assert len(list(islice(answers(match, 30), 5))) == 5
