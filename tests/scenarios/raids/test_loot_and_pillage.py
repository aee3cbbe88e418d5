import pytest
from msgspec.structs import replace

from game.core.orders import Order
from game.rules.classic.nerve import bottle
from game.rules.classic.vehicles.bikes.spec import BikeSpec
from game.rules.classic.vehicles.bikes.state import RULES as BIKES
from game.scenarios.plot.objectives import still_to_take
from game.scenarios.plot.prizes import Prize, Prizes
from game.scenarios.plot.state import Plot
from tests.drivers.arena import box
from tests.drivers.classic.stage import Stage, gang, guard, looting, opening, raider, table

pytestmark = pytest.mark.rule("campaign.loot-and-pillage")
FAR = (40, 40)


def with_a_bike(*fighters, at):
    bike = BikeSpec("motorcycle").build("bike", "The stash", "defender", ())
    bike.pos = (*at, 0.0)
    return looting(*fighters, loot=[Prize(0, "bike", "lying"), FAR], rules=[BIKES], vehicles={"bike": bike})


def next_turn(stage):
    turn = stage.state.turn
    while stage.state.turn == turn:
        stage.end_phase()


def test_five_counters_are_placed_and_a_bike_replaces_one_and_defenders_come_from_the_first_turn():
    stage = Stage(opening("loot-and-pillage", gang("A"), gang("D", 4), bike="atv"))
    stage.accept()
    assert "apart" in stage.question.refusal(Order("place-prize", path=(stage.state.bikes["b1"].pos,)))
    for dice in ([], [], [], [3]):
        stage.accept(dice)
    assert [prize.unit for prize in Prizes.of(stage.state).prizes if prize.fate == "lying"] == ["b1", "", "", "", ""]
    assert len(stage.scenario.atmosphere(stage.state).tokens) == 5
    stage.end_phase(dice=[1])
    stage.end_phase()
    stage.end_phase(dice=[1, 1])
    assert (stage.question.side, stage.question.topic, stage.question.subject) == ("defender", "arrive", "u4")


def test_a_counter_is_picked_up_by_contact_and_only_by_a_raider():
    stage = looting(raider("Ann", (10, 10)), guard("Sam", (31, 30)), loot=[(14, 10), (30, 30), (14, 12.2)])
    order = Order("move", "Ann", path=((13.0, 10.0, 0.0),))
    assert "Picks up the loot there" in stage.game.preview(order).facts
    stage.give(order)
    assert [(prize.fate, prize.holder) for prize in Prizes.of(stage.state).prizes] == [
        ("held", "Ann"),
        *[("lying", "")] * 2,
    ]


def test_a_carrier_who_goes_down_drops_it():
    fighters = raider("Ann", (20, 10)), guard("Sam", (26, 10), "lasgun"), guard("Tom", (26, 13), "lasgun")
    stage = looting(*fighters, loot=[Prize(0, "", "held", holder="Ann")], active="defender", phase="shooting")
    stage.do("fire:0.0.0", "Sam", "Ann", dice=[5, 6, 3])
    assert (Prizes.of(stage.state).prizes[0].fate, Prizes.of(stage.state).prizes[0].pos) == ("lying", (20, 10, 0))


@pytest.mark.parametrize(("carried", "winner"), [(0, "defender"), (1, ""), (2, ""), (3, "attacker"), (5, "attacker")])
def test_each_counter_carried_off_gives_1_experience_and_three_win(carried, winner):
    loot = [Prize(n, "", "held", holder="Ann") if n < carried else (30, 10 + 5 * n) for n in range(5)]
    stage = looting(raider("Ann", (3, 10)), guard("Sam", FAR), loot=loot)
    stage.do("leave", "Ann", dice=[2, 2])
    assert (stage.state.outcome.winner, stage.ending.draw) == (winner, not winner)
    assert (stage.ending.loot["attacker"], stage["Ann"].experience) == (carried, carried + 2)


@pytest.mark.rule("campaign.raid")
def test_raiders_who_got_away_still_count_as_part_of_the_gang():
    away = [raider(name, (1, 1), on_table=False, away="left") for name in "WXY"]
    down = raider("Bea", (9, 9), status="down")
    stage = looting(
        raider("Ann", (5, 5)), down, *away, guard("Sam", FAR), loot=[FAR], rules=[bottle.RULE], phase="start"
    )
    assert stage.question.topic == "movement"


def test_defenders_who_bottle_lose_the_rest():
    fighters = raider("Ann", (5, 5)), guard("Sam", FAR), guard("Tom", (30, 30), status="down")
    loot = [(20, 10 + 5 * n) for n in range(5)]
    stage = looting(*fighters, loot=loot, rules=[bottle.RULE], active="defender", phase="start")
    stage.do("test", dice=[6, 6, 1, 1, 1])
    assert (stage.state.outcome.winner, stage.ending.loot["attacker"]) == ("attacker", 5)


@pytest.mark.rule("campaign.wheeling")
def test_a_bike_is_wheeled_at_a_walk():
    stage = with_a_bike(raider("Ann", (12, 10)), guard("Sam", FAR), at=(6.0, 10.0))
    stage.do("fetch", "Ann")
    next_turn(stage)
    assert stage.option("leave", "Ann").barred
    stage.do("move", "Ann", path=[(4, 10)])
    next_turn(stage)
    stage.do("leave", "Ann", dice=[1, 1])
    assert (stage.ending.bikes_taken["attacker"], stage.ending.loot["attacker"]) == (("bike",), 0)


@pytest.mark.rule("campaign.wheeling", "campaign.raid")
def test_a_bike_is_ridden_off_and_is_a_prize_again_if_its_rider_gets_off():
    stage = with_a_bike(raider("Ann", (2, 10), skills=("biker",)), guard("Sam", FAR), at=(4.5, 10.0))
    stage.do("fetch", "Ann")
    next_turn(stage)
    stage.do("ride-it", "Ann")
    assert stage.option("leave", "bike").barred
    next_turn(stage)
    stage.give(stage.option("dismount", "Ann").plan((9, 9, 0)))
    assert (Prizes.of(stage.state).prizes[0].fate, stage.state.bikes["bike"].on_table) == ("lying", False)
    stage.game.undo("attacker")
    stage.do("leave", "bike", dice=[1, 1])
    assert stage.ending.bikes_taken["attacker"] == ("bike",)


def about_to_ride_off(*others, **changes):
    """Ann is on the bike, 5" from the west edge and facing it."""
    stage = with_a_bike(raider("Ann", (3, 10), skills=("biker",)), guard("Sam", FAR), at=(5.0, 10.0))
    for action in ("fetch", "ride-it"):
        stage.do(action, "Ann")
        next_turn(stage)
    state = stage.state
    state.vehicles["bike"] = replace(state.bikes["bike"], **{"pos": (5.0, 10.0, 0.0), "facing": 180.0, **changes})
    state.fighters["Ann"].pos = state.bikes["bike"].pos
    state.fighters |= {each.id: each for each in others}
    return state


@pytest.mark.rule("campaign.raid")
def test_a_bike_cannot_ride_off_through_a_wall():
    state = about_to_ride_off()
    state.table = table(box("wall", 1.5, 0.0, 2.0, 30.0, tall=3.0))
    assert Stage(state).option("leave", "bike").barred == "No straight way to the edge is clear."


@pytest.mark.rule("campaign.raid")
def test_a_bike_that_rides_off_draws_overwatch_fire():
    stage = Stage(about_to_ride_off(guard("Tam", (3, 18), "lasgun", facing=270.0, overwatch=True)))
    assert "overwatch of Tam" in stage.option("leave", "bike").preview(Order("leave", "bike")).warning
    stage.do("leave", "bike")
    assert (stage.question.side, stage.state.bikes["bike"].on_table) == ("defender", True)


@pytest.mark.rule("campaign.raid")
def test_a_fast_bike_that_must_turn_round_to_ride_off_risks_a_skid():
    stage = Stage(about_to_ride_off(facing=0.0, band=3, speed=20.0))
    assert stage.option("leave", "bike").preview(Order("leave", "bike")).chance("control") < 1


@pytest.mark.rule("campaign.raid", "bike.leaving")
def test_a_stolen_bike_that_runs_off_with_no_raider_is_not_carried_off():
    state = about_to_ride_off(side="attacker", band=2, speed=9.0, out_of_control=True)
    ann = state.fighters["Ann"]
    ann.aboard, ann.seat, ann.pos = "", "", (12.0, 10.0, 0.0)
    stage = Stage(state)
    stage.do("roll-on", "bike", dice=[3])
    assert (stage.state.bikes["bike"].gone, Prizes.of(stage.state).taken) == ("left", [])
    assert [prize.unit for prize in still_to_take(stage.state, Plot.of(stage.state).script.objectives[0])] == [""]
