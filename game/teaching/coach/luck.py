"""How much of a battle's swings the dice gave, beyond what the odds promised."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, NamedTuple

from game.core.events import Event
from game.teaching.coach.actions import RatedAction, chance_of

_TABLES = ("Injury", "Recovery")  # rolls with no target number, which are set beside the battle's average


class RunOfLuck(NamedTuple):
    """The rolls of one kind that were made by one side, or else `against` it."""

    roll: str
    side: str
    against: bool
    rolled: int
    passed: int | None  # None for rolls on a table
    expected: float
    luck: float  # for the side that the review is about


@dataclass
class _Throw:
    roll: str
    side: str
    against: bool
    passed: bool | None
    chance: float
    sign: int  # 1 if its side is the one that the review is about, and otherwise -1
    swing: float  # of the rest of its action, for its own side
    luck: float = 0.0  # for the side that the review is about


def is_counted(event: Event) -> bool:
    return event.roll in _TABLES or chance_of(event) is not None


def runs_of_luck(state: Any, actions: Sequence[RatedAction], about: str) -> list[RunOfLuck]:
    """Those that counted most come first."""
    by_action = [[_throw(state, action, *each, about) for each in action.throws] for action in actions]
    kinds: dict[tuple[str, bool], list[_Throw]] = defaultdict(list)
    runs: dict[tuple[str, str, bool], list[_Throw]] = defaultdict(list)
    for throw in (throw for throws in by_action for throw in throws):
        kinds[throw.roll, throw.against].append(throw)
        runs[throw.roll, throw.side, throw.against].append(throw)
    for throws in kinds.values():
        _price(throws)
    for action, throws in zip(actions, by_action, strict=True):
        _keep_within(action.swing, throws)
    return sorted((_run(throws) for throws in runs.values()), key=lambda run: -abs(run.luck))


def _throw(state: Any, action: RatedAction, event: Event, before: float, about: str) -> _Throw:
    (side, against), roll = _whose(state, event), _kind(event)
    sign, alike = 1 if side == about else -1, sum(_kind(each) == roll for each, _ in action.throws)
    return _Throw(
        roll, side, against, event.passed, chance_of(event) or 0, sign, sign * (action.after - before) / alike
    )


def _kind(event: Event) -> str:
    """Without the weapon, which some rolls name after a colon."""
    return event.roll.partition(":")[0]


def _price(throws: Sequence[_Throw]) -> None:
    """Of one kind, by every side."""
    usual = {way: fmean([each.swing for each in throws if each.passed is way] or [0]) for way in (True, False, None)}
    for throw in throws:
        beyond_the_odds = (bool(throw.passed) - throw.chance) * (usual[True] - usual[False])
        throw.luck = throw.sign * (throw.swing - usual[None] if throw.passed is None else beyond_the_odds)


def _keep_within(swing: float, throws: Sequence[_Throw]) -> None:
    """Several rolls of one action may each claim the same casualty."""
    claimed = sum(throw.luck for throw in throws)
    if claimed * swing > 0 and abs(claimed) > abs(swing):
        for throw in throws:
            throw.luck *= swing / claimed


def _run(throws: Sequence[_Throw]) -> RunOfLuck:
    first = throws[0]
    passed = None if first.passed is None else sum(bool(throw.passed) for throw in throws)
    expected, luck = sum(throw.chance for throw in throws), sum(throw.luck for throw in throws)
    return RunOfLuck(first.roll, first.side, first.against, len(throws), passed, expected, luck)


def _whose(state: Any, event: Event) -> tuple[str, bool]:
    """The side of its actor, or else of its target, against whom it then is. A gang's own test begins with its name."""
    for unit, against in ((event.actor, False), (event.target, True)):
        if unit and (side := state.unit(unit.partition("/")[0]).side):
            return side, against
    return next((side.id for side in state.sides if event.text.startswith(f"{side.name}:")), event.side), False
