"""The trading post."""

from collections.abc import Iterator
from functools import partial

from game.campaign import outfitting
from game.campaign.books import quietly, without
from game.campaign.classic import outlaws
from game.campaign.classic.fighters.recruiting import partings, recruit_offers
from game.campaign.classic.goods import garage, kit
from game.campaign.classic.goods.rare_goods import RULE, no_use_to
from game.campaign.classic.goods.stash_goods import VASE, curio_offers
from game.campaign.classic.sheets import item_badge, shelf
from game.campaign.classic.state import ClassicCampaign, ClassicGang
from game.campaign.offers import Market, Offer
from game.campaign.outfitting import Ware
from game.campaign.personnel import renaming
from game.campaign.state import Task
from game.core.events import change
from game.core.steps import Steps
from game.rules.classic.roster.armoury import armoury
from game.rules.classic.roster.gang import FREE_WEAPON
from game.rules.classic.roster.kit_pieces import piece_cost


def trade(campaign: ClassicCampaign, task: Task) -> Steps[None]:
    """One deal, until the player has finished."""
    gang = campaign.gangs[task.gang]
    wares = list(_wares(campaign, gang))

    def offers_to(key: str) -> Iterator[Offer]:
        if key in campaign.vehicles:
            yield from garage.bike_offers(campaign, campaign.vehicles[key])
            return
        member = campaign.members[key]
        yield from kit.kit_offers(campaign, member)
        carried = (ware for ware in wares if ware.item in armoury().carried)
        yield from outfitting.purchases(gang, carried, RULE, member, partial(kit.ways_on, campaign, member))
        yield from garage.seat_offers(campaign, member)
        yield from garage.showroom(campaign, gang, member)
        yield from renaming(campaign, member, RULE)
        yield from partings(campaign, member)

    saleable = (item for item in dict.fromkeys(gang.stash) if item != VASE)
    offers = (
        *outlaws.pardon(campaign, gang),
        *curio_offers(campaign, gang),
        *outfitting.purchases(gang, wares, RULE),
        *(outfitting.sale(gang, item, item_badge(item), piece_cost(item) // 2, RULE) for item in saleable),
        *kit.dismantling(gang),
        *recruit_offers(campaign, gang),
        outfitting.leaving(campaign, gang, RULE),
    )
    regulars = [member.id for member in campaign.at_liberty(gang.id) if not member.hired]
    customers = [*regulars, *(bike.id for bike in campaign.vehicles_of(gang.id))]
    prompt = f"The {'outlaw' if gang.outlaw else 'trading'} post."
    market = Market(gang.id, outfitting.TRADE, prompt, offers, customers, offers_to)
    if (yield from outfitting.one_deal(campaign, task, market)):
        yield quietly(change(gang, finds=(), searchers=0))


def _wares(campaign: ClassicCampaign, gang: ClassicGang) -> Iterator[Ware]:
    for number, find in enumerate(gang.finds):
        sold = () if find.endless else (change(gang, finds=without(gang.finds, find)),)
        why_not = no_use_to(campaign, gang, find.item)
        yield Ware(f"rare-{number}", find.item, item_badge(find.item), find.price, "Rare goods", why_not, sold)
    for key, item in armoury().carried.items():
        if not item.rare and key != FREE_WEAPON:
            yield Ware(key, key, item_badge(key), item.cost, shelf(key))
