"""Faces, edges and railings."""

from random import Random

import numpy as np
import pytest

from game.core.orders import Order
from game.scenarios import SCENARIOS
from game.scenarios.match import HUMAN, Match
from tests.drivers.roadwar.wastes import Wastes, blue, box, red
from tests.drivers.window.hands import Hands

rule = pytest.mark.rule


def beside_a_ledge(tall, *others, pos=(19.45, 10), kind="building"):
    ledge = box(kind, 20, 5, 30, 15, tall=tall) if kind == "building" else box(kind, 20, 5, 30, 15, base=tall)
    return Wastes(blue("Ann", pos), *others, terrain=[ledge])


@rule("modern.move")
@pytest.mark.parametrize(("tall", "x", "cost", "actions"), [(2, 20.4, 4.95, 1), (3, 22, 8.55, 0)])
def test_climbing_costs_double_and_may_take_both_moves(tall, x, cost, actions):
    wastes = beside_a_ledge(tall, pos=(19.45, 10.375))
    order = wastes.option("climb", "Ann").plan([(x, 10.375, tall)])
    assert wastes.game.preview(order).cost == pytest.approx(cost, abs=0.3)
    wastes.give(order)
    assert (wastes["Ann"].pos, wastes["Ann"].actions) == ((x, 10.375, tall), actions)


@rule("modern.move")
def test_climbing_down_needs_no_test_and_stops_where_the_movement_ends():
    wastes = beside_a_ledge(3, pos=(20.35, 10, 3))
    climb = wastes.option("climb", "Ann")
    assert np.isfinite(climb.bands()[0].range.costs(np.array([(17, 10, 0), (15, 10, 0), (22, 10, 3.0)]))).tolist() == [
        True,
        False,
        False,
    ]
    wastes.give(climb.plan([(5.0, 10.0, 0.0)]))
    assert wastes["Ann"].pos == pytest.approx((16.35, 10, 0), abs=0.3)


@rule("modern.move")
@pytest.mark.parametrize(("tall", "kind"), [(5, "building"), (2, "floor")])
def test_nobody_climbs_too_high_for_two_moves_or_up_thin_air(tall, kind):
    assert beside_a_ledge(tall, kind=kind).option("climb", "Ann") is None


@rule("modern.move")
def test_a_climb_keeps_an_inch_from_enemies_and_cannot_end_on_the_face():
    wastes = beside_a_ledge(2, red("Rex", (20.5, 10, 2)), pos=(19.45, 7.5))
    order = wastes.option("climb", "Ann").plan([(20.4, 9.5, 2.0)])
    assert not wastes.game.preview(order).refusal
    assert np.hypot(order.path[-1][0] - 20.5, order.path[-1][1] - 10) >= 2
    halfway = order.path[: [z for _, _, z in order.path].index(2) + 1]
    assert wastes.game.preview(Order("climb", "Ann", path=halfway)).refusal
    assert wastes.option("climb", "Ann").sample(Random(1))


@rule("modern.move")
def test_a_climb_by_mouse():
    wastes = beside_a_ledge(2, pos=(18, 10))
    hands = Hands(Match(SCENARIOS["road-war"], wastes.game, {"blue": HUMAN, "red": HUMAN}, 0))
    hands.catch_up()
    hands.give(Order("climb", "Ann", path=((22.0, 10.0, 2.0),)))
    assert wastes["Ann"].pos == pytest.approx((22, 10, 2), abs=0.2)


@rule("modern.fall")
@pytest.mark.parametrize(("wall", "needs"), [(0.7, [3]), (2.5, [])])
def test_a_railing_adds_one_to_keep_from_falling(wall, needs):
    terrain = [box("building", 20, 5, 25, 15, tall=3), box("wall", 20, 5, 20.3, 15, base=3, tall=wall)]
    wastes = Wastes(blue("Ann", (22, 10, 3)), terrain=terrain)
    events = wastes.do("take-cover", "Ann", path=[(20.85, 10, 3)], dice=[3] * len(needs))
    assert [event.needs for event in events if event.roll == "Keep from falling"] == needs
    assert wastes["Ann"].pos[2] == 3
