"""What raises the alarm."""

from collections.abc import Iterator

from game.core.events import Change, change
from game.core.space import Pos, ahead, bearing
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.night import roll_for_dawn
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.cover import Cover
from game.scenarios.sentries import Watch
from game.scenarios.tank_park.state import RAID, TankParkState
from game.table.ground import ground

_WIDEST_TOWER = 6  # inches


class _NightWatch(Watch):
    rule, alarm_rule, gunfire = "tank.sentry", RAID, "Gunfire wakes the garrison."

    def needs(self, cover: Cover, hidden: bool) -> tuple[int, str]:
        """Hiding counts as cover."""
        return (4, "In the open at night") if cover == "open" and not hidden else (6, "In cover at night")

    def vantage(self, battle: ClassicBattle, sentry: Fighter, intruder: Fighter) -> Pos:
        """He leans over the tower's side, whose floor would otherwise hide all the ground within his range."""
        floors, facing, height = ground(battle.terrain), bearing(sentry.pos, intruder.pos), sentry.pos[2]
        spots = (ahead(sentry.pos, facing, step / 4) for step in range(4 * _WIDEST_TOWER))
        over_the_side = (spot for spot in spots if floors.floor_below(spot[0], spot[1], height) < height)
        return next(over_the_side, sentry.pos) if intruder.pos[2] < height else sentry.pos

    def stand_to(self, battle: ClassicBattle) -> Iterator[Change]:
        yield change(TankParkState.of(battle), spotlight=None)

    def after_alarm(self, battle: ClassicBattle) -> Steps[None]:
        yield from roll_for_dawn(battle)


WATCH = _NightWatch()


@points.AFTER_SHOT.attach(RAID)
def noise(battle: ClassicBattle, hit: Hit, victims: list[Fighter]) -> Steps[None]:
    yield from WATCH.hear_shot(battle, hit, victims)


@points.AFTER_ACTION.attach(RAID)
def disturbance(battle: ClassicBattle) -> Steps[None]:
    yield from WATCH.listen(battle)
