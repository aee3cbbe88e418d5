"""Stopping a long command so that it keeps what it has done."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

from game.lab.study.workers import Switch


@contextmanager
def interruption_throws(cancel: Switch) -> Iterator[None]:
    """Ctrl+C, or a polite kill. A second one interrupts as usual."""

    def restore() -> None:
        for number, handler in usual.items():
            signal.signal(number, handler)

    def once(*_: object) -> None:
        cancel.throw()
        restore()

    usual = {number: signal.signal(number, once) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        restore()
