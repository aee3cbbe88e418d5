"""How large a tileset's picture is. Tiled states that, but a tileset that was typed or exported need not."""

import os

from game.table.tiled import limits
from game.table.tiled.document import Node


def size_of(image: Node) -> tuple[int, int]:
    """In pixels; 0 where the file does not say and the picture cannot be read."""
    stated = (image.whole("width", 0), image.whole("height", 0))
    if all(stated) or not image.path("source").is_file():
        return stated
    # It is slow to import and greets standard output. pytmx is about to import it anyway.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    try:
        width, height = pygame.image.load(image.path("source")).size
    except (OSError, pygame.error):
        return stated
    if width * height > limits.PICTURE_PIXELS:
        raise image.refusal(f"the picture is over the limit of {limits.PICTURE_PIXELS:,} pixels")
    return width, height
