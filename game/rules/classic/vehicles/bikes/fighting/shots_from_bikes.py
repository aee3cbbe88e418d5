"""Shooting from a bike: what may be fired, which way, and how the ride spoils the aim."""

from collections.abc import Iterator
from random import Random

from game.core.events import Event, Modifier, change
from game.core.orders import Order
from game.core.prospects import Reason
from game.core.questions import Face, Option
from game.core.space import angle_between
from game.core.steps import Steps
from game.data import numbers
from game.rules.classic import points
from game.rules.classic.roster.armoury import Weapon
from game.rules.classic.shooting import sight
from game.rules.classic.shooting.shots import Shot
from game.rules.classic.shooting.targeting import unable
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.machines import RIDER
from game.rules.classic.vehicles.bikes.seats import bike_of
from game.rules.classic.vehicles.bikes.spec import BIKER
from game.rules.classic.vehicles.bikes.state import RULES, SAFE_SPEED, Bike, mount_of

RULE = "bike.shooting"
_RIDER_TURNS: float = numbers(RULE)["rider_turns"]


def unskilled(fighter: Fighter) -> Iterator[Modifier]:
    if fighter.seat == RIDER and BIKER not in fighter.skills:
        yield Modifier(-1, "riding without the Biker skill", "bike.unskilled")


@points.TO_HIT.attach(RULES)
def from_the_saddle(battle: ClassicBattle, shot: Shot) -> Iterator[Modifier]:
    if bike := bike_of(battle, shot.shooter):
        if bike.speed > SAFE_SPEED:
            steps = 2 if bike.speed > 2 * SAFE_SPEED else 1
            yield Modifier(-steps, f'riding at over {steps * SAFE_SPEED:g}"', RULE)
            if mount := mount_of(shot.attack.weapon):
                yield Modifier(1, f"steadied by the {mount.name.lower()}", mount.rule)
        yield from unskilled(shot.shooter)


@points.WEAPON_BARRED.attach(RULES)
def unfit_for_the_saddle(battle: ClassicBattle, fighter: Fighter, weapon: Weapon) -> str:
    bike = bike_of(battle, fighter)
    if "mounted" in weapon.traits:
        return "" if bike else "It is mounted on the bike."
    if bike and weapon.kind in ("heavy", "grenade"):
        return Reason("Only pistols, basic, special and mounted weapons are fired from a bike.", "not from a bike")
    return "This weapon cannot fire on the move." if bike and bike.speed and "move-or-fire" in weapon.traits else ""


def allowed_facing(bike: Bike, fighter: Fighter, facing: float) -> float:
    """The nearest that he can turn to."""
    turn = (facing - bike.facing + 180) % 360 - 180
    most = _RIDER_TURNS if fighter.seat == RIDER else 180.0
    return round((bike.facing + max(-most, min(most, turn))) % 360, 1)


class LookRound(Face):
    action, label, rule, icon, free = "turn", "Face", RULE, "turn", True
    adjusts = True
    hint = "Click the way to face for this turn's shot. Left alone, a biker faces the nearest enemy in sight."

    def __init__(self, bike: Bike, fighter: Fighter) -> None:
        self.unit, self._bike, self._fighter = fighter.id, bike, fighter

    def why_barred(self) -> str:
        return unable(self._fighter)

    def refusal(self, order: Order) -> str:
        if order.facing is None:
            return super().refusal(order)
        allowed = angle_between(order.facing, allowed_facing(self._bike, self._fighter, order.facing)) < 0.1
        return "" if allowed else "A rider cannot face into the rear 90° of the bike."

    def sample(self, rng: Random) -> Order | None:
        return self.order(facing=allowed_facing(self._bike, self._fighter, rng.randrange(360)))

    def perform(self, order: Order) -> Steps[None]:
        fighter = self._fighter
        assert order.facing is not None
        changes = (change(fighter, facing=order.facing, looks=order.facing),)
        yield Event(RULE, f"{fighter.name} turns in the seat.", actor=fighter.id, changes=changes)


def with_facing(bike: Bike, fighter: Fighter, options: list[Option]) -> list[Option]:
    return [*(option for option in options if option.action != LookRound.action), LookRound(bike, fighter)]


@points.START_OF_SHOOTING.attach(RULES)
def face_to_shoot(battle: ClassicBattle) -> Steps[None]:
    """Where his player said, or else at the closest enemy that he can see."""
    changes = []
    for fighter in battle.present(battle.active):
        if (bike := bike_of(battle, fighter)) and not unable(fighter) and not fighter.gave_up_turn:
            wanted = sight.facing_the_enemy(battle, fighter, fighter.pos) if fighter.looks is None else fighter.looks
            changes.append(change(fighter, facing=allowed_facing(bike, fighter, wanted)))
        if fighter.looks is not None:
            changes.append(change(fighter, looks=None))
    if changes:
        yield Event(RULE, "", changes=tuple(changes))
