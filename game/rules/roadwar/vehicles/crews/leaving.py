"""Getting off a vehicle: Dismount, Bail Out, and being thrown."""

from functools import cached_property
from random import Random

from msgspec.structs import replace

from game.core.events import Cue, Event, change
from game.core.orders import Order, Preview
from game.core.questions import Place
from game.core.space import SLACK, Outline, Pos, inches, out_of, rounded
from game.core.steps import Steps
from game.data import numbers
from game.rules.roadwar import mines, points
from game.rules.roadwar.attacks import Hit
from game.rules.roadwar.movement.fall_preview import with_a_fall
from game.rules.roadwar.movement.falling import fall_hit
from game.rules.roadwar.movement.room import floor, free_spot_near, standing_refusal
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.targets import Person
from game.rules.roadwar.turn.actions import CrewAction
from game.rules.roadwar.vehicles.crews.access import step_refusal, within_a_step
from game.rules.roadwar.vehicles.crews.crew import moved_this_round, speed_under
from game.rules.roadwar.vehicles.crews.theft import desertion_notes
from game.rules.roadwar.vehicles.state import Rig
from game.rules.roadwar.wounds.wounding import wound
from game.table.terrain import BASE_RADIUS

BAIL_OUT = "road.bail-out"
TRAITS = "road.traits"
SAFE_SPEED: float = numbers("road.dismount")["safe_speed"]
_BESIDE = BASE_RADIUS + 0.1
_FARTHEST_THROWN = 12.0


def too_fast(battle: RoadBattle, rig: Rig) -> str:
    moved = moved_this_round(battle, rig)
    return f"{rig.name} has moved {inches(moved)} this round: more than {inches(SAFE_SPEED)}." * (moved > SAFE_SPEED)


def beside(battle: RoadBattle, fighter: Fighter) -> Pos:
    """The nearest free ground on this side of any wall, unless the vehicle is hemmed in."""
    rig = battle.rigs[fighter.aboard]
    start = (*rig.shape.nearest(rig.pose, fighter.pos[:2], _BESIDE), rig.pos[2])
    free = (s for s in floor(battle).spots_around(start, _FARTHEST_THROWN) if not standing_refusal(battle, fighter, s))
    open_to = (spot for spot in free if not step_refusal(battle, rig, spot, _FARTHEST_THROWN))
    return next(open_to, None) or free_spot_near(battle, fighter, start)


def fall_height(rig: Rig, speed: float, landing: Pos) -> float:
    """Half the distance that it travelled, and any real drop."""
    return speed / 2 + max(0.0, rig.pos[2] - landing[2])


def tumble(battle: RoadBattle, fighter: Fighter, landing: Pos, height: float, rule: str, text: str) -> Steps[None]:
    status = "pinned" if fighter.status == "standing" else fighter.status
    actions = 0 if battle.acting == fighter.id else fighter.actions
    landed = change(fighter, aboard="", seat="", pos=landing, status=status, actions=actions)
    hit, cue = fall_hit(height), Cue("move", "fall", (fighter.pos, landing), moment="thrown")
    hurt = f"It counts as a fall of {inches(height, exact=True)}." if hit else "The fall does no harm."
    yield Event(rule, f"{text} {hurt}", fighter.id, changes=(landed,), cue=cue, tone="warning")
    if hit:
        yield from wound(battle, Person(fighter), hit)


def thrown_off(battle: RoadBattle, fighter: Fighter, text: str, rule: str = BAIL_OUT) -> Steps[None]:
    """As Bail Out, but unwillingly, and to the nearest free ground."""
    if fighter.aboard and fighter.on_table:
        rig, landing = battle.rigs[fighter.aboard], beside(battle, fighter)
        yield from tumble(battle, fighter, landing, fall_height(rig, rig.moved, landing), rule, text)


@points.FALL_FROM_ABOARD.attach()
def would_land(battle: RoadBattle, fighter: Fighter, exactly: bool) -> tuple[Pos, float]:
    rig = battle.rigs[fighter.aboard]
    landing = beside(battle, fighter) if exactly or rig.pos[2] else (*fighter.pos[:2], 0.0)
    return landing, fall_height(rig, rig.moved, landing)


@points.PUSHED_ABOARD.attach()
def pushed_off(battle: RoadBattle, fighter: Fighter, hit: Hit) -> Steps[None]:
    verb = "dragged" if "drag" in hit.traits else "knocked"
    yield from thrown_off(battle, fighter, f"{fighter.name} is {verb} off the vehicle.", TRAITS)


@points.SET_ALIGHT.attach()
def abandons_in_flames(battle: RoadBattle, fighter: Fighter) -> Steps[None]:
    yield from thrown_off(battle, fighter, f"{fighter.name} leaps off the vehicle in flames.", TRAITS)


class _GetOff(CrewAction, Place):
    @cached_property
    def area(self) -> Outline:  # type: ignore[override]
        return within_a_step(self.battle, self.rig, self.fighter.movement)

    def set_off_mines(self, start: Pos) -> Steps[None]:
        for _, mine in mines.met(self.battle, (start, self.fighter.pos)):
            if self.fighter.on_table:
                yield from mines.disturb(self.battle, mine, Person(self.fighter))

    def plan(self, wanted: Pos) -> Order:
        rig = self.rig
        out = max(_BESIDE, min(rig.shape.distance(rig.pose, wanted[:2]), self.fighter.movement + BASE_RADIUS - 0.01))
        return self.order(path=(rounded(*rig.shape.nearest(rig.pose, wanted[:2], out), wanted[2]),))

    def refusal(self, order: Order) -> str:
        if len(order.path) != 1:
            return "Choose one spot."
        spot = order.path[0]
        if (apart := self.rig.step_to(spot)) > self.fighter.movement + SLACK:
            return f"Too far from the vehicle: {out_of(apart, self.fighter.movement)}."
        battle, fighter = self.battle, self.fighter
        return standing_refusal(battle, fighter, spot) or step_refusal(battle, self.rig, spot, fighter.movement)

    def preview(self, order: Order) -> Preview:
        path = (self.fighter.pos, *order.path[:1])
        return Preview(
            title=self.label,
            refusal=self.refusal(order),
            notes=desertion_notes(self.battle, self.fighter),
            path=path,
            mover=self.unit,
            facing=order.facing,
            pins=mines.warnings(self.battle, path),
        )

    def sample(self, rng: Random) -> Order | None:
        (cx, cy, z), ways = self.rig.pos, ((x, y, rng.random()) for x, y in rng.sample(self.area, 5))
        return self.first_legal(self.plan((cx + (x - cx) * share, cy + (y - cy) * share, z)) for x, y, share in ways)


class Dismount(_GetOff):
    action, label, rule, icon, cost = "dismount", "Dismount", "road.dismount", "leave", "basic"
    deliberate = True
    hint = f'Step down within a move of the vehicle, if it has gone no more than {SAFE_SPEED}" this round.'

    def why_not(self) -> str:
        return too_fast(self.battle, self.rig)

    def act(self, order: Order) -> Steps[None]:
        fighter, start, spot = self.fighter, self.fighter.pos, rounded(*order.path[0])
        facing = fighter.facing if order.facing is None else order.facing % 360
        changes = (change(fighter, aboard="", seat="", pos=spot, facing=facing),)
        cue = Cue("move", "walk", (start, spot))
        yield Event(self.rule, f"{fighter.name} gets off {self.rig.name}.", fighter.id, changes=changes, cue=cue)
        yield from self.set_off_mines(start)


class BailOut(_GetOff):
    action, label, rule, icon, cost = "bail-out", "Bail out", BAIL_OUT, "dive", "double"
    deliberate = True
    hint = "Jump at any speed. It counts as a fall of half the distance that the vehicle moved."
    states = ("active", "engaged")

    def _height(self, spot: Pos) -> float:
        return fall_height(self.rig, speed_under(self.battle, self.fighter), spot)

    def preview(self, order: Order) -> Preview:
        shown = super().preview(order)
        if shown.refusal:
            return shown
        falling = with_a_fall(replace(shown, notes=()), self.battle, self.fighter, self._height(order.path[0]))
        return replace(falling, notes=(*falling.notes, *shown.notes))

    def act(self, order: Order) -> Steps[None]:
        fighter, start, spot = self.fighter, self.fighter.pos, rounded(*order.path[0])
        text = f"{fighter.name} bails out of {self.rig.name}."
        yield from tumble(self.battle, fighter, spot, self._height(spot), self.rule, text)
        yield from self.set_off_mines(start)
