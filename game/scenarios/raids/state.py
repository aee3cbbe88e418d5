"""The state of a raid on a gang's home ground."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.core.events import Change, battle_change
from game.core.space import Pos
from game.rules.classic.state import ClassicBattle, Fighter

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


class Foray(ClassicBattle, kw_only=True):
    prizes: tuple[Prize, ...]
    most_guards: int = 0
    sentries: tuple[str, ...] = ()
    watch_ranges: tuple[float, ...] = ()
    alarm_clock: int | None = None  # 0 where the defenders are alert from the start

    @property
    def rule(self) -> str:
        return RESCUE if RESCUE in self.in_play else LOOT

    @property
    def taken(self) -> list[Prize]:
        return [prize for prize in self.prizes if prize.fate == "taken"]

    @property
    def reserves(self) -> list[Fighter]:
        return [fighter for fighter in self.gang(DEFENDER) if fighter.away == "ready"]

    def name_of(self, prize: Prize) -> str:
        return self.unit(prize.unit).name if prize.unit else "a loot counter"

    def where(self, prize: Prize) -> Pos:
        if prize.fate == "held":
            return self.fighters[prize.holder].pos
        return self.unit(prize.unit).pos if prize.unit else prize.pos

    def held_by(self, fighter: Fighter) -> list[Prize]:
        return [prize for prize in self.prizes if prize.fate == "held" and prize.holder == fighter.id]

    def becomes(self, prize: Prize, fate: Fate, holder: str = "", pos: Pos | None = None) -> Change:
        now = replace(prize, fate=fate, holder=holder, pos=pos or prize.pos)
        return battle_change(prizes=(*self.prizes[: prize.number], now, *self.prizes[prize.number + 1 :]))
