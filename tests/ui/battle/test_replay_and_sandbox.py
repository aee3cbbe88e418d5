"""Replays and the sandbox, by mouse and keys."""

from pathlib import Path
from random import Random

import pygame
import pytest

from game.core.orders import Order
from game.core.space import flat_distance
from game.play.autoplay import answers
from game.play.sandbox import sandbox_of
from game.play.setup import Setup, begin
from game.scenarios import SCENARIOS
from game.scenarios.classic.spare_vehicles import spares
from game.scenarios.match import HUMAN, Match
from game.storage.battles.replays import list_replays
from game.storage.battles.saves import autosave_path, load, path_for, save
from game.storage.rosters.tank_rosters import save_tanks
from game.ui.lab.study_screen import StudyScreen
from game.ui.results.screen import ResultsScreen
from tests.drivers.arena import battle, blue, red
from tests.drivers.meddler import STOLEN
from tests.drivers.window.hands import Hands
from tests.drivers.window.monkey import fiddle_with_the_battle
from tests.ui.battle.test_battle_aids import until


def finished():
    match = load(Path(__file__).parents[2] / "fixtures/save-1.json")
    list(answers(match, 60))
    return match


def sandbox(**state):
    opening = battle(blue("Ann", (10, 10), "lasgun"), red("Rex", (20, 10)), **state)
    return Hands(sandbox_of(Match.begin(opening, {"blue": HUMAN, "red": HUMAN}, 1), 2))


def test_a_finished_battle_is_kept_and_can_be_stepped_scrubbed_and_named():
    hands = Hands(match := finished())
    hands.settle()
    assert len(list_replays()) == 1
    hands.click("results.replay")
    hands.wait_for_the_table()
    playback, log = hands.window.screen.session.playback, match.game.log
    hands.click("replay.timeline")
    middle = playback.shown
    assert middle == pytest.approx(len(log) / 2, abs=2)
    hands.step(10, 0.1)
    assert playback.shown == middle
    steps, stops = hands.window.screen.demo.steps, []
    for _ in range(2):
        hands.click("demo.step")
        hands.step(12, dt=2)
        stops.append(steps.step)
        assert playback.shown == steps.step.end > middle
    hands.click("demo.back")
    assert playback.shown == stops[0].end < stops[1].end
    hands.click("demo.earlier")
    assert log[playback.shown - 1].text.startswith("Turn ")
    turn_begins = playback.shown
    hands.key(pygame.K_SPACE)
    hands.step(20, 0.1)
    assert playback.shown > turn_begins
    hands.key(pygame.K_END)
    assert playback.state == match.game.state and not steps.playing
    hands.key(pygame.K_s, ctrl=True)
    hands.settle()
    hands.type("Our best")
    hands.key(pygame.K_RETURN)
    assert "Our best" in [info.name for info in list_replays()]
    hands.key(pygame.K_ESCAPE)
    hands.click("menu.title")
    assert isinstance(hands.window.screen, ResultsScreen)


def test_any_save_can_be_watched_and_taken_over_and_watching_saves_nothing():
    save(match := finished(), path_for("Old"))
    hands = Hands()
    hands.click("title.load")
    hands.click("load.replay")
    hands.wait_for_the_table()
    hands.key(pygame.K_END)
    hands.key(pygame.K_LEFTBRACKET)
    hands.key(pygame.K_LEFTBRACKET)
    hands.click("replay.take-over")
    assert not autosave_path().exists()
    shown = hands.screen.session.playback.shown
    hands.click("players.play")
    hands.wait_for_the_table()
    assert hands.game.log[:shown] == match.game.log[:shown]
    assert hands.screen.session.match.players[hands.game.question.side] == HUMAN


def test_units_are_dragged_placed_set_copied_and_removed():
    hands = sandbox()
    pixel = hands.screen.camera.pixel
    hands.drag(pixel((20, 10)), pixel((30, 30)))
    assert flat_distance(hands.game.state.fighters["Rex"].pos, (30, 30)) < 0.2
    hands.drag(pixel((20, 20)), pixel((20, 26)))
    hands.click("dial.status")
    hands.click("dial.status.pinned")
    hands.click("dial.flesh.more")
    rex = hands.game.state.fighters["Rex"]
    assert flat_distance(rex.pos, (20, 20)) < 0.2 and rex.facing == pytest.approx(90, abs=2)
    assert (rex.status, rex.flesh_wounds) == ("pinned", 1)
    hands.click("sandbox.copy")
    assert [each.name for each in hands.game.state.present("red")] == ["Rex", "Rex 2"]
    hands.key(pygame.K_DELETE)
    assert [each.name for each in hands.game.state.present("red")] == ["Rex"]
    hands.key(pygame.K_z, ctrl=True)
    assert len(hands.game.state.present("red")) == 2
    hands.click("sandbox.play")
    assert hands.screen.session.question.topic == "movement"


def test_stolen_tanks_are_brought_in_crewed_and_studied():
    save_tanks(STOLEN[:1])
    hands = sandbox()
    pixel = hands.screen.camera.pixel
    hands.click("sandbox.bring")
    hands.click("bring.place")
    hands.click(pixel((30, 30)))
    hands.drag(pixel((10, 10)), pixel((30, 30)))
    (tank,) = hands.game.state.tanks.values()
    assert (tank.record(), hands.game.state.crew_side(tank)) == (STOLEN[0], "blue")
    hands.click("sandbox.study")
    assert isinstance(hands.window.screen, StudyScreen)


def test_a_tank_and_a_bike_are_brought_in_and_one_is_driven_over_the_other():
    hands = sandbox(trained=("blue",))
    pixel = hands.screen.camera.pixel
    for kind, spot in (("chimera", (20, 30)), ("motorcycle", (26, 30))):
        hands.click("sandbox.bring")
        for _ in range(list(spares()).index(kind)):
            hands.key(pygame.K_DOWN)
        hands.click("bring.place")
        hands.click(pixel(spot))
    (tank,), (bike,) = hands.game.state.tanks, hands.game.state.bikes
    hands.drag(pixel((10, 10)), pixel((20, 30)))
    hands.click("sandbox.play")
    hands.give(Order("drive", tank, path=((30.0, 30.0, 0.0),)))
    assert hands.game.state.bikes[bike].gone == "crushed"


def test_a_roll_is_chosen_undone_and_chosen_again():
    hands = sandbox(phase="shooting")
    hands.click("tool.dice")
    hands.click("sandbox.play")
    hands.click(hands.pixel_of((20, 10)))
    until(hands, "dice.1")
    hands.click("dice.1")
    hands.click("undo")
    until(hands, "dice.1")
    hands.click("dice.5")
    assert [(event.dice, event.passed) for event in hands.game.log if event.dice] == [((5,), True)]


def test_a_sandbox_never_replaces_the_battle_that_it_was_opened_from(saves):
    hands = Hands(match := begin(Setup("gang-fight", options={"gangs": "quick"}), 7))
    hands.click("quick-start")
    hands.click("menu")
    hands.click("menu.sandbox")
    hands.wait_for_the_table()
    assert load(autosave_path()).sandbox
    assert load(saves / "Unfinished 7.json").game.log == match.game.log


@pytest.mark.soak
@pytest.mark.parametrize("mode", ["sandbox", "replay"])
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_random_clicks_and_keys_break_neither(scenario, mode):
    match, rng = begin(Setup(scenario, players=dict.fromkeys(SCENARIOS[scenario].sides, "rookie")), 1), Random(1)
    list(answers(match, 2))
    match.players[match.game.state.active] = HUMAN
    hands = Hands(sandbox_of(match, 1) if mode == "sandbox" else match.replay())
    screen = hands.screen
    for _ in range(300):
        if screen not in hands.window.screens:
            break
        if hands.window.screen is not screen:
            hands.key(
                rng.choice([pygame.K_ESCAPE, pygame.K_RETURN]) if "bring.place" in hands.widgets else pygame.K_ESCAPE
            )
        elif "menu.resume" in hands.widgets or "players.play" in hands.widgets:
            hands.key(pygame.K_ESCAPE)
        elif rng.random() < 0.1:
            hands.key(rng.choice([pygame.K_t, pygame.K_t, pygame.K_m, pygame.K_k, pygame.K_l]))
        else:
            fiddle_with_the_battle(hands, rng)
    game = screen.session.game
    assert screen.session.match.replay(len(game.log)).game.state == game.state


def test_restart_keeps_a_sandboxs_edits_and_its_dice():
    hands = sandbox()
    hands.game.dice.drawn = 7  # as if some had been rolled before this edit
    hands.drag(hands.screen.camera.pixel((20, 10)), hands.screen.camera.pixel((30, 30)))
    edited = hands.game.state.copy()
    hands.click("sandbox.play")
    hands.click("forward")
    hands.click("confirm.Yes")
    hands.game.dice.drawn = 12
    assert hands.game.state != edited
    for each in ("menu", "menu.restart", "restart.Same dice"):
        hands.click(each)
    hands.wait_for_the_table()
    assert (hands.game.state, hands.game.halted, hands.game.dice.drawn) == (edited, True, 7)
