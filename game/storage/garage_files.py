"""What the Garage writes among the saves: rosters and vehicle cards."""

import itertools
import os
import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from game.core.errors import BadInput
from game.folders import saves_folder
from game.rules.roadwar.roster import Roster
from game.rules.roadwar.vehicles.design import Fitting, Mount, RigDesign, Seat
from game.storage.files import WriteFailed, write_atomically
from game.storage.road_rosters import ROAD_WAR, load_unfinished, parse
from game.storage.rosters import LARGEST_FILE
from game.storage.tank_rosters import toml_string

_Value = str | int | float | Iterable["_Value"]


def gangs_folder() -> Path:
    return saves_folder() / "gangs"


def saved_gangs() -> dict[Path, Roster]:
    """Legal or not. A file that cannot be read is left out: `check` says why."""
    found = {}
    with suppress(OSError):
        for path in sorted(gangs_folder().glob("*.toml")):
            with suppress(BadInput):
                found[path] = load_unfinished(path)
    return found


def save_gang(gang: Roster, path: Path | None = None) -> Path:
    """Writes over `path`, or else to a new file. Raises WriteFailed."""
    path = path or _unused(gangs_folder(), gang.name, ".toml")
    text = as_toml(gang)
    try:
        parse(tomllib.loads(text), "the gang")
    except BadInput as error:
        raise WriteFailed(f"Cannot write {path}: {error}") from error
    if len(text.encode()) > LARGEST_FILE:
        raise WriteFailed(f"Cannot write {path}: it would be larger than {LARGEST_FILE:,} bytes.")
    write_atomically(path, text.encode())
    return path


def save_card(name: str, page: str) -> Path:
    """Writes a new file. Raises WriteFailed."""
    path = _unused(saves_folder() / "cards", name, ".html")
    write_atomically(path, page.encode())
    return path


def _unused(folder: Path, name: str, suffix: str) -> Path:
    stem = "-".join(re.findall(r"[^\W_]+", name.lower())) or "unnamed"
    paths = (folder / f"{stem}-{number}{suffix}" for number in itertools.count(1))
    return next(path for path in paths if not os.path.lexists(path))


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
