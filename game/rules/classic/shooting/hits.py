"""All that follows from being shot: pinning, wounds, and the risk of a fall."""

from game.core.events import Event
from game.core.steps import Steps
from game.rules.classic.movement.falling import edge_check, knock_over
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.injuring import felled
from game.rules.classic.wounds.pinning import pin
from game.rules.classic.wounds.wounding import take_hit


def suffer(
    battle: ClassicBattle, victim: Fighter, hit: Hit, attacker: Fighter | None = None, times: int = 1
) -> Steps[None]:
    was = victim.status
    if not (hit.effect and hit.template):  # nobody ducks a gas
        yield from pin(victim)
    for _ in range(times):
        yield from take_hit(battle, victim, hit, attacker)
    shaken = victim.status != was if hit.effect and hit.template else victim.status != "standing"
    if was not in ("down", "out") and shaken:
        yield from knocked_over(battle, victim, knocked_back="knock-back" in hit.traits)
        if attacker and victim.casualty and not victim.felled_by:  # it was the fall that did it
            yield Event("classic.fall", "", changes=felled(victim, attacker))


def knocked_over(battle: ClassicBattle, fighter: Fighter, *, knocked_back: bool = False) -> Steps[None]:
    yield from knock_over(battle, fighter, edge_check(fighter, knocked_back=knocked_back))
