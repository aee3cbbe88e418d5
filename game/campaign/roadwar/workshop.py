"""Repairing, stripping, buying and selling vehicles."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.campaign.books import new_id, paid, too_dear
from game.campaign.names import names_in_use, unused_name
from game.campaign.offers import NameOffer, Offer
from game.campaign.roadwar.fitting_out import mount_offers, upgrade_offers
from game.campaign.roadwar.sheets import fitting_name, mount_name
from game.campaign.roadwar.spoils import REPAIR
from game.campaign.roadwar.state import RoadCampaign, RoadGang, RoadVehicle, wastes
from game.campaign.roadwar.stowing import stowage_offers
from game.campaign.state import enters
from game.campaign.stripping import Part, selling, taking_off
from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.roadwar.roster.armoury import armoury
from game.rules.roadwar.roster.gang import RULE
from game.rules.roadwar.vehicles import catalogue
from game.rules.roadwar.vehicles.design import Damage, RigDesign
from game.rules.roadwar.vehicles.legality import design_faults
from game.rules.roadwar.vehicles.state import new_rig

MOST_VEHICLES = 6
DESTROYED = "Destroyed: it works again from Toughness 1."


def vehicle_offers(campaign: RoadCampaign, vehicle: RoadVehicle) -> Iterator[Offer]:
    gang = campaign.gangs[vehicle.gang]
    yield from _repairs(gang, vehicle)
    yield from upgrade_offers(campaign, vehicle)
    yield from mount_offers(campaign, vehicle)
    yield from stowage_offers(campaign, vehicle)
    yield from _removals(campaign, gang, vehicle)
    owed = wastes().repair_price * sum(damage.toughness + damage.wounds for damage in vehicle.design.damage)
    price = max(vehicle.value // 10, (vehicle.value - owed) // 2)
    hint = "Half of its cost less its repairs, and at least a tenth of its cost."
    yield selling(gang, vehicle, price, RULE, "Vehicle", hint)


def _repairs(gang: RoadGang, vehicle: RoadVehicle) -> Iterator[Offer]:
    price, design = wastes().repair_price, vehicle.design

    def repair(damage: Damage, stat: str, label: str) -> Steps[None]:
        mended = damage._replace(**{stat: getattr(damage, stat) - 1})
        left = (mended if each == damage else each for each in design.damage)
        repaired = replace(design, damage=tuple(each for each in left if each.toughness or each.wounds))
        text = f"{vehicle.name} is repaired: {label}."
        yield paid(gang, -price, Event(REPAIR, text, target=vehicle.id, changes=(change(vehicle, design=repaired),)))

    rig = new_rig("", "", design)
    for damage in design.damage:
        part = rig.part(damage.part)
        for stat in (stat for stat in ("toughness", "wounds") if getattr(damage, stat)):
            now, whole = getattr(part, stat), getattr(part.whole, stat)
            label = f"{part.label}, {stat.capitalize()} {now + 1} of {whole}"
            hint = DESTROYED if part.destroyed else f"Mends one point, from {now}."
            does = partial(repair, damage, stat, label)
            action, why_not = f"repair:{part.id}:{stat}", too_dear(gang, price)
            yield Offer(action, label, REPAIR, hint, why_not, does, "Repairs", icon="repair", price=price)


def _removals(campaign: RoadCampaign, gang: RoadGang, vehicle: RoadVehicle) -> Iterator[Offer]:
    """Damage names mounts and gear by their order, so nothing comes off until it is mended."""
    design = vehicle.design

    def offer(part: Part, bare: RigDesign) -> Offer:
        cost = design.cost - bare.cost - sum(armoury().weapons[each].cost for each in part.weapons)
        fault = "".join(f"Without it: {each}" for each in design_faults(bare)[:1])
        why_not = "Repair the vehicle first." if design.damage else fault
        return taking_off(campaign, gang, vehicle, part, change(vehicle, design=bare), cost, why_not, RULE)

    for number, mount in enumerate(design.mounts):
        upgrade, kind = catalogue.upgrades()[mount.kind], catalogue.mounts()[mount.kind]
        guns = () if kind.weapon else (mount.weapon,) * kind.guns
        label = mount_name(mount.kind, mount.weapon)
        yield offer(Part(f"unmount:{number}", label, upgrade.rule, guns), design.without_mount(number))
    for number, (fitting, upgrade) in enumerate(design.fitted):
        part = Part(f"strip:{number}", fitting_name(design, number), upgrade.rule, fitting.contents)
        yield offer(part, design.without_fitting(number))


def no_room_for_a_vehicle(campaign: RoadCampaign, gang: str) -> str:
    return f"A gang buys no more than {MOST_VEHICLES} vehicles." * (len(campaign.vehicles_of(gang)) >= MOST_VEHICLES)


def bare_rigs(campaign: RoadCampaign) -> Iterator[tuple[str, RigDesign]]:
    """Each hull on each drive, with what to call that."""
    for hull in catalogue.hulls().values():
        for drive in catalogue.drives():
            yield f"{hull.name} hull on {drive}", RigDesign(unused_name(campaign, f"{hull.name} rig"), hull.id, drive)


def showroom(campaign: RoadCampaign, gang: RoadGang) -> Iterator[Offer]:
    def buy(design: RigDesign, name: str) -> Steps[None]:
        vehicle = RoadVehicle(id=(yield from new_id(campaign, "v")), gang=gang.id, design=replace(design, name=name))
        yield paid(gang, -design.cost, Event(RULE, f"{gang.name} buy {name}.", changes=(enters(vehicle),)))

    crowded = no_room_for_a_vehicle(campaign, gang.id)
    for label, design in bare_rigs(campaign):
        yield NameOffer(
            f"vehicle:{design.hull}:{design.drive}",
            label,
            RULE,
            f"Movement {design.profile.move}, seats {design.profile.crew}",
            next(iter(design_faults(design)), "") or crowded or too_dear(gang, design.cost),
            group="Vehicles",
            icon="garage",
            price=design.cost,
            suggestion=design.name,
            taken=names_in_use(campaign),
            names=partial(buy, design),
        )
