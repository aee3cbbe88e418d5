"""A gang joins the campaign, changes its leader, or breaks up."""

from msgspec.structs import replace

from game.campaign import personnel
from game.campaign.books import new_id, next_up, noted, paid, quietly, revised
from game.campaign.names import unused_name
from game.campaign.roadwar.crews import RULE, crewed
from game.campaign.roadwar.income import finds_territory
from game.campaign.roadwar.spoils import sold
from game.campaign.roadwar.state import RoadCampaign, RoadFighter, RoadVehicle
from game.campaign.state import Task, enters
from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.roadwar.roster.gang import gang_list


def found(campaign: RoadCampaign, task: Task) -> Steps[None]:
    gang = campaign.gangs[task.gang]
    ids = {}
    for recruit in gang.founders.fighters:
        ids[recruit.name] = key = yield from new_id(campaign, "f")
        name = unused_name(campaign, "" if gang.folded else recruit.name)
        yield quietly(enters(RoadFighter(id=key, gang=gang.id, recruit=replace(recruit, name=name))))
    for design in gang.founders.rigs:
        key = yield from new_id(campaign, "v")
        seated = crewed(design, [ids.get(seat.occupant, "") for seat in design.seating])
        named = replace(seated, name=unused_name(campaign, design.name))
        yield quietly(enters(RoadVehicle(id=key, gang=gang.id, design=named)))
    unspent = max(0, gang_list().credits - gang.founders.cost)
    yield paid(gang, unspent, Event(RULE, f"{gang.name} ride out, with {unspent} credits unspent."))
    yield from finds_territory(campaign, gang, permanent=True)
    yield next_up(campaign, Task("starting-rep", gang.id))


def succession(campaign: RoadCampaign, task: Task) -> Steps[None]:
    members = campaign.members_of(task.gang)
    if members and not any(member.recruit.role == "leader" for member in members):
        claims = {m.id: (bool(m.captor), m.recruit.profile.ld) for m in members}
        heirs = sorted((m for m in members if claims[m.id] == min(claims.values())), key=lambda m: -m.value)
        heir = yield from personnel.successor(task.gang, heirs, RULE)
        promoted = revised(heir, role="leader", recruited_as=heir.recruit.role)
        yield noted(campaign, heir, Event(RULE, f"{heir.name} takes over as leader.", changes=(promoted,), tone="good"))


def roll_call(campaign: RoadCampaign, task: Task) -> Steps[None]:
    if campaign.strength(task.gang) < personnel.FEWEST_FIGHTERS:
        for member in (each for each in campaign.members_of(task.gang) if each.captor):
            yield from sold(campaign, member)
        lost = (rig for rig in campaign.vehicles.values() if rig.stolen_from == task.gang)
        yield quietly(*(change(rig, stolen_from="") for rig in lost))
        yield from personnel.folds(campaign, campaign.gangs[task.gang])
