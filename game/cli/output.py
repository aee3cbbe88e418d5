"""Printing. Text is never read as rich's markup, since much of it comes from players' files."""

import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext

from rich import box
from rich.console import Console
from rich.table import Column, Table

from game.storage.outputs import Output


def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_json(value: object) -> None:
    print(json.dumps(value))


def print_text(text: str) -> None:
    console().print(text)


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(*(Column(name, overflow="fold") for name in columns), box=box.SIMPLE_HEAD, pad_edge=False)
    for row in rows:
        table.add_row(*map(str, row))
    console().print(table)


def log_writer(log: Output | None) -> AbstractContextManager[Callable[[bytes], object]]:
    return log.stream() if log else nullcontext(lambda lines: None)
