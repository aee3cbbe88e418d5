"""Where one action of the log ends and the next begins. It reads only what every release's events have."""

from dataclasses import dataclass, field
from typing import Literal

from game.core.events import Event
from game.core.views import ROLLS, Tone
from game.play.story.results import Result

Kind = Literal["unseen", "heading", "set-up", "move", "experience", "routine", "deed"]

# The game makes these rolls one after another with no rest between, and none follows from what went before.
_UPKEEP = (
    *("Bottle", "Bottle test", "Bridge", "Escape pinning", "Experience", "Hazard", "Patrol", "Priority", "Rally"),
    *("Recovery", "Reinforcements", "Special reinforcement", "Spider", "Spotlight", "Spotting range"),
)
_ROUTINE = ("Spider", "Spotting range")
_UNWILLING = ("fall", "flees")


@dataclass(eq=False)
class Action:
    """A run of the log. `results` are final once it is `over`."""

    start: int
    events: list[Event] = field(default_factory=list)
    units: dict[str, None] = field(default_factory=dict)  # that its events name, in order
    lead: Event | None = None  # the first that has words
    spreads: bool = False  # what befalls others from here on is its doing
    over: bool = False
    results: tuple[Result, ...] = ()  # the target's first

    @property
    def end(self) -> int:
        return self.start + len(self.events)

    def add(self, event: Event) -> None:
        self.events.append(event)
        if event.text or event.cue:
            self.units |= dict.fromkeys(filter(None, (event.actor, event.target)))
            self.spreads = self.spreads or _spreads(event)
        if event.text and not self.lead:
            self.lead = event

    def ends_before(self, event: Event) -> bool:
        lead, last = self.lead, self.events[-1]
        if last.at_rest or is_heading(last) or is_heading(event):
            return True
        if not (lead and event.text) or last.text.endswith(" again."):
            return False
        if _style(event) == ROLLS or _scores_ground(event):
            return True
        if event.roll in _UPKEEP or ends_the_battle(event) or _style(event) == "fight":
            return not (_style(event) == "alert" or (event.roll == "Rally" and event.actor == lead.actor))
        if _style(lead) == "fight" or _style(event) == "alert" or is_experience(event):
            return False
        if event.cue and event.cue.kind == "shot" and lead.actor and event.actor != lead.actor:
            return True
        if not (who := event.actor or event.target):
            return not self.units and event.rule != lead.rule
        if who in self.units:
            return False
        if self.spreads:
            return event.rule == lead.rule and bool(event.actor) and bool(event.target or event.roll)
        return bool(self.units) or event.rule != lead.rule

    @property
    def headline(self) -> Event:
        """The one that says who did what to whom."""
        first = next(filter(_declares, self.events), self.lead or self.events[0])
        if first.roll == "Flee" or (first.cue and first.cue.facings and not _travels(first)):  # or a pivot
            return next((e for e in self.events if e.text and e.actor == first.actor and _travels(e)), first)
        if first.cue and first.cue.kind == "move" and not first.target and not first.cue.facings:
            purposes = (e for e in self.events if e.actor == first.actor and e.flash in ("Boarded", "Loot", "Bike"))
            return next(purposes, first)
        return first

    @property
    def alerts(self) -> list[Event]:
        return [event for event in self.events if _style(event) == "alert"]

    @property
    def tone(self) -> Tone:
        tones = {each.tone for each in self.results} or {event.tone for event in self.events}
        if self.alerts:
            return "good" if self.alerts[0].tone == "good" else "bad"
        order: tuple[Tone, ...] = ("bad", "warning", "good")
        return next((tone for tone in order if tone in tones), "plain")

    @property
    def kind(self) -> Kind:
        if not (lead := self.lead):
            return "unseen"
        if is_heading(lead):
            return "heading"
        if not lead.turn:
            return "set-up"
        if is_experience(lead):
            return "experience"
        ordinary = bool(self.units) or lead.rule.endswith(".turn")
        if ordinary and all(map(_is_quiet, self.events)) and self.tone in ("plain", "good"):
            return "move"
        return "routine" if lead.roll in _ROUTINE and self.tone == "plain" else "deed"

    @property
    def outcome(self) -> str:
        """All of its results in a line, but for what the headline says itself."""
        headline = self.headline
        if sum(bool(event.text) for event in self.events) < 2:
            return ""
        parts = [event.text.removesuffix(".") for event in self.alerts if event is not headline]
        results = [each for each in self.results if not any(each.name in part for part in parts)]
        results = [each for each in results if not each.text == headline.flash == "Boarded"]
        if results and results[0].unit == unit_of(headline) and _style(headline) != "fight" and not parts:
            parts.append(results.pop(0).text)
        elif results and results[0].tally and results[0].words:
            worst = results.pop(0)
            parts.append(f"{worst.name} ({worst.tally.lower()}): {worst.words}")
        alike: dict[str, list[str]] = {}
        for result in results:
            alike.setdefault(result.words or result.tally, []).append(result.name)
        return " · ".join([*parts, *(f"{', '.join(names)}: {words}" for words, names in alike.items())])


def unit_of(event: Event) -> str:
    """Whom it befalls. A component counts as its vehicle."""
    return (event.target or event.actor).partition("/")[0]


def is_heading(event: Event) -> bool:
    return bool(event.cue and event.cue.kind == "heading" and event.cue.style in ("turn", "phase"))


def is_experience(event: Event) -> bool:
    return event.rule.endswith(".experience")


def ends_the_battle(event: Event) -> bool:
    return any("outcome" in change.fields for change in event.changes)


def _scores_ground(event: Event) -> bool:
    return not event.actor and any(change.fields.keys() == {"held"} for change in event.changes)


def _style(event: Event) -> str:
    return event.cue.style if event.cue else ""


def _spreads(event: Event) -> bool:
    if cue := event.cue:
        blow = cue.kind in ("shot", "impact") and cue.style != "blood"
        if blow or cue.facings or cue.style in ("fight", "fall"):
            return True
    return bool(event.actor and event.target)


def _declares(event: Event) -> bool:
    if not event.text or _style(event) in _UNWILLING:
        return False
    return bool(event.cue and event.cue.kind in ("shot", "move")) or _style(event) == "fight" or _is_aimed(event)


def _travels(event: Event) -> bool:
    return bool(event.cue and event.cue.kind == "move" and len(set(event.cue.path)) > 1)


def _is_aimed(event: Event) -> bool:
    return bool(event.actor and event.target and (event.cue or not event.dice or event.flash == "Miss"))


def _is_quiet(event: Event) -> bool:
    moves = event.cue is None or (event.cue.kind == "move" and event.cue.style not in ("charges", *_UNWILLING))
    remarkable = (
        event.dice or event.flash not in ("", "Hidden", "Boarded") or event.tone != "plain" or ends_the_battle(event)
    )
    return moves and not remarkable and not event.rule.startswith("game.")
