"""The tiles down the table's right edge, which companions offer."""

from collections.abc import Iterable

from pygame import Rect

from game.ui.battle.tool import Tool
from game.ui.kit import Ui

RAIL_WIDTH = 62
_TILE = (56, 54)


def draw_tool_rail(ui: Ui, table: Rect, tools: Iterable[Tool]) -> None:
    """Each tile's id is `tool.` and its label in lower case."""
    tile = Rect((table.right - _TILE[0] - 10, table.y + 10), _TILE)
    for tool in tools:
        clicked = ui.button(
            f"tool.{tool.label.lower()}",
            tile,
            tool.label,
            icon=tool.icon,
            key_hint=tool.key.upper(),
            selected=tool.selected,
            barred=tool.barred,
            tooltip=tool.tooltip,
        )
        pressed = ui.key(ord(tool.key))
        if pressed and tool.barred:
            ui.toast(tool.barred)
        elif clicked or pressed:
            tool.use()
        tile = tile.move(0, _TILE[1] + 4)
