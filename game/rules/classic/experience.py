"""Experience earned in a battle."""

from msgspec.structs import replace

from game.core.events import Event, change
from game.core.steps import Steps, die
from game.rules.classic.state import ClassicBattle, Fighter

RULE = "classic.experience"
FOR_A_WOUNDING_HIT = 5
FOR_THE_WINNING_LEADER = 10


def award(fighter: Fighter, points: int, why: str, rule: str = RULE) -> Event:
    changes = (change(fighter, experience=fighter.experience + points),)
    return Event(rule, f"{fighter.name} earns {points} experience {why}.", actor=fighter.id, changes=changes)


def earn(fighter: Fighter, points: int, why: str, rule: str = RULE) -> Steps[None]:
    """Hired guns and soldiers learn nothing."""
    if fighter.earns_experience:
        yield award(fighter, points, why, rule)


def credit_survival(fighter: Fighter, rule: str) -> Steps[None]:
    """Everyone survives the battle itself; whether the injured live is settled after it."""
    if fighter.earns_experience:
        face = yield from die()
        yield replace(award(fighter, face, "for surviving", rule), roll="Experience", dice=(face,))


def credit_wounding_hit(fighter: Fighter) -> Event:
    event = award(fighter, FOR_A_WOUNDING_HIT, "for a wounding hit")
    event.changes += (change(fighter, wounding_hits=fighter.wounding_hits + 1),)
    return event


def award_after_battle(battle: ClassicBattle, winner: str, rule: str = RULE) -> Steps[None]:
    """A gang has one leader: the first, if a sandbox has brought in another."""
    took_part = [fighter for fighter in battle.fighters.values() if fighter.away in ("", "left")]
    leader = next((each for each in took_part if each.role == "leader" and each.side == winner), None)
    for fighter in took_part:
        yield from credit_survival(fighter, rule)
        if fighter is leader:
            yield from earn(fighter, FOR_THE_WINNING_LEADER, "for leading the winning gang", rule)
