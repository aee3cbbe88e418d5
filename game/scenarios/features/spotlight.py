"""A spotlight that sweeps the ground from the sentries' posts, until the alarm is raised."""

from collections.abc import Sequence

import shapely
from msgspec.structs import replace

from game.core.errors import BadInput
from game.core.events import Cue, Event, change
from game.core.orders import Preview
from game.core.space import Pos, ahead, flat_distance, inches, rounded
from game.core.steps import Steps, roll
from game.core.views import Atmosphere, Glow
from game.rules.classic import points
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.battle import Feature
from game.rules.common.dice import d6_check, direction
from game.rules.common.surveying.survey import Band, Sector, Survey
from game.scenarios.classic.sentries.watch import ALARM_RAISED, is_guarding, watch_of
from game.scenarios.named_feature import NamedFeature, Options
from game.scenarios.plot.alarm import Sentries
from game.scenarios.plot.state import Plot
from game.scenarios.script.settings import Setting
from game.table.terrain import BASE_RADIUS

SPOTLIGHT = "tank.spotlight"
LIGHT_RADIUS = 1.5
_LONGEST_SWEEP = 12.0
_WHITE = (255, 246, 220)
_LIT = d6_check(SPOTLIGHT, "Spotted in the light", 2)


class Spotlight(Feature, kw_only=True):
    id = "spotlight"

    spotlight: Pos | None = None


class Searchlight(NamedFeature[ClassicBattle]):
    name = "spotlight"
    state = (Spotlight, Sentries)
    settings = (Setting("spotlight", "Spotlight", True, rule=SPOTLIGHT),)

    def set_out(self, battle: ClassicBattle, options: Options) -> None:
        script = Plot.of(battle).script
        if not Sentries.find(battle):
            raise BadInput(f"{script.title}: the spotlight needs sentries to work it.")
        posts = [each.pos for each in watch_of(battle).sentries(battle)]
        tower = [post for post in posts if post[2] == max(each[2] for each in posts)]
        x, y = (sum(post[axis] for post in tower) / len(tower) for axis in (0, 1)) if posts else battle.table.middle
        unmanned = not posts and all(each.sentries is not True for each in (*script.sides, *script.groups))
        battle.add(Spotlight(spotlight=rounded(x, y, 0) if options["spotlight"] and not unmanned else None))

    def atmosphere(self, battle: ClassicBattle, shown: Atmosphere) -> Atmosphere:
        light = Spotlight.of(battle).spotlight
        return replace(shown, lights=(Glow("spot", light, LIGHT_RADIUS, _WHITE), *shown.lights)) if light else shown

    def watched_ground(self, battle: ClassicBattle, shown: Survey) -> Survey:
        """The light catches any base that it touches, on whatever floor."""
        if not (light := Spotlight.of(battle).spotlight):
            return shown
        lit = LIGHT_RADIUS - BASE_RADIUS  # a sector is measured as if from a base
        sweep = f"The spotlight may sweep to here: {inches(_LONGEST_SWEEP)}"
        now, later = Sector(light, lit, facing=90), Sector(light, lit + _LONGEST_SWEEP, facing=90)
        return shown + Survey(bands=(Band("Spotted on 2+", now), Band(sweep, later, main=False)))


@points.START_OF_MOVEMENT.attach(Spotlight.id)
def sweep_the_ground(battle: ClassicBattle) -> Steps[None]:
    if (light := _lit(battle)) and is_guarding(battle, battle.active):
        yield from _sweep(battle, light)


@ALARM_RAISED.attach(Spotlight.id)
def lights_out(battle: ClassicBattle) -> Steps[None]:
    yield Event(watch_of(battle).alarm_rule, "", changes=(change(Spotlight.of(battle), spotlight=None),))


def _lit(battle: ClassicBattle) -> Pos | None:
    return None if Sentries.of(battle).alarmed else Spotlight.of(battle).spotlight


def _passes_near(path: Sequence[Pos], pos: Pos) -> bool:
    line = shapely.LineString([point[:2] for point in (*path, path[-1])])
    return bool(line.distance(shapely.Point(pos[:2])) < LIGHT_RADIUS + BASE_RADIUS)


def _sweep(battle: ClassicBattle, start: Pos) -> Steps[None]:
    heading, faces = (yield from direction()), (yield from roll(2, name="Distance"))
    beam = shapely.LineString([start[:2], ahead(start, heading, sum(faces))[:2]]).intersection(
        shapely.box(0, 0, *battle.table.size)
    )
    end = start if beam.is_empty else rounded(beam.coords[-1][0], beam.coords[-1][1], 0)
    text, cue = f"The spotlight sweeps {inches(beam.length)}.", Cue("move", "light", (start, end))
    yield Event(
        SPOTLIGHT,
        text,
        changes=(change(Spotlight.of(battle), spotlight=end),),
        cue=cue,
        roll="Spotlight",
        heading=heading,
        dice=faces,
    )
    for intruder in [each for each in battle.present() if each.side and not is_guarding(battle, each.side)]:
        if _passes_near((start, end), intruder.pos):
            yield from watch_of(battle).spot(battle, _LIT, "The spotlight", intruder)


def _catches(battle: ClassicBattle, mover: Fighter, path: Sequence[Pos]) -> bool:
    return bool((light := _lit(battle)) and not is_guarding(battle, mover.side) and _passes_near(path, light))


@points.AFTER_WALK.attach(Spotlight.id)
def through_the_light(battle: ClassicBattle, mover: Fighter, path: tuple[Pos, ...]) -> Steps[None]:
    if _catches(battle, mover, path):
        yield from watch_of(battle).spot(battle, _LIT, "The spotlight", mover)


@points.MOVE_PREVIEW.attach(Spotlight.id)
def warn_of_the_light(battle: ClassicBattle, mover: Fighter, shown: Preview) -> Preview:
    if _catches(battle, mover, shown.path):
        return replace(shown, facts=(), checks=(*shown.checks, _LIT), warning="It passes through the spotlight.")
    if not (light := _lit(battle)) or is_guarding(battle, mover.side):
        return shown
    near = flat_distance(light, shown.path[-1]) < _LONGEST_SWEEP + LIGHT_RADIUS + BASE_RADIUS
    return replace(shown, facts=(*shown.facts, "Within the spotlight's next sweep")) if near else shown
