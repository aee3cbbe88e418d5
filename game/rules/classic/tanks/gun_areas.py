"""Where a tank gun's blast or flame lies, and who is under it."""

from typing import NamedTuple

import shapely

from game.core.space import Outline, Pos, ahead, bearing, flat_distance
from game.rules.classic.state import Fighter
from game.rules.classic.tanks.gunnery import TEARDROP, Laying, Mount
from game.rules.classic.tanks.state import Tank, TankBattle
from game.rules.classic.templates import blast_outline, flame_outline, under_jet
from game.table.sight import Body
from game.table.terrain import BASE_RADIUS, HEADROOM


class Area(NamedTuple):
    outline: Outline
    at: Pos  # a blast's centre, or a flame's far end
    under: list[Fighter | Tank]  # all that it touches


def _tanks_under(battle: TankBattle, outline: Outline) -> list[Tank]:
    shape = shapely.Polygon(outline)
    return [tank for tank in battle.intact_tanks() if shape.intersects(shapely.Polygon(tank.outline))]


def blast_at(battle: TankBattle, mount: Mount, centre: Pos) -> Area:
    """It hits everyone that it touches, behind a wall or on top of a tank too."""
    radius = mount.gun.blast / 2
    outline = blast_outline(centre, radius)
    touched = (f for f in battle.present() if flat_distance(centre, f.pos) < radius + BASE_RADIUS)
    fighters = [f for f in touched if f.aboard or abs(f.pos[2] - centre[2]) <= radius]
    return Area(outline, centre, [*fighters, *_tanks_under(battle, outline)])


def flame_from(battle: TankBattle, mount: Mount, tip: Pos, heading: float, height: float) -> Area:
    """The teardrop with its point at `tip`."""
    source = ahead((tip[0], tip[1], height), heading + 180, BASE_RADIUS)
    aim = ahead(source, heading, TEARDROP[0])
    outline = flame_outline(source, TEARDROP, aim)
    eye = (tip[0], tip[1], height)
    fighters = [each.fighter for each in under_jet(battle, source, Body("flame", eye, 0.0, HEADROOM), TEARDROP, aim)]
    tanks = [tank for tank in _tanks_under(battle, outline) if tank is not mount.tank]
    return Area(outline, ahead(eye, heading, TEARDROP[0]), [*fighters, *tanks])


def area_on_target(battle: TankBattle, laying: Laying) -> Area:
    """A torrent's point goes out as far as will put its wide end on the target."""
    mount = laying.mount
    if mount.gun.blast:
        return blast_at(battle, mount, laying.at)
    heading = bearing(laying.source, laying.at)
    thrown = min(mount.gun.range, max(0.0, laying.distance - TEARDROP[0] + TEARDROP[1] / 2))
    return flame_from(battle, mount, ahead(laying.source, heading, thrown), heading, laying.at[2])


def friends_under(battle: TankBattle, area: Area, side: str) -> list[str]:
    return [u.name for u in area.under if (battle.crew_side(u) if isinstance(u, Tank) else u.side) == side]
