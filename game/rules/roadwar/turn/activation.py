"""Whose activation it is: beginning one, a group's, and handing over to the next side."""

from collections.abc import Iterable

from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.roadwar import points
from game.rules.roadwar.state import Fighter, RoadBattle

RULE = "modern.priority"


def may_act(battle: RoadBattle) -> list[Fighter]:
    """The Ready fighters of the group that has begun, or else of the whole side."""
    return [f for f in battle.present(battle.active) if f.ready and (not battle.group or f.id in battle.group)]


def enlist(battle: RoadBattle, fighters: Iterable[Fighter]) -> Steps[None]:
    """Add them to the group that is activating, with everyone who must come along."""
    joining: dict[str, None] = {}
    for fighter in fighters:
        companions = points.ACTIVATES_WITH.gather(battle, fighter)
        joining |= {each: None for each in (fighter.id, *companions) if each not in battle.group}
    if joining:
        yield Event(RULE, "", changes=(change(battle, group=(*battle.group, *joining)),))
        yield from points.START_OF_GROUP.run(battle, tuple(joining))


def begin(battle: RoadBattle, fighter: Fighter) -> Steps[None]:
    """A group acts one by one, so this ends the activation of whoever was acting."""
    if battle.acting == fighter.id:
        return
    yield from end(battle)
    if fighter.id not in battle.group:
        yield from enlist(battle, [fighter])
    yield Event(RULE, "", actor=fighter.id, changes=(change(battle, acting=fighter.id),))


def end(battle: RoadBattle) -> Steps[None]:
    if not battle.acting:
        return
    fighter = battle.fighters[battle.acting]
    yield from points.END_OF_ACTIVATION.run(battle, fighter)
    yield Event(RULE, "", changes=(change(fighter, ready=False, actions=0), change(battle, acting="")))


def hand_over(battle: RoadBattle) -> Steps[None]:
    """End the group's activation. Play goes round the table, to the next side that has anyone Ready."""
    yield from end(battle)
    yield from points.END_OF_GROUP.run(battle, battle.group)
    ready = {fighter.side for fighter in battle.present() if fighter.ready}
    following = next((side for side in battle.sides_after(battle.active) if side in ready), battle.active)
    yield Event(RULE, "", changes=(change(battle, group=(), active=following),))
