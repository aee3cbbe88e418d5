"""An activation on foot, worked through real mouse events."""

from game.core.orders import Order
from game.scenarios import SCENARIOS
from game.scenarios.match import HUMAN, Match
from tests.drivers.roadwar.wastes import Wastes, blue, red
from tests.drivers.window.hands import Hands


def test_a_group_moves_shoots_and_charges():
    leader, friend = blue("Ann", (20, 20), "lasgun", role="leader"), blue("Bob", (20, 23))
    wastes = Wastes(leader, friend, red("Rex", (26, 25)))
    hands = Hands(Match(SCENARIOS["road-war"], wastes.game, {"blue": HUMAN, "red": HUMAN}, 0))
    for order, dice in (
        (Order("group", "Ann", "Bob"), []),
        (Order("move", "Ann", path=((24.0, 20.0, 0.0),)), []),
        (Order("fire:Ann/0:0", "Ann", "Rex"), [4, 2, 1]),
        (Order("charge", "Bob", "Rex"), [3, 4, 1, 4, 3]),
        (Order("coup:Rex"), []),
    ):
        wastes.game.dice.unused.extend(dice)
        hands.catch_up()
        hands.give(order)
    assert (wastes["Rex"].status, wastes.question.side) == ("out", "red")
