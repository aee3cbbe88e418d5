"""A shot from the side, with the same eye, target and bystanders as its line of sight."""

from game.core.cutaway import Cutaway
from game.rules.classic.shooting import sight
from game.rules.classic.shooting.clouds import CLOUD_NAMES, opaque_clouds
from game.rules.classic.shooting.shots import Shot, Sighting, Target
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.surveying.cutaways import cutaway
from game.rules.common.surveying.gaze import Veil
from game.table.sight import Body


def veils(battle: ClassicBattle, viewer: Fighter | None) -> tuple[Veil, ...]:
    return tuple(Veil(each.pos, each.radius, name=CLOUD_NAMES[each.kind]) for each in opaque_clouds(battle, viewer))


def of_a_shot(shot: Shot) -> Cutaway:
    return of_a_line(sight.body(shot.shooter), shot.target, Sighting(shot.at, shot.distance, shot.cover), shot.shooter)


def of_a_line(eye: Body, target: Target, seen: Sighting, shooter: Fighter | None = None) -> Cutaway:
    """With no `shooter`, it is from a vehicle's gun."""
    battle, viewer = target.battle, shooter or target.fighter
    if not target.screened_by_models:
        others = []
    elif viewer:
        viewer = battle.fighters[viewer.id]  # the target of overwatch may be in a copy of the battle
        others = sight.bystanders(battle, viewer, target.fighter or viewer)
    else:
        others = [sight.body(each) for each in battle.present()]
    dark = bool(battle.vision and seen.distance > battle.vision)
    figure = target.silhouette(eye, seen.at)
    special = "in a hatch" if target.fighter else "on a tank" * (not target.screened_by_models)
    return cutaway(battle.terrain, eye, figure, seen.cover, others, veils(battle, shooter), dark=dark, special=special)
