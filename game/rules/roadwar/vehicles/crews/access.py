"""The way from a hull to the ground, or to another hull. It is straight, and goes through no wall."""

import math
from typing import NamedTuple

import shapely

from game.core.space import SLACK, Outline, Pos, flat_distance, out_of
from game.rules.roadwar.movement import walls
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.vehicles.crews.crew import rigs_present
from game.rules.roadwar.vehicles.state import Rig
from game.table.motion.contacts import reach_of
from game.table.surfaces import shape_of
from game.table.terrain import BASE_RADIUS, HEADROOM

_SPACING = 0.5  # between the places on a hull's rim that are tried


class _Way(NamedTuple):
    cost: float  # infinite if it is blocked
    obstacle: str = ""  # as it reads within a sentence


def _rim(rig: Rig, near: Pos) -> list[Pos]:
    """Nearest first."""
    spots = [rig.shape.nearest(rig.pose, near[:2]), *rig.shape.around(rig.pose, 0.0, _SPACING)]
    return [(x, y, rig.pos[2]) for x, y in sorted(spots, key=lambda spot: math.dist(spot, near[:2]))]


def _step(start: Pos, spot: Pos) -> float:
    return math.hypot(max(0.0, math.dist(start[:2], spot[:2]) - BASE_RADIUS), spot[2] - start[2])


def _way(battle: RoadBattle, rig: Rig, start: Pos, spot: Pos) -> _Way:
    """A low wall costs its height, as it does in a Move."""
    pieces, line = walls.between(battle.terrain, start, spot), shapely.linestrings((start[:2], spot[:2]))
    if solid := next((piece for piece in pieces if not walls.is_low(piece)), None):
        return _Way(math.inf, f"the {solid.name.lower()}")
    for other in rigs_present(battle):
        level = other.id != rig.id and abs(other.pos[2] - max(start[2], spot[2])) < HEADROOM
        near = flat_distance(other.pos, start) <= reach_of(other.shape) + flat_distance(start, spot) + SLACK
        if level and near and line.intersects(shapely.Polygon(other.shape.at(other.pose))):
            return _Way(math.inf, other.name)
    crossed = [piece for piece in pieces if line.intersects(shape_of(piece))]
    return _Way(_step(start, spot) + sum(p.tall for p in crossed), f"the {crossed[0].name.lower()}" if crossed else "")


def is_beside(battle: RoadBattle, rig: Rig, pos: Pos, reach: float) -> bool:
    """Whether someone here can lay a hand on it."""
    if rig.shape.distance(rig.pose, pos[:2]) > reach + BASE_RADIUS:
        return False
    return not walls.walled_off(battle.terrain, pos, (*rig.shape.nearest(rig.pose, pos[:2]), rig.pos[2]))


def step_refusal(battle: RoadBattle, rig: Rig, spot: Pos, allowance: float) -> str:
    """What keeps a fighter who is near enough from getting off to this spot, or on from it."""
    rim = _rim(rig, spot)
    ways = []
    for start in (rim[0], *(each for each in rim[1:] if _step(each, spot) <= allowance)):
        ways.append(way := _way(battle, rig, start, spot))
        if not way.obstacle or way.cost <= allowance + SLACK:
            return ""
    cost, obstacle = min(ways, key=lambda way: way.cost)
    if math.isinf(cost):
        return f"There is no way through {obstacle}."
    return f"Too far, with {obstacle} to cross: {out_of(cost, allowance)}."


def leap_refusal(battle: RoadBattle, rig: Rig, other: Rig, reach: float) -> str:
    """Why nobody, and no plank, gets from one hull to the other. Both pass over a low wall."""
    if (apart := rig.gap_to(other)) > reach:
        return f"Too far: {out_of(apart, reach)}."
    hulls = [shapely.Polygon(each.shape.at(each.pose)) for each in (rig, other)]
    start, end = shapely.shortest_line(*hulls).coords
    shortest = ((start[0], start[1], rig.pos[2]), (end[0], end[1], other.pos[2]))
    solid = [piece for piece in walls.between(battle.terrain, *shortest) if not walls.is_low(piece)]
    if not solid:
        return ""
    leaps = ((a, (*other.shape.nearest(other.pose, a[:2]), other.pos[2])) for a in _rim(rig, other.pos))
    if any(math.dist(a, b) <= reach and not walls.walled_off(battle.terrain, a, b) for a, b in leaps):
        return ""
    return f"There is no way through the {solid[0].name.lower()}."


def within_a_step(battle: RoadBattle, rig: Rig, allowance: float) -> Outline:
    """The ground round it, as far as the first high wall in each direction."""
    z = rig.pos[2]
    outline = []
    for end in rig.shape.around(rig.pose, allowance + BASE_RADIUS, _SPACING / 2):
        start = rig.shape.nearest(rig.pose, end)
        met = walls.between(battle.terrain, (*start, z), (*end, z))
        ray = shapely.LineString([start, end])
        hits = [ray.intersection(shape_of(piece)) for piece in met if piece.kind == "wall" and not walls.is_low(piece)]
        reach = min((hit.distance(shapely.Point(start)) for hit in hits if not hit.is_empty), default=None)
        outline.append(end if reach is None else ray.interpolate(reach).coords[0])
    return tuple(outline)
