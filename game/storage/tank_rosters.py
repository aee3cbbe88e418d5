"""The roster of stolen tanks that a raid leaves for the next game. docs/rosters.md describes the file."""

from collections.abc import Sequence
from pathlib import Path

import msgspec
import tomli_w

from game.core.errors import BadInput
from game.folders import saves_folder
from game.rules.classic.tanks.designs import designs
from game.rules.classic.tanks.records import TankRecord
from game.storage.documents import OtherKind
from game.storage.files import write_atomically
from game.storage.housekeeping import new_file
from game.storage.spelling import letters, quoted
from game.storage.typed_fields import keyed, list_of, name_of, one_of, refuse_newer, whole_of
from game.storage.typed_toml import read_toml

KIND = "tanks"
VERSION = 1
MOST_SHELLS = 12
MOST_TANKS = 50
LONGEST_NAME = 200


def save_tanks(records: Sequence[TankRecord]) -> Path:
    """Writes a new file among the saves, and gives its path. Raises WriteFailed."""
    path = new_file(saves_folder(), "stolen tanks", ".toml")
    tanks = [msgspec.structs.asdict(record) for record in records]
    write_atomically(path, tomli_w.dumps({"kind": KIND, "version": VERSION, "tanks": tanks}).encode())
    return path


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
    return tuple(_record(entry, f"{place}: tank {number}") for number, entry in enumerate(entries, 1))


def _record(entry: object, place: str) -> TankRecord:
    fields = keyed(entry, ("name", "design", "hull_points", "shells"), ("destroyed_guns", "empty_guns"), place)
    name = name_of(fields["name"], LONGEST_NAME, place)
    place = f"{place} ({name})"
    kind = one_of(fields["design"], designs(), "design", place)
    design = designs()[kind]
    guns = {gun.id: gun for gun in design.guns}

    def listed(key: str) -> tuple[str, ...]:
        named = list_of(fields.get(key, []), len(guns), f"{place}: {key}", "a list of guns")
        return tuple(one_of(gun, guns, "gun", place) for gun in named)

    shells = keyed(fields["shells"], (), tuple(guns), f"{place}: shells")
    for gun, count in shells.items():
        if not guns[gun].uses_shells:
            raise BadInput(f"{place}: {quoted(gun)} has no store of shells.")
        shells[gun] = whole_of(count, 0, MOST_SHELLS, f"{place}: the shells for {quoted(gun)}")
    hull_points = whole_of(fields["hull_points"], 1, design.hull_points, f"{place}: hull_points")
    return TankRecord(name, kind, hull_points, shells, listed("destroyed_guns"), listed("empty_guns"))
