"""The Infiltration skill: deploying after the enemy, anywhere unseen."""

from collections.abc import Sequence

from game.core.events import Event, change
from game.core.space import Pos
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.deployment import ONCE_DEPLOYED
from game.rules.classic.shooting.sight import sees
from game.rules.classic.state import ClassicBattle, Fighter
from game.scenarios.classic.arrival.arriving import Arrive, bring_on, home_zone
from game.scenarios.plot.areas import inset
from game.scenarios.plot.state import Plot
from game.table.predicates import intersects_xy
from game.table.terrain import Zone
from game.table.zones import inside

RULE = "classic.skill.infiltration"


def infiltrates(fighter: Fighter) -> bool:
    return "infiltration" in fighter.skills and not fighter.aboard


class Infiltrate(Arrive):
    action, label, rule, icon = "infiltrate", "Infiltrate", RULE, "hide"
    hint = "Press anywhere that no enemy can see, or in your own zone. Drag to face, and release."
    stand_off = 14.0

    def __init__(self, battle: ClassicBattle, fighter: Fighter, home: Zone) -> None:
        super().__init__(battle, fighter, inset(battle.table, "table"))
        self._home, self.area, self.told = home, home.outline, f"{fighter.name} slips into place."

    def spot_refusal(self, pos: Pos) -> str:
        if (reason := super().spot_refusal(pos)) or intersects_xy(inside(self._home), *pos[:2]):
            return reason
        watchers = (e for e in self.battle.enemies(self.fighter) if sees(self.battle, e, self.fighter, at=pos))
        return next((f"{enemy.name} could see that spot." for enemy in watchers), "")


@points.BEFORE_LINE_UP.attach()
def infiltrators_wait(battle: ClassicBattle, party: Sequence[Fighter], zone: Zone) -> Steps[None]:
    if late := [f for f in party if infiltrates(f) and not f.away and not battle.turn]:
        text = f"To be placed once the enemy has deployed: {', '.join(fighter.name for fighter in late)}."
        yield Event(RULE, text, changes=tuple(change(fighter, away="ready") for fighter in late))


@ONCE_DEPLOYED.attach()
def infiltrate(battle: ClassicBattle) -> Steps[None]:
    for side in dict.fromkeys((*dict(battle.zones), *(each.id for each in battle.sides))):
        for fighter in [f for f in battle.ready(side) if infiltrates(f) and not Plot.of(battle).force(f).enters]:
            prompt = f"{fighter.name} infiltrates: choose anywhere that no enemy can see."
            yield from bring_on(battle, Infiltrate(battle, fighter, home_zone(battle, fighter)), prompt)
