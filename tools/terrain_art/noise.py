"""Repeatable noise that tiles."""

import zlib
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import fft

Field = NDArray[np.floating[Any]]


def dice_for(name: str) -> np.random.Generator:
    return np.random.default_rng(zlib.crc32(name.encode()))


def clouds(dice: np.random.Generator, shape: tuple[int, ...], feature: float, roughness: float = 1.3) -> Field:
    """Mean 0, deviation 1, with blobs up to about `feature` pixels across. A lower `roughness` is grittier."""
    frequency = np.hypot(fft.fftfreq(shape[0])[:, None], fft.rfftfreq(shape[1])[None, :])
    spectrum = fft.rfft2(dice.standard_normal(shape)) / np.hypot(frequency, 0.35 / feature) ** roughness
    spectrum[0, 0] = 0
    field = fft.irfft2(spectrum, shape)
    return np.asarray(field / field.std(), np.float32)


def between(field: Field, low: float, high: float) -> Field:
    """0 at `low`, 1 at `high`, and eased between them."""
    part = np.clip((field - low) / (high - low), 0, 1)
    return np.asarray(part * part * (3 - 2 * part), np.float32)
