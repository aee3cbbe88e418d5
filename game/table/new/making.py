"""The themes and their limits, and the proof that a table is fit to play on."""

import re
from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.core.errors import BadInput
from game.table.districts import districts
from game.table.new import underhive, wastes
from game.table.plan import Plan
from game.table.terrain import Table

_ATTEMPTS = 300  # most fail at once, for want of room, and about one in four succeeds


class Theme(NamedTuple):
    title: str
    lay_out: Callable[[tuple[int, int], Random], Plan | None]
    usual: tuple[int, int]
    least: int  # inches a side
    most: int


THEMES = {
    "underhive": Theme("Underhive", underhive.lay_out, (48, 48), 24, 72),
    "wastes": Theme("Ash Wastes", wastes.lay_out, (72, 48), 36, 96),
}


def make_plan(theme: str, size: tuple[int, int], seed: int) -> Plan:
    """Raises BadInput for a size outside the theme's limits."""
    return _made(theme, size, seed)[0]


def make_table(theme: str, size: tuple[int, int], seed: int) -> Table:
    """The same, ready to play on. It carries its own art."""
    return _made(theme, size, seed)[1]


def check_size(theme: str, size: tuple[int, int]) -> None:
    least, most = THEMES[theme].least, THEMES[theme].most
    if not all(least <= side <= most for side in size):
        raise BadInput(f"A new {theme} table is {least} to {most} inches a side, not {size[0]}x{size[1]}.")


def size_from(text: str) -> tuple[int, int] | None:
    """From `48x36`."""
    found = re.fullmatch(r'([0-9]{1,9})"? *[x×*] *([0-9]{1,9})"?', text.strip().lower())
    return (int(found[1]), int(found[2])) if found else None


@lru_cache(maxsize=2)
def _made(theme: str, size: tuple[int, int], seed: int) -> tuple[Plan, Table]:
    check_size(theme, size)
    dice = Random(f"{theme} {size} {seed}")
    for _ in range(_ATTEMPTS):
        if plan := THEMES[theme].lay_out(size, dice):
            table = plan.table()
            # All the ground, floors and roofs must be one, to someone on foot.
            if len(districts(table).areas) == 1:
                return plan, table
    raise BadInput(f"No {theme} table of {size[0]}x{size[1]} came of seed {seed}. Try another seed.")
