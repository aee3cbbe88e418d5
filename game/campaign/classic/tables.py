"""The tables of a classic campaign, as `assets/data/campaign` lists them."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from msgspec import Struct

from game.campaign.dice import Row, TerritoryRow
from game.data import load

T = TypeVar("T", bound=Sequence[int | str])

ANY_TERRITORY = "green-hivers"  # on the chart, a free choice


class Underdog(NamedTuple):
    gap: int
    win: int
    loss: int
    credits: int


class Training(Struct, frozen=True):
    stat_rolls: int
    stats: tuple[str, ...]
    skill_rolls: int
    skills: tuple[str, ...]


class Law(Struct, frozen=True):
    outlawed_on: int  # or less
    deputised_on: int
    raid: int
    guild_share: int


class Underhive(Struct, frozen=True):
    advance_at: tuple[int, ...]
    grown_up_at: int
    starting_territories: int
    most_worked: int
    captive_price: str
    feeding: int
    law: Law
    serious_injuries: tuple[Row, ...]
    serious_damage: tuple[Row, ...]
    advances: tuple[Row, ...]
    underdog: tuple[Underdog, ...]
    profit: tuple[tuple[int, ...], ...]
    territories: tuple[TerritoryRow, ...]
    biker_territories: tuple[TerritoryRow, ...]
    toll_bridge: TerritoryRow
    titles: dict[str, tuple[tuple[int, str], ...]]
    hired: dict[str, Training]

    def territory(self, kind: str) -> TerritoryRow:
        return next(row for row in (*self.territories, *self.biker_territories, self.toll_bridge) if row.id == kind)

    def is_biker_territory(self, kind: str) -> bool:
        return any(row.id == kind for row in self.biker_territories)

    def advances_by(self, experience: int) -> int:
        return sum(experience >= threshold for threshold in self.advance_at)

    def underdog_bonus(self, gap: int) -> Underdog:
        return _reached(self.underdog, gap) if gap > 0 else Underdog(0, 0, 0, 0)

    def profit_of(self, income: int, size: int) -> int:
        """Past the table's last row or column, that one stands."""
        _, *by_size = _reached(self.profit, income)
        return by_size[min(len(by_size) - 1, max(0, size - 1) // 3)]

    def title(self, ladder: str, experience: int) -> str:
        return _reached(self.titles[ladder], experience)[1]


def _reached(rows: Sequence[T], score: int) -> T:
    return next(row for row in reversed(rows) if score >= int(row[0]))


class ChartRow(Row, frozen=True, kw_only=True):
    items: tuple[str, ...] = ()


class RareTrade(Struct, frozen=True):
    mung_vase: tuple[str, ...]
    restocked_on: dict[str, int]
    lawful: tuple[ChartRow, ...]
    outlaw: tuple[ChartRow, ...]


@cache
def underhive() -> Underhive:
    return load("campaign/underhive", Underhive)


@cache
def rare_trade() -> RareTrade:
    return load("campaign/rare-trade", RareTrade)
