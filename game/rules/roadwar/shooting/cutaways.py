"""A shot from the side, with the same eye, target and bystanders as its line of sight."""

from game.core.cutaway import Cutaway
from game.rules.common.surveying.cutaways import cutaway
from game.rules.common.surveying.gaze import Veil
from game.rules.roadwar.attacks import Shot
from game.rules.roadwar.shooting import sight
from game.rules.roadwar.state import RoadBattle


def veils(battle: RoadBattle) -> tuple[Veil, ...]:
    return tuple(Veil(cloud, sight.SMOKE_RADIUS, ball=False) for cloud in battle.smoke)


def of_a_shot(battle: RoadBattle, shot: Shot) -> Cutaway:
    eye, shooter = sight.eye_at(shot.origin), shot.shooter
    if target := shot.target:
        (figure, others), dark = target.silhouette(battle, eye, shooter), sight.in_the_dark(battle, shooter, target)
    else:
        figure, others, dark = sight.eye_at(shot.at), [], shot.distance > sight.night_range(battle, shooter, shot.at)
    special = "" if not target else "in a seat" if target.fighter else "for a vehicle"
    return cutaway(battle.terrain, eye, figure, shot.cover, others, veils(battle), dark=dark, special=special)
