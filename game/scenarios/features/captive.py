"""One of the first side's gang, or a bike of theirs, is held by the enemy."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from game.core.errors import BadInput
from game.rules.classic.roster.armoury import Gear
from game.rules.classic.roster.gang import Roster
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.bikes.spec import BikeSpec
from game.scenarios.named_feature import NamedFeature, Options
from game.scenarios.plot.prizes import RESCUE
from game.scenarios.plot.state import Plot
from game.scenarios.script.format import Script, Value
from game.scenarios.script.settings import Setting

_HELD = Setting("held", "The defenders hold a", "fighter", ("fighter", "bike"), RESCUE)
_CAPTIVE = Setting("captive", "Who, or whose bike", 0, rule=RESCUE)
_PLAIN_BIKE = BikeSpec("motorcycle")


def _place_of_the_captive(gang: Roster, options: Mapping[str, Value]) -> int:
    """From 0. Left to itself, it is the last fighter, or for a bike the last who has one."""
    number = int(options[_CAPTIVE.key])
    if number > len(gang.fighters):
        raise BadInput(f"The captive is fighter {number}, but {gang.name} has only {len(gang.fighters)}.")
    owners = [place for place, each in enumerate(gang.fighters) if each.bike and options[_HELD.key] == "bike"]
    return number - 1 if number else max(owners, default=len(gang.fighters) - 1)


def _as_raiders(gang: Roster, place: int, held: Value) -> Roster:
    """A captive has only a knife."""
    one = gang.fighters[place]
    if held == "bike":
        one = replace(one, bike=one.bike or _PLAIN_BIKE, rides_with=None)
    elif len(gang.fighters) == 1:
        raise BadInput(f"{gang.name} has nobody to send to the rescue.")
    else:
        implants = tuple(item.id for item in one.items if isinstance(item, Gear) and item.implant)
        one = replace(one, kit=implants, bike=None, rides_with=None)
    return replace(gang, fighters=(*gang.fighters[:place], one, *gang.fighters[place + 1 :]))


class Captive(NamedFeature[ClassicBattle]):
    name = "captive"
    settings = (_HELD, _CAPTIVE)
    makes_groups = ("captive",)

    def labels(self, setting: Setting, script: Script, gangs: Mapping[str, Any]) -> dict[Value, str]:
        gang = gangs[script.sides[0].id].fighters if setting.key == _CAPTIVE.key else ()
        return {0: "The last", **{number: each.name for number, each in enumerate(gang, 1)}} if gang else {}

    def gangs(self, script: Script, gangs: Mapping[str, Any], options: Options) -> Mapping[str, Any]:
        if (side := script.sides[0].id) not in gangs:
            raise BadInput(f'{script.title}: the feature "{self.name}" needs a gang for the first side.')
        return {
            **gangs,
            side: _as_raiders(gangs[side], _place_of_the_captive(gangs[side], options), options[_HELD.key]),
        }

    def set_out(self, battle: ClassicBattle, options: Options) -> None:
        plot, side = Plot.of(battle), Plot.of(battle).script.sides[0].id
        gang = [each for each in battle.gang(side) if plot.force(each).id == side]
        owners = {bike.owner: bike.id for bike in battle.bikes.values() if options[_HELD.key] == "bike"}
        one = (
            gang[number - 1]
            if (number := int(options[_CAPTIVE.key]))
            else ([f for f in gang if f.id in owners] or gang)[-1]
        )
        plot.groups = plot.groups | {"captive": (owners.get(one.id, one.id),)}
