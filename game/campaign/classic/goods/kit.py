"""Handing kit out and taking it in. A gun keeps its add-ons, in the stash too."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.campaign import outfitting
from game.campaign.books import without
from game.campaign.classic.fighters.recruiting import removable
from game.campaign.classic.goods.rare_goods import RULE
from game.campaign.classic.rosters import mounted
from game.campaign.classic.sheets import item_badge
from game.campaign.classic.state import ClassicCampaign, ClassicFighter, ClassicGang
from game.campaign.offers import Offer
from game.campaign.outfitting import Way
from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.classic.roster.armoury import armoury
from game.rules.classic.roster.gang import sentences
from game.rules.classic.roster.kit_pieces import (
    guns_for,
    is_add_on,
    on_which,
    parts,
    piece_name,
    pieces,
    with_piece,
    without_piece,
)
from game.rules.classic.roster.useless_kit import wasted_on


def kit_offers(campaign: ClassicCampaign, member: ClassicFighter) -> Iterator[Offer]:
    gang, ways_off = campaign.gangs[member.gang], list(_ways_off(campaign, member))
    return outfitting.kit_offers(gang, member, RULE, item_badge, ways_off, partial(ways_on, campaign, member))


def ways_on(campaign: ClassicCampaign, member: ClassicFighter, piece: str) -> Iterator[Way]:
    """An add-on has one for each gun that it could go on."""
    recruit = member.recruit
    for gun in (guns_for(recruit.kit, piece) if is_add_on(piece) else []) or [""]:
        kit = with_piece(recruit.kit, piece, gun)
        why_not = wasted_on(recruit, piece, gun) or _objection(campaign, member, kit)
        yield Way(piece, kit, why_not, on_which(recruit.kit, piece, gun))


def _ways_off(campaign: ClassicCampaign, member: ClassicFighter) -> Iterator[Way]:
    kit = member.recruit.kit
    for piece in dict.fromkeys(pieces(kit)):
        _, *add_ons = parts(piece)
        left = without_piece(kit, piece)
        yield Way(piece, left, _objection(campaign, member, left))
        yield from (Way(each, without_piece(kit, each, piece), "", on_which(kit, each, piece)) for each in add_ons)


def _objection(campaign: ClassicCampaign, member: ClassicFighter, kit: tuple[str, ...]) -> str:
    recruit, weapons = mounted(campaign, member), armoury().weapons
    if len(kit) - len(removable(kit)) < len(recruit.kit) - len(removable(recruit.kit)):
        return "An implant does not come out."
    if not member.battles and any(item in weapons and weapons[item].rare and item not in recruit.kit for item in kit):
        return "A recruit carries no rare weapon until after a first battle."
    new = set(replace(recruit, kit=kit).faults()) - set(recruit.faults())
    return sentences(sorted(new)[:1])


def dismantling(gang: ClassicGang) -> Iterator[Offer]:
    """Of the guns in the stash."""

    def take_apart(piece: str) -> Steps[None]:
        changes = (change(gang, stash=(*without(gang.stash, piece), *parts(piece))),)
        yield Event(RULE, f"Taken apart: {piece_name(piece)}.", gang.id, changes=changes)

    for piece in (each for each in dict.fromkeys(gang.stash) if parts(each)[1:]):
        yield outfitting.for_item(f"split:{piece}", item_badge(piece), "Take apart", partial(take_apart, piece))
