"""What an action came to for each unit: the net of its events, and of how the unit stood before and after."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from game.core.events import Event
from game.core.space import inches
from game.core.views import Badge, Card, Model, Tone
from game.scenarios.scenario import Scenario

_GRAVITY: dict[Tone, int] = {"bad": 0, "warning": 1, "good": 2, "plain": 3}
_WHEREABOUTS = ("fight", "ladder", "shoot", "jump", "hatch", "seat", "spotlight", "eye", "medic", "boat")  # icons
_PASSING = re.compile(r"Score -?\d+|\d+ hits?|Parry|Hatred|Feint|Re-roll|Falls")  # flashes that are no end of anything
_MOST_STATES = 3


class Result(NamedTuple):
    unit: str
    name: str
    tally: str  # such as "7 hits, 3 wounds"
    words: str  # such as "Down"
    tone: Tone
    gained: tuple[Badge, ...] = ()  # the states that it did not have before

    @property
    def text(self) -> str:
        return ": ".join(filter(None, (self.tally, self.words)))


def results_of(scenario: Scenario[Any], events: Sequence[Event], before: Any, after: Any, first: str) -> list[Result]:
    """For every unit of which there is something to say: `first`, and then the worst off."""
    changed = {change.subject for event in events for change in event.changes}
    own: dict[str, list[Event]] = {}
    for event in events:
        own.setdefault((event.target or event.actor).partition("/")[0], []).append(event)
    concerned = changed | own.keys()
    were, are = ({model.id: model for model in scenario.models(state, concerned)} for state in (before, after))
    found = []
    for unit in (unit for unit in are if unit in were and unit in concerned):
        was, now, befell = were[unit], are[unit], own.get(unit, [])
        gained = _gained(was, now)
        tally = _tally(befell, _hits_declared(events, unit))
        states = [(badge.label, badge.tone) for badge in gained]
        if _is_finished(now, gained):
            states = [state for state in states if state[1] == "bad"] or states
        elif unit in changed and (tally or any(event.tone == "bad" for event in befell)):
            states += _damage(scenario.card(before, unit), scenario.card(after, unit), now)
        states.sort(key=lambda state: _GRAVITY[state[1]])
        if was.pose == "down" and now.pose not in ("down", "out"):
            states.insert(0, ("Recovers", "good"))
        elif was.pose == now.pose == "down" and (tally or any(event.roll == "Recovery" for event in befell)):
            states.insert(0, ("Still down", "warning"))
        elif (was.pose, now.pose) == ("pinned", "standing") and not states and any(e.actor == unit for e in befell):
            states.append(("Gets up", "good"))
        if not states and "saved" in tally:
            states = [("Unhurt", "good")]
        states = states or _last_word(
            [event for event in befell if unit == first or event.dice or event.tone != "plain"]
        )
        if unit == first and not (tally or states) and _was_attacked(events, unit):
            states = [("Miss", "plain")]
        if tally or states:
            words = ", ".join(word for word, _ in states[:_MOST_STATES])
            found.append(Result(unit, now.name, tally, words, states[0][1] if states else "plain", gained))
    others_are_hit = any(result.tally for result in found)
    if others_are_hit and not any(map(_is_a_shot, events)):  # a blow that was struck back: the miss is no news
        found = [each for each in found if each.words != "Miss"]
    leads = [
        each for each in found if each.unit == first and (each.tally or each.words == "Miss" or not others_are_hit)
    ]
    return sorted(found, key=lambda result: (result not in leads, _GRAVITY[result.tone], not result.tally))


def _gained(was: Model, now: Model) -> tuple[Badge, ...]:
    had = {badge.label for badge in was.badges}
    new = (badge for badge in now.badges if badge.label not in had and badge.icon not in _WHEREABOUTS)
    leaves = now.pose == "out" != was.pose
    return tuple(badge for badge in new if badge.tone != "plain" or badge.icon == "leave" or (leaves and badge.icon))


def _is_finished(now: Model, gained: Sequence[Badge]) -> bool:
    """Then lesser harm is no news."""
    return now.pose in ("down", "out") or bool(now.chassis and now.chassis.wrecked and gained)


def _damage(was: Card, now: Card, model: Model) -> Iterator[tuple[str, Tone]]:
    """What a unit's card shows, and its states do not."""
    if model.chassis:
        for old, new in zip(was.components, now.components, strict=False):
            if old.id == new.id and old.detail != new.detail:
                yield f"{new.label} {'destroyed' if new.tone == 'bad' else 'damaged'}", new.tone
    if not (model.chassis and now.components):
        for had, has in zip(was.kit, now.kit, strict=False):
            if has.detail == "destroyed" != had.detail:
                yield f"{has.label} destroyed", "bad"
    if not model.chassis:
        then, left = (next((int(s.detail) for s in card.stats if s.label == "W"), 0) for card in (was, now))
        if 0 < left < then:
            yield f"{_count(left, 'wound')} left", "warning"


def _last_word(befell: Sequence[Event]) -> list[tuple[str, Tone]]:
    """For a unit that stands as it did. Of several shots, one that hit says more than a later miss."""
    flashes = [event for event in befell if event.flash and not _PASSING.fullmatch(event.flash)]
    if flashes := [event for event in flashes if event.flash != "Miss"] or flashes:
        return [(flashes[-1].flash, flashes[-1].tone)]
    return []


def _was_attacked(events: Sequence[Event], unit: str) -> bool:
    """In a way that can miss, as a round of classic hand-to-hand cannot."""
    aimed = any(event.target == unit and event.actor for event in events)
    return aimed and any(event.roll.startswith(("To hit", "Scatter", "Wild")) or _is_a_shot(event) for event in events)


def _is_a_shot(event: Event) -> bool:
    return event.cue is not None and event.cue.kind == "shot"


def _hits_declared(events: Sequence[Event], unit: str) -> int:
    """Hits are not rolled for once their victim is out of action, but they were scored."""
    won = sum(int(e.flash.split()[0]) for e in events if e.target == unit and re.fullmatch(r"\d+ hits?", e.flash))
    if {event.target for event in events if _is_a_hit(event)} != {unit}:
        return won
    return won + sum(f for e in events if e.roll == "Sustained fire" for f in e.dice if isinstance(f, int))


def _is_a_hit(event: Event) -> bool:
    """The one event that each hit has, at which it is tried against Toughness or armour."""
    tried = event.roll in ("To wound", "Armour") or event.rule in ("classic.to-wound", "classic.toxic")
    return tried and not event.text.endswith(" again.")


def _tally(befell: Sequence[Event], declared: int) -> str:
    parts, landed, fell = [], [], 0.0
    for event in befell:
        if event.cue and event.cue.style == "fall" and (drop := event.cue.path[0][2] - event.cue.path[-1][2]) >= 1:
            fell += drop
        elif _is_a_hit(event):
            landed.append((event, bool(fell)))
    if hits := max(declared, sum(not by_falling for _, by_falling in landed)):
        parts.append(_count(hits, "hit"))
    if fell:
        parts.append(f"falls {inches(round(fell, 1))}")
    rolls = [event for event, _ in landed if event.roll != "Armour"]
    if wounds := sum(bool(event.passed) or event.rule == "classic.toxic" for event in rolls):
        parts.append(_count(wounds, "wound"))
    if wounds and (saved := sum(event.flash == "Saved" for event in befell)):
        parts.append(f"{saved} saved")
    if any("jam" in event.dice for event in befell):
        parts.append("jam")
    text = ", ".join(parts)
    return text[:1].upper() + text[1:]


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
