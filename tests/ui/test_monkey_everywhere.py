"""Clicks, keys and typing at random never break any screen that the title leads to."""

from random import Random

import pygame
import pytest

from game.ui.battle.loading import LoadingScreen
from game.ui.screens.file_chooser import FileChooser
from tests.ui.hands import Hands

DOORS = ("play", "learn", "campaign", "gangs", "lab", "load", "rules", "settings")
KEYS = (
    *[pygame.K_RETURN, pygame.K_SPACE] * 2,
    pygame.K_TAB,
    pygame.K_UP,
    pygame.K_DOWN,
    pygame.K_LEFT,
    pygame.K_BACKSPACE,
    pygame.K_DELETE,
)
WORDS = ("<b>Bob</b>", "=1+1", "Жёлтый Ωμέγα", "7", "-1", "../x", " ", "w" * 70)
LEAVING = ("back", "quit", "fullscreen")


def fiddle(hands, rng):
    width, height = hands.window.surface.size
    anywhere = (rng.randrange(width), rng.randrange(height))
    # Picking the family first keeps a long list from drowning out the buttons beside it.
    families = {}
    for widget in sorted(each for each in hands.widgets if not any(word in each for word in LEAVING)):
        families.setdefault(widget.partition(".")[0], []).append(widget)
    widget = rng.choice(rng.choice(list(families.values()))) if families else anywhere
    acts = {
        lambda: hands.click(widget): 24,
        lambda: hands.click(anywhere): 3,
        lambda: hands.drag(widget, anywhere): 2,
        lambda: hands.wheel(rng.randint(-4, 4), anywhere): 2,
        lambda: hands.key(rng.choice(KEYS)): 6,
        lambda: hands.key(pygame.K_z, ctrl=True): 1,
        lambda: hands.type(rng.choice(WORDS)): 1,
        lambda: hands.key(pygame.K_ESCAPE): 1,
    }
    rng.choices(list(acts), list(acts.values()))[0]()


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
            fiddle(hands, rng)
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
