"""The rulebook's prose: filled in from the game's own numbers, and divided into paragraphs, lists and tables."""

import pkgutil
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import groupby
from typing import Literal, NamedTuple

from jinja2 import Environment, StrictUndefined

from game.data import data, numbers

COLUMN_BREAK = " | "
BULLET = "- "


class Block(NamedTuple):
    """A row of a paragraph or of a list has one cell. A table's first row is its header."""

    kind: Literal["paragraph", "list", "table"]
    rows: tuple[tuple[str, ...], ...]


def blocks(text: str) -> Iterator[Block]:
    for passage in text.split("\n\n"):
        if COLUMN_BREAK in passage:
            yield Block("table", tuple(tuple(line.split(COLUMN_BREAK)) for line in passage.splitlines()))
            continue
        for listed, lines in groupby(passage.splitlines(), lambda line: line.startswith(BULLET)):
            yield Block("list" if listed else "paragraph", tuple((line.removeprefix(BULLET),) for line in lines))


def written_out(source: str, rule: str = "") -> str:
    """`source` is a Jinja template: `numbers` are the rule's own, `data` gives a file and `code` a name in a module."""
    return _unwrapped(_templates().from_string(source).render(numbers=numbers(rule)) if "{" in source else source)


@cache
def _templates() -> Environment:
    templates = Environment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    templates.globals |= {"data": data, "code": pkgutil.resolve_name}
    templates.filters |= {"signed": _signed, "rolls": _rolls, "cells": _cells, "apply": _applied}
    return templates


def _signed(number: int) -> str:
    return f"{number:+}" if number else "0"


def _cells(values: Iterable[object]) -> str:
    return COLUMN_BREAK.join(map(str, values))


def _applied(values: Iterable[object], function: Callable[[object], object]) -> Iterable[object]:
    return map(function, values)


def _rolls(results: Iterable[object], lowest: int = 1) -> Iterator[tuple[str, object]]:
    """From a result for each roll to each result with its rolls, such as "2-5"."""
    for result, run in groupby(results):
        highest = lowest + len(list(run)) - 1
        yield f"{lowest}-{highest}" if highest > lowest else str(lowest), result
        lowest = highest + 1


def _unwrapped(text: str) -> str:
    """Joins the lines that were broken only to fit the file."""
    lines: list[str] = []
    for line in map(str.strip, text.strip().splitlines()):
        if line and lines and lines[-1] and COLUMN_BREAK not in line and not line.startswith(BULLET):
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    return "\n".join(lines)
