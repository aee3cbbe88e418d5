"""A report's numbers in words, the same on the page and in the game."""

from collections.abc import Iterator
from typing import NamedTuple

from game.lab.factors import OBJECTIVES
from game.lab.study.estimates import share_of
from game.storage.reports import Casualty, Estimate, Findings, Measure, Report, Split

LENGTH_NOTE = "Games by the turn in which they ended, coloured by result."
MOVEMENT_NOTE = "Where each side's fighters and vehicles travelled. Brighter is more often."
DEATHS_NOTE = "Where the fighters fell who ended a game down or out of action."
SPLITS_NOTE = (
    "Each is too large a gap to be luck, even allowing for all the splits that were tried. "
    "What goes with winning need not be what causes it."
)
_FEWEST_TO_BE_CLEAR = 10  # games: a handful can all agree by chance, and then their interval has no width


class MeasureRow(NamedTuple):
    """One measure, across the variants."""

    label: str
    side: int | None
    cells: tuple[Measure | None, ...]


def subtitle(report: Report) -> str:
    first, count = report.variants[0], len(report.variants)
    games = _games(report.played)
    if report.played < report.wanted:
        games = f"Stopped early: {report.played:,} of {report.wanted:,} games"
    variants = [f"{count} variants on the same seeds"] if count > 1 else []
    errors = [f"{failed:,} failed"] if (failed := sum(each.errors for each in report.variants)) else []
    alike = len(first.players) > 2 and len(set(first.players)) == 1
    players = f"{first.players[0]} on every side" if alike else " v ".join(first.players)
    compared = len({each.players for each in report.variants if len(each.players) == len(first.players)}) > 1
    return " · ".join((games, *errors, *variants, *[players] * (not compared), f"seed {report.seed}"))


def method(report: Report) -> str:
    changes = "Changes are from the first variant, seed by seed; a clear one is unlikely to be luck. "
    caution = "This is how these programs play: people may do better or worse."
    return f"Ranges are 95% confidence intervals. {changes * (len(report.variants) > 1)}{caution}"


def games_played(variant: Findings) -> str:
    return _games(variant.games) + (f", and {variant.errors:,} that failed" if variant.errors else "")


def split(found: Split) -> str:
    these, others = f"{found.wins:,} of {found.games:,}", f"{found.other_wins:,} of {found.other_games:,}"
    return f"{found.name} won {these} {found.condition}, and {others} otherwise."


def halves(found: Split) -> tuple[tuple[str, Estimate], ...]:
    """The label and the win rate of each of its bars."""
    these = found.condition[:1].upper() + found.condition[1:], share_of(found.wins, found.games)
    return these, ("Otherwise", share_of(found.other_wins, found.other_games))


def no_split(games: int) -> str:
    return f"Nothing that was measured parts the wins from the losses by more than luck could in {_games(games)}."


def was_split(report: Report) -> bool:
    """One that an earlier release wrote was not."""
    return any(variant.splits is not None for variant in report.variants)


def casualty(fighter: Casualty) -> str:
    return f"{fighter.name} {fighter.share:.0%}"


def value(measure: Measure) -> str:
    return _number(measure, measure.estimate.value) + ("%" if measure.kind == "share" else "")


def interval(measure: Measure, games: int) -> str:
    """`games` is how many the variant had, of which the measure may apply to fewer."""
    low, high, count = measure.estimate.low, measure.estimate.high, measure.estimate.games
    if measure.kind == "share":
        span = f"{_number(measure, low)}–{_number(measure, high)}%"
    else:
        span = f"± {_number(measure, (high - low) / 2)}" if count > 1 else ""
    return span if count == games else f"{span} in {_games(count)}".strip()


def change(measure: Measure) -> str:
    if not measure.change:
        return ""
    shift, low, high = (_signed(measure, getattr(measure.change, part)) for part in ("value", "low", "high"))
    unit = " points" if measure.kind == "share" else ""
    return f"{shift}{unit} ({low} to {high}){', clear' if is_clear(measure.change) else ''}"


def is_clear(change: Estimate | None) -> bool:
    return change is not None and change.games >= _FEWEST_TO_BE_CLEAR and (change.low > 0 or change.high < 0)


def lines(report: Report) -> Iterator[MeasureRow]:
    by_id = [{measure.id: measure for measure in variant.measures} for variant in report.variants]
    found = {id: measure.side or 0 for measures in by_id for id, measure in measures.items()}
    tallies = list(dict.fromkeys((OBJECTIVES, *(id.partition(".")[0] for id in found))))
    for id in sorted(found, key=lambda id: (tallies.index(id.partition(".")[0]), found[id])):
        cells = tuple(measures.get(id) for measures in by_id)
        first = next(cell for cell in cells if cell)
        alike = all(cell.label == first.label for cell in cells if cell)  # not so when a side's gang is varied
        yield MeasureRow(
            first.label if alike else id.replace("_", " ").replace(".", ": ").capitalize(), first.side, cells
        )


def turns_shown(report: Report) -> range:
    """One axis for every variant's histogram."""
    turns = [turn for variant in report.variants for turn in variant.lengths] or [1]
    return range(min(1, *turns), max(turns) + 1)


def is_numbered(turn: int, turns: range) -> bool:
    return turn % (1 if len(turns) <= 16 else 5 if len(turns) <= 80 else 100) == 0


def tallest_column(report: Report) -> int:
    return max((sum(counts) for variant in report.variants for counts in variant.lengths.values()), default=1)


def _games(count: int) -> str:
    return f"{count:,} {'game' if count == 1 else 'games'}"


def _number(measure: Measure, number: float) -> str:
    if measure.kind == "mean":
        return f"{number:.1f}" if abs(measure.estimate.value) >= 2 else f"{number:.2f}"
    near_an_end = 0 < abs(number) < 0.005 or 0.995 <= number < 1  # which must not read as never or always
    return f"{100 * number:.1f}" if near_an_end and number == measure.estimate.value else f"{100 * number:.0f}"


def _signed(measure: Measure, number: float) -> str:
    digits = _number(measure, abs(number))
    return digits if not float(digits) else f"{'+' if number > 0 else '−'}{digits}"
