"""Sight on the table: when it shows, and that its picture agrees with the rules."""

from random import Random

import numpy as np
import pygame
import pytest
from scipy import ndimage

from game.core.space import ahead, rounded
from game.rules.classic.shooting import sight
from game.scenarios.match import HUMAN, Match
from game.ui.art.lean import LEAN, leaned
from game.ui.battle.controls.solids import Solids
from game.ui.battle.sight.grid import NO_FLOOR, grid_of
from game.ui.battle.sight.sampling import graded
from tests.drivers.arena import battle, blue, box, red
from tests.drivers.window.hands import Hands
from tests.scenarios.test_surveys import FIGHT, GRADES, SEEDS, deployed, stranger


def finished(steps):
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return end.value


@pytest.mark.parametrize("seed", SEEDS)
def test_the_shade_drawn_on_a_floor_is_what_the_rules_say_of_that_place(seed):
    """Away from the edges. A sliver that is narrower than the first, coarse look may be missed."""
    rng, state = Random(seed), deployed("gang-fight", seed).game.state
    viewer, solids = rng.choice(state.present()), Solids(state.terrain, LEAN, 99)
    grid = finished(grid_of(solids))
    grades = finished(graded(grid, next(s for s in FIGHT.survey(state, viewer.id).shades if s.kind == "around")))
    both = grades.astype(int) << 8 | grid.floors
    inland = (ndimage.minimum_filter(both, 5) == ndimage.maximum_filter(both, 5)) & (grid.floors != NO_FLOOR)
    seen, unseen = (np.argwhere(inland & each).tolist() for each in (grades > 0, grades == 0))
    rows, columns = np.array(rng.sample(seen, min(150, len(seen))) + rng.sample(unseen, 150)).T
    places = [rounded(*place) for place in grid.places(rows, columns)]

    def ruled(place):
        return GRADES[sight.cover(state, viewer, stranger(state, place))]

    wrong = [
        (place, grade) for place, grade in zip(places, grades[rows, columns], strict=True) if ruled(place) != grade
    ]
    assert len(wrong) <= 0.03 * len(places)
    for place, grade in wrong:
        assert grade in (ruled(ahead(place, way, far)) for far in (0.25, 0.5, 0.75) for way in range(0, 360, 30))
    tops = [next(hit for hit in solids.hits(leaned(place)) if hit.is_floor).pos for place in places]
    assert np.allclose(tops, places, atol=0.01) and len({z for _, _, z in places}) > 1


def at_the_table(phase):
    wall = box("wall", 22, 14, 22.3, 19, tall=3, name="a bulkhead")
    ann, bob = blue("Ann", (18, 20, 0), "lasgun"), blue("Bob", (18, 24, 0), "lasgun")
    state = battle(ann, bob, red("Rex", (26, 22, 0), "lasgun"), red("Sly", (26, 15, 0)), terrain=[wall], phase=phase)
    return Hands(Match.begin(state, {side.id: HUMAN for side in state.sides}, 1)), *state.fighters.values()


def shades(hands):
    hands.screen.session.spare_time.settle(hands.step)
    return {wash.shade.kind for each in hands.screen.table.overlays.shown for wash in each.washes}


def test_a_survey_waits_for_the_pointer_to_rest_and_v_stays_on_while_planning():
    hands, _, bob, rex, _ = at_the_table("movement")
    hands.move(hands.pixel_of(rex.pos))
    assert shades(hands) == set()
    hands.point(f"roster.{bob.id}")
    hands.step(dt=0.5)
    assert shades(hands) == {"around", "ahead", "charge"} and "legend" in hands.widgets
    hands.click(f"roster.{bob.id}")
    assert shades(hands) == set()

    hands.key(pygame.K_v)
    hands.point(hands.pixel_of((19, 26, 0)))
    assert shades(hands) == {"enemy"} and hands.screen.pointer.preview.path
    hands.click("tool.seen")
    assert shades(hands) == set()

    hands.click("action.overwatch")
    hands.move(hands.pixel_of((22, 24, 0)))
    assert shades(hands) == {"prowl", "watch"}
    hands.click(hands.pixel)
    hands.catch_up()
    assert shades(hands) == {"watch"}


def test_a_shot_has_its_slice_and_no_survey_even_if_it_is_refused():
    hands, ann, _, rex, sly = at_the_table("shooting")
    hands.select(ann.id)
    for target in (rex, sly):
        hands.point(hands.pixel_of(target.pos))
        assert shades(hands) == set() and "cutaway" in hands.widgets
    assert hands.screen.pointer.preview.refusal
