import json
from pathlib import Path

import pytest

from game.core.errors import BadInput
from game.play.autoplay import answers
from game.storage.battles import replays
from game.storage.battles.replays import keep_replay, list_replays, load_replay, replay_path_for, save_replay, take_over
from game.storage.battles.saves import load

SAVE = Path(__file__).parents[2] / "fixtures/save-1.json"


@pytest.fixture(scope="module")
def battle():
    """A finished match, and the state at each rest point since it was loaded, by the length of the log."""
    match, rests = load(SAVE), {}
    for _ in answers(match, 60):
        rests[match.game.logged] = match.game.rest
    return match, rests


def test_a_replay_plays_back_without_the_rules(battle, monkeypatch):
    match, _ = battle
    save_replay(match, replay_path_for("whole"))
    monkeypatch.setattr(type(match.scenario), "step", None)
    recording = load_replay(replay_path_for("whole")).game
    assert recording.state == match.game.opening
    recording.wind_to(len(recording.events))
    assert (recording.state, recording.log) == (match.game.state, match.game.log)
    recording.wind_to(0)
    assert recording.state == match.game.opening


def test_any_rest_point_can_be_taken_over(battle):
    match, rests = battle
    for count, state in rests.items():
        assert match.replay(count).resumed(3).game.log[:count] == match.game.log[:count]
        assert match.replay(count).game.last_rest(count) == count
        assert match.replay(count).game.state == state


def test_taking_over_at_the_end_goes_back_into_the_battle(battle):
    match, _ = battle
    recording = match.replay(len(match.game.log)).game
    rest = recording.last_rest(len(recording.events))
    assert not match.replay(rest).game.state.over
    assert take_over(match.replay(len(match.game.log)), 3).game.log[:rest] == match.game.log[:rest]


def test_a_released_save_has_a_replay():
    assert load_replay(SAVE).game.events == load(SAVE).game.log


def test_only_the_oldest_automatic_replays_make_room(battle, monkeypatch):
    match, _ = battle
    monkeypatch.setattr(replays, "MOST_RECENT", 2)
    save_replay(match, replay_path_for("Mine"))
    keep_replay(match.fork(1))
    renamed = next(info.path for info in list_replays() if replays.is_recent(info.path))
    renamed = renamed.rename(renamed.with_stem("the good one"))
    newer = renamed.with_stem("gang-fight-0123456789ab")
    newer.write_text('{"kind": "replay", "version": 99}')
    for seed in (2, 3, 4, 4):
        keep_replay(match.fork(seed))
    sound = [info.path for info in list_replays() if not info.problem]
    assert [load_replay(path).seed for path in sound if replays.is_recent(path)] == [4, 3]
    assert {renamed, replay_path_for("Mine")} <= set(sound)
    assert newer.exists()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda replay: replay.update(version=99), "newer release"),
        (lambda replay: replay["log"][3].update(actor="u99"), 'unknown unit "u99"'),
        (lambda replay: replay["log"][3].update(arrivals=[["sides", {}]]), "event 4"),
        (lambda replay: replay["log"][3].update(arrivals=[["pets", {}]]), 'no unit can join "pets"'),
        (lambda replay: replay["log"][-1].update(changes=[["u1", {"foes": ["u99"], "status": "down"}]]), "damaged"),
    ],
)
def test_a_bad_replay_gets_one_message_and_is_left_alone(battle, spoil, cause):
    path = replay_path_for("bad")
    save_replay(battle[0], path)
    document = json.loads(path.read_bytes())
    spoil(document)
    path.write_text(text := json.dumps(document))
    with pytest.raises(BadInput, match=rf"bad\.json.*{cause}"):
        load_replay(path)
    assert path.read_text() == text
