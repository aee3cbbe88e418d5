"""What is drawn on the table to explain a rule about space. All of it is asked of the rules."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Literal, NamedTuple

from game.core.space import Pos, ahead, angle_between
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.battle import Battle, Unit
from game.rules.common.surveying.survey import Survey
from game.scenarios import SCENARIOS
from game.teaching.placing import unit_named

GuideKind = Literal["sight", "arcs", "facings"]

# Inches of an arc that are drawn. They differ, so that those that overlap can be told apart.
_AHEAD, _ABEAM, _ALL_ROUND = 13.0, 6.5, 5.2
_FACING_DRAWN = 7.0
_STEPS_A_DEGREE = 2


class Wedge(NamedTuple):
    label: str
    origin: Pos
    facing: float
    width: float  # degrees
    radius: float


class Guides(NamedTuple):
    survey: Survey = Survey()
    wedges: tuple[Wedge, ...] = ()


def guides_of(battle: Battle, wanted: Mapping[str, GuideKind], place: str) -> Guides:
    """`wanted` is keyed by the units' names."""
    survey, wedges = Survey(), list[Wedge]()
    for name, kind in wanted.items():
        unit = unit_named(battle, name, place)
        if kind == "facings":
            assert isinstance(unit, Tank)
            wedges += _facings(unit)
        elif kind == "arcs":
            wedges += _arcs(unit, SCENARIOS[battle.scenario].survey(battle, unit.id))
        else:
            survey += _sight(SCENARIOS[battle.scenario].survey(battle, unit.id))
    return Guides(survey, tuple(wedges))


def _sight(survey: Survey) -> Survey:
    """Without the ranges and the charge reach."""
    shades = tuple(shade for shade in survey.shades if shade.kind != "charge")
    return Survey(shades, key=tuple(row for row in survey.key if row[0] != "charge"))


def _arcs(unit: Unit, survey: Survey) -> Iterator[Wedge]:
    """Of a vehicle's guns. A band's label begins with its gun's name."""
    arcs = {(band.sector.origin, band.sector.facing, band.sector.width): band.label for band in reversed(survey.bands)}
    for (origin, facing, width), label in reversed(arcs.items()):
        gun = label.partition(":")[0].partition(",")[0]
        if width >= 360:
            yield Wedge(f"{gun}: all round", origin, unit.facing + 165, width, _ALL_ROUND)
        else:
            radius = _AHEAD if width <= 90 and angle_between(facing, unit.facing) < 1 else _ABEAM
            yield Wedge(f"{gun}: {width:g}°", origin, facing, width, radius)


def _facings(tank: Tank) -> Iterator[Wedge]:
    """Asks which face a hit falls on from every way round, starting where one face gives way to the next."""

    def face(step: int) -> str:
        return tank.hull.face_toward(tank.pose, ahead(tank.pos, step / _STEPS_A_DEGREE, 100)[:2])

    steps = 360 * _STEPS_A_DEGREE
    first = next(step for step in range(steps) if face(step) != face(step - 1))
    for name, run in groupby(range(first, first + steps), face):
        ways = [step / _STEPS_A_DEGREE for step in run]
        label, middle = f"{name.capitalize()} armour {tank.design.armour_on(name)}", (ways[0] + ways[-1]) / 2
        yield Wedge(label, tank.pos, middle, len(ways) / _STEPS_A_DEGREE, _FACING_DRAWN)
