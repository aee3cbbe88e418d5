"""`check`: validate a map, roster or save, and say what the game reads in it."""

from argparse import Namespace
from collections import Counter
from pathlib import Path

import msgspec

from game.cli.check_lesson import check_lesson
from game.cli.output import print_json, print_table, print_text
from game.core.errors import BadInput
from game.rules.classic.roster import Recruit, gang_list
from game.rules.classic.tanks.records import TankRecord
from game.storage import saves
from game.storage.road_rosters import is_road_roster, load_road_roster
from game.storage.rosters import load_roster
from game.storage.tank_rosters import is_tank_roster, load_tanks
from game.table.tiled import load_table
from game.teaching.lesson import is_lesson


def run(args: Namespace) -> None:
    checkers = {".tmx": _check_map, ".toml": _check_roster, ".json": _check_save}
    if args.file.suffix.lower() not in checkers:
        raise BadInput(f"{args.file}: this is not named as a map (.tmx), a roster (.toml) or a save (.json).")
    checkers[args.file.suffix.lower()](args.file, args.json)


def _check_map(path: Path, as_json: bool) -> None:
    table = load_table(path)
    zones = [zone.name for zone in table.zones]
    if as_json:
        terrain = [
            {
                "class": piece.drawn_as,
                "name": piece.name,
                "bounds": piece.bounds,
                "base": piece.base,
                "tall": piece.tall,
            }
            for piece in table.pieces
        ]
        print_json({"kind": "map", "title": table.title, "size": table.size, "zones": zones, "terrain": terrain})
        return
    print_text(f'A sound map: {table.title}, {table.size[0]:g}" by {table.size[1]:g}". Zones: {", ".join(zones)}.')
    print_table(("Terrain", "Pieces"), Counter(piece.kind for piece in table.pieces).most_common())


def _check_roster(path: Path, as_json: bool) -> None:
    if is_lesson(path):
        check_lesson(path, as_json)
        return
    checker = _check_tanks if is_tank_roster(path) else _check_road_gang if is_road_roster(path) else _check_gang
    checker(path, as_json)


def _check_tanks(path: Path, as_json: bool) -> None:
    tanks = load_tanks(path)
    if as_json:
        print_json({"kind": "tanks", "tanks": msgspec.to_builtins(tanks)})
        return
    print_text(f"A sound roster of {len(tanks)} {'tank' if len(tanks) == 1 else 'tanks'}.")
    print_table(("Tank", "Hull points", "Shells", "Destroyed", "Out of ammunition"), map(_tank_row, tanks))


def _tank_row(tank: TankRecord) -> tuple[str, int, str, str, str]:
    shells = ", ".join(f"{gun} {count}" for gun, count in tank.shells.items())
    return tank.name, tank.hull_points, shells, ", ".join(tank.destroyed_guns), ", ".join(tank.empty_guns)


def _check_gang(path: Path, as_json: bool) -> None:
    gang = load_roster(path)
    if as_json:
        fighters = [msgspec.to_builtins(recruit) | {"cost": recruit.cost} for recruit in gang.fighters]
        print_json({"kind": "roster", **msgspec.to_builtins(gang), "cost": gang.cost, "fighters": fighters})
        return
    print_text(f"A legal roster: {gang.name}, of house {gang.house}, {gang.cost:,} credits.")
    rows = ((recruit.name, recruit.role, ", ".join(_belongings(recruit)), recruit.cost) for recruit in gang.fighters)
    print_table(("Fighter", "Role", "Kit", "Credits"), rows)
    if gang.cost > gang_list().credits:
        print_text(f"It costs more than the {gang_list().credits:,} credits that a new gang has.")


def _check_road_gang(path: Path, as_json: bool) -> None:
    gang = load_road_roster(path)
    if as_json:
        fighters = [msgspec.to_builtins(recruit) | {"cost": recruit.cost} for recruit in gang.fighters]
        rigs = [msgspec.to_builtins(rig) | {"cost": rig.cost} for rig in gang.rigs]
        priced = {"cost": gang.cost, "fighters": fighters, "rigs": rigs}
        print_json({"kind": "roster", "rules": "roadwar", **msgspec.to_builtins(gang), **priced})
        return
    print_text(f"A legal Road War roster: {gang.name}, {gang.cost:,} credits.")
    fitted = [", ".join([*(mount.kind for mount in rig.mounts), *(f.id for f in rig.upgrades)]) for rig in gang.rigs]
    builds = ((rig.name, rig.hull, rig.drive, parts, rig.cost) for rig, parts in zip(gang.rigs, fitted, strict=True))
    print_table(("Rig", "Hull", "Drive", "Mounts and upgrades", "Credits"), builds)
    rows = ((recruit.name, recruit.role, ", ".join(recruit.kit), recruit.cost) for recruit in gang.fighters)
    print_table(("Fighter", "Role", "Kit", "Credits"), rows)


def _belongings(recruit: Recruit) -> tuple[str, ...]:
    if (bike := recruit.bike) is None:
        return recruit.kit
    extras = ", ".join((*bike.customisations, *(f"{gun.weapon} on a {gun.mount}" for gun in bike.guns)))
    return (*recruit.kit, f"{bike.type} ({extras})" if extras else bike.type)


def _check_save(path: Path, as_json: bool) -> None:
    match = saves.load(path)
    battle = match.game.state
    gangs = {side.id: side.name for side in battle.sides}
    if as_json:
        played = {"scenario": match.scenario.id, "seed": match.seed, "players": match.players, "gangs": gangs}
        print_json({"kind": "save", **played, "turn": battle.turn, "phase": battle.phase, "finished": battle.over})
        return
    print_text(f"A sound save: {match.scenario.title}, turn {battle.turn}{', finished' if battle.over else ''}.")
    print_table(("Side", "Gang", "Player"), ((side, name, match.players[side]) for side, name in gangs.items()))
