"""Random gangs for a campaign, as they would be recruited."""

from random import Random

from msgspec.structs import replace

from game.campaign.personnel import MOST_FIGHTERS, stock_names
from game.lab.gangs import Gang
from game.lab.random_bikers import as_bikers
from game.lab.random_gangs import random_gangs
from game.lab.random_rigs import random_road_gangs
from game.lab.road_lineup import renamed
from game.rules.classic.armoury import armoury
from game.rules.classic.gang_list import gang_list
from game.rules.classic.roster import Recruit
from game.storage.road_rosters import ROAD_WAR

_RIDES = 3  # one classic gang in so many


def newcomer(rules: str, seed: int, number: int) -> Gang:
    """Those of one seed share no fighter's name."""
    shared, own = Random(f"newcomers:{seed}"), Random(f"newcomer:{seed}:{number}")
    names = shared.sample(stock_names(), len(stock_names()))[number * MOST_FIGHTERS :]
    if rules == ROAD_WAR:
        (crew,) = random_road_gangs(1, own)
        return renamed(crew, {each.name: name for each, name in zip(crew.fighters, names, strict=False)})
    houses = shared.sample(gang_list().houses, len(gang_list().houses))
    gang = replace(random_gangs(1, own)[0], house=houses[number % len(houses)])
    if number % _RIDES == _RIDES - 1:
        gang = as_bikers(gang, own)
    return replace(gang, territories=(), fighters=tuple(map(_raw, gang.fighters, names)))


def _raw(recruit: Recruit, name: str) -> Recruit:
    """He has learnt nothing yet, and has nothing rare."""
    kit = tuple(item for item in recruit.kit if not armoury().items[item].rare)
    bike = replace(recruit.bike, faults=()) if recruit.bike else None
    raw = Recruit(name, recruit.role, kit, bike=bike, partner=recruit.partner, rides_with=recruit.rides_with)
    return replace(raw, kit=("autopistol",), bike=bike and replace(bike, guns=())) if any(raw.faults()) else raw
