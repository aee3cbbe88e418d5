"""Experience earned in a battle."""

from game.core.events import Event, change
from game.core.steps import Steps, die
from game.rules.classic.state import ClassicBattle, Fighter

RULE = "classic.experience"
FOR_A_WOUNDING_HIT = 5
FOR_THE_WINNING_LEADER = 10


def award(fighter: Fighter, points: int, why: str, rule: str = RULE) -> Event:
    changes = (change(fighter, experience=fighter.experience + points),)
    return Event(rule, f"{fighter.name} earns {points} experience {why}.", actor=fighter.id, changes=changes)


def credit_wounding_hit(fighter: Fighter) -> Event:
    event = award(fighter, FOR_A_WOUNDING_HIT, "for a wounding hit")
    event.changes += (change(fighter, wounding_hits=fighter.wounding_hits + 1),)
    return event


def award_after_battle(battle: ClassicBattle, winner: str, rule: str = RULE) -> Steps[None]:
    """Everyone survives the battle itself; whether the injured live is settled after it."""
    for fighter in battle.fighters.values():
        if fighter.earns_experience and fighter.away not in ("absent", "ready"):
            face = yield from die()
            event = award(fighter, face, "for surviving", rule)
            event.roll, event.dice = "Experience", (face,)
            yield event
            if fighter.role == "leader" and fighter.side == winner:
                yield award(fighter, FOR_THE_WINNING_LEADER, "for leading the winning gang", rule)
