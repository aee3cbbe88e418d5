"""Boarding, and the fight aboard."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import replace

from game.core.checks import Check
from game.core.events import Cue, Event, change
from game.core.orders import Odds, Order, Preview
from game.core.questions import Aim, Question, ask
from game.core.space import Pos, bearing, flat_distance
from game.core.steps import Steps
from game.data import numbers
from game.rules.roadwar import points as base
from game.rules.roadwar.attacks import Hit
from game.rules.roadwar.characteristics import pass_chance, stat_check, take_test
from game.rules.roadwar.combat.blows import Bout
from game.rules.roadwar.combat.fighting import fight, preview_bout
from game.rules.roadwar.movement.falling import fall_hit
from game.rules.roadwar.points import Reason
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.targets import Person
from game.rules.roadwar.turn.actions import Action
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.crews.access import leap_refusal
from game.rules.roadwar.vehicles.crews.cool_tests import dare, dares, daring_chance
from game.rules.roadwar.vehicles.crews.crew import aboard, defenders, rigs_present, speed_under
from game.rules.roadwar.vehicles.crews.leaving import thrown_off
from game.rules.roadwar.vehicles.crews.theft import desertion_notes, keepers
from game.rules.roadwar.vehicles.state import DRIVER_SEAT, Rig

RULE = "road.board"
LEAP: float = numbers(RULE)["leap"]


@base.AFTER_CASUALTY.attach()
def struck_down_aboard(battle: RoadBattle, fighter: Fighter, hit: Hit | None) -> Steps[None]:
    if not (fighter.aboard and fighter.on_table):
        return
    striker = battle.fighters.get(hit.by) if hit and hit.melee else None
    if not fighter.seat or (striker and striker.aboard == fighter.aboard):
        yield from thrown_off(battle, fighter, f"{fighter.name} goes over the side.", RULE)
    else:
        yield Event("road.crew-injury", f"{fighter.name} slumps in the seat.", fighter.id)


def _foothold(battle: RoadBattle, rig: Rig, boarder: Fighter, near: Pos) -> Pos:
    """On the hull's rim, near that spot and clear of the others."""
    others = [each.pos for each in aboard(battle, rig) if each is not boarder]

    def drawback(spot: Pos) -> float:
        crowding = sum(max(0.0, 1 - flat_distance(spot, other)) for other in others)
        return round(flat_distance(spot, near) + 3 * crowding + 0.01 * flat_distance(spot, boarder.pos), 3)

    deck = rig.spot((0.0, 0.0))[2]
    return min(((x, y, deck) for x, y in rig.shape.around(rig.pose, 0.05, 0.3)), key=drawback)


def _square_up(battle: RoadBattle, rig: Rig, attacker: Fighter, foe: Fighter) -> Steps[None]:
    changes = [change(rig, bouts=(*rig.bouts, (attacker.id, foe.id))), change(foe, status="standing")]
    if not attacker.seat:
        spot = _foothold(battle, rig, attacker, foe.pos)
        changes.append(change(attacker, pos=spot, facing=bearing(spot, foe.pos)))
    yield Event(RULE, f"{attacker.name} and {foe.name} come to blows.", attacker.id, foe.id, tuple(changes))


class _Defend(Aim):
    action, label, rule, icon = "defend", "Meet the boarder", RULE, "fight"
    wrong_target = "Choose one of the crew who can fight."

    def __init__(self, battle: RoadBattle, boarder: Fighter, able: Sequence[Fighter]) -> None:
        self._battle, self._boarder, self._able = battle, boarder, {each.id: each for each in able}

    def candidates(self) -> Sequence[str]:
        return list(self._able)

    def describe(self, order: Order) -> Preview:
        foe = self._able[order.target]
        return preview_bout(
            self._battle, Bout(self._boarder, Person(foe), True), f"{self._boarder.name} attacks {foe.name}"
        )


def _defender(battle: RoadBattle, boarder: Fighter, able: Sequence[Fighter]) -> Steps[Fighter]:
    if len(able) == 1:
        return able[0]
    option = _Defend(battle, boarder, able)
    best = max(able, key=lambda each: (each.seat != DRIVER_SEAT, each.wounds, each.attacks, -each.profile.ws))
    prompt = f"{boarder.name} is aboard. Who fights?"
    question = Question(best.side, "defend", prompt, [option], subject=boarder.aboard, default=option.order(best.id))
    return battle.fighters[(yield from ask(question)).target]


class Board(Action, Aim):
    action, label, rule, icon, cost = "board", "Board", RULE, "board", "double"
    hint = f'Leap onto an enemy vehicle within {LEAP}" with an Initiative test, and charge one of its crew.'

    def candidates(self) -> Sequence[str]:
        fighter = self.fighter
        others = (rig for rig in rigs_present(self.battle) if rig.id != fighter.aboard and not rig.wrecked)
        return [rig.id for rig in others if rig.side != fighter.side]

    def why_not(self) -> str:
        if self.targets:
            return ""
        own = self.battle.rigs[self.fighter.aboard]
        rigs = (self.battle.rigs[key] for key in self.candidates())
        refusals = (self.refusal(self.order(rig.id)) for rig in rigs if own.gap_to(rig) <= self.reach(rig))
        return next(refusals, "No enemy vehicle is near enough.")

    def reach(self, rig: Rig) -> float:
        return max([LEAP, *(rule(self.battle, self.fighter, rig) for rule in points.BOARDING_REACH.of(self.battle))])

    def refusal(self, order: Order) -> str:
        if order.target not in self.candidates():
            return "Choose an enemy vehicle."
        own, rig = self.battle.rigs[self.fighter.aboard], self.battle.rigs[order.target]
        return leap_refusal(self.battle, own, rig, self.reach(rig))

    def _free_passage(self, rig: Rig) -> Reason | None:
        """Spikes spoil planks and poles."""
        return None if rig.bonuses("boarding") else points.BOARDS_FREELY.first(self.battle, self.fighter, rig)

    def _check(self, rig: Rig) -> Check:
        return stat_check(self.battle, self.fighter, "i", RULE, "Leap aboard", *rig.bonuses("boarding"))

    def chance(self, rig: Rig) -> Fraction:
        """Of getting aboard, from within reach."""
        leaps = 1 if self._free_passage(rig) else pass_chance(self.battle, self.fighter, "i", self._check(rig))
        return daring_chance(self.battle, self.fighter, rig) * leaps

    def describe(self, order: Order) -> Preview:
        battle, fighter, rig = self.battle, self.fighter, self.battle.rigs[order.target]
        free, check = self._free_passage(rig), self._check(rig)
        height = speed_under(battle, fighter) / 2
        fall = f"a Strength {hit.strength} fall" if (hit := fall_hit(height)) else "a harmless fall"
        met = "The defender picks who fights." if defenders(battle, rig, fighter.side) else "Nobody defends it."
        if not defenders(battle, rig, fighter.side) and keepers(battle, rig, fighter.side):
            met += " It cannot be hijacked until its Seriously Injured crew are finished off."
        return Preview(
            title=f"Board {rig.name}",
            checks=(*dares(battle, fighter, rig), *(() if free else (check,))),
            odds=(Odds("pass", "Gets aboard", self.chance(rig)),),
            notes=(
                f"{free[0]}: no test." if free else f"A failed leap is {fall}.",
                met,
                *desertion_notes(battle, fighter),
            ),
        )

    def act(self, order: Order) -> Steps[None]:
        battle, fighter, rig = self.battle, self.fighter, self.battle.rigs[order.target]
        if not (yield from dare(battle, fighter, rig, "board")):
            return
        if free := self._free_passage(rig):
            yield Event(free[1], f"{free[0]}: {fighter.name} needs no test.", fighter.id)
        else:
            result = yield from take_test(battle, fighter, "i", self._check(rig))
            yield result.event(f"{fighter.name} leaps{'' if result.passed else ', and misses'}.", actor=fighter.id)
            if not result.passed:
                yield from thrown_off(battle, fighter, f"{fighter.name} hits the ground.")
                return
        spot = _foothold(battle, rig, fighter, fighter.pos)
        bouts = tuple(pair for pair in rig.bouts if fighter.id not in pair)
        changes = (change(fighter, aboard=rig.id, seat="", pos=spot), change(rig, bouts=bouts))
        cue = Cue("move", "leap", (fighter.pos, spot), moment="board")
        yield Event(RULE, f"{fighter.name} boards {rig.name}.", fighter.id, rig.id, changes, cue, flash="Boarded")
        if able := defenders(battle, rig, fighter.side):
            foe = yield from _defender(battle, fighter, able)
            yield from _square_up(battle, rig, fighter, foe)
            yield from fight(battle, Bout(fighter, Person(foe), charging=True))


class FightAboard(Action, Aim):
    """Of someone who is not yet Engaged."""

    action, label, rule, icon, cost, counts_as = "fight-aboard", "Fight aboard", RULE, "fight", "basic", "fight"
    hint = "Attack any enemy on this vehicle."
    wrong_target = "Choose an enemy on this vehicle."

    def candidates(self) -> Sequence[str]:
        return [each.id for each in defenders(self.battle, self.battle.rigs[self.fighter.aboard], self.fighter.side)]

    def describe(self, order: Order) -> Preview:
        foe = self.battle.fighters[order.target]
        return preview_bout(
            self.battle, Bout(self.fighter, Person(replace(foe, status="standing"))), f"Fight {foe.name}"
        )

    def act(self, order: Order) -> Steps[None]:
        battle, fighter, foe = self.battle, self.fighter, self.battle.fighters[order.target]
        yield from _square_up(battle, battle.rigs[fighter.aboard], fighter, foe)
        yield from fight(battle, Bout(fighter, Person(foe)))
