"""What players have stored opens whole, and plays on."""

import gzip
import json
from itertools import islice
from pathlib import Path

import pytest

from game.lab.sim import answers
from game.scenarios import SCENARIOS
from game.storage.replays import load_replay, take_over
from game.storage.saves import load, save

FIXTURES = Path(__file__).parents[1] / "fixtures"
STORED = sorted(FIXTURES.glob("save-*.json.gz"))


def unpacked(packed, folder):
    path = folder / packed.stem
    path.write_bytes(gzip.decompress(packed.read_bytes()))
    return path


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
    old, new = unpacked(packed, tmp_path), tmp_path / "new.json"
    match = load(old)
    save(match, new)
    before, after = (json.loads(path.read_bytes()) for path in (old, new))
    for part in ("players", "dice", "table", "opening", "rest", "log"):
        assert is_kept(before[part], after[part]), part
    assert len(list(islice(answers(match, 30), 5))) == 5


def test_a_stored_sandbox_is_still_halted_with_its_tank_and_crew(tmp_path):
    match = load(unpacked(FIXTURES / "sandbox-2.json.gz", tmp_path))
    (tank,) = match.game.state.tanks.values()
    assert (match.sandbox, match.game.halted) == (True, True)
    assert (tank.name, tank.hull_points, tank.shells) == ("Old Faithful", 2, (("turret/battle-cannon", 3),))
    assert match.game.state.in_seat(tank, "driver").id == "u1"
    assert match.replay(len(match.game.log)).game.state == match.game.state
    match.game.play_on()
    assert match.game.question


def test_a_stored_replay_plays_to_its_end_and_can_be_taken_over(tmp_path):
    replay = load_replay(unpacked(FIXTURES / "replay-1.json.gz", tmp_path))
    length = len(replay.game.events)
    assert replay.replay(length).game.state.over
    assert len(list(islice(answers(take_over(replay.replay(length // 2), 1), 30), 5))) == 5
