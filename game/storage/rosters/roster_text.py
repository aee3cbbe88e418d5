"""Writes a roster of either rule set, as `rosters` and `road_rosters` read it."""

from typing import Any

import tomli_w
from msgspec.structs import asdict

from game.rules.classic.roster.gang import Recruit, Roster
from game.rules.classic.vehicles.bikes.spec import BikeSpec
from game.rules.roadwar.roster.gang import Roster as RoadRoster
from game.rules.roadwar.vehicles.design import Fitting, Mount, RigDesign, Seat
from game.storage.rosters.classic import MOUNT_KEYS
from game.storage.rosters.road_rosters import ROAD_WAR


def roster_text(gang: Roster | RoadRoster) -> str:
    """Keys that are at their defaults are left out."""
    return _classic_text(gang) if isinstance(gang, Roster) else _road_text(gang)


def _classic_text(roster: Roster) -> str:
    extras = {"about": roster.about, "colour": roster.colour, "territories": roster.territories}
    head = tomli_w.dumps({"name": roster.name, "house": roster.house, **_given(extras)})
    fighters = [_fighter_table(recruit, roster) for recruit in roster.fighters]
    return f"{head}\n{tomli_w.dumps({'fighters': fighters})}"


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value}


def _fighter_table(recruit: Recruit, roster: Roster) -> dict[str, Any]:
    partner, rider = (None if n is None else roster.fighters[n].name for n in (recruit.partner, recruit.rides_with))
    extras = {
        "recruited-as": recruit.recruited_as,
        "fee": recruit.fee,
        "experience": recruit.experience,
        "kit": recruit.kit,
        "size": "" if recruit.size == "normal" else recruit.size,
        "skills": recruit.skills,
        "injuries": recruit.injuries,
        "hates": recruit.hates,
        "partner": partner,
        "rides-with": rider,
        "bike": recruit.bike and bike_table(recruit.bike),
    }
    table = {"name": recruit.name, "role": recruit.role, **_given(extras)}
    if recruit.no_loss is not None:
        table["no-loss"] = recruit.no_loss
    if recruit.profile:
        usual = asdict(recruit.calling.profile)
        table["profile"] = {stat: value for stat, value in asdict(recruit.profile).items() if value != usual[stat]}
    return table


def bike_table(bike: BikeSpec) -> dict[str, Any]:
    keys = {mount: key for key, mount in MOUNT_KEYS.items()}
    guns = {keys[gun.mount, gun.in_side_car]: gun.weapon for gun in bike.guns}
    return {"type": bike.type, **_given({"customisations": bike.customisations, "faults": bike.faults}), **guns}


def _road_text(gang: RoadRoster) -> str:
    head = {"rules": ROAD_WAR, **_given(asdict(gang))}
    fighters = [_given(asdict(recruit)) for recruit in gang.fighters]
    return tomli_w.dumps(head | {"fighters": fighters, "rigs": [_rig_table(rig) for rig in gang.rigs]})


def _rig_table(rig: RigDesign) -> dict[str, Any]:
    lists = {
        "seats": [_seat_entry(seat) for seat in rig.seats],
        "mounts": [_mount_entry(mount) for mount in rig.mounts],
        "upgrades": [_fitting_entry(fitting) for fitting in rig.upgrades],
        "damage": [_given(damage._asdict()) for damage in rig.damage],
    }
    return {"name": rig.name, "hull": rig.hull, "drive": rig.drive, **_given(lists)}


def _seat_entry(seat: Seat) -> str | dict[str, Any]:
    return _given({"fighter": seat.occupant, "at": seat.at}) if seat.at else seat.occupant


def _mount_entry(mount: Mount) -> dict[str, Any]:
    seat = mount.seat and mount.seat + 1
    return _given({"type": mount.kind, "weapon": mount.weapon, "seat": seat, "at": mount.at, "facing": mount.facing})


def _fitting_entry(fitting: Fitting) -> str | dict[str, Any]:
    on, seat = fitting.on and fitting.on + 1, fitting.seat and fitting.seat + 1
    details = _given({"on": on, "seat": seat, "side": fitting.side, "holds": fitting.contents})
    return {"type": fitting.id, **details} if details else fitting.id
