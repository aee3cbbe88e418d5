"""The list of saved battles that the load and save screens share."""

import time
from collections.abc import Sequence

from pygame import Rect

from game.storage.battles.replays import is_recent
from game.storage.battles.saves import SaveInfo, autosave_path
from game.ui.kit import Ui, theme
from game.ui.menus import lists

ROW_PITCH = 62


def battle_summary(info: SaveInfo) -> str:
    stage = "Finished" if info.finished else f"Turn {info.turn}" if info.turn else "Deployment"
    gangs = " v ".join(info.gangs) if len(info.gangs) <= 3 else f"{len(info.gangs)} gangs"
    return f"{stage} · {gangs} · {info.title}"


def is_automatic(info: SaveInfo) -> bool:
    return info.path == autosave_path() or is_recent(info.path)


def save_list(ui: Ui, id: str, rect: Rect, saves: Sequence[SaveInfo], chosen: SaveInfo | None) -> SaveInfo | None:
    """Returns the save that was clicked. Each row's id is `id.name`."""
    if not saves:
        ui.box(rect, theme.WELL)
        ui.icon("save", (rect.centerx - 20, rect.centery - 44, 40, 40), theme.LINE)
        ui.text("Nothing here yet", (rect.centerx, rect.centery + 18), "heading", theme.FAINT, anchor="center")
        return None
    clicked = None
    with ui.scroll(id, rect.move_to(width=rect.width + 12)) as rows:
        for _, info, row in rows.in_view(saves, ROW_PITCH - 4, gap=4):
            touch = lists.row(ui, f"{id}.{info.name}", row, tooltip=info.problem, chosen=info is chosen, sound="select")
            _describe(ui, row, info)
            if touch.clicked:
                clicked = info
    return clicked


def _describe(ui: Ui, row: Rect, info: SaveInfo) -> None:
    automatic = is_automatic(info)
    lists.draw_icon(
        ui, row, "trophy" if info.finished else "restart" if automatic else "save", faulty=bool(info.problem)
    )
    name = "Autosave" if info.path == autosave_path() else (automatic and info.title) or info.name
    ui.text(name, (row.x + 58, row.y + 9), "body", theme.BRIGHT, width=row.width - 220, size=17)
    note = "This file cannot be loaded" if info.problem else battle_summary(info)
    ui.text(note, (row.x + 58, row.y + 33), "small", theme.BAD if info.problem else None, width=row.width - 74)
    ui.text(date_text(info.time), (row.right - 16, row.y + 20), "small", anchor="midright")


def date_text(seconds: float) -> str:
    try:
        return time.strftime("%d %b %Y, %H:%M", time.localtime(seconds))
    except (OverflowError, OSError, ValueError):  # the number comes from the file
        return ""
