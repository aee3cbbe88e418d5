"""Names for recruits and for random gangs."""

import itertools
from functools import cache
from random import Random

from msgspec import Struct

from game.campaign.state import AnyCampaign
from game.data import load


class _Words(Struct):
    starts: tuple[str, ...]
    ends: tuple[str, ...]
    gang_starts: tuple[str, ...]
    gang_ends: tuple[str, ...]


@cache
def stock_names() -> list[str]:
    words = load("campaign/names", _Words)
    count = len(words.starts) * len(words.ends)
    return [words.starts[n % len(words.starts)] + words.ends[n % len(words.ends)] for n in range(count)]


def gang_names(rng: Random, count: int = 0, among: int | None = None) -> list[str]:
    """No two share a word. By default there are as many as can be made; `among` uses only so many of the words."""
    words = load("campaign/names", _Words)
    starts, ends = (rng.sample(each[:among], count or len(each)) for each in (words.gang_starts, words.gang_ends))
    return [f"{start} {end}" for start, end in zip(starts, ends, strict=False)]


def names_in_use(campaign: AnyCampaign) -> set[str]:
    return {asset.name for asset in campaign.assets()}


def unused_name(campaign: AnyCampaign, wanted: str = "") -> str:
    """Grudges and seats go by name, so no two in a campaign share one."""
    taken, start = names_in_use(campaign), campaign.serial % len(stock_names())
    stock = [wanted] if wanted else stock_names()[start:] + stock_names()[:start]
    numbered = (f"{stock[0][:20]} {number}" for number in itertools.count(2))
    return next(name for name in itertools.chain(stock, numbered) if name not in taken)
