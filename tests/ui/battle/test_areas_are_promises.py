"""Any point of an area that is shown can be reached, at the pace of its colour."""

import math
from random import Random

import pytest
import shapely

from game.core.dice import SeededDice
from game.core.game import Game
from game.core.questions import Path
from game.core.space import rounded
from game.play.setup import Setup, begin
from game.rules.classic.combat.follow_up import FollowUp
from game.scenarios import SCENARIOS
from game.table.ground import ground
from game.table.surfaces import Surface
from game.ui.battle.table.reach_outline import ReachOutline
from tests.drivers.arena import battle, blue, box, ladder, red


def shown(option, start, state):
    reach = ReachOutline(option, start, ground(state.terrain), lambda: True)
    while not reach.job.done:
        reach.job.step()
    return reach.patches


def points_in(patch, rng, count):
    """Half are on its very edge, where a promise is likeliest to be broken."""
    rim, (x0, y0, x1, y1) = patch.shape.boundary, patch.shape.bounds
    spots = [rim.interpolate(rng.random(), normalized=True) for _ in range(count // 2)]
    anywhere = (shapely.Point(rng.uniform(x0, x1), rng.uniform(y0, y1)) for _ in range(20 * count))
    spots += [spot for spot in anywhere if patch.shape.contains(spot)][: count // 2]
    return [rounded(spot.x, spot.y, patch.surface.height(spot.x, spot.y)) for spot in spots]


def broken_promises(option, start, state, rng, count):
    patches, broken = shown(option, start, state), []
    for patch in patches:
        for point in points_in(patch, rng, count):
            order = option.plan([point]) if isinstance(option, Path) else option.plan(point)
            preview = option.preview(order)
            arrives = not preview.refusal and math.dist(preview.path[-1], point) < 0.06
            if not arrives or (patch.band == 0 and option.hurries(order)):
                broken.append((option.action, start, patch.band, point, preview.refusal or preview.path[-1]))
    return patches, broken


def in_play(scenario, seed):
    """The first side to move, with its own question."""
    game = begin(Setup(scenario), seed).game
    while game.question.setup:
        game.answer(game.question.default)
    return game


def scattered(scenario, seed):
    """Someone is put near a ramp, a ladder or an edge, with friends about him and enemies not far off."""
    game, rng = in_play(scenario, seed), Random(seed)
    state, side = game.state.copy(), game.question.side
    terrain = ground(state.terrain)
    sights = [(*ramp.gates[0], ramp.low) for ramp in terrain.ramps] * 3
    sights += [way_off for each in terrain.ladders for way_off in each.exits]
    centre, placed = rng.choice(sights or [(*state.table.middle, 0)]), []
    ours, theirs = ([f for f in state.fighters.values() if (f.side == side) == own] for own in (True, False))
    for fighter, least, most in [(ours[0], 0, 2), *((f, 1, 5) for f in ours[1:4]), *((f, 7, 15) for f in theirs[:3])]:
        for _ in range(200):
            x, y, _ = terrain.step(centre, rng.uniform(0, 360), rng.uniform(least, most))
            spot = rounded(x, y, terrain.floor_below(x, y, centre[2] + 1))
            if isinstance(terrain.footing(spot), Surface) and all(math.dist(spot, other) > 1.3 for other in placed):
                fighter.pos, fighter.aboard, fighter.seat, fighter.on_table = spot, "", "", True
                placed.append(spot)
                break
    return Game(SCENARIOS[state.scenario].step, state, SeededDice(seed)), ours[0].id, rng


def check_scattered(scenario, seed, count):
    game, unit, rng = scattered(scenario, seed)
    options = [each for each in game.question.options_for(unit) if isinstance(each, Path) and not each.barred]
    assert options
    for option in options:
        patches, broken = broken_promises(option, game.state.fighters[unit].pos, game.state, rng, count)
        assert broken == []
        assert patches or option.action != "move"


@pytest.mark.parametrize("scenario", ["gang-fight", "road-war"])
def test_every_point_of_a_move_on_a_built_in_map_can_be_reached(scenario):
    check_scattered(scenario, 1, 10)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(2, 8))
@pytest.mark.parametrize("scenario", ["gang-fight", "toll-bridge", "road-war"])
def test_on_more_seeds(scenario, seed):
    check_scattered(scenario, seed, 30)


@pytest.mark.soak
@pytest.mark.parametrize(
    ("scenario", "action"), [("gang-fight", "deploy"), ("road-war", "deploy"), ("tank-park", "move-on")]
)
def test_every_point_of_a_zone_can_be_placed_on(scenario, action):
    game = begin(Setup(scenario), 1).game
    while not (options := [o for unit in game.question.units() if (o := game.question.option(action, unit))]):
        game.answer(game.question.default)
    patches, broken = broken_promises(options[-1], None, game.state, Random(1), 40)
    assert patches and broken == []


def move_of(*fighters, terrain=()):
    game = Game(SCENARIOS["gang-fight"].step, battle(*fighters, terrain=terrain), SeededDice(0))
    return game.question.option("move", "Ann"), game.state


def covers(patches, band, x, y, z=0):
    return any(p.band == band and p.surface.is_at((x, y, z)) and p.shape.contains(shapely.Point(x, y)) for p in patches)


def test_a_run_is_not_shown_or_planned_where_an_enemy_would_stop_it():
    move, state = move_of(blue("Ann", (10, 10)), red("Rex", (23.3, 10)))  # 8" from his base at x = 14.3
    patches = shown(move, (10, 10, 0), state)
    assert covers(patches, 0, 13.9, 10) and covers(patches, 1, 10, 17.5) and not covers(patches, 1, 15, 10)
    ghost = move.preview(move.plan([(17, 10, 0)]))
    assert (ghost.title, ghost.path[-1]) == ("Walk", (14, 10, 0))


def test_a_shot_given_up_for_almost_nothing_is_pointed_out():
    move, _ = move_of(blue("Ann", (10, 10)), red("Rex", (40, 40)))
    pins = [[pin.label for pin in move.preview(move.plan([(x, 10, 0)])).pins] for x in (14, 14.4, 16)]
    assert pins == [[], ['No shot, for 0.4" more than a walk'], []]


def test_a_floor_up_a_ladder_shows_with_the_ground_under_it():
    terrain = [box("floor", 12, 8, 18, 14, base=3), ladder(11.4, 10)]
    move, state = move_of(blue("Ann", (10, 10)), red("Rex", (40, 40)), terrain=terrain)
    patches = shown(move, (10, 10, 0), state)
    assert covers(patches, 0, 13, 10) and covers(patches, 1, 13, 10, 3) and not covers(patches, 1, 17, 10, 3)


def test_a_follow_up_does_not_show_through_a_wall():
    _, state = move_of(blue("Ann", (10, 10)), red("Rex", (40, 40)), terrain=[box("wall", 10.6, 5, 10.8, 15, tall=3)])
    patches, broken = broken_promises(FollowUp(state, state.fighters["Ann"]), (10, 10, 0), state, Random(1), 20)
    assert covers(patches, 0, 8.2, 10) and not covers(patches, 0, 11.6, 10) and broken == []
