"""Every picture of the rigs: those made for each hull, and those that all share."""

from collections.abc import Iterator, Sequence

import pygame

from game.ui.art.vehicles.kinds import FRAMES, RIG_KINDS, RIG_PART_ENLARGEMENT
from tools.figure_art.sculpt import Solid
from tools.vehicle_art import rig_gear, rig_guns, rig_hulls, rig_plating, rig_stowage
from tools.vehicle_art.design import Livery
from tools.vehicle_art.finish import coloured, painted, wrecked
from tools.vehicle_art.shapes import enlarged

_SCRAP = ((150, 146, 140), ((146, 92, 58), (104, 108, 116)))


def sculptures() -> dict[str, list[Solid]]:
    shared = rig_gear.running_gear() | rig_gear.engines() | rig_guns.mounts() | rig_guns.guns()
    shared |= rig_stowage.stowage() | rig_stowage.structures() | rig_stowage.tokens()
    found = {f"rig-{name}": enlarged(solids, RIG_PART_ENLARGEMENT) for name, solids in shared.items()}
    for kind, shape in RIG_KINDS.items():
        hull = rig_hulls.Hull.of(shape)
        own = {f"body-{variant}": rig_hulls.body(hull, variant) for variant in range(shape.variants)}
        own |= {f"track-{frame}": rig_gear.track(hull, frame / FRAMES) for frame in range(FRAMES)}
        own |= {"wrecked": own["body-0"], "track-wrecked": rig_gear.thrown_track(hull)} | rig_plating.upgrades(hull)
        found |= {f"{kind}-{name}": solids for name, solids in own.items()}
    return found


def rig_pictures(words: Sequence[str]) -> Iterator[tuple[str, pygame.Surface]]:
    """Those whose names contain one of the words."""
    for name, solids in sculptures().items():
        if not any(word in name for word in words):
            continue
        livery = Livery(*_SCRAP, patch_size=60, seed=int(name[-1]) if "body" in name else 0)
        if name.removesuffix("-wrecked") in (*RIG_KINDS, "rig-engine", "rig-turret-mount") and name.endswith("wrecked"):
            yield name, wrecked(solids, livery)
        elif any(solid.paint.tint == "team" for solid in solids):
            yield from zip((name, f"{name}-marks"), coloured(solids, livery), strict=True)
        else:
            yield name, painted(solids, livery)
