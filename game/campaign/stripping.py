"""Selling a bike or a rig, or a gun or a fitting off it."""

from typing import NamedTuple

from game.campaign.books import noted, paid, stashed
from game.campaign.offers import Offer
from game.campaign.state import AnyCampaign, Asset, Gang, leaves
from game.core.events import Change, Event
from game.core.steps import Steps


class Part(NamedTuple):
    action: str
    label: str
    rule: str
    weapons: tuple[str, ...] = ()  # that come off with it


def selling(gang: Gang, vehicle: Asset, price: int, rule: str, group: str, hint: str = "") -> Offer:
    def sell() -> Steps[None]:
        yield paid(gang, price, Event(rule, f"{gang.name} sell {vehicle.name}.", changes=(leaves(vehicle),)))

    hint = hint or "It leaves the gang, with all that is fitted to it."
    return Offer("sell", "Sell it", rule, hint, does=sell, group=group, icon="trash", price=-price, deliberate=True)


def taking_off(
    campaign: AnyCampaign, gang: Gang, vehicle: Asset, part: Part, bare: Change, cost: int, why_not: str, rule: str
) -> Offer:
    """`cost` is the part's own, without its weapons."""

    def strip() -> Steps[None]:
        event = Event(rule, f"Taken off {vehicle.name}: {part.label}.", changes=(bare, stashed(gang, *part.weapons)))
        yield noted(campaign, vehicle, paid(gang, cost // 2, event))

    hint, price = "It sells for half." + " Its weapons go to the stash." * bool(part.weapons), -(cost // 2)
    action, label, entry, _ = part
    return Offer(action, label, entry, hint, why_not, strip, "Take off", icon="minus", price=price, deliberate=True)
