"""Repairing, fitting out, buying and selling vehicles."""

from collections.abc import Iterator
from functools import lru_cache, partial

from msgspec.structs import replace

from game.campaign.books import new_id, noted, paid, too_dear, without
from game.campaign.names import names_in_use, unused_name
from game.campaign.offers import NameOffer, Offer
from game.campaign.roadwar.spoils import REPAIR
from game.campaign.roadwar.state import RoadCampaign, RoadGang, RoadVehicle, wastes
from game.campaign.state import enters, leaves
from game.campaign.stripping import Part, taking_off
from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.roadwar.armoury import MOUNTABLE, armoury
from game.rules.roadwar.roster import RULE
from game.rules.roadwar.vehicles import catalogue
from game.rules.roadwar.vehicles.design import Damage, Fitting, Mount, RigDesign, fitting_cost
from game.rules.roadwar.vehicles.state import new_rig

MOST_VEHICLES, MOST_UPGRADES, MOST_MOUNTS = 6, 30, 12


def vehicle_offers(campaign: RoadCampaign, vehicle: RoadVehicle) -> Iterator[Offer]:
    gang = campaign.gangs[vehicle.gang]
    yield from _repairs(gang, vehicle)
    yield from _upgrades(campaign, gang, vehicle)
    yield from _mounts(campaign, gang, vehicle)
    yield from _removals(campaign, gang, vehicle)
    owed = wastes().repair_price * sum(damage.toughness + damage.wounds for damage in vehicle.design.damage)
    price = max(vehicle.value // 10, (vehicle.value - owed) // 2)

    def sell() -> Steps[None]:
        yield paid(gang, price, Event(RULE, f"{gang.name} sell {vehicle.name}.", changes=(leaves(vehicle),)))

    hint = "Half of its cost less its repairs, and at least a tenth of its cost."
    yield Offer("sell", "Sell it", RULE, hint, does=sell, group="Vehicle", icon="trash", price=-price, deliberate=True)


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
            hint = "Destroyed: it works again from Toughness 1." * part.destroyed
            does = partial(repair, damage, stat, label)
            action, why_not = f"repair:{part.id}:{stat}", too_dear(gang, price)
            yield Offer(action, label, REPAIR, hint, why_not, does, "Repairs", icon="repair", price=price)


def _refit(
    campaign: RoadCampaign, vehicle: RoadVehicle, design: RigDesign, what: str, price: int, stash: tuple[str, ...]
) -> Steps[None]:
    gang = campaign.gangs[vehicle.gang]
    changes = (change(vehicle, design=design), change(gang, stash=stash))
    yield noted(campaign, vehicle, paid(gang, -price, Event(RULE, f"{vehicle.name} gets {what}.", changes=changes)))


@lru_cache(maxsize=1024)  # every deal at the trading post asks again about every upgrade
def _first_legal(*designs: RigDesign) -> tuple[RigDesign, str]:
    """Or else the first, with what is wrong with it."""
    return next(((design, "") for design in designs if not design.faults()), None) or (
        designs[0],
        designs[0].faults()[0],
    )


def _upgrades(campaign: RoadCampaign, gang: RoadGang, vehicle: RoadVehicle) -> Iterator[Offer]:
    design = vehicle.design
    for key, upgrade in catalogue.upgrades().items():
        if key in catalogue.mounts() or len(design.upgrades) >= MOST_UPGRADES:
            continue
        hosts = max(1, design.hosts(upgrade))
        seats = range(1, max(2, design.profile.crew)) if upgrade.perch else range(1)
        held = _contents(gang, upgrade)
        fittings = [Fitting(key, on, seat, contents=held) for on in range(hosts) for seat in seats]
        fitted, why_not = _first_legal(*(replace(design, upgrades=(*design.upgrades, each)) for each in fittings))
        price = fitting_cost(Fitting(key))
        yield Offer(
            f"upgrade:{key}",
            upgrade.name,
            upgrade.rule,
            upgrade.effect + f" It is filled with {upgrade.holds} from the stash." * bool(upgrade.holds),
            why_not or too_dear(gang, price),
            partial(_refit, campaign, vehicle, fitted, upgrade.name, price, without(gang.stash, *held)),
            f"{upgrade.component.capitalize()} upgrades",
            icon="settings",
            price=price,
        )


def _contents(gang: RoadGang, upgrade: catalogue.Upgrade) -> tuple[str, ...]:
    weapons = [armoury().weapons[item] for item in gang.stash if item in armoury().weapons]
    wanted = ("mine",) if upgrade.holds == "mines" else ("pistol", "basic", "melee", "grenade")
    return tuple(weapon.id for weapon in weapons if weapon.kind in wanted)[: upgrade.capacity]


def _mounts(campaign: RoadCampaign, gang: RoadGang, vehicle: RoadVehicle) -> Iterator[Offer]:
    """For the guns that are in the stash."""
    design, weapons = vehicle.design, armoury().weapons
    spare = [item for item in dict.fromkeys(gang.stash) if item in weapons and weapons[item].kind in MOUNTABLE]
    for key, kind in catalogue.mounts().items() if len(design.mounts) < MOST_MOUNTS else ():
        upgrade = catalogue.upgrades()[key]
        for gun in [""] if kind.weapon else [item for item in spare if gang.stash.count(item) >= kind.guns]:
            mounts = (Mount(key, gun, seat) for seat in range(design.profile.crew))
            fitted, why_not = _first_legal(*(replace(design, mounts=(*design.mounts, each)) for each in mounts))
            label = f"{upgrade.name}: {weapons[gun].name}" if gun else upgrade.name
            stash = without(gang.stash, *[gun] * kind.guns) if gun else gang.stash
            does = partial(_refit, campaign, vehicle, fitted, label, upgrade.cost, stash)
            why_not = why_not or too_dear(gang, upgrade.cost)
            yield Offer(
                f"mount:{key}:{gun}",
                label,
                upgrade.rule,
                upgrade.effect,
                why_not,
                does,
                "Mounts",
                weapon=gun,
                price=upgrade.cost,
            )


def _removals(campaign: RoadCampaign, gang: RoadGang, vehicle: RoadVehicle) -> Iterator[Offer]:
    """Damage names mounts and gear by their order, so nothing comes off until it is mended."""
    design = vehicle.design

    def offer(part: Part, bare: RigDesign) -> Offer:
        cost = design.cost - bare.cost - sum(armoury().weapons[each].cost for each in part.weapons)
        fault = "".join(f"Without it: {each}" for each in bare.faults()[:1])
        why_not = "Repair the vehicle first." if design.damage else fault
        return taking_off(campaign, gang, vehicle, part, change(vehicle, design=bare), cost, why_not, RULE)

    for number, mount in enumerate(design.mounts):
        upgrade, kind = catalogue.upgrades()[mount.kind], catalogue.mounts()[mount.kind]
        guns = () if kind.weapon else (mount.weapon,) * kind.guns
        label = f"{upgrade.name}: {armoury().weapons[guns[0]].name}" if guns else upgrade.name
        yield offer(Part(f"unmount:{number}", label, upgrade.rule, guns), design.without_mount(number))
    for number, (fitting, upgrade) in enumerate(design.fitted):
        yield offer(
            Part(f"strip:{number}", upgrade.name, upgrade.rule, fitting.contents), design.without_fitting(number)
        )


def showroom(campaign: RoadCampaign, gang: RoadGang) -> Iterator[Offer]:
    def buy(design: RigDesign, name: str) -> Steps[None]:
        vehicle = RoadVehicle(id=(yield from new_id(campaign, "v")), gang=gang.id, design=replace(design, name=name))
        yield paid(gang, -design.cost, Event(RULE, f"{gang.name} buy {name}.", changes=(enters(vehicle),)))

    crowded = f"A gang buys no more than {MOST_VEHICLES} vehicles." * (
        len(campaign.vehicles_of(gang.id)) >= MOST_VEHICLES
    )
    for hull in catalogue.hulls().values():
        for drive in catalogue.drives():
            design = RigDesign(unused_name(campaign, f"{hull.name} rig"), hull.id, drive)
            yield NameOffer(
                f"vehicle:{hull.id}:{drive}",
                f"{hull.name} hull on {drive}",
                RULE,
                f"Movement {design.profile.move}, seats {design.profile.crew}",
                next(iter(design.faults()), "") or crowded or too_dear(gang, design.cost),
                group="Vehicles",
                icon="garage",
                price=design.cost,
                suggestion=design.name,
                taken=names_in_use(campaign),
                names=partial(buy, design),
            )
