"""Bottling out, and fleeing the field."""

from game.core.checks import Check, roll_for
from game.core.events import Cue, Event, Modifier, change
from game.core.orders import Order, Preview
from game.core.questions import Option
from game.core.steps import Steps
from game.data import numbers
from game.rules.roadwar import points
from game.rules.roadwar.characteristics import stat_check, take_test
from game.rules.roadwar.combat.engagement import friends_within
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.wounds.injury import leave_table

RULE = "modern.bottle"
_EXAMPLE: dict[str, float] = numbers(RULE)["example"]  # how far a passed test covers friends


def casualties(battle: RoadBattle, side: str) -> int:
    return sum(fighter.casualty for fighter in battle.gang(side))


def may_give_up(battle: RoadBattle, side: str) -> bool:
    bottles = points.BOTTLES.amend(True, battle, side)
    return side not in battle.bottled and bool(casualties(battle, side) if bottles is True else bottles)


def bottle_check(battle: RoadBattle, side: str) -> Check:
    crew, lost = sum(fighter.away != "bound" for fighter in battle.gang(side)), casualties(battle, side)
    losses = Modifier(-lost, f"{lost} Seriously Injured or Out of Action", RULE)
    return Check(RULE, "Bottle", crew, f"A crew of {crew}", (losses,), under=True)


def bottle_test(battle: RoadBattle, side: str) -> Steps[None]:
    """It is not rolled while it cannot fail."""
    if points.BOTTLES.amend(True, battle, side) is not True:
        return
    check = bottle_check(battle, side)
    if side in battle.bottled or not battle.present(side) or not casualties(battle, side) or check.chance == 1:
        return
    gang = battle.side_name(side)
    if not (yield from roll_for(check, f"{gang}: the bottle test is passed.", f"{gang}: the bottle test is failed.")):
        yield _bottles(battle, side)


def _bottles(battle: RoadBattle, side: str) -> Event:
    bottled = (change(battle, bottled=(*battle.bottled, side)),)
    return Event(
        RULE, f"{battle.side_name(side)}: bottled out", changes=bottled, tone="bad", cue=Cue("heading", "alert")
    )


def flee(battle: RoadBattle, side: str) -> Steps[None]:
    """The leader tests first, and then the champions."""
    steadied: set[str] = set()
    for fighter in sorted(battle.present(side), key=lambda each: -_EXAMPLE.get(each.role, 0)):
        if fighter.id in steadied or fighter.held or not fighter.on_table:
            continue
        result = yield from take_test(battle, fighter, "cl", stat_check(battle, fighter, "cl", RULE, "Stay and fight"))
        if result.passed:
            reach = 0 if fighter.casualty or fighter.broken else _EXAMPLE.get(fighter.role, 0)
            steadied |= {friend.id for friend in friends_within(battle, fighter, reach) if reach}
            also = f', and so do friends within {reach:g}"' if reach else ""
            yield result.event(f"{fighter.name} stays{also}.", actor=fighter.id)
        else:
            fled = (change(fighter, fled=True),)
            yield result.event(
                f"{fighter.name} flees the field.", actor=fighter.id, changes=fled, tone="bad", flash="Flees"
            )
            yield from leave_table(battle, fighter)


class BottleOut(Option):
    action, label, rule, icon, concedes = "bottle", "Bottle out", RULE, "bottle", True
    hint = "Fail the bottle test by choice. From next round, each fighter must pass a Cool test or flee."

    def __init__(self, battle: RoadBattle) -> None:
        self._battle = battle

    def preview(self, order: Order) -> Preview:
        return Preview(title=self.label, warning="It cannot be taken back.")

    def perform(self, order: Order) -> Steps[None]:
        yield _bottles(self._battle, self._battle.active)
