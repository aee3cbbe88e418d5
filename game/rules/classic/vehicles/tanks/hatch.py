"""Shooting from a transport's top hatch."""

import math

from game.core.events import Event, change
from game.core.orders import Order, Preview
from game.core.questions import Face
from game.core.space import Pos
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.shooting.targeting import furthest_shot, shooter_barred
from game.rules.classic.shooting.targets import targets_for
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.state import ON_TOP
from game.rules.classic.vehicles.tanks.placing import spot_on_top
from game.rules.classic.vehicles.tanks.state import RULES, Tank
from game.rules.common.cover import Cover

RULE = "tank.hatch"


def in_hatch(battle: ClassicBattle, fighter: Fighter) -> bool:
    return isinstance(battle.vehicles.get(fighter.aboard), Tank) and fighter.on_table and fighter.seat != ON_TOP


@points.COVER.attach(RULES)
def hard_cover(battle: ClassicBattle, target: Fighter, cover: Cover) -> Cover:
    return "full" if in_hatch(battle, target) and cover != "unseen" else cover


def duck_inside(battle: ClassicBattle, side: str, *, fired_too: bool) -> Steps[None]:
    """Those who fired stay up until their next turn, and can be shot meanwhile."""
    for fighter in battle.present(side):
        if in_hatch(battle, fighter) and (fired_too or not fighter.has_shot):
            yield _goes_below(battle, fighter, f"{fighter.name} ducks back inside.")


@points.KNOCKED_OVER.attach(RULES)
def drops_inside(battle: ClassicBattle, fighter: Fighter) -> Steps[None]:
    """Someone who is pinned or put down in the hatch falls into the tank, never off it."""
    if in_hatch(battle, fighter):
        yield _goes_below(battle, fighter, f"{fighter.name} drops back inside.")


def _goes_below(battle: ClassicBattle, fighter: Fighter, text: str) -> Event:
    changes = (change(fighter, on_table=False, pos=battle.tanks[fighter.aboard].pos),)
    return Event(RULE, text, actor=fighter.id, changes=changes)


class OpenHatch(Face):
    action, label, rule, icon = "hatch", "Hatch", RULE, "hatch"
    hint = "Stand up in the hatch to shoot. Click the way to face."

    def __init__(self, battle: ClassicBattle, tank: Tank, fighter: Fighter) -> None:
        self.unit, self._battle, self._tank, self._fighter = fighter.id, battle, tank, fighter

    def _spot(self) -> Pos | None:
        tank = self._tank
        return spot_on_top(self._battle, tank, self._fighter, (*tank.pose.to_table((-1.0, 0.0)), tank.tall))

    def why_barred(self) -> str:
        battle, tank, fighter = self._battle, self._tank, self._fighter
        if reason := shooter_barred(fighter):
            return reason
        if tank.went_flat_out:
            return "Nobody shoots from a tank that went flat out."
        if sum(each.on_table for each in battle.occupants(tank)) >= tank.design.hatch:
            return f"Only {tank.design.hatch} can use the hatch."
        if self._spot() is None:
            return "There is no room on top."
        return "" if self._has_enemy_in_range() else "No enemy is in range."

    def _has_enemy_in_range(self) -> bool:
        battle, tank, fighter = self._battle, self._tank, self._fighter
        longest = furthest_shot(battle, fighter)
        owned = (each for each in targets_for(battle, fighter.side).values() if each.side or each.fighter)
        distances = (tank.distance_to(point) for each in owned for point in each.extremes(tank.pos))
        return any(distance <= min(longest, battle.vision or math.inf) for distance in distances)

    def preview(self, order: Order) -> Preview:
        notes = ("Whoever fires from here can be shot at in the enemy's turn, in full cover.",)
        return Preview(title="Open the hatch", refusal=self.refusal(order), notes=notes, facing=order.facing)

    def perform(self, order: Order) -> Steps[None]:
        fighter, spot = self._fighter, self._spot()
        assert spot and order.facing is not None
        changes = (change(fighter, on_table=True, pos=spot, facing=order.facing),)
        yield Event(RULE, f"{fighter.name} stands up in {self._tank.name}'s hatch.", actor=fighter.id, changes=changes)
