"""Clicks and keys at random never break the battle screen, nor leave it showing another game."""

from random import Random

import pygame
import pytest

from game.play.setup import Setup, begin
from game.ui.battle.strides import seated
from tests.drivers.window.hands import Hands
from tests.drivers.window.monkey import fiddle_with_the_battle

_GRACE = 100  # acts more, for a monkey that has spent its own on dialogs and has given no order yet
BATTLES = {
    "gang-fight": Setup("gang-fight"),
    "tank-park": Setup("tank-park"),
    "aboard": Setup("tank-park", options={"start": "aboard"}),
    "road-war": Setup("road-war"),
    "chase": Setup("chase"),
    "convoy": Setup("convoy", options={"blackout": True}),
    "toll-bridge": Setup("toll-bridge"),
    "biker-raid": Setup("biker-raid"),
    "free-for-all": Setup("free-for-all", options={"sides": 6}),
    "rescue": Setup("rescue"),
    "loot-and-pillage": Setup("loot-and-pillage"),
}


def play_at_random(battle, seed, acts):
    hands, rng = Hands(begin(BATTLES[battle], seed)), Random(seed)
    screen, game = hands.screen, hands.game
    opening = furthest = len(game.log)
    for act in range(acts + _GRACE):
        if act >= acts and furthest > opening:
            break
        if hands.window.screen is not screen or "menu.resume" in hands.widgets:
            hands.key(pygame.K_ESCAPE)
        if screen not in hands.window.screens or game.question is None:
            break
        if hands.window.screen is screen:
            fiddle_with_the_battle(hands, rng)
            screen.session.playback.skip()
            furthest = max(furthest, len(game.log))
    assert furthest > opening
    assert screen.session.playback.models == seated(screen.session.match.scenario.models(game.state))


@pytest.mark.parametrize(
    ("battle", "acts"),
    [
        ("aboard", 45),
        ("biker-raid", 25),
        ("road-war", 45),
        pytest.param("gang-fight", 45, marks=pytest.mark.soak),
        pytest.param("toll-bridge", 25, marks=pytest.mark.soak),
    ],
)
def test_random_clicks_and_keys_break_nothing(battle, acts):
    play_at_random(battle, 1, acts)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(2, 4))
@pytest.mark.parametrize("battle", BATTLES)
def test_a_long_run_of_random_clicks_and_keys_breaks_nothing(battle, seed):
    play_at_random(battle, seed, 400)
