"""Moving weapons and mines between the stash and a vehicle's Weapons Cache or Mine Dropper."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.campaign.books import stashed, unstashed, without
from game.campaign.offers import DONE, Offer, choose, done
from game.campaign.outfitting import for_item
from game.campaign.roadwar.sheets import item_badge
from game.campaign.roadwar.state import RoadCampaign, RoadVehicle
from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.roadwar.roster.armoury import armoury
from game.rules.roadwar.vehicles.legality import design_faults

TOPIC = "stowing"


def _moves(campaign: RoadCampaign, vehicle: RoadVehicle, number: int) -> Iterator[Offer]:
    """Into the upgrade with this number, and out of it."""
    gang, design, weapons = campaign.gangs[vehicle.gang], vehicle.design, armoury().weapons
    fitting, upgrade = design.fitted[number]
    twins = [n for n, each in enumerate(design.upgrades) if each.id == fitting.id]
    name = upgrade.name + f" {twins.index(number) + 1}" * (len(twins) > 1)

    def offer(item: str, loads: bool) -> Offer:
        held = replace(fitting, contents=(*fitting.contents, item) if loads else without(fitting.contents, item))
        after = replace(design, upgrades=(*design.upgrades[:number], held, *design.upgrades[number + 1 :]))
        badge, where = item_badge(item), f"{vehicle.name}'s {name}"
        text = f"{badge.label} goes {f'into {where}' if loads else f'from {where} to the stash'}."
        changes = (change(vehicle, design=after), (unstashed if loads else stashed)(gang, item))
        does = partial(_happens, Event(upgrade.rule, text, changes=changes))
        action, group = ("stow", f"Load {name}") if loads else ("unstow", f"Unload {name}")
        return for_item(f"{action}:{number}:{item}", badge, group, does, next(iter(design_faults(after)), ""))

    for item in dict.fromkeys(gang.stash):
        if item in weapons and (weapons[item].kind == "mine") == (upgrade.holds == "mines"):
            yield offer(item, True)
    yield from (offer(item, False) for item in dict.fromkeys(fitting.contents))


def _happens(event: Event) -> Steps[None]:
    yield event


def stowage_offers(campaign: RoadCampaign, vehicle: RoadVehicle) -> Iterator[Offer]:
    for number, (_, upgrade) in enumerate(vehicle.design.fitted):
        if upgrade.holds:
            yield from _moves(campaign, vehicle, number)


def fill(campaign: RoadCampaign, vehicle: RoadVehicle, number: int) -> Steps[None]:
    """Of one that has just been bought."""
    while offers := list(_moves(campaign, vehicle, number)):
        fitting, upgrade = vehicle.design.fitted[number]
        load = f"It holds {len(fitting.contents)} of {upgrade.capacity}."
        prompt = f"What goes in {vehicle.name}'s {upgrade.name}? {load}"
        offers.append(done("That is all", upgrade.rule))
        if (yield from choose(vehicle.gang, TOPIC, prompt, offers, default=DONE)) == DONE:
            return
