"""The alarm, the night and the dawn."""

from collections.abc import Iterator

from game.core.checks import Check, attempt
from game.core.events import Cue, Event, Modifier, battle_change, change
from game.core.steps import Steps, die
from game.rules.classic import points
from game.rules.classic.state import Fighter
from game.rules.classic.wounds import Hit
from game.scenarios.tank_park.state import RAID, Raid

NIGHT = "tank.night"
DAWN = "tank.dawn"
VISION = 24.0


def raise_alarm(raid: Raid, why: str) -> Steps[None]:
    if raid.alarmed:
        return
    freed = (change(raid.fighters[sentry], busy="") for sentry in raid.sentries)
    changes = (battle_change(alarm_clock=raid.clock, spotlight=None, watch_ranges=()), *freed)
    yield Event(RAID, f"Alarm! {why}", changes=changes, cue=Cue("heading", "alert"), tone="bad")
    turns = yield from die()
    text = f"The sun will rise at the start of turn {raid.turn + turns}."
    yield Event(DAWN, text, changes=(battle_change(dawn_turn=raid.turn + turns),), roll="Turns to dawn", dice=(turns,))


@points.AFTER_SHOT.attach(RAID)
def noise(raid: Raid, hit: Hit, victims: list[Fighter]) -> Steps[None]:
    if raid.alarmed:
        return
    if survivor := next((f for f in victims if f.id in raid.sentries and not f.casualty), None):
        yield from raise_alarm(raid, f"{survivor.name} survives a hit.")
        return
    strength = (Modifier(hit.strength, "the weapon's Strength", RAID),)
    result = yield from attempt(Check(RAID, "The shot is heard", 7, "D6 + Strength: 7 or more", strength))
    yield result.event("The shot is heard." if result.passed else "Nobody stirs at the shot.")
    if result.passed:
        yield from raise_alarm(raid, "Gunfire wakes the garrison.")


@points.AFTER_ACTION.attach(RAID)
def disturbance(raid: Raid) -> Steps[None]:
    if raid.alarmed:
        return
    if tank := next((t for t in raid.tanks.values() if any(what == "drive" for _, what in t.attempts)), None):
        yield from raise_alarm(raid, f"{tank.name}'s engine turns over.")
    for sentry in (raid.fighters[unit] for unit in raid.sentries):
        if sentry.fought_on == raid.clock and not sentry.casualty:
            yield from raise_alarm(raid, f"{sentry.name} survives a fight.")
        elif sentry.flesh_wounds and not sentry.casualty:
            yield from raise_alarm(raid, f"{sentry.name} comes round.")


@points.AT_RANGE.attach(RAID)
def darkness(raid: Raid, distance: float) -> Iterator[Modifier]:
    if raid.vision and distance > 12:
        yield Modifier(-2, 'night, over 18"', NIGHT) if distance > 18 else Modifier(-1, 'night, over 12"', NIGHT)


@points.START_OF_TURN.attach(RAID)
def break_of_day(raid: Raid) -> Steps[None]:
    if raid.vision and raid.dawn_turn is not None and raid.turn >= raid.dawn_turn:
        yield Event(DAWN, "Dawn breaks", changes=(battle_change(vision=None),), cue=Cue("heading", "turn"))
