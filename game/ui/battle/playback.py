"""Plays a game's events out at a pace that a person can follow. The screen shows this state, not the game's."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from game.core.events import Cue, Event
from game.core.recording import Recording
from game.core.views import ROLLS, Atmosphere, Banner, Briefing, Card, Model
from game.play.story.actions import Action, unit_of
from game.play.story.results import Result
from game.play.story.story import Story
from game.scenarios.match import Match
from game.ui.battle.moments import Moments
from game.ui.battle.road_marks import as_they_lie, rolled_by, slid, slid_cue
from game.ui.battle.strides import Stride, move_seconds, seated, stride_at

_HURRY = 4.0
_TUMBLE = 0.28
_LINGER = {"shot": 0.5, "impact": 0.6, "heading": 1.1}
_FLASH_SECONDS = 1.4
_TO_SINK_IN = 0.6  # after an action that hit or harmed someone
_MOST_SCORCHES = 40
_MOST_TRACKS = 30
_SOUNDS = {"jump": "bike", "swims": "", ROLLS: "tracks"}  # of moves that have none of their own name


@dataclass
class TimedEffect:
    """Something drawn over the table for a while."""

    event: Event
    seconds: float
    seed: int
    age: float = 0.0

    @property
    def progress(self) -> float:
        return min(1.0, self.age / self.seconds)


class Playback:
    def __init__(self, match: Match, play_sound: Callable[[str], object]) -> None:
        self._match, self._play_sound = match, play_sound
        self.on_event: Callable[[Event], None] = lambda event: None  # for one that is played out
        self.on_seen: Callable[[Event], None] = lambda event: None  # for one that is skipped, too
        self.pauses: Callable[[Event], bool] = lambda event: False
        self.hurried = False  # many are moving one after another, so each walk is quicker
        self.speed = 1.0
        self.paints: dict[str, int] = {}  # by side, where its colour and shape are not those of its place
        self.moments = Moments(play_sound)
        self.story = Story(match.scenario, match.game.opening)
        self.reset()

    def reset(self, at: int | None = None) -> None:
        """Show the game as it stands, or as it stood after this many events. The rest are then played again."""
        game = self._match.game
        self.shown = len(game.log) if at is None else at  # how many of the log's events the player has seen
        self._read_on()
        self.state = (game.state if self.shown == len(game.log) else self.story.state).copy()
        self.effects: list[TimedEffect] = []
        self.flashes: list[TimedEffect] = []
        marks = as_they_lie(game.log[: self.shown])
        self.scorches = [event.cue for event in marks if event.cue and _scorches(event.cue)][-_MOST_SCORCHES:]
        self.tracks = [event for event in marks if _marks_the_ground(event)][-_MOST_TRACKS:]
        self.tumbling: Event | None = None
        self._moving: TimedEffect | None = None
        self.stride: Stride | None = None
        self._wait = 0.0
        self.moments.clear()
        self._forget_views()
        self._ended: list[Action] = []  # whose last event is still being played out
        self.results: dict[str, tuple[Result, float]] = {}  # by unit, each with the seconds that it has been shown
        stepped = at is not None or isinstance(game, Recording)  # wound to a line, it shows how things stand there
        self.rolled = next((action for action in self.story.actions[-1:] if stepped or not action.over), None)
        if self.rolled:
            self.results = {result.unit: (result, 0.0) for result in self.rolled.results}
        self._asked: object = None  # the question at which an open action was last summed up
        self.dice_age = 0.0  # seconds since the action that `rolled` was over

    def _read_on(self) -> list[Action]:
        game = self._match.game
        return self.story.follow(game.events if isinstance(game, Recording) else game.log, self.shown)

    def _conclude(self) -> bool:
        """Each unit's result takes the place of its flashes. Returns whether there is harm to take in."""
        ended, self._ended = [*self._ended, *self._read_on()], []
        results = next((action.results for action in reversed(ended) if action.results), ()) or self._harm_so_far()
        if results:
            self.results |= {result.unit: (result, 0.0) for result in results}
            self.flashes = []
        return bool(ended) and any(result.tally or result.tone == "bad" for result in results)

    def _harm_so_far(self) -> tuple[Result, ...]:
        """A question may hold an action open, as a follow-up does, when all that it will do is done."""
        game, action = self._match.game, self.story.actions[-1] if self.story.actions else None
        if not action or action.over or not game.question or self.shown < len(game.log) or self._asked is game.question:
            return ()
        self._asked = game.question
        action.results = tuple(each for each in self.story.sum_up(action).results if each.tally or each.tone == "bad")
        return action.results

    def where_last(self, model: Model) -> Model | None:
        """One that has left the table, as if it had not."""
        pos = self.state.unit(model.id).pos
        return replace(model, pos=pos) if any(pos) else None

    def _forget_views(self) -> None:
        """The scenario describes each state once, however many frames show it."""
        self._edition = object()
        self._models: list[Model] | None = None
        self._atmosphere: Atmosphere | None = None
        self._banner: Banner | None = None
        self._briefing: Briefing | None = None
        self._cards: dict[str, Card] = {}

    @property
    def look(self) -> object:
        """Equal for as long as the state, its views and the sides' colours are."""
        return self._edition, tuple(self.paints.items())

    @property
    def models(self) -> list[Model]:
        if self._models is None:
            self._models = seated(self._match.scenario.models(self.state))
        return self._models

    @property
    def atmosphere(self) -> Atmosphere:
        if self._atmosphere is None:
            self._atmosphere = self._match.scenario.atmosphere(self.state)
        return self._atmosphere

    @property
    def banner(self) -> Banner:
        if self._banner is None:
            self._banner = self._match.scenario.banner(self.state)
        return self._banner

    @property
    def briefing(self) -> Briefing:
        if self._briefing is None:
            self._briefing = self._match.scenario.briefing(self.state)
        return self._briefing

    def card(self, unit: str) -> Card:
        if unit not in self._cards:
            self._cards[unit] = self._match.scenario.card(self.state, unit)
        return self._cards[unit]

    @property
    def road_lag(self) -> float:
        """The inches that the road has still to go, in the midst of a roll."""
        rolling = self._moving and rolled_by(self._moving.event)
        return self.stride.pos[0] - self.stride.end[0] if rolling and self.stride else 0.0

    @property
    def waiting(self) -> list[Event]:
        return self._match.game.log[self.shown :]

    @property
    def latest_words(self) -> str:
        return next((e.text for e in reversed(self._match.game.log[max(0, self.shown - 8) : self.shown]) if e.text), "")

    @property
    def animating(self) -> bool:
        return self._wait > 0

    @property
    def busy(self) -> bool:
        return self.animating or self.shown < len(self._match.game.log)

    def skip(self) -> None:
        self.moments.clear()
        self._stop_moving()
        for event in self.waiting:
            if self.pauses(event):
                break
            self._apply(event)
            self._leave_tracks(event)
        self._conclude()
        self.effects, self.tumbling, self._wait = [], None, 0.0

    def _stop_moving(self) -> None:
        if self._moving:
            self._leave_tracks(self._moving.event)
        self._moving = self.stride = None

    def _leave_tracks(self, event: Event) -> None:
        if _marks_the_ground(event):
            self.tracks = [*self.tracks[1 - _MOST_TRACKS :], event]

    def update(self, seconds: float) -> None:
        seconds *= self.speed
        self.moments.update(seconds)
        for effect in (*self.effects, *self.flashes, *filter(None, [self._moving])):
            effect.age += seconds
        self.effects = [effect for effect in self.effects if effect.progress < 1]
        self.flashes = [flash for flash in self.flashes if flash.progress < 1]
        self._wait = max(0.0, self._wait - seconds)
        if not self._wait:
            self._stop_moving()
        log = self._match.game.log
        while not self._wait:
            if self._conclude():
                self._wait = _TO_SINK_IN
            if self._wait or self.shown >= len(log):
                break
            event = log[self.shown]
            if self.tumbling is not event and self.pauses(event):
                break
            staged = event.cue and event.cue.moment
            if staged and (travel := self.moments.lead_in(event, self.models, log[: self.shown])):
                self._wait = travel
            elif self.tumbling is not event and event.dice and (event.flash or event.needs is not None):
                self.tumbling, self._wait = event, _TUMBLE
                self._play_sound("dice")
            else:
                self.tumbling = None
                self._present(event)
        if (move := self._moving) and move.event.cue:
            self.stride = stride_at(move.event.actor, move.event.cue, move.progress)

    def _apply(self, event: Event) -> None:
        self.state.apply(event)
        self.shown += 1
        if event.changes or event.arrivals:
            self._forget_views()
        if event.cue and _scorches(event.cue):
            self.scorches = [*self.scorches[1 - _MOST_SCORCHES :], event.cue]
        if back := rolled_by(event):
            self.scorches = [slid_cue(cue, back) for cue in self.scorches]
            self.tracks = [slid(each, back) for each in self.tracks]
        self._ended += self._read_on()
        if event.dice or (event.cue and event.cue.style == "clash"):
            self.rolled, self.dice_age = self.story.actions[-1], 0.0
        elif event.cue and event.cue.kind == "shot" and self.rolled is not self.story.actions[-1]:
            self.rolled = None
        self.on_seen(event)

    def _present(self, event: Event) -> None:
        repeats = bool(event.roll) and self._match.game.log[self.shown - 1].roll == event.roll
        self._apply(event)
        self.on_event(event)
        self._wait = 0.42 if event.flash else 0.0 if not event.dice else 0.05 if repeats else 0.35
        if event.flash:
            others = (flash for flash in self.flashes if unit_of(flash.event) != unit_of(event))
            self.flashes = [*others, TimedEffect(event, _FLASH_SECONDS, self.shown)]
            self.results.pop(unit_of(event), None)
        cue = event.cue
        if cue and cue.kind == "move":
            hurry = _HURRY if self.hurried and self._is_a_quiet_walk(cue) else 1.0
            self._moving = TimedEffect(event, move_seconds(cue) / hurry, self.shown)
            self._wait = self._moving.seconds
            self._play_sound(_SOUNDS.get(cue.style, cue.style if cue.facings else "step" if event.actor else ""))
        elif cue and cue.kind in _LINGER and (cue.kind != "heading" or cue.style in ("turn", "alert")):
            seconds = _LINGER[cue.kind] * (2 if cue.style == "alert" or cue.radius > 2 else 1)
            self.effects.append(TimedEffect(event, seconds, self.shown))
            self._wait = max(self._wait, seconds * 0.7)
            self._play_sound(cue.style)
        self._wait = max(self._wait, self.moments.begin(event, hurried=self.hurried))

    def _is_a_quiet_walk(self, cue: Cue) -> bool:
        """One that leads to a roll, such as a shot from overwatch, is worth watching."""
        on_foot = not cue.facings and cue.style not in ("leap", "fall")
        return on_foot and not any(event.dice for event in self.waiting)


def _scorches(cue: Cue) -> bool:
    return cue.kind == "impact" and cue.style in ("explosion", "plasma")


def _marks_the_ground(event: Event) -> bool:
    return event.cue is not None and event.cue.kind == "move" and event.cue.style in ("tracks", "skid")
