"""The falls that may follow a hit or a lost fight, as perils for the odds."""

from typing import Literal

from msgspec.structs import replace

from game.core.checks import Check
from game.core.space import Pos
from game.rules.classic.movement.falling import FATAL_ABOVE, edge_check, landing_from, landing_hit
from game.rules.classic.movement.river import in_river
from game.rules.classic.movement.room import LADDER_RULE
from game.rules.classic.personal import TIED_ON
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.pinning import can_be_pinned
from game.rules.classic.wounds.wound_odds import Perils, risk, threat
from game.rules.common.odds import CERTAIN
from game.table.ground import ground


def a_fall(battle: ClassicBattle, fighter: Fighter, start: Pos, landing: Pos) -> Perils:
    if TIED_ON.amend(False, fighter):
        return ()
    height = round(start[2] - landing[2], 2)
    hit = landing_hit(fighter, height)
    if in_river(battle, landing) or (hit and height > FATAL_ABOVE):
        return ("fatal",)
    return (threat(fighter, hit),) if hit else ()


def at_an_edge(
    battle: ClassicBattle, fighter: Fighter, check: Check | None, only: Literal["", "up", "down"] = ""
) -> Perils:
    """With no check, he falls for certain."""
    if fighter.aboard or (landing := landing_from(battle, fighter.pos)) is None:
        return ()
    return risk(1 - check.chance if check else CERTAIN, a_fall(battle, fighter, fighter.pos, landing), only)


def after_a_hit(battle: ClassicBattle, victim: Fighter, hit: Hit, at: Pos | None = None) -> Perils:
    """`at` is where a shot on overwatch catches him."""
    if victim.casualty or (hit.effect and hit.template) or landing_from(battle, at or victim.pos) is None:
        return ()
    if at and at != victim.pos:
        victim = replace(victim, pos=at, move=victim.move or "walk")
    off_a_ladder = LADDER_RULE in battle.in_play and ground(battle.terrain).on_ladder(victim.pos)
    check = None if off_a_ladder else edge_check(victim, knocked_back="knock-back" in hit.traits)
    return at_an_edge(battle, victim, check, "" if can_be_pinned(victim) or victim.status != "standing" else "down")


def after_a_lost_round(battle: ClassicBattle, winner: Fighter, loser: Fighter) -> Perils:
    """Someone who is down tests only if the fight goes on without him."""
    goes_on = len(loser.foes) <= 1 and any(foe is not loser and not foe.casualty for foe in battle.foes(winner))
    return at_an_edge(battle, loser, edge_check(loser, lost_fight=True), "" if goes_on else "up")
