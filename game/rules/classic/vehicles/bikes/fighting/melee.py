"""Ordinary hand-to-hand combat on and against a bike that is going 10" or less."""

from collections.abc import Iterator, Sequence
from typing import Literal

from game.core.events import Event, Modifier, change
from game.core.orders import Order, Preview
from game.core.questions import Aim
from game.core.space import inches
from game.core.steps import Steps
from game.data import numbers
from game.rules.classic import points
from game.rules.classic.combat.combat_odds import round_odds
from game.rules.classic.combat.combat_score import stance, stance_text
from game.rules.classic.combat.engagement import cannot_be_fought, engage
from game.rules.classic.movement.charging import is_direct
from game.rules.classic.movement.pace import will_not_go
from game.rules.classic.nerve.fear import dares_to_charge, fear_in_a_charge, stands_the_charge
from game.rules.classic.shooting.shots import Shot
from game.rules.classic.shooting.sight import sees
from game.rules.classic.shooting.targeting import unable
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.fighting.shots_from_bikes import unskilled
from game.rules.classic.vehicles.bikes.machines import RIDER
from game.rules.classic.vehicles.bikes.seats import bike_of, crew, halted, side_of
from game.rules.classic.vehicles.bikes.state import RULES, SLOW, Bike
from game.table.ground import ground
from game.table.terrain import BASE_RADIUS, HEADROOM

RULE = "bike.combat"
ARMS_REACH: float = numbers(RULE)["reach"]


@points.CANNOT_BE_FOUGHT.attach(RULES)
def too_fast_to_fight(battle: ClassicBattle, fighter: Fighter) -> str:
    bike = bike_of(battle, fighter)
    if bike and bike.speeding:
        return f"{fighter.name} is doing {inches(bike.speed)}: only a Hit and Run or a Dive Bomb will do."
    return ""


@points.COMBAT_SCORE.attach(RULES)
def fighting_from_a_bike(battle: ClassicBattle, fighter: Fighter) -> Iterator[Modifier]:
    if bike := bike_of(battle, fighter):
        yield from unskilled(fighter)
        if bike.moving and bike.has("spikes"):
            yield Modifier(1, "spikes", "bike.gear.spikes")
        if bike.moving and fighter.seat == RIDER and "run-through" in fighter.skills:
            yield Modifier(1, "Run Through", "bike.skill.run-through")


@points.START_OF_TURN.attach(RULES)
def held_by_a_fight(battle: ClassicBattle) -> Steps[None]:
    for bike in battle.bikes.values():
        if bike.moving and side_of(battle, bike) == battle.active and any(f.foes for f in crew(battle, bike)):
            yield Event(RULE, f"The fight drags {bike.name} to a stop.", actor=bike.id, changes=(halted(bike),))


def attacker_barred(bike: Bike, fighter: Fighter) -> str:
    """Why he can make no charge, Hit and Run or Dive Bomb from his seat."""
    if reason := unable(fighter) or fighter.no_charge:
        return reason
    if fighter.gave_up_turn:
        return f"{fighter.name} gave up this turn for overwatch."
    if fighter.id in bike.attacked:
        return f"{fighter.name} has made one attack from the bike already."
    return f"{fighter.name} has used the Dropper." if bike.dropped and fighter.seat == RIDER else ""


@points.SHOT_BARRED.attach(RULES)
def no_shot_after_an_attack(battle: ClassicBattle, shot: Shot) -> str:
    attacked = shot.shooter.side == battle.active and any(shot.shooter.id in b.attacked for b in battle.bikes.values())
    return f"{shot.shooter.name}'s attack from the bike counts as a charge: no shooting." if attacked else ""


class ChargeFromTheSeat(Aim):
    action, label, rule, icon = "bike-charge", "Charge", RULE, "charge"
    hint = 'Ride up at 10" or less, to within 1" of an enemy, then fight from the seat.'

    def __init__(self, battle: ClassicBattle, bike: Bike, fighter: Fighter) -> None:
        self.unit, self._battle, self._bike, self._fighter = fighter.id, battle, bike, fighter

    def why_barred(self) -> str:
        bike = self._bike
        if reason := attacker_barred(bike, self._fighter):
            return reason
        if bike.speeding or bike.out_of_control:
            return "Too fast for an ordinary fight." if bike.speeding else "The bike is out of control."
        if bike.band > SLOW and not bike.has_moved:
            return "The bike must make its move first."
        return "" if self.targets else 'No enemy who can be fought is within 1" of the bike.'

    def candidates(self) -> Sequence[str]:
        bike, enemies = self._bike, self._battle.enemies(self._fighter)
        level = (e for e in enemies if not e.hidden and abs(e.pos[2] - bike.pos[2]) <= HEADROOM)
        return [enemy.id for enemy in level if bike.distance_to(enemy.pos) - BASE_RADIUS <= ARMS_REACH]

    def refusal(self, order: Order) -> str:
        if order.target not in self.candidates():
            return 'Choose an enemy within 1" of the bike.'
        battle, target = self._battle, self._battle.fighters[order.target]
        if not sees(battle, self._fighter, target):
            return f"There is no way to get at {target.name}."
        return cannot_be_fought(battle, target) or will_not_go(battle, self._fighter, self._fighter.pos)

    def _contact(self, target: Fighter) -> Event:
        battle, fighter = self._battle, self._fighter
        how: Literal["direct", "indirect"] = "direct" if is_direct(battle, fighter, target) else "indirect"
        wall = ground(battle.terrain).obstacle_between(fighter.pos, target.pos) > 0
        charged = change(fighter, charged=how, over_obstacle=wall, move="charge"), change(self._bike, has_moved=True)
        text = f"{fighter.name} sets about {target.name} from the bike."
        return Event(RULE, text, fighter.id, target.id, (*engage(battle, fighter, target), *charged))

    def describe(self, order: Order) -> Preview:
        after = self._battle.copy()
        after.apply(self._contact(self._battle.fighters[order.target]))
        own, foe = after.fighters[self.unit], after.fighters[order.target]
        stances = stance(after, own, foe, sum(not f.casualty for f in after.foes(foe)) - 1), stance(after, foe, own)
        notes = ("The bike goes no further this turn, and stops if the fight lasts until its next.",)
        facts = tuple(map(stance_text, stances))
        shown = Preview(title=f"Charge {foe.name}", facts=facts, odds=round_odds(*stances), notes=notes)
        return fear_in_a_charge(self._battle, self._fighter, self._battle.fighters[order.target], shown)

    def perform(self, order: Order) -> Steps[None]:
        battle, fighter, target = self._battle, self._fighter, self._battle.fighters[order.target]
        if (yield from dares_to_charge(battle, fighter, target)):
            yield self._contact(target)
            yield from stands_the_charge(battle, fighter, target)
