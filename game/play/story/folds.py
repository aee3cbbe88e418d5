"""The lines of the log: one for each action, but for runs of the ordinary, which share one."""

from dataclasses import dataclass
from typing import Any

from game.core.events import Event
from game.core.views import Tone
from game.play.story.actions import Action, Kind

_FOLDED = ("set-up", "move", "experience", "routine")
_MOST_NAMES = 3


@dataclass(eq=False)
class Fold:
    kind: Kind
    actions: list[Action]

    @property
    def start(self) -> int:
        return self.actions[0].start

    @property
    def tone(self) -> Tone:
        return self.actions[0].tone if len(self.actions) == 1 else "plain"

    @property
    def outcome(self) -> str:
        return self.actions[0].outcome if len(self.actions) == 1 and self.kind != "set-up" else ""

    @property
    def units(self) -> list[str]:
        return list({unit: None for action in self.actions for unit in action.units})

    @property
    def lines(self) -> list[tuple[int, Event]]:
        """Its events that have words, with their places in the log."""
        return [(n, event) for each in self.actions for n, event in enumerate(each.events, each.start) if event.text]

    def title(self, state: Any) -> str:
        if self.kind == "set-up":
            return "Setting up"
        headlines = [action.headline for action in self.actions]
        actors = [state.unit(unit).name for unit in dict.fromkeys(each.actor for each in headlines) if unit]
        if len(headlines) == 1 or not actors:
            return headlines[-1].text
        if self.kind == "experience":
            return "Experience is handed out."
        if sum(bool(each.actor) for each in headlines) == 1:
            return next(each.text for each in headlines if each.actor)
        verb = "keep watch" if headlines[0].roll == "Spotting range" else "move"
        if len(actors) == 1:
            return f"{actors[0]} moves."
        if len(actors) > _MOST_NAMES:
            actors[_MOST_NAMES - 1 :] = [f"{len(actors) - _MOST_NAMES + 1} more"]
        return f"{', '.join(actors[:-1])} and {actors[-1]} {verb}."


def fold_in(folds: list[Fold], action: Action) -> None:
    """Adds the next action of the story. One that has no words gets no line."""
    if (kind := action.kind) == "unseen":
        return
    last = folds[-1] if folds else None
    if last and last.kind == kind and kind in _FOLDED and _belong_together(last, action):
        last.actions.append(action)
    else:
        folds.append(Fold(kind, [action]))


def _belong_together(fold: Fold, other: Action) -> bool:
    one = fold.actions[-1]
    assert one.lead and other.lead
    if other.kind == "routine":
        return one.lead.roll == other.lead.roll
    return other.kind != "move" or (one.lead.side == other.lead.side and any(map(_moves, (other, *fold.actions))))


def _moves(action: Action) -> bool:
    """A shared line says "move", which is untrue of those who only fail to rally or get up."""
    return any(event.cue and event.cue.kind == "move" for event in action.events)
