"""Whatever is done in a sandbox, the rules go on, and its save and replay are true."""

from itertools import islice
from random import Random

import pytest

from game.play.autoplay import answers
from game.play.sandbox import sandbox_of
from game.play.setup import Setup, begin
from game.scenarios import SCENARIOS
from game.storage.battles.frozen import freeze, thaw
from tests.drivers.meddler import meddle
from tests.test_properties import test_nobody_overlaps_or_is_inside_a_wall_or_in_mid_air as assert_sound_ground


def meddle_and_play(scenario, seed, rounds, bots=("random",)):
    rng = Random(f"{scenario}:{seed}")
    match = sandbox_of(begin(Setup(scenario), seed), seed)
    game, edits = match.game, 0
    for _ in range(rounds):
        if game.can_halt:
            edits += meddle(match, rng, 12)
            assert_sound_ground((match, [None]))
            assert thaw(freeze(match)).game.rest == game.rest
            game.play_on()
        match.players = {side: rng.choice(bots) for side in match.players}
        for _ in islice(answers(match, 99), rng.randrange(4, 24)):
            pass
        for model in match.scenario.models(game.state):
            assert match.scenario.card(game.state, model.id)
    assert edits
    assert match.replay(len(game.log)).game.state == game.state
    assert thaw(freeze(match)).game.log == game.log


@pytest.mark.rule("game.sandbox")
@pytest.mark.parametrize("scenario", ["gang-fight", "tank-park", "toll-bridge", "biker-raid", "road-war"])
def test_no_edit_stops_the_rules(scenario):
    meddle_and_play(scenario, 1, rounds=3)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(2, 10))
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_no_edit_stops_the_rules_or_a_bot_in_a_long_battle(scenario, seed):
    meddle_and_play(scenario, seed, rounds=12, bots=("random", "rookie"))
