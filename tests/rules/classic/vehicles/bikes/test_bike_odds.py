"""The odds of shots at bikers and of rides, against the real rules."""

import pytest
from msgspec.structs import replace

from game.rules.classic.movement.movement_phase import MovementQuestion
from game.rules.classic.shooting.firing import shoot
from game.rules.classic.shooting.odds import shot_odds
from game.rules.classic.shooting.targeting import attacks, line_up
from game.rules.classic.shooting.targets import Person
from game.rules.classic.vehicles.bikes.riding.spills import shed_the_fallen
from tests.drivers.arena import blue, box, red
from tests.drivers.classic.every_roll import chances, place_in
from tests.drivers.classic.track_day import FAST, TrackDay, biker
from tests.drivers.classic.trials import assert_odds_hold, state_of

TRIALS = [600, pytest.param(10_000, marks=pytest.mark.soak)]
RIVER = replace(box("difficult", 0, 26, 48, 36), sort="river")
WALL = box("wall", 3, 25.5, 9, 26, tall=3.0)
SPEEDING = {"band": FAST, "speed": 16.0}
SHOTS = {
    "a lasgun": (("lasgun",), {}),
    "sustained fire": (("heavy-bolter",), {}),
    "a worn bike": (("heavy-stubber",), {"wounds_lost": 1, "sputters": 1}),
    "a rolling wreck": (("boltgun",), {"condition": "out", "out_of_control": True}),
    "a blast": (("missile-launcher", "frag-missiles"), {"terrain": [WALL]}),
    "plasma": (("heavy-plasma-gun",), {}),
    "flames": (("flamer",), {}),
    "beside a river": (("heavy-stubber",), {"terrain": [RIVER], "control_rolls": 2}),
}


@pytest.mark.rule("bike.hit-location")
@pytest.mark.parametrize("trials", TRIALS)
@pytest.mark.parametrize("name", SHOTS)
def test_the_odds_at_a_speeding_biker_count_the_spill(name, trials):
    kit, state = SHOTS[name]
    gunner = red("Rex", (5, 17), *kit, role="heavy", facing=90.0, stats={"bs": 4})
    opening = TrackDay(
        biker(), biker("Bea"), others=[gunner], phase="shooting", active="red", **SPEEDING, **state
    ).state

    def shot(battle):
        return line_up(battle.fighters["Rex"], attacks(gunner)[0], Person(battle, battle.fighters["Ann"]))

    def rule(battle):
        yield from shoot(battle, shot(battle))
        yield from shed_the_fallen(battle, battle.bikes["Bike"])

    def results(battle, events):
        after, wounded = battle.fighters["Ann"], any(e.rule == "bike.save" and e.changes for e in events)
        return state_of(opening.fighters["Ann"], after), "on_fire" * after.burning, "bike_wounded" * wounded

    odds = {each.key: each.chance for each in shot_odds(opening, shot(opening))[1:]}
    assert_odds_hold(odds, opening, rule, results, trials)


BARREL = replace(box("wall", 10, 23.5, 11, 24.5, tall=1.3, name="Barrel"), sort="debris")
LEDGE = box("floor", 0, 20, 10, 28, base=4.0)
RIDES = {
    "wreckage": {"terrain": [BARREL]},
    "a last wound": {"terrain": [BARREL], "wounds_lost": 1},
    "a drop": {"terrain": [LEDGE], "at": (5, 24, 4)},
    "a friend in the way": {"others": [blue("Rex", (12, 24))]},
}


@pytest.mark.rule("bike.control")
@pytest.mark.parametrize("name", RIDES)
def test_every_roll_of_a_ride_gives_the_chance_shown(name):
    day = TrackDay(biker(stats={"i": 5}), band=FAST, **RIDES[name])
    order = day.order(FAST, (18, 24))

    def lost(events):
        return any(
            (event.rule == "bike.control" and event.passed is False)
            or event.flash == "Wrecked"
            or "stops dead" in event.text
            for event in events
        )

    def alike(steps, battle, events):
        bike, rex = battle.bikes["Bike"], battle.fighters.get("Rex")
        return place_in(steps), repr(bike), repr(rex), events[-1].dice

    found = chances(
        day.state,
        lambda battle: MovementQuestion(battle).option(order.action, "Bike").perform(order),
        lambda _, events: lost(events),
        settled=lambda _, events: lost(events),
        alike=alike,
    )
    assert 0 < day.game.preview(order).chance("control") == found[False]


@pytest.mark.rule("bike.hit-and-run")
def test_the_odds_of_waylaying_a_biker_count_being_run_down():
    rex = red("Rex", (5, 28), facing=270.0)
    day = TrackDay(others=[rex], active="red", **SPEEDING)
    order = day.option("hit-and-run", "Rex").order("Ann")

    def result(battle, events):
        won = next((event.actor for event in events if " wins the " in event.text), "")
        return {"Rex": "win", "Ann": "lose", "": "fail"}[won]

    found = chances(
        day.state,
        lambda battle: MovementQuestion(battle).option(order.action, "Rex").perform(order),
        result,
        settled=lambda _, events: result(None, events) != "fail",
        alike=lambda steps, battle, events: (place_in(steps), repr(battle.fighters["Rex"]), events[-1].dice),
    )
    assert {odds.key: odds.chance for odds in day.game.preview(order).odds} == found
