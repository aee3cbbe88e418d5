"""Deployment zones spaced evenly round any table."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import shapely
from msgspec.structs import replace
from shapely.ops import substring

from game.core.errors import BadInput
from game.core.space import Outline, bearing
from game.scenarios.named_feature import NamedFeature
from game.scenarios.script.format import Script
from game.table.terrain import Table, Zone
from game.table.zones import has_room, is_cut_off

DEPTH = 8.0
_SHARE = 0.45  # of the way round the table that is somebody's zone
_TURNS_TRIED = (0.0, 0.5, 0.25, 0.75)  # shares of the way from one zone to the next
_COMPASS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")


class EvenZones(NamedFeature[Any]):
    name = "even-zones"

    def table(self, table: Table, script: Script, gangs: Mapping[str, Any]) -> Table:
        return with_even_zones(table, len(script.sides), max(len(gang.fighters) for gang in gangs.values()))


@lru_cache(maxsize=8)
def with_even_zones(table: Table, gangs: int, fighters: int) -> Table:
    """In place of the map's own. The ring is turned until each has room for this many fighters, and a way out."""
    roomy = []
    for turned in _TURNS_TRIED if min(table.size) > 3 * DEPTH else ():
        laid = replace(table, zones=_zones(table, gangs, turned))
        if all(has_room(laid, zone, fighters) for zone in laid.zones):
            if not any(is_cut_off(laid, zone) for zone in laid.zones):
                return laid
            roomy.append(laid)
    if roomy:
        return roomy[0]
    raise BadInput(
        f"{table.source or table.title}: Free-for-All needs room round the edges for {gangs} gangs of {fighters}."
    )


def _zones(table: Table, gangs: int, turned: float) -> tuple[Zone, ...]:
    """Clockwise from the north, each a stretch of the band along the table's edges."""
    (width, height), half = table.size, DEPTH / 2
    corners = [(width - half, half), (width - half, height - half), (half, height - half), (half, half)]
    laps = shapely.LineString([(width / 2, half), *corners * 3, (width / 2, half)])
    lap = laps.length / 3
    zones = []
    for number in range(gangs):
        middle, reach = lap + lap * (number + turned) / gangs, lap * _SHARE / gangs / 2
        band = substring(laps, middle - reach, middle + reach).buffer(half, cap_style="flat", join_style="mitre")
        outline: Outline = tuple((round(x, 2), round(y, 2)) for x, y in band.simplify(0.01).exterior.coords[:-1])
        spot = laps.interpolate(middle)
        way = bearing((0.5, 0.5), (spot.x / width, spot.y / height))
        zones.append(Zone(_COMPASS[round(way / 45) % len(_COMPASS)], outline))
    return tuple(zones)
