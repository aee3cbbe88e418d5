"""What the previews promise, against a walk of every roll of the real rules."""

import re
from contextlib import suppress
from fractions import Fraction

import pytest

from game.core.orders import Order
from game.rules.classic.shooting.shooting_phase import ShootingQuestion
from game.rules.classic.vehicles.tanks.state import Tank
from tests.drivers.arena import blue, red
from tests.drivers.classic.every_roll import chances
from tests.drivers.classic.firing_range import Range, crew, tank
from tests.drivers.classic.trials import assert_odds_hold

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


def test_a_wreck_ends_a_volley():
    hull, prey = tank("hellhammer"), tank("chimera", (40, 20), "Prey", 0.0, hull_lost=2)
    crews = crew("Rex", "red", hull, "turret"), crew("Ann", "blue", prey, "driver")
    odds = Range(hull, prey, *crews, phase="shooting", active="red").odds("gun:turret/autocannon", "Tank", "Prey")
    # Hit on 4+. Strength 7 against armour 10 glances on a 3, which takes its last hull point, and penetrates on 4+.
    penetrates = Fraction(1, 4) + (1 - Fraction(1, 4) - Fraction(1, 12)) * Fraction(1, 4)
    assert (odds["penetrates"], odds["explodes"]) == (penetrates, penetrates / 6)


def test_a_shell_that_scatters_a_little_still_hits():
    hull = tank("leman-russ")
    game = Range(hull, crew("Rex", "red", hull, "turret"), blue("Ann", (50, 20)), phase="shooting", active="red")
    # Less BS 3, a roll of up to 5 leaves her under the 5" marker.
    assert game.odds("gun:turret/battle-cannon", "Tank", "Ann")["hit"] == Fraction(1, 3) + Fraction(2, 3) * Fraction(
        10, 36
    )


SHELLS = {
    "wild, at a fighter": (
        "hellhammer",
        "demolisher",
        "gun:demolisher/demolisher-cannon",
        lambda: red("Prey", (40, 20)),
    ),
    "wild, at a tank": (
        "hellhammer",
        "demolisher",
        "gun:demolisher/demolisher-cannon",
        lambda: tank("chimera", (42, 21), "Prey", 30.0),
    ),
    "wild flames": ("hellhound", "turret", "gun:turret/inferno-cannon", lambda: red("Prey", (35, 20))),
    "wild flames, at a tank": (
        "hellhound",
        "turret",
        "gun:turret/inferno-cannon",
        lambda: tank("chimera", (36, 20), "Prey"),
    ),
}


def assert_hits_as_shown(game, order, trials):
    def rule(battle):
        """Up to the first that is known of who is hit."""
        steps, reply = ShootingQuestion(battle).option(order.action, order.unit).perform(order), None
        with suppress(StopIteration):
            while "blast catches" not in (text := getattr(request := steps.send(reply), "text", "")):
                if "flames reach" in text:
                    break
                reply = yield request
            yield request

    def results(battle, events):
        return ["hit"] * bool(re.search("(catches|reach) .*Prey", events[-1].text))

    assert_odds_hold({"hit": game.game.preview(order).chance("hit")}, game.state, rule, results, trials)


@pytest.mark.rule("tank.wild-shot")
@pytest.mark.parametrize("trials", [400, pytest.param(10_000, marks=pytest.mark.soak)])
@pytest.mark.parametrize("name", SHELLS)
def test_a_gun_hits_as_often_as_shown(name, trials):
    design, seat, action, make = SHELLS[name]
    hull, prey = tank(design), make()
    driver = [crew("Rex", "red", prey, "driver")] if isinstance(prey, Tank) else []
    game = Range(hull, prey, crew("Ann", "blue", hull, seat), *driver, phase="shooting")
    assert_hits_as_shown(game, Order(action, "Tank", "Prey"), trials)


@pytest.mark.rule("classic.blast")
@pytest.mark.parametrize("trials", [400, pytest.param(10_000, marks=pytest.mark.soak)])
def test_a_missed_blast_may_scatter_onto_the_hull(trials):
    prey, gunner = tank("chimera", name="Prey"), red("Rex", (6, 20), "heavy-plasma-gun", role="heavy", facing=0.0)
    game = Range(prey, crew("Ann", "blue", prey, "driver"), gunner, phase="shooting", active="red")
    assert game.odds("fire:0.0.0", "Rex", "Prey")["hit"] > Fraction(3, 4)
    assert_hits_as_shown(game, Order("fire:0.0.0", "Rex", "Prey"), trials)
