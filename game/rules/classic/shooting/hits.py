"""All that follows from being shot: who takes the hit, pinning, wounds, and the risk of a fall."""

from collections import Counter

from game.core.events import Event
from game.core.steps import Steps, die
from game.rules.classic.combat.engagement import participants
from game.rules.classic.movement.falling import edge_check, knock_over
from game.rules.classic.points import HIT_LOCATION
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.injuring import felled
from game.rules.classic.wounds.pinning import pin
from game.rules.classic.wounds.wounding import take_hit


def take_aimed_hits(
    battle: ClassicBattle, given: list[Fighter], hit: Hit, shooter: Fighter | None
) -> Steps[list[Fighter]]:
    """Each that is given to someone in a fight falls on anyone in it."""
    struck = []
    for target in given:
        struck.append((yield from _victim_among_fighting(battle, target)))
    return (yield from take_hits(battle, struck, hit, shooter))


def _victim_among_fighting(battle: ClassicBattle, target: Fighter) -> Steps[Fighter]:
    if not target.foes:
        return target
    fighting = participants(battle, target)
    face = yield from die(len(fighting))
    victim = fighting[face - 1]
    basis = ", ".join(f"{number} {fighter.name}" for number, fighter in enumerate(fighting, 1))
    text = f"In the press of the fight, the hit falls on {victim.name}."
    yield Event("classic.stray-shot", text, target=victim.id, roll="Who is hit", dice=(face,), basis=basis)
    return victim


def take_hits(battle: ClassicBattle, struck: list[Fighter], hit: Hit, shooter: Fighter | None) -> Steps[list[Fighter]]:
    """A fighter is listed once for each hit. Returns those who took any."""
    victims = Counter(fighter.id for fighter in (yield from located(battle, struck, hit, shooter)))
    for victim, times in victims.items():
        yield from suffer(battle, battle.fighters[victim], hit, shooter, times)
    return [battle.fighters[victim] for victim in victims]


def located(battle: ClassicBattle, struck: list[Fighter], hit: Hit, shooter: Fighter | None) -> Steps[list[Fighter]]:
    """Those whom the hits really fall on, once a bike has taken its share."""
    for locate in () if hit.effect else HIT_LOCATION.of(battle):
        struck = yield from locate(battle, struck, hit, shooter)
    return struck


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
