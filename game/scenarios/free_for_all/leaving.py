"""A gang that bottles out leaves the table, and the rest fight on."""

from game.core.events import Cue, Event, battle_change, change
from game.core.steps import Steps
from game.rules.classic.engagement import disengage
from game.scenarios.free_for_all import arbitrators
from game.scenarios.free_for_all.state import RULE, Brawl
from game.scenarios.verdict import still_in


def clear_the_beaten(brawl: Brawl, starting: bool) -> Steps[None]:
    """After every action; `starting` if it started a turn. With the battle over, everyone stays put."""
    done = [side for side in brawl.order if not still_in(brawl, side) and _has_yet_to_go(brawl, side)]
    gangs = [side for side in done if side not in brawl.beaten]
    if gangs:
        yield Event(RULE, "", changes=(battle_change(beaten=(*brawl.beaten, *gangs)),))
    for side in done if len(brawl.contenders) > 1 else ():
        at_its_start = starting and side == brawl.active
        early = side in gangs and arbitrators.owed_to(brawl, side, at_its_start)
        left = f"{len(brawl.contenders)} gangs fight on"
        text = f"{brawl.side_name(side)}: out of the fight. {left}." if side in gangs else "The Arbitrators withdraw."
        yield from _leave(brawl, side, text)
        if early:
            yield from arbitrators.call(brawl, side, at_its_start)


def _has_yet_to_go(brawl: Brawl, side: str) -> bool:
    """A gang that has ridden off to the last man has still to be counted as beaten."""
    return side not in brawl.beaten or any(fighter.away not in ("left", "absent") for fighter in brawl.gang(side))


def _leave(brawl: Brawl, side: str, text: str) -> Steps[None]:
    """The down are carried off. Those who were yet to come on never do."""
    for fighter in [each for each in brawl.present(side) if each.foes]:
        yield Event(RULE, "", changes=disengage(brawl, fighter))
    gone = (
        change(f, on_table=False, aboard="", seat="", overwatch=False, hidden=False, burning=False, away="left")
        for f in brawl.gang(side)
        if f.away != "absent"
    )
    bikes = (change(bike, on_table=False) for bike in brawl.bikes.values() if bike.side == side)
    skipped = battle_change(bottled=tuple(dict.fromkeys((*brawl.bottled, side))))
    over = [battle_change(phase="end")] * (side == brawl.active)
    yield Event(RULE, text, changes=(*gone, *bikes, skipped, *over), cue=Cue("heading", "alert"), tone="warning")
