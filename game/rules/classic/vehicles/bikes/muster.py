"""From rosters to the fighters and bikes of a battle."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.rules.classic.roster.gang import Roster
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.machines import RIDER, SIDE_CAR
from game.rules.classic.vehicles.bikes.spec import BIKER
from game.rules.classic.vehicles.bikes.state import RULES, Bike


def muster(gangs: Mapping[str, Roster], prefix: str = "") -> tuple[dict[str, Fighter], dict[str, Bike]]:
    """`gangs` is by side. Those who ride have their seats already. Each id begins with the `prefix`."""
    fighters: dict[str, Fighter] = {}
    bikes: dict[str, Bike] = {}
    for side, gang in gangs.items():
        members = gang.muster(side, len(fighters) + 1, prefix or "u")
        fighters |= {member.id: member for member in members}
        for number, (recruit, member) in enumerate(zip(gang.fighters, members, strict=True)):
            if recruit.partner is not None:
                member.partner = members[recruit.partner].id
            if recruit.bike:
                bike = recruit.bike.build(f"{prefix}b{len(bikes) + 1}", member.name, side, recruit.kit)
                bike.owner, bike.house = member.id, gang.house
                bikes[bike.id] = bike
                _seat(bike, member, [members[n] for n, each in enumerate(gang.fighters) if each.rides_with == number])
    return fighters, bikes


def rules_for(fighters: Iterable[Fighter], bikes: Mapping[str, Bike]) -> tuple[str, ...]:
    """Those that these bring into play. Bikers have theirs even on foot."""
    return (RULES,) if bikes or any(each.partner or each.house == BIKER for each in fighters) else ()


class Mustered(NamedTuple):
    fighter: str
    bike: str  # empty if he has none


def units_at(battle: ClassicBattle, side: str, place: int) -> Mustered:
    """The ids of the fighter at a place in a side's roster, counting from 0, and of his bike."""
    fighter = battle.gang(side)[place].id
    return Mustered(fighter, next((bike.id for bike in battle.bikes.values() if bike.owner == fighter), ""))


def _seat(bike: Bike, rider: Fighter, passengers: list[Fighter]) -> None:
    """The side car goes first, and to someone who may fire its weapon."""
    seats = sorted(bike.seats, key=lambda seat: (seat != RIDER, seat != SIDE_CAR))
    for fighter, seat in zip((rider, *sorted(passengers, key=lambda f: f.role == "juve")), seats, strict=False):
        fighter.aboard, fighter.seat = bike.id, seat
