"""How the fight for the bridge is described to the window."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.views import Badge, Model, Report
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.boats.state import River
from game.rules.classic.vehicles.boats.voyage import DRIFT
from game.scenarios.toll_bridge import swinging
from game.scenarios.toll_bridge.ending import FIGHT_OUT
from game.scenarios.toll_bridge.state import Bridge, TollBridgeState

_STOOD_DOWN = Badge("Stood down", "Only those on the bridge fight on.", FIGHT_OUT)
_SWEPT_AWAY = Badge("Swept away", "Drifted off the table, and takes no further part.", DRIFT, "boat")


def with_absences(battle: ClassicBattle, models: Sequence[Model]) -> list[Model]:
    gone = dict.fromkeys(TollBridgeState.of(battle).stood_down, _STOOD_DOWN) | dict.fromkeys(
        River.of(battle).swept_away, _SWEPT_AWAY
    )
    return [replace(model, badges=(gone[model.id],)) if model.id in gone else model for model in models]


def situation(battle: ClassicBattle) -> Badge:
    toll = TollBridgeState.of(battle)
    if toll.fight_out_until is not None:
        left = (toll.fight_out_until - battle.clock) // len(battle.order) + 1
        detail = f"Only those on the bridge fight on, for at most {left} more turn{'s' * (left > 1)}."
        return Badge("Fight-out", detail, FIGHT_OUT, "bridge", "bad")
    odds = "each player's turn starts with a D6: on a 5 or 6 it turns."
    if Bridge.of(battle).connected:
        return Badge("Bridge connected", f"From turn {swinging.FIRST_TURN}, {odds}", swinging.RULE, "bridge")
    return Badge("Bridge turned", f"Nobody gets on or off it, but {odds}", swinging.RULE, "bridge", "warning")


def report(battle: ClassicBattle, plain: Report) -> Report:
    river = River.of(battle)

    def row(unit: str, ending: str, *rest: str) -> tuple[str, ...]:
        if ending == "Got away" and unit in TollBridgeState.of(battle).stood_down:
            ending = "Flesh wound" if battle.fighters[unit].flesh_wounds else "Unhurt"
        elif ending == "Got away" and unit in river.swept_away:
            ending = "Swept away"
        return (unit, ending, *rest, str(sum(taker == unit for _, taker in river.eyes)))

    return Report(plain.side, (*plain.columns, "Spider eyes"), tuple(row(*cells) for cells in plain.rows))
