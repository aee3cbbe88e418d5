"""Printing. Text is never read as rich's markup, since much of it comes from players' files."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Column, Table

from game.storage.files import WriteFailed, cause_of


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


@contextmanager
def log_writer(path: Path | None) -> Iterator[Callable[[bytes], object]]:
    if path is None:
        yield lambda lines: None
        return
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            yield file.write
    except OSError as error:
        raise WriteFailed(f"Cannot write {path}: {cause_of(error)}.") from error
