"""The kinds of gang that a player may start."""

from functools import cache

import msgspec

from game.core.views import Look
from game.data import load
from game.gangs.editing.classic.editor import new_gang
from game.gangs.editing.roadwar.editor import NEW_GANG
from game.storage.rosters.gang_files import Gang
from game.storage.rosters.road_rosters import ROAD_WAR


class GangKind(msgspec.Struct, frozen=True):
    id: str  # a classic house, or Road War
    name: str
    about: str
    look: Look

    def founded(self) -> Gang:
        return NEW_GANG if self.id == ROAD_WAR else new_gang(self.id, NEW_GANG.name)


@cache
def kinds() -> list[GangKind]:
    return load("gang-kinds", dict[str, list[GangKind]])["kind"]
