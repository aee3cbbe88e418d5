"""A study's report. Its file is a web page, which carries this data for the game to show it from."""

import itertools
import math
import re
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.core.errors import BadInput
from game.folders import saves_folder
from game.storage.battles.saves import path_for
from game.storage.documents import Format, damaged
from game.storage.files import read_bytes
from game.storage.housekeeping import files_in

FORMAT = Format("study", version=1, largest=64 * 2**20)
SUFFIX = ".html"
SUFFIXES = (SUFFIX, ".htm")
SIGNATURE = '<meta name="generator" content="Sump and Ash study">'
_OPENING, _CLOSING = '<script type="application/json" id="study">', "</script>"

Count = Annotated[int, Meta(ge=0, le=10**9)]
Number = Annotated[float, Meta(ge=-1e12, le=1e12)]
SideNumber = Annotated[int, Meta(ge=0, le=5)]


class Estimate(Struct, frozen=True):
    """With its 95% confidence interval."""

    value: Number
    low: Number
    high: Number
    games: Count


class Measure(Struct, frozen=True):
    id: str  # the same in every variant
    label: str
    kind: Literal["share", "mean"]
    estimate: Estimate
    change: Estimate | None = None  # from the first variant, seed by seed
    side: SideNumber | None = None


class Notable(Struct, frozen=True):
    """A game worth watching."""

    why: str
    seed: int
    summary: str
    side: SideNumber | None  # the winner
    command: str
    replay: bytes  # empty if the game failed


class Casualty(Struct, frozen=True):
    name: str
    side: SideNumber
    share: Number  # of the games


class Split(Struct, frozen=True):
    """One side's wins in the games that met a condition, and in the others."""

    measure: str
    side: SideNumber
    name: str  # the side's
    condition: str  # such as "with the alarm in turn 6 or later"
    wins: Count
    games: Annotated[int, Meta(ge=1, le=10**9)]
    other_wins: Count
    other_games: Annotated[int, Meta(ge=1, le=10**9)]
    luck: Number  # at most how often any of the study's splits would look as telling by chance


Grid = tuple[Annotated[int, Meta(ge=1, le=1000)], Annotated[int, Meta(ge=1, le=1000)]]  # columns and rows


class Ground(Struct, frozen=True):
    grid: Grid
    map: bytes  # a JPEG


class Findings(Struct, frozen=True):
    """Of one variant."""

    label: str
    games: Count  # those that ended in an error are not among them
    errors: Count
    sides: Annotated[tuple[str, ...], Meta(max_length=6)]
    players: tuple[str, ...]
    results: tuple[Measure, ...]  # each side's wins, and then any draws and unfinished games
    measures: tuple[Measure, ...]
    lengths: dict[Count, tuple[Count, ...]]  # by last turn: how many games had each of `results`
    movement: tuple[bytes, ...]  # by side: a byte of heat for each cell of the report's grid
    deaths: tuple[bytes, ...]
    casualties: tuple[Casualty, ...]
    notables: tuple[Notable, ...]
    splits: tuple[Split, ...] | None = None  # None if none was looked for
    ground: Ground | None = None  # if its map is not the first variant's


class Report(Struct, frozen=True):
    title: str
    about: str
    command: str
    seed: int
    wanted: Count  # games, over all variants
    variants: Annotated[tuple[Findings, ...], Meta(min_length=1, max_length=100)]
    grid: Grid
    map: bytes  # a JPEG
    first_event: Count = 0  # of each replay, that is not the position's own past

    def ground_of(self, variant: Findings) -> Ground:
        return variant.ground or Ground(self.grid, self.map)

    @property
    def played(self) -> int:
        return sum(variant.games + variant.errors for variant in self.variants)


def reports_folder() -> Path:
    return saves_folder() / "studies"


def list_reports() -> dict[Path, float]:
    """When each in the folder was written, newest first."""
    found = {path: path.stat().st_mtime for path in files_in(reports_folder(), SUFFIX) if path.is_file()}
    return dict(sorted(found.items(), key=lambda item: -item[1]))


def new_report_path(title: str) -> Path:
    """One that is not taken, whatever its extension."""
    taken = {path.stem.casefold() for path in reports_folder().glob("*")}
    names = (f"{path_for(title).stem} {number}" for number in itertools.count(1))
    return reports_folder() / f"{next(name for name in names if name.casefold() not in taken)}{SUFFIX}"


def as_element(report: Report) -> str:
    """Safe to put in a page as it is: no name can close it."""
    return _OPENING + FORMAT.encode(report).decode().replace("<", "\\u003c") + _CLOSING


def load_report(path: Path) -> Report:
    found = re.search(f"{_OPENING}([^<]*){_CLOSING}".encode(), read_bytes(path, FORMAT.largest))
    if not found:
        raise BadInput(f"{path} is not the whole report of a study.")
    report = FORMAT.decode(found[1], path, Report)
    if not all(_fits(variant, math.prod(report.ground_of(variant).grid)) for variant in report.variants):
        raise damaged(path, "its parts do not fit together")
    return report


def _fits(variant: Findings, cells: int) -> bool:
    return (
        all(len(each) == len(variant.sides) for each in (variant.players, variant.movement, variant.deaths))
        and all(len(layer) == cells for layer in (*variant.movement, *variant.deaths))
        and all(len(counts) == len(variant.results) and any(counts) for counts in variant.lengths.values())
        and all(each.wins <= each.games and each.other_wins <= each.other_games for each in variant.splits or ())
        and all(turn < 10_000 for turn in variant.lengths)
    )
