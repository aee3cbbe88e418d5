"""Who is Engaged with a crew, and fighting a vehicle from the ground."""

from collections.abc import Iterator

from game.core.events import Event
from game.core.space import flat_distance
from game.core.steps import Steps
from game.rules.roadwar import points as base
from game.rules.roadwar.attacks import Target
from game.rules.roadwar.combat.engagement import ARMS_REACH, in_reach
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.targets import Person
from game.rules.roadwar.vehicles.crews.access import is_beside
from game.rules.roadwar.vehicles.crews.crew import aboard, rigs_present
from game.rules.roadwar.vehicles.damage import targets_of
from game.rules.roadwar.vehicles.state import DRIVER_SEAT

RULE = "road.melee"


@base.ENGAGED_WITH.attach()
def locked_together(battle: RoadBattle, fighter: Fighter) -> list[Fighter]:
    """Those aboard with anyone standing beside them, and with whoever they have come to blows with on the deck."""
    if not fighter.aboard:
        standing = fighter.status == "standing"
        return [e for e in battle.enemies(fighter) if standing and e.aboard and in_reach(battle, fighter.pos, e.pos)]
    bouts = battle.rigs[fighter.aboard].bouts
    return [
        enemy
        for enemy in battle.enemies(fighter)
        if (
            enemy.aboard == fighter.aboard and ((fighter.id, enemy.id) in bouts or (enemy.id, fighter.id) in bouts)
            if enemy.aboard
            else enemy.status == "standing" and in_reach(battle, fighter.pos, enemy.pos)
        )
    ]


@base.MELEE_TARGETS.attach()
def within_an_inch(battle: RoadBattle, fighter: Fighter) -> Iterator[Target]:
    for rig in () if fighter.aboard else rigs_present(battle):
        if rig.side == fighter.side or flat_distance(rig.pos, fighter.pos) > rig.build.hull.length + ARMS_REACH:
            continue
        if is_beside(battle, rig, fighter.pos, ARMS_REACH):
            yield from (part for part in targets_of(battle, rig) if part.gap_from(fighter.pos) <= ARMS_REACH)
            riders = (each for each in aboard(battle, rig) if each.side != fighter.side)
            yield from (Person(each) for each in riders if in_reach(battle, fighter.pos, each.pos))


@base.AFTER_FIGHT.attach()
def note_a_vehicle_fought(battle: RoadBattle, attacker: Fighter, target: Target) -> Steps[None]:
    rig = battle.rigs.get(target.fighter.aboard if target.fighter else target.unit)
    if rig and not rig.wrecked and not attacker.aboard and attacker.status == "standing":
        held = any(each.seat == DRIVER_SEAT for each in locked_together(battle, attacker) if not each.casualty)
        text = (
            f"{rig.name} is held while its driver is Engaged."
            if held
            else f"{rig.name}'s driver is not Engaged by {attacker.name}."
        )
        yield Event(RULE, text, attacker.id, rig.id)
