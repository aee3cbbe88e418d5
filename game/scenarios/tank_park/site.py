"""What Tank Park needs of a map, besides that its markers be there."""

import numpy as np

from game.core.errors import BadInput
from game.core.space import rounded
from game.rules.classic.state import ClassicBattle
from game.scenarios.errands import AT_THE_EDGE
from game.scenarios.tank_park.forces import marker
from game.scenarios.tank_park.state import TankParkState, outside_edge
from game.table.ground import ground

_ROOM_WITHIN = {"sentry-1": 1.0, "sentry-2": 1.0, "door-1": 3.0, "door-2": 3.0}  # inches of each marker


def check_site(battle: ClassicBattle) -> None:
    table, terrain = battle.table, ground(battle.table)
    needs = f"{table.source or table.title}: Tank Park needs"
    for name, within in _ROOM_WITHIN.items():
        if terrain.nearest_room(marker(table, name).pos, within) is None:
            raise BadInput(f'{needs} room to stand at the marker "{name}"; check its place and its base.')
    y = abs(outside_edge(battle) - AT_THE_EDGE)
    if not TankParkState.of(battle).starts_aboard and not any(
        terrain.footing(rounded(x, y, 0)) for x in np.arange(0, table.size[0], 0.5)
    ):
        raise BadInput(
            f"{needs} open ground on the {'south' if outside_edge(battle) else 'north'} edge, for the cult to come on."
        )
