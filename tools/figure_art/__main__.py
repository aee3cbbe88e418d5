"""Writes assets/art/figures: every part, or those whose names contain a word on the command line."""

import sys

import pygame

from game.ui.art.figures.parts import FOLDER
from game.ui.art.figures.rig import HANDS
from tools.figure_art import bases, bodies, heads, spider
from tools.figure_art.mounted_weapons import mounted_weapons
from tools.figure_art.rare_weapons import rare_weapons
from tools.figure_art.render import render_part, render_picture
from tools.figure_art.sculpt import Solid
from tools.figure_art.wasteland_weapons import wasteland_weapons
from tools.figure_art.weapons import weapons

PICTURE_WIDTH = 260


def hand_held() -> dict[str, list[Solid]]:
    return weapons() | wasteland_weapons() | rare_weapons()


def figure_parts() -> dict[str, list[Solid]]:
    parts = {**bases.bases(), **bodies.gear(), "face": heads.upturned_face(), "head-officer": heads.officer()}
    parts |= spider.spiders()
    for kind, group in (
        ("torso", bodies.torsos()),
        ("skirt", bodies.skirts()),
        ("weapon", hand_held()),
    ):
        parts |= {f"{kind}-{name}": solids for name, solids in group.items()}
    for house, styles in heads.heads().items():
        parts |= {f"head-{house}-{style}": solids for style, solids in enumerate(styles)}
    for house, outfit in bodies.OUTFITS.items():
        parts |= {f"arm-{house}-{hold}": bodies.arm(outfit, hold) for hold in HANDS}
        parts[f"pinned-{house}"] = bodies.lying(outfit, face_up=True)
        parts[f"down-{house}"] = bodies.lying(outfit, face_up=False)
    return parts


def _is_wanted(name: str) -> bool:
    return any(word in name for word in sys.argv[1:] or [""])


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, solids in figure_parts().items():
        if _is_wanted(name):
            pygame.image.save(render_part(solids), FOLDER / f"{name}.png")
    for name, solids in bases.glyphs().items():
        if _is_wanted(f"glyph-{name}"):
            pygame.image.save(render_part(solids, outlined=False), FOLDER / f"glyph-{name}.png")
    for name, solids in (hand_held() | mounted_weapons()).items():
        if not _is_wanted(f"picture-{name}"):
            continue
        length = max(solid.bounds[2] for solid in solids) - min(solid.bounds[0] for solid in solids)
        picture = render_picture(solids, PICTURE_WIDTH * 100 / max(length, 50))
        pygame.image.save(picture, FOLDER / f"picture-{name}.png")


if __name__ == "__main__":
    main()
