from random import Random

import pygame
import pytest

from game.teaching.library import listings
from game.ui.learn.highlight import HIGHLIGHT
from game.ui.learn.lesson_run import LessonRun
from tests.drivers.window.pupil import Pupil

_KEYS = [pygame.K_RETURN, pygame.K_TAB, pygame.K_PAGEUP, *map(ord, "12345bfghpr")]
_WAYS_OUT = ("menu", "lesson.again", "campaign.leave")
_MOST_TRIES = 150


def fumble(pupil, rng):
    """Any click or key that does not leave the lesson, and then away with whatever it opened."""
    depth = len(pupil.window.screens)
    spot = (rng.randrange(1280), rng.randrange(720))
    if rng.random() < 0.3:
        pupil.key(rng.choice(_KEYS))
    elif rng.random() < 0.3 and HIGHLIGHT in pupil.widgets:
        pupil.click([rng.gauss(axis, 25) for axis in pupil.widgets[HIGHLIGHT].center])
    elif not any(pupil.widgets[id].collidepoint(spot) for id in _WAYS_OUT if id in pupil.widgets):
        pupil.click(spot)
    while len(pupil.window.screens) > depth or any(id.endswith(".outside") for id in pupil.widgets):
        pupil.key(pygame.K_ESCAPE)


@pytest.mark.soak
@pytest.mark.parametrize("key", [listing.key for listing in listings()])
def test_no_fumbling_derails_a_lesson(key):
    pupil, rng = Pupil(), Random(key)
    pupil.open(key)
    for _ in range(_MOST_TRIES):
        for _ in range(3):
            if not isinstance(pupil.window.screen, LessonRun):
                fumble(pupil, rng)
        pupil.wait_for_the_marker()
        if pupil.finished:
            break
        pupil.follow()
    assert pupil.finished, pupil.progress.tutor.step
    assert not pupil.window.messages
