import pytest

from game.core.dice import ScriptedDice
from game.core.game import Game
from game.rules.classic.vehicles.bikes.spec import Gun
from game.rules.classic.vehicles.bikes.state import RULES
from game.scenarios import SCENARIOS
from tests.drivers.arena import box
from tests.drivers.classic.riverside import Riverside, onlookers, spider
from tests.drivers.classic.track_day import COMBAT, biker, machine


def swung(at, facing):
    """Blue's movement phase, after the bridge has turned clockwise."""
    ann = biker()
    bike = machine(ann, at=at, facing=facing, band=COMBAT, speed=8.0)
    state = Riverside(ann, *onlookers(), terrain=[box("floor", 33, 20, 46, 28, base=9)], turn=3).state.copy()
    state.vehicles, state.in_play, state.phase = {bike.id: bike}, (*state.in_play, RULES), "start"
    return Game(SCENARIOS["toll-bridge"].step, state, ScriptedDice([5]))


@pytest.mark.rule("bridge.swing")
def test_a_bike_turns_with_the_bridge_and_its_rider_stays_in_the_saddle():
    state = swung((24, 20, 9), 270.0).state
    bike, ann = state.bikes["Bike"], state.fighters["Ann"]
    assert (bike.pos, bike.facing, ann.aboard) == ((28, 24, 9), 0, "Bike")
    assert ann.pos == pytest.approx(bike.seat_pos(ann.seat))


@pytest.mark.rule("bridge.swing")
@pytest.mark.parametrize(("at", "facing", "to"), [((24, 20, 9), 270.0, 38.0), ((37, 24, 9), 180.0, 27.0)])
def test_no_bike_jumps_on_or_off_the_turned_bridge(at, facing, to):
    question = swung(at, facing).question
    order = question.option(f"ride:{COMBAT}", "Bike").order(path=((to, 24.0, 9.0),))
    assert "turned" in question.refusal(order)


@pytest.mark.rule("bike.gear.weapon-mount")
def test_a_mounted_weapon_fires_at_a_spider():
    ann = biker()
    bike = machine(ann, at=(10, 16), facing=90.0, mounts=(Gun("lasgun", "weapon-mount").fitted(()),))
    state = Riverside(ann, spider(10, 24), *onlookers()).state.copy()
    state.vehicles, state.in_play, state.phase = {bike.id: bike}, (*state.in_play, RULES), "overwatch"
    question = Game(SCENARIOS["toll-bridge"].step, state, ScriptedDice([])).question
    mounted = next(option for option in question.options_for("Ann") if option.weapon == "lasgun")
    assert mounted.targets == ("spider-1",)
