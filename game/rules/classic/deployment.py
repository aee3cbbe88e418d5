"""Picking table edges, deploying, and the roll for the first turn."""

from collections.abc import Sequence
from random import Random

import shapely

from game.core.events import Event, battle_change, change
from game.core.orders import Order, Preview
from game.core.questions import Choice, Option, Place, Question, ask
from game.core.space import Pos, bearing, flat_distance
from game.core.steps import Steps, roll
from game.rules.classic.moving import Turn
from game.rules.classic.points import BEFORE_LINE_UP, DEPLOYMENT_OPTIONS, DEPLOYMENT_UNITS
from game.rules.classic.room import overlaps, standing_refusal
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.turn import RULE, begin_turn
from game.table.ground import ground
from game.table.terrain import Table, Zone
from game.table.zones import centre as _centre
from game.table.zones import inside as _inside
from game.table.zones import starting_spots as starting_spots

PHASES = ("edges", "deployment")
_APART = 3.1  # between centres: just too far to share a nerve test


def has_room(table: Table, zone: Zone, fighters: int) -> bool:
    """However they are placed. One base rules out at most 13 of the spots, which are half an inch apart."""
    return len(starting_spots(table, zone)) > 13 * (fighters - 1)


def _line_up(battle: ClassicBattle, side: str, zone: Zone) -> Steps[None]:
    """A sound deployment for the player to adjust."""
    for effect in BEFORE_LINE_UP.of(battle):
        yield from effect(battle, side, zone)
    spots, middle = starting_spots(battle.table, zone), (battle.table.size[0] / 2, battle.table.size[1] / 2)
    taken = [fighter.pos for fighter in battle.present()]
    changes = []
    for fighter in sorted(
        (f for f in battle.gang(side) if not f.on_table), key=lambda fighter: fighter.role != "heavy"
    ):
        suits = [spot for spot in spots if (spot[2] > 0) == (fighter.role == "heavy")]
        spaced = (spot for spot in suits if all(flat_distance(spot, other) >= _APART for other in taken))
        squeezed = (spot for spot in spots if not any(overlaps(spot, other) for other in taken))
        spot = next(spaced, None) or next(spot for spot in squeezed if not standing_refusal(battle, fighter, spot))
        taken.append(spot)
        changes.append(change(fighter, pos=spot, on_table=True, facing=bearing(_centre(zone), middle)))
    text = f"{battle.side_name(side)}: deployed in the {zone.name} zone."
    yield Event(RULE, text, changes=(*changes, battle_change(active=side, phase="deployment")))


class _SetUpQuestion(Question):
    setup = True


def roll_off(battle: ClassicBattle, sides: Sequence[str], what: str) -> Steps[list[str]]:
    """The sides from the highest roll to the lowest. Those who tie roll again."""
    if len(sides) < 2:
        return list(sides)
    faces = yield from roll(len(sides))
    rolls = ", ".join(f"{battle.side_name(side)} {face}" for side, face in zip(sides, faces, strict=True))
    yield Event(RULE, f"Roll-off for {what}: {rolls}.", roll="Roll-off", dice=faces)
    ranked = []
    for face in sorted(set(faces), reverse=True):
        ranked += yield from roll_off(battle, [s for s, f in zip(sides, faces, strict=True) if f == face], what)
    return ranked


def _pick_edges(battle: ClassicBattle) -> Steps[None]:
    """The low roller picks a zone and deploys first. Each of the others takes the zone furthest from those taken."""
    low, *others = reversed((yield from roll_off(battle, [side.id for side in battle.sides], "table edges")))
    zones = battle.table.zones
    options = [
        Choice(
            f"zone:{n}",
            zone.name.capitalize(),
            RULE,
            icon="place",
            shows=Preview(title=zone.name.capitalize(), areas=(zone.outline,)),
        )
        for n, zone in enumerate(zones)
    ]
    prompt = "You rolled lower: pick a table edge. The enemy deploys opposite."
    order = yield from ask(_SetUpQuestion(low, "edge", prompt, options, default=options[0].order()))
    taken = [int(order.action.removeprefix("zone:"))]
    for _ in others:
        taken.append(
            max(
                range(len(zones)), key=lambda n: min(flat_distance(_centre(zones[n]), _centre(zones[t])) for t in taken)
            )
        )
    yield Event(RULE, "", changes=(battle_change(zones=tuple(zip((low, *others), taken, strict=True))),))
    yield from _line_up(battle, low, zones[taken[0]])


class Deploy(Place):
    action, label, rule, icon, free = "deploy", "Place", RULE, "place", True
    hint = "Press anywhere in the zone, drag to face, release. PageUp and PageDown change storey."

    def __init__(self, battle: ClassicBattle, fighter: Fighter, zone: Zone) -> None:
        self.unit, self.area = fighter.id, zone.outline
        self._battle, self._fighter, self._zone = battle, fighter, zone

    def plan(self, wanted: Pos) -> Order:
        return self.order(path=(ground(self._battle.table).nearest_room(wanted, 1.0) or wanted,))

    def refusal(self, order: Order) -> str:
        if len(order.path) != 1 or not shapely.intersects_xy(_inside(self._zone), *order.path[0][:2]):
            return "That is outside the deployment zone."
        if ground(self._battle.table).on_ladder(order.path[0]):
            return "Nobody deploys on a ladder."
        return standing_refusal(self._battle, self._fighter, order.path[0])

    def sample(self, rng: Random) -> Order | None:
        order = self.order(path=(rng.choice(starting_spots(self._battle.table, self._zone)),))
        return None if self.refusal(order) else order

    def preview(self, order: Order) -> Preview:
        facing = self._fighter.facing if order.facing is None else order.facing
        return Preview(refusal=self.refusal(order), path=order.path, mover=self.unit, facing=facing)

    def perform(self, order: Order) -> Steps[None]:
        fighter = self._fighter
        placed = change(fighter, pos=order.path[0], facing=fighter.facing if order.facing is None else order.facing)
        yield Event(RULE, "", actor=fighter.id, changes=(placed,))


class _Ready(Option):
    action, label, rule, icon, ends_phase = "end-phase", "Deployment done", RULE, "done", True


class _DeploymentQuestion(_SetUpQuestion):
    def __init__(self, battle: ClassicBattle, zone: Zone) -> None:
        ready, prompt = _Ready(), "Your gang is lined up. Move anyone you like within the zone."
        super().__init__(
            battle.active, "deployment", prompt, [ready], default=ready.order(), scene=Preview(areas=(zone.outline,))
        )
        self._battle, self._zone = battle, zone

    def units(self) -> Sequence[str]:
        others = [unit for rule in DEPLOYMENT_UNITS.of(self._battle) for unit in rule(self._battle)]
        return [*others, *(fighter.id for fighter in self._battle.present(self.side))]

    def make_options(self, unit: str) -> Sequence[Option]:
        for rule in DEPLOYMENT_OPTIONS.of(self._battle):
            if options := rule(self._battle, unit, self._zone):
                return options
        fighter = self._battle.fighters[unit]
        return [Deploy(self._battle, fighter, self._zone), Turn(fighter)]


def step(battle: ClassicBattle) -> Steps[None]:
    if battle.phase == "edges":
        yield from _pick_edges(battle)
        return
    sides, zones = [side for side, _ in battle.zones], [battle.table.zones[zone] for _, zone in battle.zones]
    place = sides.index(battle.active)
    if (yield from ask(_DeploymentQuestion(battle, zones[place]))).action != _Ready.action:
        return
    if place + 1 < len(sides):
        yield from _line_up(battle, sides[place + 1], zones[place + 1])
        return
    order = yield from roll_off(battle, sides, "the first turn")
    yield Event(RULE, f"First turn: {battle.side_name(order[0])}.", changes=(battle_change(order=tuple(order)),))
    yield begin_turn(battle, order[0], 1)
