"""Turns what the pointer does on a sandbox's table into edits, and shows where a unit would land."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import Vector2

from game.core.errors import IllegalOrder
from game.core.events import Event
from game.core.space import Pos, bearing
from game.core.views import Model
from game.play.sandbox import editing
from game.ui.art import paint
from game.ui.battle.companion import BattleParts
from game.ui.battle.controls.pointer import DRAG
from game.ui.battle.table.preview_view import draw_ghost
from game.ui.kit import Ui, theme

Edit = Callable[[], Event]


class SandboxPointer:
    """Drag a unit, or select it, press where it is to go and drag to face."""

    def __init__(self, screen: BattleParts, make: Callable[[Edit], object]) -> None:
        self._screen, self._make = screen, make
        self._pressed_at = Vector2()
        self._grip: Vector2 | None = None  # from the pointer to the middle of the unit that it carries
        self._anchor: Pos | None = None
        self._tried: tuple[object, ...] = ()
        self._edit: Edit | None = None
        self._ghost: Model | None = None
        self._words, self._refused = "", False

    def rest(self) -> None:
        self._grip = self._anchor = None
        self._try(())

    def update(self, ui: Ui) -> None:
        screen = self._screen
        point = Vector2(screen.camera.inches(ui.pointer_px))
        under = screen.pointer.picker.model_at((point.x, point.y), ui.scale)
        if ui.pressed():
            self._press(ui, point, under)
        unit, dragged = screen.selection.unit, self._pressed_at.distance_to(ui.pointer) > DRAG
        if not (ui.held() or ui.released()):
            self._grip = self._anchor = None
        if self._anchor:
            facing = round(bearing(screen.camera.drawn(self._anchor), (point.x, point.y)))
            self._try((unit, self._anchor, facing if dragged else None))
        elif self._grip is not None and dragged:
            self._consider(unit, point + self._grip, self._vehicle_under(under))
        elif unit and self._grip is None and ui.pointer_free and (not under or self._boards(ui, under)):
            self._consider(unit, point, self._vehicle_under(under))
        else:
            self._try(())
        if ui.released() and self._edit:
            self._make(self._edit)
            self.rest()

    def _boards(self, ui: Ui, under: Model) -> bool:
        """A click on a vehicle selects it, unless the selected fighter cannot be dragged there."""
        chosen = self._screen.pointer.model(self._screen.selection.unit)
        return bool(self._vehicle_under(under)) and (ui.shift or not (chosen and (chosen.pos or chosen.carrier)))

    def _press(self, ui: Ui, point: Vector2, under: Model | None) -> None:
        selection, self._pressed_at = self._screen.selection, ui.pointer
        if under and under.pos and not (selection.unit and self._boards(ui, under)):
            if under.id != selection.unit:
                selection.pick(under.id, self._screen.session.playback.models)
                ui.play("select")
            self._grip = Vector2(self._screen.camera.drawn(under.pos)) - point if under.chassis else Vector2()
        elif selection.unit and not under:
            self._anchor = self._screen.pointer.picker.floor_at((point.x, point.y))

    def _vehicle_under(self, under: Model | None) -> str:
        """One that the selected unit could be meant to board."""
        chosen = self._screen.pointer.model(self._screen.selection.unit)
        vehicle = (under.id if under.chassis else under.carrier) if under else ""
        return "" if chosen and (chosen.chassis or chosen.carrier == vehicle) else vehicle

    def _consider(self, unit: str, point: Vector2, vehicle: str) -> None:
        self._try(
            (unit, vehicle) if vehicle else (unit, self._screen.pointer.picker.floor_at((point.x, point.y)), None)
        )

    def _try(self, wish: tuple[Any, ...]) -> None:
        """`wish` is a unit and a vehicle, or a unit, a spot and a facing."""
        if wish == self._tried:
            return
        match = self._screen.session.match
        self._tried, self._ghost, self._words, self._refused = wish, None, "", False
        self._edit = partial(editing.placed if wish[2:] else editing.boarded, match, *wish) if wish else None
        if self._edit is None:
            return
        try:
            event = self._edit()
        except IllegalOrder as refusal:
            self._words, self._refused = str(refusal), True
            return
        after = match.game.rest.copy()
        after.apply(event)
        self._ghost = next(model for model in match.scenario.models(after) if model.id == wish[0])
        if self._ghost.carrier:
            self._words = f"Aboard {after.unit(self._ghost.carrier).name}"
        elif self._ghost.foes:
            self._words = "Starts a fight"

    def draw(self, ui: Ui) -> None:
        screen, ghost = self._screen, self._ghost
        if ghost and ghost.pos:
            now = screen.pointer.model(ghost.id)
            if now and now.pos:
                paint.dashes(ui, screen.camera.pixels([now.pos, ghost.pos]), theme.MUTED, 1)
            shown = now if now and now.chassis and now.pos else ghost
            draw_ghost(ui, screen.camera, screen.session.playback, shown, ghost.pos, ghost.facing)
        if self._words:
            x, y = ui.pointer_px
            paint.tag(ui, (x, y + 34 * ui.scale), self._words, theme.BAD if self._refused else theme.BRIGHT, 15)
