"""Where a scene has got to, as the player sees it: the step in the strip, and any word on a wrong move."""

from collections.abc import Callable

import pygame
from pygame import Rect

from game.core.orders import Order
from game.teaching.lesson import Step
from game.teaching.tutor import Tutor
from game.ui.kit import Ui
from game.ui.learn.strip import Heading, draw_objection, draw_strip, strip_height
from game.ui.window import Window

Answer = Callable[[Order], object]
NOT_IN_A_LESSON = "Not in a lesson, where the dice and the enemy follow a script."
_OBJECTION_SECONDS = 6.0


class SceneProgress:
    def __init__(self, window: Window, tutor: Tutor, heading: Heading, again: Callable[[], None]) -> None:
        """`heading` is as of the step before the scene's first."""
        self._window, self.tutor, self._heading, self._again = window, tutor, heading, again
        self.objection = ""
        self._objected = 0.0  # seconds since
        self._said: Step | None = None  # the last step that was put to the player
        self._over = False

    @property
    def step(self) -> Step | None:
        """The one that the player is to act on; none while the last one's outcome is played out."""
        return self._said if self._said is self.tutor.step else None

    def place(self, ui: Ui, area: Rect) -> Rect:
        """The strip's, at the foot of the area."""
        return area.move_to(height=strip_height(ui, area.width, self.tutor.scene.steps), bottom=area.bottom)

    def judge(self, order: Order, answer: Answer) -> None:
        self.objection, self._objected = self.tutor.objection(order), 0.0
        if self.objection:
            self._window.sounds.play("refuse")
        else:
            self.tutor.go_on(answer, self.tutor.fitted(order))

    def move_on(self, ui: Ui, answer: Answer) -> None:
        """At the start of each frame in which the screen has caught up with the game."""
        step = self.tutor.step
        if step is None:
            self._over = True
        elif not step.spoken or (step is self._said and not step.do and ui.key(pygame.K_RETURN)):
            self._go_on(answer)
        elif step is not self._said:
            self._said, self._heading = step, self._heading._replace(number=self._heading.number + 1)

    def _go_on(self, answer: Answer) -> None:
        self.objection = ""
        self.tutor.go_on(answer)

    def draw(self, ui: Ui, area: Rect, answer: Answer) -> None:
        """After the last step, it closes the scene's screen."""
        said = self._said or next(step for step in self.tutor.scene.steps if step.spoken)
        clicked = draw_strip(ui, area, self._heading, said, waiting=self.step is None)
        self._objected += ui.dt
        if self.objection and self._objected < _OBJECTION_SECONDS:
            draw_objection(ui, area, self.objection)
        if self._over:
            self._window.pop()
        elif clicked == "next":
            self._go_on(answer)
        elif clicked == "rule":
            self._window.open_rulebook(said.rule)
        elif clicked == "again":
            self._again()
