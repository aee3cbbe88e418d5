"""What a unit could do from where an order would leave it, and what could be done to it there."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from typing import Literal, Self

from msgspec import Struct

from game.core.orders import Order
from game.core.space import inches, out_of

OUT_OF_ARC = 100.0  # the `lacking` of a weapon that no step nearer would help, so another's reason tells more


class Reason(str):
    """A refusal that also has a `brief` form: a few words, as they read before the move is made."""

    brief: str
    lacking: float  # how far it is from being a shot, in inches of range

    def __new__(cls, text: str, brief: str = "", lacking: float = 0.0) -> Self:
        reason = super().__new__(cls, text)
        reason.brief, reason.lacking = brief, lacking
        return reason


def out_of_range(distance: float, longest: float) -> Reason:
    lacking = max(0.1, round(distance - longest, 1))
    return Reason(f"Out of range: {out_of(distance, longest)}.", f"out of range by {inches(lacking)}", lacking)


def in_brief(refusal: str) -> str:
    return refusal.brief if isinstance(refusal, Reason) and refusal.brief else refusal.removesuffix(".")


def no_target(refusals: Mapping[str, str]) -> Reason:
    """For a weapon, given by name why it cannot be fired at each of the likeliest enemies."""
    told = (why if name in why else f"{name}: {why[0].lower()}{why[1:]}" for name, why in refusals.items())
    brief = ", ".join(f"{name} {in_brief(why)}" for name, why in refusals.items())
    return Reason(" ".join(("No target.", *told)), brief or "no enemy on the table")


class Opening(Struct, frozen=True):
    """One weapon's shot at one enemy, or why there is none."""

    weapon: str
    target: str  # empty if the weapon could not be fired at all
    order: Order  # that would take the shot
    hit: Fraction | None = None  # None where there is no shot
    harm: Fraction = Fraction(0)  # that it fells a fighter or damages a vehicle
    risks_a_friend: bool = False
    why_not: str = ""  # in a few words
    lacking: float = 0.0

    @property
    def merit(self) -> tuple[bool, bool, Fraction, Fraction, float]:
        """A shot beats none, and one that spares friends beats the rest. Of no shots, the nearest to being one."""
        return self.hit is not None, not self.risks_a_friend, self.harm, self.hit or Fraction(0), -self.lacking


class Threat(Struct, frozen=True):
    """What one enemy could do to the mover."""

    enemy: str
    cover: Literal["open", "partial", "full", "unseen"] = "unseen"  # the mover's own, from that enemy
    charges: bool = False
    charge_needs: str = ""  # such as "if he gets up"
    overwatch: bool = False
    verb: str = "charge"  # a speeding bike cannot be charged, but can be leapt at


class Prospect(Struct, frozen=True, kw_only=True, dict=True):
    mover: str
    no_shot: str = ""  # why there is none at anyone
    openings: tuple[Opening, ...] = ()  # the nearest enemy's first
    threats: tuple[Threat, ...] = ()
    hidden: bool = False  # the mover stays so
    supposes: bool = False  # that rolls on the way go well, and that no shot stops the move
    whole: bool = False  # or else more is to come

    @cached_property
    def best_by_target(self) -> dict[str, Opening]:
        best: dict[str, Opening] = {}
        for each in self.openings:
            if each.target and (each.target not in best or each.merit > best[each.target].merit):
                best[each.target] = each
        return best

    @cached_property
    def best_by_weapon(self) -> dict[str, Opening]:
        """Its best shot. With none, the nearest enemy who is out of its range, or else the nearest of all."""
        best: dict[str, Opening] = {}
        for each in sorted(self.openings, key=lambda each: (each.hit is None, not 0 < each.lacking < OUT_OF_ARC)):
            if each.weapon not in best or (each.hit is not None and each.merit > best[each.weapon].merit):
                best[each.weapon] = each
        return best
