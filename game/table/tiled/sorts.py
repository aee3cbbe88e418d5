"""The classes and properties that tell apart pieces of one kind: their sort, and whether they break."""

from game.core.errors import BadInput
from game.table.terrain import Kind, Sort
from game.table.tiled.document import checked_number
from game.table.tiled.model import Properties
from game.table.tiled.properties import switch

SORTED: dict[str, tuple[Kind, Sort]] = {
    "fence": ("wall", "fence"),
    "tank-trap": ("wall", "tank-trap"),
    "debris": ("wall", "debris"),
    "river": ("impassable", "river"),
}
_FLIMSY = {"toughness": 4, "wounds": 1}
_STURDIEST = 10


def sort_of(given: str, properties: Properties, where: str) -> Sort:
    if not switch(properties, "swings", where):
        return SORTED[given][1] if given in SORTED else ""
    if given not in ("floor", "wall"):
        raise BadInput(f"{where}: only the classes floor and wall can swing, and this has the class {given}")
    if _FLIMSY.keys() & properties.keys():
        raise BadInput(f"{where}: what swings cannot break; remove its toughness and wounds")
    return "bridge"


def breaks_of(kind: str, sort: Sort, properties: Properties, where: str) -> tuple[int, int] | None:
    if kind != "wall" or not (sort == "debris" or _FLIMSY.keys() & properties.keys()):
        return None
    return _whole(properties, "toughness", where), _whole(properties, "wounds", where)


def _whole(properties: Properties, name: str, where: str) -> int:
    number = checked_number(properties.get(name, _FLIMSY[name]), name, where, 1, _STURDIEST)
    if number != int(number):
        raise BadInput(f"{where}: {name} must be a whole number, not {number}")
    return int(number)
