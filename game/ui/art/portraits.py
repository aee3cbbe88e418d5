"""The picture of any unit, for lists and cards."""

from pygame import Surface

from game.core.views import Model
from game.ui.art.figures import portrait
from game.ui.art.vehicles import vehicle_portrait


def portrait_of(model: Model, side: int | None, size: int) -> Surface:
    if chassis := model.chassis:
        return vehicle_portrait(
            chassis.kind,
            size,
            variant=chassis.variant,
            side=side,
            wrecked=chassis.wrecked,
            fittings=chassis.fittings,
            parts=chassis.parts,
        )
    return portrait(model.look, side or 0, size, "down" if model.pose == "out" else model.pose)
