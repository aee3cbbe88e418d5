"""Exact odds of a round of hand-to-hand."""

from collections.abc import Collection
from fractions import Fraction
from functools import lru_cache
from typing import Any

import icepool

from game.core.orders import Odds
from game.rules.classic.combat.combat_score import WORTH_KEEPING, criticals, parries, tie_break
from game.rules.classic.combat.stance import Stance

WORTH_PARRYING = 4  # the odds of a round assume that a best die this high is parried
_MOST_DICE = 8
_Hand = tuple[int, int, int, bool]  # the arguments of `_dice_worth`


def worth(faces: tuple[int, ...], fumble_cost: int) -> int:
    """What a fighter's dice add to his lead: his best and his criticals, less what his fumbles give the foe."""
    return max(faces) + criticals(faces) - faces.count(1) * fumble_cost


def _parried(kept: tuple[int, ...], rerolled: tuple[int, ...], parries: int, fumble_cost: int) -> Any:
    if not parries or not kept or kept[-1] < WORTH_PARRYING or kept[-1] < max(rerolled, default=0):
        return worth(kept + rerolled, fumble_cost)
    return icepool.d6.map(lambda face: _parried(kept[:-1], (*rerolled, face), parries - 1, fumble_cost))


@lru_cache(maxsize=256)
def _dice_worth(dice: int, parries: int, fumble_cost: int, may_reroll: bool) -> Any:
    throws = icepool.d6.pool(dice).expand()
    if not may_reroll:
        return throws.map(lambda faces: _parried(faces, (), parries, fumble_cost), star=False)

    def rolled_again(kept: tuple[int, ...]) -> Any:
        again = icepool.d6.pool(dice - len(kept)).expand()
        return again.map(lambda faces: _parried(kept, faces, parries, fumble_cost), star=False)

    good = throws.map(lambda faces: tuple(face for face in faces if face >= WORTH_KEEPING), star=False)
    return good.map(rolled_again, star=False)


@lru_cache(maxsize=4096)
def _round(own: _Hand, foe: _Hand, lead: int, tie: int) -> tuple[Fraction, Fraction]:
    return _chances(_dice_worth(*own) - _dice_worth(*foe) + lead, tie)


def _chances(margin: Any, tie: int) -> tuple[Fraction, Fraction]:
    return Fraction(margin.probability(">=" if tie > 0 else ">", 0)), Fraction(
        margin.probability("<=" if tie < 0 else "<", 0)
    )


def _labelled(own: Stance, foe: Stance, wins: Fraction, loses: Fraction) -> tuple[Odds, ...]:
    return (Odds("win", f"{own.fighter.name} wins", wins), Odds("lose", f"{foe.fighter.name} wins", loses))


def round_odds(own: Stance, foe: Stance) -> tuple[Odds, ...]:
    """Before any dice are rolled. Nothing is given for a pile-on with too many dice to count quickly."""
    if max(own.dice, foe.dice) > _MOST_DICE:
        return ()
    mine, theirs = ((a.dice, parries(b, a), a.fumble_cost, a.may_reroll) for a, b in ((own, foe), (foe, own)))
    return _labelled(own, foe, *_round(mine, theirs, own.bonus - foe.bonus, tie_break(own, foe)))


def parry_odds(
    own: Stance,
    faces: tuple[int, ...],
    foe: Stance,
    foe_faces: tuple[int, ...],
    reroll: int | None,
    rerolled: Collection[int] = (),
) -> tuple[Odds, ...]:
    """With all dice down, if the foe's die at index `reroll` is rolled again. Those at `rerolled` already were."""
    theirs: Any = icepool.Die([worth(foe_faces, foe.fumble_cost)])
    if reroll is not None:
        kept = tuple(sorted(face for n, face in enumerate(foe_faces) if n != reroll and n not in rerolled))
        done, left = tuple(foe_faces[n] for n in rerolled), parries(own, foe) - len(rerolled) + foe.rerolled - 1
        theirs = icepool.d6.map(lambda face: _parried(kept, (*done, face), left, foe.fumble_cost))
    lead = own.bonus - foe.bonus + worth(faces, own.fumble_cost)
    return _labelled(own, foe, *_chances(lead - theirs, tie_break(own, foe)))
