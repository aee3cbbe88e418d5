"""Where each of a group would go, and by what way; who would stay; and the box that picks them."""

from game.ui.art import paint
from game.ui.battle.controls.camera import Camera
from game.ui.battle.controls.pointer import Pointer
from game.ui.battle.groups.plan import Member
from game.ui.battle.groups.summary import cautions
from game.ui.battle.session import Session
from game.ui.battle.strides import posed
from game.ui.battle.table import preview_view
from game.ui.battle.table.layers import Shown
from game.ui.battle.table.models_view import draw_ring, ring_radius
from game.ui.kit import Ui, theme

_MOST_TAGGED = 3  # of those who stay: any more have only their red rings, or the tags would hide the rest


class GroupView:
    def __init__(self, session: Session, camera: Camera, pointer: Pointer) -> None:
        self._session, self._camera, self._pointer = session, camera, pointer

    def draw(self, ui: Ui, shown: Shown) -> None:
        self._draw_box(ui, shown)
        group, camera = self._pointer.group, self._camera
        members = group.plan.members[not group.vehicle :] if group.plan else []  # the leader's move is the preview
        for member in members:
            paint.stroke(ui, camera.pixels(member.preview.path), _pace_colour(member), 1.2)
        labels: list[paint.Label] = []
        few_stay = sum(bool(member.why) for member in members) <= _MOST_TAGGED
        for member in members:
            model = shown.by_id[member.preview.mover or member.unit]
            if member.order and member.order.path:
                end, facing = member.preview.path[-1], member.preview.facing if group.facing is None else group.facing
                preview_view.draw_ghost(ui, camera, self._session.playback, model, end, facing)
                model = posed(model, end, facing)
            if model.pos:
                ui.placer.keep_clear([(x / ui.scale, y / ui.scale) for x, y in camera.pixels([model.pos])])
            if model.pos and (member.why or cautions(member)):  # a ring on everyone would hide the ghosts
                draw_ring(ui, camera, model, theme.BAD if member.why else theme.WARNING, 2)
                x, y = camera.pixel(model.pos)
                above = (x, y - ring_radius(ui, camera, model) - 8 * ui.scale)
                if member.why and few_stay:
                    labels.append(paint.Label(above, "stays", "bad"))
        paint.stacked_tags(ui, labels, 12)

    def _draw_box(self, ui: Ui, shown: Shown) -> None:
        box = self._pointer.box
        if box.corners:
            (left, top), (right, bottom) = self._camera.pixels(box.corners)
            corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
            paint.tint(ui, corners, theme.SELECTED, 0.14)
            paint.stroke(ui, corners, theme.SELECTED, 1.5, closed=True)
            for unit in box.units:
                draw_ring(ui, self._camera, shown.by_id[unit], theme.BRIGHT, 2.5)


def _pace_colour(member: Member) -> theme.Colour:
    return preview_view.BAND_COLOURS[member.hurries]
