"""Hit and Run and Dive Bomb from the ground: a charge at someone on a bike that is going faster than 10"."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.checks import Check, attempt
from game.core.events import Cue, Event
from game.core.orders import Odds, Order, Preview
from game.core.questions import Rank
from game.core.steps import Steps
from game.rules.classic.combat.combat_odds import round_odds
from game.rules.classic.combat.combat_score import stance_text
from game.rules.classic.combat.fights import contest
from game.rules.classic.combat.stance import Stance
from game.rules.classic.dice import initiative_check
from game.rules.classic.movement.charging import Charge
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.fighting.clashes import (
    DIVE_BOMB,
    HIT_AND_RUN,
    excess,
    grapple,
    land,
    stances,
    strike,
    trade_blows,
)
from game.rules.classic.vehicles.bikes.riding.collisions import collision_hit
from game.rules.classic.vehicles.bikes.riding.spills import leaves
from game.rules.classic.vehicles.bikes.seats import bike_of
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.classic.vehicles.bikes.stepping_off import spot_beside
from game.rules.classic.wounds.wound_odds import left_standing, risk, threat
from game.rules.common.odds import CERTAIN, NEVER
from game.table.routes import Route


def is_speeding(battle: ClassicBattle, fighter: Fighter) -> bool:
    bike = bike_of(battle, fighter)
    return bike is not None and bike.speeding


def run_down(bike: Bike) -> Hit:
    hit = collision_hit(bike.speed)
    assert hit
    return hit


class Waylay(Charge):
    outcome = ""
    rank = Rank.ASSAULT
    verb = "leap at"

    def why_barred(self) -> str:
        reason = super().why_barred()
        return "No speeding biker within a charge." if reason.startswith("No enemy") else reason

    def candidates(self) -> Sequence[str]:
        return [unit for unit in super().candidates() if is_speeding(self._battle, self._battle.fighters[unit])]

    def refusal(self, order: Order) -> str:
        target = self._battle.fighters.get(order.target)
        return super().refusal(order) if target and is_speeding(self._battle, target) else 'Choose a biker at over 10".'

    def target_refusal(self, target: Fighter) -> str:
        return f"{target.name} is down already." if target.casualty else ""

    def _dodge(self) -> Check:
        return initiative_check(self._fighter, self.rule, "Avoid the bike")

    def preview(self, order: Order) -> Preview:
        shown = super().preview(order)
        if shown.refusal or not self.reaches(target := self._battle.fighters[order.target]):
            return shown
        attacker, hit = replace(self._fighter, pos=shown.path[-1]), run_down(self._battle.bikes[target.aboard])
        pair = stances(self._battle, attacker, target, self.rule, from_bike=False)
        notes = (
            f"Failing to avoid the bike is a Strength {hit.strength} hit for D4 wounds.",
            f"One die each, no parries; {target.name} wins a tie. {self.outcome}",
        )
        return replace(
            shown,
            title=f"{self.label} on {target.name}",
            facts=tuple(map(stance_text, pair)),
            checks=(*shown.checks, self._dodge()),
            odds=self._odds(attacker, target, hit),
            notes=(*notes, *shown.notes),
        )

    def _odds(self, attacker: Fighter, target: Fighter, hit: Hit) -> tuple[Odds, ...]:
        """If the bike strikes him he fights on with any flesh wounds, or not at all."""
        dodges = self._dodge().chance
        up = left_standing(attacker, risk(1 - dodges, (threat(attacker, hit),)))
        rounds = []
        for wounds, chance in up.items():
            pair = stances(self._battle, replace(attacker, flesh_wounds=wounds), target, self.rule, from_bike=False)
            rounds.append([replace(odds, chance=odds.chance * chance) for odds in round_odds(*pair)])
        totals = (
            replace(alike[0], chance=sum((each.chance for each in alike), NEVER)) for alike in zip(*rounds, strict=True)
        )
        return (*totals, Odds("fail", "Run down first", CERTAIN - sum(up.values())))

    def arrive(self, route: Route, target: Fighter, direct: bool) -> Steps[None]:
        battle, fighter, bike = self._battle, self._fighter, bike_of(self._battle, target)
        if bike is None:  # a shot on overwatch has thrown him off meanwhile
            yield from super().arrive(route, target, direct)
            return
        result = yield from attempt(self._dodge())
        text = f"{fighter.name} goes for {target.name}, and {'avoids' if result.passed else 'is struck by'} the bike."
        yield result.event(text, actor=fighter.id, tone="plain" if result.passed else "bad", flash=self.label)
        if not result.passed:
            yield from land(battle, fighter, [run_down(bike)])
        if not fighter.casualty:
            yield from self.attack(bike, *stances(battle, fighter, target, self.rule, from_bike=False))

    def attack(self, bike: Bike, own: Stance, foe: Stance) -> Steps[None]:
        raise NotImplementedError


class HitAndRunOnFoot(Waylay):
    action, label, rule, icon = "hit-and-run", "Hit and Run", HIT_AND_RUN, "hit-and-run"
    hint = "Charge a speeding biker, for one exchange of blows."
    outcome = "Nobody stays engaged."

    def attack(self, bike: Bike, own: Stance, foe: Stance) -> Steps[None]:
        yield from trade_blows(self._battle, own, foe)


class DiveBombOnFoot(Waylay):
    action, label, rule, icon = "dive-bomb", "Dive Bomb", DIVE_BOMB, "dive"
    hint = "Charge a speeding biker, to haul them off the bike."
    outcome = 'A win hauls the biker off, with one hit at +1 Strength for each inch over 10".'

    def attack(self, bike: Bike, own: Stance, foe: Stance) -> Steps[None]:
        battle, fighter, biker = self._battle, own.fighter, foe.fighter
        if (yield from contest(own, foe)) < 0:
            yield from land(battle, fighter, [strike(foe)], biker)
            return
        spot = spot_beside(battle, bike, biker, near=fighter.pos)
        changes = leaves(battle, bike, biker, spot)
        text, cue = f"{biker.name} is hauled off the bike.", Cue("move", "fall", (biker.pos, spot))
        yield Event(DIVE_BOMB, text, biker.id, changes=changes, cue=cue, tone="bad", flash="Hauled off")
        yield from land(battle, biker, [strike(own, bonus=excess(bike.speed))], fighter)
        yield from grapple(battle, fighter, biker)
