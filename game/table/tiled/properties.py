"""Custom properties and classes, as people type them."""

import re
from contextlib import suppress
from difflib import get_close_matches
from functools import lru_cache
from xml.etree.ElementTree import Element, SubElement

from game.table.tiled import limits
from game.table.tiled.document import Node, checked_number
from game.table.tiled.model import Properties

_KNOWN = ("pixels_per_inch", "title", "daylight", "name", "base", "tall", "colour", "radius", "strength")
_KNOWN_OF_PIECES = ("swings", "toughness", "wounds")
_SPELLINGS = {name.replace("_", "-"): name for name in (*_KNOWN, *_KNOWN_OF_PIECES)} | {"color": "colour"}


def slug(text: str) -> str:
    return re.sub(r"[\s_-]+", "-", text.strip().lower())


def class_of(node: Node) -> str:
    # Tiled 1.9 alone writes `class`; releases before and after write `type`.
    return slug(node.get("class") or node.get("type"))


def properties_of(node: Node) -> Properties:
    holder = node.first("properties")
    if holder is None:
        return {}
    if len(holder.children) > limits.PROPERTIES:
        raise node.refusal(f"it is over the limit of {limits.PROPERTIES} properties")
    properties: Properties = {}
    for each in holder.all("property"):
        name = _SPELLINGS.get(slug(each.get("name")), each.get("name"))
        if name in properties:
            raise node.refusal(f"it has the property {name} twice, spelt in two ways")
        properties[name] = _value(each)
    for name in unknown_in(properties):
        if (meant := _misspelling_of(name)) and meant not in properties:
            raise node.refusal(f"the property {name[:40]!r} is unknown; did you mean {meant!r}?")
    return properties


def unknown_in(properties: Properties) -> list[str]:
    """Those that the game has no use for. A map may have them for its maker's own ends."""
    return [name for name in properties if name not in _SPELLINGS.values()]


@lru_cache(maxsize=1024)
def _misspelling_of(name: str) -> str:
    """Letters swapped, dropped or doubled. A short word with one letter changed, such as wall or case, is another."""
    typed = slug(name)[:40]
    swapped = (known for known in _SPELLINGS if sorted(known) == sorted(typed) and known[0] == typed[0])
    meant = next(swapped, "") or next(iter(get_close_matches(typed, _SPELLINGS, n=1, cutoff=0.85)), "")
    return _SPELLINGS.get(meant, "")


def _value(node: Node) -> str | float | bool:
    text = node.get("value", node.text)
    # A bad number stays as text, to be refused in the name of the object that needs it.
    with suppress(ValueError):
        match node.get("type"):
            case "bool":
                return text == "true"
            case "int" | "object":
                return int(text)
            case "float":
                return float(text)
    return text


def write_properties(element: Element, properties: Properties) -> None:
    holder = SubElement(element, "properties")
    for name, value in properties.items():
        kind = "string" if isinstance(value, str) else type(value).__name__
        SubElement(holder, "property", name=name, type=kind, value=str(value))


def measure(properties: Properties, name: str, default: float, place: str) -> float:
    """A property in inches."""
    return round(checked_number(properties.get(name, default), name, place, 0, limits.TABLE_INCHES), 3)
