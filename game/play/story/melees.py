"""The state of a fight for its panel, from an action's events.

A classic round says how it stands in each event. Blows that are rolled one by one, as in Road War and against tanks,
and the rounds of earlier releases, are added up here.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.events import Event
from game.core.melee import Corner, Melee, Thrown
from game.rules.classic.combat import combat_score, scoreboard
from game.rules.roadwar.combat import blows

_ASSAULT, _PARRY = "tank.assault", "classic.parry"


def melee_of(events: Sequence[Event]) -> Melee | None:
    if told := next((event.melee for event in reversed(events) if event.melee), None):
        return told
    return _blow_by_blow(events) or _untold_round(events)


def is_on_the_panel(event: Event) -> bool:
    """Its dice are shown there, and so need no other place."""
    return event.roll in ("Attack dice", "Parry") or _is_a_swing(event)


def _is_a_swing(event: Event) -> bool:
    return event.rule in (blows.RULE, _ASSAULT) and event.roll.startswith("To hit")


def _is_a_clash(event: Event) -> bool:
    return event.rule in (blows.RULE, _ASSAULT) and bool(event.cue and event.cue.style == "clash")


def _blow_by_blow(events: Sequence[Event]) -> Melee | None:
    opening = next((event for event in events if _is_a_clash(event) or _is_a_swing(event)), None)
    if opening is None:
        return None
    foe = next((event.target for event in events if event.target and event.actor == opening.actor), "")
    corners = {unit: Corner(unit) for unit in (opening.actor, foe)}
    parries = 0
    for event in events:
        parries += event.flash == "Parry"
        if corner := corners.get(event.actor):
            if _is_a_swing(event):
                corners[event.actor], parries = _swung(corner, event, parried=bool(parries)), 0
            elif _is_a_clash(event) and event.rule == _ASSAULT:
                corners[event.actor] = replace(corner, terms=(("", "Cannot miss it"),), score=(corner.score or 0) + 1)
    return Melee(corners[opening.actor], corners[foe], "Hits") if foe else None


def _swung(corner: Corner, event: Event, *, parried: bool) -> Corner:
    """A parry has a die that hit rolled again."""
    dice, thrown = list(corner.dice), Thrown(int(event.dice[0]), "hit" if event.passed else "miss", parried)
    open_to_it = [n for n, die in enumerate(dice) if die.note == "hit" and not die.parried]
    if parried and open_to_it:
        dice[max(open_to_it, key=lambda n: dice[n].face)] = thrown
    else:
        dice.append(thrown)
    weapon = event.roll.partition(": ")[2].lower()
    arms = corner.arms if weapon in corner.arms else " and ".join(filter(None, (corner.arms, weapon)))
    terms = ((f"{event.needs}+", "to hit"), ("", event.basis), *map(scoreboard.term, event.modifiers))
    return Corner(corner.unit, arms, terms, tuple(dice), score=sum(die.note == "hit" for die in dice))


def _untold_round(events: Sequence[Event]) -> Melee | None:
    corners: dict[str, Corner] = {}
    winner = verdict = ""
    for event in events:
        if event.rule == combat_score.RULE and event.roll == "Attack dice":
            if verdict or event.actor not in corners:
                corners, winner, verdict = {unit: Corner(unit) for unit in (event.actor, event.target)}, "", ""
            arms = event.text.rpartition(" attacks with ")[2].removesuffix(".")
            corners[event.actor] = Corner(event.actor, arms, dice=_noted([int(face) for face in event.dice]))
        elif event.actor not in corners:
            continue
        elif event.rule == _PARRY and event.dice:
            foe = next(corner for corner in corners.values() if corner.unit != event.actor)
            faces = [die.face for die in foe.dice]
            faces[faces.index(max(faces))] = int(event.dice[0])
            corners[foe.unit] = replace(foe, dice=_noted(faces))
        elif event.flash.startswith("Score "):
            terms = tuple(map(scoreboard.term, event.modifiers))
            corners[event.actor] = replace(corners[event.actor], terms=terms, score=int(event.flash.split()[1]))
        elif event.rule == combat_score.RULE and event.flash and event.target:
            winner, verdict = event.actor if event.cue else "", event.text
    first, second = corners.values() if len(corners) == 2 else (None, None)
    return Melee(first, second, winner=winner, verdict=verdict) if first and second else None


def _noted(faces: list[int]) -> tuple[Thrown, ...]:
    return tuple(Thrown(face, scoreboard.note(tuple(faces), n)) for n, face in enumerate(faces))
