"""Sight and cover between fighters."""

from functools import lru_cache

from game.core.orders import Ray
from game.core.space import Pos, bearing
from game.rules.classic.shooting.clouds import blinding_cloud, clouds_between
from game.rules.classic.shooting.shots import Sighting
from game.rules.classic.state import ClassicBattle, Fighter, Status
from game.rules.common.battle import Unit
from game.rules.common.cover import PRONE_HEIGHT, Cover, cover_of
from game.table.bases import gap
from game.table.sight import POINTS, Body, Obstruction, sightlines
from game.table.terrain import BASE_RADIUS, HEADROOM


def body(fighter: Fighter, at: Pos | None = None) -> Body:
    return _body(fighter.name, at or fighter.pos, fighter.status)


@lru_cache(maxsize=512)
def _body(name: str, pos: Pos, status: Status) -> Body:
    """Most are asked for again and again, and finding one is quicker than making it."""
    return Body(name, pos, BASE_RADIUS, HEADROOM if status == "standing" else PRONE_HEIGHT)


def upright(unit: Unit) -> Body:
    """Something that shows as much as a standing fighter."""
    return Body(unit.name, unit.pos, BASE_RADIUS, HEADROOM)


def bystanders(battle: ClassicBattle, viewer: Fighter, target: Fighter) -> list[Body]:
    others = [f for f in battle.fighters.values() if f.on_table and f is not viewer and f is not target]
    if viewer.aboard or target.aboard:
        bikes = battle.bikes
        others = [f for f in others if not (f.rides_with(viewer, bikes) or f.rides_with(target, bikes))]
    return [body(f) for f in others]


def terrain_cover(battle: ClassicBattle, viewer: Body, target: Body) -> Cover:
    """What the terrain alone hides."""
    if battle.vision and gap(viewer.pos, target.pos) > battle.vision:
        return "unseen"
    return cover_of(sightlines(battle.terrain).hidden_points(viewer, target))


def cover(
    battle: ClassicBattle, viewer: Fighter, target: Fighter, *, source: Pos | None = None, at: Pos | None = None
) -> Cover:
    """How much of the target the viewer sees. `source` and `at` put either of them somewhere else."""
    return _body_cover(battle, viewer, body(target, at), target, source)


def _body_cover(
    battle: ClassicBattle, viewer: Fighter, seen: Body, whose: Fighter | None = None, source: Pos | None = None
) -> Cover:
    lines, eye = sightlines(battle.terrain), body(viewer, source)
    if ((vision := battle.vision) and gap(eye.pos, seen.pos) > vision) or lines.hidden_points(eye, seen) == POINTS:
        return "unseen"
    if battle.clouds and blinding_cloud(battle, viewer, eye.pos, seen.pos):
        return "unseen"
    return cover_of(lines.hidden_points(eye, seen, bystanders(battle, viewer, whose or viewer)))


def sighting(battle: ClassicBattle, viewer: Fighter, seen: Body, whose: Fighter | None = None) -> Sighting:
    return Sighting(seen.pos, gap(viewer.pos, seen.pos), _body_cover(battle, viewer, seen, whose))


def sighting_from(battle: ClassicBattle, viewer: Body, seen: Body, whose: Fighter | None = None) -> Sighting:
    """From somewhere that is no fighter's eye, such as a tank's gun."""
    distance = gap(viewer.pos, seen.pos) + BASE_RADIUS
    if terrain_cover(battle, viewer, seen) == "unseen":
        return Sighting(seen.pos, distance, "unseen")
    others = bystanders(battle, whose, whose) if whose else [body(each) for each in battle.present()]
    return Sighting(seen.pos, distance, cover_of(sightlines(battle.terrain).hidden_points(viewer, seen, others)))


def sees(
    battle: ClassicBattle, viewer: Fighter, target: Fighter, *, source: Pos | None = None, at: Pos | None = None
) -> bool:
    """Looking all round, whatever his facing."""
    return cover(battle, viewer, target, source=source, at=at) != "unseen"


def is_seen(battle: ClassicBattle, fighter: Fighter, at: Pos | None = None) -> bool:
    return any(not enemy.casualty and sees(battle, enemy, fighter, at=at) for enemy in battle.enemies(fighter))


def is_sheltered(battle: ClassicBattle, fighter: Fighter, at: Pos | None = None) -> bool:
    """Unseen and in cover: standing in the open behind another model is not enough."""
    seen = body(fighter, at)
    return not is_seen(battle, fighter, at) and all(
        enemy.casualty
        or terrain_cover(battle, body(enemy), seen) != "open"
        or clouds_between(battle.clouds, enemy.pos, seen.pos)
        for enemy in battle.enemies(fighter)
    )


def saw_before_moves(battle: ClassicBattle, viewer: Fighter, target: Fighter) -> bool:
    """Friends who have moved into the way this turn do not count."""
    others = (f for f in battle.present() if f.id not in (viewer.id, target.id))
    still = [body(f) for f in others if not (f.side == viewer.side and f.move)]
    return sightlines(battle.terrain).hidden_points(body(viewer), body(target), still) < POINTS


def obstruction(battle: ClassicBattle, viewer: Fighter, target: Fighter, at: Pos | None = None) -> Obstruction | None:
    return sightlines(battle.terrain).obstruction(body(viewer), body(target, at), bystanders(battle, viewer, target))


def ray(battle: ClassicBattle, viewer: Fighter, target: Fighter) -> Ray:
    blocked = None if sees(battle, viewer, target) else obstruction(battle, viewer, target)
    return Ray(viewer.pos, target.pos, blocked.at if blocked else None)


def facing_the_enemy(battle: ClassicBattle, fighter: Fighter, at: Pos) -> float:
    """Toward the nearest enemy in sight, or failing that the nearest of all. Those who are down come last."""
    enemies = sorted(battle.enemies(fighter), key=lambda enemy: (enemy.casualty, gap(at, enemy.pos)))
    if not enemies:
        return fighter.facing
    visible = (e for e in enemies if not e.hidden and not e.casualty and sees(battle, fighter, e, source=at))
    return bearing(at, next(visible, enemies[0]).pos)
