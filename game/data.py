"""Reads the game's own data, in `assets/data`. A file is named without its suffix, as in "classic/gang"."""

from functools import cache
from typing import Any, TypeVar

import msgspec

from game.folders import ASSETS

T = TypeVar("T")
Tables = dict[str, Any]


def load(name: str, shape: type[T]) -> T:
    """Read afresh, so the caller may change it."""
    return msgspec.toml.decode((ASSETS / f"data/{name}.toml").read_bytes(), type=shape)


@cache
def data(name: str) -> Tables:
    """One copy for all, which nobody changes."""
    return load(name, Tables)


def by_id(tables: Tables, kind: type[T]) -> dict[str, T]:
    """Each table's key is its `id`."""
    return {key: msgspec.convert({"id": key, **table}, kind) for key, table in tables.items()}


def numbers(rule: str) -> Any:
    """A rule's table in `rules.toml`, which its entry in the rulebook quotes."""
    return data("rules").get(rule, {})
