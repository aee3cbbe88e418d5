"""Guns for Hire: fighters who have left a gang, and sell their services to any."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.campaign.books import noted, revised, without
from game.campaign.classic.sheets import item_badge
from game.campaign.classic.state import FOR_HIRE, ClassicCampaign, ClassicFighter
from game.campaign.classic.tables import underhive
from game.campaign.offers import Offer, choose
from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.classic.roster.armoury import armoury
from game.rules.classic.roster.gang import Recruit
from game.rules.classic.roster.kit_pieces import (
    Kit,
    guns_for,
    is_add_on,
    on_guns,
    on_which,
    piece_cost,
    piece_name,
    pieces,
    with_piece,
    without_piece,
)
from game.rules.classic.roster.useless_kit import wasted_on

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
    gang = campaign.gangs[member.gang]
    swaps = {
        f"{own}:{wanted}" + f":{gun}" * bool(gun): (own, wanted, gun, kit)
        for own, wanted, gun, kit in _swaps(member.recruit, gang.stash)
    }
    labels = {
        key: f"{piece_name(own)} for {piece_name(wanted)} {on_which(member.recruit.kit, wanted, gun)}".strip()
        for key, (own, wanted, gun, _) in swaps.items()
    }
    gains = {key: item_badge(wanted) for key, (_, wanted, _, _) in swaps.items()}
    offers = [
        Offer(key, labels[key], got.rule, got.detail, icon="swap", weapon=got.weapon) for key, got in gains.items()
    ]
    keep = Offer("keep", "No swap", RULE, "The kit stays as it is.")
    prompt = f"{member.name} may swap one item with the stash."
    chosen = yield from choose(gang.id, "swap", prompt, [keep, *offers], subject=member.id)
    if chosen in swaps:
        own, wanted, _, kit = swaps[chosen]
        changes = (revised(member, kit=kit), change(gang, stash=(*without(gang.stash, wanted), own)))
        yield noted(campaign, member, Event(RULE, f"{member.name} swaps {labels[chosen]}.", changes=changes))


def _swaps(recruit: Recruit, stash: Kit) -> Iterator[tuple[str, str, str, Kit]]:
    """What he gives, what he takes, the gun that it goes on if it is an add-on, and the kit that he then has."""
    add_ons = [(item, gun) for item, gun in on_guns(recruit.kit) if gun]
    for own, bearer in (*((piece, "") for piece in pieces(recruit.kit)), *add_ons):
        if own in armoury().gear and armoury().gear[own].implant:
            continue
        bare = replace(recruit, kit=without_piece(recruit.kit, own, bearer))
        for wanted in (each for each in stash if each != own and 0 <= piece_cost(each) - piece_cost(own) <= _MOST_GAIN):
            for gun in guns_for(bare.kit, wanted) if is_add_on(wanted) else [""]:
                kit = with_piece(bare.kit, wanted, gun)
                if not wasted_on(bare, wanted, gun) and not any(replace(recruit, kit=kit).faults()):
                    yield own, wanted, gun, kit
