"""How the raid is described to the window."""

from collections.abc import Iterator

from game.core.space import rounded
from game.core.views import Atmosphere, Badge, Glow, Model
from game.rules.classic.tanks import views
from game.rules.classic.views import tokens
from game.scenarios.sentries import with_arcs
from game.scenarios.tank_park.alarm import DAWN, NIGHT
from game.scenarios.tank_park.forces import marker
from game.scenarios.tank_park.reinforcements import BARRACKS, sleeping
from game.scenarios.tank_park.state import CULT, GARRISON, RAID, Raid
from game.scenarios.tank_park.watch import LIGHT_RADIUS

_DUSK_BY_TURNS_LEFT = {1: 0.5, 2: 0.8}
_FIRST_LIGHT = 0.2


def models(raid: Raid) -> list[Model]:
    return with_arcs(raid, views.models(raid))


def situation(raid: Raid) -> Badge:
    if not raid.alarmed:
        return Badge("Night: all quiet", "Nobody has raised the alarm.", RAID, "night")
    if raid.vision:
        detail = 'Nobody sees past 24". Shots over 12" are at -1, and over 18" at -2.'
        text = f"Alarm! Dawn in turn {raid.dawn_turn}" if raid.dawn_turn else "Alarm!"
        return Badge(text, detail, NIGHT, "alarm", "bad")
    return Badge("Daylight", "The night's limits are over.", DAWN, "dawn", "warning")


def standings(raid: Raid) -> dict[str, Badge]:
    stolen, asleep = len(raid.stolen), len(sleeping(raid))
    return {
        CULT: Badge(str(stolen), f"Tanks stolen: {stolen}.", "tank.steal", "tank", "good" if stolen else "plain"),
        GARRISON: Badge(str(asleep), f"Troopers still in the barracks: {asleep}.", BARRACKS, "reserve"),
    }


def atmosphere(raid: Raid) -> Atmosphere:
    left = 99 if raid.dawn_turn is None else raid.dawn_turn - raid.turn
    darkness = _DUSK_BY_TURNS_LEFT.get(left, 1.0) if raid.vision else _FIRST_LIGHT if left == 0 else 0.0
    return Atmosphere(darkness, tuple(_lights(raid)), tokens(raid))


def _lights(raid: Raid) -> Iterator[Glow]:
    if raid.spotlight:
        yield Glow("spot", raid.spotlight, LIGHT_RADIUS, (255, 246, 220))
    if raid.alarmed:
        yield from (
            Glow("glow", marker(raid.table, name).pos, 7, (255, 70, 50)) for name in ("door-1", "door-2", "sentry-1")
        )
    for tank in raid.tanks.values():
        if tank.fate == "wrecked":
            yield Glow("glow", tank.pos, 7, (255, 150, 60))
        elif tank.intact and tank.running:
            nose = rounded(*tank.pose.to_table((tank.design.size[0] / 2, 0)), 0)
            yield Glow("headlights", nose, 9, (255, 240, 200), tank.facing, tank.id)
