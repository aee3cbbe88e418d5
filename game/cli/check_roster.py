"""`check` for a roster: a classic gang, a Road War gang or stolen tanks."""

from pathlib import Path

import msgspec

from game.cli.output import print_json, print_table, print_text
from game.rules.classic.roster.gang import Recruit, gang_list
from game.rules.classic.roster.kit_pieces import on_guns, on_which
from game.rules.classic.vehicles.tanks.records import TankRecord
from game.storage.rosters.classic import load_roster
from game.storage.rosters.road_rosters import is_road_roster, load_road_roster
from game.storage.rosters.tank_rosters import is_tank_roster, load_tanks


def check_roster(path: Path, as_json: bool) -> None:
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
        priced = {"cost": gang.cost, "rating": gang.rating, "fighters": fighters}
        print_json({"kind": "roster", **msgspec.to_builtins(gang), **priced})
        return
    print_text(f"A legal roster: {gang.name}, of house {gang.house}, {gang.cost:,} credits, rating {gang.rating:,}.")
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
    kit = tuple(f"{item} {on_which(recruit.kit, item, gun)}".strip() for item, gun in on_guns(recruit.kit))
    if (bike := recruit.bike) is None:
        return kit
    extras = ", ".join((*bike.customisations, *(f"{gun.weapon} on a {gun.mount}" for gun in bike.guns)))
    return (*kit, f"{bike.type} ({extras})" if extras else bike.type)
