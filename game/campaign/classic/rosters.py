"""The rosters that a campaign's gangs come to."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from game.campaign.classic.state import ClassicBike, ClassicCampaign, ClassicFighter
from game.rules.classic.roster.gang import Recruit, Roster
from game.rules.classic.roster.gang_list import gang_list

AUTO_REPAIRER = "auto-repairer"


def mounted(campaign: ClassicCampaign, member: ClassicFighter) -> Recruit:
    bike = campaign.bike_of(member)
    return replace(member.recruit, bike=bike.spec if bike else None)


def roster_of(
    campaign: ClassicCampaign, key: str, members: Sequence[ClassicFighter], bikes: Sequence[ClassicBike]
) -> Roster:
    """With these of its members, and those of these bikes that they ride."""
    gang, places = campaign.gangs[key], {member.id: place for place, member in enumerate(members)}
    ridden = {bike.rider: bike for bike in bikes if bike.rider in places}
    by_id = {bike.id: bike for bike in ridden.values()}
    carried: Counter[str] = Counter()
    recruits = []
    for member in members:
        own, lift = ridden.get(member.id), by_id.get(member.rides_with)
        carried[member.rides_with] += not own
        seat = places[lift.rider] if lift and not own and carried[lift.id] <= lift.spec.passengers else None
        spec = own.spec if own else None
        recruits.append(replace(member.recruit, bike=spec, rides_with=seat, partner=places.get(member.partner)))
    territories = tuple(kind for kind in gang_list().territories for _ in range(gang.holds(kind)))
    return replace(gang.founders, fighters=tuple(recruits), territories=territories)


def whole_roster(campaign: ClassicCampaign, gang: str) -> Roster:
    return roster_of(campaign, gang, campaign.enrolled(gang), campaign.vehicles_of(gang))


def turnout(campaign: ClassicCampaign, gang: str) -> tuple[list[ClassicFighter], Roster]:
    """Those who fight the coming battle."""
    members = [member for member in campaign.enrolled(gang) if not member.captor and not member.absent]
    roster = roster_of(campaign, gang, members, [bike for bike in campaign.vehicles_of(gang) if not bike.stalled])
    if not campaign.gangs[gang].repairer_manned:
        bare = (
            replace(each, kit=tuple(item for item in each.kit if item != AUTO_REPAIRER)) for each in roster.fighters
        )
        roster = replace(roster, fighters=tuple(bare))
    return members, roster
