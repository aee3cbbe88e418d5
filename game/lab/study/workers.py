"""Playing a study's games, in this process or in others."""

import ctypes
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from functools import partial

import psutil

from game.core.errors import BadInput
from game.lab.sim import Cancelled, GamePlan, PlayedGame, play_game
from game.lab.study.design import Study

KILLED = "A process that was playing games was killed, perhaps for want of memory."
_MOST_JOBS = 60  # what Windows allows
_GAMES_A_JOB = 2  # fewer do not repay the starting of a process
_QUEUED_A_JOB = 8  # enough to keep a worker busy; finished games wait in memory for the slowest before them
_GLANCE = 0.2  # seconds
_SPAWN = multiprocessing.get_context("spawn")

Fixtures = Iterable[tuple[GamePlan, int]]


class Switch:
    """Cancels a study. It takes no lock, so a signal handler or any thread may throw it, and every process sees it."""

    def __init__(self) -> None:
        self._thrown = _SPAWN.RawValue(ctypes.c_bool, False)

    def throw(self) -> None:
        self._thrown.value = True

    def thrown(self) -> bool:
        return bool(self._thrown.value)


def cores() -> int:
    """Those that this process may use."""
    return min(_MOST_JOBS, len(os.sched_getaffinity(0)) if psutil.LINUX else os.cpu_count() or 1)


def jobs_for(study: Study) -> int:
    return max(1, min(cores(), study.total // _GAMES_A_JOB))


def play_here(study: Study, cancel: Switch) -> Generator[PlayedGame, None, None]:
    with players(cancel, None) as play:
        yield from play(_fixtures(study, cancel))


def play_apart(study: Study, cancel: Switch, jobs: int) -> Generator[PlayedGame, None, None]:
    with players(cancel, jobs) as play:
        yield from play(_fixtures(study, cancel))


@contextmanager
def players(cancel: Switch, jobs: int | None) -> Iterator[Callable[[Fixtures], Iterator[PlayedGame]]]:
    """Plays games, each given by its plan and number, in so many other processes; or with None, in this one.

    They come back in the order given. After a cancel, only those that had finished do.
    """
    if jobs is None:
        yield partial(_in_turn, cancel)
        return
    pool = ProcessPoolExecutor(jobs, _SPAWN, initializer=_start_worker, initargs=(cancel,))
    try:
        yield partial(_side_by_side, pool, jobs, cancel)
    except (BadInput, GeneratorExit):
        cancel.throw()  # or the games under way would be waited for
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _in_turn(cancel: Switch, fixtures: Fixtures) -> Iterator[PlayedGame]:
    with suppress(Cancelled):
        for plan, number in fixtures:
            yield play_game(plan, number, cancel.thrown)


def _side_by_side(pool: ProcessPoolExecutor, jobs: int, cancel: Switch, fixtures: Fixtures) -> Iterator[PlayedGame]:
    queued: deque[Future[PlayedGame]] = deque()
    for plan, number in fixtures:
        queued.append(pool.submit(_play, plan, number))
        if len(queued) == jobs * _QUEUED_A_JOB:
            yield from _if_finished(queued.popleft(), cancel)
    while queued:
        yield from _if_finished(queued.popleft(), cancel)


def _fixtures(study: Study, cancel: Switch) -> Iterator[tuple[GamePlan, int]]:
    """Seed by seed, so that a cancelled study has played each variant as often."""
    for number in range(study.games):
        for variant in study.variants:
            if cancel.thrown():
                return
            yield variant.plan, number


def _if_finished(game: Future[PlayedGame], cancel: Switch) -> Iterator[PlayedGame]:
    while not game.done():
        wait([game], _GLANCE)  # on Windows, Ctrl+C is not noticed until a wait is over
    try:
        yield game.result()
    except (Cancelled, BrokenProcessPool):  # Ctrl+C kills a worker that has not yet started
        if not cancel.thrown():
            raise


_cancel: Switch


def _start_worker(cancel: Switch) -> None:
    global _cancel
    _cancel = cancel
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to act on
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    """Or a worker whose parent was killed would wait for its next game for ever."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _play(plan: GamePlan, number: int) -> PlayedGame:
    if _cancel.thrown():
        raise Cancelled
    return play_game(plan, number, _cancel.thrown)
