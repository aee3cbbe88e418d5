"""The layers of a bike or a boat."""

from collections.abc import Iterator

import pygame

from game.ui.art.vehicles.kinds import FRAMES, SMALL_KINDS
from tools.figure_art.sculpt import Solid
from tools.vehicle_art import bikes, boat
from tools.vehicle_art.customisations import beam, customisations, side_car
from tools.vehicle_art.design import Livery
from tools.vehicle_art.fallen_bikes import fallen
from tools.vehicle_art.finish import blueprint, coloured, painted, wrecked

_BODIES = {"motorcycle": bikes.motorcycle, "trike": bikes.trike, "atv": bikes.atv, "boat": boat.boat}


def _livery(seed: int = 0) -> Livery:
    return Livery((150, 150, 150), seed=seed)


def _gear(kind: str, phase: float) -> list[Solid]:
    return boat.oars(phase) if kind == "boat" else bikes.wheels(kind, phase)


def _with_marks(name: str, solids: list[Solid], seed: int, soot: float = 0) -> Iterator[tuple[str, pygame.Surface]]:
    yield from zip((name, f"{name}-marks"), coloured(solids, _livery(seed), soot), strict=True)


def small_pictures(kind: str) -> Iterator[tuple[str, pygame.Surface]]:
    body = _BODIES[kind]
    for variant in range(SMALL_KINDS[kind].variants):
        yield from _with_marks(f"body-{variant}", body(variant), variant)
    for frame in range(FRAMES):
        yield f"gear-{frame}", painted(_gear(kind, frame / FRAMES), _livery())
    if kind == "boat":
        yield "wrecked", wrecked(body(0), _livery())
        yield "plan", blueprint(body(0))
        return
    yield from _with_marks("wrecked", fallen(kind), 0, soot=0.65)
    yield "plan", blueprint(body(0) + _gear(kind, 0))
    yield "beam", beam(kind)
    for name, solids in customisations(kind).items():
        if name == "side-car":
            yield from _with_marks(name, solids, 0)
            yield "side-car-wrecked", wrecked(solids, _livery())
            yield "side-car-plan", blueprint(body(0) + _gear(kind, 0) + side_car())
        else:
            yield name, painted(solids, _livery())
