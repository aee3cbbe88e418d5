"""How a bot spends a gang's credits and experience."""

from collections.abc import Iterator
from random import Random

from game.campaign.offers import DONE, Market, Offer
from game.campaign.season import Season
from game.core.orders import Order

_STRENGTH = 9  # the fighters that it wants before it buys luxuries
_NEST_EGG = 30  # kept for ransoms, fines and doctors
_FAVOURITE_ADVANCES = ("roll", "bs", "t", "w", "ws")
_GUNS = ("lasgun", "autogun", "laspistol", "autopistol", "stub-gun")
_DRIVES = ("hull", "engine", "wheel", "leg", "track")


def next_deal(season: Season, market: Market, rng: Random) -> Order:
    return next((offer.order() for offer in _wanted(season, market, rng) if offer and not offer.barred), Order(DONE))


def _offer(market: Market, action: str, unit: str = "") -> Offer | None:
    found = market.option(action, unit)
    return found if isinstance(found, Offer) else None


def _listed(market: Market, prefix: str, unit: str = "") -> list[Offer]:
    offered = market.options_for(unit) if unit else market.options
    return [o for o in offered if isinstance(o, Offer) and o.action.startswith(prefix) and not o.barred]


def _wanted(season: Season, market: Market, rng: Random) -> Iterator[Offer | None]:
    """Best first."""
    campaign = season.state
    gang = campaign.gangs[market.side]
    fighters = [campaign.members[unit] for unit in market.units() if unit in campaign.members]
    vehicles = [unit for unit in market.units() if unit in campaign.vehicles]
    if market.topic == "advances":
        yield from (_offer(market, key, member.id) for member in fighters for key in _FAVOURITE_ADVANCES)
        return
    for member in fighters:
        held = set(member.recruit.kit)
        yield from (o for o in _listed(market, "take:", member.id) if o.action[5:] not in held and len(held) < 4)
        yield from () if any(_listed(market, "walk", member.id)) else _listed(market, "ride:", member.id)
    yield _offer(market, "pardon")
    yield from _listed(market, "use:")
    yield from _listed(market, "sell:")
    if len(fighters) < 5:
        yield from _recruits(market)
    for unit in vehicles:
        yield from (
            o for o in _listed(market, "repair:", unit) if o.hint and o.action.split(":")[1].startswith(_DRIVES)
        )
    for member in fighters:
        if not any(season.rules.item(item).weapon for item in member.recruit.kit):
            yield from (_offer(market, f"buy:{gun}", member.id) for gun in _GUNS)
    if len(fighters) < _STRENGTH:
        yield from _recruits(market)
    if not vehicles and season.rules.id == "roadwar":
        yield _offer(market, "vehicle:medium:wheels")
    spare = gang.credits - _NEST_EGG
    for unit in vehicles:
        yield from (o for o in _listed(market, "repair:", unit) if (o.price or 0) <= spare)
    yield from (o for o in _listed(market, "hire:") if (o.price or 0) <= spare and len(fighters) < _STRENGTH)
    if spare > 2 * _NEST_EGG and (unit := rng.choice(market.units() or [""])):
        luxuries = [o for prefix in ("buy:", "upgrade:", "fit:", "bike:") for o in _listed(market, prefix, unit)]
        kit = campaign.members[unit].recruit.kit if unit in campaign.members else ()
        luxuries = [o for o in luxuries if _NEST_EGG <= (o.price or 0) <= spare and len(kit) < 4]
        yield rng.choice(luxuries) if luxuries else None


def _recruits(market: Market) -> Iterator[Offer | None]:
    yield from sorted(_listed(market, "recruit:"), key=lambda offer: (not offer.usual, offer.price))
