"""Bikes after a battle."""

from msgspec.structs import replace

from game.campaign.books import noted, paid, quietly, stashed, without
from game.campaign.classic.fighters.injuries import captor_of, roll_with_help
from game.campaign.classic.state import ClassicBike, ClassicCampaign
from game.campaign.classic.tables import underhive
from game.campaign.dice import Row, at_random, roll_for, throw
from game.campaign.offers import Offer, choose
from game.campaign.ransom import captured
from game.campaign.state import Task, leaves
from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.classic.roster.armoury import armoury
from game.rules.classic.roster.injury_list import injury_list
from game.rules.classic.vehicles.bikes.machines import SIDE_CAR, fittings
from game.rules.classic.vehicles.bikes.spec import Gun

RULE, AFTER_BATTLE, CAPTURED = "bike.serious-damage", "bike.after-battle", "bike.captured"
SCRAP = 10
_EASY_REPAIR = 3
_NOT_AGAIN = ("scrap", "captured", "miracle", "repaired", "multiple")
_WORTH_A_MECHANIC = ("scrap", "multiple", "captured")


def after_battle(campaign: ClassicCampaign, task: Task) -> Steps[None]:
    bike = campaign.vehicles[task.subject]
    state = next(fate.state for fate in campaign.outcome.vehicles if fate.vehicle == bike.id)
    if state == "sunk":
        text = f"{bike.name} lies at the bottom of the river, with all that was fitted to it."
        yield Event(AFTER_BATTLE, text, actor=bike.gang, changes=(leaves(bike),), tone="bad")
        return
    if state == "sputtering":
        yield Event(AFTER_BATTLE, f"{bike.name} was only sputtering, and is put right.", target=bike.id)
        return
    if state == "down":
        easy, hard = (f"{bike.name} was down, and {how}." for how in ("is soon running again", "needs real work"))
        if (yield from roll_for(_EASY_REPAIR, AFTER_BATTLE, "Repair", easy, hard, under=True, target=bike.id)):
            return
    yield quietly(change(bike, in_repair=True))
    table = underhive().serious_damage
    row, event = yield from roll_with_help(
        campaign, bike.gang, table, "master-mechanic", RULE, bike.name, _WORTH_A_MECHANIC
    )
    yield from _suffer(campaign, bike, row, event)


def _suffer(campaign: ClassicCampaign, bike: ClassicBike, row: Row, event: Event) -> Steps[None]:
    event.target, faults = bike.id, bike.spec.faults
    if row.id == "scrap":
        event.changes, event.tone = (leaves(bike),), "bad"
        yield paid(campaign.gangs[bike.gang], SCRAP, event)
        return
    if row.id == "captured":
        captor = captor_of(campaign, bike.gang)
        yield event
        yield captured(campaign, bike, captor, Event(CAPTURED, f"{campaign.gangs[captor].name} have {bike.name}."))
        return
    if row.id in injury_list().bike_faults:
        event.changes = (change(bike, spec=replace(bike.spec, faults=(*faults, row.id))),)
        event.tone = "good" if row.id == "survivor" else "bad"
    yield noted(campaign, bike, event)
    if row.id == "multiple":
        yield from _multiple(campaign, bike)
    elif row.id == "customisation":
        yield from _loses_a_part(campaign, bike)
    elif row.id == "miracle" and (old := [fault for fault in dict.fromkeys(faults) if fault != "survivor"]):
        listed = injury_list().bike_faults
        offers = [Offer(fault, listed[fault].name, RULE, listed[fault].gist, icon="repair") for fault in old]
        fault = yield from choose(bike.gang, "miracle-fix", "Which fault is mended?", offers, subject=bike.id)
        mended = (change(bike, spec=replace(bike.spec, faults=without(faults, fault))),)
        yield noted(campaign, bike, Event(RULE, f"{listed[fault].name} is mended.", changes=mended, tone="good"))


def _multiple(campaign: ClassicCampaign, bike: ClassicBike) -> Steps[None]:
    count = yield from throw("D6")
    yield count.event(RULE, "Problems", f"{bike.name} rolls {count.total} more.", target=bike.id)
    for _ in range(count.total):
        row, event = yield from roll_with_help(campaign, bike.gang, underhive().serious_damage, "", RULE, bike.name, ())
        if row.id in _NOT_AGAIN:
            event.text, event.flash = f"{row.name} is ignored here.", ""
            yield event
        else:
            yield from _suffer(campaign, bike, row, event)


def _loses_a_part(campaign: ClassicCampaign, bike: ClassicBike) -> Steps[None]:
    """A gun that has lost its mount, or its side car, goes to the stash."""
    spec, gang = bike.spec, campaign.gangs[bike.gang]
    parts: list[str | Gun] = [*spec.customisations, *spec.guns]
    if not parts:
        yield Event(RULE, "It has none to lose.", target=bike.id)
        return
    part = yield from at_random(parts)
    if isinstance(part, Gun):
        fitting, cost, loose = part.mount, part.cost - armoury().weapons[part.weapon].cost, [part]
    else:
        fitting, cost = part, fittings()[part].cost
        loose = [gun for gun in spec.guns if gun.in_side_car and part == SIDE_CAR]
    left = tuple(each for each in spec.customisations if each != part)
    changes = (
        change(bike, spec=replace(bike.spec, customisations=left, guns=without(spec.guns, *loose))),
        stashed(gang, *(g.weapon for g in loose)),
    )
    event = Event(RULE, f"{bike.name} loses its {fittings()[fitting].name}.", changes=changes, tone="bad")
    yield noted(campaign, bike, paid(gang, cost // 4, event))
