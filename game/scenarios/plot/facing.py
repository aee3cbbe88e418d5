"""Which way those who start in the midst of the table look."""

from collections.abc import Iterable, Mapping

from game.core.events import Event, change
from game.core.space import Point, bearing, flat_distance
from game.core.steps import Steps
from game.rules.common.battle import Battle
from game.scenarios.plot import units
from game.scenarios.plot.areas import Area
from game.scenarios.plot.state import Plot
from game.scenarios.script.format import Script
from game.table.terrain import Zone
from game.table.zones import centre


def toward_the_enemy(script: Script, areas: Mapping[str, Area], side: str, spot: Point) -> float | None:
    """The bearing of the nearest area where another side starts or enters, if the script names one."""
    others = (*(each for each in script.sides if each.id != side), *(g for g in script.groups if g.side != side))
    starts = [centre(areas[name].zone) for each in others if (name := each.deploy or each.enters) in areas]
    return bearing(spot, min(starts, key=lambda start: flat_distance(spot, start))) if starts else None


def face_the_enemy(battle: Battle, party: Iterable[units.Person], zone: Zone, rule: str) -> Steps[None]:
    """A line-up faces the table's middle, which is where the enemy is only for a zone at an edge."""
    plot, (width, depth) = Plot.of(battle), battle.table.size
    if not all(0 < x < width and 0 < y < depth for x, y in zone.outline):
        return
    changes = tuple(
        change(each, facing=float(round(facing) % 360))
        for each in party
        if each.on_table and not each.aboard and not plot.force(each).sentries
        if (facing := toward_the_enemy(plot.script, plot.areas, each.side, centre(zone))) is not None
    )
    if changes:
        yield Event(rule, "", changes=changes)
