"""Where a bike will not be ridden: away from the man whom a Mamma protects, or from a frenzied rider's enemy."""

from game.core.space import flat_distance
from game.rules.classic.movement.pace import will_not_go
from game.rules.classic.movement.room import blockers
from game.rules.classic.shooting.targeting import unable
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.riding.track import Station
from game.rules.classic.vehicles.bikes.seats import crew, rider_of
from game.rules.classic.vehicles.bikes.state import Bike


def protector_on(battle: ClassicBattle, bike: Bike) -> Fighter | None:
    """One who is pinned or otherwise helpless has no say."""
    return next((each for each in crew(battle, bike) if each.grief == "protect" and not unable(each)), None)


def will_not_ride(battle: ClassicBattle, bike: Bike, end: Station) -> str:
    if mamma := protector_on(battle, bike):
        if end.kind == "exit":
            return f"{mamma.name} will not leave {battle.fighters[mamma.partner].name}, who is down."
        if reason := will_not_go(battle, mamma, bike.seat_pos(mamma.seat, end.pos, end.facing)):
            return reason
    rider = rider_of(battle, bike)
    if rider and rider.frenzy == "raging":
        prey = min(blockers(battle, rider), key=lambda enemy: flat_distance(enemy.pos, bike.pos), default=None)
        if prey and (end.kind == "exit" or flat_distance(end.pos, prey.pos) > flat_distance(bike.pos, prey.pos)):
            return f"{rider.name} is frenzied, and will not ride away from {prey.name}."
    return ""
