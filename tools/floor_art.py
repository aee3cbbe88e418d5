"""Writes assets/art/floor.png: the concrete that a rig or a fighter stands on in the menus."""

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface
from scipy.ndimage import gaussian_filter

from game.ui.art.floor import FILE

_SIZE = (960, 640)
_COLD, _LAMP = np.array((20, 25, 34)), np.array((92, 78, 60))
_PAINT = np.array((190, 140, 52))
_STRIPES = 12  # pixels of hazard paint along the top and the bottom


def floor() -> Surface:
    rng = np.random.default_rng(7)

    def noise(blur: float) -> NDArray[np.float64]:
        field: NDArray[np.float64] = gaussian_filter(rng.normal(size=_SIZE), blur)
        return field / float(field.std())

    x, y = np.indices(_SIZE)
    lamp = np.exp(-(((x / _SIZE[0] - 0.5) / 0.42) ** 2) - ((y / _SIZE[1] - 0.48) / 0.46) ** 2)
    oil = np.clip(noise(16) + 0.3 * noise(3) - 1.5, 0, 0.4)
    joints = (x % 240 == 120) | (y % 240 == 80)
    shade = 1 + 0.035 * noise(0.6) + 0.035 * noise(9) - 0.7 * oil - 0.3 * joints
    colours = (_COLD + lamp[..., None] * _LAMP) * shade[..., None]
    painted = (abs(abs(y - _SIZE[1] / 2) - _SIZE[1] * 0.43) < _STRIPES / 2) & ((x + y) % 36 < 18) & (noise(1.5) < 1.2)
    colours[painted] = _PAINT * (0.25 + lamp[painted, None])
    return pygame.surfarray.make_surface(colours.clip(0, 255).astype(np.uint8))


if __name__ == "__main__":
    pygame.image.save(floor(), FILE)
