"""The state of a raid on a gang's home ground."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.core.events import Change, change
from game.core.space import Pos
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.battle import Feature

ATTACKER, DEFENDER = "attacker", "defender"
RAID = "campaign.raid"  # in play in both scenarios
RESCUE, LOOT = "campaign.rescue", "campaign.loot-and-pillage"

# A prize that is "loose" is on the table as a unit: a freed captive, or a bike that is being ridden.
Fate = Literal["unplaced", "tied", "lying", "held", "loose", "taken"]


class Prize(Struct, frozen=True):
    """What the raiders have come for."""

    number: int  # its place among the prizes
    unit: str = ""  # the id of a captive or a bike; none for a loot counter
    fate: Fate = "unplaced"
    pos: Pos = (0.0, 0.0, 0.0)  # of a counter that lies on the table
    holder: str = ""  # who carries or wheels it, or is cutting it free

    def name(self, battle: ClassicBattle) -> str:
        return battle.unit(self.unit).name if self.unit else "a loot counter"

    def where(self, battle: ClassicBattle) -> Pos:
        if self.fate == "held":
            return battle.fighters[self.holder].pos
        return battle.unit(self.unit).pos if self.unit else self.pos


class RaidState(Feature, kw_only=True):
    id = "raid"

    prizes: tuple[Prize, ...]
    most_guards: int = 0

    @property
    def taken(self) -> list[Prize]:
        return [prize for prize in self.prizes if prize.fate == "taken"]

    def held_by(self, fighter: Fighter) -> list[Prize]:
        return [prize for prize in self.prizes if prize.fate == "held" and prize.holder == fighter.id]

    def becomes(self, prize: Prize, fate: Fate, holder: str = "", pos: Pos | None = None) -> Change:
        now = replace(prize, fate=fate, holder=holder, pos=pos or prize.pos)
        return change(self, prizes=(*self.prizes[: prize.number], now, *self.prizes[prize.number + 1 :]))


def raid_rule(battle: ClassicBattle) -> str:
    return RESCUE if RESCUE in battle.in_play else LOOT
