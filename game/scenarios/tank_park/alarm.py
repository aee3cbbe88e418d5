"""The alarm, the night and the dawn."""

from collections.abc import Iterator

from game.core.events import Change, Cue, Event, Modifier, battle_change
from game.core.space import Pos, ahead, bearing
from game.core.steps import Steps, die
from game.rules.classic import points
from game.rules.classic.sight import Cover
from game.rules.classic.state import Fighter
from game.rules.classic.wounds import Hit
from game.scenarios.sentries import Watch, Watched
from game.scenarios.tank_park.state import RAID, Raid
from game.table.ground import ground

NIGHT = "tank.night"
DAWN = "tank.dawn"
VISION = 24.0
_WIDEST_TOWER = 6  # inches


class _NightWatch(Watch[Raid]):
    rule, alarm_rule, gunfire = "tank.sentry", RAID, "Gunfire wakes the garrison."

    def of(self, battle: Raid) -> Watched:
        return battle

    def needs(self, cover: Cover, hidden: bool) -> tuple[int, str]:
        """Hiding counts as cover."""
        return (4, "In the open at night") if cover == "open" and not hidden else (6, "In cover at night")

    def vantage(self, battle: Raid, sentry: Fighter, intruder: Fighter) -> Pos:
        """He leans over the tower's side, whose floor would otherwise hide all the ground within his range."""
        floors, facing, height = ground(battle.terrain), bearing(sentry.pos, intruder.pos), sentry.pos[2]
        spots = (ahead(sentry.pos, facing, step / 4) for step in range(4 * _WIDEST_TOWER))
        over_the_side = (spot for spot in spots if floors.floor_below(spot[0], spot[1], height) < height)
        return next(over_the_side, sentry.pos) if intruder.pos[2] < height else sentry.pos

    def stand_to(self, battle: Raid) -> Iterator[Change]:
        yield battle_change(spotlight=None)

    def after_alarm(self, battle: Raid) -> Steps[None]:
        turns = yield from die()
        text, dawn = f"The sun will rise at the start of turn {battle.turn + turns}.", battle.turn + turns
        yield Event(DAWN, text, changes=(battle_change(dawn_turn=dawn),), roll="Turns to dawn", dice=(turns,))


WATCH = _NightWatch()


@points.AFTER_SHOT.attach(RAID)
def noise(raid: Raid, hit: Hit, victims: list[Fighter]) -> Steps[None]:
    yield from WATCH.hear_shot(raid, hit, victims)


@points.AFTER_ACTION.attach(RAID)
def disturbance(raid: Raid) -> Steps[None]:
    if raid.alarmed:
        return
    if tank := next((t for t in raid.tanks.values() if any(what == "drive" for _, what in t.attempts)), None):
        yield from WATCH.raise_alarm(raid, f"{tank.name}'s engine turns over.")
    yield from WATCH.hear_survivors(raid)


@points.AT_RANGE.attach(RAID)
def darkness(raid: Raid, distance: float) -> Iterator[Modifier]:
    if raid.vision and distance > 12:
        yield Modifier(-2, 'night, over 18"', NIGHT) if distance > 18 else Modifier(-1, 'night, over 12"', NIGHT)


@points.START_OF_TURN.attach(RAID)
def break_of_day(raid: Raid) -> Steps[None]:
    if raid.vision and raid.dawn_turn is not None and raid.turn >= raid.dawn_turn:
        yield Event(DAWN, "Dawn breaks", changes=(battle_change(vision=None),), cue=Cue("heading", "turn"))
