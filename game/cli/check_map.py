"""`check` for a map."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from game.cli.output import print_json, print_table, print_text
from game.core.errors import BadInput
from game.play.setup import Setup, prepare
from game.scenarios import SCENARIOS
from game.table.terrain import Table
from game.table.tiled import MapFile, read_map, unknown_in
from game.table.zones import is_cut_off, sealed_places

_MOST_NAMED = 8


def check_map(path: Path, as_json: bool) -> None:
    drawn = read_map(path)
    table, warnings, refusals = drawn.table, _warnings(drawn), _refusals(drawn.table)
    zones, suits = [zone.name for zone in table.zones], [each for each in SCENARIOS if each not in refusals]
    if as_json:
        terrain = [
            {"class": each.drawn_as, "name": each.name, "bounds": each.bounds, "base": each.base, "tall": each.tall}
            for each in table.pieces
        ]
        found = {"title": table.title, "size": table.size, "zones": zones, "terrain": terrain}
        print_json({"kind": "map", **found, "scenarios": suits, "warnings": warnings})
        return
    print_text(f'A sound map: {table.title}, {table.size[0]:g}" by {table.size[1]:g}". Zones: {", ".join(zones)}.')
    print_table(("Terrain", "Pieces"), Counter(piece.drawn_as for piece in table.pieces).most_common())
    print_table(("Scenario", "On this map"), ((each, refusals.get(each, "Plays.")) for each in SCENARIOS))
    for warning in warnings:
        print_text(warning)


def _refusals(table: Table) -> dict[str, str]:
    """Why each scenario that cannot be set up on it cannot."""
    refusals = {}
    for scenario in SCENARIOS:
        try:
            prepare(Setup(scenario), table).opening(0)
        except BadInput as error:
            refusals[scenario] = str(error).removeprefix(table.source).removeprefix(":").strip()
    return refusals


def _warnings(drawn: MapFile) -> list[str]:
    holders = (drawn, *drawn.layers, *drawn.objects)
    unused = sorted({name for holder in holders for name in unknown_in(holder.properties)})
    warnings = [f"The game does not use these properties: {', '.join(unused)}."] if unused else []
    warnings += _dead_ends(drawn.table)
    return warnings + [f"The picture {path} is missing, so its place is drawn plainly." for path in drawn.missing]


def _dead_ends(table: Table) -> Iterator[str]:
    for zone in table.zones:
        if is_cut_off(table, zone):
            yield f'Zone "{zone.name}" has no way to another zone, on foot or by a jump, so a battle may never end.'
        if places := [f'x {x:g}", y {y:g}"' + f', {z:g}" up' * (z > 0) for x, y, z in sealed_places(table, zone)]:
            where = "; ".join(places[:_MOST_NAMED]) + f"; and {len(places) - _MOST_NAMED} more" * (
                len(places) > _MOST_NAMED
            )
            yield f'Zone "{zone.name}" has sealed ground, which nobody could leave and the line-up avoids: at {where}.'
