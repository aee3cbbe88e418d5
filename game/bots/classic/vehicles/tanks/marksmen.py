"""Those on foot with a long gun that can harm a tank: they keep it in their sights, or lie in wait for it."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from game.bots.classic.support import Duty
from game.bots.classic.vehicles.tanks.stakes import Tanks, speed
from game.bots.search import Candidate
from game.core.orders import Order
from game.core.space import ahead, bearing
from game.rules.classic.overwatch.watching import Watch
from game.rules.classic.shooting.targeting import attacks, longest_range
from game.rules.classic.state import Fighter
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.classic.vehicles.tanks.under_fire import TankTarget


def _has_a_shot(tanks: Tanks, fighter: Fighter, tank: Tank) -> bool:
    sighting = TankTarget(tanks.battle, tank).seen_by(fighter)
    return sighting.cover != "unseen" and sighting.distance <= _reach(tanks, fighter, tank)


def _reach(tanks: Tanks, fighter: Fighter, tank: Tank) -> float:
    """Of the guns that could harm the side that it shows him."""
    guns = (each for each in attacks(fighter) if each.weapon.kind != "grenade" and each.slot not in fighter.spent)
    able = (each for each in guns if not TankTarget(tanks.battle, tank).proof_against(each.hit, fighter.pos))
    return max((longest_range(fighter, each) for each in able), default=-math.inf)


def _mark(tanks: Tanks, fighter: Fighter) -> Tank | None:
    is_armed = any(weapon.kind in ("special", "heavy") for weapon in fighter.weapons)
    is_free = fighter.on_table and fighter.steady and not (fighter.aboard or fighter.move or fighter.gave_up_turn)
    tank = tanks.quarry(fighter.pos) if is_armed and is_free and not tanks.prizes else None
    return tank if tank and _reach(tanks, fighter, tank) > 0 else None


def duty(tanks: Tanks, fighter: Fighter) -> Duty | None:
    if (tank := _mark(tanks, fighter)) is None:
        return None
    aims = _has_a_shot(tanks, fighter, tank)
    return Duty((), mark=tank.pos) if aims else Duty([tank.nearest(fighter.pos, tank.hull.length)])


def lie_in_wait(tanks: Tanks) -> Iterator[Candidate]:
    """On overwatch, for a tank whose next move will bring it into his sights."""
    marks = ((each, _mark(tanks, each)) for each in tanks.battle.present(tanks.side) if tanks.prey)
    for fighter, tank in ((fighter, tank) for fighter, tank in marks if tank):
        later = replace(tank, pos=ahead(tank.pos, tank.facing, speed(tank)))
        if speed(tank) and not _has_a_shot(tanks, fighter, tank) and _has_a_shot(tanks, fighter, later):
            yield Candidate(1.0, Order(Watch.action, fighter.id, facing=bearing(fighter.pos, later.pos)))
