"""A shot at a spot on the ground, which counts as a small target."""

from fractions import Fraction
from math import prod
from random import Random

from game.core.cutaway import Cutaway
from game.core.orders import Odds, Order, Preview, Ray
from game.core.questions import Place
from game.core.space import Pos, ahead, inches, rounded
from game.rules.classic.shooting.cutaways import of_a_shot
from game.rules.classic.shooting.odds import shot_checks
from game.rules.classic.shooting.shots import Attack, Shot
from game.rules.classic.shooting.targeting import line_up, longest_range, reach_refusal, shooter_barred
from game.rules.classic.shooting.targets import Spot
from game.rules.classic.shooting.templates import blast_outline
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.bases import in_arc
from game.table.ground import ground
from game.table.terrain import BASE_RADIUS

_TRIES = 12


class SpotShot(Place):
    def __init__(self, battle: ClassicBattle, shooter: Fighter, attack: Attack) -> None:
        self.unit, self._battle, self._shooter, self._attack = shooter.id, battle, shooter, attack

    def why_barred(self) -> str:
        return shooter_barred(self._shooter)

    def shot(self, order: Order) -> Shot:
        return line_up(self._shooter, self._attack, Spot(self._battle, self._shooter, order.path[0]))

    def plan(self, wanted: Pos) -> Order:
        return self.order(path=(ground(self._battle.terrain).nearest_room(wanted, 1.5) or rounded(*wanted),))

    def refusal(self, order: Order) -> str:
        if len(order.path) != 1 or not ground(self._battle.terrain).footing(order.path[0]):
            return "Choose a spot where a fighter could stand."
        shot = self.shot(order)
        if not in_arc(self._shooter.pos, self._shooter.facing, shot.at):
            return f"That is outside {self._shooter.name}'s 90° fire arc."
        return "No line of sight." if shot.cover == "unseen" else reach_refusal(self._battle, shot)

    def cutaway(self, order: Order) -> Cutaway | None:
        return of_a_shot(self.shot(order)) if order.path else None

    def describe(self, order: Order) -> Preview:
        shot, blast = self.shot(order), self._attack.mode.blast
        checks = shot_checks(self._battle, shot) or ()
        return Preview(
            title=self.label,
            facts=(f"{inches(shot.distance, exact=True)} away",),
            checks=checks,
            odds=(Odds("hit", "On the spot", prod((check.chance for check in checks), start=Fraction(1))),),
            rays=(Ray(self._shooter.pos, shot.at),),
            areas=(blast_outline(shot.at, blast or BASE_RADIUS),),
        )

    def sample(self, rng: Random) -> Order | None:
        shooter, terrain = self._shooter, ground(self._battle.terrain)
        for _ in range(_TRIES):
            far = rng.uniform(1, longest_range(shooter, self._attack))
            x, y, z = ahead(shooter.pos, shooter.facing + rng.uniform(-45, 45), far)
            if not self.refusal(order := self.plan(terrain.pointed_at(x, y, z + rng.choice((0, 3))))):
                return order
        return None
