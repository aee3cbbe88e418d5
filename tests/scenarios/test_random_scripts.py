"""Seeded random scenario files play to an end, and their saves open without the file."""

import pytest
import tomli_w
from msgspec.structs import replace

from game.play.autoplay import answers
from game.play.scenario_files import load_scenario_file
from game.play.setup import prepare
from game.storage.battles.frozen import freeze, thaw
from tests.drivers.classic.stage import table
from tests.drivers.scripts import random_script

IN_CI = {"classic": 3, "roadwar": 1}
FILES = [
    pytest.param(seed, rules, marks=[pytest.mark.soak] * (seed >= IN_CI[rules]))
    for rules in IN_CI
    for seed in range(60)
]


@pytest.mark.parametrize(("seed", "rules"), FILES)
def test_it_plays_to_an_end_and_is_saved_whole(seed, rules, tmp_path, monkeypatch):
    monkeypatch.setattr("game.play.setup.load_table", lambda path: table())
    path = tmp_path / "random.toml"
    path.write_text(tomli_w.dumps(random_script(seed, rules)))
    setup = load_scenario_file(path)
    path.unlink()
    players = dict.fromkeys(setup.sides, ("random", "rookie")[seed % 2])
    match = prepare(replace(setup, players=players)).begin(seed)
    for number, _ in enumerate(answers(match, 30)):
        state = match.game.state
        if number % 25 == 0:
            assert thaw(freeze(match)).game.state == state
            assert match.scenario.banner(state) and match.scenario.atmosphere(state) and match.scenario.models(state)
    state = match.game.state
    assert state.over and state.turn <= setup.script.turn_limit
    assert set(match.scenario.tallies(state).get("objectives", ())) == {each.id for each in setup.script.objectives}
    assert match.replay(len(match.game.log)).game.state == state and match.scenario.reports(state)
