"""The bridge's part in a battle: its holder, the fight-out and the claim."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from game.core.space import Pos
from game.core.steps import Steps
from game.core.views import Atmosphere, Badge, Banner, Model, Report
from game.rules.classic import turn
from game.rules.classic.state import ClassicBattle
from game.rules.common.battle import Outcome
from game.scenarios.features.swing_bridge import ending, placing, swinging
from game.scenarios.features.swing_bridge.ending import FIGHT_OUT
from game.scenarios.features.swing_bridge.site import bridge_fault, span
from game.scenarios.features.swing_bridge.state import Bridge, TollBridgeState
from game.scenarios.named_feature import Ending, NamedFeature, Options, Tallies
from game.scenarios.plot.areas import needs
from game.scenarios.script.format import Script
from game.scenarios.script.settings import Setting
from game.table.terrain import Table

_NOBODY = "nobody"
_STOOD_DOWN = Badge("Stood down", "Only those on the bridge fight on.", FIGHT_OUT)


class SwingBridge(NamedFeature[ClassicBattle]):
    name = "swing-bridge"
    needs_features = ("river",)
    state = (Bridge, TollBridgeState)

    def settings_for(self, script: Script) -> Sequence[Setting]:
        holders = (_NOBODY, *(side.id for side in script.sides))
        return (Setting("holder", "The bridge is held by", _NOBODY, holders, placing.RULE),)

    def table(self, table: Table, script: Script, gangs: Mapping[str, Any]) -> Table:
        if fault := bridge_fault(table):
            raise needs(table, script, fault)
        return table

    def set_out(self, battle: ClassicBattle, options: Options) -> None:
        battle.add(Bridge(holder="" if options["holder"] == _NOBODY else str(options["holder"])), TollBridgeState())

    def step(self, battle: ClassicBattle) -> Steps[bool]:
        if fighting_out := TollBridgeState.of(battle).fighting_out:
            yield from turn.step(battle)
            yield from ending.end_fight_out_if_due(battle)
        return fighting_out

    def finish(self, battle: ClassicBattle, outcome: Outcome) -> Steps[bool]:
        yield from ending.battle_ends(battle, outcome)
        return True

    def ending(self, battle: ClassicBattle, ending: Ending) -> Ending:
        toll = TollBridgeState.of(battle)
        return replace(ending, bridge=toll.victor if toll.claimed else "")

    def models(self, battle: ClassicBattle, shown: Sequence[Model]) -> Sequence[Model]:
        gone = TollBridgeState.of(battle).stood_down
        return [replace(model, badges=(_STOOD_DOWN,)) if model.id in gone else model for model in shown]

    def banner(self, battle: ClassicBattle, shown: Banner) -> Banner:
        return replace(shown, situation=_situation(battle))

    def atmosphere(self, battle: ClassicBattle, shown: Atmosphere) -> Atmosphere:
        return replace(shown, swing=float(Bridge.of(battle).swing))

    def report(self, battle: ClassicBattle, shown: Report) -> Report:
        def row(unit: str, ending: str, *rest: str) -> tuple[str, ...]:
            if ending == "Got away" and unit in TollBridgeState.of(battle).stood_down:
                ending = "Flesh wound" if battle.fighters[unit].flesh_wounds else "Unhurt"
            return (unit, ending, *rest)

        return replace(shown, rows=tuple(row(*cells) for cells in shown.rows))

    def claims(self, battle: ClassicBattle) -> Sequence[Pos]:
        return () if TollBridgeState.of(battle).fighting_out else (span(battle.table).centre,)

    def tallies(self, battle: ClassicBattle) -> Tallies:
        toll = TollBridgeState.of(battle)
        return {"bridge_claimed": {side.id: toll.claimed and side.id == toll.victor for side in battle.sides}}

    def faults(self, battle: ClassicBattle) -> Iterator[str]:
        if fault := bridge_fault(battle.table):
            yield f"its table needs {fault}"


def _situation(battle: ClassicBattle) -> Badge:
    toll = TollBridgeState.of(battle)
    if toll.fight_out_until is not None:
        left = (toll.fight_out_until - battle.clock) // len(battle.order) + 1
        detail = f"Only those on the bridge fight on, for at most {left} more turn{'s' * (left > 1)}."
        return Badge("Fight-out", detail, FIGHT_OUT, "bridge", "bad")
    odds = "each player's turn starts with a D6: on a 5 or 6 it turns."
    if Bridge.of(battle).connected:
        return Badge("Bridge connected", f"From turn {swinging.FIRST_TURN}, {odds}", swinging.RULE, "bridge")
    return Badge("Bridge turned", f"Nobody gets on or off it, but {odds}", swinging.RULE, "bridge", "warning")
