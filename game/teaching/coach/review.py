"""What decided a battle: the actions that mattered most, and how much of the swing was the dice."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal, NamedTuple

from game.core.recording import Recording
from game.play.story.story import Story
from game.scenarios.match import Match
from game.teaching.coach.actions import RatedAction
from game.teaching.coach.luck import RunOfLuck, is_counted, runs_of_luck
from game.teaching.coach.stakes import stakes_of

Appraisal = Callable[[Any, str], float]  # a side's chance of winning from a state, from 0 to 1
Verdict = Literal["luck", "both", "position", "despite the dice"]

MOMENTS = 6
_ONE_MORE_OF_A_KIND = 0.85  # so that the fourth casualty gives way to the alarm
_LEAST_SWING = 0.005
_TURNING_SWING = 0.25  # a roll that moves the chance this far is a moment, though it harms nobody
_A_TURNING = 8.0  # its weight: more than a casualty, and less than a theft
_MOSTLY_LUCK, _PARTLY_LUCK, _AGAINST_THE_DICE = 0.6, 0.3, -0.15  # shares of the whole swing


class Review(NamedTuple):
    side: str  # the winner, or after a draw the first side
    even: float  # each side's chance in a fair fight
    actions: Sequence[RatedAction]
    runs: Sequence[RunOfLuck]  # those that counted most, first

    @property
    def moments(self) -> list[RatedAction]:
        """In the order that they happened."""
        weighty = sorted((action for action in self.actions if action.stakes), key=lambda action: -action.weight)
        alike, ranked = Counter[str](), []
        for action in weighty:
            kind = max(action.stakes, key=lambda stake: stake.worth).kind
            ranked.append((action.weight * _ONE_MORE_OF_A_KIND ** alike[kind], action))
            alike[kind] += kind != "got away"  # every theft counts in full
        harmless = (action for action in self.actions if action.throws and not action.stakes)
        ranked += [(_A_TURNING, action) for action in harmless if abs(action.swing) >= _TURNING_SWING]
        ranked.sort(key=lambda pair: -pair[0])
        return sorted((action for _, action in ranked[:MOMENTS]), key=lambda each: each.action.start)

    @property
    def swing(self) -> float:
        """From an even chance, so that a stronger start counts as position."""
        return self.actions[-1].after - self.even if self.actions else 0.0

    @property
    def luck(self) -> float:
        return sum(run.luck for run in self.runs)

    @property
    def position(self) -> float:
        """What the same rolls would have brought with average dice."""
        return self.swing - self.luck

    @property
    def verdict(self) -> Verdict:
        """For a battle that was won."""
        share = self.luck / max(self.swing, _LEAST_SWING)
        if share >= _PARTLY_LUCK:
            return "luck" if share >= _MOSTLY_LUCK else "both"
        return "despite the dice" if share <= _AGAINST_THE_DICE else "position"


def review(match: Match, appraise: Appraisal) -> Review:
    state = match.game.state
    side = (state.outcome and state.outcome.winner) or state.sides[0].id
    actions = list(_actions(match, side, appraise))
    return Review(side, 1 / len(state.sides), actions, runs_of_luck(state, actions, side))


def _actions(match: Match, side: str, appraise: Appraisal) -> Iterator[RatedAction]:
    """From the first turn on, as a side that has not deployed yet would seem to be losing."""
    tape = match.replay().game
    assert isinstance(tape, Recording)
    story = Story(match.scenario, tape.opening)
    story.follow(tape.events, len(tape.events))
    chance = appraise(tape.state, side) if tape.state.turn else None
    for action in (each for each in story.actions if each.lead):
        tape.wind_to(action.start)
        stakes, throws = stakes_of(action, tape.state), []
        for place in (place for place in range(action.start, action.end) if is_counted(tape.events[place])):
            tape.wind_to(place)
            throws.append((tape.events[place], appraise(tape.state, side)))
        tape.wind_to(action.end)
        if tape.state.turn:
            now = appraise(tape.state, side)
            if chance is not None:
                yield RatedAction(action, stakes, chance, now, throws)
            chance = now
