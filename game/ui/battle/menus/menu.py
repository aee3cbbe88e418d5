"""The battle's menu, and the list of keys."""

from collections.abc import Mapping

import pygame
from pygame import Rect

from game.ui.kit import Ui, theme

DEMO_TIP = "For showing the game: an action at a time, forward and back, with names, reasons and large type"
_ITEMS = {
    "save": ("Save", "save", ""),
    "load": ("Load", "load", ""),
    "players": ("Players", "bot", "Hand any side to a bot, or take it back"),
    "demo": ("Demo mode", "pointer", DEMO_TIP),
    "replay": ("Replay so far", "replay", "Watch this battle again, and come back"),
    "sandbox": ("Sandbox", "edit", "A copy of this position, in which you can change anything"),
    "rules": ("Rules", "book", ""),
    "keys": ("Keys", "help", ""),
    "settings": ("Settings", "settings", ""),
    "restart": ("Restart", "restart", ""),
}
KEYS = (
    ("Click", "Select a unit, or use the chosen action"),
    ("Press, drag, release", "Move there, and face the way you drag"),
    ("Shift+click", "Add a waypoint"),
    ("Drag, Ctrl+click, G", "Group those in a box, one more, or everyone"),
    ("Right-click", "Cancel, or select nobody"),
    ("1 to 0, J, O, U, X, Y", "The action with that key; with Shift, if marked"),
    ("Tab, Shift+Tab", "The next or previous unit that can act"),
    ("Enter", "End the phase, or take the preselected answer"),
    ("B", "Let the bot do the rest of the phase"),
    ("H, P", "A hint; who plays each side"),
    ("Space", "Skip the animation; hold to keep skipping"),
    ("I", "Pin the odds, to click a roll or a modifier"),
    ("Ctrl+Z", "Undo"),
    ("Wheel, Ctrl+scroll, + and -", "Zoom"),
    ("WASD, arrows, right-drag", "Pan; so do two fingers, and Shift+scroll"),
    ("F, C, N", "The whole table; the flat plan; names"),
    ("Alt, held", "Point at the floor over or under this one"),
    ("PageDown, PageUp, Q, E", "Peel a storey off, or put it back"),
    ("V", "Shade what the enemy side can see"),
    ("R, M", "Ruler; demo mode"),
    (", . [ ]", "In demo mode, an action or a turn back or on"),
    ("Ctrl+S", "Save"),
    ("F1, F11, Esc", "These keys, full screen, the menu"),
)


def draw_menu(ui: Ui, way_out: str, barred: Mapping[str, str], *, demo: bool) -> str:
    """The key of the item that was chosen, if any. Those that are barred are left out."""
    items = {key: item for key, item in _ITEMS.items() if not barred.get(key)}
    rows = (len(items) + 1) // 2
    frame = Rect(0, 0, 456, 196 + 48 * rows).move_to(center=ui.area.center)
    wide = Rect(frame.x + 24, frame.y + 68, frame.width - 48, 40)
    with ui.modal("menu") as clicked_outside:
        ui.panel(frame)
        ui.text("Paused", (frame.x + 24, frame.y + 18), "title")
        resumed = ui.button("menu.resume", wide, "Resume", icon="play", primary=True)
        chosen = "resume" if resumed or clicked_outside or ui.key(pygame.K_ESCAPE) else ""
        for number, (key, (label, icon, tip)) in enumerate(items.items()):
            rect = wide.move(208 * (number % 2), 56 + 48 * (number // 2)).move_to(width=200)
            if ui.button(f"menu.{key}", rect, label, icon=icon, tooltip=tip, selected=demo and key == "demo"):
                chosen = key
        return "title" if ui.button("menu.title", wide.move(0, 64 + 48 * rows), way_out, icon="quit") else chosen


def draw_keys(ui: Ui) -> bool:
    """Whether the player closed it."""
    pitch = min(26, (ui.area.height - 156) // len(KEYS))
    frame = Rect(0, 0, 620, 140 + pitch * len(KEYS)).move_to(center=ui.area.center)
    with ui.modal("keys") as clicked_outside:
        ui.panel(frame)
        ui.text("Mouse and keys", (frame.x + 28, frame.y + 18), "title")
        for number, (keys, effect) in enumerate(KEYS):
            y = frame.y + 80 + pitch * number
            ui.text(keys, (frame.x + 28, y), "body", theme.ACCENT, anchor="midleft")
            ui.text(effect, (frame.x + 232, y), anchor="midleft")
        closed = ui.button("keys.close", (frame.right - 148, frame.bottom - 58, 120, 40), "Close", primary=True)
        return closed or clicked_outside or any(ui.key(key) for key in (pygame.K_ESCAPE, pygame.K_F1, pygame.K_RETURN))
