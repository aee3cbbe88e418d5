"""Fighters who come on to the table away from their gang's zone, or later than the rest."""

from collections.abc import Sequence

import numpy as np

from game.core.events import Change, change
from game.core.orders import Order
from game.core.questions import ask
from game.core.space import Pos, inches
from game.core.steps import Steps
from game.rules.classic.deployment import APART, Deploy
from game.rules.classic.shooting.sight import facing_the_enemy
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.placing import placing_question
from game.scenarios.plot.state import Plot
from game.table.bases import gap
from game.table.terrain import Zone
from game.table.zones import perches, starting_spots

RAID = "campaign.raid"
_A_STOREY_ASTRAY = 1.0  # inches out of the way that it is worth, for each inch up


def home_zone(battle: ClassicBattle, fighter: Fighter) -> Zone:
    """Where he deploys: his area, or else the zone of the map that his side has."""
    plot = Plot.of(battle)
    area = plot.areas.get(plot.force(fighter).deploy)
    return area.zone if area else battle.table.zones[dict(battle.zones)[fighter.side]]


def zone_chart(zones: Sequence[Zone]) -> str:
    return ", ".join(f"{number} {zone.name}" for number, zone in enumerate(zones, 1))


def no_charge(fighter: Fighter) -> Change:
    return change(fighter, no_charge=f"{fighter.name} has only just arrived, and may not charge.")


def too_near(battle: ClassicBattle, fighter: Fighter, pos: Pos, clearance: float) -> str:
    near = (enemy for enemy in battle.enemies(fighter) if gap(enemy.pos, pos) < clearance)
    return next((f"{enemy.name} is within {inches(clearance)}." for enemy in near), "")


class Arrive(Deploy):
    """It suggests a spot about `stand_off` inches from the nearest of its landmarks, and apart from friends."""

    action, free = "arrive", False
    stand_off = 12.0

    def landmarks(self) -> list[Pos]:
        return [enemy.pos for enemy in self.battle.enemies(self.fighter)]

    def likely_spots(self) -> Sequence[Pos]:
        spots = starting_spots(self.table, self.zone)
        points = np.reshape(spots, (-1, 3))

        def nearest(others: list[Pos]) -> np.ndarray:
            gaps = np.full(len(points), 999.0)
            for other in others:
                gaps = np.minimum(gaps, np.linalg.norm(points - other, axis=1))
            return gaps

        crowded = nearest([friend.pos for friend in self.battle.friends(self.fighter)]) < APART
        astray = abs(nearest(self.landmarks()) - self.stand_off) + points[:, 2] * _A_STOREY_ASTRAY
        return [spots[index] for index in np.lexsort((astray.round(), crowded))]

    def suggestion(self) -> Order | None:
        """A vent may open only on a roof with no ladder."""
        return super().suggestion() or self.first_free(perches(self.table, self.zone))

    def facing(self, order: Order) -> float:
        if order.facing is None:
            return facing_the_enemy(self.battle, self.fighter, order.path[0])
        return super().facing(order)


def bring_on(battle: ClassicBattle, option: Arrive, prompt: str) -> Steps[bool]:
    """Whether there was anywhere to do so."""
    if default := option.suggestion():
        yield from ask(placing_question(option.fighter.side, prompt, option, default, setup=not battle.turn))
    return default is not None
