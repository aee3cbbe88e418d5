"""Nobody is deployed on the bridge by any method, but for one fighter of the gang that holds it."""

import pytest

from game.scenarios import SCENARIOS
from tests.drivers.arena import box
from tests.drivers.classic.riverside import table
from tests.drivers.classic.stage import Stage, gang

pytestmark = pytest.mark.rule("bridge.deploy")
ON_THE_BRIDGE, FURTHER_ALONG, ON_THE_TOWER = (24, 19, 9), (24, 21, 9), (24, 15, 9)
SCREEN = box("wall", 0, 37, 48, 37.5, tall=20)  # red sees nothing north of it


def deploying(blues, holder):
    scenario = SCENARIOS["toll-bridge"]
    options = {each.key: each.default for each in scenario.settings} | {"holder": holder, "spiders": 0}
    stage = Stage(scenario.opening(table(SCREEN), {"blue": blues, "red": gang("R")}, options), dice=[1, 6])
    stage.do("zone:0")
    stage.accept()
    stage.accept()
    return stage


def refusal(stage, pos):
    return stage.question.refusal(stage.question.options[0].order(path=(tuple(map(float, pos)),)))


def through_the_vents(holder, guard=False):
    stage = deploying(gang("B", 4, territories=("vents",)), holder)
    stage.do("hold-back", "u2")
    stage.do("hold-back", "u3")
    if guard:
        stage.do("deploy-on-bridge", "u1", path=[ON_THE_BRIDGE])
    stage.end_phase()
    stage.end_phase(dice=[6, 1])
    if guard:
        stage.do("move", "u1", path=[(24, 16.2, 9)])
    stage.end_phase()
    return stage


@pytest.mark.parametrize("holder", ["nobody", "red", "blue"])
def test_an_infiltrator_starts_on_the_bridge_only_for_the_holder(holder):
    stage = deploying(gang("B", skills=("infiltration",)), holder)
    stage.end_phase()
    stage.end_phase()
    assert not refusal(stage, ON_THE_TOWER)
    assert ("holds the toll bridge" in refusal(stage, ON_THE_BRIDGE)) == (holder != "blue")


def test_an_infiltrator_does_not_join_the_guard():
    stage = deploying(gang("B", skills=("infiltration",)), "blue")
    stage.do("deploy-on-bridge", "u1", path=[ON_THE_BRIDGE])
    stage.end_phase()
    stage.end_phase()
    assert "Only one" in refusal(stage, FURTHER_ALONG)


def test_vents_do_not_come_out_on_the_bridge():
    stage = through_the_vents("nobody")
    assert "holds the toll bridge" in refusal(stage, ON_THE_BRIDGE) and not refusal(stage, ON_THE_TOWER)


def test_the_holder_has_one_fighter_there_in_all():
    stage = through_the_vents("blue")
    stage.do("emerge", "u2", path=[ON_THE_BRIDGE])
    assert "Only one" in refusal(stage, FURTHER_ALONG)
    assert "Only one" in refusal(through_the_vents("blue", guard=True), FURTHER_ALONG)


def test_tunnels_do_not_come_out_in_the_river():
    stage = deploying(gang("B", territories=("tunnels",)), "nobody")
    stage.do("hold-back", "u2")
    stage.end_phase()
    stage.end_phase(dice=[6, 1])
    stage.end_phase()
    assert refusal(stage, (10, 24, 0)) and not refusal(stage, (10, 15, 0))
