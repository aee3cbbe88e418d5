"""A picture as the bytes of its file."""

import io

import pygame
from pygame import Surface


def encoded(picture: Surface, kind: str) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture, file, kind)
    return file.getvalue()
