"""All that follows from being shot: pinning, wounds, and the risk of a fall."""

from game.core.steps import Steps
from game.rules.classic.falling import edge_check, knock_over
from game.rules.classic.pinning import pin
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds import Hit, take_hit


def suffer(
    battle: ClassicBattle, victim: Fighter, hit: Hit, attacker: Fighter | None = None, times: int = 1
) -> Steps[None]:
    was_down = victim.casualty
    yield from pin(victim)
    for _ in range(times):
        yield from take_hit(battle, victim, hit, attacker)
    if not was_down and victim.status != "standing":
        yield from knocked_over(battle, victim, knocked_back="knock-back" in hit.traits)


def knocked_over(battle: ClassicBattle, fighter: Fighter, *, knocked_back: bool = False) -> Steps[None]:
    yield from knock_over(battle, fighter, edge_check(fighter, knocked_back=knocked_back))
