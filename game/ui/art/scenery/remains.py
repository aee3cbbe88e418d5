"""What a tank leaves of a piece, made from shreds of the piece's own picture. Shapes are in pixels."""

import random

import pygame
import shapely
from pygame import Vector2

_PANEL = 1.45  # inches


def flattened(picture: pygame.Surface, shape: shapely.Polygon, scale: float, seed: int) -> pygame.Surface:
    """Panels that lie on their faces, askew and creased."""
    dice, sheet = random.Random(seed), pygame.Surface(picture.size, pygame.SRCALPHA)
    first, second, third = (Vector2(corner) for corner in shape.minimum_rotated_rectangle.exterior.coords[:3])
    run, middle = max(second - first, third - second, key=Vector2.length), (first + third) / 2
    colour = _colour_of(picture, shape)
    count = max(1, round(run.length() / scale / _PANEL))
    for index in range(count):
        panel = _panel((run.length() / count * 0.92, 0.95 * scale), colour, dice)
        place = middle + run * ((index + 0.5) / count - 0.5)
        place += run.normalize().rotate(90) * scale * dice.uniform(-0.25, 0.25)
        _drop(sheet, panel, place, run.as_polar()[1] + dice.uniform(-17, 17))
    return sheet


def splintered(picture: pygame.Surface, shape: shapely.Polygon, scale: float, seed: int) -> pygame.Surface:
    dice, sheet = random.Random(seed), pygame.Surface(picture.size, pygame.SRCALPHA)
    left, top, right, bottom = shape.bounds
    middle = Vector2(left + right, top + bottom) / 2
    for index in range(30):
        source = Vector2(dice.uniform(left, right), dice.uniform(top, bottom))
        length = scale * (dice.uniform(0.15, 0.3) if index < 16 else dice.uniform(0.4, 0.9))
        box = pygame.Rect(0, 0, max(2, length), max(2, scale * dice.uniform(0.08, 0.2)))
        shred = picture.subsurface(box.move_to(center=source.lerp(middle, 0.3)).clip(picture.get_rect())).copy()
        shred.fill((205, 200, 195), special_flags=pygame.BLEND_RGB_MULT)
        _drop(sheet, shred, middle + (source - middle) * dice.uniform(0.7, 1.5), dice.uniform(0, 180))
    return sheet


def _colour_of(picture: pygame.Surface, shape: shapely.Polygon) -> pygame.Color:
    left, top, right, bottom = shape.bounds
    box = pygame.Rect(left, top, right - left + 1, bottom - top + 1)
    return pygame.Color(pygame.transform.average_color(picture, box, consider_alpha=True)[:3])


def _panel(size: tuple[float, float], colour: pygame.Color, dice: random.Random) -> pygame.Surface:
    width, depth = (max(4, round(length)) for length in size)
    panel = pygame.Surface((width, depth), pygame.SRCALPHA)
    panel.fill(colour.lerp("white", 0.06))
    crease = [(width * dice.uniform(0.25, 0.75), y) for y in (0, depth * dice.uniform(0.3, 0.7), depth)]
    pygame.draw.polygon(panel, colour.lerp("black", 0.3), [*crease, (width, depth), (width, 0)])
    pygame.draw.aalines(panel, colour.lerp("white", 0.35), False, crease)
    dark = colour.lerp("black", 0.55)
    panel.fill(dark, (width * 0.35, depth * 0.2, width * 0.3, depth * 0.08))
    tread = width * dice.uniform(0.1, 0.55)
    for y in range(0, depth, max(2, depth // 5)):
        panel.fill((170, 160, 150), (tread, y, width * 0.36, depth / 10), pygame.BLEND_RGB_MULT)
    pygame.draw.rect(panel, dark, panel.get_rect(), 2)
    x, y = dice.choice((0, width)), dice.choice((0, depth))
    torn = [(x, y), (abs(x - width * dice.uniform(0.2, 0.45)), y), (x, abs(y - depth * dice.uniform(0.25, 0.5)))]
    pygame.draw.polygon(panel, (0, 0, 0, 0), torn)
    return panel


def _drop(sheet: pygame.Surface, part: pygame.Surface, place: Vector2, degrees: float) -> None:
    padded = pygame.Surface((part.width + 4, part.height + 4), pygame.SRCALPHA)
    padded.blit(part, (2, 2))
    turned = pygame.transform.rotozoom(padded, -degrees, 1)
    shadow = turned.copy()
    shadow.fill((0, 0, 0, 130), special_flags=pygame.BLEND_RGBA_MULT)
    sheet.blit(shadow, turned.get_rect(center=place + Vector2(1, 2)))
    sheet.blit(turned, turned.get_rect(center=place))
