"""Exact odds of keeping a bike under control, and its rider on it, as hits and control rolls add up."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, TypeVar

import icepool

from game.rules.classic.dice import dice_in, initiative_check
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.territories import spend_territory
from game.rules.classic.vehicles.bikes.fighting.damage import GARAGE, OUT_ON, SPUTTERS_ON, wounding_chance
from game.rules.classic.vehicles.bikes.riding.control import OUT_OF_CONTROL, THROWN, control_check
from game.rules.classic.vehicles.bikes.state import SLOW, Bike
from game.rules.common.odds import CERTAIN, NEVER

T = TypeVar("T")


class Wear(NamedTuple):
    """All about a bike that its next hit or control roll depends on."""

    wounds: int
    sputters_to_spare: int
    condition: str
    garage: bool
    penalty: int = 0  # on control rolls, beyond what it has now

    @classmethod
    def of(cls, battle: ClassicBattle, bike: Bike) -> "Wear":
        return cls(bike.wounds, bike.top_band - SLOW, bike.condition, bool(spend_territory(battle, bike.side, GARAGE)))

    def worse(self) -> "Wear":
        return self._replace(penalty=self.penalty + 1)

    def within(self, needs: int) -> Fraction:
        """The chance that a control roll is no more than this number, less the penalty."""
        return Fraction(min(6, max(0, needs - self.penalty)), 6)


def gathered(ways: Iterable[tuple[T, Fraction]]) -> dict[T, Fraction]:
    total: dict[T, Fraction] = {}
    for key, chance in ways:
        if chance:
            total[key] = total[key] + chance if key in total else chance
    return total


@lru_cache(maxsize=1024)
def after_a_hit(wear: Wear, wounding: Fraction, damage: str) -> dict[tuple[Wear, bool], Fraction]:
    """Each way that it may be left, and whether a wound stands."""
    number, sides = dice_in(damage)
    dealt = number @ icepool.d(sides) if number else icepool.Die([int(damage)])
    ways = [((wear, False), 1 - wounding)]
    for lost in dealt.outcomes():
        hurt, chance = wear.worse()._replace(wounds=max(0, wear.wounds - lost)), wounding * dealt.probability(lost)
        ends = [(hurt, True)] if hurt.wounds else [_last_wound(wear, hurt, face) for face in range(1, 7)]
        ways += [(end, chance / len(ends)) for end in ends]
    return gathered(ways)


def _last_wound(before: Wear, hurt: Wear, face: int) -> tuple[Wear, bool]:
    running = before.condition == "running"
    if face != SPUTTERS_ON and running and before.garage:
        return before._replace(garage=False), False
    if face == SPUTTERS_ON and running and before.sputters_to_spare > 0:
        return hurt.worse()._replace(wounds=1, sputters_to_spare=before.sputters_to_spare - 1), True
    return hurt._replace(condition="out" if face == OUT_ON or (face == SPUTTERS_ON and running) else "down"), True


def thrown_by(battle: ClassicBattle, bike: Bike, rider: Fighter, hit: Hit, most: int) -> tuple[Fraction, ...]:
    """The chance that the rider is thrown by no hits on the bike, by one, and so on up to `most`."""
    if not bike.moving or bike.condition in ("out", "lost"):
        return (NEVER,) * (most + 1)
    needs, stays_on = control_check(battle, bike, rider, "").needs, initiative_check(rider, "", "").chance
    steering = not bike.out_of_control and not rider.casualty
    return _thrown_by(Wear.of(battle, bike), steering, needs, stays_on, wounding_chance(bike, hit), hit.damage, most)


@lru_cache(maxsize=1024)
def _thrown_by(
    start: Wear, steering: bool, needs: int, stays_on: Fraction, wounding: Fraction, damage: str, most: int
) -> tuple[Fraction, ...]:
    def still_seated(before: Wear, in_control: bool) -> Iterator[tuple[tuple[Wear, bool], Fraction]]:
        if before.condition == "out":
            yield (before, False), CERTAIN
            return
        for (wear, wounded), chance in after_a_hit(before, wounding, damage).items():
            if wear.condition == "out":
                yield (wear, False), chance * stays_on
            elif wounded and in_control:
                steers = wear.within(needs + OUT_OF_CONTROL - 1)
                yield (wear.worse(), True), chance * steers
                yield (wear, False), chance * (wear.within(needs + THROWN - 1) - steers)
            else:
                yield (wear, in_control), chance

    seated, thrown = {(start, steering): CERTAIN}, [NEVER]
    for _ in range(most):
        seated = gathered((end, a * b) for state, a in seated.items() for end, b in still_seated(*state))
        thrown.append(CERTAIN - sum(seated.values()))
    return tuple(thrown)
