"""Paints one level's unlit colours, as Tiled would show them."""

from typing import cast, get_args

import pygame
from msgspec.structs import replace

from game.core.space import Point
from game.table.terrain import Kind, Piece, Table
from game.table.tiled import Flips, ImageLayer, MapFile, ObjectLayer, Picture, Placed, TileLayer
from game.ui.art.scenery import plain
from game.ui.art.scenery.storeys import Storeys
from game.ui.art.scenery.underlay import with_art_under_them
from game.ui.art.surfaces import load_picture, multiplied

_LARGEST = 24_000_000  # pixels in one scaled picture


def is_loose(thing: Piece | Placed) -> bool:
    """It can be shoved or smashed."""
    return thing.sort in ("fence", "debris") or thing.breaks is not None


def is_baked(thing: Piece | Placed) -> bool:
    return not is_loose(thing) and thing.sort not in ("bridge", "hull")


class Painter:
    def __init__(self, table: Table, art: MapFile | None, storeys: Storeys, scale: float) -> None:
        self._table, self._art, self._storeys, self._scale = table, art, storeys, scale
        self._files: dict[Picture, pygame.Surface | None] = {}
        self._already_painted = with_art_under_them(art, storeys, self._size_of) if art else set()

    def paint(self, sheet: pygame.Surface, level: int, without: tuple[str, ...] = ()) -> None:
        """`without` has the kinds of piece to leave out."""
        if level == 0:
            plain.draw_ground(sheet, self._scale)
        if self._art:
            self._paint_map(sheet, self._art, level, without)
            return
        for piece in sorted(self._table.pieces, key=lambda piece: (piece.top, piece.kind != "floor")):
            if piece.kind not in without and self._storeys.level_of(piece.kind, piece.base, piece.outline) == level:
                plain.draw_piece(sheet, piece, self._scale)

    def paint_alone(self, sheet: pygame.Surface, corner: Point, piece: Piece, placed: Placed | None) -> None:
        """Paints one piece on a sheet whose top left is at `corner`."""
        if placed and placed.picture:
            (x, y), (width, depth) = placed.centre, placed.size
            box = self._box((x - width / 2 - corner[0], y - depth / 2 - corner[1]), placed.size)
            if self._stamp(sheet, placed.picture, placed.flips, box, max(placed.opacity, 0.5), placed.rotation):
                return
        outline = tuple((x - corner[0], y - corner[1]) for x, y in piece.outline)
        plain.draw_piece(sheet, replace(piece, outline=outline), self._scale)

    def _paint_map(self, sheet: pygame.Surface, art: MapFile, level: int, without: tuple[str, ...]) -> None:
        things = [
            each for layer in art.layers for each in (layer.objects if isinstance(layer, ObjectLayer) else [layer])
        ]
        for thing in sorted((thing for thing in things if thing.visible), key=lambda thing: thing.base):
            if isinstance(thing, Placed):
                is_wanted = is_baked(thing) and thing.kind not in without
                if is_wanted and self._storeys.level_of(thing.kind, thing.base, thing.outline) == level:
                    self._paint_object(sheet, thing)
            elif self._storeys.level_of("floor", thing.base) == level:
                self._paint_layer(sheet, thing, art.pixels_per_inch)

    def _paint_layer(self, sheet: pygame.Surface, layer: TileLayer | ImageLayer, pixels_per_inch: float) -> None:
        if isinstance(layer, TileLayer):
            for cell in layer.cells:
                self._stamp(sheet, cell.picture, cell.flips, self._box(cell.corner, cell.size), layer.opacity)
        elif image := self._image(layer.picture):
            box = self._box(layer.offset, (image.width / pixels_per_inch, image.height / pixels_per_inch))
            if not any(layer.repeats):
                self._stamp(sheet, layer.picture, Flips(), box, layer.opacity)
            elif min(box.size) > 0 and max(box.width, sheet.width) * box.height <= _LARGEST:
                whole = _repeated(pygame.transform.smoothscale(image, box.size), box, sheet.get_rect(), layer.repeats)
                whole.set_alpha(round(255 * layer.opacity))
                sheet.blit(whole)

    def _paint_object(self, sheet: pygame.Surface, placed: Placed) -> None:
        (x, y), (width, depth) = placed.centre, placed.size
        box = self._box((x - width / 2, y - depth / 2), placed.size)
        is_terrain = placed.kind in get_args(Kind)
        opacity = max(placed.opacity, 0.5) if is_terrain else placed.opacity
        if placed.picture and self._stamp(sheet, placed.picture, placed.flips, box, opacity, placed.rotation):
            return
        for outline in placed.outlines if is_terrain else ():
            piece = Piece(0, "", cast(Kind, placed.kind), outline, placed.base, placed.tall, placed.uphill, placed.sort)
            draw = plain.mark_out if placed.id in self._already_painted else plain.draw_piece
            draw(sheet, piece, self._scale)

    def _size_of(self, picture: Picture) -> Point | None:
        image = self._image(picture)
        return image.size if image else None

    def _box(self, corner: Point, size: Point) -> pygame.Rect:
        """Rounds each edge, so that neighbours meet."""
        left, top = (round(start * self._scale) for start in corner)
        right, bottom = (round((start + length) * self._scale) for start, length in zip(corner, size, strict=True))
        return pygame.Rect(left, top, right - left, bottom - top)

    def _stamp(
        self, sheet: pygame.Surface, picture: Picture, flips: Flips, box: pygame.Rect, opacity: float, turn: float = 0
    ) -> bool:
        image = self._image(picture)
        spread = (box.width + box.height) ** 2 / 2 if turn % 90 else box.width * box.height
        if image is None or min(box.size) < 1 or spread > _LARGEST:
            return False
        if flips.diagonal:
            image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
        image = pygame.transform.flip(image, flips.horizontal, flips.vertical)
        image = _turned(pygame.transform.smoothscale(image, box.size), turn)
        image.set_alpha(round(255 * opacity))
        sheet.blit(image, (box.x + (box.width - image.width) // 2, box.y + (box.height - image.height) // 2))
        return True

    def _image(self, picture: Picture) -> pygame.Surface | None:
        if (file := replace(picture, rect=None)) not in self._files:
            self._files[file] = _load(file)
        whole = self._files[file]
        if whole is None or picture.rect is None:
            return whole
        part = whole.get_rect().clip(picture.rect)
        return whole.subsurface(part) if part else None


def _turned(image: pygame.Surface, degrees: float) -> pygame.Surface:
    if degrees % 90 == 0:
        return pygame.transform.rotate(image, -degrees)
    # A clear margin lets the edges blend.
    padded = pygame.Surface((image.width + 4, image.height + 4), pygame.SRCALPHA)
    padded.blit(image, (2, 2))
    return pygame.transform.rotozoom(padded, -degrees, 1)


def _load(picture: Picture) -> pygame.Surface | None:
    try:
        image = load_picture(picture.path)
    except (OSError, pygame.error):
        return None
    if picture.clear:
        pygame.PixelArray(image).replace(picture.clear, (0, 0, 0, 0))
    return multiplied(image, picture.tint[:3], picture.tint[3]) if picture.tint else image


def _repeated(tile: pygame.Surface, box: pygame.Rect, sheet: pygame.Rect, repeats: tuple[bool, bool]) -> pygame.Surface:
    """A sheet with the tile in its box, and again along the axes that repeat."""
    strip, whole = (pygame.Surface(size, pygame.SRCALPHA) for size in ((sheet.width, box.height), sheet.size))
    for x in range(box.x % box.width - box.width, sheet.width, box.width) if repeats[0] else [box.x]:
        strip.blit(tile, (x, 0))
    for y in range(box.y % box.height - box.height, sheet.height, box.height) if repeats[1] else [box.y]:
        whole.blit(strip, (0, y))
    return whole
