"""The Charge action."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from itertools import islice

from msgspec.structs import replace

from game.core.events import Event, change
from game.core.orders import Odds, Order, Preview
from game.core.questions import Aim
from game.core.space import SLACK, Pos, bearing, inches
from game.core.steps import Steps, die
from game.rules.roadwar import points
from game.rules.roadwar.attacks import Target
from game.rules.roadwar.combat.blows import Bout
from game.rules.roadwar.combat.engagement import foes
from game.rules.roadwar.combat.fighting import CHARGE, coup_de_grace, fight, preview_bout
from game.rules.roadwar.movement import travel
from game.rules.roadwar.movement.room import floor, standing_refusal
from game.rules.roadwar.shooting import sight
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.targets import enemy_targets
from game.rules.roadwar.turn.actions import Action
from game.table.bases import gap, touches
from game.table.reach import Reach
from game.table.routes import Route, trace

CHARGE_DIE = 3
_JUST_TOUCHING = 1.004
_OFF_THE_HULL = 0.6
_BESIDE_A_VEHICLE = 4.0  # how far from a part of one to look for room


class Charge(Action, Aim):
    """At someone on foot, or at anything on a vehicle that could be struck from beside it."""

    action, label, rule, icon, cost = "charge", "Charge", CHARGE, "charge", "double"
    hint = 'Both actions. Move up to Movement + D3", and on reaching the enemy fight with an extra attack.'

    def __init__(self, battle: RoadBattle, fighter: Fighter) -> None:
        super().__init__(battle, fighter)
        self._routes: dict[str, Route | None] = {}
        self._longest = fighter.movement + CHARGE_DIE

    @cached_property
    def _near(self) -> dict[str, Target]:
        everything = enemy_targets(self.battle, self.fighter)
        return {key: t for key, t in everything.items() if t.gap_from(self.fighter.pos) <= self._longest + 1}

    @cached_property
    def _reach(self) -> Reach:
        return travel.reach(self.battle, self.fighter, self._longest, charging=True)

    def candidates(self) -> Sequence[str]:
        return list(self._near)

    def why_not(self) -> str:
        return "" if self.first_legal(map(self.order, self._near)) else "No enemy within charging distance."

    def _strikes_from(self, target: Target, spot: Pos) -> bool:
        there = replace(self.fighter, pos=spot)
        return any(each.id == target.id for each in points.MELEE_TARGETS.gather(self.battle, there))

    def _spots(self, target: Target) -> list[Pos]:
        battle, fighter = self.battle, self.fighter
        if target.fighter and not target.fighter.aboard:
            toward = bearing(target.pos, fighter.pos)
            spots = [floor(battle).step(target.pos, toward + turn, _JUST_TOUCHING) for turn in range(0, 360, 20)]
            return [spot for spot in spots if not standing_refusal(battle, fighter, spot, contact=True)]
        near = target.pos
        if rig := battle.rigs.get(target.id):  # a hull is met at its nearest point
            near = (*rig.shape.nearest(rig.pose, fighter.pos[:2], _OFF_THE_HULL), rig.pos[2])
        beside = (
            spot for spot in floor(battle).spots_around(near, _BESIDE_A_VEHICLE) if self._strikes_from(target, spot)
        )
        return [spot for spot in islice(beside, 6) if not standing_refusal(battle, fighter, spot, contact=True)]

    def route(self, key: str) -> Route | None:
        if key not in self._routes:
            self._routes[key], spots = None, self._spots(self._near[key])
            if spots and (path := next(self._reach.paths_to(spots), None)) is not None:
                self._routes[key] = trace(floor(self.battle), self.fighter.pos, path)
        return self._routes[key]

    def _needs(self, route: Route) -> int:
        return max(1, math.ceil(travel.cost(self.battle, route) - self.fighter.movement - SLACK))

    def roll_needed(self, key: str) -> int:
        """On the D3, for a charge that is legal."""
        route = self.route(key)
        assert route
        return self._needs(route)

    def refusal(self, order: Order) -> str:
        if (target := self._near.get(order.target)) is None:
            return f"Choose an enemy within {inches(self._longest)}."
        if sight.in_the_dark(self.battle, self.fighter, target):
            return sight.why_unseen(self.battle, self.fighter, target)
        if self.fighter.peril == "possessed" and any(
            gap(self.fighter.pos, enemy.pos) < target.gap_from(self.fighter.pos) and not enemy.aboard
            for enemy in self.battle.enemies(self.fighter)
        ):
            return "Possessed: the charge must be at the nearest enemy."
        route = self.route(order.target)
        return (
            ""
            if route and self._needs(route) <= CHARGE_DIE
            else f"There is no way there within {inches(self._longest)}."
        )

    def describe(self, order: Order) -> Preview:
        route = self.route(order.target)
        assert route
        battle, target, needs = self.battle, self._near[order.target], self._needs(route)
        chance, title = Fraction(CHARGE_DIE + 1 - needs, CHARGE_DIE), f"Charge {target.name}"
        if target.fighter and target.fighter.status == "down":
            shown = Preview(title=title, odds=(Odds("out", "Coup de Grace", chance),))
        else:
            shown = preview_bout(
                battle, Bout(replace(self.fighter, pos=route.end), target, charging=True), title, chance
            )
        return replace(
            shown,
            facts=("Sure to get there" if needs == 1 else f"Needs {needs}+ on a D3 to get there", *shown.facts),
            odds=(Odds("reach", "Gets there", chance), *shown.odds),
            path=route.points,
            mover=self.unit,
            cost=travel.cost(battle, route),
            allowance=self._longest,
            pins=travel.hazards(battle, route),
        )

    def act(self, order: Order) -> Steps[None]:
        battle, fighter, target, route = self.battle, self.fighter, self._near[order.target], self.route(order.target)
        assert route
        face, needs = (yield from die(CHARGE_DIE)), self._needs(route)
        text = f"{fighter.name} charges at {target.name}{'' if face >= needs else ', and falls short'}."
        yield Event(CHARGE, text, actor=fighter.id, roll="Charge, D3", dice=(face,), needs=needs, passed=face >= needs)
        if face < needs:
            route = travel.cut_to(battle, fighter, route, fighter.movement + face)
        arrived = yield from travel.travel(battle, fighter, route, CHARGE, "charges", bearing(route.end, target.pos))
        yield from rise_to_fight(battle)
        victim = target.fighter
        if (
            not arrived
            or face < needs
            or target.gone
            or (victim and not victim.aboard and not touches(fighter.pos, victim.pos))
        ):
            return
        if victim and victim.status == "down":
            yield from coup_de_grace(battle, fighter, victim)
        else:
            yield from fight(battle, Bout(fighter, target, charging=True))


def rise_to_fight(battle: RoadBattle) -> Steps[None]:
    """Nobody who is Engaged stays Pinned."""
    for fighter in battle.present():
        if fighter.status == "pinned" and any(foe.status == "standing" for foe in foes(battle, fighter)):
            stood = (change(fighter, status="standing"),)
            yield Event(CHARGE, f"{fighter.name} gets up to fight.", actor=fighter.id, changes=stood)
