"""Where a unit is, part of the way along its move, and where that puts those whom it carries."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from game.core.events import Cue
from game.core.space import Pos, bearing, between, flat_distance
from game.core.views import Model
from game.table.motion import Pose, carried

_WALKING_SPEED = 11.0  # inches a second
# Inches and degrees a second.
_VEHICLE_SPEEDS = {
    "tracks": (7.0, 130.0),
    "bike": (17.0, 700.0),
    "jump": (7.0, 700.0),
    "oars": (4.0, 200.0),
    "swing": (1.0, 45.0),
}
_STEEPEST_RAMP = 0.9  # any steeper, and a vehicle is in the air


class Stride(NamedTuple):
    """A unit part of the way along a move."""

    unit: str
    pos: Pos
    facing: float | None
    phase: float
    lift: float  # 0 on the ground, 1 at the top of a leap
    end: Pos
    poses: tuple[Pose, Pose] | None = None  # of a vehicle: where it will stop, and where it is
    carries: tuple[str, ...] = ()


def move_seconds(cue: Cue) -> float:
    if cue.facings:
        return max(0.05, sum(seconds for *_, seconds in _legs(cue)))
    return 0.45 if cue.style in ("leap", "fall") else max(0.2, _length(cue.path) / _WALKING_SPEED)


def stride_at(unit: str, cue: Cue, progress: float) -> Stride | None:
    if cue.facings:
        return _vehicle_stride(unit, cue, progress * move_seconds(cue))
    return _walker_stride(unit, cue, progress)


def _walker_stride(unit: str, cue: Cue, progress: float) -> Stride | None:
    left = travelled = _length(cue.path) * progress
    for a, b in pairwise(cue.path):
        length = math.dist(a, b)
        if left <= length and length:
            facing = bearing(a, b) if a[:2] != b[:2] else None
            lift = math.sin(math.pi * progress) if cue.style == "leap" else 0.0
            pos, phase = between(a, b, left / length), travelled / 2.2 % 1
            return Stride(unit, pos, facing, phase, lift, cue.path[-1], carries=cue.carries)
        left -= length
    return None


def _length(path: tuple[Pos, ...]) -> float:
    return sum(math.dist(a, b) for a, b in pairwise(path))


def _legs(cue: Cue) -> Iterator[tuple[Pos, Pos, float, float, float]]:
    """Each drive or pivot of a vehicle: its ends, its first facing, the degrees turned and the seconds taken."""
    speed, pivoting = _VEHICLE_SPEEDS.get(cue.style, _VEHICLE_SPEEDS["bike"])
    for (a, facing), (b, last) in pairwise(zip(cue.path, cue.facings, strict=True)):
        turn = (last - facing + 180) % 360 - 180
        yield a, b, facing, turn, math.dist(a, b) / speed + abs(turn) / pivoting


def _vehicle_stride(unit: str, cue: Cue, age: float) -> Stride | None:
    end, elapsed = Pose(*cue.path[-1][:2], cue.facings[-1]), 0.0
    for a, b, facing, turn, seconds in _legs(cue):
        if age < elapsed + seconds:
            share = (age - elapsed) / seconds
            pos = between(a, b, share)
            now = Pose(pos[0], pos[1], facing + turn * share)
            aloft = cue.style == "jump" or a[2] - b[2] > _STEEPEST_RAMP * max(1.0, flat_distance(a, b))
            lift, phase = math.sin(math.pi * share) * aloft, age * _VEHICLE_SPEEDS["tracks"][0]
            return Stride(unit, pos, now.facing, phase, lift, cue.path[-1], (end, now), cue.carries)
        elapsed += seconds
    return None


def posed(model: Model, pos: Pos, facing: float | None) -> Model:
    """Somewhere else. A turret turns with its hull."""
    facing = model.facing if facing is None else facing
    chassis = model.chassis and replace(model.chassis, turret=model.chassis.turret + facing - model.facing)
    return replace(model, pos=pos, facing=facing, chassis=chassis)


def taken_along(model: Model, before: Pose, after: Pose, rise: float) -> Model:
    """With whatever carries it."""
    assert model.pos
    pos = (*carried(model.pos[:2], before, after), model.pos[2] + rise)
    return posed(model, pos, model.facing + after.facing - before.facing)


def seated(models: Sequence[Model]) -> list[Model]:
    """A vehicle's picture is flat, so those on its deck are shown at its own height, or they would lean off it."""
    heights = {model.id: model.pos[2] for model in models if model.chassis and model.pos}
    return [
        replace(model, pos=(*model.pos[:2], heights[model.carrier]))
        if model.pos and model.carrier in heights
        else model
        for model in models
    ]


def goes_with(model: Model, stride: Stride) -> bool:
    return model.id in stride.carries or (bool(stride.unit) and model.carrier == stride.unit)


def in_stride(model: Model, stride: Stride | None) -> Model:
    if stride and model.id == stride.unit:
        return posed(model, stride.pos, stride.facing)
    if stride and model.pos and goes_with(model, stride):
        end, now = stride.poses or (Pose(*stride.end[:2], 0), Pose(*stride.pos[:2], 0))
        return taken_along(model, end, now, stride.pos[2] - stride.end[2])
    return model
