"""The Tank Park, worked through real mouse and key events."""

import pygame

from game.core.dice import ScriptedDice
from game.core.game import Game
from game.lab.setup import Setup, begin
from game.scenarios import SCENARIOS
from game.scenarios.match import HUMAN, Match
from game.ui.screens.results import ResultsScreen
from tests.tanks.yard import ASHE, CARVER, CHIMERA, Yard
from tests.ui.hands import Hands


def raid_by_the_edge():
    """The cult is aboard, the Hellhammer is two inches from freedom, and its driver will start it."""
    match = begin(Setup("tank-park", options={"start": "aboard"}), 1)
    state = match.game.state.copy()
    tank = state.tanks["hellhammer"]
    tank.pos = (tank.pos[0], state.table.size[1] - 2, 0.0)
    return Hands(Match(match.scenario, Game(match.scenario.step, state, ScriptedDice([1] * 99)), match.players, 1))


def test_a_tank_is_stolen_by_mouse_and_saved_from_the_results(saves):
    hands = raid_by_the_edge()
    hands.select("hellhammer")
    hands.click("action.start")
    hands.catch_up()
    x, y, _ = hands.model("hellhammer").pos
    beyond = hands.pixel_of((x, y + 5))
    assert hands.screen.camera.view.collidepoint(beyond)
    hands.click(beyond)
    hands.catch_up()
    assert hands.game.state.tanks["hellhammer"].fate == "stolen"

    leave = next(option for option in hands.game.question.options if option.concedes)
    hands.click(f"action.{leave.action}")
    hands.click("confirm.Yes")
    hands.catch_up()
    hands.key(pygame.K_RETURN)  # one too many
    assert isinstance(hands.window.screen, ResultsScreen)
    hands.click("results.spoils")
    assert any("hellhammer" in path.read_text().lower() for path in saves.rglob("*.toml"))


def test_a_seat_is_changed_on_the_diagram():
    hands = raid_by_the_edge()
    card = hands.screen.session.match.scenario.card(hands.game.state, "chimera-1")
    taken = next(berth for berth in card.berths if berth.occupant)
    empty = next(berth for berth in card.berths if not berth.occupant)
    hands.select("chimera-1")
    hands.click(f"berth.{empty.action}")
    assert not hands.game.has_history
    hands.click(f"berth.{taken.action}")
    hands.click(f"berth.{empty.action}")
    card = hands.screen.session.match.scenario.card(hands.game.state, "chimera-1")
    assert {berth.action: berth.occupant for berth in card.berths}[empty.action] == taken.occupant


def test_enter_does_not_confirm_what_would_end_the_battle():
    hands = Hands(begin(Setup("tank-park"), 1))
    if "quick-start" in hands.widgets:
        hands.click("quick-start")
    hands.catch_up()
    for _ in range(3):
        hands.key(pygame.K_RETURN)
    assert hands.game.question and "confirm.Yes" in hands.widgets
    hands.click("confirm.Yes")
    assert hands.game.question is None


def test_a_passenger_opens_the_hatch_facing_the_way_clicked():
    yard = Yard({CHIMERA: (20, 24, 0)}, {ASHE: (CHIMERA, "passenger-1")}, {CARVER: (20, 32)}, phase="shooting")
    hands = Hands(Match(SCENARIOS["tank-park"], yard.game, {"cult": HUMAN, "pdf": HUMAN}, 1))
    hands.select(ASHE)
    hands.click("action.hatch")
    hands.click(hands.pixel_of((20, 30)))
    assert yard[ASHE].on_table
    assert abs(yard[ASHE].facing - 90) < 3
