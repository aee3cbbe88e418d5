"""Custom properties and classes, as people type them."""

import re
from contextlib import suppress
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
    return {_SPELLINGS.get(slug(each.get("name")), each.get("name")): _value(each) for each in holder.all("property")}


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
