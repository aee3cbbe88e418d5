"""Who is under a blast marker or a flamer's teardrop."""

import math
from typing import NamedTuple

import shapely

from game.core.checks import Check
from game.core.space import Outline, Pos, flat_distance
from game.rules.classic.shooting.sight import body, terrain_cover
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.dice import d6_check
from game.table.sight import POINTS, Body, sightlines
from game.table.templates import blast_outline as blast_outline
from game.table.templates import teardrop
from game.table.terrain import BASE_RADIUS, HEADROOM, Table

DEPTH = 1.5  # a template touches nobody further than this above or below it
_SLACK = 0.002


class Caught(NamedTuple):
    fighter: Fighter
    wholly: bool


def partial_check(rule: str) -> Check:
    return d6_check(rule, "Partly covered: hit", 4)


def _placed(battle: ClassicBattle, moved: tuple[Fighter, Pos] | None) -> list[tuple[Fighter, Pos]]:
    return [(f, moved[1] if moved and f is moved[0] else f.pos) for f in battle.present()]


def under_blast(
    battle: ClassicBattle, centre: Pos, radius: float, moved: tuple[Fighter, Pos] | None = None
) -> list[Caught]:
    """Terrain that hides a fighter altogether from the centre shields him. `moved` puts one fighter elsewhere."""
    terrain, reach = battle.terrain, radius + BASE_RADIUS
    near = (each for each in _placed(battle, moved) if flat_distance(centre, each[1]) < reach)
    covered = ((fighter, blast_coverage(terrain, centre, radius, body(fighter, pos))) for fighter, pos in near)
    caught = [Caught(fighter, wholly) for fighter, wholly in covered if wholly is not None]
    return sorted(caught, key=lambda each: not each.wholly)


def blast_coverage(terrain: Table, centre: Pos, radius: float, fighter: Body) -> bool | None:
    """Wholly under, partly under, or None."""
    apart = flat_distance(centre, fighter.pos)
    if apart >= radius + BASE_RADIUS - _SLACK or abs(fighter.pos[2] - centre[2]) > DEPTH:
        return None
    if apart >= BASE_RADIUS and sightlines(terrain).hidden_points(Body("", centre, 0.0, HEADROOM), fighter) == POINTS:
        return None
    return apart + BASE_RADIUS <= radius + _SLACK


def flame_coverage(size: tuple[float, float], along: float, aside: float) -> bool | None:
    """For a base this far along and aside from the teardrop's point: wholly under, partly under, or None."""
    shape, centre = teardrop(*size), shapely.Point(along, aside)
    if shape.distance(centre) >= BASE_RADIUS:
        return None
    return bool(shape.contains(centre) and shape.exterior.distance(centre) >= BASE_RADIUS - _SLACK)


class Jet(NamedTuple):
    """A line from the firer toward the target: its direction in plan, and how it climbs."""

    source: Pos
    x: float
    y: float
    level: float  # the cosine of its pitch
    climb: float

    @classmethod
    def toward(cls, source: Pos, target: Pos) -> "Jet":
        angle = math.atan2(target[1] - source[1], target[0] - source[0])
        pitch = math.atan2(target[2] - source[2], max(0.0, flat_distance(source, target) - 2 * BASE_RADIUS))
        return cls(source, math.cos(angle), math.sin(angle), math.cos(pitch), math.sin(pitch))

    def locate(self, pos: Pos) -> tuple[float, float, float]:
        """How far along the jet a base's centre is, how far aside, and how far above or below."""
        dx, dy, dz = (end - start for start, end in zip(self.source, pos, strict=True))
        forward = dx * self.x + dy * self.y - 2 * BASE_RADIUS
        along = forward * self.level + dz * self.climb + BASE_RADIUS
        return along, dy * self.x - dx * self.y, dz * self.level - forward * self.climb


def under_flame(
    battle: ClassicBattle,
    shooter: Fighter,
    size: tuple[float, float],
    aim: Pos,
    moved: tuple[Fighter, Pos] | None = None,
) -> list[Caught]:
    """The teardrop starts at the edge of the firer's base, and solid terrain stops it."""
    return [
        each for each in under_jet(battle, shooter.pos, body(shooter), size, aim, moved) if each.fighter is not shooter
    ]


def under_jet(
    battle: ClassicBattle,
    source: Pos,
    nozzle: Body,
    size: tuple[float, float],
    aim: Pos,
    moved: tuple[Fighter, Pos] | None = None,
) -> list[Caught]:
    """A teardrop whose point is half an inch from `source`. It reaches only those who can be seen from the `nozzle`."""
    jet, caught = Jet.toward(source, aim), []
    for fighter, pos in _placed(battle, moved):
        along, aside, above = jet.locate(pos)
        if abs(above) <= DEPTH and abs(aside) < size[1] and 0 < along < size[0] + 1:
            wholly = flame_coverage(size, along, aside)
            if wholly is not None and terrain_cover(battle, nozzle, body(fighter, pos)) != "unseen":
                caught.append((along, Caught(fighter, wholly)))
    return [each for _, each in sorted(caught, key=lambda pair: pair[0])]


def flame_outline(source: Pos, size: tuple[float, float], aim: Pos) -> Outline:
    jet = Jet.toward(source, aim)
    corners = ((BASE_RADIUS + along * jet.level, aside) for along, aside in teardrop(*size).exterior.coords)
    return tuple((source[0] + a * jet.x - s * jet.y, source[1] + a * jet.y + s * jet.x) for a, s in corners)
