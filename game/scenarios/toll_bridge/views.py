"""How the fight for the bridge is described to the window."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.views import Badge, Model, Report
from game.rules.classic.boats.voyage import DRIFT
from game.scenarios.toll_bridge import swinging
from game.scenarios.toll_bridge.ending import FIGHT_OUT
from game.scenarios.toll_bridge.state import Crossing

_STOOD_DOWN = Badge("Stood down", "Only those on the bridge fight on.", FIGHT_OUT)
_SWEPT_AWAY = Badge("Swept away", "Drifted off the table, and takes no further part.", DRIFT, "boat")


def with_absences(battle: Crossing, models: Sequence[Model]) -> list[Model]:
    gone = dict.fromkeys(battle.stood_down, _STOOD_DOWN) | dict.fromkeys(battle.swept_away, _SWEPT_AWAY)
    return [replace(model, badges=(gone[model.id],)) if model.id in gone else model for model in models]


def situation(battle: Crossing) -> Badge:
    if battle.fight_out_until is not None:
        left = (battle.fight_out_until - battle.clock) // len(battle.order) + 1
        detail = f"Only those on the bridge fight on, for at most {left} more turn{'s' * (left > 1)}."
        return Badge("Fight-out", detail, FIGHT_OUT, "bridge", "bad")
    odds = "each player's turn starts with a D6: on a 5 or 6 it turns."
    if battle.connected:
        return Badge("Bridge connected", f"From turn {swinging.FIRST_TURN}, {odds}", swinging.RULE, "bridge")
    return Badge("Bridge turned", f"Nobody gets on or off it, but {odds}", swinging.RULE, "bridge", "warning")


def report(battle: Crossing, plain: Report) -> Report:
    def row(unit: str, ending: str, *rest: str) -> tuple[str, ...]:
        if ending == "Got away" and unit in battle.stood_down:
            ending = "Flesh wound" if battle.fighters[unit].flesh_wounds else "Unhurt"
        elif ending == "Got away" and unit in battle.swept_away:
            ending = "Swept away"
        return (unit, ending, *rest, str(sum(taker == unit for _, taker in battle.eyes)))

    return Report(plain.side, (*plain.columns, "Spider eyes"), tuple(row(*cells) for cells in plain.rows))
