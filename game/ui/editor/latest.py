"""Slow work on another thread, for only the latest thing that is wanted."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Generic, TypeVar

from game.ui.background import in_background

K = TypeVar("K")
T = TypeVar("T")


class Latest(Generic[K, T]):
    def __init__(self, make: Callable[[K], T]) -> None:
        self._make = make
        self._asked: K | None = None
        self._making: Future[T] | None = None
        self.made: T | None = None

    def is_for(self, wanted: K) -> bool:
        return self._making is None and self._asked == wanted

    def want(self, wanted: K, *, start: bool = True) -> None:
        """Call it each frame. Whatever is passed over while another is being made is never made."""
        if self._making and self._making.done():
            self._collect()
        if start and not self._making and self._asked != wanted:
            self._asked, self._making = wanted, in_background(partial(self._make, wanted))

    def wait_for(self, wanted: K) -> T:
        while not self.is_for(wanted):
            self.want(wanted)
            self._collect()
        assert self.made is not None
        return self.made

    def _collect(self) -> None:
        making, self._making = self._making, None
        if making:
            self.made = making.result()
