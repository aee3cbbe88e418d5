"""What is shaded agrees with what the rules say of a fighter who stands there."""

from functools import cache
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from game.bots import decide
from game.core.orders import Order
from game.core.space import rounded
from game.play.setup import Setup, prepare
from game.rules.classic.movement.charging import Charge
from game.rules.classic.overwatch.openings import ambushes
from game.rules.classic.shooting import sight
from game.rules.classic.shooting.targets import Person
from game.rules.classic.state import Cloud
from game.rules.classic.vehicles.tanks.guns.gunnery import Mount, lay, laying_refusal, target_refusal
from game.rules.roadwar import targets as road_targets
from game.rules.roadwar.shooting import sight as road_sight
from game.scenarios import SCENARIOS
from game.scenarios.classic.sentries.watch import BY_NIGHT
from game.table.bases import gap
from game.table.ground import ground
from game.table.routes import trace
from tests.drivers.arena import battle, blue, box, red

GRADES = {"unseen": 0, "full": 1, "partial": 1, "open": 2}
SEEDS = [1, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(2, 12))]
FIGHT = SCENARIOS["gang-fight"]


@cache
def deployed(scenario, seed, **options):
    match = prepare(Setup(scenario, options=options)).begin(seed)
    while match.game.question.setup:
        match.game.answer(decide(match, "rookie"))
    return match


def places(state, near, rng, count=150, within=20):
    """Where a fighter could stand, on any storey."""
    floors, found = ground(state.table), []
    while len(found) < count:
        x, y = (near[n] + rng.uniform(-within, within) for n in (0, 1))
        pos = rounded(x, y, floors.floor_below(x, y, rng.choice((0, 3, 6, 12))))
        if floors.footing(pos):
            found.append(pos)
    return found


def shaded(survey, kind, spots):
    fields = [field for shade in survey.shades if shade.kind == kind for field in shade.fields]
    return np.max([field.grades(np.array(spots, dtype=float)) for field in fields], axis=0).tolist()


def stranger(state, pos):
    """Someone who is not on the table, and so hides nobody."""
    return replace(next(iter(state.fighters.values())), id="x", pos=pos, status="standing", aboard="", seat="")


@pytest.mark.parametrize("seed", SEEDS)
def test_a_classic_fighter_sees_the_ground_that_is_shaded(seed):
    rng, state = Random(seed), deployed("gang-fight", seed).game.state.copy()
    seen = set()
    for viewer in rng.sample(state.present(), 3):
        state.clouds = (Cloud("smoke", (viewer.pos[0] + 4, viewer.pos[1] + 3, 0), 2, viewer.side),)
        spots = places(state, viewer.pos, rng)
        ruled = [GRADES[sight.cover(state, viewer, stranger(state, spot))] for spot in spots]
        assert shaded(FIGHT.survey(state, viewer.id), "around", spots) == ruled
        seen |= set(ruled)
    assert seen == {0, 1, 2}


@pytest.mark.parametrize("seed", SEEDS)
def test_the_enemy_side_sees_what_any_of_its_fighters_does(seed):
    state = deployed("gang-fight", seed).game.state
    mover = state.present()[0]
    spots = places(state, state.table.middle, Random(seed), 80)
    graded = shaded(FIGHT.enemy_sight(state, mover.side, mover.id), "enemy", spots)
    assert [grade > 0 for grade in graded] == [sight.is_seen(state, mover, spot) for spot in spots]


@pytest.mark.parametrize("blackout", [False, True])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_road_war_fighter_sees_the_ground_that_is_shaded(seed, blackout):
    match, rng = deployed("road-war", seed, blackout=blackout), Random(seed)
    state, seen = match.game.state.copy(), set()
    for viewer in rng.sample(state.present(), 4):
        state.smoke = ((viewer.pos[0] + 5, viewer.pos[1] + 3, 0),)
        spots = places(state, viewer.pos, rng, 60, 9 if blackout else 20)
        ruled = [GRADES[road_sight.cover(state, viewer, road_targets.Person(stranger(state, s)))] for s in spots]
        assert shaded(match.scenario.survey(state, viewer.id), "around", spots) == ruled
        seen |= set(ruled)
    assert {0, 2} <= seen


@pytest.mark.parametrize("seed", SEEDS)
def test_a_tanks_guns_bear_on_the_ground_that_is_shaded_by_night(seed):
    match, rng = deployed("tank-park", seed), Random(seed)
    state = match.game.state
    tank = rng.choice([tank for tank in state.tanks.values() if tank.design.guns])
    mounts = [Mount(tank, seat, replace(gun, range=99)) for seat in tank.design.seats for gun in seat.guns]
    spots = [spot for spot in places(state, tank.pos, rng, 200, 28) if tank.distance_to(spot) > 0.5]
    gunner = replace(stranger(state, tank.pos), profile=replace(stranger(state, tank.pos).profile, bs=6))

    def can_fire(spot):
        target = Person(state, state.fighters.setdefault("x", stranger(state, spot)))
        laid = (lay(mount, gunner, target) for mount in mounts if not target_refusal(state, mount, target))
        fires = any(not laying_refusal(state, laying) for laying in laid)
        del state.fighters["x"]
        return fires

    graded = shaded(match.scenario.survey(state, tank.id), "ahead", spots)
    at_edges = sum((grade > 0) != can_fire(spot) for grade, spot in zip(graded, spots, strict=True))
    assert at_edges <= 2 and 0 in graded and 2 in graded


@pytest.mark.parametrize("seed", SEEDS)
def test_a_sentry_watches_the_ground_under_his_tower(seed):
    match = deployed("tank-park", seed)
    state = match.game.state
    sentries = BY_NIGHT.sentries(state)
    spots = places(state, max(sentries, key=lambda each: each.pos[2]).pos, Random(seed), 150, 13)

    def spotted(spot):
        him = stranger(state, spot)
        near = (each for each in sentries if gap(each.pos, spot) <= 12)
        return any(sight.sees(state, each, him, source=BY_NIGHT.vantage(state, each, him)) for each in near)

    graded = shaded(match.scenario.watched_ground(state), "prowl", spots)
    at_edges = sum((grade > 0) != spotted(spot) for grade, spot in zip(graded, spots, strict=True))
    assert at_edges <= 2 and 0 in graded and 2 in graded


def test_overwatch_covers_the_same_ground_before_and_after_it_is_set():
    walls = [box("wall", 14, 8, 14.3, 11, tall=3), box("wall", 13, 12, 13.3, 15, tall=0.8)]
    state = battle(blue("Ann", (10, 12, 0), "laspistol"), red("Rex", (40, 40, 0)), terrain=walls)
    ann, rex = state.fighters.values()
    spots = [spot for spot in places(state, ann.pos, Random(1), 200) if gap(spot, ann.pos) > 0.2]
    before = shaded(FIGHT.would_watch(state, Order("overwatch", ann.id, facing=20.0)), "watch", spots)
    ann.overwatch, ann.facing = True, 20.0
    assert shaded(FIGHT.watched_ground(state, rex.id), "watch", spots) == before
    steps = (trace(ground(state.terrain), spot, ((spot[0] + 0.001, *spot[1:]),)) for spot in spots)
    assert [grade > 0 for grade in before] == [bool(ambushes(state, ann, rex, s, charging=False)) for s in steps]
    assert set(before) == {0, 1, 2}


@pytest.mark.parametrize(("skills", "reach"), [((), 8), (("sprint",), 12)])
def test_charge_reach_goes_round_walls_and_counts_sprint(skills, reach):
    wall = box("wall", 22, 17, 22.3, 23, tall=3)
    state = battle(blue("Ann", (20, 20, 0), skills=skills), red("Rex", (40, 40, 0)), terrain=[wall])
    ann, rex = state.fighters.values()
    survey = FIGHT.survey(state, ann.id)
    ends = [(20 - reach + 0.1, 20, 0), (20 - reach - 0.1, 20, 0), (20 + reach - 1, 20, 0), (24, 24, 0)]
    assert shaded(survey, "charge", ends) == [2, 0, 0, 2]
    margin = next(shade.margin for shade in survey.shades if shade.kind == "charge")
    for end, reached in zip(ends[:2], (True, False), strict=True):
        rex.pos = (end[0] - margin, *end[1:])
        assert Charge(state, ann).reaches(rex) is reached


def test_range_bands_have_the_weapons_printed_modifiers():
    state = battle(blue("Ann", (20, 20, 0), "laspistol"), red("Rex", (40, 40, 0)))
    bands = FIGHT.survey(state, next(iter(state.fighters))).bands
    assert [band.label for band in bands] == ['Laspistol, short: 8", +2 to hit', 'Laspistol, long: 16", -1 to hit']
