"""Takes a lesson knowing only what the screen marks."""

import pygame

from game.ui.battle.loading import LoadingScreen
from game.ui.learn.highlight import HIGHLIGHT
from game.ui.learn.lesson_run import LessonRun
from tests.drivers.window.hands import Hands

_MOST_FRAMES = 40


class Pupil(Hands):
    @property
    def progress(self):
        return next(screen for screen in self.window.screens if isinstance(screen, LessonRun)).progress

    @property
    def finished(self):
        return isinstance(self.window.screen, LessonRun) and self.window.screen.finished

    @property
    def marked(self):
        return [id for id, real in self.widgets.items() if real == self.widgets[HIGHLIGHT] and id != HIGHLIGHT]

    def open(self, key):
        self.click("title.learn")
        self.click(f"learn.{key}")
        self.wait_for_the_marker()

    def wait_for_the_marker(self):
        """Until it shows and has stopped moving, skipping whatever is being played out."""
        seen = None
        for _ in range(_MOST_FRAMES):
            top = self.window.screen
            if self.finished or self.window.messages or (seen and seen == self.widgets.get(HIGHLIGHT)):
                return
            seen = self.widgets.get(HIGHLIGHT)
            if isinstance(top, LoadingScreen) and top.scenery:
                top.scenery.result()
            elif not seen and not isinstance(top, LessonRun):
                self.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
                self.post(pygame.KEYUP, key=pygame.K_SPACE, mod=0)
            self.step(dt=1.0)
        raise AssertionError(f"nothing is marked at {self.progress.tutor.step}")

    def follow(self, off=(0, 0)):
        """Clicks the marker, or this many pixels from its middle."""
        x, y = self.widgets[HIGHLIGHT].center
        step, spot = self.progress.step, (x + off[0], y + off[1])
        if step and (step.point_at or step.point_to) and not self.progress.tried and "ruler" not in self.marked:
            self.move(spot)
            self.step(2, dt=0.5)
        else:
            self.click(spot)
        self.wait_for_the_marker()
