from pathlib import Path

import pytest

from game.core.dice import SeededDice
from game.core.orders import Order
from game.gangs.lineup import line_up
from game.scenarios import SCENARIOS
from game.table.tiled import load_table
from tests.drivers.roadwar.highway import Highway, person, vehicle

pytestmark = pytest.mark.rule("road.convoy")


def convoy(*others, **state):
    dear = vehicle("Tanker", "blue", (62, 10), "Ann", hull="large")
    cheap = vehicle("Outrider", "blue", (62, 30), "Bea")
    return Highway(dear, cheap, *others, scenario="convoy", **state)


def test_the_dearest_vehicle_wins_at_the_far_edge():
    road = convoy()
    road.do("drive", "Ann", to=(70, 10))
    assert (road.state.outcome.winner, road.fired("road.getting-away")) == ("blue", True)


def test_no_other_vehicle_does():
    road = convoy()
    road.do("drive", "Bea", to=(72, 30))
    assert road.state.outcome is None


def test_the_raiders_win_by_wrecking_it():
    tanker = vehicle("Tanker", "blue", (30, 10), hurt={"hull": (1, 0)})
    road = Highway(tanker, person("Cy", "red", (40, 10), "lasgun"), scenario="convoy", active="red")
    road.do(road.gun("Cy", "lasgun"), "Cy", "Tanker", dice=[6, 2, 6, 1, 1])
    assert road.state.outcome.winner == "red"


@pytest.mark.parametrize(("turn", "winner"), [(7, None), (8, "red")])
def test_the_raiders_win_when_round_8_ends(turn, winner):
    road = convoy(turn=turn, phase="end", dice=[] if winner else [6, 1])
    assert (road.state.outcome and road.state.outcome.winner) == winner


@pytest.mark.parametrize(("x", "winner"), [(37, "blue"), (36, "red")])
def test_with_no_raider_left_it_must_still_have_had_time_to_get_away(x, winner):
    """Rounds 7 and 8 give four Drives of 8", and its nose is 3.5" ahead."""
    road = Highway(vehicle("Tanker", "blue", (x, 10), "Ann", hull="large"), scenario="convoy", turn=7)
    road["Red lookout"].on_table = False
    road.do("wait", "Ann")
    assert road.state.outcome.winner == winner


def test_deployment_by_default_and_by_hand():
    scenario = SCENARIOS["convoy"]
    gangs = line_up(scenario.rules, scenario.sides, "random", {}, 1)
    game = scenario.start(scenario.opening(load_table(Path(scenario.map)), gangs, {}), SeededDice(1))
    while game.question.setup:
        rig = next(each for each in game.state.rigs.values() if each.side == game.question.side)
        assert "zone" in game.preview(Order("deploy", rig.id, path=((36.0, 10.0, 0.0),))).refusal
        spot = (6.0, 20.0, 0.0) if rig.side == "blue" else (64.0, 45.0, 0.0)
        game.answer(Order("deploy", rig.id, path=(spot,)))
        assert game.state.rigs[rig.id].pos == spot
        game.answer(game.question.default)
    for rig in game.state.rigs.values():
        for x, y in rig.shape.at(rig.pose):
            assert x <= 12 if rig.side == "blue" else x >= 24 and (y <= 6 or y >= 42)
    for fighter in game.state.fighters.values():
        rig = game.state.rigs[fighter.aboard]
        assert fighter.on_table and rig.shape.distance(rig.pose, fighter.pos[:2]) == 0
