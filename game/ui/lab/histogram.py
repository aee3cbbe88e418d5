"""The chart of how long games last, worked out once for the window and the page."""

from collections.abc import Iterator
from typing import NamedTuple

from game.lab.study import wording
from game.storage.reports import Findings, Report
from game.ui.kit.theme import Colour
from game.ui.lab.pictures import colour_of


class Column(NamedTuple):
    label: str  # on the axis, if there is room for one
    tip: str
    blocks: list[tuple[float, Colour]]  # from the floor up, each a share of the chart's height


def columns(report: Report, variant: Findings) -> Iterator[Column]:
    """Every variant has the same axes."""
    turns, tallest = wording.turns_shown(report), wording.tallest_column(report)
    for turn in turns:
        counts = variant.lengths.get(turn, ())
        blocks = [(count / tallest, colour_of(result)) for count, result in zip(counts, variant.results, strict=False)]
        yield Column(
            str(turn) if wording.is_numbered(turn, turns) else "", f"Ended in turn {turn}: {sum(counts)}", blocks
        )
