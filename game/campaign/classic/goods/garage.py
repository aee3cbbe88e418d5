"""Buying, customising and handing out bikes."""

from collections.abc import Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from game.campaign import outfitting
from game.campaign.books import noted, paid, quietly, too_dear, without
from game.campaign.classic.fighters.recruiting import new_bike
from game.campaign.classic.state import ClassicBike, ClassicCampaign, ClassicFighter, ClassicGang
from game.campaign.offers import Offer
from game.campaign.stripping import Part, selling, taking_off
from game.core.events import Change, Event, change
from game.core.steps import Steps
from game.rules.classic.roster.armoury import armoury
from game.rules.classic.roster.gang import sentences
from game.rules.classic.roster.useless_kit import idle_fitting
from game.rules.classic.vehicles.bikes.machines import SIDE_CAR, fittings, machines
from game.rules.classic.vehicles.bikes.spec import BIKER, MOUNTS, BikeSpec, Gun

RULE = "campaign.trade"
_GROUP = "Bike"


def breach(spec: BikeSpec, rider: ClassicFighter | None, ammunition: tuple[str, ...] = ()) -> str:
    """Why he may not ride such a bike, even with this added to his kit; empty if he may."""
    recruit = rider.recruit if rider else None
    wrench = bool(recruit and "wrench" in (recruit.role, recruit.recruited_as))
    breaches = spec.breaches((*recruit.kit, *ammunition) if recruit else (), for_a_wrench=wrench)
    return sentences(list(breaches)[:1])


def _ammunition(gang: ClassicGang, spec: BikeSpec, rider: ClassicFighter | None) -> tuple[str, ...]:
    """What he would take from the stash for a mounted gun that cannot fire without."""
    guns = (armoury().weapons[gun.weapon] for gun in spec.guns)
    empty = (gun for gun in guns if rider and not gun.loaded_with(rider.recruit.kit).modes)
    return tuple(mode.needs for gun in empty for mode in gun.modes if mode.needs in gang.stash)


def _loads(gang: ClassicGang, rider: ClassicFighter | None, ammunition: tuple[str, ...]) -> Steps[None]:
    if rider:
        for item in ammunition:
            way = outfitting.Way(item, (*rider.recruit.kit, item))
            yield from outfitting.takes_from_the_stash(gang, rider, way, armoury().items[item].name, RULE)


def _dismounts(campaign: ClassicCampaign, member: ClassicFighter) -> tuple[Change, ...]:
    """He gives up his claim on a bike that the enemy holds, too."""
    own = (bike for bike in campaign.vehicles.values() if bike.rider == member.id)
    return (change(member, rides_with=""), *(change(bike, rider="") for bike in own))


def seat_offers(campaign: ClassicCampaign, member: ClassicFighter) -> Iterator[Offer]:
    gang, own = campaign.gangs[member.gang], campaign.bike_of(member)

    def move(text: str, *changes: Change) -> Steps[None]:
        yield Event(RULE, f"{member.name} {text}.", target=member.id, changes=(*_dismounts(campaign, member), *changes))

    def ride(bike: ClassicBike, ammunition: tuple[str, ...]) -> Steps[None]:
        yield from move(f"now rides {bike.name}", change(bike, rider=member.id))
        yield from _loads(gang, member, ammunition)

    for bike in campaign.vehicles_of(gang.id):
        if not bike.rider or campaign.members[bike.rider].captor:
            hint = "Takes it into battle." + " Its old owners can then no longer rescue it." * bool(bike.taken_from)
            ammunition = _ammunition(gang, bike.spec, member)
            why_not, does = breach(bike.spec, member, ammunition), partial(ride, bike, ammunition)
            yield Offer(f"ride:{bike.id}", f"Ride {bike.name}", RULE, hint, why_not, does, _GROUP, icon="bike")
        elif bike is not own and member.rides_with != bike.id:
            aboard = sum(each.rides_with == bike.id for each in campaign.members_of(gang.id))
            why_not = "It has no free seat." * (aboard >= bike.spec.passengers)
            does = partial(move, f"is a passenger on {bike.name}", change(member, rides_with=bike.id))
            hint = f"Starts each battle aboard, with {campaign.members[bike.rider].name}."
            yield Offer(
                f"pillion:{bike.id}", f"Passenger on {bike.name}", RULE, hint, why_not, does, _GROUP, icon="seat"
            )
    if own or member.rides_with in campaign.vehicles:
        hint = f"{own.name} goes in the stash." if own else "Gives up the seat."
        yield Offer("walk", "Go on foot", RULE, hint, does=partial(move, "goes on foot"), group=_GROUP, icon="walk")


def may_get_a_bike(campaign: ClassicCampaign, member: ClassicFighter) -> bool:
    return (campaign.gangs[member.gang].house == BIKER or member.has(BIKER)) and not campaign.bike_of(member)


def gets_a_bike(campaign: ClassicCampaign, member: ClassicFighter, spec: BikeSpec) -> Steps[ClassicBike]:
    yield quietly(*_dismounts(campaign, member))
    return (yield from new_bike(campaign, campaign.gangs[member.gang], spec, member))


def mountings(spec: BikeSpec, items: Iterable[str]) -> Iterator[Gun]:
    """Each way to mount each of these that is a gun of the right sort."""
    weapons, places = armoury().weapons, (False, True) if SIDE_CAR in spec.customisations else (False,)
    guns = (item for item in items if item in weapons and weapons[item].kind in ("basic", "heavy"))
    return (Gun(item, mount, in_side_car) for item in guns for mount in MOUNTS for in_side_car in places)


def gun_key(gun: Gun) -> str:
    return f"{gun.weapon}:{gun.mount}:{gun.in_side_car:d}"


def gun_name(gun: Gun) -> str:
    return f"{fittings()[gun.mount].name}{' in the side car' * gun.in_side_car}: {armoury().weapons[gun.weapon].name}"


def showroom(campaign: ClassicCampaign, gang: ClassicGang, member: ClassicFighter) -> Iterator[Offer]:
    def buy(spec: BikeSpec) -> Steps[None]:
        bike = yield from gets_a_bike(campaign, member, spec)
        yield noted(campaign, bike, paid(gang, -spec.cost, Event(RULE, f"{gang.name} buy {bike.name}.")))

    if may_get_a_bike(campaign, member):
        for key, machine in machines().items():
            does, why_not = partial(buy, BikeSpec(key)), too_dear(gang, machine.cost)
            hint = f"M{machine.m} T{machine.t} W{machine.w}, seats {len(machine.seats)}"
            yield Offer(
                f"bike:{key}",
                f"Buy: {machine.name}",
                RULE,
                hint,
                why_not,
                does,
                _GROUP,
                icon="bike",
                price=machine.cost,
            )


def bike_offers(campaign: ClassicCampaign, bike: ClassicBike) -> Iterator[Offer]:
    gang, spec, rider = campaign.gangs[bike.gang], bike.spec, campaign.members.get(bike.rider)

    def refit(label: str, fitted: BikeSpec, price: int, stash: tuple[str, ...]) -> Steps[None]:
        changes = (change(bike, spec=fitted), change(gang, stash=stash))
        yield noted(campaign, bike, paid(gang, -price, Event(RULE, f"{bike.name} gets: {label}.", changes=changes)))
        yield from _loads(gang, rider, _ammunition(gang, fitted, rider))

    def offer(action: str, label: str, rule: str, fitted: BikeSpec, price: int, stash: tuple[str, ...]) -> Offer:
        why_not = breach(fitted, rider, _ammunition(gang, fitted, rider)) or too_dear(gang, price)
        does = partial(refit, label, fitted, price, stash)
        return Offer(action, label, rule, "", why_not, does, "Customise", icon="settings", price=price)

    for key, fitting in fittings().items():
        if key not in MOUNTS and key not in spec.customisations:
            fitted = replace(spec, customisations=(*spec.customisations, key))
            fit = offer(f"fit:{key}", fitting.name, fitting.rule, fitted, fitting.cost, gang.stash)
            fit.why_not = idle_fitting(key, rider.recruit if rider else None) or fit.why_not
            yield fit
    for gun in mountings(spec, dict.fromkeys(gang.stash)):
        action, label, price = f"mount:{gun_key(gun)}", gun_name(gun), gun.cost - armoury().weapons[gun.weapon].cost
        armed = replace(spec, guns=(*spec.guns, gun))
        mount = offer(action, label, fittings()[gun.mount].rule, armed, price, without(gang.stash, gun.weapon))
        mount.hint = f"Takes the gun from the stash. It fires in a {fittings()[gun.mount].arc}° arc."
        yield mount
    yield from _removals(campaign, bike)
    yield selling(gang, bike, bike.value // 2, RULE, _GROUP)


def _removals(campaign: ClassicCampaign, bike: ClassicBike) -> Iterator[Offer]:
    gang, spec, rider = campaign.gangs[bike.gang], bike.spec, campaign.members.get(bike.rider)

    def offer(part: Part, bare: BikeSpec) -> Offer:
        cost = spec.cost - bare.cost - sum(armoury().weapons[each].cost for each in part.weapons)
        return taking_off(campaign, gang, bike, part, change(bike, spec=bare), cost, breach(bare, rider), RULE)

    for number, gun in enumerate(spec.guns):
        mount, bare = fittings()[gun.mount], replace(spec, guns=tuple(each for each in spec.guns if each != gun))
        yield offer(Part(f"unmount:{number}", gun_name(gun), mount.rule, (gun.weapon,)), bare)
    for key in spec.customisations:
        bare = replace(spec, customisations=without(spec.customisations, key))
        yield offer(Part(f"strip:{key}", fittings()[key].name, fittings()[key].rule), bare)
