"""The Tunnels and Vents territories: up to three fighters come on by each at the end of the gang's first turn."""

from collections.abc import Iterator, Sequence

from game.core.events import Event, change
from game.core.orders import Order
from game.core.questions import Option
from game.core.space import Pos, inches
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.deployment import OTHER_WAYS_ON
from game.rules.classic.state import ClassicBattle, Fighter
from game.scenarios.classic.arrival.arriving import Arrive, bring_on, too_near
from game.scenarios.classic.arrival.infiltration import infiltrates
from game.scenarios.plot.areas import inset
from game.scenarios.plot.state import Plot

RULE = "campaign.tunnels-and-vents"
TUNNELS, VENTS = "tunnels", "vents"
MOST_BY_EACH = 3
CLEAR_OF_ENEMIES = 8.0


def _ways(fighter: Fighter) -> list[str]:
    return [way for way in (TUNNELS, VENTS) if way in fighter.territories]


def _way_to(pos: Pos) -> str:
    return VENTS if pos[2] > 0 else TUNNELS


def _party(battle: ClassicBattle, side: str) -> list[Fighter]:
    """Only a gang that deploys in a zone has the choice."""
    held_back = (f for f in battle.gang(side) if f.away == "ready" and _ways(f) and not infiltrates(f))
    return [fighter for fighter in held_back if not Plot.of(battle).force(fighter).enters]


class HoldBack(Option):
    action, rule, icon, free = "hold-back", RULE, "hatch", True
    hint = f"Comes on at the end of your first turn, {inches(CLEAR_OF_ENEMIES)} or more from the enemy."

    def __init__(self, battle: ClassicBattle, fighter: Fighter) -> None:
        self.unit, self._battle, self._fighter = fighter.id, battle, fighter
        self.label = f"By {' or '.join(_ways(fighter))}"

    def why_barred(self) -> str:
        most = MOST_BY_EACH * len(_ways(self._fighter))
        if len(_party(self._battle, self._fighter.side)) >= most:
            return f"No more than {most} may go that way."
        return "" if self._battle.friends(self._fighter) else "Somebody must start on the table."

    def perform(self, order: Order) -> Steps[None]:
        fighter, text = self._fighter, f"{self._fighter.name} will come {self.label.lower()}."
        yield Event(RULE, text, actor=fighter.id, changes=(change(fighter, on_table=False, away="ready"),))


class Emerge(Arrive):
    action, label, rule, icon = "emerge", "Come out", RULE, "hatch"
    hint = "Press where to come out, drag to face, release. Hold Alt to get under a floor."
    stand_off = CLEAR_OF_ENEMIES + 2

    def __init__(self, battle: ClassicBattle, fighter: Fighter, ways: Sequence[str]) -> None:
        super().__init__(battle, fighter, inset(battle.table, "table"))
        self._ways, self.area, self.told = ways, (), f"{fighter.name} comes out of the {' or '.join(ways)}."

    def spot_refusal(self, pos: Pos) -> str:
        if _way_to(pos) not in self._ways:
            return "Tunnels come out at ground level." if TUNNELS in self._ways else "Vents come out above the ground."
        return too_near(self.battle, self.fighter, pos, CLEAR_OF_ENEMIES) or super().spot_refusal(pos)


@OTHER_WAYS_ON.attach()
def by_tunnels_or_vents(battle: ClassicBattle, fighter: Fighter) -> Iterator[Option]:
    if _ways(fighter) and fighter.on_table:
        yield HoldBack(battle, fighter)


@points.DEPLOYMENT_UNITS.attach()
def those_held_back(battle: ClassicBattle) -> list[str]:
    """Placing one in the zone takes the choice back."""
    return [fighter.id for fighter in _party(battle, battle.active)]


@points.END_OF_RECOVERY.attach()
def emerge(battle: ClassicBattle) -> Steps[None]:
    used: list[str] = []
    for fighter in _party(battle, battle.active):
        ways = [way for way in _ways(fighter) if used.count(way) < MOST_BY_EACH]
        where = "" if len(ways) > 1 else " at ground level," if ways == [TUNNELS] else " above the ground,"
        prompt = f"{fighter.name} comes out:{where} {inches(CLEAR_OF_ENEMIES)} or more from every enemy."
        if (yield from bring_on(battle, Emerge(battle, fighter, ways), prompt)):
            used.append(_way_to(fighter.pos))
        else:
            text = f"{fighter.name} finds no way out, and misses the battle."
            yield Event(RULE, text, actor=fighter.id, changes=(change(fighter, away="left"),), tone="warning")
