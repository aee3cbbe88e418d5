"""What sides have come to carry off or set free."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.core.events import Change, change
from game.core.space import Pos
from game.rules.common.battle import Battle, Feature, Unit
from game.scenarios.plot.state import Plot
from game.scenarios.script.format import ObjectiveEntry

RESCUE, LOOT = "campaign.rescue", "campaign.loot-and-pillage"
FOR_TOKENS = ("carry-off", "keep")

# A prize that is "loose" is on the table as a unit: a freed captive, or a bike that is being ridden.
Fate = Literal["unplaced", "tied", "lying", "held", "loose", "taken"]


class Prize(Struct, frozen=True):
    number: int  # its place among the prizes
    unit: str = ""  # the id of a captive or a bike; none for a loot counter
    fate: Fate = "unplaced"
    pos: Pos = (0.0, 0.0, 0.0)  # of a counter that lies on the table
    holder: str = ""  # who carries or wheels it, or is cutting it free
    objective: int = 0  # the place in the script of the one that it belongs to
    taker: str = ""  # the side that has got it away, if not that objective's

    def name(self, battle: Battle) -> str:
        return battle.unit(self.unit).name if self.unit else "a loot counter"

    def where(self, battle: Battle) -> Pos:
        if self.fate == "held":
            return battle.unit(self.holder).pos
        return battle.unit(self.unit).pos if self.unit else self.pos

    def entry(self, battle: Battle) -> ObjectiveEntry:
        return Plot.of(battle).script.objectives[self.objective]

    def is_captive(self, battle: Battle) -> bool:
        return self.entry(battle).kind == "free"

    def rule(self, battle: Battle) -> str:
        return RESCUE if self.is_captive(battle) else LOOT

    def wanted_by(self, battle: Battle, side: str) -> list[ObjectiveEntry]:
        """Loot serves any side that has come for some."""
        if self.is_captive(battle):
            return [self.entry(battle)] * (self.entry(battle).side == side)
        return list(Plot.of(battle).objectives(side, *FOR_TOKENS))

    def taken_by(self, battle: Battle) -> str:
        return self.taker or self.entry(battle).side if self.fate == "taken" else ""


class Prizes(Feature, kw_only=True):
    id = "prizes"

    prizes: tuple[Prize, ...]

    @property
    def taken(self) -> list[Prize]:
        return [prize for prize in self.prizes if prize.fate == "taken"]

    def held_by(self, fighter: Unit) -> list[Prize]:
        return [prize for prize in self.prizes if prize.fate == "held" and prize.holder == fighter.id]

    def becomes(self, prize: Prize, fate: Fate, holder: str = "", pos: Pos | None = None, taker: str = "") -> Change:
        now = replace(prize, fate=fate, holder=holder, pos=pos or prize.pos, taker=taker)
        return change(self, prizes=(*self.prizes[: prize.number], now, *self.prizes[prize.number + 1 :]))


def prizes_in(battle: Battle) -> tuple[Prize, ...]:
    return found.prizes if (found := Prizes.find(battle)) else ()


def prizes_for(battle: Battle, objective: ObjectiveEntry) -> list[Prize]:
    return [prize for prize in prizes_in(battle) if objective in prize.wanted_by(battle, objective.side)]
