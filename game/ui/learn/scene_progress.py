"""Where a scene has got to, as the player sees it: the step in the strip, and any word on a wrong move."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import pygame
from pygame import Rect

from game.core.orders import Order
from game.teaching.lesson import Step
from game.teaching.tutor import Tutor
from game.ui.kit import Ui
from game.ui.learn.strip import Heading, State, draw_objection, draw_strip, strip_height
from game.ui.window import Window

Answer = Callable[[Order], object]
NOT_IN_A_LESSON = "Not in a lesson, where the dice and the enemy follow a script."
_OBJECTION_SECONDS = 6.0


class WaysOut(NamedTuple):
    again: Callable[[], None]  # to the lesson's start
    earlier: Callable[[], None]  # to the end of the scene before


class SceneProgress:
    def __init__(self, window: Window, tutor: Tutor, heading: Heading, ways_out: WaysOut) -> None:
        """`heading` is as of the step before the scene's first."""
        self._window, self.tutor, self._heading, self._ways_out = window, tutor, heading, ways_out
        self.objection = ""
        self.tried = False  # the player has pointed at or pressed what the step asks
        self._objected = 0.0  # seconds since
        self._said: int | None = None  # the place of the last step that was put to the player
        self._over = False

    @property
    def step(self) -> Step | None:
        """The one that the player is to act on; none while the last one's outcome is played out."""
        return self.tutor.step if self._said == self.tutor.place else None

    @property
    def awaits_next(self) -> bool:
        return self.step is not None and (self.tried or not self.step.do)

    def place(self, ui: Ui, area: Rect) -> Rect:
        """The strip's, at the foot of the area."""
        return area.move_to(height=strip_height(ui, area.width, self.tutor.scene.steps), bottom=area.bottom)

    def judge(self, order: Order, answer: Answer, followers: Iterable[Order] = ()) -> None:
        """`followers` are the orders of the rest of a group."""
        others = {each.unit: each for each in followers}
        self.objection, self._objected = self.tutor.objection(order, others), 0.0
        if self.objection:
            self._window.sounds.play("refuse")
        else:
            self.tutor.followers = others
            self.tutor.go_on(answer, self.tutor.fitted(order))

    def move_on(self, ui: Ui, answer: Answer) -> None:
        """At the start of each frame in which the screen has caught up with the game."""
        step = self.tutor.step
        if step is None:
            self._over = True
        elif not step.spoken or (self.awaits_next and ui.key(pygame.K_RETURN)):
            self._go_on(answer)
        elif self.step is None:
            self._said, self.tried = self.tutor.place, False

    def _go_on(self, answer: Answer) -> None:
        self.objection = ""
        self.tutor.go_on(answer)

    def _go_back(self, rewound: Callable[[], None]) -> None:
        """To the step before; or to this one again, while its outcome is being played out."""
        if not (earlier := self.tutor.spoken_before):
            self._ways_out.earlier()
            return
        self.tutor.go_back(earlier[-1])
        self._said, self.tried, self.objection = earlier[-1], False, ""
        rewound()

    def draw(self, ui: Ui, area: Rect, answer: Answer, rewound: Callable[[], None]) -> None:
        """After the last step, it closes the scene's screen. `rewound` is to show the game after it has gone back."""
        steps, earlier = self.tutor.scene.steps, self.tutor.spoken_before
        spoken = [place for place, step in enumerate(steps) if step.spoken]
        place = self._said if self._said is not None else next(each for each in spoken if each >= self.tutor.place)
        heading = self._heading._replace(number=self._heading.number + spoken.index(place) + 1)
        state: State = "waiting" if self.step is None else "read" if self.awaits_next else "asked"
        clicked = draw_strip(ui, area, heading, steps[place], state, first=not (earlier or self._heading.number))
        self._objected += ui.dt
        if self.objection and self._objected < _OBJECTION_SECONDS:
            draw_objection(ui, area, self.objection)
        if self._over:
            self._window.pop()
        elif clicked == "next":
            self._go_on(answer)
        elif clicked == "back":
            self._go_back(rewound)
        elif clicked == "rule":
            self._window.open_rulebook(steps[place].rule)
        elif clicked == "again":
            self._ways_out.again()
