"""Buying a vehicle an upgrade or a mount, and choosing where it goes."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from msgspec.structs import replace

from game.campaign.books import noted, paid, too_dear, without
from game.campaign.offers import CANCEL, Offer, choose
from game.campaign.roadwar.crews import seating, whole_roster
from game.campaign.roadwar.sheets import mount_name, seat_name
from game.campaign.roadwar.state import RoadCampaign, RoadVehicle
from game.campaign.roadwar.stowing import fill
from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.roadwar.roster.armoury import MOUNTABLE, armoury
from game.rules.roadwar.roster.gang import RULE, hands_full
from game.rules.roadwar.vehicles import catalogue
from game.rules.roadwar.vehicles.catalogue import BEARINGS, NEEDS, Upgrade
from game.rules.roadwar.vehicles.design import Fitting, Mount, RigDesign, weapon_of
from game.rules.roadwar.vehicles.legality import design_faults

TOPIC = "fitting"
MOST_UPGRADES, MOST_MOUNTS = 30, 12
_PROMPTS = {
    "on": "What is it fitted to?",
    "seat": "Whose seat is it built on?",
    "side": "Which side does it go on?",
    "gunner": "Who fires it?",
    "facing": "Which way does it face?",
}
_MEANINGS = {
    "on": "It works on this one alone.",
    "seat": "It serves whoever has this seat.",
    "side": "It works to the vehicle's {}.",
    "gunner": "Whoever has this seat fires it.",
    "facing": "Its arc of fire is to the vehicle's {}.",
}


class Way(NamedTuple):
    """One way to fit something: the answer to each of `_PROMPTS` that it has, and the design that comes of it."""

    answers: tuple[tuple[str, int | str], ...]
    design: RigDesign


def _ways_to_fit(design: RigDesign, upgrade: Upgrade) -> Iterator[Way]:
    for on in range(max(1, design.hosts(upgrade))):
        for seat in range(1, max(2, design.profile.crew)) if upgrade.perch else (0,):
            for side in upgrade.sides or (None,):
                fitted = replace(design, upgrades=(*design.upgrades, Fitting(upgrade.id, on, seat, side)))
                yield Way((("on", on), ("seat", seat), ("side", side or "")), fitted)


def _ways_to_mount(design: RigDesign, upgrade: Upgrade, gun: str) -> Iterator[Way]:
    swivels = catalogue.mounts()[upgrade.id].part == "pintle-mount"
    for seat in range(design.profile.crew):
        for side, facing in BEARINGS.items() if swivels else [("front", 0.0)]:
            mount = Mount(upgrade.id, gun, seat, facing=facing)
            yield Way((("gunner", seat), ("facing", side)), replace(design, mounts=(*design.mounts, mount)))


def ways_for(design: RigDesign, key: str, gun: str) -> Iterator[Way]:
    upgrade = catalogue.upgrades()[key]
    return _ways_to_mount(design, upgrade, gun) if key in catalogue.mounts() else _ways_to_fit(design, upgrade)


@lru_cache(maxsize=1024)  # every deal at the trading post asks again about every upgrade
def _fits_nowhere(design: RigDesign, key: str, gun: str) -> str:
    """If every way is illegal, what is wrong with the one that comes nearest."""
    tried = []
    for way in ways_for(design, key, gun):
        if not (faults := design_faults(way.design)):
            return ""
        tried.append(faults)
    return min(reversed(tried), key=len)[0]


def _answer(campaign: RoadCampaign, vehicle: RoadVehicle, upgrade: Upgrade, way: Way, step: int) -> Offer:
    (asked, value), design = way.answers[step], vehicle.design
    offer = Offer(f"{asked}:{value}", str(value).capitalize(), upgrade.rule, icon="turn")
    if isinstance(value, str):
        return offer
    if asked == "on" and upgrade.per != "mount":
        offer.label, offer.icon = "Second engine" if value else "Engine", "engine"
    elif asked == "on":
        mount = design.mounts[value]
        offer.weapon, offer.label = weapon_of(mount), armoury().weapons[weapon_of(mount)].name
        offer.hint = f"{catalogue.upgrades()[mount.kind].name}, fired by the {seat_name(design, mount.seat)}."
    else:
        member = campaign.members.get(seating(campaign, vehicle.gang)[vehicle.id, value])
        offer.label = f"{seat_name(design, value).capitalize()}: {member.name if member else 'empty'}"
        offer.icon, offer.about = "seat", member.id if member else ""
        if member and way.design.role(value) != design.role(value):
            offer.hint = hands_full(member.name, way.design.role(value), member.recruit.kit)
    return offer


def _place(campaign: RoadCampaign, vehicle: RoadVehicle, upgrade: Upgrade, gun: str) -> Steps[RigDesign | None]:
    """It asks whatever has more than one legal answer, or one with a drawback. None if the player backs out."""
    ways: Sequence[Way] = [way for way in ways_for(vehicle.design, upgrade.id, gun) if not design_faults(way.design)]
    for step, (asked, _) in enumerate(ways[0].answers):
        distinct = {way.answers[step]: way for way in ways}.values()
        offers = [_answer(campaign, vehicle, upgrade, way, step) for way in distinct]
        if len(offers) > 1 or (asked == "gunner" and offers[0].hint):
            back_out = Offer(CANCEL, "Do not buy it", upgrade.rule, "Nothing is paid.", icon="close")
            prompt = f"{upgrade.name} for {vehicle.name}. {_PROMPTS[asked]}"
            usual = min(offers, key=lambda offer: bool(offer.hint)).action
            for offer, way in zip(offers, distinct, strict=True):
                offer.hint = offer.hint or _MEANINGS[asked].format(way.answers[step][1])
            action = yield from choose(vehicle.gang, TOPIC, prompt, [*offers, back_out], default=usual)
            if action == CANCEL:
                return None
            ways = [way for way in ways if f"{asked}:{way.answers[step][1]}" == action]
    return ways[0].design


def _buy(campaign: RoadCampaign, vehicle: RoadVehicle, upgrade: Upgrade, label: str, gun: str) -> Steps[None]:
    if (design := (yield from _place(campaign, vehicle, upgrade, gun))) is None:
        # A bot draws its choices from the log, and would otherwise make the same two for ever.
        yield Event(RULE, f"{vehicle.name} goes without {label}.")
        return
    gang, guns = campaign.gangs[vehicle.gang], [gun] * catalogue.mounts()[upgrade.id].guns if gun else []
    changes = (change(vehicle, design=design), change(gang, stash=without(gang.stash, *guns)))
    event = Event(RULE, f"{vehicle.name} gets {label}.", changes=changes)
    yield noted(campaign, vehicle, paid(gang, -upgrade.cost, event))
    if upgrade.holds:
        yield from fill(campaign, vehicle, len(design.upgrades) - 1)


def _offer(campaign: RoadCampaign, vehicle: RoadVehicle, upgrade: Upgrade, action: str, group: str, gun: str) -> Offer:
    label = mount_name(upgrade.id, gun) if gun else upgrade.name
    why_not = _fits_nowhere(vehicle.design, upgrade.id, gun) or too_dear(campaign.gangs[vehicle.gang], upgrade.cost)
    does = partial(_buy, campaign, vehicle, upgrade, label, gun)
    return Offer(action, label, upgrade.rule, upgrade.effect, why_not, does, group, weapon=gun, price=upgrade.cost)


def upgrade_offers(campaign: RoadCampaign, vehicle: RoadVehicle) -> Iterator[Offer]:
    lacking = whole_roster(campaign, vehicle.gang).lacks()
    for key, upgrade in catalogue.upgrades().items() if len(vehicle.design.upgrades) < MOST_UPGRADES else ():
        if key not in catalogue.mounts():
            offer = _offer(
                campaign, vehicle, upgrade, f"upgrade:{key}", f"{upgrade.component.capitalize()} upgrades", ""
            )
            offer.icon = "settings"
            offer.hint += " You load it from the stash." * bool(upgrade.holds)
            if upgrade.needs in lacking:
                offer.hint, offer.deliberate = f"It does nothing without {NEEDS[upgrade.needs]}.", True
            yield offer


def mount_offers(campaign: RoadCampaign, vehicle: RoadVehicle) -> Iterator[Offer]:
    """For the guns that are in the stash."""
    stash, weapons = campaign.gangs[vehicle.gang].stash, armoury().weapons
    spare = [item for item in dict.fromkeys(stash) if item in weapons and weapons[item].kind in MOUNTABLE]
    for key, kind in catalogue.mounts().items() if len(vehicle.design.mounts) < MOST_MOUNTS else ():
        for gun in [""] if kind.weapon else [item for item in spare if stash.count(item) >= kind.guns]:
            yield _offer(campaign, vehicle, catalogue.upgrades()[key], f"mount:{key}:{gun}", "Mounts", gun)
