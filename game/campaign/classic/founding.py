"""A gang joins the campaign, changes its leader, or breaks up."""

from msgspec.structs import replace

from game.campaign import personnel
from game.campaign.books import new_id, next_up, noted, paid, quietly, revised, stashed
from game.campaign.classic.battle import captives
from game.campaign.classic.fighters import guns_for_hire
from game.campaign.classic.fighters.advances import RULE as ADVANCE
from game.campaign.classic.fighters.mammas import bereavements
from game.campaign.classic.fighters.recruiting import RULE, new_bike, signs_on
from game.campaign.classic.goods import garage
from game.campaign.classic.rosters import mounted
from game.campaign.classic.state import ClassicCampaign, ClassicFighter, ClassicGang
from game.campaign.classic.territory import territories
from game.campaign.names import unused_name
from game.campaign.state import Task, Territory
from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.classic.roster.gang_list import KOMMANDO, SQUAT, gang_list
from game.rules.classic.roster.kit_pieces import piece_name, pieces, without_piece


def found(campaign: ClassicCampaign, task: Task) -> Steps[None]:
    gang = campaign.gangs[task.gang]
    yield quietly(
        change(gang, outlaw=False, deputised=False, misled=False, repairer_manned=False, scout_sent=False),
        change(gang, suspected=gang.house == SQUAT, map_bonus=0, miners=0, suppliers=(), waiting=()),
    )
    yield from _enlist(campaign, gang)
    unspent = max(0, gang_list().credits - gang.founders.cost)
    yield paid(gang, unspent, Event(RULE, f"{gang.name} begin with {unspent} credits in the stash."))
    if gang.suspected:
        yield Event("house.squats", f"{gang.name} are Squats, and so under suspicion.", gang.id, tone="warning")
    for kind in gang.founders.territories:
        brought = Territory((yield from new_id(campaign, "t")), kind)
        event = Event(territories.RULE, f"{gang.name} bring: {territories.badge(brought).label}.", gang.id)
        yield from territories.gains(campaign, gang, brought, event)
    yield next_up(campaign, Task("starting-territory", gang.id), Task("starting-rep", gang.id))


def _enlist(campaign: ClassicCampaign, gang: ClassicGang) -> Steps[None]:
    members, bikes = [], {}
    for place, recruit in enumerate(gang.founders.fighters):
        name = unused_name(campaign, "" if gang.folded else recruit.name)
        on_foot = replace(recruit, name=name, bike=None, partner=None, rides_with=None)
        members.append((yield from signs_on(campaign, gang, on_foot)))
        if recruit.bike:
            bikes[place] = yield from new_bike(campaign, gang, recruit.bike, members[-1])
    for member, recruit in zip(members, gang.founders.fighters, strict=True):
        partner = "" if recruit.partner is None else members[recruit.partner].id
        lift = "" if recruit.rides_with is None else bikes[recruit.rides_with].id
        yield quietly(change(member, partner=partner, rides_with=lift, engaged=member.hired))


def regroup(campaign: ClassicCampaign, task: Task) -> Steps[None]:
    """After anyone has gone: bikes lose their riders, Mammas their partners, and the gang its leader."""
    gang = campaign.gangs[task.gang]
    yield from bereavements(campaign, gang)
    regulars = campaign.regulars(gang.id)
    riders = {member.id for member in regulars}
    owned = {key: bike for key, bike in campaign.vehicles.items() if bike.gang == gang.id}
    yield quietly(*(change(bike, rider="") for bike in owned.values() if bike.rider not in riders))
    yield quietly(*(change(member, rides_with="") for member in regulars if member.rides_with not in owned))
    for member in campaign.members_of(gang.id):
        yield from _put_away_strays(campaign, member)
    if regulars and not campaign.leader(gang.id):
        yield from _succession(campaign, gang)


def _succession(campaign: ClassicCampaign, gang: ClassicGang) -> Steps[None]:
    claims = {m.id: (not m.captor, m.recruit.stats.ld, m.recruit.experience) for m in campaign.regulars(gang.id)}
    heirs = [campaign.members[key] for key, claim in claims.items() if claim == max(claims.values())]
    heir = yield from personnel.successor(gang.id, heirs, ADVANCE)
    roles = gang_list().roles_of(gang.house)
    role = next(
        key
        for key, each in roles.items()
        if (each.deputy if gang.house == KOMMANDO else "leader" in (key, each.counts_as))
    )
    recruit = heir.recruit
    promoted = revised(heir, role=role, profile=recruit.stats, recruited_as=recruit.recruited_as or recruit.role)
    text = f"{heir.name} has the best Leadership, and takes over the gang."
    changes = (promoted, change(heir, partner="", studies_as=""))
    yield noted(campaign, heir, Event(ADVANCE, text, changes=changes, tone="good", flash="New leader"))


def roll_call(campaign: ClassicCampaign, task: Task) -> Steps[None]:
    gang = campaign.gangs[task.gang]
    yield quietly(*(change(member, engaged=False) for member in campaign.members_of(gang.id)))
    if campaign.strength(gang.id) < personnel.FEWEST_FIGHTERS:
        for asset in (each for each in campaign.assets() if each.gang == gang.id and each.captor):
            yield from captives.forfeit(campaign, asset)
        lost = (bike for bike in campaign.vehicles.values() if bike.taken_from == gang.id)
        yield quietly(*(change(bike, taken_from="") for bike in lost))
        for member in campaign.at_liberty(gang.id):
            if guns_for_hire.would_turn(campaign, member):
                yield from guns_for_hire.turns_mercenary(campaign, member)
        yield from personnel.folds(campaign, gang)


def _put_away_strays(campaign: ClassicCampaign, member: ClassicFighter) -> Steps[None]:
    """Such as shells that have lost their gun, or a bike whose mounted gun has lost its ammunition."""
    if (bike := campaign.bike_of(member)) and garage.breach(bike.spec, member):
        yield Event(RULE, f"{member.name} can no longer use {bike.name}.", changes=(change(bike, rider=""),))
    while faults := len(list((recruit := mounted(campaign, member)).faults())):
        lighter = {piece: without_piece(recruit.kit, piece) for piece in pieces(recruit.kit)}
        stray = next(piece for piece, kit in lighter.items() if len(list(replace(recruit, kit=kit).faults())) < faults)
        changes = (revised(member, kit=lighter[stray]), stashed(campaign.gangs[member.gang], stray))
        yield Event(RULE, f"{member.name} has no use for: {piece_name(stray)}.", changes=changes)
