"""The river: a boat for each gang, and the spiders."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from game.core.questions import ask
from game.core.steps import Steps
from game.core.views import Badge, Model, Report
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.boats.eyes import eyes_of
from game.rules.classic.vehicles.boats.state import Boat, River
from game.rules.classic.vehicles.boats.voyage import DRIFT
from game.rules.classic.vehicles.boats.water import new_spider, water
from game.scenarios.features.swing_bridge import placing
from game.scenarios.features.swing_bridge.site import river_fault
from game.scenarios.named_feature import Ending, NamedFeature, Options, Tallies
from game.scenarios.plot.areas import needs
from game.scenarios.script.format import Script
from game.scenarios.script.settings import Setting
from game.table.terrain import Table

_BOAT_NAMES = ("Bilge Rat", "Sump Queen")
_SWEPT_AWAY = Badge("Swept away", "Drifted off the table, and takes no further part.", DRIFT, "boat")


class RiverCrossing(NamedFeature[ClassicBattle]):
    name = "river"
    settings = (Setting("spiders", "Spiders", 4, tuple(range(9)), placing.RULE),)
    state = (River,)

    def table(self, table: Table, script: Script, gangs: Mapping[str, Any]) -> Table:
        forces = (*script.sides, *script.groups)
        if len(script.sides) != len(_BOAT_NAMES) or any(each.deploy or each.enters for each in forces):
            raise needs(table, script, "two sides that pick the map's zones, to have the river's boats")
        if fault := river_fault(table):
            raise needs(table, script, fault)
        if sum(bool(placing.moorings(table, bank)) for bank in range(len(water(table).banks))) < len(script.sides):
            raise needs(table, script, "room for a boat by each bank")
        return table

    def set_out(self, battle: ClassicBattle, options: Options) -> None:
        spiders = (new_spider(number + 1) for number in range(int(options["spiders"])))
        sides = (side.id for side in battle.sides)
        boats = (Boat(id=f"boat-{side}", name=name, side=side) for side, name in zip(sides, _BOAT_NAMES, strict=True))
        battle.fighters |= {spider.id: spider for spider in spiders}
        battle.vehicles |= {boat.id: boat for boat in boats}
        battle.add(River())

    def step(self, battle: ClassicBattle) -> Steps[bool]:
        if question := placing.next_placing(battle) if battle.phase == "deployment" else None:
            yield from ask(question)
        return question is not None

    def models(self, battle: ClassicBattle, shown: Sequence[Model]) -> Sequence[Model]:
        gone = River.of(battle).swept_away
        return [replace(model, badges=(_SWEPT_AWAY,)) if model.id in gone else model for model in shown]

    def report(self, battle: ClassicBattle, shown: Report) -> Report:
        river = River.of(battle)

        def row(unit: str, ending: str, *rest: str) -> tuple[str, ...]:
            ending = "Swept away" if ending == "Got away" and unit in river.swept_away else ending
            return (unit, ending, *rest, str(sum(taker == unit for _, taker in river.eyes)))

        return Report(shown.side, (*shown.columns, "Spider eyes"), tuple(row(*cells) for cells in shown.rows))

    def ending(self, battle: ClassicBattle, ending: Ending) -> Ending:
        return replace(ending, spider_eyes=self.tallies(battle)["spider_eyes"])

    def tallies(self, battle: ClassicBattle) -> Tallies:
        return {"spider_eyes": {side.id: eyes_of(battle, side.id) for side in battle.sides}}
