"""Who sits where, and the rosters that come of it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from game.campaign.offers import Offer
from game.campaign.roadwar.sheets import seat_name
from game.campaign.roadwar.state import RoadCampaign, RoadFighter, RoadVehicle
from game.core.events import Change, Event, change
from game.core.steps import Steps
from game.rules.roadwar.roster.gang import Roster, hands_full
from game.rules.roadwar.vehicles.design import DRIVER, RigDesign
from game.rules.roadwar.vehicles.state import new_rig

RULE = "campaign.wastes"
Place = tuple[str, int]  # a vehicle, and a seat in it


def runs(design: RigDesign) -> bool:
    return new_rig("", "", design).movement > 0


def crewed(design: RigDesign, occupants: Sequence[str]) -> RigDesign:
    seats = (*design.seats, *design.seating[len(design.seats) :])
    return replace(design, seats=tuple(replace(s, occupant=who) for s, who in zip(seats, occupants, strict=True)))


def seating(campaign: RoadCampaign, gang: str) -> dict[Place, str]:
    """Every seat that the gang has, with whoever of its members has it."""
    own = {member.id for member in campaign.members_of(gang)}
    return {
        (vehicle.id, number): seat.occupant if seat.occupant in own else ""
        for vehicle in campaign.vehicles_of(gang)
        for number, seat in enumerate(vehicle.design.seating)
    }


def free_seat(campaign: RoadCampaign, gang: str) -> Place | None:
    return next((place for place, occupant in seating(campaign, gang).items() if not occupant), None)


def _aboard(vehicle: RoadVehicle, seats: Mapping[Place, str]) -> list[str]:
    return [occupant for (key, _), occupant in seats.items() if key == vehicle.id]


def reseated(campaign: RoadCampaign, gang: str, member: str, place: Place) -> tuple[Change, ...]:
    """He changes places with whoever is there."""
    seats = seating(campaign, gang)
    seats |= {old: seats[place] for old, occupant in seats.items() if occupant == member} | {place: member}
    return tuple(change(v, design=crewed(v.design, _aboard(v, seats))) for v in campaign.vehicles_of(gang))


def role_of(campaign: RoadCampaign, member: RoadFighter) -> str:
    """Driver, Gunner or Passenger; empty for someone with no seat."""
    places = (place for place, occupant in seating(campaign, member.gang).items() if occupant == member.id)
    return next((campaign.vehicles[key].design.role(seat) for key, seat in places), "")


def seat_offers(campaign: RoadCampaign, member: RoadFighter) -> Iterator[Offer]:
    def move(place: Place, label: str) -> Steps[None]:
        changes = reseated(campaign, member.gang, member.id, place)
        yield Event(RULE, f"{member.name} takes a seat: {label}.", member.id, changes=changes)

    for (key, number), occupant in seating(campaign, member.gang).items():
        design = campaign.vehicles[key].design
        label, other = f"{design.name}, {seat_name(design, number)}", campaign.members.get(occupant)
        drawback = hands_full(member.name, design.role(number), member.recruit.kit)
        yield Offer(
            f"seat:{key}:{number}",
            label,
            RULE,
            hint=f"{f'Changes places with {other.name}.' if other else 'Empty.'} {drawback}".strip(),
            why_not="That is their seat." * (occupant == member.id),
            does=partial(move, (key, number), label),
            group="Seat",
            icon="seat",
        )


def _roster(
    campaign: RoadCampaign,
    key: str,
    members: Sequence[RoadFighter],
    rigs: Sequence[RoadVehicle],
    seats: Mapping[Place, str],
) -> Roster:
    gang, names = campaign.gangs[key], {member.id: member.name for member in members}
    return replace(
        gang.founders,
        fighters=tuple(member.recruit for member in members),
        rigs=tuple(crewed(rig.design, [names.get(who, "") for who in _aboard(rig, seats)]) for rig in rigs),
        seasoned=True,
    )


def whole_roster(campaign: RoadCampaign, gang: str) -> Roster:
    return _roster(campaign, gang, campaign.members_of(gang), campaign.vehicles_of(gang), seating(campaign, gang))


def turnout(campaign: RoadCampaign, gang: str) -> Roster:
    """Those who fight. Whoever has no seat in a running vehicle takes a spare one, or else walks."""
    members = [member for member in campaign.at_liberty(gang) if not member.absent]
    going = [member.id for member in members]
    rigs = [vehicle for vehicle in campaign.vehicles_of(gang) if runs(vehicle.design)]
    running = {rig.id for rig in rigs}
    seats = {p: who if who in going else "" for p, who in seating(campaign, gang).items() if p[0] in running}
    for place in sorted(seats, key=lambda place: place[1] != DRIVER):
        walkers = [who for who in going if who not in seats.values()]
        passengers = [p for p, who in seats.items() if who and p[0] == place[0] and place[1] == DRIVER]
        if not seats[place] and walkers:
            seats[place] = walkers[0]
        elif not seats[place] and passengers:
            seats[place], seats[passengers[-1]] = seats[passengers[-1]], ""
    rigs = [rig for rig in rigs if seats[rig.id, DRIVER]]
    return _roster(campaign, gang, members, rigs, seats)
