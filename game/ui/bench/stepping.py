"""Works the window for the bench, a timed frame at a time."""

import time

import pygame

from game.ui.window import Window

SIZE = (1920, 1080)
DT = 1 / 60


def timed_step(window: Window) -> float:
    start = time.process_time()
    window.step(DT)
    return time.process_time() - start


def point_at(pixel: tuple[float, float]) -> None:
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(round(pixel[0]), round(pixel[1]))))
