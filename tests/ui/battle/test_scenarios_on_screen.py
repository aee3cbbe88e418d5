"""The new scenarios by mouse, and the set-up screen's part in them."""

import pygame
import pytest

from game.play.scenario_files import EXAMPLES
from game.play.setup import Setup, begin
from game.scenarios.plot.prizes import Prizes
from game.ui.setup.screen import SetupScreen
from tests.drivers.window.hands import Hands


def set_up(*widgets):
    hands = Hands()
    hands.played = []
    hands.window.open_battle = hands.played.append
    hands.window.push(SetupScreen(hands.window))
    hands.settle()
    for widget in widgets:
        hands.click(f"setup.{widget}")
    return hands


def started(hands):
    hands.click("setup.start")
    return hands.played[-1]


def test_six_gangs_are_set_up_and_one_that_is_dropped_and_brought_back_keeps_its_choices():
    hands = set_up("scenario.free-for-all", "option.sides", "option.sides.6", "white.player", "white.player.veteran")
    for widget in ("white.gang", "white.gang.cold-circuit", "option.sides", "option.sides.3"):
        hands.click(f"setup.{widget}")
    assert "setup.white.gang" not in hands.widgets
    for widget in ("option.sides", "option.sides.6"):
        hands.click(f"setup.{widget}")
    match = started(hands)
    assert list(match.players.values()) == ["human"] * 5 + ["veteran"]
    assert match.game.state.side_name("white") == "Cold Circuit II"


@pytest.mark.parametrize("how", ["list", "drop"])
def test_a_scenario_file_is_played_from_the_set_up(tmp_path, how):
    hands, file = set_up(), EXAMPLES / "one-prisoner.toml"
    if how == "list":
        hands.click("setup.files")
        hands.click(f"setup.files.{file}")
    else:
        (mine := tmp_path / "mine.toml").write_text(
            'scenario = "rescue"\nturn_limit = 7\n[options]\ngangs = "mirror"\n'
        )
        hands.drop(mine)
        hands.click("setup.defender.roll")
    state = started(hands).game.state
    assert (state.scenario, state.turn_limit) == (("tank-park", 20) if how == "list" else ("rescue", 7))


def test_loot_and_guards_are_placed_by_mouse():
    hands = Hands(begin(Setup("loot-and-pillage", options={"gangs": "quick"}), 1))
    hands.click(hands.pixel_of((30.0, 24.0, 0.0)))
    hands.catch_up()
    assert Prizes.of(hands.game.state).prizes[0].pos == pytest.approx((30, 24, 0), abs=0.1)
    for _ in range(4):
        hands.key(pygame.K_RETURN)
        hands.catch_up()
    guard, *_ = hands.game.state.present("defender")
    hands.select(guard.id)
    hands.click("action.stand-down")
    hands.catch_up()
    assert hands.game.state.fighters[guard.id].away == "ready"
    hands.select(guard.id)
    hands.click(hands.pixel_of((32.0, 24.0, 0.0)))
    assert hands.game.state.fighters[guard.id].pos == pytest.approx((32, 24, 0), abs=0.1)
