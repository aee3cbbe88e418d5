"""The roster of stolen tanks that a raid leaves for the next game. docs/rosters.md describes the file."""

from collections.abc import Sequence
from pathlib import Path

import msgspec
import tomli_w

from game.folders import saves_folder
from game.rules.classic.vehicles.tanks.designs import designs
from game.rules.classic.vehicles.tanks.records import MOST_SHELLS, TankRecord
from game.storage.documents import OtherKind
from game.storage.files import write_atomically
from game.storage.housekeeping import new_file
from game.storage.typed.fields import Faults, all_of, keyed, list_of, refuse_newer
from game.storage.typed.spelling import letters, quoted
from game.storage.typed.tables import TypedTable
from game.storage.typed.toml import read_toml

KIND = "tanks"
VERSION = 1
MOST_TANKS = 50
LONGEST_NAME = 200
_STEM = "stolen-tanks"


def save_tanks(records: Sequence[TankRecord]) -> Path:
    """Writes a new file among the saves, and gives its path. Raises WriteFailed."""
    path = new_file(saves_folder(), _STEM, ".toml")
    tanks = [msgspec.structs.asdict(record) for record in records]
    write_atomically(path, tomli_w.dumps({"kind": KIND, "version": VERSION, "tanks": tanks}).encode())
    return path


def saved_tanks() -> list[Path]:
    """The files that `save_tanks` has written."""
    return sorted(saves_folder().glob(f"{_STEM}*.toml"))


def is_tank_roster(path: Path) -> bool:
    return not {"kind", "tanks"}.isdisjoint(map(letters, read_toml(path)))


def load_tanks(path: Path) -> tuple[TankRecord, ...]:
    """Raises BadInput for anything but a sound roster of tanks."""
    place, document = str(path), read_toml(path)
    if not any(letters(key) == "kind" and letters(str(value)) == KIND for key, value in document.items()):
        raise OtherKind(f'{path} is not a roster of tanks, which starts with kind = "{KIND}".')
    refuse_newer(document, VERSION, place)
    roster = keyed(document, ("kind",), ("version", "tanks"), place)
    entries = list_of(roster.get("tanks", []), MOST_TANKS, f"{place}: tanks", "a [[tanks]] table for each")
    return all_of(_record, ((entry, f"{place}: tank {number}") for number, entry in enumerate(entries, 1)))


def _record(entry: object, place: str) -> TankRecord:
    required = ("name", "design", "hull_points", "shells")
    table = TypedTable(entry, required, ("destroyed_guns", "empty_guns"), place, Faults())
    name, kind = table.title(LONGEST_NAME), table.one_of("design", designs())
    design = designs()[kind or table.checked(kind)]  # its guns cannot be read without it
    guns = {gun.id: gun for gun in design.guns}
    stores = TypedTable(table.values.get("shells", {}), (), guns, f"{table.place}: shells", table.faults)
    for gun in (gun for gun in stores.values if not guns[gun].uses_shells):
        table.faults.append(f"{table.place}: {quoted(gun)} has no store of shells.")
    shells = {gun: stores.whole(gun, 0, MOST_SHELLS) for gun in stores.values}
    lost = [table.ids(key, guns, "gun", len(guns)) for key in ("destroyed_guns", "empty_guns")]
    return table.checked(TankRecord(name, kind, table.whole("hull_points", 1, design.hull_points), shells, *lost))
