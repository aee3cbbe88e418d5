"""Where the rest of a group would go."""

from game.ui.art import paint
from game.ui.battle.controls import group_move
from game.ui.battle.controls.camera import Camera
from game.ui.battle.controls.pointer import Pointer
from game.ui.battle.controls.selection import Selection
from game.ui.battle.session import Session
from game.ui.battle.table import preview_view
from game.ui.battle.table.layers import Shown
from game.ui.kit import Ui, theme


class GroupView:
    def __init__(self, session: Session, camera: Camera, selection: Selection, pointer: Pointer) -> None:
        self._session, self._camera, self._selection, self._pointer = session, camera, selection, pointer

    def draw(self, ui: Ui, shown: Shown) -> None:
        order, preview = self._pointer.order, self._pointer.preview
        if order and preview and self._selection.group:
            for unit, goal in group_move.goals(self._session, order, self._selection.group):
                model = shown.by_id[unit]
                if unit != order.unit:
                    paint.dashes(ui, self._camera.pixels([model.pos or goal, goal]), theme.MUTED, 1)
                    preview_view.draw_ghost(ui, self._camera, self._session.playback, model, goal, preview.facing)
