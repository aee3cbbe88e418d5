"""Guns for Hire: fighters who have left a gang, and sell their services to any."""

from msgspec.structs import replace

from game.campaign.books import noted, revised, without
from game.campaign.classic.state import FOR_HIRE, ClassicCampaign, ClassicFighter
from game.campaign.classic.tables import underhive
from game.campaign.offers import Offer, choose
from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.classic.armoury import armoury
from game.rules.classic.roster import Recruit

RULE = "house.guns-for-hire"
LEADS_FROM = 201  # experience
_FEE_SHARE = 5
_MOST_GAIN = 10
_MOST_WAITING = 12


def fee_of(recruit: Recruit) -> int:
    return round((recruit.worth + recruit.experience) / _FEE_SHARE)


def would_turn(campaign: ClassicCampaign, member: ClassicFighter) -> bool:
    if member.recruit.fee:
        return True
    seasoned = member.recruit.experience >= underhive().grown_up_at and not member.junior and not member.hired
    return RULE in campaign.in_play and seasoned and len(campaign.members_of(FOR_HIRE)) < _MOST_WAITING


def turns_mercenary(campaign: ClassicCampaign, member: ClassicFighter) -> Steps[None]:
    """His fee is worked out afresh whenever he is out of work."""
    fee = fee_of(member.recruit)
    changes = (revised(member, fee=fee), change(member, gang=FOR_HIRE, rides_with="", engaged=False, absent=""))
    yield noted(
        campaign, member, Event(RULE, f"{member.name} is for hire, at {fee} credits a battle.", changes=changes)
    )


def swap_kit(campaign: ClassicCampaign, member: ClassicFighter) -> Steps[None]:
    """At an advance he takes something from the stash for something of his, at a gain of up to 10 credits."""
    gang, items, kit = campaign.gangs[member.gang], armoury().items, member.recruit.kit
    swaps = {
        f"{own}:{wanted}": (own, wanted)
        for own in kit
        for wanted in gang.stash
        if own != wanted
        and 0 <= items[wanted].cost - items[own].cost <= _MOST_GAIN
        and not getattr(items[own], "implant", False)
        and not any(replace(member.recruit, kit=(*without(kit, own), wanted)).faults())
    }
    offers = [
        Offer(key, f"{items[own].name} for {items[wanted].name}", RULE, icon="swap")
        for key, (own, wanted) in swaps.items()
    ]
    prompt = f"{member.name} may swap one item with the stash."
    chosen = yield from choose(gang.id, "swap", prompt, [Offer("keep", "No swap", RULE), *offers], subject=member.id)
    if chosen in swaps:
        own, wanted = swaps[chosen]
        changes = (
            revised(member, kit=(*without(kit, own), wanted)),
            change(gang, stash=(*without(gang.stash, wanted), own)),
        )
        yield noted(
            campaign,
            member,
            Event(RULE, f"{member.name} swaps {items[own].name} for {items[wanted].name}.", changes=changes),
        )
