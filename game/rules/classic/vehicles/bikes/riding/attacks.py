"""Pointing a bike at an enemy: a pass for Hit and Run, a ride up to charge from the seat, or running him down.

Each gives an ordinary ride, which names him as its target so that its preview can give the odds.
"""

from collections.abc import Iterator, Sequence
from random import Random

from msgspec.structs import replace

from game.core.orders import Order, Preview
from game.core.questions import Band, Rank, Steered
from game.core.space import Pos
from game.rules.classic.combat.combat_odds import round_odds
from game.rules.classic.combat.combat_score import stance_text
from game.rules.classic.combat.engagement import cannot_be_fought
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.fighting.clashes import HIT_AND_RUN, stances
from game.rules.classic.vehicles.bikes.fighting.melee import RULE as CHARGE
from game.rules.classic.vehicles.bikes.fighting.melee import ChargeFromTheSeat, attacker_barred
from game.rules.classic.vehicles.bikes.riding.pilot import Attack, BikePilot
from game.rules.classic.vehicles.bikes.seats import crew
from game.rules.classic.vehicles.bikes.state import RULES, Bike
from game.rules.common.piloting import Piloted

_BUTTONS: dict[Attack, tuple[str, str, str, str]] = {
    "pass": ("Hit and Run", HIT_AND_RUN, "hit-and-run", 'Click an enemy, for the safest pass at more than 10".'),
    "ride-up": ("Ride up", CHARGE, "charge", 'Click an enemy, to end within 1" of him at 10" or less. Then Charge.'),
    "run-down": ("Run down", RULES, "ram", "Click an enemy, to ride into him. He may dodge, and the bike may crash."),
}


def quarry(battle: ClassicBattle, unit: str) -> Fighter | None:
    """The enemy who is meant. A bike stands for the first of its crew."""
    meant = crew(battle, battle.bikes[unit])[:1] if unit in battle.bikes else [battle.fighters.get(unit)]
    foes = (each for each in meant if each and each.on_table and each.side != battle.active)
    return next((each for each in foes if not (each.hidden or each.casualty)), None)


def attackers(battle: ClassicBattle, bike: Bike) -> list[Fighter]:
    return [fighter for fighter in crew(battle, bike) if not attacker_barred(bike, fighter)]


def is_open(battle: ClassicBattle, bike: Bike, attack: Attack, enemy: Fighter) -> bool:
    if attack == "run-down":
        return True
    return bool(attackers(battle, bike)) and not (attack == "ride-up" and cannot_be_fought(battle, enemy))


def best_attack(pilots: Sequence[BikePilot], attack: Attack, enemy: Fighter) -> Iterator[Order | None]:
    """Ever safer rides that make it, at any of these speeds."""
    best = (float("inf"), 0.0)
    for pilot in (each for each in pilots if each.can(attack, enemy)):
        for trial in pilot.attack(attack, enemy):
            if trial and (trial.risk, trial.bother) < best:
                best = (trial.risk, trial.bother)
                yield replace(trial.order, target=enemy.id)
                if not any(best):
                    return
            yield None


def any_attack(battle: ClassicBattle, bike: Bike, pilot: BikePilot, enemy: Fighter) -> Iterator[Order | None]:
    """At one speed: a pass if there is one, or else a ride up to him, or else a ride into him."""
    for attack in (each for each in _BUTTONS if is_open(battle, bike, each, enemy)):
        found = False
        for order in best_attack([pilot], attack, enemy):
            found = found or order is not None
            yield order
        if found:
            return


def with_the_attack(
    battle: ClassicBattle, bike: Bike, pilot: BikePilot, order: Order, band: int, shown: Preview
) -> Preview:
    """The preview of a ride at an enemy, with the odds of the fight as the bike would then stand."""
    enemy = quarry(battle, order.target)
    if enemy is None:
        return shown
    if pilot.does("run-down", order, enemy):
        return replace(shown, title=f"Run down {enemy.name}: {shown.title}")
    passes, able = pilot.does("pass", order, enemy), attackers(battle, bike)
    if not able or not (passes or pilot.does("ride-up", order, enemy)):
        return shown
    after = battle.copy()
    there, foe = after.bikes[bike.id], after.fighters[enemy.id]
    there.band, there.speed, there.has_moved = band, shown.cost, True
    there.pos, there.facing = shown.path[-1], shown.facing or 0.0
    fights = []
    for fighter in (after.fighters[each.id] for each in able):
        fighter.pos = there.seat_pos(fighter.seat)
        if passes:
            pair = stances(after, fighter, foe, HIT_AND_RUN, from_bike=True)
            fights.append(Preview(facts=tuple(map(stance_text, pair)), odds=round_odds(*pair)))
        else:
            charge = ChargeFromTheSeat(after, there, fighter)
            fights.append(charge.describe(charge.order(foe.id)))
    fight = max(fights, key=lambda each: each.chance("win"))
    note = "You choose whether to strike as it passes." if passes else "Then select whoever is to fight, and Charge."
    return replace(
        shown,
        title=f"{'Hit and Run on' if passes else 'Ride up to'} {enemy.name}: {shown.title}",
        facts=(*shown.facts, *fight.facts),
        odds=(*shown.odds, *fight.odds),
        notes=(note, *shown.notes),
    )


class RideAtAnEnemy(Steered):
    """A way of pointing, and no order of its own: it gives a ride in whichever band makes the attack most safely."""

    rank, free, adjusts, deliberate = Rank.LEAVE, True, True, True

    def __init__(self, battle: ClassicBattle, bike: Bike, unit: str, attack: Attack, rides: Sequence[Piloted]) -> None:
        self.action, self.unit = f"ride-at:{attack}", unit
        self.label, self.rule, self.icon, self.hint = _BUTTONS[attack]
        self._battle, self._bike, self._attack, self._rides = battle, bike, attack, rides

    def _pilots(self) -> list[BikePilot]:
        rides = sorted((ride for ride in self._rides if not ride.barred), key=lambda ride: not ride.usual)
        return [ride.pilot for ride in rides if isinstance(ride.pilot, BikePilot)]

    def why_barred(self) -> str:
        battle, bike, attack = self._battle, self._bike, self._attack
        if all(ride.barred for ride in self._rides):
            return self._rides[0].barred
        if attack != "run-down" and not attackers(battle, bike):
            return attacker_barred(bike, crew(battle, bike)[0])
        enemies, pilots = filter(None, (quarry(battle, each) for each in battle.fighters)), self._pilots()
        near = (enemy for enemy in enemies if any(pilot.can(attack, enemy) for pilot in pilots))
        speed = {"pass": ' at more than 10"', "ride-up": ' at 10" or less'}.get(attack, "")
        return "" if any(is_open(battle, bike, attack, each) for each in near) else f"No enemy is within a ride{speed}."

    def bands(self) -> Sequence[Band]:
        return ()

    def plan(self, waypoints: Sequence[Pos]) -> Order:
        return self.order()

    def route(self, waypoints: Sequence[Pos], target: str = "") -> Iterator[Order | None]:
        enemy = quarry(self._battle, target)
        yield self.order(enemy.id if enemy else "")
        if enemy and is_open(self._battle, self._bike, self._attack, enemy):
            yield from best_attack(self._pilots(), self._attack, enemy)

    def annotate(self, shown: Preview) -> Preview:
        return self._rides[0].annotate(shown)

    def refusal(self, order: Order) -> str:
        enemy = quarry(self._battle, order.target)
        return f"No ride this turn can do that to {enemy.name}." if enemy else "Point at an enemy."

    def sample(self, rng: Random) -> Order | None:
        return None


def ways_at_an_enemy(battle: ClassicBattle, bike: Bike, unit: str, rides: Sequence[Piloted]) -> list[RideAtAnEnemy]:
    return [RideAtAnEnemy(battle, bike, unit, attack, rides) for attack in _BUTTONS]
