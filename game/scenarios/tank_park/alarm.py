"""What raises the alarm."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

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
from game.table.surfaces import Floats
from game.table.terrain import Table

_WIDEST_TOWER = 6  # inches


def _way_out(table: Table, pos: Pos, bearings: Floats) -> Floats:
    """For each bearing, how far it is to just past the edge of the floor; 0 if that is too far."""
    steps, angles = np.arange(4 * _WIDEST_TOWER) / 4, np.radians(bearings)
    xs, ys = (start + np.outer(along(angles), steps).ravel() for start, along in ((pos[0], np.cos), (pos[1], np.sin)))
    over = ground(table).floors_below(xs.round(3), ys.round(3), np.full(len(xs), pos[2])) < pos[2]
    return steps[over.reshape(len(bearings), -1).argmax(axis=1)]


@lru_cache(maxsize=16)
def _every_way_out(table: Table, pos: Pos) -> tuple[float, ...]:
    return tuple(_way_out(table, pos, np.arange(360.0)).tolist())


class _NightWatch(Watch):
    rule, alarm_rule, gunfire = "tank.sentry", RAID, "Gunfire wakes the garrison."

    def needs(self, cover: Cover, hidden: bool) -> tuple[int, str]:
        """Hiding counts as cover."""
        return (4, "In the open at night") if cover == "open" and not hidden else (6, "In cover at night")

    def vantage(self, battle: ClassicBattle, sentry: Fighter, intruder: Fighter) -> Pos:
        """He leans over the tower's side, whose floor would otherwise hide all the ground within his range."""
        facing = bearing(sentry.pos, intruder.pos)
        out = _way_out(battle.table, sentry.pos, np.array([facing]))[0] if intruder.pos[2] < sentry.pos[2] else 0.0
        return ahead(sentry.pos, facing, out)

    def lean(self, battle: ClassicBattle, sentry: Fighter) -> tuple[float, ...]:
        return _every_way_out(battle.table, sentry.pos) if sentry.pos[2] else ()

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
