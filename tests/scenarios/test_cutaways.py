"""The side-on slice of a shot has the rays that the rules use."""

from random import Random

import pytest

from game.core.orders import Order
from game.rules.classic.shooting import sight
from game.rules.classic.shooting.shooting_phase import Fire
from game.rules.classic.shooting.targeting import attacks
from game.rules.classic.shooting.view import View
from game.rules.classic.state import Cloud
from game.rules.common.cover import cover_of
from game.rules.roadwar.shooting.fire_options import Fire as RoadFire
from game.rules.roadwar.shooting.fire_options import fire_options
from tests.drivers.arena import battle, blue, box, red
from tests.scenarios.test_surveys import SEEDS, deployed, places


def slice_of(state, shooter, target):
    option = Fire(View(state, shooter), attacks(shooter)[0])
    return option.cutaway(Order(option.action, shooter.id, target.id))


def hidden(cutaway):
    return sum(cut is not None for cut in cutaway.cuts)


def duel(*terrain):
    state = battle(blue("Ann", (10, 10, 0), "lasgun"), red("Rex", (20, 10, 0)), terrain=terrain, phase="shooting")
    return state, *state.fighters.values()


def test_a_low_wall_hides_the_legs():
    shown = slice_of(*duel(box("wall", 19, 8, 19.3, 12, tall=0.5, name="a barricade")))
    assert [cut is not None for cut in shown.cuts] == [True, False, False] * 3
    assert shown.cuts[3][0] == pytest.approx(9)
    assert shown.caption == "3 of 9 points hidden by a barricade: partial cover"


def test_a_refused_shot_shows_what_is_in_the_way():
    state, ann, rex = duel()
    state.clouds = (Cloud("smoke", (15, 10, 0), 2, "red"),)
    assert slice_of(state, ann, rex).caption == "9 of 9 points hidden by smoke: no line of sight"


@pytest.mark.parametrize("seed", SEEDS)
def test_the_rays_that_are_cut_make_the_cover(seed):
    rng, state = Random(seed), deployed("gang-fight", seed).game.state.copy()
    shooter = next(each for each in state.present() if attacks(each))
    target, covers = state.enemies(shooter)[0], set()
    for target.pos in places(state, shooter.pos, rng, 120, 14):
        shown = slice_of(state, shooter, target)
        assert cover_of(hidden(shown)) == shown.cover == sight.cover(state, shooter, target)
        covers.add(shown.cover)
    assert len(covers) >= 3


def test_road_war_has_a_slice_for_crews_and_for_rigs():
    state = deployed("road-war", 1).game.state
    option = next(o for each in state.present() for o in fire_options(state, each) if isinstance(o, RoadFire))
    slices = {key: option.cutaway(option.order(key)) for key in option.view.targets}
    assert {shown.target.vehicle for shown in slices.values()} == {True, False}
    assert all((hidden(shown) == 9) == (shown.cover == "unseen") for shown in slices.values())
