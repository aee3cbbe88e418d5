"""What Hit and Run and Dive Bomb have in common, from a bike or from the ground: one die each, and no parries."""

from msgspec.structs import replace

from game.core.events import Event, Modifier, change
from game.core.steps import Steps
from game.rules.classic.combat.combat_score import stance
from game.rules.classic.combat.engagement import cannot_be_fought, engage
from game.rules.classic.combat.fights import contest
from game.rules.classic.combat.stance import Stance
from game.rules.classic.combat.striking import blows
from game.rules.classic.shooting.hits import knocked_over
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.riding.spills import spill_hit
from game.rules.classic.wounds.wounding import take_hit
from game.table.bases import gap

HIT_AND_RUN, DIVE_BOMB = "bike.hit-and-run", "bike.dive-bomb"
NAMES = {HIT_AND_RUN: "Hit and Run", DIVE_BOMB: "Dive Bomb"}
_STRONGEST = 10
_WITHIN_GRASP = 1.5


def stances(
    battle: ClassicBattle, attacker: Fighter, target: Fighter, rule: str, *, from_bike: bool
) -> tuple[Stance, Stance]:
    """Ties go to an attacker from a bike, and to the biker against one from the ground."""
    own, foe = (
        stance(battle, each, other)._replace(dice=1, may_parry=False, why_dice=f"{NAMES[rule]}: one die each")
        for each, other in ((attacker, target), (target, attacker))
    )
    own = own._replace(modifiers=(*own.modifiers, Modifier(1, "charging", rule)))
    return own._replace(wins_ties=from_bike), foe._replace(wins_ties=not from_bike)


def excess(speed: float) -> int:
    """Inches over 10, counted as they are for a fall from the bike."""
    fall = spill_hit(speed)
    return fall.strength if fall else 0


def strike(striker: Stance, number: int = 0, bonus: int = 0) -> Hit:
    hit = blows(striker, number + 1)[number]
    return replace(hit, strength=min(_STRONGEST, hit.strength + bonus))


def land(battle: ClassicBattle, victim: Fighter, hits: list[Hit], striker: Fighter | None = None) -> Steps[None]:
    """As in any fight, a hit does not pin."""
    was_down = victim.casualty
    for hit in hits:
        yield from take_hit(battle, victim, hit, striker)
    if victim.casualty and not was_down:
        yield from knocked_over(battle, victim)


def trade_blows(battle: ClassicBattle, own: Stance, foe: Stance) -> Steps[None]:
    """A Hit and Run's one round. Nobody is left engaged."""
    lead = yield from contest(own, foe)
    winner, loser = (own, foe.fighter) if lead > 0 else (foe, own.fighter)
    yield from land(battle, loser, [strike(winner, number) for number in range(abs(lead))], winner.fighter)


def grapple(battle: ClassicBattle, attacker: Fighter, target: Fighter) -> Steps[None]:
    """After a Dive Bomb they fight on from the next turn. If one is down, the other finishes it in this one."""
    together = attacker.on_table and target.on_table and gap(attacker.pos, target.pos) <= _WITHIN_GRASP
    if together and not (attacker.casualty and target.casualty) and not cannot_be_fought(battle, target):
        waits = None if attacker.casualty or target.casualty else battle.clock
        up = change(attacker, status="down" if attacker.casualty else "standing", fought_on=waits)
        text = f"{attacker.name} and {target.name} are locked in hand-to-hand combat."
        yield Event(DIVE_BOMB, text, attacker.id, target.id, (*engage(battle, attacker, target), up))
