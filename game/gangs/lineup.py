"""Which gang each side fields."""

import itertools
from collections.abc import Collection, Mapping, Sequence
from random import Random

from msgspec.structs import replace

from game.core.errors import BadInput
from game.gangs.finding import Gang, ready_made, rules_for
from game.gangs.generating.random_bikers import as_bikers
from game.gangs.generating.random_gangs import random_gangs
from game.gangs.generating.random_rigs import random_road_gangs
from game.rules.classic.roster.gang_list import OUTSIDERS
from game.rules.classic.vehicles.bikes.spec import BIKER
from game.rules.roadwar.roster.gang import Roster as RoadRoster
from game.rules.roadwar.vehicles.design import Seat
from game.storage.rosters.classic import is_quick
from game.storage.rosters.road_rosters import ROAD_WAR

GANG_SOURCES = {"classic": ("ready", "quick", "random", "mirror"), ROAD_WAR: ("ready", "random", "mirror")}
_RIVAL_BIKERS = 0.4  # how often a random gang rides: against bikers, and in other scenarios
_STRAY_BIKERS = 0.2
_NUMERALS = ("II", "III", "IV", "V", "VI")


def line_up(
    rules: str, sides: Sequence[str], source: str, chosen: Mapping[str, Gang], seed: int, bikers: Collection[str] = ()
) -> dict[str, Gang]:
    """The `chosen` gangs, and for each other side one from `source`. No name appears twice. Raises BadInput.

    The sides in `bikers` get biker gangs. Other classic gangs are on foot, but for some of the random ones.
    """
    if stray := next((gang for gang in chosen.values() if rules_for(gang) != rules), None):
        raise BadInput(f"{stray.name} is a gang for the other rule set.")
    rng = Random(f"gangs:{seed}")
    ready = [gang for key, gang in ready_made(rules).items() if is_quick(key) == (source == "quick")]
    riding = [gang for gang in ready if gang.house == BIKER]
    stock = [gang for gang in ready if gang.house not in (BIKER, *OUTSIDERS)]
    if source == "random" and rules == ROAD_WAR:
        stock = [*random_road_gangs(len(sides), rng)]
    elif source == "random":
        on_foot, chance = random_gangs(len(sides), rng), _RIVAL_BIKERS if bikers else _STRAY_BIKERS
        mounted = [side in bikers or rng.random() < chance for side in sides if side not in chosen]
        stock = [as_bikers(gang, rng) if rides else gang for gang, rides in zip(on_foot, mounted, strict=False)]
    elif source == "mirror":
        if len(set(chosen.values())) > 1:
            raise BadInput("gangs=mirror gives every side the same gang, so name at most one.")
        stock = [next(iter(chosen.values()), None) or rng.choice(riding if bikers else stock)]
    else:
        stock += riding  # for a fight of more gangs than there are on foot
        unclaimed = itertools.cycle(sorted(riding, key=lambda gang: gang not in chosen.values())[::-1])
        chosen = {**{side: next(unclaimed) for side in bikers if side not in chosen}, **chosen}
    spare = itertools.cycle(sorted(stock, key=lambda gang: gang in chosen.values()))  # those that nobody chose first
    taken: set[str] = set()
    return {side: _told_apart(chosen.get(side) or next(spare), taken) for side in sides}


def _told_apart(gang: Gang, taken: set[str]) -> Gang:
    if isinstance(gang, RoadRoster):
        title = claim(gang.name, taken)
        gang = renamed(gang, {recruit.name: claim(recruit.name, taken) for recruit in gang.fighters})
        return replace(gang, name=title, rigs=tuple(replace(rig, name=claim(rig.name, taken)) for rig in gang.rigs))
    fighters = tuple(replace(recruit, name=claim(recruit.name, taken)) for recruit in gang.fighters)
    return replace(gang, name=claim(gang.name, taken), fighters=fighters)


def renamed(gang: RoadRoster, names: Mapping[str, str]) -> RoadRoster:
    """With new names for all its fighters, who keep their seats."""
    fighters = tuple(replace(each, name=names[each.name]) for each in gang.fighters)
    return replace(renamed_in_seats(gang, names), fighters=fighters)


def renamed_in_seats(gang: RoadRoster, names: Mapping[str, str]) -> RoadRoster:
    def renamed_in(seat: Seat) -> Seat:
        return replace(seat, occupant=names.get(seat.occupant, seat.occupant))

    return replace(gang, rigs=tuple(replace(rig, seats=tuple(map(renamed_in, rig.seats))) for rig in gang.rigs))


def claim(name: str, taken: set[str]) -> str:
    numbered = (f"{name} {number}" for number in itertools.chain(_NUMERALS, itertools.count(len(_NUMERALS) + 2)))
    free = next(each for each in itertools.chain([name], numbered) if each not in taken)
    taken.add(free)
    return free
