"""Turns what the pointer does on the table into orders, and keeps the preview of the one that a click would give."""

from collections.abc import Callable

import pygame
from msgspec.structs import replace
from pygame import Vector2

from game.core.orders import Order, Preview
from game.core.questions import Aim, Face, Path, Place, Question, Steered
from game.core.space import Point, Pos, ahead, angle_between, bearing, flat_distance
from game.core.views import Model
from game.table.terrain import BASE_RADIUS
from game.ui.battle.controls.camera import Camera
from game.ui.battle.controls.group_box import Box
from game.ui.battle.controls.group_move import GroupMove
from game.ui.battle.controls.picking import Picker
from game.ui.battle.controls.routing import Routing
from game.ui.battle.controls.selection import Selection
from game.ui.battle.controls.stickiness import held_to_a_walk
from game.ui.battle.session import Session
from game.ui.battle.spare_time import Urgency
from game.ui.kit import RIGHT, Ui

DRAG = 14  # logical units before a press becomes a drag
_OFF_THE_BASE = 0.12
_NEAR = 0.3
_AS_IT_POINTS = 7.0  # degrees within which a vehicle's drag asks for no turn


class Pointer:
    def __init__(self, session: Session, selection: Selection, camera: Camera, give: Callable[[Order], None]) -> None:
        self._session, self._selection, self._camera, self._give = session, selection, camera, give
        self.picker = Picker(session, selection, camera)
        self.hovered: Model | None = None
        self.spot: Pos | None = None
        self.order: Order | None = None
        self._preview: Preview | None = None
        self.group, self.box = GroupMove(session, selection), Box(selection, camera)
        self._asked: tuple[object, ...] = ()
        self._routing: Routing | None = None
        self._pressed_at = Vector2()
        self._right_pressed_at = Vector2()
        self._anchor: Order | None = None  # pressed at its destination, and now being faced
        self._unfaced: Preview | None = None  # of the anchor
        self._strayed = False  # from where it last pressed
        self._beside = False  # the pointer is on a friend's picture, but means the ground
        self._carrying = False  # pressed on the unit itself, to drag it somewhere

    @property
    def preview(self) -> Preview | None:
        """With a group, it tells of them all."""
        return self.group.preview(self._preview)

    def model(self, unit: str) -> Model | None:
        return next((model for model in self._session.playback.models if model.id == unit), None)

    def _meant(self, model: Model | None) -> Model | None:
        """Pointing at an enemy on a deck means the vehicle, unless only its crew can be aimed at."""
        question, tool = self._selection.question, self._selection.tool
        carrier = self.model(model.carrier) if model and model.carrier else None
        if model and carrier and question and model.id not in question.actors and isinstance(tool, Path):
            ways_in = (aim for aim in question.open_options(Aim, self._selection.unit) if aim.boards)
            if any(carrier.id in aim.targets for aim in ways_in):  # from far out, one passenger covers a boat
                return carrier
        if not (model and carrier and carrier.chassis and carrier.chassis.parts and question and tool):
            return model
        if isinstance(tool, Aim) and model.id in tool.targets:
            return carrier if carrier.id in tool.targets else model
        return model if model.id in question.units() else carrier

    def rest(self) -> None:
        self.hovered = self.spot = self.order = self._preview = None
        self._asked = ()
        self.group.rest()
        self.picker.rest()

    def let_go(self) -> bool:
        """Gives up a press, so that its release orders nothing. Returns whether there was one."""
        pressing = self.box.drop() or bool(self._anchor) or self._carrying
        self._anchor, self._carrying, self._asked = None, False, ()
        return pressing

    def update(self, ui: Ui) -> None:
        if not ui.held() and not ui.released():
            self._anchor, self._carrying = None, False
            self.box.drop()
        if not ui.pointer_free and not ui.held():
            self.rest()
            return
        point = self._camera.inches(ui.pointer_px)
        self.hovered = self._meant(self.picker.model_at(point, ui.scale))
        self.picker.rest()
        other = ui.key_held(pygame.K_LALT) or ui.key_held(pygame.K_RALT)
        self.spot = self.picker.spot_at(point, other=other) if self._selection.question else None
        dragged = self._pressed_at.distance_to(ui.pointer) > DRAG
        self._strayed = self._strayed or dragged
        # A short drive ends under the vehicle's own hull, but the click that picked it must not begin one.
        mover = self._selection.mover(self._session.playback.models)
        own_hull = mover and mover.chassis and self.hovered and self.hovered.id in (mover.id, self._selection.unit)
        if own_hull and self._strayed and isinstance(self._selection.tool, Path):
            self.hovered = None
        if self._strayed and not ui.pressed():
            self.box.stretch(point, self._session.playback.models, facing=bool(self._anchor))
        vehicle = self.hovered.id if self.hovered and self.group.would_board(self.hovered) and not self._anchor else ""
        if self.box.corners or vehicle:
            self.order, self._preview, self._asked = None, None, ()
        elif self._anchor:
            self._face(self._anchor, point, dragged)
        else:
            self._aim(point)
            self._refine(ui)
        self.group.point(self.order, self._preview, "" if self.box.corners else vehicle)
        if ui.pressed():
            self._pressed_at, self._strayed = ui.pointer, False
            if not self.hovered:
                self.box.begin(point)
            self._press(ui)
        elif ui.released() and self.box.corners:
            self._selection.pick_group(self.box.units, self._session.playback.models)
            self.let_go()
        elif ui.released() and (self._anchor or (self._carrying and dragged)):
            self._commit(ui)
        if ui.pressed(RIGHT):
            self._right_pressed_at = ui.pointer
        elif ui.released(RIGHT) and self._right_pressed_at.distance_to(ui.pointer) < 4:
            cancelled = self.let_go() or self._selection.cancel()
            if not cancelled:
                self._selection.pick("", self._session.playback.models)

    def _aim(self, point: Point) -> None:
        selection, question = self._selection, self._selection.question
        hovered = self.hovered.id if self.hovered and not self._carrying else ""
        asked = (question, selection.tool, tuple(selection.waypoints), hovered, self.spot)
        if asked != self._asked:
            self._asked, self._routing = asked, None
            self.order = self._order_for(question, hovered, point) if question else None
            self._preview = self._shown(question, self.order) if question and self.order else None
            self._beside = bool(question and hovered and not self.order and self._aim_beside(question, point))
        if self._beside:
            self.hovered = None

    def _refine(self, ui: Ui) -> None:
        """A press gives the order that was shown. If none has been, as with a tap, it waits for the best."""
        routing, question = self._routing, self._selection.question
        if not (routing and question and self.order) or (ui.pressed() and routing.seen):
            return
        if ui.pressed():
            routing.finish()
        self._session.spare_time.want(routing.job, Urgency.MOVE_AREA)
        routing.seen = True
        if routing.order and routing.order != self.order:
            self.order, self._preview = routing.order, self._shown(question, routing.order)

    def _shown(self, question: Question, order: Order) -> Preview:
        tool, shown = self._selection.tool, question.preview(order)
        return tool.annotate(shown) if isinstance(tool, Steered) and order.path else shown

    def _aim_beside(self, question: Question, point: Point) -> bool:
        """From far out a friend is a larger target than his base. Off the base, the ground at his side is meant."""
        friend, tool = self.hovered, self._selection.tool
        if not (friend and friend.pos and isinstance(tool, (Path, Place))) or friend.chassis:
            return False
        point = self._camera.at_height(point, friend.pos[2])
        if friend.id == self._selection.unit or flat_distance(friend.pos, point) < friend.radius + _OFF_THE_BASE:
            return False
        apart = max(flat_distance(friend.pos, point), friend.radius + BASE_RADIUS + _OFF_THE_BASE)
        point = ahead(friend.pos, bearing(friend.pos, point), apart)[:2]
        self.spot = self._camera.solids.floor_below(*point, friend.pos[2] + 1)
        order = self._order_for(question, "", point)
        preview = question.preview(order) if order else None
        if not (order and order.path and preview) or preview.refusal or flat_distance(order.path[-1], point) > _NEAR:
            return False
        self.order, self._preview = order, preview
        return True

    def _order_for(self, question: Question, hovered: str, point: Point) -> Order | None:
        selection, tool = self._selection, self._selection.tool
        mover = selection.mover(self._session.playback.models)
        if isinstance(tool, Face):
            return tool.order(facing=bearing(self._camera.drawn(mover.pos), point)) if mover and mover.pos else None
        if isinstance(tool, Aim) and hovered and (hovered in tool.candidates() or hovered not in question.units()):
            return tool.order(hovered)
        if self.hovered and self.hovered.pose == "out":
            hovered = ""
        aim = self._aim_at(hovered) if hovered and (tool is None or isinstance(tool, Path)) else None
        at_a_vehicle = aim and self.hovered and self.hovered.chassis
        if aim and hovered not in aim.candidates():
            driving = isinstance(tool, Steered) or (mover and mover.chassis)
            if at_a_vehicle and not driving:
                return None  # or a tank that is too far to board would be refused as no enemy to charge
            if driving:
                aim = None  # whatever cannot be rammed is driven at
        boards = aim and at_a_vehicle and not question.refusal(aim.order(hovered))
        other_side = self.hovered and self.hovered.side != question.side
        if aim and (
            boards or (tool and hovered not in question.units() and (other_side or hovered in aim.candidates()))
        ):
            return aim.order(hovered)
        if hovered in question.units():
            return None
        if self.spot and isinstance(tool, Steered):
            self._routing = Routing(tool.route([*selection.waypoints, self.spot], hovered))
            return self._routing.order
        if not (self.spot and isinstance(tool, (Path, Place))):
            return None
        waypoints = [*selection.waypoints, self.spot]
        order = tool.plan(waypoints) if isinstance(tool, Path) else tool.plan(self.spot)
        return held_to_a_walk(tool, waypoints, order, self.order)

    def _aim_at(self, unit: str) -> Aim | None:
        """Pointing at an enemy while moving means the unit's aimed action, such as a charge."""
        aims = [option for option in self._selection.options if isinstance(option, Aim)]
        aims.sort(key=lambda aim: (unit not in aim.candidates(), bool(aim.barred or aim.refusal(aim.order(unit)))))
        return next(iter(aims), None)

    def _face(self, anchor: Order, point: Point, dragged: bool) -> None:
        """A vehicle pays for its last turn, so the preview is asked again, and dragging back takes the turn away."""
        question, plain = self._selection.question, self._unfaced
        if question is None or plain is None or not plain.path:
            return
        order = replace(anchor, facing=bearing(self._camera.drawn(plain.path[-1]), point)) if dragged else anchor
        steered = isinstance(self._selection.tool, Steered)
        if steered and angle_between(order.facing or 0.0, plain.facing or 0.0) < _AS_IT_POINTS:
            order, dragged = anchor, False
        if order != self.order:
            shown = self._shown(question, order) if dragged else plain
            if not shown.path:
                shown = replace(plain, refusal=shown.refusal, facing=order.facing)
            self.order, self._preview = order, shown

    def _press(self, ui: Ui) -> None:
        selection, models = self._selection, self._session.playback.models
        if selection.question is None:
            if not self._session.table_is_held:
                self._session.skip()
        elif self.hovered and ui.ctrl:
            selection.toggle_in_group(self.hovered.id)
        elif self.group.vehicle and self.group.go():
            pass
        elif self.hovered and (self.order is None or (self.order.target and self.preview and self.preview.refusal)):
            if self.order and self.hovered.id not in selection.question.units() and not self.hovered.chassis:
                ui.play("refuse")
                return
            if self.hovered.id != selection.unit:
                selection.pick(self.hovered.id, models)
                ui.play("select")
            self._carrying = isinstance(selection.tool, (Path, Place))
        elif ui.shift and self.spot and isinstance(selection.tool, Path) and not self._session.boards(self.order):
            selection.waypoints.append(self.spot)
        elif self.order and self.order.path:
            self._anchor, self._unfaced = self.order, self._preview
        else:
            self._commit(ui)

    def _commit(self, ui: Ui) -> None:
        order, self._anchor, self._carrying = self.order, None, False
        question = self._selection.question
        if order is None or question is None:
            return
        if question.refusal(order):
            ui.play("refuse")
            return  # with the preview still up, for it says why
        if not (self.group.plan and self.group.go()):
            self._give(order)
        self.order = self._preview = None
