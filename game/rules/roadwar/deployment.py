"""Lining a gang up in its zone, and letting the player adjust that."""

from collections.abc import Sequence
from random import Random

import shapely

from game.core.events import Event, battle_change, change
from game.core.orders import Order, Preview
from game.core.questions import Option, Place, Question, ask
from game.core.space import Pos, bearing, flat_distance
from game.core.steps import Steps
from game.rules.roadwar import points
from game.rules.roadwar.moving import Turn
from game.rules.roadwar.room import floor, standing_refusal
from game.rules.roadwar.state import Fighter, RoadBattle
from game.table.terrain import Zone
from game.table.zones import centre, inside, starting_spots

RULE = "road.scenario"
_APART = 2.5  # between centres: within call of a leader


def line_up(battle: RoadBattle, side: str, zone: Zone) -> Steps[None]:
    """A sound deployment for the player to adjust. Whoever has no seat stands."""
    yield Event(RULE, "", changes=(battle_change(active=side, phase="deployment"),))
    for effect in points.LINE_UP.of(battle):
        yield from effect(battle, side, zone)
    facing = bearing(centre(zone), (battle.table.size[0] / 2, battle.table.size[1] / 2))
    for fighter in battle.gang(side):
        if not fighter.on_table:
            spots = [*filter(lambda s: _is_spaced(battle, s), starting_spots(battle.table, zone)[:400])]
            spot = next(
                s for s in (*spots, *starting_spots(battle.table, zone)) if not standing_refusal(battle, fighter, s)
            )
            placed = change(fighter, pos=spot, facing=facing, on_table=True, aboard="", seat="")
            yield Event(RULE, "", changes=(placed,))
    yield Event(RULE, f"{battle.side_name(side)}: deployed in the {zone.name} zone.")


def _is_spaced(battle: RoadBattle, spot: Pos) -> bool:
    return all(flat_distance(spot, other.pos) >= _APART for other in battle.on_foot())


class Deploy(Place):
    action, label, rule, icon, free = "deploy", "Place", RULE, "place", True
    hint = "Press anywhere in the zone, drag to face, release."

    def __init__(self, battle: RoadBattle, fighter: Fighter, zone: Zone) -> None:
        self.unit, self.area = fighter.id, zone.outline
        self._battle, self._fighter, self._zone = battle, fighter, zone

    def plan(self, wanted: Pos) -> Order:
        return self.order(path=(floor(self._battle).nearest_room(wanted, 1.0) or wanted,))

    def refusal(self, order: Order) -> str:
        if len(order.path) != 1 or not shapely.intersects_xy(inside(self._zone), *order.path[0][:2]):
            return "That is outside the deployment zone."
        return standing_refusal(self._battle, self._fighter, order.path[0])

    def sample(self, rng: Random) -> Order | None:
        order = self.order(path=(rng.choice(starting_spots(self._battle.table, self._zone)),))
        return None if self.refusal(order) else order

    def _facing(self, order: Order) -> float:
        return self._fighter.facing if order.facing is None else order.facing % 360

    def preview(self, order: Order) -> Preview:
        return Preview(refusal=self.refusal(order), path=order.path, mover=self.unit, facing=self._facing(order))

    def perform(self, order: Order) -> Steps[None]:
        placed = change(self._fighter, pos=order.path[0], facing=self._facing(order), aboard="", seat="")
        yield Event(RULE, "", actor=self.unit, changes=(placed,))


class _Done(Option):
    action, label, rule, icon, ends_phase = "end-phase", "Deployment done", RULE, "done", True


class _DeploymentQuestion(Question):
    setup = True

    def __init__(self, battle: RoadBattle, zone: Zone) -> None:
        done, prompt = _Done(), "Your gang is lined up. Move anything you like within the zone."
        super().__init__(
            battle.active, "deployment", prompt, [done], default=done.order(), scene=Preview(areas=(zone.outline,))
        )
        self._battle, self._zone = battle, zone

    def units(self) -> Sequence[str]:
        others = [
            unit for source in points.DEPLOYMENT_UNITS.of(self._battle) for unit in source(self._battle, self.side)
        ]
        return [*others, *(fighter.id for fighter in self._battle.present(self.side))]

    def make_options(self, unit: str) -> Sequence[Option]:
        battle, fighter = self._battle, self._battle.fighters.get(unit)
        options = [
            option for source in points.DEPLOYMENT_OPTIONS.of(battle) for option in source(battle, unit, self._zone)
        ]
        if fighter and not fighter.aboard and not options:
            return [Deploy(battle, fighter, self._zone), Turn(fighter)]
        return options


def adjust(battle: RoadBattle, zone: Zone) -> Steps[bool]:
    """One adjustment by the active side. Returns whether it has finished."""
    return (yield from ask(_DeploymentQuestion(battle, zone))).action == _Done.action
