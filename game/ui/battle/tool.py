"""An aid that the player can turn on, offered as a tile down the table's right edge."""

from collections.abc import Callable
from typing import NamedTuple


class Tool(NamedTuple):
    label: str
    icon: str
    key: str  # a letter
    tooltip: str
    use: Callable[[], None]
    selected: bool = False
    barred: str = ""
