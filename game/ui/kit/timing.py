"""A frame's clocks, and how it asks for more frames of a window that would otherwise rest."""

import math


class Timing:
    def __init__(self) -> None:
        super().__init__()
        self.dt = 0.0  # since the last frame, which at rest may be seconds ago
        self.now = 0.0  # the sum of those
        self.seconds = 0.0  # the clock of whatever moves only for show. It stops when the window rests
        self.show_dt = 0.0  # how far that has moved since the last frame
        self.stirred = False
        self.alarm = math.inf

    def stir(self) -> None:
        """Something is going on, even if this frame looks like the last."""
        self.stirred = True

    def wake_in(self, seconds: float) -> None:
        """What is being drawn will look different then."""
        self.alarm = min(self.alarm, seconds)

    def _tick(self, dt: float, liveliness: float) -> None:
        self.dt, self.show_dt = dt, dt * liveliness
        self.now += dt
        self.seconds += self.show_dt
        self.stirred, self.alarm = False, math.inf
