"""A vehicle's model shows the damage that its state has."""

from collections import Counter

from game.scenarios import SCENARIOS
from tests.drivers.classic.tank_yard import RUSS, staged


def scars(**state):
    raid = staged({RUSS: (20, 24, 0)}, states={RUSS: state})
    return next(model for model in SCENARIOS["tank-park"].models(raid) if model.id == RUSS).chassis.scars


def test_a_tank_has_a_hole_for_each_hull_point_lost_and_burns_on_its_last():
    kinds = [Counter(scar.kind for scar in scars(hull_lost=lost)) for lost in range(3)]
    assert kinds == [{}, {"hole": 1}, {"hole": 2, "smoke": 1, "fire": 1}]


def test_a_dead_gun_shows_where_it_is_mounted():
    track, turret, left = scars(immobilised="damage", destroyed=("left/heavy-bolter", "turret/battle-cannon"))
    assert (track.kind, turret.kind, left.kind) == ("track", "turret", "gun")
    assert left.at[1] < -1.5
