"""The settings screen. Each change applies, and is saved, as it is made."""

import msgspec
import pygame
from pygame import Rect

from game.storage.settings import Settings
from game.ui.kit import Ui, theme
from game.ui.menus import backdrops
from game.ui.saved_progress import SavedProgress
from game.ui.window import Screen, Window

_SCALES = {None: "Auto", 1.0: "100%", 1.25: "125%", 1.5: "150%", 1.75: "175%", 2.0: "200%"}
_SPEEDS = {0.5: "Slow", 1.0: "Normal", 2.0: "Fast", 4.0: "Fastest"}
_MARGIN = 36
_ROW_HEIGHT = 84
_CONTROL_WIDTH = 384


class SettingsScreen(Screen):
    def __init__(self, window: Window) -> None:
        self._window = window
        self._backdrop = backdrops.blurred(window.surface)
        self._tuning = False
        self._saved = SavedProgress(window)

    def frame(self, ui: Ui) -> None:
        ui.picture(self._backdrop, ui.area, cover=True)
        card = Rect(0, 0, 840, 5 * _ROW_HEIGHT + 192).move_to(center=ui.area.center)
        left, right = card.x + _MARGIN, card.right - _MARGIN
        ui.panel(card)
        ui.box((left, card.y, 56, 3), theme.ACCENT, radius=0)
        ui.text("Settings", (left, card.y + 50), "title", anchor="midleft", size=40)
        ui.text("Changes are saved as you make them", (right, card.y + 54), "small", anchor="midright")

        rows = [Rect(left, card.y + 96 + place * _ROW_HEIGHT, right - left, _ROW_HEIGHT) for place in range(5)]
        self._window.change_settings(
            ui_scale=self._scale(ui, rows[0]),
            fullscreen=self._fullscreen(ui, rows[1]),
            volume=self._volume(ui, rows[2]),
            animation_speed=self._speed(ui, rows[3]),
            coach=self._coach(ui, rows[4]),
        )

        ui.box((left, rows[-1].bottom, right - left, 1), theme.HOVER, radius=0)
        barred = "These are the defaults." if self._window.settings == Settings() else ""
        if ui.button("settings.defaults", (left, card.bottom - 70, 170, 44), "Defaults", icon="restart", barred=barred):
            self._window.change_settings(**msgspec.structs.asdict(Settings()))
        done = ui.button("settings.done", (right - 170, card.bottom - 70, 170, 44), "Done", hotkey="Esc", primary=True)
        if done or ui.key(pygame.K_RETURN):
            self._window.pop()

    def _scale(self, ui: Ui, row: Rect) -> float | None:
        chosen, shown = self._window.settings.ui_scale, round(ui.scale / ui.inputs.density, 3)
        if chosen is None:
            note = f"Follows the window: now {shown:.0%}"
        elif shown < chosen:
            note = f"Held at {shown:.0%} to fit this window"
        else:
            note = "The size of text and panels"
        return ui.segmented("settings.scale", _caption(ui, row, "eye", "Interface scale", note), _SCALES, chosen)

    def _fullscreen(self, ui: Ui, row: Rect) -> bool:
        control = _caption(ui, row, "fit", "Full screen", "F11 switches at any time")
        on = self._window.settings.fullscreen
        return ui.toggle("settings.fullscreen", control, on, "On" if on else "Off")

    def _volume(self, ui: Ui, row: Rect) -> float:
        control = _caption(ui, row, "order", "Volume", "Gunfire, dice and clicks")
        before = self._window.settings.volume
        volume = ui.slider("settings.volume", control.move_to(width=control.width - 64), before)
        ui.text(f"{volume:.0%}" if volume else "Off", control.midright, "number", anchor="midright")
        if self._tuning:  # a frame late, so that the sample is heard at the new volume
            ui.play("select")
        self._tuning = volume != before
        return volume

    def _speed(self, ui: Ui, row: Rect) -> float:
        control = _caption(ui, row, "run", "Animation speed", "Space skips an animation")
        return ui.segmented("settings.speed", control, _SPEEDS, self._window.settings.animation_speed)

    def _coach(self, ui: Ui, row: Rect) -> bool:
        control = _caption(ui, row, "help", "Coach", "Explains each rule once, and warns of mistakes")
        on, again = self._window.settings.coach, control.move_to(width=220, right=control.right)
        barred = "" if self._saved.progress.explained else "No rule has been explained yet."
        if ui.button("settings.explain", again, "Explain the rules again", icon="restart", barred=barred):
            self._saved.forget_explanations()
        return ui.toggle("settings.coach", control.move_to(width=120), on, "On" if on else "Off")


def _caption(ui: Ui, row: Rect, icon: str, name: str, note: str) -> Rect:
    """Draws the left of a row, and returns the place for its control."""
    ui.box((row.x, row.y, row.width, 1), theme.HOVER, radius=0)
    tile = Rect(row.x, row.centery - 22, 44, 44)
    ui.box(tile)
    ui.icon(icon, tile.inflate(-20, -20), theme.ACCENT)
    ui.text(name, (tile.right + 16, tile.y + 1), "heading", theme.BRIGHT, size=20)
    ui.text(note, (tile.right + 16, tile.y + 26), "small", size=14)
    return Rect(row.right - _CONTROL_WIDTH, row.centery - 20, _CONTROL_WIDTH, 40)
