"""A fighter as a target, and everything that can be aimed at."""

from collections.abc import Sequence

from game.core.events import Change, change
from game.core.space import Pos
from game.core.steps import Steps
from game.rules.common.cover import Cover, cover_of
from game.rules.roadwar import points
from game.rules.roadwar.attacks import Hit, Injury, Target
from game.rules.roadwar.shooting import sight
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.wounds import injury
from game.table.bases import gap
from game.table.sight import Body, sightlines


class Person(Target):
    fighter: Fighter

    def __init__(self, fighter: Fighter) -> None:
        self.fighter, self.name, self.side = fighter, fighter.name, fighter.side
        self.id = self.unit = fighter.id
        # The vehicle is the nearest enemy, and its crew are parts of it.
        self.counts_for_priority = not fighter.aboard and fighter.status != "down"

    @property
    def pos(self) -> Pos:
        return self.fighter.pos

    @property
    def toughness(self) -> int:
        return self.fighter.toughness

    @property
    def wounds(self) -> int:
        return self.fighter.wounds

    @property
    def gone(self) -> bool:
        return not self.fighter.on_table

    def save(self, hit: Hit) -> int | None:
        armour = self.fighter.armour
        return None if armour is None else armour.blast_save if hit.area else armour.save

    def gap_from(self, pos: Pos) -> float:
        return gap(pos, self.pos)

    def cover_from(self, battle: RoadBattle, eye: Body, viewer: Fighter | None) -> Cover:
        return cover_of(sightlines(battle.terrain).hidden_points(eye, *self.silhouette(battle, eye, viewer)))

    def silhouette(self, battle: RoadBattle, eye: Body, viewer: Fighter | None) -> tuple[Body, list[Body]]:
        return sight.body(self.fighter), sight.bystanders(battle, viewer, self.fighter) if viewer else []

    def lose_wounds(self, number: int) -> Change:
        return change(self.fighter, wounds_lost=self.fighter.wounds_lost + number)

    def injure(self, battle: RoadBattle, results: Sequence[Injury], hit: Hit) -> Steps[None]:
        yield from injury.injure(battle, self.fighter, results, hit, rolled=not hit.melts)


def all_targets(battle: RoadBattle) -> list[Target]:
    return [*map(Person, battle.present()), *points.TARGETS.gather(battle)]


def enemy_targets(battle: RoadBattle, fighter: Fighter) -> dict[str, Target]:
    return {target.id: target for target in all_targets(battle) if target.side != fighter.side}
