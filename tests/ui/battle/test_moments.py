"""Big moments are staged, and the camera keeps still under a pointer that is choosing."""

from itertools import pairwise
from typing import get_args

import pygame
import pytest

from game.core.events import Cue, Event, MomentKind
from game.core.orders import Order
from game.scenarios import SCENARIOS
from game.scenarios.match import HUMAN, Match
from game.ui.battle.moments import SCRIPTS
from game.ui.battle.playback import Playback
from game.ui.battle.staging import departing
from game.ui.battle.table.models_view import placed_models
from game.ui.sound import FOLDER
from tests.drivers.arena import blue, red
from tests.drivers.classic.tank_yard import ASHE, CHIMERA, OTHER, PASS, Yard, driven
from tests.ui.battle.test_battle_screen import skirmish


def watched(yard):
    heard = []
    match = Match(SCENARIOS["tank-park"], yard.game, {"cult": HUMAN, "pdf": HUMAN}, 1)
    return Playback(match, heard.append), heard


def frames(playback):
    """The models on the table in each frame of a moment, and the moment."""
    while playback.busy or playback.moments.showing:
        playback.update(1 / 30)
        for moment in playback.moments.showing[:1]:
            yield {model.id: model for model in placed_models(playback)}, moment


def test_each_moment_has_a_script_whose_sounds_exist():
    assert set(SCRIPTS) == set(get_args(MomentKind)) - {""}
    assert all((FOLDER / f"{name}.wav").exists() for script in SCRIPTS.values() for _, name in script.sounds)


def test_a_man_climbs_in_by_the_hatch_and_only_then_does_the_tank_take_his_colours():
    yard = Yard({CHIMERA: (20, 24, 0)}, {}, {ASHE: (20, 26.3)})
    playback, _ = watched(yard)
    yard.game.answer(Order("board", ASHE, CHIMERA))
    if yard.game.question.topic == "seat":
        yard.game.answer(yard.game.question.default)
    seen = [
        (tank.side, tank.chassis.hatch_open, [man.id for man, _ in departing(moment, [tank])])
        for models, moment in frames(playback)
        for tank in [models[CHIMERA]]
    ]
    assert (seen[0], seen[-1]) == (("", True, [ASHE]), ("cult", False, []))


def test_a_rammed_hull_jolts_and_settles_where_the_rules_left_it():
    yard = driven(tanks={OTHER: (28, 24, 90)})
    playback, _ = watched(yard)
    yard._dice.unused.extend([*PASS, *[1] * 9])
    yard.game.answer(Order("ram", CHIMERA, OTHER))
    places = [models[OTHER].pos for models, moment in frames(playback) if moment.cue.moment == "ram"]
    assert max(x for x, _, _ in places) > 28.3
    assert places[-1] == (28, 24, 0)


def falling(hands, height=6.0):
    """Rex, who is far from Ann, falls."""
    game = hands.game
    rex = game.state.fighters["Rex"]
    cue = Cue("move", "fall", ((*rex.pos[:2], height), rex.pos), moment="fall")
    game.log.append(Event("classic.falling", 'Rex falls 6".', "Rex", cue=cue))
    return rex.pos


@pytest.fixture
def hands():
    hands = skirmish(blue("Ann", (10, 10)), blue("Bea", (10, 17)), red("Rex", (40, 40)))
    hands.step(4, 0.2)
    return hands


def test_the_camera_goes_to_a_fall_and_gives_the_view_back(hands):
    camera, playback = hands.screen.camera, hands.screen.session.playback
    home, landing, heights = camera.resting_place, falling(hands), []
    while playback.busy:
        hands.step(dt=0.1)
        if playback.moments.showing and playback.busy:
            heights.append(next(model.pos[2] for model in placed_models(playback) if model.id == "Rex"))
            assert camera.view.collidepoint(camera.pixel(landing))
            assert "caption" in hands.widgets
    drops = [a - b for a, b in pairwise(heights) if b]
    assert (heights[0], heights[-1], drops) == (6, 0, sorted(drops))
    assert camera.resting_place == home


def test_space_skips_a_moment(hands):
    home = hands.screen.camera.resting_place
    falling(hands)
    hands.step(4, 0.2)
    hands.key(pygame.K_SPACE)
    assert "caption" not in hands.widgets
    assert hands.screen.session.question
    assert hands.screen.camera.resting_place == home


def test_the_camera_keeps_still_under_a_pointer_that_is_choosing(hands):
    """The next fighter can be ordered while the last still walks, and something big then happens far off."""
    camera, playback = hands.screen.camera, hands.screen.session.playback
    hands.click(camera.pixel((17, 10, 0)))
    falling(hands)
    hands.step(dt=0.5)
    hands.move(camera.pixel((13, 17, 0)))
    origin, staged = camera.origin, False
    while playback.busy or playback.moments.showing:
        hands.step(dt=0.2)
        staged |= bool(playback.moments.showing)
        assert (hands.screen.selection.unit, camera.origin) == ("Bea", origin)
    assert staged


def test_two_fingers_pan_and_a_wheel_zooms(hands):
    camera = hands.screen.camera
    hands.move(camera.view.center)
    zoom, (_, top) = camera.zoom, camera.origin
    for across in (0.01, 0.0):
        hands.post(pygame.MOUSEWHEEL, x=0, y=0, precise_x=across, precise_y=-0.5)
        hands.settle()
    assert (camera.zoom, camera.origin[1]) == (zoom, pytest.approx(top - 40, abs=1))
    hands.pause()
    hands.wheel(1)
    assert camera.zoom > zoom
