"""A bike among the loot, in place of one counter."""

from collections.abc import Mapping
from typing import Any

from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.bikes.machines import machines
from game.rules.classic.vehicles.bikes.spec import BikeSpec
from game.scenarios.classic.prizes.stashing import LOOT_GROUP
from game.scenarios.named_feature import NamedFeature, Options
from game.scenarios.plot.prizes import LOOT
from game.scenarios.plot.state import Plot
from game.scenarios.script.format import Script, Value
from game.scenarios.script.settings import Setting

_NO_BIKE = "none"
_BIKE = Setting("bike", "A bike in the stash", _NO_BIKE, (_NO_BIKE, *machines()), LOOT)


class StashedBike(NamedFeature[ClassicBattle]):
    name = "stashed-bike"
    settings = (_BIKE,)

    def labels(self, setting: Setting, script: Script, gangs: Mapping[str, Any]) -> dict[Value, str]:
        return {key: machine.name for key, machine in machines().items() if setting.key == _BIKE.key}

    def set_out(self, battle: ClassicBattle, options: Options) -> None:
        plot = Plot.of(battle)
        stash = next((each for each in plot.script.objectives if each.tokens), None)
        if stash and (kind := str(options[_BIKE.key])) != _NO_BIKE:
            side = stash.placed_by or battle.sides[-1].id
            bike = BikeSpec(kind).build(f"b{len(battle.bikes) + 1}", "", side, ())
            bike.name = f"Stashed {bike.name.rpartition(' ')[2]}"
            bike.house = next((fighter.house for fighter in battle.gang(side)), "")
            battle.vehicles[bike.id] = bike
            plot.groups = plot.groups | {LOOT_GROUP: (bike.id,)}
