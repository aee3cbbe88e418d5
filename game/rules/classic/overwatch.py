"""Overwatch: giving up a turn for one shot in the enemy's movement phase."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from msgspec.structs import replace

from game.core.events import Event, change
from game.core.orders import Order, Preview
from game.core.questions import Choice, Face, Option, Question, ask
from game.core.space import Pos
from game.core.steps import Steps
from game.rules.classic.ambush import Ambush, ambushes, watchers_of, worth_of
from game.rules.classic.hiding import hides_after
from game.rules.classic.shot_preview import preview_shot
from game.rules.classic.state import ClassicBattle, Fighter, StandingOrder
from game.rules.classic.targeting import (
    unable,
    usable_attacks,
)
from game.rules.placing import PickASpot
from game.table.routes import Route

RULE = "classic.overwatch"
ORDER_NAMES: dict[StandingOrder, str] = {"ask": "ask me", "fire": "fire at will", "hold": "hold fire"}


class Watch(Face):
    action, label, rule, icon = "overwatch", "Overwatch", RULE, "overwatch"
    hint = "Give up this turn to fire once during the enemy's movement. Click the way to face."

    def __init__(self, battle: ClassicBattle, fighter: Fighter) -> None:
        self.unit, self._battle, self._fighter = fighter.id, battle, fighter

    @property
    def _stays_hidden(self) -> bool:
        return self._fighter.hidden and "overwatch" in hides_after(self._fighter)

    def why_barred(self) -> str:
        fighter = self._fighter
        if reason := unable(fighter):
            return reason
        if fighter.gave_up_turn or fighter.move:
            return "Already on overwatch." if fighter.gave_up_turn else "Overwatch takes the whole turn."
        return "" if usable_attacks(self._battle, fighter) else "No weapon to fire."

    def preview(self, order: Order) -> Preview:
        notes = (
            (f"{self._fighter.name} comes out of hiding.",) if self._fighter.hidden and not self._stays_hidden else ()
        )
        facts = ("No move and no shot this turn; one shot in the enemy's movement phase",)
        return Preview(title=self.label, refusal=self.refusal(order), facts=facts, notes=notes, facing=order.facing)

    def perform(self, order: Order) -> Steps[None]:
        fighter = self._fighter
        changes = (change(fighter, overwatch=True, gave_up_turn=True, hidden=self._stays_hidden, facing=order.facing),)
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


class FireOnTheMove(PickASpot):
    rule, icon = RULE, "overwatch"
    hint = "Click a point on the path."
    wrong_spot = "There is no shot at that point."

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
        worth, spot = max(self._worths(), key=lambda pair: pair[0])
        return worth, self.order(path=(spot,))

    def _worths(self) -> Iterable[tuple[float, Pos]]:
        """Of points with the same odds, only the earliest."""
        distinct: dict[object, Pos] = {}
        for spot in self.spots:
            shot = self.by_spot[spot].shot
            mode = shot.attack.mode
            alike = (
                spot if mode.flame or mode.blast else (shot.cover, shot.distance <= mode.range[0], shot.distance <= 1)
            )
            distinct.setdefault(alike, spot)
        return ((worth_of(self._battle, self.by_spot[spot].shot), spot) for spot in distinct.values())

    def preview(self, order: Order) -> Preview:
        if refusal := self.refusal(order):
            return Preview(title=self.label, refusal=refusal)
        shot = self.by_spot[order.path[0]].shot
        return replace(preview_shot(self._battle, shot), mover=shot.target.id, path=(shot.at,))


def offer_overwatch(battle: ClassicBattle, mover: Fighter, route: Route, *, charging: bool) -> Steps[Ambush | None]:
    def shots(watcher: Fighter) -> list[FireOnTheMove]:
        return [FireOnTheMove(battle, each) for each in ambushes(battle, watcher, mover, route, charging=charging)]

    doing, scene = f"{mover.name} {'charges' if charging else 'moves'}", Preview(path=route.points, mover=mover.id)
    return (yield from pick_ambush(battle, watchers_of(battle, mover), shots, doing, scene))


def pick_ambush(
    battle: ClassicBattle,
    watchers: Sequence[Fighter],
    shots: Callable[[Fighter], Iterable[FireOnTheMove]],
    doing: str,
    scene: Preview,
) -> Steps[Ambush | None]:
    """Once for a move: the first side that has a shot and wants it picks the watcher and the point."""
    watchers = [watcher for watcher in watchers if watcher.standing_order != "hold"]
    for side in dict.fromkeys(watcher.side for watcher in watchers):
        options = [option for watcher in watchers if watcher.side == side for option in shots(watcher)]
        at_will = [o for o in options if battle.fighters[o.unit].standing_order == "fire" and o.best[0] > 0]
        asking = [o for o in options if battle.fighters[o.unit].standing_order == "ask"]
        if not at_will and not asking:
            continue
        order = max(at_will or asking, key=lambda option: option.best[0]).best[1]
        if not at_will:
            prompt = f"{doing} under your guns. Fire on overwatch?"
            order = yield from ask(WatchersQuestion(side, prompt, asking, order, scene))
        if chosen := next((o for o in options if (o.unit, o.action) == (order.unit, order.action)), None):
            return chosen.by_spot[order.path[0]]
    return None


class WatchersQuestion(Question):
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
