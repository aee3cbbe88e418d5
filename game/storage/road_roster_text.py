"""Writes a Road War roster as `road_rosters` reads it."""

from collections.abc import Iterable, Iterator

from game.rules.roadwar.roster import Roster
from game.rules.roadwar.vehicles.design import Fitting, Mount, RigDesign, Seat
from game.storage.road_rosters import ROAD_WAR
from game.storage.tank_rosters import toml_string

_Value = str | int | float | Iterable["_Value"]


def as_toml(gang: Roster) -> str:
    lines = _pairs(rules=ROAD_WAR, name=gang.name, house=gang.house, colour=gang.colour, about=gang.about)
    lines += _pairs(seasoned=gang.seasoned)
    for recruit in gang.fighters:
        fields = _pairs(name=recruit.name, role=recruit.role, kit=recruit.kit, skills=recruit.skills)
        fields += _pairs(experience=recruit.experience, advances=recruit.advances, injuries=recruit.injuries)
        lines += ["", "[[fighters]]", *fields, *_pairs(recruited_as=recruit.recruited_as)]
    for rig in gang.rigs:
        lines += ["", "[[rigs]]", *_rig(rig)]
    return "\n".join(lines) + "\n"


def _rig(rig: RigDesign) -> Iterator[str]:
    yield from _pairs(name=rig.name, hull=rig.hull, drive=rig.drive)
    lists = {"seats": [*map(_seat, rig.seats)], "mounts": [*map(_mount, rig.mounts)]}
    lists["upgrades"] = [*map(_fitting, rig.upgrades)]
    lists["damage"] = [_inline(_pairs(**damage._asdict())) for damage in rig.damage]
    for key, entries in lists.items():
        if entries:
            yield from (f"{key} = [", *(f"    {entry}," for entry in entries), "]")


def _seat(seat: Seat) -> str:
    return _inline(_pairs(fighter=seat.occupant, at=seat.at)) if seat.at else toml_string(seat.occupant)


def _mount(mount: Mount) -> str:
    seat = mount.seat and mount.seat + 1
    return _inline(_pairs(type=mount.kind, weapon=mount.weapon, seat=seat, at=mount.at, facing=mount.facing))


def _fitting(fitting: Fitting) -> str:
    on, seat = fitting.on and fitting.on + 1, fitting.seat and fitting.seat + 1
    pairs = _pairs(type=fitting.id, on=on, seat=seat, side=fitting.side, holds=fitting.contents)
    return _inline(pairs) if len(pairs) > 1 else toml_string(fitting.id)


def _inline(pairs: list[str]) -> str:
    return f"{{ {', '.join(pairs)} }}"


def _pairs(**fields: _Value | None) -> list[str]:
    """What is empty or zero is left out."""
    return [f"{key} = {_written(value)}" for key, value in fields.items() if value]


def _written(value: _Value) -> str:
    if isinstance(value, str):
        return toml_string(value)
    return repr(value).lower() if isinstance(value, int | float) else f"[{', '.join(map(_written, value))}]"
