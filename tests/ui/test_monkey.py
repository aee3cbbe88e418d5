"""Clicks and keys at random never break the battle screen, nor leave it showing another game."""

from random import Random

import pygame
import pytest

from game.lab.setup import Setup, begin
from game.ui.kit import LEFT, RIGHT
from tests.ui.hands import Hands

KEYS = [
    *map(ord, "123456789bgrfeq=-"),
    *[pygame.K_RETURN, pygame.K_TAB, pygame.K_SPACE] * 3,
    *(pygame.K_ESCAPE, pygame.K_F1, pygame.K_PAGEUP, pygame.K_PAGEDOWN),
]
ON_A_UNIT = ("action", "berth", "component", "target")
BATTLES = {
    "gang-fight": Setup("gang-fight"),
    "tank-park": Setup("tank-park"),
    "aboard": Setup("tank-park", options={"start": "aboard"}),
    "road-war": Setup("road-war"),
    "convoy": Setup("convoy", options={"blackout": True}),
    "toll-bridge": Setup("toll-bridge"),
    "biker-raid": Setup("biker-raid"),
    "free-for-all": Setup("free-for-all", options={"sides": 6}),
    "rescue": Setup("rescue"),
    "loot-and-pillage": Setup("loot-and-pillage"),
}


def fiddle(hands, rng):
    camera = hands.screen.camera
    anywhere = (rng.randrange(camera.view.left, camera.view.right), rng.randrange(camera.view.top, camera.view.bottom))
    places = [model.pos for model in hands.screen.session.playback.models if model.pos]
    someone = camera.pixel(rng.choice(places)) if places else anywhere
    spot = rng.choice([anywhere, someone if camera.view.collidepoint(someone) else anywhere])
    widgets = sorted(id for id in hands.widgets if not id.startswith("menu"))
    rng.choice(
        [
            lambda: hands.click(spot),
            lambda: hands.click(spot, rng.choice([LEFT, RIGHT]), shift=True),
            lambda: hands.drag(spot, anywhere, rng.choice([LEFT, RIGHT])),
            lambda: hands.click(rng.choice(widgets)),
            lambda: hands.click(rng.choice([id for id in widgets if id.startswith(ON_A_UNIT)] or widgets)),
            lambda: hands.key(rng.choice(KEYS)),
            lambda: hands.key(rng.choice(KEYS)),
            lambda: hands.key(pygame.K_z, ctrl=True) if rng.random() < 0.3 else hands.wheel(rng.randint(-3, 3), spot),
            # A key while the button is down, and the release after it.
            lambda: (hands.press(spot), hands.key(rng.choice(KEYS)), hands.move(anywhere), hands.release()),
        ]
    )()


def play_at_random(battle, seed, acts):
    hands, rng = Hands(begin(BATTLES[battle], seed)), Random(seed)
    screen, game = hands.screen, hands.game
    opening = furthest = len(game.log)
    for _ in range(acts):
        if hands.window.screen is not screen or "menu.resume" in hands.widgets:
            hands.key(pygame.K_ESCAPE)
        if screen not in hands.window.screens or game.question is None:
            break
        if hands.window.screen is screen:
            fiddle(hands, rng)
            screen.session.playback.skip()
            furthest = max(furthest, len(game.log))
    assert furthest > opening
    assert screen.session.playback.models == list(screen.session.match.scenario.models(game.state))


@pytest.mark.parametrize(
    ("battle", "acts"), [("gang-fight", 45), ("aboard", 45), ("toll-bridge", 25), ("biker-raid", 25), ("road-war", 45)]
)
def test_random_clicks_and_keys_break_nothing(battle, acts):
    play_at_random(battle, 1, acts)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(2, 4))
@pytest.mark.parametrize("battle", BATTLES)
def test_a_long_run_of_random_clicks_and_keys_breaks_nothing(battle, seed):
    play_at_random(battle, seed, 400)
