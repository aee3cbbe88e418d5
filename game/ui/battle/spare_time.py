"""Work too slow for one frame, done a slice at a time within a few milliseconds of each, the most urgent first.

Whoever needs a job says so in every frame, with `want`. A job that nobody wants waits, so it need not be cancelled.
"""

import math
import time
from collections.abc import Callable, Iterator
from enum import IntEnum
from typing import Any, Generic, TypeVar

_AT_LEISURE = 0.005  # seconds, of a frame in which nothing moves
_WHEN_BUSY = 0.0  # which is one slice
_FULL_FRAME = 0.006  # seconds: an animated frame that has taken this long has none to spare
_LONG_FRAME = 0.012  # likewise for any frame, such as one that has worked out a preview
_MOST_PASSED = 2  # full frames in a row, so that a slow machine still gets its work done
T = TypeVar("T")


class Urgency(IntEnum):
    MOVE_AREA = 0
    PROSPECT = 1
    POINTED_AT = 2
    BACKGROUND = 3


class Job(Generic[T]):
    """A generator that yields every few milliseconds. What it returns is the `result`."""

    def __init__(self, slices: Iterator[object]) -> None:
        self._slices = slices
        self.done = False
        self.result: T | None = None

    def step(self) -> None:
        if self.done:
            return
        try:
            next(self._slices)
        except StopIteration as end:
            self.done, self.result = True, end.value


def while_asked(slices: Iterator[None], still_asked: Callable[[], bool]) -> Iterator[None]:
    """An option reads the live state, so it must not be consulted after its question."""
    while still_asked() and next(slices, StopIteration) is None:
        yield


class SpareTime:
    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        self._wanted: dict[Job[Any], Urgency] = {}
        self._last_wanted: list[Job[Any]] = []
        self._began = math.inf
        self._passed = 0

    def begin(self) -> None:
        """At the start of a frame."""
        self._began = self._clock()

    def want(self, job: Job[T], urgency: Urgency) -> T | None:
        """Its result, once it is done."""
        if not job.done:
            self._wanted[job] = urgency
        return job.result

    @property
    def idle(self) -> bool:
        """Whether all that the last frame wanted is done."""
        return all(job.done for job in self._last_wanted)

    @property
    def in_use(self) -> bool:
        """Whether the last frame wanted anything."""
        return bool(self._last_wanted)

    def spend(self, busy: bool, *, animated: bool = False) -> None:
        """At the end of a frame. `busy` if the pointer moves, and `animated` if the camera or a model does."""
        self._last_wanted = sorted(self._wanted, key=self._wanted.__getitem__)
        self._wanted = {}
        taken = self._clock() - self._began
        is_full = taken > (_FULL_FRAME if animated else _LONG_FRAME)
        if is_full and self._last_wanted and self._passed < _MOST_PASSED:
            self._passed += 1
            return
        self._passed = 0
        self._run(_WHEN_BUSY if busy or animated else _AT_LEISURE)

    def finish(self) -> None:
        """Does all that the last frame wanted, for a picture or a test. The next frame shows it."""
        self._run(math.inf)

    def settle(self, frame: Callable[[], object]) -> None:
        """Draws frames and finishes what they want, until one wants nothing: a job's result may begin another."""
        frame()
        while self.in_use:
            self.finish()
            frame()

    def _run(self, seconds: float) -> None:
        end = self._clock() + seconds
        for job in self._last_wanted:
            while not job.done:
                job.step()
                if self._clock() >= end:
                    return
