"""Where a tank that is staying on the table should be, and whether it can fight from where it is."""

from collections.abc import Sequence

from game.bots import aims
from game.bots.rookie.missions.tasks import area_of, middle_of, waiting
from game.bots.rookie.tanks.prizes import is_crippled
from game.bots.rookie.tanks.roads import roads_out, roads_to
from game.core.space import Pos, ahead, bearing, flat_distance
from game.rules.classic.shooting.targets import targets_for
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.tanks.designs import Gun
from game.rules.classic.vehicles.tanks.guns.gunnery import Mount, lay, laying_refusal, target_refusal
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios.plot import units

DROPS_THEM_WITHIN = 6.0  # inches of a prize
_TARGETS_TRIED = 4


def holds_ground(battle: ClassicBattle, tank: Tank) -> bool:
    return any(area_of(battle, each).holds(tank.pos) for each in aims.at_stake(battle, "hold"))


def prizes_to_fetch(battle: ClassicBattle, side: str) -> list[Pos]:
    return [pos for each in aims.aims_of(battle, side, *aims.FOR_PRIZES) for pos in waiting(battle, each)]


def destination(battle: ClassicBattle, tank: Tank) -> Pos | None:
    """Ground that it should stand on, or a prize that it should take its passengers to."""
    if holds_ground(battle, tank):
        return None
    side = battle.crew_side(tank)
    places = [middle_of(area_of(battle, each)) for each in aims.at_stake(battle, "hold")]
    if (prizes := prizes_to_fetch(battle, side)) and all(tank.distance_to(pos) > DROPS_THEM_WITHIN for pos in prizes):
        short = tank.hull.length / 2 + DROPS_THEM_WITHIN / 2  # or it would park on it
        places += [ahead((pos[0], pos[1], 0.0), bearing(pos, tank.pos), short) for pos in prizes]
    return min(places, key=tank.distance_to, default=None)


def has_a_shot(battle: ClassicBattle, tank: Tank, *, manned: bool = True, at: Sequence[str] = ()) -> bool:
    """From where it stands, `at` one of these if any is given, and with a gun that could do harm."""
    crew, side = battle.occupants(tank), battle.crew_side(tank)
    targets = [each for each in targets_for(battle, side).values() if (each.id in at if at else each.side)]
    targets = [each for each in targets if units.is_in_play(each.unit) and not (each.fighter and each.fighter.casualty)]
    targets.sort(key=lambda each: flat_distance(tank.pos, each.unit.pos))
    seats = (seat for seat in tank.design.seats if not manned or battle.in_seat(tank, seat.id))
    mounts = [Mount(tank, seat, gun) for seat in seats for gun in seat.guns if is_loaded(tank, gun)]
    pairs = ((mount, target) for target in targets[:_TARGETS_TRIED] for mount in mounts if crew)
    layings = (lay(mount, crew[0], target) for mount, target in pairs if not target_refusal(battle, mount, target))
    return any(
        not laying_refusal(battle, each) and not each.target.proof_against(each.impact.hit, each.source)
        for each in layings
    )


def is_loaded(tank: Tank, gun: Gun) -> bool:
    has_shells = not gun.uses_shells or tank.shells is None or tank.shells_for(gun) > 0
    return has_shells and gun.id not in (*tank.destroyed, *tank.spent)


def is_stranded(battle: ClassicBattle, tank: Tank) -> bool:
    """It is crippled, or no way to where it is wanted is wide enough."""
    if is_crippled(tank):
        return True
    place = destination(battle, tank)
    roads = roads_out(battle, tank) if aims.ways_off(battle, tank) else place and roads_to(battle, tank, place)
    return roads is not None and not tank.on_the_move and battle.turn > 1 and roads.is_barred(tank.pos)
