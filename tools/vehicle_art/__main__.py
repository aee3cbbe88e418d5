"""Writes assets/art/vehicles: every kind, or those named on the command line. `rig-WORD` picks rigs' files by name."""

import sys
from collections.abc import Iterator

import pygame

from game.ui.art.vehicles.kinds import FRAMES, KINDS, SMALL_KINDS, model_name
from game.ui.art.vehicles.layers import FOLDER
from tools.vehicle_art.carriers import chimera, hellhound
from tools.vehicle_art.design import Design
from tools.vehicle_art.finish import blueprint, changes, compacted, painted, wrecked
from tools.vehicle_art.hellhammer import hellhammer
from tools.vehicle_art.leman_russ import leman_russ
from tools.vehicle_art.rigs import rig_pictures
from tools.vehicle_art.sentinel import sentinel
from tools.vehicle_art.shapes import placed
from tools.vehicle_art.small import small_pictures


def designs() -> dict[str, list[Design]]:
    return {
        "hellhammer": [hellhammer()],
        "leman-russ": [leman_russ()],
        "chimera": [chimera(0), chimera(1)],
        "hellhound": [hellhound()],
        "sentinel": [sentinel()],
    }


def pictures(kind: str, design: Design) -> Iterator[tuple[str, pygame.Surface]]:
    livery = design.livery
    for name, piece in (("hull", design.hull), ("turret", design.turret)):
        solids = piece.solids + (design.gear(0) if name == "hull" else [])
        plain = painted(solids, livery)
        yield name, plain
        yield f"{name}-marks", changes(plain, painted(solids + piece.marks, livery))
        yield f"{name}-open", changes(plain, painted(solids + piece.opened, livery) if piece.opened else plain)
        if name == "hull":
            yield "hull-wrecked", wrecked(solids, livery)
            for frame in range(1, FRAMES):
                yield f"hull-{frame}", changes(plain, painted(piece.solids + design.gear(frame / FRAMES), livery))
        else:
            yield "turret-wrecked", wrecked(solids, livery, KINDS[kind].gun[0] * 75)


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    words = [word.removeprefix("rig-") for word in sys.argv[1:] or ["rig-"] if word.startswith("rig-")]
    for name, picture in rig_pictures(words):
        pygame.image.save(compacted(picture), FOLDER / f"{name}.png")
    for kind in SMALL_KINDS:
        if kind in (sys.argv[1:] or SMALL_KINDS):
            for name, picture in small_pictures(kind):
                pygame.image.save(picture, FOLDER / f"{kind}-{name}.png")
    for kind, variants in designs().items():
        if kind not in (sys.argv[1:] or KINDS):
            continue
        for variant, design in enumerate(variants):
            for name, picture in pictures(kind, design):
                pygame.image.save(picture, FOLDER / f"{model_name(kind, variant)}-{name}.png")
        first = variants[0]
        turret = placed(first.turret.solids, (KINDS[kind].pivot * 100, 0), lift=150)
        pygame.image.save(blueprint(first.hull.solids + first.gear(0) + turret), FOLDER / f"{kind}-plan.png")


if __name__ == "__main__":
    main()
