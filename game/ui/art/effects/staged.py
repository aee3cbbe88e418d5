"""What a big moment throws up. `age` is in seconds, and nothing is drawn outside an effect's own span."""

import math
from random import Random

import pygame
from pygame import Surface, Vector2

from game.ui.art.effects.brushes import ease_out, fire, glow, heading, puff, shockwave, streak
from game.ui.art.effects.colours import EMBER, FLASH, HOT, SOOT
from game.ui.art.surfaces import Colour

_DUST = (190, 174, 150)
_EXHAUST = (120, 120, 130)
_STEEL = (150, 150, 146)
_LAMP = (255, 240, 200)


def dust_ring(target: Surface, at: Vector2, radius: float, age: float) -> None:
    """It rolls outward, and leaves the middle in view."""
    if 0 <= age < 1:
        dice = Random(1)
        for index in range(12):
            out = heading(30 * index + dice.uniform(-12, 12)) * radius * dice.uniform(0.8, 1.1)
            size = radius * (0.22 + 0.25 * ease_out(age))
            puff(target, at + out * (0.3 + 0.7 * ease_out(age)), size, _DUST, 0.85 * (1 - age), index)


def spark_shower(target: Surface, at: Vector2, inch: float, facing: float, age: float) -> None:
    """Squeezed out on both sides of a blow that went this way."""
    if 0 <= age < 1:
        dice = Random(2)
        glow(target, at, inch * 2.5, FLASH, 1 - age * 3)
        for index in range(20):
            throw = heading(facing + (90, -90)[index % 2] + dice.uniform(-45, 45)) * inch * dice.uniform(1.2, 3.6)
            if (share := age / dice.uniform(0.45, 1)) < 1:
                tail, head = (at + throw * ease_out(each) for each in (share * 0.8 - 0.05, share))
                streak(target, tail, head, inch * 0.1, FLASH, 2 - 2 * share)


def debris(target: Surface, at: Vector2, radius: float, inch: float, age: float, *, burning: bool = False) -> None:
    """Plates that fly up, spin and come down."""
    if 0 <= age < 1.3:
        dice, share = Random(3), min(1.0, age)
        for index in range(12 if burning else 6):
            throw = heading(dice.uniform(0, 360)) * radius * dice.uniform(0.5, 1)
            place = at + throw * share**0.7 - Vector2(0, math.sin(share * math.pi) * radius * dice.uniform(0.1, 0.5))
            size, spin = inch * dice.uniform(0.14, 0.3) * min(1, (1.3 - age) * 4), share * dice.uniform(-700, 700)
            if burning:
                fire(target, place, size * 2.2, 1 - 0.5 * age, 1.2 - age, index)
            plate = [place + heading(spin + turn) * size for turn in (0, 70, 180, 230)]
            pygame.draw.polygon(target, SOOT if burning else _STEEL, plate)
            pygame.draw.aalines(target, EMBER if burning else SOOT, True, plate)


def exhaust(target: Surface, at: Vector2, inch: float, facing: float, age: float) -> None:
    for index in range(7):
        if 0 <= (share := age - index * 0.11) < 1:
            drift = heading(facing + 180 + 25 * math.sin(index * 2.4)) * inch * 2 * ease_out(share)
            puff(target, at + drift, inch * (0.35 + 0.7 * share), _EXHAUST, 0.9 * (1 - share), index)


def lamps(target: Surface, nose: Vector2, width: float, inch: float, facing: float, age: float) -> None:
    """They flicker, catch, and throw their beams ahead."""
    strength = 0.0 if age < 0 or 0.07 < age < 0.16 else min(1.0, (1.2 - age) * 3)
    for side in (-90, 90):
        lamp = nose + heading(facing + side) * width * 0.33
        glow(target, lamp, inch * 0.7, HOT, strength)
        for step in range(1, 6):
            glow(target, lamp + heading(facing) * inch * step * 0.8, inch * (0.7 + 0.25 * step), _LAMP, strength * 0.25)


def ripples(target: Surface, at: Vector2, radius: float, colour: Colour, age: float, count: int = 2) -> None:
    for index in range(count):
        if 0 <= (share := (age - index * 0.45) / 0.9) < 1:
            shockwave(target, at, radius * ease_out(share * 0.8 + 0.1), colour, 1 - share)
