"""The picture of any unit, for lists and cards."""

from pygame import Surface

from game.core.views import Model
from game.ui.art.figures import portrait
from game.ui.art.vehicles import vehicle_portrait


def portrait_of(model: Model, side: int | None, size: int) -> Surface:
    if model.chassis:
        return vehicle_portrait(model.chassis, size, side)
    return portrait(model.look, side or 0, size, "down" if model.pose == "out" else model.pose)
