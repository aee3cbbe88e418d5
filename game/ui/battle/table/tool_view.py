"""What the tool in hand shows on the ground: where it reaches, its waypoints and spots, and the unit's arc."""

from game.core.questions import Aim, Face, Path, Place
from game.table.ground import ground
from game.ui.art import paint
from game.ui.battle.controls.camera import Camera
from game.ui.battle.controls.selection import Selection
from game.ui.battle.session import Session
from game.ui.battle.table import preview_view
from game.ui.battle.table.layers import Shown
from game.ui.battle.table.reach_outline import ReachOutline
from game.ui.kit import Ui, theme

_ARC_DRAWN = 7.0  # inches
_SLICES_AT_LEISURE = 3  # of the reach's outline, in a frame in which nothing moves


class ToolView:
    def __init__(self, session: Session, camera: Camera, selection: Selection) -> None:
        self._session, self._camera, self._selection = session, camera, selection
        self.reach: ReachOutline | None = None

    def draw(self, ui: Ui, shown: Shown) -> None:
        model, preview = shown.mover, shown.preview
        camera, selection, tool = self._camera, self._selection, self._selection.tool
        if not isinstance(tool, Path) or not model or not model.pos:
            self.reach = None
        elif not self.reach or (self.reach.option, self.reach.storey) != (tool, selection.storey):
            start = (selection.mover(self._session.game_models()) or model).pos or model.pos
            self.reach = ReachOutline(tool, start, ground(self._session.game.state.table), selection.storey)
        if self.reach:
            busy = self._session.playback.busy or ui.motion_px
            for _ in range(1 if busy else _SLICES_AT_LEISURE):
                self.reach.work()
            preview_view.draw_reach(ui, camera, self.reach)
            if model and self.reach.limits:
                preview_view.draw_limits(ui, camera, model, *self.reach.limits)
        for waypoint in selection.waypoints:
            paint.ring(ui, camera.pixel(waypoint), 5 * ui.scale, theme.BRIGHT)
        if isinstance(tool, Place):
            for spot in tool.spots:
                paint.ring(ui, camera.pixel(spot), 3.5 * ui.scale, theme.WARNING, 3.5)
        if model and model.pos and selection.question and model.pose in ("standing", "hidden"):
            turned = preview if preview and preview.facing is not None else None
            pos = turned.path[-1] if turned and turned.path else model.pos
            facing = turned.facing if turned and turned.facing is not None else model.facing
            degrees = self._session.playback.card(model.id).arc
            aiming = isinstance(tool, (Aim, Face))
            if degrees and (aiming or turned):
                length = (_ARC_DRAWN if aiming else _ARC_DRAWN / 2.5) * camera.zoom
                paint.arc(ui, camera.pixel(pos), length, facing, degrees, theme.BRIGHT, 0.13)
