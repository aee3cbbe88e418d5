"""Works out the one click that comes next on the way to an order."""

import math
from collections.abc import Collection

from pygame import Rect

from game.core.orders import Order
from game.core.questions import Aim, Face, Option, Path, Question
from game.core.space import Pos, ahead, flat_distance, inches
from game.core.views import Model
from game.table.ground import ground
from game.teaching.lesson import Step
from game.teaching.tutor import NEAR_ENOUGH
from game.ui.battle.companion import BattleParts
from game.ui.battle.controls.selection import needs_pointer
from game.ui.kit import Ui
from game.ui.learn.highlight import Highlight, widget

_SPOT_RADIUS = 0.8  # inches
_AROUND_A_BASE = 0.35
_FACING_REACH = 4.0
_BY_A_LADDER = 0.6


class Guide:
    def __init__(self, screen: BattleParts) -> None:
        self._screen = screen

    def next_click(self, ui: Ui, question: Question, order: Order, group: Collection[str] = ()) -> Highlight | None:
        option = question.option(order.action, order.unit)
        assert option
        if option.ends_phase or (order == question.default and needs_pointer(option)):
            return widget(ui, "forward", "Click here, or press Enter")
        if self._screen.ruler.on:
            return widget(ui, "ruler", "Put the ruler away")
        if order.unit in question.units() and not self._has_in_hand(order):
            return self._to_click(ui, order.unit, "Select")
        tool = self._screen.selection.tool
        if not (needs_pointer(option) and tool and (tool.action == option.action or self._implied(option, order))):
            return widget(ui, f"action.{order.action}", "Choose this") or widget(ui, f"berth.{order.action}")
        if group and (stray := sorted(set(group) ^ set(self._screen.selection.group))):
            return self._to_group(ui, {order.unit, *group}, stray[0])
        if isinstance(option, Aim):
            vehicle, _, component = order.target.partition("/")
            on_the_card = widget(ui, f"component.{order.target}", "Click this") if component else None
            return on_the_card or self._to_click(ui, vehicle, "Click")
        return self._on_the_table(ui, option, order)

    def next_look(self, ui: Ui, step: Step) -> Highlight | None:
        """For a step that asks for no order."""
        if self._screen.ruler.on:
            return widget(ui, "ruler", "Put the ruler away")
        if step.press:
            return widget(ui, f"tool.{step.press}", "Click here")
        return self.ring(step.point_to, "Point here") if step.point_to else self.around(step.point_at, "Point at")

    def is_looking(self, step: Step) -> bool:
        pointer = self._screen.pointer
        if step.press:
            return self._screen.table.overlays.enemy_sight
        if step.point_to:
            return pointer.spot is not None and math.dist(pointer.spot, step.point_to) <= NEAR_ENOUGH
        return pointer.hovered is not None and step.point_at in (pointer.hovered.id, pointer.hovered.carrier)

    def _to_group(self, ui: Ui, members: set[str], stray: str) -> Highlight | None:
        selection = self._screen.selection
        if not selection.group and members == set(selection.movers()):
            return widget(ui, "group", "Click here")
        return self.around(stray, "Ctrl+click")

    def shown_as(self, unit: str) -> str:
        """Someone inside a vehicle is where it is."""
        model = self._screen.pointer.model(unit)
        return model.carrier if model and not model.pos else unit

    def place_of(self, unit: str) -> Pos | None:
        model = self._screen.pointer.model(self.shown_as(unit))
        return model.pos if model else None

    def goal_of(self, order: Order) -> Pos | None:
        """Where on the table it ends, or the way that it faces."""
        if order.path:
            return order.path[-1]
        if order.facing is not None and (start := self.place_of(order.unit)):
            return ahead(start, order.facing, _FACING_REACH)
        return None

    def ring(self, pos: Pos, words: str = "", radius: float = _SPOT_RADIUS) -> Highlight:
        camera = self._screen.camera
        side = 2 * radius * camera.zoom
        return Highlight(Rect(0, 0, side, side).move_to(center=camera.pixel(pos)), words, round=True)

    def around(self, unit: str, verb: str = "") -> Highlight | None:
        model = self._screen.pointer.model(unit)
        if model is None or model.pos is None:
            return None
        return self.ring(model.pos, f"{verb} {model.name}".strip(), _radius(model) + _AROUND_A_BASE)

    def _has_in_hand(self, order: Order) -> bool:
        """The unit is selected, or its vehicle or a rider is, with the same action."""
        selection, model = self._screen.selection, self._screen.pointer.model
        chosen, wanted = model(selection.unit), model(order.unit)
        together = chosen and wanted and (chosen.id == wanted.carrier or wanted.id == chosen.carrier)
        return selection.unit == order.unit or bool(together and order.action in (o.action for o in selection.options))

    def _implied(self, option: Option, order: Order) -> bool:
        """While moving, a click on an enemy charges him and one on a vehicle boards it, with no button pressed."""
        selection = self._screen.selection
        aims = [each for each in selection.options if isinstance(each, Aim) and order.target in each.targets]
        return isinstance(selection.tool, Path) and aims == [option]

    def _to_click(self, ui: Ui, unit: str, verb: str) -> Highlight | None:
        """On the table if a click at its middle would find it, or else by its name."""
        pointer = self._screen.pointer
        model = pointer.model(unit)
        if model is None:
            return None
        found = model.pos and pointer.picker.model_at(self._screen.camera.drawn(model.pos), ui.scale)
        if found and (found.id == unit or (verb == "Click" and found.carrier == unit)):
            return self.around(unit, verb)
        return widget(ui, f"{'roster' if verb == 'Select' else 'target'}.{unit}", f"{verb} {model.name}")

    def _on_the_table(self, ui: Ui, option: Option, order: Order) -> Highlight | None:
        screen, goal = self._screen, self.goal_of(order)
        if goal is None or isinstance(option, Face):
            return goal and self.ring(goal, "Click this way")
        start = self.place_of(order.unit) or goal
        for ladder in ground(screen.session.game.state.table).ladders if abs(start[2] - goal[2]) > 1 else ():
            if any(end[2] == goal[2] and flat_distance(end, goal) < _BY_A_LADDER for end in ladder.exits):
                return self.ring(ladder.at((ladder.base + ladder.top) / 2), "Click the ladder", _BY_A_LADDER)
        storey = max(storey for storey in screen.selection.storeys if storey <= goal[2] + 0.05)
        shown = screen.pointer.picker.floor_at(screen.camera.drawn(goal))
        if abs(shown[2] - goal[2]) > 1 and storey != screen.selection.storey:
            return widget(ui, f"storey.{storey:g}", f"Show the {inches(storey)} floor")
        return self.ring(goal, "Click here")


def _radius(model: Model) -> float:
    return max(flat_distance(corner, (0, 0)) for corner in model.chassis.outline) if model.chassis else model.radius
