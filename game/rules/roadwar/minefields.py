"""Vehicles setting off mines."""

from itertools import pairwise

from game.core.steps import Steps
from game.rules.roadwar.mines import TRIGGER, disturb
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.damage import PartTarget
from game.rules.roadwar.vehicles.state import Rig
from game.table.motion import Course

_SPACING = 0.25


@points.AFTER_DRIVE.attach()
def mines_underneath(battle: RoadBattle, rig: Rig, course: Course) -> Steps[None]:
    """A move is cut into stretches that end at each mine, so the vehicle is still beside it."""
    poses = (
        [course.pose_at(step * _SPACING) for step in range(int(course.extent / _SPACING) + 2)] if battle.mines else []
    )
    for mine in battle.mines:
        near = (rig.shape.distance(pose, mine.pos[:2]) <= TRIGGER for pose in poses)
        comes_near = any(now and not before for before, now in pairwise(near))
        if comes_near and not rig.wrecked and abs(mine.pos[2] - rig.pos[2]) <= TRIGGER:
            yield from disturb(battle, mine, PartTarget(battle, rig, rig.hull))
