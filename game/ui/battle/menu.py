"""The battle's menu, and the list of keys."""

from collections.abc import Mapping

import pygame
from pygame import Rect

from game.ui.kit import Ui, theme

ITEMS = {
    "resume": ("Resume", "play"),
    "save": ("Save", "save"),
    "load": ("Load", "load"),
    "rules": ("Rules", "book"),
    "keys": ("Keys", "help"),
    "settings": ("Settings", "settings"),
    "restart": ("Restart", "restart"),
    "title": ("", "quit"),
}
KEYS = (
    ("Click", "Select a unit, or use the chosen action"),
    ("Press, drag, release", "Move there, and face the way you drag"),
    ("Shift+click", "Add a waypoint"),
    ("Ctrl+click, G", "Add one, or everyone, to a group move"),
    ("Right-click", "Cancel, or select nobody"),
    ("1 to 9", "The selected unit's actions"),
    ("Tab, Shift+Tab", "The next or previous unit that can act"),
    ("Enter", "End the phase, or take the preselected answer"),
    ("B", "Let the bot do the rest of the phase"),
    ("Space", "Skip the animation; hold to keep skipping"),
    ("Ctrl+Z", "Undo"),
    ("Wheel, = and -", "Zoom"),
    ("Right-drag, WASD, arrows", "Pan"),
    ("F", "Show the whole table"),
    ("PageUp, PageDown, E, Q", "Change storey"),
    ("R", "Ruler"),
    ("Ctrl+S", "Save"),
    ("F1, F11, Esc", "These keys, full screen, the menu"),
)


def draw_menu(ui: Ui, way_out: str, barred: Mapping[str, str]) -> str:
    """The key of the item that was chosen, if any."""
    frame = Rect(0, 0, 320, 84 + 48 * len(ITEMS)).move_to(center=ui.area.center)
    with ui.modal("menu") as clicked_outside:
        ui.panel(frame)
        ui.text("Paused", (frame.x + 24, frame.y + 18), "title")
        chosen = "resume" if clicked_outside or ui.key(pygame.K_ESCAPE) else ""
        for number, (key, (label, icon)) in enumerate(ITEMS.items()):
            rect = (frame.x + 24, frame.y + 68 + 48 * number, frame.width - 48, 40)
            if ui.button(
                f"menu.{key}", rect, label or way_out, icon=icon, primary=number == 0, barred=barred.get(key, "")
            ):
                chosen = key
    return chosen


def draw_keys(ui: Ui) -> bool:
    """Whether the player closed it."""
    frame = Rect(0, 0, 600, 140 + 26 * len(KEYS)).move_to(center=ui.area.center)
    with ui.modal("keys") as clicked_outside:
        ui.panel(frame)
        ui.text("Mouse and keys", (frame.x + 28, frame.y + 18), "title")
        for number, (keys, effect) in enumerate(KEYS):
            y = frame.y + 80 + 26 * number
            ui.text(keys, (frame.x + 28, y), "body", theme.ACCENT, anchor="midleft")
            ui.text(effect, (frame.x + 232, y), anchor="midleft")
        closed = ui.button("keys.close", (frame.right - 148, frame.bottom - 58, 120, 40), "Close", primary=True)
        return closed or clicked_outside or any(ui.key(key) for key in (pygame.K_ESCAPE, pygame.K_F1, pygame.K_RETURN))
