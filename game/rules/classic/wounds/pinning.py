"""Pinning, and getting up from it."""

from game.core.checks import Verdict, roll_for
from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.classic.dice import initiative_check
from game.rules.classic.personal import PINNING_TEST
from game.rules.classic.points import LEADERS_RULE, TESTS_ALONE
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.bases import gap

RULE = "classic.pinning"
FRIEND_RANGE = 2.0


def can_be_pinned(fighter: Fighter) -> bool:
    """Nobody in hand-to-hand is."""
    held_by_walker = fighter.assaulting and fighter.busy
    return not fighter.casualty and not fighter.foes and not held_by_walker and not fighter.wild


def pin(fighter: Fighter) -> Steps[None]:
    """Any hit pins, and ends overwatch."""
    if can_be_pinned(fighter):
        changes = (change(fighter, status="pinned", sat_out=False, overwatch=False),)
        text = f"{fighter.name} is pinned" + (" and loses overwatch." if fighter.overwatch else ".")
        yield Event(RULE, text, target=fighter.id, changes=changes, tone="warning", flash="Pinned")


def leaders_rule(battle: ClassicBattle, fighter: Fighter, usual: str) -> str:
    return LEADERS_RULE.first(battle, fighter) or usual


def may_test_to_escape(battle: ClassicBattle, fighter: Fighter) -> bool:
    alone = fighter.role == "leader" or TESTS_ALONE.holds(battle, fighter)
    return alone or any(
        friend.steady and friend.role != "juve" and gap(friend.pos, fighter.pos) <= FRIEND_RANGE
        for friend in battle.friends(fighter)
    )


def escape_pinning(battle: ClassicBattle, fighter: Fighter) -> Steps[None]:
    """At the start of his turn."""
    sits_out = (change(fighter, sat_out=True),)
    if not may_test_to_escape(battle, fighter):
        text = f'{fighter.name} misses this turn: pinned, with no steady friend within 2".'
        yield Event(RULE, text, actor=fighter.id, changes=sits_out)
        return
    check = initiative_check(fighter, leaders_rule(battle, fighter, RULE), "Escape pinning")
    gets_up = Verdict(f"{fighter.name} gets up.", change(fighter, status="standing"), tone="good", flash="Gets up")
    stays = Verdict(f"{fighter.name} stays pinned for this turn.", *sits_out, flash="Stays pinned")
    yield from roll_for(PINNING_TEST.amend(check, fighter), gets_up, stays, actor=fighter.id)


def stand_up(fighter: Fighter) -> Steps[None]:
    """At the end of a turn that he sat out."""
    if fighter.status == "pinned" and fighter.sat_out:
        changes = (change(fighter, status="standing", sat_out=False),)
        yield Event("classic.recovery", f"{fighter.name} is no longer pinned.", actor=fighter.id, changes=changes)
