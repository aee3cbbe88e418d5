"""How a bot spends a gang's credits and experience."""

from collections.abc import Iterator
from random import Random
from typing import Any

from game.campaign.offers import DONE, Market, Offer
from game.campaign.outfitting import TRADE
from game.campaign.roadwar.workshop import DESTROYED
from game.campaign.season import Season
from game.core.orders import Order

_BARE_BONES, _STRENGTH = 5, 9  # the fighters that it wants before repairs, and before luxuries
_NEST_EGG = 30  # kept for ransoms, doctors and hired guns
_MOST_WEAPONS, _MOST_KIT = 3, 6  # for one fighter
_SPARES = 4  # things kept in the stash for recruits to come
_MOST_HIRED = 2
_WORN_OUT = 2  # the injuries with which a veteran may quit
_FAVOURITE_ADVANCES = ("roll", "bs", "t", "w", "ws")
_GUNS = ("lasgun", "autogun", "laspistol", "autopistol", "stub-gun")
_DRIVES = ("hull", "engine", "wheel", "leg", "track")
_Wishes = Iterator[Offer | None]  # best first


def next_deal(season: Season, market: Market, rng: Random) -> Order:
    return next((offer.order() for offer in _wanted(season, market, rng) if offer and not offer.barred), Order(DONE))


def _offer(market: Market, action: str, unit: str = "") -> Offer | None:
    found = market.option(action, unit)
    return found if isinstance(found, Offer) else None


def _listed(market: Market, prefix: str, unit: str = "") -> list[Offer]:
    offered = market.options_for(unit) if unit else market.options
    return [o for o in offered if isinstance(o, Offer) and o.action.startswith(prefix) and not o.barred]


def _wanted(season: Season, market: Market, rng: Random) -> _Wishes:
    fighters = [season.state.members[unit] for unit in market.units() if unit in season.state.members]
    if market.topic == "advances":
        yield from (_offer(market, key, member.id) for member in fighters for key in _FAVOURITE_ADVANCES)
        return
    outlaw = season.state.gangs[market.side].outlaw  # saves up for its pardon
    yield from _pardon(season, market)
    for member in fighters:
        yield from (o for o in _listed(market, "take:", member.id) if _has_use_for(season, member, o))
        yield from () if any(_listed(market, "walk", member.id)) else _listed(market, "ride:", member.id)
    if market.topic == TRADE:
        yield from _needs(season, market, fighters)
    if not outlaw:
        yield from (_luxuries if market.topic == TRADE else _hired_help)(season, market, rng)


def _pardon(season: Season, market: Market) -> _Wishes:
    """It sells what is in the stash, if that makes up the price."""
    if pardon := _offer(market, "pardon"):
        yield pardon
        sales = _listed(market, "sell:")
        if season.state.gangs[market.side].credits - sum(each.price or 0 for each in sales) >= (pardon.price or 0):
            yield from sales


def _has_use_for(season: Season, member: Any, offer: Offer) -> bool:
    kit = [season.rules.item(item) for item in member.recruit.kit]
    laden = len(kit) >= _MOST_KIT or (offer.weapon and sum(bool(item.weapon) for item in kit) >= _MOST_WEAPONS)
    return not (laden or offer.deliberate) and all(item.label != offer.label for item in kit)


def _needs(season: Season, market: Market, fighters: list[Any]) -> _Wishes:
    gang = season.state.gangs[market.side]
    vehicles = [vehicle.id for vehicle in season.state.vehicles_of(gang.id)]
    repairs = [offer for unit in vehicles for offer in _listed(market, "repair:", unit)]
    yield from _listed(market, "use:")
    if len(fighters) < _BARE_BONES or len(gang.stash) > _SPARES:
        yield from _listed(market, "sell:")
    if len(fighters) < _BARE_BONES:
        yield from _recruits(market)
    yield from (o for o in repairs if o.hint == DESTROYED and o.action.split(":")[1].startswith(_DRIVES))
    for member in fighters:
        if not any(season.rules.item(item).weapon for item in member.recruit.kit):
            yield from (o for gun in _GUNS if (o := _offer(market, f"buy:{gun}", member.id)) and not o.deliberate)
    if not vehicles:
        yield _offer(market, "vehicle:medium:wheels")
    if gang.outlaw:
        return
    if len(fighters) < _STRENGTH:
        yield from (o for o in _recruits(market) if _to_spare(season, market, o))
    else:
        yield from (_offer(market, "mercenary", m.id) for m in fighters if len(m.recruit.injuries) >= _WORN_OUT)
    yield from (o for o in repairs if _to_spare(season, market, o))


def _luxuries(season: Season, market: Market, rng: Random) -> _Wishes:
    """For one of the gang, picked at random. Rare goods come first."""
    if unit := rng.choice(market.units() or [""]):
        member = season.state.members.get(unit)
        yield from _listed(market, "stow:", unit)
        goods = [o for prefix in ("buy:", "upgrade:", "fit:", "bike:") for o in _listed(market, prefix, unit)]
        goods = [o for o in goods if not o.deliberate]  # each of those comes with a drawback
        goods = [o for o in goods if _to_spare(season, market, o) and (not member or _has_use_for(season, member, o))]
        yield from (o for o in goods if o.action.startswith("buy:rare"))
        dear = [o for o in goods if (o.price or 0) >= _NEST_EGG]
        yield rng.choice(dear) if dear else None


def _hired_help(season: Season, market: Market, rng: Random) -> _Wishes:
    """Until it is no longer the underdog. Faces that it knows come before strangers."""
    campaign, gang = season.state, market.side
    hired = sum(bool(recruit.hire_fee) for recruit in season.roster(gang).fighters)
    if hired < _MOST_HIRED and campaign.rating(gang) < max(map(campaign.rating, campaign.battle.gangs)):
        offers = _listed(market, "hire:")
        yield from (offer for offer in offers if offer.about)
        yield rng.choice(offers) if offers else None


def _to_spare(season: Season, market: Market, offer: Offer) -> bool:
    return (offer.price or 0) + _NEST_EGG <= int(season.state.gangs[market.side].credits)


def _recruits(market: Market) -> list[Offer]:
    return sorted(_listed(market, "recruit:"), key=lambda offer: (not offer.usual, offer.price))
