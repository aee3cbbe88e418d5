"""A "Show me" as its dice fell, and the places at which to stop when playing it back."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.core.cutaway import Cutaway
from game.core.events import Event
from game.core.orders import Preview
from game.core.recording import Recording
from game.core.space import Pos, ahead
from game.rules.common.battle import Battle
from game.scenarios import SCENARIOS
from game.scenarios.match import HUMAN, Match
from game.teaching.show_me.guides import Guides
from game.teaching.show_me.script import Show

_ROLLS_AFTER_THE_RULE = 2  # that are still worth a stop
_OF_A_WEDGE = 0.75  # that is kept in view


class Beat(NamedTuple):
    say: str
    start: int  # how many events come before it
    unit: str = ""
    preview: Preview | None = None
    guides: Guides = Guides()
    cutaway: Cutaway | None = None


class StoppingPoint(NamedTuple):
    """Before a step, before a roll, on its dice once they have landed, or at the end."""

    kind: Literal["step", "roll", "landed", "end"]
    shown: int  # how many events come before it
    beat: int


class Performance(NamedTuple):
    show: Show
    opening: Battle
    events: tuple[Event, ...]
    beats: tuple[Beat, ...]

    @property
    def story(self) -> tuple[str, ...]:
        return tuple(event.text for event in self.events if event.text)

    @property
    def results(self) -> tuple[str, ...]:
        """The rule's own part of the story."""
        return tuple(event.text for event in self.events if self.show.is_in(event))

    @property
    def has_dice(self) -> bool:
        return any(event.dice for event in self.events)

    def recorded(self) -> tuple[Match, Recording[Battle]]:
        """Wound to the beginning."""
        recording, players = Recording(self.opening, self.events), {side.id: HUMAN for side in self.opening.sides}
        return Match(SCENARIOS[self.opening.scenario], recording, players, 0), recording

    def stops(self) -> Iterator[StoppingPoint]:
        rolls = [place for place, event in enumerate(self.events) if event.dice]
        last = max(place for place, event in enumerate(self.events) if self.show.is_in(event))
        rolls = rolls[: sum(place <= last for place in rolls) + _ROLLS_AFTER_THE_RULE]
        ends = [*(beat.start for beat in self.beats[1:]), len(self.events)]
        for number, (beat, end) in enumerate(zip(self.beats, ends, strict=True)):
            yield StoppingPoint("step", beat.start, number)
            explained = set()
            for place in (place for place in rolls if beat.start <= place < end):
                event = self.events[place]
                if (reckoning := (event.roll, event.basis, event.modifiers)) not in explained:
                    explained.add(reckoning)
                    yield from (StoppingPoint("roll", place, number), StoppingPoint("landed", place + 1, number))
        yield StoppingPoint("end", len(self.events), len(self.beats) - 1)

    def cast(self) -> set[str]:
        """The ids of the units that it is about."""
        listed = {unit.id for unit in self.opening.units() if unit.name in self.show.stars}
        return listed | {beat.unit for beat in self.beats}

    def places(self) -> Iterator[Pos]:
        """Where things happen."""
        state, cast = self.opening.copy(), self.cast()
        yield from (unit.pos for unit in state.units() if unit.id in cast and unit.on_table)
        for wedge in (wedge for beat in self.beats for wedge in beat.guides.wedges):
            yield ahead(wedge.origin, wedge.facing, wedge.radius * _OF_A_WEDGE)
        for event in self.events:
            state.apply(event)
            yield from event.cue.path if event.cue else ()
        yield from (unit.pos for unit in state.units() if unit.id in cast and unit.on_table)
