"""The trading post in the wastes."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.campaign import outfitting
from game.campaign.books import without
from game.campaign.dice import throw
from game.campaign.offers import Market, Offer
from game.campaign.personnel import renaming
from game.campaign.roadwar import workshop
from game.campaign.roadwar.crews import role_of, seat_offers
from game.campaign.roadwar.income import RULE
from game.campaign.roadwar.recruiting import apprenticeship, dismissal, recruit_offers
from game.campaign.roadwar.sheets import item_badge, shelf
from game.campaign.roadwar.state import RoadCampaign, RoadFighter, RoadGang, wastes
from game.campaign.state import Task
from game.core.events import Modifier, change
from game.core.steps import Steps
from game.rules.roadwar.roster.gang import hands_full, kit_items

_FOR_THE_LEADER, _FOR_A_CHAMPION, _REP_A_POINT = 2, 1, 10


def seek_rare_goods(campaign: RoadCampaign, task: Task) -> Steps[None]:
    gang, traders = campaign.gangs[task.gang], campaign.errand_runners(task.gang)
    if not traders:
        return
    bonuses = [
        Modifier(_FOR_THE_LEADER if m.recruit.role == "leader" else _FOR_A_CHAMPION, m.name, RULE) for m in traders
    ]
    bonuses += [Modifier(gang.rep // _REP_A_POINT, f"{gang.rep} REP", RULE)] * (gang.rep >= _REP_A_POINT)
    rolled = yield from throw("2D6")
    total = rolled.total + sum(bonus.value for bonus in bonuses)
    text = f"{gang.name} can find goods of rarity up to {total}."
    changes = (change(gang, trade_roll=total),)
    yield rolled.event(RULE, "Rare goods", text, actor=gang.id, modifiers=tuple(bonuses), changes=changes)


def trade(campaign: RoadCampaign, task: Task) -> Steps[None]:
    """One deal, until the player has finished."""
    gang = campaign.gangs[task.gang]
    wares = list(_wares(gang))

    def offers_to(key: str) -> Iterator[Offer]:
        if key in campaign.vehicles:
            yield from workshop.vehicle_offers(campaign, campaign.vehicles[key])
            return
        member = campaign.members[key]
        yield from _arming(campaign, member, wares)
        yield from seat_offers(campaign, member)
        yield from renaming(campaign, member, RULE)
        yield from apprenticeship(campaign, member)
        yield dismissal(campaign, member)

    offers = (
        *outfitting.purchases(gang, wares, RULE),
        *(
            outfitting.sale(gang, item, item_badge(item), kit_items()[item].cost // 2, RULE)
            for item in dict.fromkeys(gang.stash)
        ),
        *recruit_offers(campaign, gang),
        *workshop.showroom(campaign, gang),
        outfitting.leaving(campaign, gang, RULE),
    )
    customers = [each.id for each in (*campaign.at_liberty(gang.id), *campaign.vehicles_of(gang.id))]
    market = Market(gang.id, outfitting.TRADE, "The trading post and the workshop.", offers, customers, offers_to)
    yield from outfitting.one_deal(campaign, task, market)


def _arming(campaign: RoadCampaign, member: RoadFighter, wares: list[outfitting.Ware]) -> Iterator[Offer]:
    """A weapon that cannot be fired from the member's seat says so, and is confirmed."""
    gang, kit, ways_on = campaign.gangs[member.gang], member.recruit.kit, partial(_ways_on, member)
    ways_off = [_way(member, item, without(kit, item)) for item in dict.fromkeys(kit)]
    role = role_of(campaign, member)
    handling = outfitting.kit_offers(gang, member, RULE, item_badge, ways_off, ways_on)
    for offer in (*handling, *outfitting.purchases(gang, wares, RULE, member, ways_on)):
        if offer.action.startswith(("buy:", "take:")) and (drawback := hands_full(member.name, role, [offer.weapon])):
            offer.hint, offer.deliberate = drawback, True
        yield offer


def _wares(gang: RoadGang) -> Iterator[outfitting.Ware]:
    for key, item in kit_items().items():
        if group := shelf(key):
            rarity = wastes().rarity.get(key, 0)
            scarce = f"Its rarity is {rarity}, and none was found this time." * (rarity > gang.trade_roll)
            yield outfitting.Ware(key, key, item_badge(key), item.cost, group, scarce)


def _way(member: RoadFighter, item: str, kit: tuple[str, ...], waste: str = "") -> outfitting.Way:
    return outfitting.Way(item, kit, next(iter(replace(member.recruit, kit=kit).faults()), waste))


def _ways_on(member: RoadFighter, item: str) -> list[outfitting.Way]:
    return [_way(member, item, (*member.recruit.kit, item), member.recruit.no_use_for(item))]
