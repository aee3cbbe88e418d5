"""A gang that bottles out leaves the table, and the rest fight on."""

from game.core.events import Cue, Event, change
from game.core.steps import Steps
from game.rules.classic.combat.engagement import disengage
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.leaving import departs
from game.scenarios.classic.giving_up import still_in
from game.scenarios.features.many_sides import arbitrators
from game.scenarios.features.many_sides.state import RULE, Beaten, contenders


def clear_the_beaten(battle: ClassicBattle, starting: bool) -> Steps[None]:
    """After every action; `starting` if it started a turn. With the battle over, everyone stays put."""
    fight = Beaten.of(battle)
    done = [side for side in battle.order if not still_in(battle, side) and _has_yet_to_go(battle, side)]
    gangs = [side for side in done if side not in fight.beaten]
    if gangs:
        yield Event(RULE, "", changes=(change(fight, beaten=(*fight.beaten, *gangs)),))
    for side in done if len(contenders(battle)) > 1 else ():
        at_its_start = starting and side == battle.active
        early = side in gangs and arbitrators.owed_to(battle, side, at_its_start)
        left = f"{len(contenders(battle))} gangs fight on"
        text = f"{battle.side_name(side)}: out of the fight. {left}." if side in gangs else "The Arbitrators withdraw."
        yield from _leave(battle, side, text)
        if early:
            yield from arbitrators.call(battle, side, at_its_start)


def _has_yet_to_go(battle: ClassicBattle, side: str) -> bool:
    """A gang that has ridden off to the last man has still to be counted as beaten."""
    return side not in Beaten.of(battle).beaten or any(
        fighter.away not in ("left", "absent") for fighter in battle.gang(side)
    )


def _leave(battle: ClassicBattle, side: str, text: str) -> Steps[None]:
    """The down are carried off. Those who were yet to come on never do."""
    for fighter in [each for each in battle.present(side) if each.foes]:
        yield Event(RULE, "", changes=disengage(battle, fighter))
    leaving = [fighter for fighter in battle.gang(side) if fighter.away != "absent"]
    gone = (*map(departs, leaving), *(change(fighter, hidden=False, assaulting="") for fighter in leaving))
    bikes = (change(bike, on_table=False) for bike in battle.bikes.values() if bike.side == side)
    skipped = change(battle, bottled=tuple(dict.fromkeys((*battle.bottled, side))))
    over = [change(battle, phase="end")] * (side == battle.active)
    yield Event(RULE, text, changes=(*gone, *bikes, skipped, *over), cue=Cue("heading", "alert"), tone="warning")
