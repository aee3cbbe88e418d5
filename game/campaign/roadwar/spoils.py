"""What changes hands after a battle: captives, and vehicles as the battle left them."""

from functools import partial

from msgspec.structs import replace

from game.campaign.books import depart, noted, paid, stashed
from game.campaign.dice import at_random, roll_for, throw
from game.campaign.offers import Offer
from game.campaign.ransom import bargain, captured, freed
from game.campaign.roadwar.crews import crewed, runs
from game.campaign.roadwar.state import RoadCampaign, RoadFighter, wastes
from game.campaign.state import Task
from game.core.events import Event, Modifier, change
from game.core.steps import Steps
from game.rules.roadwar.vehicles.design import Damage

CAPTURE, STOLEN, REPAIR = "modern.capture", "road.stolen", "road.post-repair"


def vehicles_return(campaign: RoadCampaign, task: Task) -> Steps[None]:
    for fate in campaign.outcome.vehicles:
        vehicle = campaign.vehicles[fate.vehicle]
        design = replace(vehicle.design, damage=tuple(Damage(*each) for each in fate.damage))
        if design != vehicle.design:
            points = sum(damage.toughness + damage.wounds for damage in design.damage)
            text = f"{vehicle.name} {'limps' if runs(design) else 'is towed'} home. Points of damage: {points}."
            yield noted(
                campaign, vehicle, Event(REPAIR, text, changes=(change(vehicle, design=design),), tone="warning")
            )
        if fate.taken_by:
            thieves, back = campaign.gangs[fate.taken_by], fate.taken_by == vehicle.stolen_from
            owner = "" if back else vehicle.stolen_from or vehicle.gang
            taken = change(
                vehicle, gang=thieves.id, stolen_from=owner, design=crewed(design, [""] * design.profile.crew)
            )
            text = f"{thieves.name} {'recover' if back else 'keep'} {vehicle.name}."
            yield noted(campaign, vehicle, Event(STOLEN, text, thieves.id, changes=(taken,), flash="Changes hands"))


def take_captives(campaign: RoadCampaign, task: Task) -> Steps[None]:
    result = campaign.outcome
    for member in campaign.members.values():
        if {member.gang, member.captor} == set(result.placings):
            if member.gang == result.winner:
                yield freed(campaign, member, Event(CAPTURE, f"With the victory, {member.name} is set free."))
            else:
                yield Event(CAPTURE, f"{member.name} is still held.", changes=(change(member, rescue="tried"),))
    living = [fate for fate in result.fates if (alive := campaign.members.get(fate.member)) and not alive.dying]
    for fate in (fate for fate in living if fate.seized):
        member, captor = campaign.members[fate.member], next(gang for gang in result.placings if gang != fate.gang)
        yield captured(campaign, member, captor, Event(CAPTURE, f"{member.name} is carried off in the claw."))
    if victor := result.held_the_field:
        out = sum(fate.status == "out" and fate.gang != victor for fate in result.fates)
        beaten = (fate for fate in living if fate.status == "out" and fate.gang != victor and not fate.seized)
        if lying := [campaign.members[fate.member] for fate in beaten]:
            search = f"{campaign.gangs[victor].name} hold the field, and search it for prisoners"
            found, none, needs = f"{search}.", f"{search} in vain.", wastes().capture_on - out
            bonus = (Modifier(out, "enemies Out of Action", CAPTURE),)
            if (yield from roll_for(needs, CAPTURE, "Capture", found, none, dice="2D6", actor=victor, modifiers=bonus)):
                member = yield from at_random(lying)
                yield captured(campaign, member, victor, Event(CAPTURE, f"{member.name} is taken prisoner."))


def settle_captive(campaign: RoadCampaign, task: Task) -> Steps[None]:
    member = campaign.members[task.subject]
    if member.captor:
        label, does = f"Sell, for {wastes().captive_price}", partial(sold, campaign, member)
        sale = Offer("sell", label, CAPTURE, "The gang keeps the kit.", does=does, icon="loot")
        yield from bargain(campaign, member, CAPTURE, "Beat the captors in battle.", [sale])


def sold(campaign: RoadCampaign, member: RoadFighter) -> Steps[None]:
    captor, price = campaign.gangs[member.captor], (yield from throw(wastes().captive_price))
    text = f"{captor.name} sell {member.name} for {price.total} credits, and keep the kit."
    sale = price.event(CAPTURE, "Price", text, changes=(stashed(captor, *member.recruit.kit),), tone="bad")
    yield from depart(campaign, member, "Sold", paid(captor, price.total, sale))
