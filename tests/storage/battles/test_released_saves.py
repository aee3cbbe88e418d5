"""What players have stored opens whole, and plays on."""

import gzip
import json
from itertools import islice
from pathlib import Path

import pytest

from game.play.autoplay import answers
from game.scenarios import SCENARIOS
from game.storage.battles.replays import load_replay, take_over
from game.storage.battles.saves import load, save

FIXTURES = Path(__file__).parents[2] / "fixtures"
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


def flat(state):
    """Its values, whichever part of the battle holds them."""
    fields = {key: value for part in (state, *state.get("features", {}).values()) for key, value in part.items()}
    groups = [fields.pop(kind, {}) for kind in ("vehicles", "tanks", "bikes", "boats")]
    if fields["scenario"] == "tank-park":
        fields |= of_tank_park(state["features"]["plot"], state["phase"]) if "features" in state else {}
    return {"vision": None} | fields | {id: vehicle for group in groups for id, vehicle in group.items()}


def of_tank_park(plot, phase):
    """What releases held as fields of the battle, from where it now is."""
    (prisoners,) = (group["count"] for group in plot["script"]["groups"] if group["id"] == "prisoners")
    return {
        "barracks_edge": {"north": 0, "south": 48}[plot["areas"]["barracks"]["edge"]],
        "specials": [*plot["groups"]["specials"], *plot["groups"]["pilot"]],
        "prisoners_freed": int(prisoners[0]),
        "starts_aboard": any(trigger["seat"] for trigger in plot["script"]["triggers"]),
        "empty_turns": plot["empty_turns"].get("cult", 0),
        "phase": phase.replace("edges", "deployment"),
    }


def by_unit(event, state):
    """With the changes to the battle and to its features as one."""
    changes = {}
    for subject, fields in event.get("changes", ()):
        changes.setdefault("" if subject in state["features"] else subject, {}).update(fields)
    return event | {"changes": changes}


def test_every_scenario_has_a_stored_save():
    assert {path.name.removesuffix(".json.gz").split("-", 2)[2] for path in STORED} == set(SCENARIOS)


@pytest.mark.parametrize("packed", STORED, ids=lambda path: path.name)
def test_a_stored_save_opens_whole_and_plays_on(packed, tmp_path):
    old, new = unpacked(packed, tmp_path), tmp_path / "new.json"
    match = load(old)
    save(match, new)
    before, after = (json.loads(path.read_bytes()) for path in (old, new))
    for part in ("players", "dice", "table", "tail"):
        assert is_kept(before[part], after[part]), part
    for part in ("opening", "rest"):
        assert is_kept(flat(before[part]), flat(after[part])), part
    assert is_kept(*([by_unit(event, after["rest"]) for event in each["log"]] for each in (before, after)))
    assert match.replay(match.game.logged).game.state == match.game.rest
    assert len(list(islice(answers(match, 30), 5))) == 5


@pytest.mark.parametrize("version", [2, 3])
def test_a_stored_sandbox_is_still_halted_with_its_tank_and_crew(version, tmp_path):
    match = load(unpacked(FIXTURES / f"sandbox-{version}.json.gz", tmp_path))
    (tank,) = match.game.state.tanks.values()
    assert (match.sandbox, match.game.halted) == (True, True)
    assert (tank.name, tank.hull_points, tank.shells) == ("Old Faithful", 2, (("turret/battle-cannon", 3),))
    assert match.game.state.in_seat(tank, "driver").id == "u1"
    assert match.replay(len(match.game.log)).game.state == match.game.state
    match.game.play_on()
    assert match.game.question


def test_a_released_gang_fight_goes_on_with_the_tank_that_a_sandbox_brought_in(tmp_path):
    match = load(unpacked(FIXTURES / "sandbox-2-played.json.gz", tmp_path))
    assert ([tank.name for tank in match.game.state.tanks.values()], match.game.opening.tanks) == (["Old Faithful"], {})
    assert match.game.tail and match.replay(len(match.game.log)).game.state == match.game.state
    assert len(list(islice(answers(match, 30), 5))) == 5


def test_a_released_raid_keeps_its_stolen_tanks_and_its_log_leads_to_its_end(tmp_path):
    match = load(unpacked(FIXTURES / "stolen-tanks-2.json.gz", tmp_path))
    battle = match.game.state
    assert [tank.name for tank in match.scenario.spoils(battle)] == [
        "Hellhammer",
        "Chimera 1",
        "Chimera 2",
        "Leman Russ",
    ]
    assert (battle.outcome.winner, match.scenario.tallies(battle)["objectives"]) == ("cult", {"steal": True})
    assert match.replay(len(match.game.log)).game.state == battle


def test_a_released_fight_out_on_the_bridge_is_fought_to_its_end(tmp_path):
    match = load(unpacked(FIXTURES / "fight-out-2.json.gz", tmp_path))
    assert match.scenario.banner(match.game.state).situation.label == "Fight-out"
    assert list(answers(match, 30))
    assert match.game.state.outcome.winner == "blue"


@pytest.mark.parametrize("version", [1, 2])
def test_a_stored_replay_plays_to_its_end_and_can_be_taken_over(version, tmp_path):
    replay = load_replay(unpacked(FIXTURES / f"replay-{version}.json.gz", tmp_path))
    length = len(replay.game.events)
    assert replay.replay(length).game.state.over
    assert len(list(islice(answers(take_over(replay.replay(length // 2), 1), 30), 5))) == 5
