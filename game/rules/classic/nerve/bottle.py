"""Bottle tests, and bottling out by choice."""

from collections.abc import Callable
from typing import Any

from game.core.checks import Check, Verdict, roll_for
from game.core.events import Change, Event, change
from game.core.orders import Odds, Preview
from game.core.questions import Choice, Question, ask
from game.core.steps import Steps
from game.rules.classic.nerve.nerve_tests import leadership
from game.rules.classic.personal import BOTTLE_TEST
from game.rules.classic.points import START_OF_TURN
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.points import Point

RULE = "classic.bottle"

# Whether a side is spared its bottle tests.
STEADFAST: Point[Callable[[Any, str], bool]] = Point()

# Whether it has reserves who have yet to be sent for.
HELP_IS_COMING: Point[Callable[[Any, str], bool]] = Point()

# Whether those of a side who have left the table did so by design, and still count as part of the gang.
LEAVES_BY_DESIGN: Point[Callable[[Any, str], bool]] = Point()


def _counted(battle: ClassicBattle, side: str) -> list[Fighter]:
    """Those who have left the table, or take no part, count on neither side of the fraction."""
    by_design = LEAVES_BY_DESIGN.holds(battle, side)
    return [f for f in battle.gang(side) if f.away != "absent" and (by_design or f.away != "left")]


def casualties(battle: ClassicBattle, side: str) -> int:
    return sum(fighter.casualty for fighter in _counted(battle, side))


def threshold(battle: ClassicBattle, side: str) -> int:
    """A quarter of the gang."""
    return max(1, -(-len(_counted(battle, side)) // 4))


def bottle_check(battle: ClassicBattle, side: str) -> Check | None:
    """On the leader's Leadership, or the best left if he is down or out. None if nobody is left."""
    standing = [fighter for fighter in battle.fielded(side) if not fighter.casualty]
    tester = max(standing, key=lambda fighter: (fighter.role == "leader", leadership(battle, fighter)), default=None)
    if tester is None:
        return None
    needs = leadership(battle, tester)
    basis = f"{tester.name}'s Leadership {needs}"
    return BOTTLE_TEST.amend(Check(RULE, "Bottle test", needs, basis, dice=2, under=True), tester)


def bottles_out(battle: ClassicBattle, side: str) -> tuple[Change, ...]:
    return (change(battle, bottled=(*battle.bottled, side)),)


@START_OF_TURN.attach(RULE)
def bottle_test(battle: ClassicBattle) -> Steps[None]:
    side, gang = battle.active, battle.side_name(battle.active)
    if casualties(battle, side) < threshold(battle, side):
        return
    check = bottle_check(battle, side)
    if check is None and not battle.ready(side) and not HELP_IS_COMING.holds(battle, side):
        yield Event(RULE, f"{gang}: nobody is left standing.", changes=bottles_out(battle, side), tone="bad")
    elif STEADFAST.holds(battle, side):
        return
    elif check is None:
        yield from _stays(battle, Choice("test", "Fight on", RULE, icon="hold"), "fight on with no test")
    elif (yield from _stays(battle, _taking(check), "test to fight on")):
        fails = Verdict(f"{gang}: the bottle test is failed.", *bottles_out(battle, side), tone="bad")
        yield from roll_for(check, Verdict(f"{gang}: the bottle test is passed.", tone="good"), fails)


def _taking(check: Check) -> Choice:
    odds = (Odds("pass", "Fights on", check.chance), Odds("fail", "Bottles out", 1 - check.chance))
    shows = Preview(title="Bottle test", checks=(check,), odds=odds)
    return Choice("test", "Take the test", RULE, icon="dice", shows=shows)


def _stays(battle: ClassicBattle, stay: Choice, how: str) -> Steps[bool]:
    """Or else it bottles out by choice."""
    side, giving_up = battle.active, Preview(title="Bottle out", warning="This gives up the battle.")
    leave = Choice("bottle-out", "Bottle out", RULE, icon="bottle", shows=giving_up, concedes=True)
    prompt = f"{casualties(battle, side)} of {len(_counted(battle, side))} are down or out: {how}, or leave."
    order = yield from ask(Question(side, "bottle", prompt, [stay, leave], default=stay.order()))
    if order.action == leave.action:
        text = f"{battle.side_name(side)}: bottled out by choice."
        yield Event(RULE, text, changes=bottles_out(battle, side), tone="bad")
    return order.action == stay.action
