"""The way-finder that every hull shares."""

import numpy as np
import pytest

from game.bots.navigation.roads import NO_WAY, Goal, roads
from game.bots.navigation.steering import Steering
from game.rules.common.piloting import Pilot
from game.table.motion import Course, Hull, Thing, sweep
from game.table.motion.clearance import Hazard
from game.table.motion.ways import Handling

HULL = Hull(((2, -1), (2, 1), (-2, 1), (-2, -1)), 4, 2)


def wall(left, top, right, bottom):
    return Thing(f"{left},{top}", ((left, top), (right, top), (right, bottom), (left, bottom)))


def pilot(*hazards, at=(10, 20), handling=None):
    made = Pilot(HULL, (*at, 0.0), 0.0, handling or Handling(12), (40.0, 40.0))
    made.hazards = hazards or [Hazard([])]
    return made


def test_in_the_open_the_road_is_the_straight_line():
    found = roads(pilot(), Goal(((30, 20),)))
    assert found.to_go([(10, 20), (30, 25), (30, 20)]) == pytest.approx([20, 5, 0])
    assert found.onward([(10, 20), (30, 25)]) == pytest.approx([0, 270])


def test_it_goes_round_a_wall_and_knows_when_it_is_walled_in():
    goal = Goal(((30, 20),))
    round_the_end = 2 * np.hypot(10, 11)
    assert roads(pilot(Hazard([wall(20, 10, 20.1, 30)])), goal).to_go([(10, 20)])[0] == pytest.approx(
        round_the_end, 0.1
    )
    assert roads(pilot(Hazard([wall(20, 0, 20.1, 40)])), goal).to_go([(10, 20)])[0] > NO_WAY


def test_a_fence_costs_about_its_toll():
    fenced = pilot(Hazard([wall(20, 0, 20.1, 40)], 10.0))
    assert 30 <= roads(fenced, Goal(((30, 20),))).to_go([(10, 20)])[0] <= 35


def test_only_the_goals_edge_leads_off_the_table():
    assert roads(pilot(), Goal(edges=("east",))).to_go([(35, 20), (41, 20), (20, -1)]).tolist() == [5, -1, np.inf]


def test_no_move_touches_a_wall_and_the_best_bends_round_it():
    block = wall(14, 18, 15, 22)
    driver = pilot(Hazard([block]))
    way, steering = roads(driver, Goal(((30, 20),))), Steering(driver)
    moves = steering.moves(way)
    for row in range(0, len(moves.poses), 5):
        assert not sweep(HULL, Course.through(driver.start, (each[:2] for each in moves.points(row))), [block])
    best = steering.costs(moves, way).argmin()
    assert moves.poses[best, 0] > 19 and len(moves.points(best)) == 2 and moves.lengths.max() <= 12


def test_a_fast_bike_keeps_to_its_safe_turns_and_its_least_distance():
    moves = Steering(pilot(handling=Handling(15, 10, pivots=False, turn=45, safe_turns=1))).moves()
    assert moves.lengths.min() >= 10 and abs((moves.poses[:, 2] + 180) % 360 - 180).max() == 45
