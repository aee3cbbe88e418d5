"""A Road War move's prospect: the shots left in this activation, and each enemy's next."""

import copy
from collections.abc import Iterator, Sequence

from game.core.prospects import Threat
from game.rules.common.battle import Unit
from game.rules.common.cover import Cover
from game.rules.common.foresight import Foresight, Weapon
from game.rules.roadwar.movement.charging import Charge
from game.rules.roadwar.movement.room import walkable
from game.rules.roadwar.shooting import sight
from game.rules.roadwar.shooting.fire_options import Fire, fire_options
from game.rules.roadwar.state import ACTIONS, Fighter, RoadBattle
from game.rules.roadwar.targets import enemy_targets
from game.rules.roadwar.vehicles.crews.crew import aboard, rigs_present
from game.table.graph import graph_in_slices

_WORST_FIRST: tuple[Cover, ...] = ("open", "partial", "full", "unseen")


def _people(battle: RoadBattle, unit: Unit) -> list[Fighter]:
    """A fighter, or those of a vehicle's own side who are aboard it."""
    found = aboard(battle, battle.rigs[unit.id]) if unit.id in battle.rigs else [battle.fighters[unit.id]]
    return [each for each in found if each.side == unit.side and not each.casualty]


class RoadForesight(Foresight[RoadBattle]):
    def enemies(self, battle: RoadBattle) -> Sequence[Unit]:
        """A vehicle stands for its crew."""
        rigs = [rig for rig in rigs_present(battle) if rig.side != self.side and not rig.wrecked]
        carriers = {rig.id for rig in rigs}
        return [*rigs, *(f for f in battle.present() if f.side != self.side and f.aboard not in carriers)]

    def weapons(self, battle: RoadBattle, mover: Unit) -> Sequence[Weapon]:
        shooters = _people(battle, mover)
        return [
            Weapon(option.label + f" ({shooter.name})" * (len(shooters) > 1), option, option.cannot_fire())
            for shooter in shooters
            for option in fire_options(battle, shooter)
            if isinstance(option, Fire)
        ]

    def before_threat(self, battle: RoadBattle, mover: Unit, enemy: Unit) -> Iterator[None]:
        """A vehicle that has moved changes the paths of those on foot."""
        on_foot = isinstance(enemy, Fighter) and not enemy.aboard
        if on_foot and mover.id in battle.rigs and mover.id in Charge(battle, battle.fighters[enemy.id]).candidates():
            yield from graph_in_slices(walkable(battle))

    def threat(self, battle: RoadBattle, mover: Unit, enemy: Unit) -> Threat:
        viewers = _people(battle, enemy)
        if not viewers or (target := enemy_targets(battle, viewers[0]).get(mover.id)) is None:
            return Threat(enemy.id)
        cover = min((sight.cover(battle, viewer, target) for viewer in viewers), key=_WORST_FIRST.index)
        if not isinstance(enemy, Fighter) or enemy.aboard:
            return Threat(enemy.id, cover)
        fresh = copy.copy(enemy)
        fresh.actions, fresh.done = ACTIONS, ()
        then = battle.copy()
        then.fighters[enemy.id] = fresh
        charge = Charge(then, fresh)
        order = charge.order(mover.id)
        if charge.refusal(order) or charge.barred:
            return Threat(enemy.id, cover)
        needs = charge.roll_needed(mover.id)
        return Threat(enemy.id, cover, charges=True, charge_needs=f"on {needs}+ on a D3" * (needs > 1))
