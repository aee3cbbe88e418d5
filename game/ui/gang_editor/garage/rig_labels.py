"""A rig's picture and its seats' names, for lists."""

from pygame import Rect

from game.gangs.editing.roadwar import RigDesign, wares
from game.ui.kit import Ui
from game.ui.menus.widgets import chassis_portrait


def seat_names(rig: RigDesign) -> dict[int, str]:
    return {n: f"Seat {n + 1}: {seat.occupant or 'empty'}" for n, seat in enumerate(rig.seating)}


def rig_portrait(ui: Ui, rect: Rect, rig: RigDesign, side: int) -> None:
    chassis_portrait(ui, rect, wares.chassis(rig), side)
