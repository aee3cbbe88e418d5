"""Charging a tank, jumping onto it, staying on, and attacking it with grenades or blows."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from msgspec.structs import replace

from game.core.checks import Check, attempt
from game.core.events import Cue, Event, change
from game.core.orders import Odds, Order, Preview
from game.core.questions import Rank
from game.core.space import bearing, inches
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.combat.combat_odds import round_odds
from game.rules.classic.combat.combat_score import stance
from game.rules.classic.combat.grip import held
from game.rules.classic.dice import initiative_check
from game.rules.classic.movement.charging import Charge
from game.rules.classic.movement.move_preview import preview_route
from game.rules.classic.movement.pace import pace, reach_at
from game.rules.classic.movement.travel import travel
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.state import ON_TOP
from game.rules.classic.vehicles.tanks.blows import blows_on
from game.rules.classic.vehicles.tanks.damage import strike_tank
from game.rules.classic.vehicles.tanks.penetration import Strike, armour_check, volley_odds
from game.rules.classic.vehicles.tanks.placing import put_down_beside, route_up_to, spot_on_top, touches
from game.rules.classic.vehicles.tanks.state import RULES, Tank
from game.rules.classic.vehicles.tanks.walker import as_fighter, fight_walker, fights_back, held_by
from game.rules.classic.wounds.pinning import pin
from game.table.reach import Reach
from game.table.routes import Route

RULE = "tank.assault"
JUMP_ON = "tank.jump-on"
STAY_ON = "tank.stay-on"


def attack_strikes(battle: ClassicBattle, fighter: Fighter) -> list[tuple[str, Strike]]:
    """Every hit on a tank is on its rear armour."""
    grip = held(battle, fighter)
    attacks = fighter.profile.a + 1 if len(grip) == 2 else fighter.profile.a
    return blows_on("rear", fighter, grip, attacks)


def hit_check(tank: Tank, fighter: Fighter) -> Check | None:
    """None against a tank that is still or immobilised, which cannot be missed."""
    if not tank.on_the_move or tank.immobilised:
        return None
    needs = 3 if fighter.ws >= 2 else 4
    return Check(RULE, "To hit the tank", needs, f"WS {fighter.ws} against WS 1, moving: {needs}+")


def jump_check(tank: Tank, fighter: Fighter) -> Check | None:
    return initiative_check(fighter, JUMP_ON, "Jump on") if tank.on_the_move else None


class Assault(Charge):
    action, label, rule, icon = "assault", "Assault", RULE, "tank"
    hint = "Charge a vehicle, and attack it this turn from the ground."
    jumps_on = False
    rank = Rank.ASSAULT

    def __init__(self, battle: ClassicBattle, fighter: Fighter) -> None:
        super().__init__(battle, fighter)
        self._tanks = battle
        self._ways: dict[str, Route | None] = {}

    def candidates(self) -> Sequence[str]:
        battle, fighter = self._tanks, self._fighter
        near = (t for t in battle.intact_tanks() if t.distance_to(fighter.pos) <= self._pace.allowance + 0.5)
        return [t.id for t in near if battle.may_attack(fighter.side, t) and not (self.jumps_on and t.has("walker"))]

    @cached_property
    def _reach(self) -> Reach:
        return reach_at(self._tanks, self._fighter, pace(self._fighter, "charge"))

    def _way(self, tank: Tank) -> Route | None:
        battle, fighter = self._tanks, self._fighter
        if tank.id not in self._ways:
            there = Route(fighter.pos, ()) if touches(tank, fighter.pos) else None
            self._ways[tank.id] = there or route_up_to(battle, self._reach, tank, fighter)
        return self._ways[tank.id]

    def would_be_missed(self) -> bool:
        """Not on an empty tank, unless his side has come to wreck it."""
        tanks = (self._tanks.tanks[unit] for unit in self.candidates())
        side = self._fighter.side
        return any(self.gets_to(tank.id) for tank in tanks if self._tanks.crew_side(tank) or side in tank.hunted_by)

    def gets_to(self, unit: str) -> bool:
        return not self.refusal(self.order(unit))

    def refusal(self, order: Order) -> str:
        if order.target not in self.candidates():
            return f"Choose an enemy vehicle within {inches(self._pace.allowance)}."
        tank = self._tanks.tanks[order.target]
        if self.jumps_on and spot_on_top(self._tanks, tank, self._fighter, self._fighter.pos) is None:
            return "There is no room on top."
        return "" if self._way(tank) else f"{tank.name} is more than a charge away."

    def describe(self, order: Order) -> Preview:
        battle, fighter, tank = self._tanks, self._fighter, self._tanks.tanks[order.target]
        route = self._way(tank)
        assert route
        shown = preview_route(
            battle, fighter, route, self._pace, f"{self.label}: {tank.name}", bearing(route.end, tank.pos)
        )
        if fights_back(battle, tank):
            machine, charger = as_fighter(battle, tank), replace(fighter, charged="direct", pos=route.end)
            odds = round_odds(stance(battle, charger, machine), stance(battle, machine, charger))
            return replace(shown, facts=("It fights back, and holds its attackers",), odds=odds)
        strikes, hit = attack_strikes(battle, fighter), hit_check(tank, fighter)
        jump = jump_check(tank, fighter) if self.jumps_on else None
        return replace(
            shown,
            facts=(f"Attacks with {', then '.join(name for name, _ in strikes)}",),
            checks=tuple(filter(None, (jump, hit, armour_check(tank, strikes[0][1])))),
            odds=_assault_odds(tank, [strike for _, strike in strikes], jump, hit),
            notes=("On top, attacks again in every hand-to-hand phase.",) if self.jumps_on else (),
        )

    def perform(self, order: Order) -> Steps[None]:
        battle, fighter, tank = self._tanks, self._fighter, self._tanks.tanks[order.target]
        route = self._way(tank)
        assert route
        declared = (change(fighter, move="charge", hidden=False),)
        yield Event(RULE, f"{fighter.name} charges {tank.name}.", fighter.id, tank.id, declared)
        if not (
            yield from travel(battle, fighter, route, "classic.charge", "charges", facing=bearing(route.end, tank.pos))
        ):
            return
        if self.jumps_on:
            yield from _jump_on(battle, tank, fighter)
        else:
            held_fast = held_by(fighter, tank) if fights_back(battle, tank) else ""
            yield Event(RULE, "", changes=(change(fighter, assaulting=tank.id, charged="direct", busy=held_fast),))


class JumpOn(Assault):
    action, label, rule, icon = "jump-on", "Jump on", JUMP_ON, "jump"
    hint = "Charge a tank and climb on top, to attack it in every hand-to-hand phase."
    jumps_on = True


def _assault_odds(tank: Tank, strikes: Sequence[Strike], jump: Check | None, hit: Check | None) -> tuple[Odds, ...]:
    """Of each result at least once in this turn's attacks, which a failed jump loses."""
    attacks = jump.chance if jump else Fraction(1)
    blows = volley_odds(tank, [(strike, hit.chance if hit else Fraction(1)) for strike in strikes])
    odds = [Odds("pass", "Gets on", attacks)] if jump else []
    return (*odds, *(replace(each, chance=attacks * each.chance) for each in blows))


def _jump_on(battle: ClassicBattle, tank: Tank, fighter: Fighter) -> Steps[None]:
    if check := jump_check(tank, fighter):
        result = yield from attempt(check)
        yield result.event(f"{fighter.name} {'gets a grip' if result.passed else 'falls short'}.", actor=fighter.id)
        if not result.passed:
            yield from pin(fighter)
            return
    if spot := spot_on_top(battle, tank, fighter, fighter.pos):
        changes = (change(fighter, aboard=tank.id, seat=ON_TOP, pos=spot, assaulting=tank.id, just_boarded=True),)
        text, cue = f"{fighter.name} jumps onto {tank.name}.", Cue("move", "leap", (fighter.pos, spot), moment="board")
        yield Event(JUMP_ON, text, fighter.id, tank.id, changes, cue)


@points.KNOCKED_OVER.attach(RULES)
def falls_off(battle: ClassicBattle, fighter: Fighter) -> Steps[None]:
    """A rider who is pinned or put down."""
    if fighter.seat == ON_TOP:
        tank = battle.tanks[fighter.aboard]
        changes = (put_down_beside(battle, tank, fighter),)
        text = f"{fighter.name} falls off {tank.name}."
        yield Event(STAY_ON, text, fighter.id, changes=changes, tone="bad", flash="Falls off")


def _moved_in_its_last_turn(battle: ClassicBattle, tank: Tank) -> bool:
    """For the side that is driving it, that was before the enemy's."""
    return tank.on_the_move or bool(tank.moved_turn_before and battle.crew_side(tank) == battle.active)


@points.START_OF_MOVEMENT.attach(RULES)
def hang_on(battle: ClassicBattle) -> Steps[None]:
    """At the start of the riders' movement phase. It serves for jumping off as well."""
    for fighter in battle.present(battle.active):
        if fighter.seat == ON_TOP and _moved_in_its_last_turn(battle, battle.tanks[fighter.aboard]):
            result = yield from attempt(initiative_check(fighter, STAY_ON, "Hang on"))
            yield result.event(f"{fighter.name} {'hangs on' if result.passed else 'loses hold'}.", actor=fighter.id)
            if not result.passed:
                yield from falls_off(battle, fighter)
                yield from pin(fighter)


def assault_step(battle: ClassicBattle) -> Steps[bool]:
    """The attacks on one vehicle. A tank neither strikes back nor holds anyone."""
    for tank in battle.intact_tanks():
        attackers = [
            f for f in battle.present() if f.assaulting == tank.id and f.fought_on != battle.clock and not f.foes
        ]
        if not attackers:
            continue
        yield Event(RULE, "", changes=tuple(change(fighter, fought_on=battle.clock) for fighter in attackers))
        if fights_back(battle, tank):
            yield from fight_walker(battle, tank, attackers)
            return True
        for fighter in attackers:
            if fighter.status == "standing" and fighter.assaulting and battle.may_attack(fighter.side, tank):
                yield from _attack(battle, tank, fighter)
        yield Event(RULE, "", changes=tuple(change(f, assaulting="") for f in attackers if f.seat != ON_TOP))
        return True
    return False


def _attack(battle: ClassicBattle, tank: Tank, fighter: Fighter) -> Steps[None]:
    for name, strike in attack_strikes(battle, fighter):
        if not tank.intact:
            return
        text = f"{fighter.name} hits {tank.name} with {name}."
        cue = Cue("impact", "clash", (tank.nearest(fighter.pos),), 0.9)
        if check := hit_check(tank, fighter):
            result = yield from attempt(check)
            if not result.passed:
                text = f"{fighter.name} misses {tank.name} with {name}."
                yield result.event(text, actor=fighter.id, target=tank.id, flash="Miss")
                continue
            yield result.event(text, actor=fighter.id, target=tank.id, cue=cue)
        else:
            yield Event(
                RULE, text, fighter.id, tank.id, cue=cue, basis="A tank that is still or immobilised cannot be missed"
            )
        yield from strike_tank(battle, tank, strike)
