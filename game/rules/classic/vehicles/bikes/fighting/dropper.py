"""The Dropper: a grenade let fall at some point of a ride, which goes off behind the bike."""

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from game.core.checks import Check, attempt
from game.core.events import Event, Modifier, change
from game.core.orders import Mark, Odds, Order, Pin, Preview
from game.core.questions import Choice, Question, ask
from game.core.space import Pos, ahead, flat_distance, inches, rounded
from game.core.steps import Steps, die
from game.rules.classic.points import AFTER_SHOT
from game.rules.classic.shooting.ammo import ammo_roll
from game.rules.classic.shooting.firing import burst
from game.rules.classic.shooting.shots import Attack, Shot
from game.rules.classic.shooting.sight import body
from game.rules.classic.shooting.targeting import IMPOSSIBLE, attacks, hit_rolls
from game.rules.classic.shooting.targets import Spot
from game.rules.classic.shooting.template_odds import scattered
from game.rules.classic.shooting.templates import Caught, blast_outline, under_blast
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.fighting.melee import attacker_barred
from game.rules.classic.vehicles.bikes.fighting.shots_from_bikes import unskilled
from game.rules.classic.vehicles.bikes.points import ALONG_THE_PATH, Offer, Passage
from game.rules.classic.vehicles.bikes.riding.control_odds import gathered
from game.rules.classic.vehicles.bikes.seats import rider_of, side_of
from game.rules.classic.vehicles.bikes.state import RULES, Bike
from game.rules.common.dice import direction
from game.rules.common.placing import PickASpot
from game.table.ground import ground
from game.table.scatter import share_covering
from game.table.terrain import BASE_RADIUS

RULE = "bike.gear.dropper"
_EVERY = 0.5  # inches between the points on offer
_MOST_SCATTER = 6.0


def _grenades(bike: Bike, rider: Fighter) -> list[Attack]:
    """Those that he could drop now."""
    if attacker_barred(bike, rider) or rider.has_shot:
        return []
    carried = (*attacks(rider), *attacks(rider, at_spots=True))
    return [each for each in carried if each.weapon.kind == "grenade" and each.slot not in rider.spent]


@ALONG_THE_PATH.attach(RULES)
def grenade_behind(battle: ClassicBattle, bike: Bike, passage: Passage) -> Iterator[Offer]:
    """Asked at the end of the ride. A preview points it out only where a grenade could reach an enemy."""
    rider = rider_of(battle, bike)
    rides = passage.steered and passage.length and side_of(battle, bike) == battle.active
    if bike.has("dropper") and rider and rides and (grenades := _grenades(bike, rider)):
        reach = max(_MOST_SCATTER + each.mode.blast + BASE_RADIUS for each in grenades)
        passes = ((passage.closest(enemy.pos)[1], enemy.pos) for enemy in battle.enemies(rider))
        apart, spot = min(((math.dist(*pair), pair[0]) for pair in passes), default=(math.inf, bike.pos))
        pin = Pin(spot, "Dropper", "good") if apart < reach else None
        yield Offer(passage.length, partial(_offer, battle, bike, passage), pin)


def _offer(battle: ClassicBattle, bike: Bike, passage: Passage) -> Steps[None]:
    rider = rider_of(battle, bike)
    if rider is None or not (drops := [Drop(battle, bike, rider, each, passage) for each in _grenades(bike, rider)]):
        return
    keep = Choice("no-drop", "Drop nothing", RULE, icon="hold")
    prompt = f"{rider.name} may drop a grenade anywhere along the way, instead of shooting."
    default, scene = keep.order(), Preview(path=passage.path)
    yield from ask(
        Question(rider.side, "dropper", prompt, [*drops, keep], subject=rider.id, default=default, scene=scene)
    )


def drop_check(rider: Fighter) -> Check:
    modifiers = (Modifier(-1, "a point on the ground", RULE), *unskilled(rider))
    return Check(RULE, "To hit", 7 - rider.bs, f"BS {rider.bs}: {7 - rider.bs}+", modifiers, easiest=2)


class Drop(PickASpot):
    rule, icon = RULE, "dropper"
    hint = "Click a point on the path."
    wrong_spot = "Choose a point on the bike's path."

    def __init__(self, battle: ClassicBattle, bike: Bike, rider: Fighter, attack: Attack, passage: Passage) -> None:
        self.unit, self.action, self.weapon = rider.id, f"drop:{attack.slot}", attack.weapon.id
        self.label = f"Drop {attack.weapon.name.lower()}"
        self.spots = tuple(dict.fromkeys(passage.at(n * _EVERY) for n in range(int(passage.length / _EVERY) + 1)))
        self._battle, self._bike, self._rider, self._attack = battle, bike, rider, attack
        self._checks = hit_rolls(drop_check(rider)) if drop_check(rider).needs < IMPOSSIBLE else ()
        self._chance = math.prod((check.chance for check in self._checks), start=Fraction(bool(self._checks)))

    def _drifts(self) -> Iterator[tuple[int, Fraction]]:
        for d3 in (1, 2, 3):
            yield from ((d3, self._chance / 3), (2 * d3, (1 - self._chance) / 3))

    def _near(self, spot: Pos) -> Iterator[Fighter]:
        """Those whom it could harm."""
        reach = _MOST_SCATTER + self._attack.mode.blast + BASE_RADIUS
        fighters = () if self._attack.mode.effect == "smoke" else self._battle.present()
        return (fighter for fighter in fighters if flat_distance(spot, fighter.pos) < reach)

    def _touches(self, spot: Pos) -> Iterator[tuple[Fighter, float]]:
        """Each fighter's chance to be touched, over every scatter."""
        terrain, radius, drifts = self._battle.terrain, self._attack.mode.blast, gathered(self._drifts()).items()
        for fighter in self._near(spot):
            lies = ((a, lie) for far, a in drifts for lie in scattered(terrain, spot, far, radius, body(fighter)))
            yield fighter, float(sum(chance * lie.chance for chance, lie in lies))

    def touches_in_the_open(self, spot: Pos) -> Iterator[tuple[Fighter, float]]:
        """The same with no walls, which is quick enough to ask of every spot along a ride."""
        radius, drifts = self._attack.mode.blast, [(far, float(chance)) for far, chance in self._drifts()]
        for fighter in (each for each in self._near(spot) if abs(spot[2] - each.pos[2]) <= radius):
            yield fighter, sum(chance * share_covering(spot, far, radius, fighter.pos) for far, chance in drifts)

    def describe(self, order: Order) -> Preview:
        spot, blast = order.path[0], self._attack.mode.blast
        touched = [(fighter, chance) for fighter, chance in self._touches(spot) if chance > 0.005]
        friends = ", ".join(fighter.name for fighter, _ in touched if fighter.side == self._rider.side)
        return Preview(
            title=self.label,
            facts=('It scatters D3" on a hit, and twice that on a miss',),
            checks=self._checks,
            odds=(Odds("hit", "Well timed", self._chance),),
            notes=("Each mark is the chance of being touched.", "It takes the rider's shot."),
            warning=f"It could catch {friends} too." if friends else "",
            areas=(blast_outline(spot, 3 + blast),),
            dangers=(blast_outline(spot, _MOST_SCATTER + blast),),
            marks=tuple(Mark(fighter.id, f"{chance:.0%}", "warning") for fighter, chance in touched),
        )

    def perform(self, order: Order) -> Steps[None]:
        battle, rider, attack, spot = self._battle, self._rider, self._attack, order.path[0]
        changes = (change(rider, has_shot=True), change(self._bike, dropped=True))
        yield Event(RULE, f"{rider.name} drops {attack.name.lower()} behind the bike.", actor=rider.id, changes=changes)
        hit = False
        faces: list[int] = []
        for check in self._checks:
            result = yield from attempt(check)
            hit, faces = result.passed, [*faces, *result.faces]
            yield result.event("The drop is well timed." if hit else "The drop is mistimed.", actor=rider.id)
            if not hit:
                break
        d3 = yield from die(3, "Distance")
        drift = d3 if hit else 2 * d3
        heading = yield from direction()
        x, y, z = ahead(spot, heading, drift)
        basis = "D3 inches" if hit else "D3 inches, doubled for a miss"
        yield Event(
            RULE, f"It rolls {inches(drift)}.", actor=rider.id, roll="Scatter", dice=(d3,), basis=basis, heading=heading
        )
        yield from self._burst(rounded(x, y, ground(battle.terrain).pointed_at(x, y, z + 0.5)[2]))
        if faces[:1] == [6]:
            yield from ammo_roll(battle, rider, attack, "A 6 to hit")

    def _burst(self, centre: Pos) -> Steps[None]:
        """A grenade with no blast hits whoever it stops under."""
        battle, rider, mode = self._battle, self._rider, self._attack.mode
        caught = under_blast(battle, centre, mode.blast)
        caught = caught if mode.blast else [Caught(each.fighter, True) for each in caught[:1]]
        victims = yield from burst(
            battle, Shot(rider, self._attack, Spot(battle, rider, centre), centre, 0.0, "open"), centre, caught
        )
        yield from AFTER_SHOT.run(battle, self._attack.hit, victims)
