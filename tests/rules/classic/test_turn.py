"""Deployment, and the order of a turn."""

import pytest

from game.core.dice import ScriptedDice
from game.core.orders import Order
from game.rules.classic.roster.gang import Recruit, Roster
from game.scenarios import SCENARIOS
from game.table.terrain import Table, Zone
from tests.drivers.arena import Arena, blue, box, red
from tests.drivers.classic.yard import MISS

pytestmark = pytest.mark.rule("classic.turn")
EDGES = {"north": (0, 0, 48, 8), "west": (0, 0, 8, 48), "south": (0, 40, 48, 48), "east": (40, 0, 48, 48)}


def set_up(*dice):
    scenario = SCENARIOS["gang-fight"]
    table = Table("Open", (48.0, 48.0), (), tuple(Zone(name, box("floor", *at).outline) for name, at in EDGES.items()))
    recruits = (Recruit("Boss", "leader"), Recruit("One", "ganger"), Recruit("Two", "heavy"))
    gangs = {side: Roster(name=side, house="orlock", fighters=recruits) for side in scenario.sides}
    opening = scenario.opening(table, gangs, {setting.key: True for setting in scenario.settings})
    return scenario.start(opening, ScriptedDice(dice))


@pytest.mark.parametrize(("dice", "low"), [((2, 5), "blue"), ((5, 2), "red"), ((3, 3, 6, 1), "red")])
def test_the_low_roller_picks_an_edge_and_deploys_first_with_the_foe_opposite(dice, low):
    game = set_up(*dice)
    assert (game.question.side, game.question.topic) == (low, "edge")
    game.answer(Order("zone:1"))
    assert (game.question.side, game.question.topic) == (low, "deployment")
    game.answer(Order("end-phase"))
    assert len(game.state.present()) == 6
    assert all(f.pos[0] <= 7.5 if f.side == low else f.pos[0] >= 40.5 for f in game.state.present())


def test_a_fighter_deploys_wholly_within_8_inches_of_the_edge():
    game = set_up(2, 5)
    game.answer(Order("zone:0"))
    assert game.question.refusal(Order("deploy", "u1", path=((3.0, 7.6, 0.0),)))
    game.answer(Order("deploy", "u1", path=((3.0, 7.5, 0.0),)))
    assert game.state.fighters["u1"].pos == (3, 7.5, 0)


@pytest.mark.parametrize(("dice", "first"), [((6, 1), "blue"), ((4, 4, 1, 6), "red")])
def test_a_roll_off_gives_the_first_turn(dice, first):
    game = set_up(2, 5, *dice)
    for action in ("zone:0", "end-phase", "end-phase"):
        game.answer(Order(action))
    assert (game.state.turn, game.question.side, game.question.topic) == (1, first, "movement")
    assert {event.rule for event in game.log} == {"classic.turn"}


def test_a_turn_is_movement_shooting_hand_to_hand_and_recovery_and_both_sides_fight_in_each():
    fight = blue("Bo", (30, 40), foes=("Sid",)), red("Sid", (31, 40), foes=("Bo",))
    arena = Arena(blue("Ann", (10, 15), "lasgun"), blue("Cy", (5, 5), status="down"), red("Rex", (22, 15)), *fight)
    arena.do("move", "Ann", path=[(11, 15)])
    arena.end_phase()
    arena.do(arena.question.options_for("Ann")[0].action, "Ann", "Rex", dice=[MISS, 3, 3, 2])
    assert (arena.state.turn, arena.question.side) == (1, "red")
    arena.end_phase(dice=[3, 3])
    rolled = [event.rule.removeprefix("classic.") for event in arena.game.log if event.dice]
    assert rolled == ["to-hit", "combat", "combat", "recovery", "combat", "combat"]
    assert (arena.state.turn, arena.question.side, arena.question.actors) == (2, "blue", ("Ann", "Cy"))
