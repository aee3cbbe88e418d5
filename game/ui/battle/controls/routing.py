"""A vehicle's route to what is pointed at, as far as it has been worked out."""

import time
from collections.abc import Iterator

from game.core.orders import Order
from game.ui.battle.spare_time import Job

_AT_ONCE = 0.003  # seconds after which no more slices are begun, in the frame in which the pointer moves


class Routing:
    """`order` is the best so far. Most routes are settled at once, and the rest by `job` over the next frames."""

    def __init__(self, orders: Iterator[Order | None]) -> None:
        self.order: Order | None = None
        self.seen = False
        self.job: Job[None] = Job(self._follow(orders))
        end = time.perf_counter() + _AT_ONCE
        while not self.job.done and (self.order is None or time.perf_counter() < end):
            self.job.step()

    def finish(self) -> None:
        while not self.job.done:
            self.job.step()

    def _follow(self, orders: Iterator[Order | None]) -> Iterator[None]:
        for order in orders:
            self.order = order or self.order
            yield
