"""Works surveys out in spare time, and keeps the latest."""

import time
from collections import OrderedDict
from collections.abc import Generator
from typing import Any, NamedTuple, TypeVar

from game.rules.common.surveying.survey import Shade, Survey
from game.ui.battle.sight.grid import Grid
from game.ui.battle.sight.sampling import Line, Wash, traced, washed
from game.ui.battle.spare_time import Job, SpareTime, Urgency

T = TypeVar("T")
_MOST_WASHES = 16  # each is under 200 kB
_FEW_FIELDS = 4
_A_SLICE = 0.0012  # seconds: steps are run together until they have taken this


class Worked(NamedTuple):
    survey: Survey
    washes: tuple[Wash, ...]
    lines: tuple[Line, ...]


def in_slices(steps: Generator[None, None, T]) -> Job[T]:
    """A busy frame runs one slice, so it should hold more than one tiny step."""

    def slices() -> Generator[None, None, object]:
        while True:
            end = time.perf_counter() + _A_SLICE
            try:
                while next(steps) is None and time.perf_counter() < end:
                    pass
            except StopIteration as finished:
                return finished.value
            yield

    return Job(slices())


class Washes:
    """Those of one grid that were used last."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self._kept: OrderedDict[Shade, Wash] = OrderedDict()

    def sketch(self, survey: Survey) -> Generator[None, None, Worked]:
        washes = []
        for shade in survey.shades:
            washes.append((yield from washed(self.grid, shade, rough=True)))
        return Worked(survey, tuple(washes), ())

    def is_slow(self, survey: Survey) -> bool:
        return any(len(shade.fields) > _FEW_FIELDS and shade not in self._kept for shade in survey.shades)

    def work(self, survey: Survey) -> Generator[None, None, Worked]:
        washes, lines = [], []
        for shade in survey.shades:
            wash = self._kept.pop(shade, None) or (yield from washed(self.grid, shade))
            self._kept[shade] = wash
            washes.append(wash)
            if len(self._kept) > _MOST_WASHES:
                self._kept.popitem(last=False)
        for band in survey.bands:
            lines.append((yield from traced(self.grid, band)))
        return Worked(survey, tuple(washes), tuple(lines))


class Shading:
    """One overlay. The last that was finished stays on show until the next is."""

    def __init__(self, urgency: Urgency) -> None:
        self._urgency = urgency
        self._job: Job[Any] | None = None
        self._begun: Survey | None = None
        self.worked: Worked | None = None

    def clear(self) -> None:
        self._job = self._begun = self.worked = None

    def follow(self, survey: Survey, washes: Washes, spare_time: SpareTime) -> None:
        """Work in hand is finished first, so that something shows even if the survey changes in every frame."""
        if not (survey.shades or survey.bands):
            self.clear()
            return
        if self._job and self._job.done:
            self.worked, self._job = self._job.result, None
        if self.worked and self.worked.lines and self.worked.survey.bands != survey.bands:
            self.worked = self.worked._replace(lines=())  # a ring where the spotlight was would promise safety
            self._begun = None
        if not self._job and not self.worked and washes.is_slow(survey):
            self._job = in_slices(washes.sketch(survey))
        if not self._job and survey is not self._begun:
            if survey != self._begun:
                self._job = in_slices(washes.work(survey))
            self._begun = survey
        if self._job:
            spare_time.want(self._job, self._urgency)
