"""Work on other threads that a screen is waiting for. Its end wakes a window that rests."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")

finished = threading.Event()
under_way: set[Future[Any]] = set()  # meanwhile the window stays awake, so that a sign of waiting keeps moving


def in_background(work: Callable[[], T], *, lengthy: bool = False) -> Future[T]:
    """On a thread of its own."""
    worker = ThreadPoolExecutor(1)
    future = worker.submit(work)
    worker.shutdown(wait=False)
    return watched(future, lengthy=lengthy)


def watched(future: Future[T], *, lengthy: bool = False) -> Future[T]:
    """The window may rest during `lengthy` work, such as a study, which has better use for the processor."""
    if not lengthy:
        under_way.add(future)
    future.add_done_callback(_finish)
    return future


def _finish(future: Future[Any]) -> None:
    under_way.discard(future)
    finished.set()
