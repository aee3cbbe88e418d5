"""What a fighter can see: arcs, cover, smoke and the blackout."""

import math

import shapely

from game.core.space import Pos, bearing, flat_distance
from game.data import numbers
from game.rules.common.cover import PRONE_HEIGHT, Cover, cover_of
from game.rules.roadwar import points
from game.rules.roadwar.attacks import Target
from game.rules.roadwar.state import Fighter, RoadBattle
from game.table.sight import Body, sightlines
from game.table.terrain import BASE_RADIUS, HEADROOM

BLACKOUT = "modern.blackout"
SMOKE_RADIUS = 2.5
_NAKED_EYE: float = numbers(BLACKOUT)["naked_eye"]
_GOGGLES: float = numbers(BLACKOUT)["goggles"]


def body(fighter: Fighter) -> Body:
    return Body(fighter.name, fighter.pos, BASE_RADIUS, PRONE_HEIGHT if fighter.prone else HEADROOM)


def eye_at(pos: Pos) -> Body:
    return Body("", pos, BASE_RADIUS, HEADROOM)


def bystanders(battle: RoadBattle, viewer: Fighter | None, seen: Fighter | None) -> list[Body]:
    """The models that block sight. The Prone do not."""
    standing = (f for f in battle.on_foot() if not f.prone and f is not viewer and f is not seen)
    return [*map(body, standing), *points.BODIES.gather(battle, viewer, seen)]


def terrain_cover(battle: RoadBattle, eye: Body, seen: Body) -> Cover:
    return cover_of(sightlines(battle.terrain).hidden_points(eye, seen))


def smoke_between(battle: RoadBattle, a: Pos, b: Pos) -> bool:
    if not battle.smoke:
        return False
    line = shapely.LineString([a[:2], b[:2]])
    return any(line.distance(shapely.Point(cloud[:2])) < SMOKE_RADIUS for cloud in battle.smoke)


def unaided_range(viewer: Fighter) -> float:
    """In a blackout, with no help from a vehicle."""
    return _GOGGLES if "photo-goggles" in viewer.gear else _NAKED_EYE


def night_range(battle: RoadBattle, viewer: Fighter, toward: Pos) -> float:
    if BLACKOUT not in battle.in_play:
        return math.inf
    return max([unaided_range(viewer), *(rule(battle, viewer, toward) for rule in points.NIGHT_SIGHT.of(battle))])


def in_the_dark(battle: RoadBattle, viewer: Fighter, target: Target) -> bool:
    if BLACKOUT not in battle.in_play or (target.fighter and (target.fighter.revealed or target.fighter.burning)):
        return False
    if points.REVEALED.holds(battle, target):
        return False
    return target.gap_from(viewer.pos) > night_range(battle, viewer, target.pos)


def adjusted(battle: RoadBattle, viewer: Fighter | None, target: Target, found: Cover) -> Cover:
    return points.COVER.amend(found, battle, viewer, target)


def cover(battle: RoadBattle, viewer: Fighter, target: Target, origin: Pos | None = None) -> Cover:
    """How much of the target is seen, looking all round. `origin` puts the eye elsewhere, as at a mounted gun."""
    if in_the_dark(battle, viewer, target) or smoke_between(battle, origin or viewer.pos, target.pos):
        return "unseen"
    return adjusted(battle, viewer, target, target.cover_from(battle, eye_at(origin or viewer.pos), viewer))


def why_unseen(battle: RoadBattle, viewer: Fighter, target: Target, origin: Pos | None = None) -> str:
    if in_the_dark(battle, viewer, target):
        return f'Hidden by the blackout: {viewer.name} sees {night_range(battle, viewer, target.pos):g}" that way.'
    if smoke_between(battle, origin or viewer.pos, target.pos):
        return "Smoke is in the way."
    others = bystanders(battle, viewer, target.fighter)
    seen = body(target.fighter) if target.fighter else eye_at(target.pos)
    blocker = sightlines(battle.terrain).obstruction(eye_at(origin or viewer.pos), seen, others)
    return f"Out of sight behind {blocker.name}." if blocker else "Out of sight."


def nearest_enemy(battle: RoadBattle, fighter: Fighter, at: Pos | None = None) -> Fighter | None:
    """To the fighter, or to where the fighter is going. The Seriously Injured come last."""
    here = at or fighter.pos
    return min(battle.enemies(fighter), key=lambda e: (e.casualty, flat_distance(here, e.pos)), default=None)


def facing_the_enemy(battle: RoadBattle, fighter: Fighter, at: Pos) -> float:
    nearest = nearest_enemy(battle, fighter, at)
    return bearing(at, nearest.pos) if nearest else fighter.facing
