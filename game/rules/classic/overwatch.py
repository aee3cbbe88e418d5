"""Overwatch: giving up a turn for one shot in the enemy's movement phase."""

import math
from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.core.events import Cue, Event, battle_change, change
from game.core.orders import Order, Preview
from game.core.questions import Choice, Face, Option, Place, Question, ask
from game.core.space import Pos
from game.core.steps import Steps
from game.rules.classic import sight
from game.rules.classic.odds import shot_worth
from game.rules.classic.room import standing_refusal
from game.rules.classic.shooting_phase import Fire, View
from game.rules.classic.shot_preview import preview_shot, under_template
from game.rules.classic.state import ClassicBattle, Fighter, StandingOrder
from game.rules.classic.targeting import (
    Reaction,
    Shot,
    attacks,
    in_view,
    longest_range,
    reach_refusal,
    unable,
    weapon_barred,
)
from game.table.routes import Route, Station

RULE = "classic.overwatch"
_SPACING = 0.5
ORDER_NAMES: dict[StandingOrder, str] = {"ask": "ask me", "fire": "fire at will", "hold": "hold fire"}


class Watch(Face):
    action, label, rule, icon = "overwatch", "Overwatch", RULE, "overwatch"
    hint = "Give up this turn to fire once during the enemy's movement. Click the way to face."

    def __init__(self, battle: ClassicBattle, fighter: Fighter) -> None:
        self.unit, self._battle, self._fighter = fighter.id, battle, fighter

    def why_barred(self) -> str:
        fighter = self._fighter
        if reason := unable(fighter):
            return reason
        if fighter.gave_up_turn or fighter.move:
            return "Already on overwatch." if fighter.gave_up_turn else "Overwatch takes the whole turn."
        usable = any(not weapon_barred(self._battle, fighter, attack.slot) for attack in attacks(fighter))
        return "" if usable else "No weapon to fire."

    def preview(self, order: Order) -> Preview:
        notes = (f"{self._fighter.name} comes out of hiding.",) if self._fighter.hidden else ()
        facts = ("No move and no shot this turn; one shot in the enemy's movement phase",)
        return Preview(title=self.label, refusal=self.refusal(order), facts=facts, notes=notes, facing=order.facing)

    def perform(self, order: Order) -> Steps[None]:
        fighter = self._fighter
        changes = (change(fighter, overwatch=True, gave_up_turn=True, hidden=False, facing=order.facing),)
        yield Event(RULE, f"{fighter.name} goes on overwatch.", actor=fighter.id, changes=changes, flash="Overwatch")


class GiveStandingOrder(Option):
    action, rule, icon, free = "standing-order", RULE, "order", True
    hint = "On overwatch: be asked each time, fire at the best odds, or hold. Click to change."

    def __init__(self, fighter: Fighter) -> None:
        self.unit, self._fighter = fighter.id, fighter
        self.label = ORDER_NAMES[fighter.standing_order].capitalize()

    def perform(self, order: Order) -> Steps[None]:
        fighter, orders = self._fighter, list(ORDER_NAMES)
        following = orders[(orders.index(fighter.standing_order) + 1) % len(orders)]
        text = f"{fighter.name}'s standing order: {ORDER_NAMES[following]}."
        yield Event(RULE, text, actor=fighter.id, changes=(change(fighter, standing_order=following),))


class Ambush(NamedTuple):
    shot: Shot
    station: Station


def watchers_of(battle: ClassicBattle, mover: Fighter) -> list[Fighter]:
    return [enemy for enemy in battle.enemies(mover) if enemy.overwatch and not unable(enemy)]


def ambushes(
    battle: ClassicBattle, watcher: Fighter, mover: Fighter, route: Route, *, charging: bool
) -> list[list[Ambush]]:
    """For each of his attacks that has any, the shots that he could take along the route."""
    usable = [attack for attack in attacks(watcher) if not weapon_barred(battle, watcher, attack.slot)]
    longest = max((longest_range(watcher, attack) for attack in usable), default=-math.inf)
    if sight.gap(watcher.pos, route.start) > longest + route.length:
        return []
    stations = list(route.stations(_SPACING))
    in_arc = (sight.in_arc(watcher.pos, watcher.facing, station.pos) for station in stations)
    covers = [
        sight.cover(battle, watcher, mover, at=station.pos) if covered else "unseen"
        for station, covered in zip(stations, in_arc, strict=True)
    ]
    if mover.hidden:
        revealed = covers.index("open") if "open" in covers else len(covers)
        covers[:revealed] = ["unseen"] * revealed
    reaction: Reaction = "in view"
    if charging or "unseen" in (covers[0], covers[-1]):
        reaction = "charging" if charging else "appearing" if covers[0] == "unseen" else "disappearing"
    exposed = [
        (station, cover)
        for station, cover in zip(stations, covers, strict=True)
        if cover != "unseen" and not standing_refusal(battle, mover, station.pos)
    ]
    found = []
    for attack in usable:
        shots = (
            Ambush(Shot(watcher, attack, mover, s.pos, sight.gap(watcher.pos, s.pos), cover, reaction, route.length), s)
            for s, cover in exposed
        )
        if possible := [ambush for ambush in shots if not reach_refusal(battle, ambush.shot)]:
            found.append(possible)
    return found


def _worth(battle: ClassicBattle, shot: Shot) -> float:
    """A shot that would catch a friend is never the best."""
    return shot_worth(battle, shot) - any(
        each.fighter.side == shot.shooter.side for each in under_template(battle, shot)[0]
    )


class FireOnTheMove(Place):
    rule, icon = RULE, "overwatch"
    hint = "Click a point on the path."

    def __init__(self, battle: ClassicBattle, possible: Sequence[Ambush]) -> None:
        shooter, attack = possible[0].shot.shooter, possible[0].shot.attack
        self.unit, self.action, self.weapon = shooter.id, f"overwatch:{attack.key}", attack.weapon.id
        self.label = attack.name
        self._battle = battle
        self.by_spot = {ambush.station.pos: ambush for ambush in reversed(possible)}
        self.spots = tuple(reversed(self.by_spot))

    @cached_property
    def best(self) -> tuple[float, Order]:
        """The earliest of the points with the best odds, and its worth."""
        distinct: dict[object, Pos] = {}
        for spot in self.spots:
            shot = self.by_spot[spot].shot
            mode = shot.attack.mode
            alike = (
                spot if mode.flame or mode.blast else (shot.cover, shot.distance <= mode.range[0], shot.distance <= 1)
            )
            distinct.setdefault(alike, spot)
        worth, spot = max(
            ((_worth(self._battle, self.by_spot[s].shot), s) for s in distinct.values()), key=lambda p: p[0]
        )
        return worth, self.order(path=(spot,))

    def plan(self, wanted: Pos) -> Order:
        return self.order(path=(min(self.spots, key=lambda spot: math.dist(spot[:2], wanted[:2])),))

    def refusal(self, order: Order) -> str:
        return "" if len(order.path) == 1 and order.path[0] in self.by_spot else "There is no shot at that point."

    def sample(self, rng: Random) -> Order | None:
        return self.order(path=(rng.choice(self.spots),))

    def preview(self, order: Order) -> Preview:
        if refusal := self.refusal(order):
            return Preview(title=self.label, refusal=refusal)
        shot = self.by_spot[order.path[0]].shot
        return replace(preview_shot(self._battle, shot), mover=shot.target.id, path=(shot.at,))


def offer_overwatch(battle: ClassicBattle, mover: Fighter, route: Route, *, charging: bool) -> Steps[Ambush | None]:
    """Once for a move: the first side that has a shot and wants it picks the watcher and the point."""
    watchers = [watcher for watcher in watchers_of(battle, mover) if watcher.standing_order != "hold"]
    for side in dict.fromkeys(watcher.side for watcher in watchers):
        options = [
            FireOnTheMove(battle, possible)
            for watcher in watchers
            if watcher.side == side
            for possible in ambushes(battle, watcher, mover, route, charging=charging)
        ]
        at_will = [o for o in options if battle.fighters[o.unit].standing_order == "fire" and o.best[0] > 0]
        asking = [o for o in options if battle.fighters[o.unit].standing_order == "ask"]
        if not at_will and not asking:
            continue
        order = max(at_will or asking, key=lambda option: option.best[0]).best[1]
        if not at_will:
            prompt = f"{mover.name} {'charges' if charging else 'moves'} under your guns. Fire on overwatch?"
            scene = Preview(path=route.points, mover=mover.id)
            order = yield from ask(_WatchersQuestion(side, prompt, asking, order, scene))
        if chosen := next((o for o in options if (o.unit, o.action) == (order.unit, order.action)), None):
            return chosen.by_spot[order.path[0]]
    return None


class _WatchersQuestion(Question):
    def __init__(
        self, side: str, prompt: str, shots: Sequence[Option], best: Order, scene: Preview | None = None
    ) -> None:
        hold = Choice("hold", "Hold fire", RULE, icon="hold")
        super().__init__(side, "overwatch", prompt, [hold], subject=best.unit, default=best, scene=scene)
        self._shots = shots

    def units(self) -> Sequence[str]:
        return list(dict.fromkeys(option.unit for option in self._shots))

    def make_options(self, unit: str) -> Sequence[Option]:
        return [option for option in self._shots if option.unit == unit]


class _StillTargets(View):
    """At the end of the phase, a watcher may fire at those who did not move."""

    reaction = "in view"

    @cached_property
    def enemies(self) -> list[Fighter]:
        return [
            enemy for enemy in in_view(self.battle, self.shooter) if enemy.side == self.battle.active and not enemy.move
        ]

    def shooter_barred(self) -> str:
        return unable(self.shooter)

    def why_not(self, target: Fighter) -> str:
        return f"{target.name} moved: that shot has passed." if target.move else super().why_not(target)


def last_shots_step(battle: ClassicBattle) -> Steps[None]:
    """One shot by a watcher at the end of the movement phase, or else the end of all overwatch against this side."""
    watching = [f for f in battle.present() if f.overwatch and f.side != battle.active]
    for side in dict.fromkeys(watcher.side for watcher in watching):
        views = [_StillTargets(battle, f) for f in watching if f.side == side and f.standing_order != "hold"]
        options = [
            fire for view in views for attack in attacks(view.shooter) if not (fire := Fire(view, attack)).barred
        ]
        orders = [(_worth(battle, o.shot(o.order(t))), o, o.order(t)) for o in options for t in o.targets]
        at_will = [each for each in orders if battle.fighters[each[1].unit].standing_order == "fire" and each[0] > 0]
        asking = [each for each in orders if battle.fighters[each[1].unit].standing_order == "ask"]
        if not at_will and not asking:
            continue
        _, option, order = max(at_will or asking, key=lambda each: each[0])
        if at_will:
            yield from option.perform(order)
            return
        offered = list(dict.fromkeys(each[1] for each in asking))
        prompt = "The enemy has finished moving. Fire on overwatch at someone who stayed still?"
        if (yield from ask(_WatchersQuestion(side, prompt, offered, order))).action != "hold":
            return
    is_last = len(battle.order) - len(battle.bottled) <= 2
    lapsed = tuple(change(watcher, overwatch=False) for watcher in watching if is_last)
    yield Event(
        "classic.turn", "Shooting", changes=(*lapsed, battle_change(phase="shooting")), cue=Cue("heading", "phase")
    )
