"""Random gangs for a campaign, as they would be recruited."""

from random import Random

from msgspec.structs import replace

from game.campaign.personnel import MOST_FIGHTERS, stock_names
from game.lab import lineup, road_lineup
from game.lab.gangs import Gang
from game.lab.sim import game_seed
from game.rules.classic.armoury import armoury
from game.rules.classic.roster import Recruit
from game.storage.road_rosters import ROAD_WAR

_RIDES = 3  # one classic gang in so many


def newcomer(rules: str, seed: int, number: int) -> Gang:
    """Those of one seed share no fighter's name."""
    own_seed = game_seed(seed, number + 1)
    names = Random(f"names:{seed}").sample(stock_names(), len(stock_names()))[number * MOST_FIGHTERS :]
    if rules == ROAD_WAR:
        crew = road_lineup.line_up([""], "random", {}, own_seed)[""]
        return road_lineup.renamed(crew, {each.name: name for each, name in zip(crew.fighters, names, strict=False)})
    gang = lineup.line_up([""], "random", {}, own_seed, bikers=[""] * (number % _RIDES == _RIDES - 1))[""]
    raw = (_raw(each, name) for each, name in zip(gang.fighters, names, strict=False) if not each.hire_fee)
    return replace(gang, territories=(), fighters=tuple(raw))


def _raw(recruit: Recruit, name: str) -> Recruit:
    """He has learnt nothing yet, and has nothing rare."""
    kit = tuple(item for item in recruit.kit if not armoury().items[item].rare)
    bike = replace(recruit.bike, faults=()) if recruit.bike else None
    raw = Recruit(name, recruit.role, kit, bike=bike, partner=recruit.partner, rides_with=recruit.rides_with)
    return replace(raw, kit=("autopistol",), bike=bike and replace(bike, guns=())) if any(raw.faults()) else raw
