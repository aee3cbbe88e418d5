"""Colours as Tiled writes them: #RRGGBB or #AARRGGBB, with or without the #."""

import re

from game.core.errors import BadInput
from game.table.tiled.document import Node
from game.table.tiled.model import Colour


def colour_of(text: str, name: str, place: str) -> Colour:
    digits = re.fullmatch(r"#?([0-9a-f]{2})?([0-9a-f]{6})", text.strip().lower())
    if digits is None:
        raise BadInput(f"{place}: {name} must be like #ffd9a0, not {text[:40]!r}")
    red, green, blue, alpha = bytes.fromhex(digits[2] + (digits[1] or "ff"))
    return (red, green, blue, alpha)


def colour_in(node: Node, name: str) -> Colour | None:
    return colour_of(node.get(name), name, node.place) if node.get(name) else None


def multiplied(first: Colour | None, second: Colour | None) -> Colour | None:
    if first is None or second is None:
        return first or second
    red, green, blue, alpha = (round(a * b / 255) for a, b in zip(first, second, strict=True))
    return (red, green, blue, alpha)
