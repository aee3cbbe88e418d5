"""Bikes, boats and rigs, worked through real mouse and key events."""

import pygame
import pytest

from game.core.dice import ScriptedDice
from game.core.events import Cue, Event
from game.core.game import Game
from game.core.space import ahead, flat_distance
from game.play.setup import Setup, begin
from game.scenarios import SCENARIOS
from game.scenarios.match import Match
from game.ui.battle.playback import Playback
from game.ui.battle.table import areas
from game.ui.battle.table.models_view import placed_models
from game.ui.setup.draft import RANDOM_GANG, SetupDraft, offers
from tests.drivers.classic.riverside import thrown
from tests.drivers.classic.track_day import COMBAT, TrackDay, walkways
from tests.drivers.window.hands import Hands


def first_turn(scenario, **options):
    match = begin(Setup(scenario, options=options), 3)
    while match.game.question.setup:
        match.game.answer(match.game.question.default)
    return match


def test_a_rider_picks_a_band_and_only_a_drag_adds_a_turn():
    hands = Hands(first_turn("biker-raid"))
    bike = next(iter(hands.game.state.bikes.values()))
    hands.select(next(f.id for f in hands.game.state.fighters.values() if (f.aboard, f.seat) == (bike.id, "rider")))
    hands.click("action.ride:2")
    goal, facing, pointer = ahead(bike.pos, bike.facing, 9), bike.facing, hands.screen.pointer
    spot = hands.pixel_of(goal)
    hands.press(spot)
    hands.screen.session.spare_time.finish()
    assert hands.screen.table.reach.limits == (7, 14)
    assert pointer.preview.mover == bike.id and not pointer.preview.checks
    hands.move(hands.screen.camera.pixel(ahead(goal, facing + 120, 3)))
    assert [check.label for check in pointer.preview.checks] == ["Control: skid turn"]
    hands.move(spot)
    assert pointer.order.facing is None
    hands.release()
    hands.catch_up()
    assert flat_distance(hands.model(bike.id).pos, goal) < 0.3
    assert hands.model(bike.id).facing == pytest.approx(facing, abs=2)


def test_a_click_gives_the_route_that_is_shown():
    hands = Hands(first_turn("biker-raid"))
    bike, pointer = next(iter(hands.game.state.bikes.values())), hands.screen.pointer
    hands.select(bike.id)
    hands.click("action.ride-at:pass")
    assert hands.screen.selection.tool.action != "ride-at:pass"  # nobody is near
    hands.click("action.ride:2")
    spot = hands.pixel_of(ahead(bike.pos, bike.facing + 35, 12))
    hands.move(spot)
    hands.screen.session.spare_time.finish()
    hands.step()
    shown = pointer.preview
    assert shown.lane and shown.chance("control") == 1
    hands.click(spot)
    hands.catch_up()
    assert hands.model(bike.id).pos == pytest.approx(shown.path[-1], abs=0.01)


def test_riders_leave_the_ground_with_their_bike():
    match = first_turn("biker-raid")
    playback, bike = Playback(match, lambda sound: None), next(iter(match.game.state.bikes.values()))
    cue = Cue("move", "bike", ((bike.pos[0] - 3, bike.pos[1], 3.0), bike.pos), facings=(bike.facing,) * 2)
    match.game.log.append(Event("bike.drop", "", bike.id, cue=cue))
    playback.update(0)
    playback.update(0.12)
    heights = [model.pos[2] for model in placed_models(playback) if bike.id in (model.id, model.carrier)]
    assert playback.stride.lift > 0.9
    assert heights == pytest.approx([1.5] * 3, abs=0.1)


def test_a_boat_shows_its_odds_and_is_rowed():
    match = first_turn("toll-bridge", spiders=0)
    state = match.game.state.copy()
    boat = next(boat for boat in state.boats.values() if boat.side == state.active)
    for fighter, seat in zip(state.gang(state.active), ("left-oar", "right-oar"), strict=False):
        fighter.aboard, fighter.seat, fighter.pos = boat.id, seat, boat.seat_pos(seat)
    boat.has_moved, goal = False, ahead(boat.pos, boat.facing - 180, 3)
    hands = Hands(Match(match.scenario, Game(match.scenario.step, state, ScriptedDice(thrown(2))), match.players, 1))
    hands.select(boat.id)
    assert "preview" in hands.widgets
    hands.key(pygame.K_1)
    hands.catch_up()
    assert hands.game.question.topic == "steer"
    hands.click(hands.pixel_of(ahead(goal, boat.facing - 180, 5)))
    hands.catch_up()
    assert flat_distance(hands.model(boat.id).pos, goal) < 1.5


def test_pointing_at_a_mount_with_no_target_shows_its_arc(monkeypatch):
    hands, drawn = Hands(first_turn("road-war", red="dune-whalers", blue="dune-whalers")), []
    question = hands.game.question
    guns = (option for unit in question.units() for option in question.options_for(unit) if option.weapon)
    gun = next(gun for gun in guns if gun.area and gun.barred and question.option("drive", gun.unit))
    hands.select(gun.unit)
    monkeypatch.setattr(areas, "lay", lambda ui, camera, outline, *style: drawn.append(outline))
    hands.move(f"action.{gun.action}")
    assert gun.area in drawn


def test_a_biker_side_rolls_bikers_on_any_of_the_maps():
    draft = SetupDraft(next(offer for offer in offers() if offer.id == "biker-raid"))
    classic = ["Underhive", "Cinder Row", "Tank Park", "Toll Bridge", "Prison Break", "Getaway"]
    assert list(draft.maps()) == [*classic, "Ash Wastes", "Highway"]
    draft.set_map(draft.maps()["Toll Bridge"])
    for side in draft.gangs:
        draft.set_gang(side, RANDOM_GANG)
    state = draft.begin().game.state
    assert state.table.source.endswith("toll-bridge.tmx")
    assert {bike.side for bike in state.bikes.values()} == {"blue"}


def at_the_bars(day):
    hands = Hands(Match(SCENARIOS["gang-fight"], day.game, {"blue": "human", "red": "human"}, 1))
    hands.select("Ann")
    return hands


def test_a_click_beyond_the_edge_rides_off_the_table():
    hands = at_the_bars(TrackDay(at=(8, 24), band=COMBAT, facing=180))
    hands.move(spot := hands.pixel_of((-1, 24, 0)))
    assert "leaves the battle" in hands.screen.pointer.preview.warning
    hands.click(spot)
    hands.catch_up()
    assert (hands.model("Bike").pos, hands.model("Ann").pos) == (None, None)


def test_a_button_at_the_brink_drops_into_the_gap():
    day = walkways(4)
    hands = at_the_bars(day)
    hands.click(hands.pixel_of((16, 24, 3)))
    hands.catch_up()
    day.game.dice.unused.extend([1, 3])
    hands.click("action.drop")
    hands.catch_up()
    assert hands.model("Bike").pos == pytest.approx((16, 24, 0), abs=0.1)
