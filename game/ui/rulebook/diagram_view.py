"""The diagrams on a page of the rulebook."""

from pathlib import Path

import pygame
from pygame import Surface

from game.teaching.diagrams import diagrams_after
from game.ui.kit import Scroll, Ui, theme
from game.ui.kit.surface_cache import SurfaceCache

_pictures = SurfaceCache(megabytes=16)


def draw_diagrams(ui: Ui, body: Scroll, rule: str, blocks: int) -> None:
    """Those that follow so many blocks of the rule's text."""
    width = body.width - 8
    for diagram in diagrams_after(rule, blocks):
        picture = _pictures.drawn(_loaded, diagram.picture)
        frame = body.row(round(width * picture.height / picture.width), gap=7).move_to(width=width)
        if frame.colliderect(body.view):
            ui.picture(picture, frame)
            ui.box(frame, None, theme.LINE, radius=0)
            ui.widgets[f"diagram.{diagram.name}"] = ui.px(frame.clip(body.view))
        body.y += ui.paragraph(diagram.caption, (body.x, body.y), width, "small", size=14) + 16


def _loaded(path: Path) -> Surface:
    return pygame.image.load(path)
