"""Shooting from a boat and at one, blows struck over its side, and nerve with nowhere to run."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.core.events import Event, Modifier, change
from game.core.orders import Order, Preview
from game.core.questions import Aim
from game.core.space import bearing
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.combat.combat_odds import round_odds
from game.rules.classic.combat.combat_score import stance, stance_text
from game.rules.classic.combat.engagement import cannot_be_fought, engage
from game.rules.classic.movement.moving import mover_barred
from game.rules.classic.nerve.fear import dares_to_charge, fear_in_a_charge, stands_the_charge
from game.rules.classic.shooting.shots import Shot
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.boats.spiders import CHARGE
from game.rules.classic.vehicles.boats.state import RULES, WITHIN_REACH, Boat
from game.rules.classic.vehicles.boats.water import live_spiders
from game.table.bases import gap

RULE = "bridge.boat-shooting"


@points.TO_HIT.attach(RULES)
def boat_modifiers(battle: ClassicBattle, shot: Shot) -> Iterator[Modifier]:
    if boat := battle.boats.get(shot.shooter.aboard):
        yield Modifier(-2, "from a drifting boat", RULE) if boat.adrift else Modifier(-1, "from a boat", RULE)
    if shot.target.fighter and shot.target.fighter.aboard in battle.boats:
        yield Modifier(-1, "target in a boat", RULE)


@points.CORNERED.attach(RULES)
def in_a_boat(battle: ClassicBattle, fighter: Fighter) -> bool:
    return fighter.aboard in battle.boats


@points.FLIGHT.attach(RULES)
def cower(battle: ClassicBattle, fighter: Fighter) -> Steps[bool]:
    if in_a_boat(battle, fighter):
        yield Event("classic.nerve", f"{fighter.name} has nowhere to run, and cowers in the boat.", actor=fighter.id)
    return in_a_boat(battle, fighter)


class Strike(Aim):
    """A charge from a seat."""

    action, label, rule, icon = "charge", "Charge", CHARGE, "charge"
    hint = 'Fight a spider that is at the boat, or an enemy within 1", without leaving the seat.'

    def __init__(self, battle: ClassicBattle, boat: Boat, fighter: Fighter) -> None:
        self.unit, self._battle, self._boat, self._fighter = fighter.id, battle, boat, fighter

    def why_barred(self) -> str:
        if reason := mover_barred(self._fighter) or self._fighter.no_charge:
            return reason
        if self._battle.charges_closed:
            return "Charges come before all other moves."
        return "" if self.candidates() else 'No spider is at the boat, and no enemy is within 1".'

    def candidates(self) -> Sequence[str]:
        battle, fighter = self._battle, self._fighter
        near = [spider for spider in live_spiders(battle) if self._boat.gap_to(spider.pos) <= WITHIN_REACH]
        near += [e for e in battle.enemies(fighter) if not e.hidden and gap(fighter.pos, e.pos) <= WITHIN_REACH]
        return [each.id for each in near]

    def refusal(self, order: Order) -> str:
        if order.target not in self.candidates():
            return 'Choose a spider at the boat, or an enemy within 1".'
        return cannot_be_fought(self._battle, self._battle.fighters[order.target])

    def describe(self, order: Order) -> Preview:
        battle, target = self._battle, self._battle.fighters[order.target]
        charger, earlier = replace(self._fighter, charged="direct"), sum(not f.casualty for f in battle.foes(target))
        stances = stance(battle, charger, target, earlier), stance(battle, target, charger)
        facts = tuple(map(stance_text, stances))
        shown = Preview(title=f"Charge {target.name}", facts=facts, odds=round_odds(*stances))
        return fear_in_a_charge(battle, self._fighter, target, shown)

    def perform(self, order: Order) -> Steps[None]:
        battle, fighter, target = self._battle, self._fighter, self._battle.fighters[order.target]
        if not (yield from dares_to_charge(battle, fighter, target)):
            return
        charged = change(fighter, move="charge", charged="direct", facing=bearing(fighter.pos, target.pos))
        text = f"{fighter.name} charges {target.name} over the boat's side."
        changes = (charged, *engage(battle, fighter, target))
        yield Event(CHARGE if target.wild else "classic.charge", text, fighter.id, target.id, changes)
        yield from stands_the_charge(battle, fighter, target)
