"""A classic move's prospect: this turn's shooting phase, and the enemy's next turn."""

from collections.abc import Iterator, Sequence

from game.core.prospects import Threat
from game.rules.classic.movement.charging import Charge
from game.rules.classic.movement.movement_phase import MovementQuestion
from game.rules.classic.movement.pace import pace
from game.rules.classic.overwatch.watching import Watch
from game.rules.classic.points import START_OF_SHOOTING
from game.rules.classic.shooting.shooting_phase import Fire, Gunfire, ShootingQuestion
from game.rules.classic.shooting.shots import Target
from game.rules.classic.shooting.targets import targets_for
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.turn import begin_turn
from game.rules.classic.vehicles.engines import ALL_QUIET, SENTRY_SEES
from game.rules.classic.vehicles.tanks.guns.sight import muzzle
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.battle import Unit
from game.rules.common.cover import Cover
from game.rules.common.foresight import Foresight, Weapon, with_low_dice
from game.table.graph import graph_in_slices

_WORST_FIRST: tuple[Cover, ...] = ("open", "partial", "full", "unseen")
_BEFORE_SHOOTING = ("charges", "movement")


class ClassicForesight(Foresight[ClassicBattle]):
    blind_to = (Watch.action,)

    def side_of(self, battle: ClassicBattle, unit: str) -> str:
        vehicle = battle.vehicles.get(unit)
        return (battle.crew_side(vehicle) or vehicle.side) if vehicle else battle.fighters[unit].side

    def prepare(self, battle: ClassicBattle) -> None:
        """Every watcher is asked, so each is found, none fires, and no standing order is given away."""
        for fighter in battle.fighters.values():
            fighter.standing_order = "ask"

    def enemies(self, battle: ClassicBattle) -> Sequence[Unit]:
        return [each.unit for each in targets_for(battle, self.side).values()]

    def is_hidden(self, mover: Unit) -> bool:
        return isinstance(mover, Fighter) and mover.hidden

    def is_worth_a_reason(self, battle: ClassicBattle, enemy: Unit) -> bool:
        return isinstance(enemy, Fighter) or bool(battle.crew(battle.vehicles[enemy.id]))

    def weapons(self, battle: ClassicBattle, mover: Unit) -> Sequence[Weapon]:
        if battle.turn and (battle.active != self.side or battle.phase not in (*_BEFORE_SHOOTING, "shooting")):
            return ()
        if battle.phase != "shooting":
            battle.active, battle.phase = self.side, "shooting"
            with_low_dice(battle, START_OF_SHOOTING.run(battle))
        question, vehicle = ShootingQuestion(battle), battle.vehicles.get(mover.id)
        aboard = [each for each in battle.crew(vehicle) if each.on_table] if vehicle else []
        found = []
        for unit in (mover.id, *(each.id for each in aboard)):
            owner = f" ({battle.unit(unit).name})" if len(aboard) > 1 and unit != mover.id else ""
            for option in question.options_for(unit):
                if isinstance(option, Fire):
                    found.append(Weapon(option.attack.weapon.name + owner, option, option.cannot_fire()))
                elif isinstance(option, Gunfire):
                    found.append(Weapon(option.label, option, option.cannot_fire()))
        return found

    def before_threat(self, battle: ClassicBattle, mover: Unit, enemy: Unit) -> Iterator[None]:
        """A tank that has moved changes the paths of those on foot."""
        on_foot = isinstance(enemy, Fighter) and not (enemy.aboard or enemy.casualty)
        if on_foot and isinstance(mover, Tank) and not ALL_QUIET.holds(battle):
            charge = pace(battle.fighters[enemy.id], "charge").allowance
            if mover.distance_to(enemy.pos) <= charge + 0.5:
                yield from graph_in_slices(battle.terrain)

    def threat(self, battle: ClassicBattle, mover: Unit, enemy: Unit) -> Threat:
        side = self.side_of(battle, enemy.id)
        if not side or self.is_hidden(mover) or (isinstance(enemy, Fighter) and enemy.casualty):
            return Threat(enemy.id)
        targets = targets_for(battle, side).values()
        parts = [each for each in targets if mover.id in (each.id, each.fighter and each.fighter.aboard)]
        covers = (_cover_from(battle, enemy, part) for part in parts)
        cover = min(covers, key=_WORST_FIRST.index, default=_WORST_FIRST[-1])
        if not isinstance(enemy, Fighter) or not (charge := _charge_by(battle, enemy, [each.id for each in parts])):
            return Threat(enemy.id, cover)
        needs = "after getting up" * (enemy.status == "pinned")
        return Threat(enemy.id, cover, charges=True, charge_needs=needs, verb=charge.verb)


def _cover_from(battle: ClassicBattle, enemy: Unit, part: Target) -> Cover:
    if isinstance(enemy, Fighter):
        cover = part.seen_by(enemy).cover
        return SENTRY_SEES.amend(cover, battle, enemy, part.fighter) if part.fighter else cover
    if not isinstance(enemy, Tank):
        return "unseen"  # a bike's crew look for themselves
    eyes = (muzzle(enemy, seat, part.unit.pos) for seat in enemy.design.seats if seat.guns)
    highest = max(eyes, key=lambda eye: eye.height, default=None)
    return part.seen_from(highest).cover if highest else "unseen"


def _charge_by(battle: ClassicBattle, enemy: Fighter, targets: Sequence[str]) -> Charge | None:
    """As that side's next turn opens, if nobody else has moved."""
    if ALL_QUIET.holds(battle):
        return None
    then = battle.copy()
    then.apply(begin_turn(then, enemy.side, max(1, then.turn)))
    then.phase, then.fighters[enemy.id].status = "movement", "standing"
    charges = MovementQuestion(then).open_options(Charge, enemy.id)
    return next((charge for charge in charges if any(map(charge.gets_to, targets))), None)
