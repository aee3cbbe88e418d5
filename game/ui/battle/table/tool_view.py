"""What the tool in hand shows on the ground: where it reaches, its waypoints and spots, and the unit's arc."""

from game.core.questions import Aim, Face, Going, Path, Place
from game.core.views import Model
from game.table.ground import ground
from game.ui.art import paint
from game.ui.battle.controls.camera import Camera
from game.ui.battle.controls.selection import Selection
from game.ui.battle.session import Session
from game.ui.battle.spare_time import Urgency
from game.ui.battle.table import preview_view
from game.ui.battle.table.layers import Shown
from game.ui.battle.table.reach_outline import ReachOutline
from game.ui.battle.table.reach_view import ReachView
from game.ui.kit import Ui, theme

_ARC_DRAWN = 7.0  # inches


class ToolView:
    def __init__(self, session: Session, camera: Camera, selection: Selection) -> None:
        self._session, self._camera, self._selection = session, camera, selection
        self._view: ReachView | None = None
        self.gives_way = False  # to a survey of the unit that is pointed at

    @property
    def reach(self) -> ReachOutline | None:
        return self._view.reach if self._view else None

    def draw(self, ui: Ui, shown: Shown) -> None:
        model, preview = shown.mover, shown.preview
        camera, selection, tool = self._camera, self._selection, self._selection.tool
        self._draw_reach(ui, model)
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

    def _draw_reach(self, ui: Ui, model: Model | None) -> None:
        session, tool, question = self._session, self._selection.tool, self._selection.question
        steered = isinstance(tool, Path) and model and model.pos
        placed = isinstance(tool, Place) and tool.area and not (tool.weapon or tool.barred)
        if not (isinstance(tool, Going) and (steered or placed)):
            self._view = None
            return
        if self._view is None or self._view.reach.option is not tool:
            mover = self._selection.mover(session.game_models()) or model
            start, terrain = mover.pos if mover else None, ground(session.game.state.terrain)
            self._view = ReachView(ReachOutline(tool, start, terrain, lambda: session.game.question is question))
        reach = self._view.reach
        session.spare_time.want(reach.job, Urgency.MOVE_AREA)
        if self.gives_way:
            return
        self._view.draw(ui, self._camera)
        if model and reach.limits:
            preview_view.draw_limits(ui, self._camera, model, *reach.limits)
