"""What the previews promise, against a walk of every roll of the real rules."""

from fractions import Fraction

import pytest

from game.core.orders import Order
from game.rules.classic.shooting_phase import ShootingQuestion
from tests.arena import blue, red
from tests.rules.every_roll import chances
from tests.tanks.firing_range import Range, crew, tank

pytestmark = pytest.mark.rule("tank.fire")


def walked(game, order, result, last_rolls):
    """The walk stops before the rolls that cannot change the result, which are named by their functions."""

    def rule(battle):
        return ShootingQuestion(battle).option(order.action, order.unit).perform(order)

    def settled(steps, events):
        while steps is not None and steps.gi_code.co_name not in last_rolls:
            steps = steps.gi_yieldfrom
        return steps is not None

    return chances(game.state, rule, result, settled=settled)


@pytest.mark.parametrize(("gun", "at"), [("right/lascannon", (20, 34)), ("right/heavy-flamer", (20, 28))])
def test_a_gun_at_a_fighter(gun, at):
    hull = tank("hellhammer")
    game = Range(
        hull, crew("Rex", "red", hull, "right"), blue("Ann", at, "flak-armour"), phase="shooting", active="red"
    )
    order = Order(f"gun:{gun}", "Tank", "Ann")
    found = walked(game, order, lambda battle, _: battle.fighters["Ann"].status, ["_ammo_roll"])
    odds = game.odds(order.action, "Tank", "Ann")
    assert (odds["hit"], odds["down"], odds["out"]) == (1 - found["standing"], found["down"], found["out"])


def damaged(battle, events):
    return any(event.roll == "Armour" and event.passed for event in events)


def test_a_gun_of_two_shots_at_a_tank():
    hull, prey = tank("hellhammer"), tank("chimera", (40, 20), "Prey", 180.0, hull_lost=2)
    crews = crew("Rex", "red", hull, "turret"), crew("Ann", "blue", prey, "driver")
    game = Range(hull, prey, *crews, phase="shooting", active="red")
    order = Order("gun:turret/autocannon", "Tank", "Prey")
    found = walked(game, order, damaged, ["_ammo_roll", "_damage_roll", "_wreck_if_broken", "wreck"])
    assert game.odds(order.action, "Tank", "Prey")["hull"] == found[True]


def test_sustained_fire_at_a_tank_counts_every_hit():
    hull = tank("chimera")
    gunner = red("Rex", (12, 20), "heavy-stubber", role="heavy", facing=0.0)
    game = Range(hull, crew("Ann", "blue", hull, "driver"), gunner, phase="shooting", active="red")
    # Hit on 3+. The sustained fire die scores 1, 1, 2, 2, 3 or nothing, and each hit glances on a 6.
    a_glance = sum(1 - Fraction(5, 6) ** hits for hits in (1, 1, 2, 2, 3, 0)) / 6
    assert game.odds("fire:0.0.1", "Rex", "Tank")["hull"] == Fraction(2, 3) * a_glance
