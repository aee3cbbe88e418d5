"""The scenario's set-up and its turn."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from game.core.errors import BadInput
from game.core.questions import ask
from game.core.steps import Steps
from game.core.views import Atmosphere, Banner, Model, Report
from game.rules.classic import turn
from game.rules.classic.roster.gang import Roster
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.boats.eyes import eyes_of
from game.rules.classic.vehicles.boats.state import RULES as RIVER_RULES
from game.rules.classic.vehicles.boats.state import Boat, River
from game.rules.classic.vehicles.boats.water import new_spider, water
from game.rules.common.battle import Outcome
from game.scenarios.gang_fight import GangFight
from game.scenarios.scenario import Ending, Setting, Value
from game.scenarios.toll_bridge import ending, placing, views
from game.scenarios.toll_bridge.site import check_map
from game.scenarios.toll_bridge.state import CROSSING, Bridge, TollBridgeState
from game.table.terrain import Table

_NOBODY = "nobody"
_BOAT_NAMES = ("Bilge Rat", "Sump Queen")


class TollBridge(GangFight):
    id = "toll-bridge"
    title = "Toll Bridge"
    map = "maps/toll-bridge.tmx"
    goal = "Make the other gang bottle out, and end with a fighter on the bridge."
    settings = (
        Setting("spiders", "Spiders", 4, tuple(range(9)), placing.RULE),
        Setting("holder", "The bridge is held by", _NOBODY, (_NOBODY, *GangFight.sides), placing.RULE),
        *GangFight.settings,
    )
    features = (River, Bridge, TollBridgeState)

    def opening(self, table: Table, gangs: Mapping[str, Roster], options: Mapping[str, Value]) -> ClassicBattle:
        check_map(table)
        if sum(bool(placing.moorings(table, bank)) for bank in range(len(water(table).banks))) < len(self.sides):
            raise BadInput(f"{table.source or table.title}: Toll Bridge needs room for a boat by each bank.")
        plain = super().opening(table, gangs, options)
        spiders = [new_spider(number + 1) for number in range(int(options["spiders"]))]
        plain.fighters |= {spider.id: spider for spider in spiders}
        plain.in_play += (RIVER_RULES, CROSSING)
        boats = [
            Boat(id=f"boat-{side}", name=name, side=side) for side, name in zip(self.sides, _BOAT_NAMES, strict=True)
        ]
        holder = "" if options["holder"] == _NOBODY else str(options["holder"])
        plain.vehicles |= {boat.id: boat for boat in boats}
        plain.add(River(), Bridge(holder=holder), TollBridgeState())
        return plain

    def step(self, battle: ClassicBattle) -> Steps[None]:
        if battle.phase == "deployment" and (question := placing.next_placing(battle)):
            yield from ask(question)
        elif TollBridgeState.of(battle).fighting_out:
            yield from turn.step(battle)
            yield from ending.end_fight_out_if_due(battle)
        else:
            yield from super().step(battle)

    def _finish(self, battle: ClassicBattle, outcome: Outcome) -> Steps[None]:
        yield from ending.battle_ends(battle, outcome)

    def ending(self, battle: ClassicBattle) -> Ending:
        toll = TollBridgeState.of(battle)
        eyes = {side: eyes_of(battle, side) for side in self.sides}
        return replace(super().ending(battle), bridge=toll.victor if toll.claimed else "", spider_eyes=eyes)

    def models(self, battle: ClassicBattle) -> Sequence[Model]:
        return views.with_absences(battle, super().models(battle))

    def banner(self, battle: ClassicBattle) -> Banner:
        return replace(super().banner(battle), situation=views.situation(battle))

    def atmosphere(self, battle: ClassicBattle) -> Atmosphere:
        return replace(super().atmosphere(battle), swing=float(Bridge.of(battle).swing))

    def reports(self, battle: ClassicBattle) -> Sequence[Report]:
        return [views.report(battle, plain) for plain in super().reports(battle)]

    def tallies(self, battle: ClassicBattle) -> dict[str, dict[str, int]]:
        toll = TollBridgeState.of(battle)
        return super().tallies(battle) | {
            "bridge_claimed": {side: toll.claimed and side == toll.victor for side in self.sides},
            "spider_eyes": {side: eyes_of(battle, side) for side in self.sides},
        }
