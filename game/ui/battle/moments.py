"""The big moments of a battle, which rules mark on their cues: how long each takes, and what is heard."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.core.events import Cue, Event, MomentKind
from game.core.space import Pos
from game.core.views import Model, Tone

_HURRY = 3.0
_MOST_AT_ONCE = 4
_LOOKED_BACK = 30  # events, for whoever raised an alarm


class Script(NamedTuple):
    title: str
    icon: str
    tone: Tone
    holds: float  # seconds for which the battle waits, counted like `lasts` from any landing
    lasts: float
    sounds: tuple[tuple[float, str], ...] = ()  # besides its cue's own
    flies: bool = False  # it begins with a body in the air


SCRIPTS: dict[MomentKind, Script] = {
    "fall": Script("A fall", "fall", "bad", 0.45, 1.3, ((0, "down"), (0.03, "dust")), flies=True),
    "plunge": Script("Into the river", "fall", "bad", 0, 1.3, flies=True),
    "thrown": Script("Thrown", "bail-out", "bad", 0.35, 1.2, ((0, "down"), (0.03, "dust")), flies=True),
    "crash": Script("Crash", "skid", "bad", 0.9, 1.6, ((0, "skid"), (0.05, "clash"))),
    "ram": Script("Rammed", "ram", "warning", 0.9, 1.6, ((0, "out"), (0.1, "spark"))),
    "board": Script("Boarding", "board", "plain", 0.35, 1.3, ((0, "step"), (0.3, "step"), (0.8, "jam"))),
    "start": Script("It starts", "start", "good", 1.1, 1.8, ((0, "engine"),)),
    "theft": Script("Taken", "hijack", "warning", 1.2, 1.9, ((0, "engine"),)),
    "getaway": Script("Away", "trophy", "good", 1.6, 2.0, ((0, "tracks"),)),
    "sinking": Script("Sunk", "fall", "bad", 1.1, 1.7),
    "blast": Script("Destroyed", "burning", "bad", 1.3, 2.0, ((0.4, "explosion"),)),
    "swing": Script("The bridge swings", "bridge", "warning", 0, 2.4),
    "alarm": Script("Alarm", "alarm", "bad", 1.6, 2.6),
}


@dataclass
class Moment:
    event: Event
    cue: Cue
    before: dict[str, Model]  # the units as they were
    places: tuple[Pos, ...]
    pace: float = 1.0
    age: float = 0.0
    heard: set[float] = field(default_factory=set)

    @property
    def script(self) -> Script:
        return SCRIPTS[self.cue.moment]

    @property
    def flight(self) -> float:
        """Seconds in the air: longer from higher up."""
        drop = max(0.0, self.places[0][2] - self.places[-1][2]) if self.places else 0.0
        return 0.45 + 0.17 * math.sqrt(drop) if self.script.flies else 0.0

    @property
    def progress(self) -> float:
        return min(1.0, self.age / (self.flight + self.script.lasts))

    @property
    def vehicle(self) -> Model | None:
        """The one that it happens to, as it was."""
        units = (self.before.get(unit) for unit in (self.event.target, self.event.actor))
        return next((model for model in units if model and model.chassis and model.pos), None)

    @property
    def words(self) -> str:
        units = (self.before[unit].name for unit in (self.event.actor, self.event.target) if unit in self.before)
        return self.event.text.removeprefix(f"{self.script.title}! ") or " into ".join(units)


class Moments:
    def __init__(self, play_sound: Callable[[str], object]) -> None:
        self._play_sound = play_sound
        self.showing: list[Moment] = []
        self.travel: Callable[[Moment], float] = lambda moment: 0.0  # takes the camera there, in so many seconds
        self._coming: Moment | None = None

    def lead_in(self, event: Event, models: Sequence[Model], earlier: Sequence[Event]) -> float:
        """Seconds to wait before the event is shown. They are given once."""
        if not (event.cue and event.cue.moment) or (self._coming and self._coming.event is event):
            return 0.0
        before = {model.id: model for model in models}
        units = (unit for each in (event, *earlier[:-_LOOKED_BACK:-1]) for unit in (each.target, each.actor))
        known = [pos for unit in units if unit in before and (pos := before[unit].pos)]
        self._coming = Moment(event, event.cue, before, event.cue.path or tuple(known[:1]))
        return self.travel(self._coming)

    def begin(self, event: Event, *, hurried: bool) -> float:
        """Seconds for which it holds up the next event."""
        moment, self._coming = self._coming, None
        if not moment or moment.event is not event:
            return 0.0
        moment.pace = _HURRY if hurried and moment.cue.moment == "board" else 1.0
        self.showing = [*self.showing[1 - _MOST_AT_ONCE :], moment]
        return (moment.flight + moment.script.holds) / moment.pace

    def update(self, seconds: float) -> None:
        for moment in self.showing:
            moment.age += seconds * moment.pace
            for when, sound in moment.script.sounds:
                if when + moment.flight <= moment.age and when not in moment.heard:
                    moment.heard.add(when)
                    self._play_sound(sound)
        self.showing = [moment for moment in self.showing if moment.progress < 1]

    def clear(self) -> None:
        self.showing, self._coming = [], None
