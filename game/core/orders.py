"""A player's answer, and what he can learn of it before he gives it."""

import math
from fractions import Fraction
from itertools import chain
from typing import Literal

from msgspec import Struct

from game.core.checks import Check
from game.core.space import Outline, Pos
from game.core.views import Tone


class Order(Struct, frozen=True, omit_defaults=True, tag="order"):
    """`action` and `unit` name an option of the open question; the other fields are what its kind asks for."""

    action: str
    unit: str = ""
    target: str = ""
    path: tuple[Pos, ...] = ()  # the points after the start, or the one spot to place at
    facing: float | None = None  # left out, the rules choose a sensible one

    @property
    def is_finite(self) -> bool:
        return math.isfinite(self.facing or 0.0) and all(map(math.isfinite, chain(*self.path)))


class Odds(Struct, frozen=True):
    key: str
    label: str
    chance: Fraction


class Ray(Struct, frozen=True):
    """A line of sight, and where it is cut if it is."""

    start: Pos
    end: Pos
    cut: Pos | None = None


class Mark(Struct, frozen=True):
    """A unit that an order would touch."""

    unit: str
    label: str
    tone: Tone = "plain"


class Pin(Struct, frozen=True):
    """Something that would happen at a point of a path, such as a test."""

    pos: Pos
    label: str
    tone: Tone = "plain"


class Stroke(Struct, frozen=True):
    """A labelled line on the table: across a gap, or along what a vehicle must do next turn."""

    points: tuple[Pos, ...]
    label: str
    tone: Tone
    kind: Literal["gap", "next"]


class Preview(Struct, frozen=True, kw_only=True):
    title: str = ""
    refusal: str = ""  # empty for a legal order
    facts: tuple[str, ...] = ()
    checks: tuple[Check, ...] = ()
    odds: tuple[Odds, ...] = ()
    notes: tuple[str, ...] = ()  # side effects
    warning: str = ""  # something that the player would likely regret
    loss: str = ""  # how the order itself throws a unit away: told first, and confirmed
    path: tuple[Pos, ...] = ()  # from the start to where the mover would really end
    mover: str = ""
    facing: float | None = None
    cost: float = 0.0
    allowance: float = 0.0
    rays: tuple[Ray, ...] = ()
    areas: tuple[Outline, ...] = ()
    dangers: tuple[Outline, ...] = ()  # where things could go wrong
    lane: tuple[Pos, ...] = ()  # the outline of all that a hull passes over
    strokes: tuple[Stroke, ...] = ()
    pins: tuple[Pin, ...] = ()
    marks: tuple[Mark, ...] = ()

    @property
    def ends_badly(self) -> bool:
        """Whether what it leaves for next turn is a mishap."""
        return any(stroke.kind == "next" and stroke.tone == "bad" for stroke in self.strokes)

    def chance(self, key: str) -> Fraction:
        return next((odds.chance for odds in self.odds if odds.key == key), Fraction(0))
