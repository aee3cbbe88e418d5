"""The state of a Road War campaign, and its tables."""

from functools import cache

from msgspec import Struct

from game.campaign.dice import Row, TerritoryRow
from game.campaign.state import Asset, Campaign, Gang, Member
from game.data import load
from game.rules.roadwar.roster.gang import Recruit, Roster
from game.rules.roadwar.vehicles.design import RigDesign


class Wastes(Struct, frozen=True):
    doctor: str
    capture_on: int
    repair_price: int
    crate: str
    captive_price: str
    most_territories: int
    ganger_advance: int
    lasting_injuries: tuple[Row, ...]
    ganger_advances: tuple[Row, ...]
    territories: tuple[TerritoryRow, ...]
    rarity: dict[str, int]

    def territory(self, kind: str) -> TerritoryRow:
        return next(row for row in self.territories if row.id == kind)


@cache
def wastes() -> Wastes:
    return load("campaign/wastes", Wastes)


class RoadGang(Gang, kw_only=True):
    founders: Roster
    busy: tuple[str, ...] = ()  # the leader and champions who have taken their action since the battle
    trade_roll: int = 0  # the greatest rarity that is on sale


class RoadFighter(Member, kw_only=True):
    recruit: Recruit
    recovering: bool = False
    dying: bool = False  # of a Critical Injury, until the gang can get to a doctor

    @property
    def value(self) -> int:
        return self.recruit.cost


class RoadVehicle(Asset, kw_only=True):
    design: RigDesign  # its seats hold the ids of members, not their names
    stolen_from: str = ""

    @property
    def name(self) -> str:
        return self.design.name

    @property
    def value(self) -> int:
        return self.design.cost


class RoadCampaign(Campaign[RoadGang, RoadFighter, RoadVehicle], kw_only=True):
    def rating(self, gang: str) -> int:
        return sum(asset.value for asset in self.assets() if asset.gang == gang)

    def errand_runners(self, gang: str) -> list[RoadFighter]:
        """The leader and champions who can still take a post-battle action, the leader last."""
        fit = (m for m in self.at_liberty(gang) if not m.recovering and m.id not in self.gangs[gang].busy)
        return sorted((m for m in fit if m.recruit.role in ("leader", "champion")), key=lambda m: m.recruit.role)
