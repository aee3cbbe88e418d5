"""How the raid is described to the window."""

from collections.abc import Iterator

from game.core.space import inches, rounded
from game.core.views import Atmosphere, Badge, Glow
from game.rules.classic.night import DAWN, NIGHT
from game.rules.classic.state import ClassicBattle, Night
from game.rules.classic.views import tokens
from game.rules.common.surveying.survey import Band, Sector, Survey
from game.scenarios.sentries import Sentries
from game.scenarios.tank_park.forces import marker
from game.scenarios.tank_park.reinforcements import BARRACKS, sleeping
from game.scenarios.tank_park.state import CULT, GARRISON, RAID, TankParkState, stolen_tanks
from game.scenarios.tank_park.watch import LIGHT_RADIUS
from game.table.terrain import BASE_RADIUS

_DUSK_BY_TURNS_LEFT = {1: 0.5, 2: 0.8}
_FIRST_LIGHT = 0.2
_LONGEST_SWEEP = 12.0


def situation(battle: ClassicBattle) -> Badge:
    night = Night.of(battle)
    if not Sentries.of(battle).alarmed:
        return Badge("Night: all quiet", "Nobody has raised the alarm.", RAID, "night")
    if battle.vision:
        detail = 'Nobody sees past 24". Shots over 12" are at -1, and over 18" at -2.'
        text = f"Alarm! Dawn in turn {night.dawn_turn}" if night.dawn_turn else "Alarm!"
        return Badge(text, detail, NIGHT, "alarm", "bad")
    return Badge("Daylight", "The night's limits are over.", DAWN, "dawn", "warning")


def standings(battle: ClassicBattle) -> dict[str, Badge]:
    stolen, asleep = len(stolen_tanks(battle)), len(sleeping(battle))
    return {
        CULT: Badge(str(stolen), f"Tanks stolen: {stolen}.", "tank.steal", "tank", "good" if stolen else "plain"),
        GARRISON: Badge(str(asleep), f"Troopers still in the barracks: {asleep}.", BARRACKS, "reserve"),
    }


def atmosphere(battle: ClassicBattle) -> Atmosphere:
    night = Night.of(battle)
    left = 99 if night.dawn_turn is None else night.dawn_turn - battle.turn
    darkness = _DUSK_BY_TURNS_LEFT.get(left, 1.0) if battle.vision else _FIRST_LIGHT if left == 0 else 0.0
    return Atmosphere(darkness, tuple(_lights(battle)), tokens(battle))


def _lights(battle: ClassicBattle) -> Iterator[Glow]:
    park = TankParkState.of(battle)
    if park.spotlight:
        yield Glow("spot", park.spotlight, LIGHT_RADIUS, (255, 246, 220))
    if Sentries.of(battle).alarmed:
        yield from (
            Glow("glow", marker(battle.table, name).pos, 7, (255, 70, 50)) for name in ("door-1", "door-2", "sentry-1")
        )
    for tank in battle.tanks.values():
        if tank.fate == "wrecked":
            yield Glow("glow", tank.pos, 7, (255, 150, 60))
        elif tank.intact and tank.running:
            nose = rounded(*tank.pose.to_table((tank.design.size[0] / 2, 0)), 0)
            yield Glow("headlights", nose, 9, (255, 240, 200), tank.facing, tank.id)


def spotlight_survey(battle: ClassicBattle) -> Survey:
    """The light catches any base that it touches, on whatever floor."""
    if not (light := TankParkState.of(battle).spotlight):
        return Survey()
    lit = LIGHT_RADIUS - BASE_RADIUS  # a sector is measured as if from a base
    sweep = f"The spotlight may sweep to here: {inches(_LONGEST_SWEEP)}"
    return Survey(
        bands=(
            Band("Spotted on 2+", Sector(light, lit, facing=90)),
            Band(sweep, Sector(light, lit + _LONGEST_SWEEP, facing=90), main=False),
        )
    )
