"""Draws a vehicle from loose details of how it looks."""

from game.core.views import Chassis
from game.ui.art.vehicles import draw_vehicle, vehicle_portrait


def draw_kind(target, centre, zoom, kind, facing, turret, *, side=None, alpha=255, travelled=0.0, **looks):
    chassis = Chassis(kind, (), turret, **looks)
    draw_vehicle(target, centre, zoom, chassis, facing, side=side, alpha=alpha, travelled=travelled)


def portrait_of_kind(kind, size, **looks):
    return vehicle_portrait(Chassis(kind, (), 0, **looks), size)
