"""Hit and Run and Dive Bomb from a bike that is going faster than 10", each at its point along the path."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from game.core.checks import attempt
from game.core.events import Cue, Event, change
from game.core.orders import Mark, Order, Pin, Preview
from game.core.questions import Choice, Option, Question, ask
from game.core.space import Pos, bearing, flat_distance
from game.core.steps import Steps
from game.data import numbers
from game.rules.classic.combat.combat_odds import round_odds
from game.rules.classic.combat.combat_score import stance_text
from game.rules.classic.combat.fights import contest
from game.rules.classic.combat.stance import Stance
from game.rules.classic.dice import initiative_check
from game.rules.classic.movement.approach import contact_spots
from game.rules.classic.movement.pace import will_not_go
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.shooting.sight import sees
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.fighting.clashes import (
    DIVE_BOMB,
    HIT_AND_RUN,
    NAMES,
    excess,
    grapple,
    land,
    stances,
    strike,
    trade_blows,
)
from game.rules.classic.vehicles.bikes.fighting.melee import ARMS_REACH, attacker_barred
from game.rules.classic.vehicles.bikes.machines import RIDER
from game.rules.classic.vehicles.bikes.points import ALONG_THE_PATH, Offer, Passage
from game.rules.classic.vehicles.bikes.riding.spills import leaves
from game.rules.classic.vehicles.bikes.seats import crew, side_of
from game.rules.classic.vehicles.bikes.state import RULES, SAFE_SPEED, Bike
from game.table.terrain import BASE_RADIUS, HEADROOM

LEAP: float = numbers("bike.dive-bomb")["leap"]
RIDE_ON = "ride-on"
_SLACK = 0.05


def _clearance(bike: Bike, middle: Pos, enemy: Fighter) -> float:
    """Between his base and the side of the bike as it goes by."""
    return round(flat_distance(middle, enemy.pos) - bike.machine.size[1] / 2 - BASE_RADIUS, 3)


def is_within_reach(bike: Bike, passage: Passage, enemy: Fighter) -> bool:
    """Of a Hit and Run, somewhere along the way."""
    spot = passage.closest(enemy.pos)[1]
    level = abs(spot[2] - enemy.pos[2]) <= HEADROOM
    return passage.speed > SAFE_SPEED and level and _clearance(bike, spot, enemy) <= ARMS_REACH


def _attackers(battle: ClassicBattle, bike: Bike, passage: Passage) -> list[Fighter]:
    aboard = (f for f in crew(battle, bike) if passage.steered or f.seat != RIDER)
    return [fighter for fighter in aboard if not attacker_barred(bike, fighter)]


@ALONG_THE_PATH.attach(RULES)
def attacks_in_passing(battle: ClassicBattle, bike: Bike, passage: Passage) -> Iterator[Offer]:
    attackers = _attackers(battle, bike, passage)
    if passage.speed <= SAFE_SPEED or not attackers or side_of(battle, bike) != battle.active:
        return
    for enemy in battle.enemies(attackers[0]):
        along, spot = passage.closest(enemy.pos)
        clearance = _clearance(bike, spot, enemy)
        if clearance <= LEAP and abs(spot[2] - enemy.pos[2]) <= HEADROOM and not (enemy.hidden or enemy.casualty):
            pin = Pin(spot, NAMES[HIT_AND_RUN if clearance <= ARMS_REACH else DIVE_BOMB], "good")
            yield Offer(along, partial(_pass_by, battle, bike, passage, enemy), pin)


def _pass_by(battle: ClassicBattle, bike: Bike, passage: Passage, enemy: Fighter) -> Steps[None]:
    """Each of those aboard may have a go, one after another."""
    while enemy.on_table and not enemy.casualty and bike.speeding:
        attackers = [fighter for fighter in _attackers(battle, bike, passage) if sees(battle, fighter, enemy)]
        attacks = [kind(battle, bike, fighter, enemy) for kind in (HitAndRun, DiveBomb) for fighter in attackers]
        if all(attack.barred for attack in attacks):
            return
        ride_on = Choice(RIDE_ON, "Ride on", HIT_AND_RUN, icon="bike")
        swings = [each for each in attacks if isinstance(each, HitAndRun) and not each.barred]
        likeliest = max([ride_on, *swings], key=_lead)
        question = Question(
            battle.active,
            "passing",
            f"{bike.name} roars past {enemy.name}. Attack?",
            [*attacks, ride_on],
            subject=bike.id,
            default=likeliest.order(),
            scene=Preview(marks=(Mark(enemy.id, "in reach", "warning"),)),
        )
        if (yield from ask(question)).action == ride_on.action:
            return


def _lead(option: Option) -> Fraction:
    """The chance to win less the chance to lose. Riding on has neither."""
    shown = option.preview(option.order())
    return shown.chance("win") - shown.chance("lose")


class _InPassing(Option):
    reach = 0.0

    def __init__(self, battle: ClassicBattle, bike: Bike, attacker: Fighter, target: Fighter) -> None:
        self.action = f"{self.rule.removeprefix('bike.')}:{attacker.id}"
        self.label = f"{attacker.name}: {NAMES[self.rule]}"
        self._battle, self.bike, self.attacker, self.target = battle, bike, attacker, target

    def why_barred(self) -> str:
        near = _clearance(self.bike, self.bike.pos, self.target) <= self.reach + _SLACK
        return "" if near else f'{self.target.name} is more than {self.reach:g}" from the bike.'

    def _shown(self, pair: tuple[Stance, Stance], *notes: str) -> Preview:
        title = f"{NAMES[self.rule]} on {self.target.name}"
        notes = (f"One die each, no parries; {self.attacker.name} wins a tie, and cannot shoot this turn.", *notes)
        return Preview(title=title, facts=tuple(map(stance_text, pair)), odds=round_odds(*pair), notes=notes)

    def _declared(self, text: str) -> Event:
        bike, attacker = self.bike, self.attacker
        changes = (change(bike, attacked=(*bike.attacked, attacker.id)),)
        return Event(self.rule, text, attacker.id, self.target.id, changes, flash=NAMES[self.rule])


class HitAndRun(_InPassing):
    rule, icon, reach = HIT_AND_RUN, "hit-and-run", ARMS_REACH

    def _stances(self) -> tuple[Stance, Stance]:
        return stances(self._battle, self.attacker, self.target, self.rule, from_bike=True)

    def preview(self, order: Order) -> Preview:
        return self._shown(self._stances())

    def perform(self, order: Order) -> Steps[None]:
        yield self._declared(f"{self.attacker.name} strikes at {self.target.name} in passing.")
        yield from trade_blows(self._battle, *self._stances())


class DiveBomb(_InPassing):
    rule, icon, reach = DIVE_BOMB, "dive", LEAP

    def _landing(self) -> Pos | None:
        spots = contact_spots(self._battle, self.attacker, self.target)
        clear = (spot for spot in spots if self.bike.distance_to(spot) >= BASE_RADIUS)
        return min(clear, key=lambda spot: flat_distance(spot, self.attacker.pos), default=None)

    def why_barred(self) -> str:
        if reason := super().why_barred():
            return reason
        if (landing := self._landing()) is None:
            return f"There is no room to land by {self.target.name}."
        return will_not_go(self._battle, self.attacker, landing)

    def preview(self, order: Order) -> Preview:
        landed = replace(self.attacker, aboard="", seat="", pos=self._landing() or self.attacker.pos)
        pair, over = stances(self._battle, landed, self.target, self.rule, from_bike=True), excess(self.bike.speed)
        shown = self._shown(
            pair,
            f"A win is one Strength {strike(pair[0], bonus=over).strength} hit, and a fall at {-(-over // 2)}.",
            f"A loss is a fall at Strength {over}, and one hit from {self.target.name}.",
        )
        return replace(shown, warning="The bike will run on out of control." * (self.attacker.seat == RIDER))

    def perform(self, order: Order) -> Steps[None]:
        battle, bike, attacker, target = self._battle, self.bike, self.attacker, self.target
        landing, over = self._landing(), excess(bike.speed)
        assert landing
        leap = self._declared(f"{attacker.name} leaps from the bike onto {target.name}.")
        leap.cue = Cue("move", "leap", (attacker.pos, landing))
        leap.changes += (
            *leaves(battle, bike, attacker, landing),
            change(attacker, move="charge", facing=bearing(landing, target.pos)),
        )
        yield leap
        own, foe = stances(battle, attacker, target, self.rule, from_bike=True)
        if (yield from contest(own, foe)) > 0:
            yield from land(battle, target, [strike(own, bonus=over)], attacker)
            yield from _tumble(battle, attacker, -(-over // 2))
        else:
            yield from _tumble(battle, attacker, over)
            yield from land(battle, attacker, [strike(foe)], target)
        yield from grapple(battle, attacker, target)


def _tumble(battle: ClassicBattle, fighter: Fighter, strength: int) -> Steps[None]:
    if not strength or fighter.out:
        return
    if "stunt-man" in fighter.skills:
        result = yield from attempt(initiative_check(fighter, "bike.skill.stunt-man", "Stunt Man"))
        yield result.event(f"{fighter.name} lands {'unhurt' if result.passed else 'badly'}.", actor=fighter.id)
        if result.passed:
            return
    yield Event(DIVE_BOMB, f"{fighter.name} hits the ground at Strength {strength}.", target=fighter.id, tone="warning")
    yield from land(battle, fighter, [Hit(min(10, strength))])
