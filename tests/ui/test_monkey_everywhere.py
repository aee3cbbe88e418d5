"""Clicks, keys and typing at random never break any screen that the title leads to."""

from random import Random

import pygame
import pytest

from game.ui.battle.loading import LoadingScreen
from game.ui.menus.file_chooser import FileChooser
from tests.drivers.window.hands import Hands
from tests.drivers.window.monkey import fiddle

DOORS = ("play", "learn", "campaign", "gangs", "lab", "editor", "load", "rules", "settings")
LEAVING = ("back", "quit", "fullscreen")


def wander(door, seed, acts):
    """The names of the screens that were seen."""
    hands, rng, seen = Hands(coach=True), Random(f"{door}:{seed}"), set()
    window, title = hands.window, hands.window.screen
    for _ in range(acts):
        if isinstance(window.screen, LoadingScreen):
            hands.wait_for_the_table()
        seen.add(type(window.screen).__name__)
        if isinstance(window.screen, FileChooser):  # it could write anywhere on the disk
            hands.key(pygame.K_ESCAPE)
        elif window.screen is title and not window.messages:
            hands.click(f"title.{door}")
        else:
            fiddle(hands, rng, window.surface.get_rect(), LEAVING)
        if not window.screens:  # a battle's menu can quit the game
            window.running = True
            window.push(title)
            hands.settle()
    window.quit()
    return seen


@pytest.mark.parametrize("door", ["campaign", "gangs", "rules", "settings"])
def test_a_few_random_clicks_and_keys_break_nothing(door):
    assert wander(door, 0, 15) > {"TitleScreen"}


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(1, 4))
@pytest.mark.parametrize("door", DOORS)
def test_many_random_clicks_and_keys_break_nothing(door, seed):
    assert wander(door, seed, 500) > {"TitleScreen"}
