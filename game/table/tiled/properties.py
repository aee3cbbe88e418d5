"""Custom properties and classes, as people type them."""

import re
from contextlib import suppress
from difflib import get_close_matches
from functools import lru_cache
from xml.etree.ElementTree import Element, SubElement

from game.core.errors import BadInput
from game.table.tiled import limits
from game.table.tiled.document import Node, checked_number
from game.table.tiled.model import Properties

_KNOWN = ("pixels_per_inch", "title", "daylight", "name", "base", "tall", "colour", "radius", "strength")
_KNOWN_OF_PIECES = ("swings", "toughness", "wounds")
_SPELLINGS = {name.replace("_", "-"): name for name in (*_KNOWN, *_KNOWN_OF_PIECES)} | {"color": "colour"}
_SWITCHES = ("daylight", "swings")
_TRUTHS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)
_INCHES = ("", '"', "''", "”", "″", "in", "inch", "inches")
_NUMBERS: dict[str, tuple[str, ...]] = {  # each with the units that it may be typed with
    **dict.fromkeys(("base", "tall", "radius"), _INCHES),
    **dict.fromkeys(("strength", "toughness", "wounds"), ("",)),
    "pixels_per_inch": ("", "px", "pixels"),
}
# A comma before three digits might part thousands, so that is left to be refused.
_TYPED_NUMBER = re.compile(r"(?P<number>\d+(\.\d*|,\d\d?)?|\.\d+)\s*(?P<unit>\D*)")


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
        properties[name] = _value(each, name)
    # A text property starts empty in Tiled, and says nothing until it is filled in.
    properties = {name: value for name, value in properties.items() if value != "" or name not in _SPELLINGS.values()}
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


def _value(node: Node, name: str) -> str | float | bool:
    """What the game uses is read for what it says, whichever type it was given in Tiled."""
    text = node.get("value", node.text)
    word = text.strip().lower()
    # A bad value stays as text, to be refused in the name of the object that needs it.
    if name in _SWITCHES or node.get("type") == "bool":
        return _TRUTHS.get(word, text)
    if name in _NUMBERS and (typed := _TYPED_NUMBER.fullmatch(word)) and typed["unit"] in _NUMBERS[name]:
        return float(typed["number"].replace(",", "."))
    with suppress(ValueError):
        match node.get("type"):
            case "int" | "object":
                return int(text)
            case "float":
                return float(text)
    return text


def switch(properties: Properties, name: str, place: str) -> bool:
    value = properties.get(name, False)
    if not isinstance(value, bool):
        raise BadInput(f"{place}: {name} must be true or false, not {str(value)[:40]!r}")
    return value


def write_properties(element: Element, properties: Properties) -> None:
    holder = SubElement(element, "properties")
    for name, value in properties.items():
        kind = "string" if isinstance(value, str) else type(value).__name__
        SubElement(holder, "property", name=name, type=kind, value=str(value))


def measure(properties: Properties, name: str, default: float, place: str) -> float:
    """A property in inches."""
    return round(checked_number(properties.get(name, default), name, place, 0, limits.TABLE_INCHES), 3)
