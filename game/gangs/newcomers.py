"""Random gangs for a campaign, as they would be recruited."""

from collections.abc import Iterable, Iterator
from itertools import cycle, islice
from random import Random

from msgspec.structs import replace

from game.campaign.names import gang_names, stock_names
from game.campaign.personnel import MOST_FIGHTERS
from game.gangs.finding import Gang
from game.gangs.generating.random_bikers import as_bikers
from game.gangs.generating.random_gangs import random_gangs
from game.gangs.generating.random_rigs import random_road_gangs
from game.gangs.lineup import renamed
from game.rules.classic.roster.armoury import armoury
from game.rules.classic.roster.gang import Recruit, Roster
from game.rules.classic.roster.gang_list import OUTSIDERS, gang_list
from game.rules.classic.vehicles.bikes.spec import BIKER
from game.storage.rosters.road_rosters import ROAD_WAR

_RIDES = 3  # one classic gang in so many
_LAST_IN = ("juve", "ganger", "heavy", "leader")  # the order in which a gang that is too dear sheds fighters


def newcomer(rules: str, seed: int, number: int) -> Gang:
    """The first twelve of a seed share no word of their names, no fighter's name, and, unless they ride, no house."""
    shared, own = Random(f"newcomers:{seed}"), Random(f"newcomer:{seed}:{number}")
    names = _onwards(shared.sample(stock_names(), len(stock_names())), number * MOST_FIGHTERS)
    title = next(_onwards(gang_names(shared), number))
    if rules == ROAD_WAR:
        crew = replace(random_road_gangs(1, own)[0], name=title)
        return renamed(crew, {each.name: name for each, name in zip(crew.fighters, names, strict=False)})
    (gang,) = random_gangs(1, own)
    if number % _RIDES == _RIDES - 1:
        gang = as_bikers(gang, own)
    else:
        houses = [house for house in gang_list().all_houses if house not in (BIKER, *OUTSIDERS)]
        gang = _of_house(gang, next(_onwards(shared.sample(houses, len(houses)), number - number // _RIDES)))
    fighters = list(map(_raw, gang.fighters, names))
    while sum(each.cost for each in fighters) > gang_list().credits:
        fighters.remove(min(fighters, key=lambda each: (_LAST_IN.index(each.rank), -each.cost)))
    return replace(gang, name=title, territories=(), fighters=tuple(fighters))


def _onwards(things: Iterable[str], start: int) -> Iterator[str]:
    """Round and round, as gangs that retire make room for any number of latecomers."""
    return islice(cycle(things), start, None)


def _of_house(gang: Roster, house: str) -> Roster:
    """Squats and Kommandos have roles of their own, which cost more."""
    roles = {role.counts_as or key: key for key, role in gang_list().roles_of(house).items()}
    fighters = (replace(each, role=roles.get(each.role, roles["ganger"])) for each in gang.fighters)
    return replace(gang, house=house, fighters=tuple(fighters))


def _raw(recruit: Recruit, name: str) -> Recruit:
    """He has learnt nothing yet, and has nothing rare."""
    kit = tuple(item for item in recruit.kit if not armoury().items[item].rare)
    bike = replace(recruit.bike, faults=()) if recruit.bike else None
    raw = Recruit(name, recruit.role, kit, bike=bike, partner=recruit.partner, rides_with=recruit.rides_with)
    return replace(raw, kit=("autopistol",), bike=bike and replace(bike, guns=())) if any(raw.faults()) else raw
