"""The diagram of a vehicle that is built from components: each one's state, its crew, and the odds of an aim at any."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import Rect

from game.core.orders import Order
from game.core.views import Berth, Card, Component, Model
from game.ui.art.vehicles import vehicle_plan
from game.ui.battle.controls.aiming import Aiming
from game.ui.battle.diagrams.seat import draw_seat, touch_seat
from game.ui.battle.diagrams.spread import spread
from game.ui.battle.playback import Playback
from game.ui.kit import Ui, theme
from game.ui.kit.theme import Colour

_ODDS = (34, 15)


class _Mark(NamedTuple):
    place: Berth | Component
    target: str
    size: int


class RigDiagram:
    """After `draw`, `berth` is a seat that was clicked, and `chosen` and `considered` are aimed orders."""

    def __init__(self, playback: Playback, aiming: Aiming) -> None:
        self._playback, self._aiming = playback, aiming
        self.rest()

    def rest(self) -> None:
        self.berth: Berth | None = None
        self.rule = ""  # of a component that was clicked
        self.chosen: Order | None = None
        self.considered: Order | None = None

    def draw(self, ui: Ui, area: Rect, card: Card, models: Mapping[str, Model], lit: set[str]) -> None:
        """`lit` holds the occupants and the seats' actions to pick out."""
        chassis, aimed = models[card.vehicle].chassis, self._aiming.vehicle == card.vehicle
        assert chassis
        length, width = (2 * max(axis) for axis in zip(*chassis.outline, strict=True))
        scale = min((area.width - 30) / width, (area.height - 12) / length)
        plan = Rect(0, 0, area.width - 30, area.height - 12).move_to(center=area.center)
        ui.picture(vehicle_plan(chassis.kind, ui.px(plan.size), parts=chassis.parts), plan)
        seat = round(min(38, max(26, scale * 0.8)))
        marks = [
            *(_Mark(part, part.id, 32 if aimed else 22) for part in card.components),
            *(_Mark(berth, berth.occupant, seat if berth.occupant else 20) for berth in card.berths),
        ]
        gap = 14 if aimed else 2
        wanted = tuple(((mark.place.at[1] * scale, -mark.place.at[0] * scale), mark.size + gap) for mark in marks)
        for mark, (x, y) in zip(marks, spread(wanted, area.size), strict=True):
            face = Rect(0, 0, mark.size, mark.size).move_to(center=(area.centerx + x, area.centery + y))
            if isinstance(mark.place, Berth):
                self._draw_berth(ui, face, mark.place, models.get(mark.target), lit, aimed)
            else:
                self._draw_component(ui, face, mark.place, aimed)
            if aimed and (chance := self._aiming.chance(mark.target)[0]):
                plate = Rect((0, 0), _ODDS).move_to(center=(face.centerx, face.bottom + 3))
                ui.box(plate, theme.INK, radius=4)
                ui.text(chance, plate.center, "number", theme.WARNING, anchor="center", size=14)

    def _aim_at(self, target: str, hovered: bool, clicked: bool) -> Colour | None:
        """Returns the colour of its rim, if it can be aimed at."""
        tool = self._aiming.tool
        assert tool
        if hovered:
            self.considered = tool.order(target)
        if target not in tool.targets:
            return None
        self.chosen = tool.order(target) if clicked else self.chosen
        return theme.BRIGHT if hovered else theme.WARNING

    def _draw_component(self, ui: Ui, face: Rect, part: Component, aimed: bool) -> None:
        touch = ui.hotspot(f"component.{part.id}", face, tooltip=f"{part.label}: {part.detail}")
        rim = self._aim_at(part.id, touch.hovered, touch.clicked) if aimed else None
        self.rule = part.rule if touch.clicked and not aimed else self.rule
        hurt = None if part.tone == "plain" else theme.TONES[part.tone]
        fill = theme.mix(theme.WELL, hurt, 0.35) if hurt else theme.WELL
        ui.box(face, fill, rim or hurt or theme.FAINT, radius=4, thickness=2 if rim else 1)
        ui.icon(part.icon, face.inflate(-face.width / 4, -face.width / 4), hurt or (theme.TEXT if rim else theme.MUTED))

    def _draw_berth(self, ui: Ui, face: Rect, berth: Berth, sitter: Model | None, lit: set[str], aimed: bool) -> None:
        touch = touch_seat(ui, face, berth, sitter)
        rim = self._aim_at(sitter.id, touch.hovered, touch.clicked) if aimed and sitter else None
        self.berth = berth if touch.clicked and not aimed else self.berth
        if not aimed and (touch.hovered or lit & {berth.occupant, berth.action}):
            rim = theme.BRIGHT
        draw_seat(ui, face, self._playback, berth, sitter, rim)
