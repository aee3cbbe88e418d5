"""A shot from the side: both figures, what lies between, the rays, and the target as the shooter sees it."""

from functools import lru_cache

import pygame
from pygame import FRect, Surface

from game.core.cutaway import Cutaway, Figure
from game.core.space import Point, inches
from game.ui.kit import Ui, theme
from game.ui.kit.theme import Colour

_HEIGHT = 84
_INSET = 46  # the width of the view from the front
_FINE = 3  # it is drawn this many times too big and shrunk, to smooth its edges
_MARGIN = 13
_LEAST_HEIGHT = 2.2  # inches shown
_STONE: Colour = (58, 69, 85)
_BLOCKING: Colour = (150, 112, 84)
_CLOUD: Colour = (120, 126, 138)
_TARGET: Colour = (226, 230, 236)
_COVER_COLOURS = {"open": theme.GOOD, "partial": theme.WARNING, "full": theme.WARNING, "unseen": theme.BAD}


def cutaway_height(ui: Ui, cutaway: Cutaway, width: int) -> int:
    return _HEIGHT + ui.paragraph_size(cutaway.caption, width, "small")[1] + 4


def draw_cutaway(ui: Ui, cutaway: Cutaway, width: int, x: int, y: int) -> None:
    ui.paragraph(cutaway.caption, (x, y + _HEIGHT - 1), width, "small", _COVER_COLOURS[cutaway.cover])
    frame = ui.px((x, y + 2, width, _HEIGHT - 6))
    ui.surface.blit(_picture(cutaway, frame.size, ui.scale), frame)
    ui.widgets["cutaway"] = frame
    for figure, left in ((cutaway.shooter, True), (cutaway.target, False)):
        if figure.at[1] >= 0.5:
            at = (x + 4 if left else x + width - _INSET - 5, y + _HEIGHT - 10)
            words = f"{inches(round(figure.at[1], 1))} up"
            ui.text(words, at, "small", theme.BRIGHT, anchor="bottomleft" if left else "bottomright", size=11)


@lru_cache(maxsize=2)
def _picture(cutaway: Cutaway, size: tuple[int, int], scale: float) -> Surface:
    canvas, unit = Surface((size[0] * _FINE, size[1] * _FINE), depth=32), scale * _FINE
    canvas.fill(theme.WELL)
    side = FRect(0, 0, canvas.width - _INSET * unit, canvas.height)
    canvas.set_clip(side)
    _draw_side(canvas, side, cutaway, unit)
    canvas.set_clip(None)
    _draw_front(canvas, FRect(side.right, 0, _INSET * unit, canvas.height), cutaway, unit)
    pygame.draw.rect(canvas, theme.LINE, canvas.get_rect(), round(unit))
    return pygame.transform.smoothscale(canvas, size)


def _draw_side(canvas: Surface, frame: FRect, cutaway: Cutaway, unit: float) -> None:
    """Heights have a scale of their own, or a long shot would be a flat line."""
    figures = (cutaway.shooter, cutaway.target)
    lowest = max(0.0, min(figure.at[1] for figure in figures) - 1.5)
    highest = max(lowest + _LEAST_HEIGHT, *(figure.at[1] + figure.height + 0.4 for figure in figures))
    floor = frame.bottom - 6 * unit
    across, up = (frame.width - 2 * _MARGIN * unit) / cutaway.target.at[0], (floor - 3 * unit) / (highest - lowest)

    def pixel(point: Point) -> tuple[float, float]:
        x, y = _MARGIN * unit + point[0] * across, floor - (point[1] - lowest) * up
        return min(max(x, -frame.width), 2 * frame.width), min(max(y, -frame.height), 2 * frame.height)

    pygame.draw.rect(canvas, theme.RAISED, (0, pixel((0, 0))[1], frame.width, frame.height))
    for solid in sorted(cutaway.solids, key=lambda each: (each.kind != "cloud", each.blocks)):
        corners = [pixel(corner) for corner in solid.outline]
        colour = _CLOUD if solid.kind == "cloud" else _BLOCKING if solid.blocks else _STONE
        if solid.kind == "body":
            (near, base), _, (far, top), _ = solid.outline
            _draw_figure(canvas, pixel(((near + far) / 2, base)), (top - base) * up, Figure((0, 0), top - base), colour)
        else:
            pygame.draw.polygon(canvas, colour, corners)
            pygame.draw.lines(canvas, theme.mix(colour, theme.BRIGHT, 0.25), True, corners, round(unit))
    for figure, colour in zip(figures, (theme.SELECTED, _TARGET), strict=True):
        _draw_figure(canvas, pixel(figure.at), figure.height * up, figure, colour)
    eye, rays = pixel(cutaway.eye), list(zip(cutaway.ends, cutaway.cuts, strict=True))
    clear = theme.FAINT if cutaway.cover == "unseen" else theme.GOOD
    for end, cut in sorted(rays, key=lambda ray: ray[1] is None):
        pygame.draw.line(canvas, theme.BAD if cut else clear, eye, pixel(cut or end), round(1.1 * unit))
    for cut in filter(None, cutaway.cuts):
        pygame.draw.circle(canvas, theme.BAD, pixel(cut), 2.2 * unit)


def _draw_front(canvas: Surface, frame: FRect, cutaway: Cutaway, unit: float) -> None:
    """Each of the nine points has its ninth of the target, which is dark if the point is hidden."""
    pygame.draw.rect(canvas, theme.RAISED, frame)
    target = cutaway.target
    tall = 24 * unit if _is_prone(target) else 36 * unit if target.vehicle else 62 * unit
    box = FRect(0, 0, 33 * unit, tall).move_to(center=frame.center)
    for ray, cut in enumerate(cutaway.cuts):
        column, row = divmod(ray, 3)
        hidden = bool(cut) or cutaway.cover == "unseen"
        cell = FRect(box.x + column * box.width / 3, box.bottom - (row + 1) * tall / 3, box.width / 3 + 1, tall / 3 + 1)
        canvas.set_clip(cell)
        canvas.fill(theme.mix(theme.RAISED, _BLOCKING, 0.45) if hidden else theme.RAISED)
        _draw_figure(canvas, box.midbottom, tall, target, theme.WELL if hidden else _TARGET, box.width)
        pygame.draw.circle(canvas, theme.INK, cell.center, 3.2 * unit)
        pygame.draw.circle(canvas, theme.BAD if hidden else theme.GOOD, cell.center, 2.3 * unit)
    canvas.set_clip(None)


def _is_prone(figure: Figure) -> bool:
    return figure.height < 0.6


def _draw_figure(
    canvas: Surface, feet: tuple[float, float], tall: float, figure: Figure, colour: Colour, wide: float = 0
) -> None:
    def box(left: float, right: float, low: float, high: float) -> None:
        shape = FRect(feet[0] + left * wide, feet[1] - high * tall, (right - left) * wide, (high - low) * tall)
        pygame.draw.rect(canvas, colour, shape, border_radius=round(min(shape.size) / 3))

    if figure.vehicle:
        wide = wide or min(1.4 * tall, canvas.height * 0.3)
        box(-0.5, 0.5, 0, 0.3)
        box(-0.44, 0.44, 0.22, 0.68)
        box(-0.26, 0.26, 0.6, 1)
    elif _is_prone(figure):
        wide = wide or 2.2 * tall
        box(-0.5, 0.3, 0, 0.62)
        pygame.draw.circle(canvas, colour, (feet[0] + 0.3 * wide, feet[1] - 0.6 * tall), min(0.4 * tall, 0.2 * wide))
    else:
        wide = wide or 0.46 * tall
        for left, right in ((-0.34, -0.04), (0.04, 0.34)):
            box(left, right, 0, 0.46)
        box(-0.34, 0.34, 0.36, 0.78)
        box(-0.5, 0.5, 0.44, 0.77)
        pygame.draw.circle(canvas, colour, (feet[0], feet[1] - 0.885 * tall), 0.115 * tall)
