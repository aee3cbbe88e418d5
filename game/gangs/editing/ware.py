"""Something that a fighter or a vehicle has, or could buy."""

from functools import cache
from typing import NamedTuple

from game.rules.rulebook import rulebook
from game.rules.rulebook_text import blocks

_SHORTEST_GIST = 40  # letters
_SHORT = {"Range": "", "To hit": "hit ", "Strength": "S ", "Damage": "D ", "Save": "save ", "Ammo": "ammo "}
_SHORT |= {"S": "S ", "AP": "AP ", "D": "D "}


class Ware(NamedTuple):
    id: str
    name: str
    cost: int
    effect: str
    rule: str
    weapon: str = ""  # the id of a weapon to picture
    icon: str = ""  # or else an icon's name


@cache
def profiles(rule: str) -> list[dict[str, str]]:
    """The lines of the first table in a rulebook entry, each by its columns' names."""
    table = next((block.rows for block in blocks(rulebook()[rule].text) if block.kind == "table"), ((),))
    return [dict(zip(table[0], row, strict=True)) for row in table[1:]]


def remarks(rule: str) -> list[str]:
    """The points that its entry lists."""
    return [row[0] for block in blocks(rulebook()[rule].text) if block.kind == "list" for row in block.rows]


@cache
def gist(rule: str) -> str:
    """The first profile of a weapon or its ammunition in a line, or else how the entry begins."""
    entry, lines = rulebook()[rule], profiles(rule)
    if lines and (entry.weapon or "Range" in lines[0]):
        cells = ((key, value.replace(" / ", "/")) for key, value in lines[0].items() if key in _SHORT and value != "-")
        return " · ".join(_SHORT[key] + value for key, value in cells)
    paragraph = entry.text.partition("\n")[0]
    return paragraph[: paragraph.find(". ", _SHORTEST_GIST) + 1 or None]


def _is_for_sale(rule: str) -> bool:
    """Whether it is the entry of a ware, and not of some wider rule."""
    return rule in rulebook() and (rulebook()[rule].cost is not None or ".kit." in rule)


def has_more(rule: str) -> bool:
    """Whether it is a ware's entry that says more than its gist."""
    return _is_for_sale(rule) and rulebook()[rule].text != gist(rule)


def explained(detail: str, rule: str) -> str:
    """A ware that comes with no words of its own has its entry's."""
    return detail or (gist(rule) if _is_for_sale(rule) else "")
