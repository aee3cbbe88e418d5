"""Taking fighters on, and letting them go."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.campaign.books import depart, new_id, next_up, noted, paid, quietly, revised, stashed, too_dear
from game.campaign.classic.fighters import guns_for_hire
from game.campaign.classic.rosters import whole_roster
from game.campaign.classic.sheets import role_name
from game.campaign.classic.state import ClassicBike, ClassicCampaign, ClassicFighter, ClassicGang
from game.campaign.classic.tables import underhive
from game.campaign.dice import throw
from game.campaign.names import names_in_use, unused_name
from game.campaign.offers import NameOffer, Offer
from game.campaign.personnel import full, parting, which_of
from game.campaign.state import Task, enters
from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.classic.roster.armoury import armoury
from game.rules.classic.roster.gang import Recruit, sentences
from game.rules.classic.roster.gang_list import gang_list
from game.rules.classic.roster.kit_pieces import pieces
from game.rules.classic.vehicles.bikes.machines import machines
from game.rules.classic.vehicles.bikes.spec import BIKER, BikeSpec

RULE = "classic.gang"


def signs_on(campaign: ClassicCampaign, gang: ClassicGang, recruit: Recruit) -> Steps[ClassicFighter]:
    """Starting experience earns no advance. A fighter who has some already keeps just that."""
    key, calling = (yield from new_id(campaign, "f")), recruit.calling
    houses = (house for house in (gang.house, *gang_list().all_houses) if recruit.role in gang_list().roles_of(house))
    house = next(houses, gang.house)  # a mercenary may have learnt his trade in another
    yield quietly(enters(ClassicFighter(id=key, gang=gang.id, house=house, recruit=recruit)))
    member = campaign.members[key]
    if not recruit.experience and calling.experience_dice:
        rolled = yield from throw(f"{calling.experience}+{calling.experience_dice}")
        text = f"{member.name} starts with {rolled.total} experience."
        rule = "bike.advance" if gang.house == BIKER else "campaign.advance"
        yield rolled.event(rule, "Experience", text, target=key, changes=(revised(member, experience=rolled.total),))
    yield quietly(change(member, advances=underhive().advances_by(member.recruit.experience)))
    return member


def new_bike(campaign: ClassicCampaign, gang: ClassicGang, spec: BikeSpec, rider: ClassicFighter) -> Steps[ClassicBike]:
    key, machine = (yield from new_id(campaign, "v")), machines()[spec.type].name
    label = unused_name(campaign, f"{rider.name}'s {machine if machine.isupper() else machine.lower()}")
    yield quietly(enters(ClassicBike(id=key, gang=gang.id, label=label, spec=spec, rider=rider.id)))
    return campaign.vehicles[key]


def unattached(campaign: ClassicCampaign, gang: str) -> list[ClassicFighter]:
    """The lord, wrenches and riders who have no partner."""
    regulars = campaign.regulars(gang)
    spoken_for = {member.partner for member in regulars}
    return [member for member in regulars if BIKER in member.recruit.calling.skills and member.id not in spoken_for]


def no_place_for(campaign: ClassicCampaign, gang: ClassicGang, role: str) -> str:
    """Why the gang may not take on such a fighter; empty if it may."""
    recruit, roster = Recruit("", role), whole_roster(campaign, gang.id)
    if recruit.calling.partnered and not unattached(campaign, gang.id):
        return "Every lord, wrench and rider has a partner already."
    # It may be short of fighters before and after, which is no reason to refuse one.
    new = set(replace(roster, fighters=(*roster.fighters, recruit)).gang_faults()) - set(roster.gang_faults())
    return full(campaign, gang.id) or sentences(sorted(new)[:1])


def joins(
    campaign: ClassicCampaign, gang: ClassicGang, role: str, name: str, *, price: int, rule: str, partner: str = ""
) -> Steps[None]:
    if gang_list().role(role).partnered and not partner:
        free = unattached(campaign, gang.id)
        partner = (yield from which_of(gang.id, "partner", f"Whose partner is {name}?", free, RULE)).id
    member = yield from signs_on(campaign, gang, Recruit(name, role))
    text = f"{name} joins {gang.name} as a {role_name(role)}."
    event = Event(rule, text, changes=(change(member, partner=partner),), tone="good")
    yield noted(campaign, member, paid(gang, -price, event))


def recruit_offers(campaign: ClassicCampaign, gang: ClassicGang) -> Iterator[Offer]:
    for role, calling in gang_list().roles_of(gang.house).items():
        yield NameOffer(
            f"recruit:{role}",
            role_name(role),
            RULE,
            calling.profile.summary,
            why_not=no_place_for(campaign, gang, role) or too_dear(gang, calling.cost),
            group="Recruits",
            icon="human",
            price=calling.cost,
            usual=Recruit("", role).rank in ("ganger", "leader") and not calling.partnered,
            suggestion=unused_name(campaign),
            taken=names_in_use(campaign),
            names=partial(joins, campaign, gang, role, price=calling.cost, rule=RULE),
        )


def removable(kit: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(item for item in kit if not (item in armoury().gear and armoury().gear[item].implant))


def retires(campaign: ClassicCampaign, member: ClassicFighter, end: str, event: Event) -> Steps[None]:
    """His kit goes to the stash, or to his captors'. A hired gun's is his own."""
    if not member.hired:
        event.changes += (
            stashed(campaign.gangs[member.captor or member.gang], *removable(pieces(member.recruit.kit))),
        )
    yield from depart(campaign, member, end, event)


def partings(campaign: ClassicCampaign, member: ClassicFighter) -> Iterator[Offer]:
    def dismiss() -> Steps[None]:
        yield next_up(campaign, Task("regroup", member.gang))
        yield from retires(campaign, member, "Dismissed", Event(RULE, f"{member.name} leaves the gang."))

    def quit_for_hire() -> Steps[None]:
        yield next_up(campaign, Task("regroup", member.gang))
        yield from guns_for_hire.turns_mercenary(campaign, member)

    leads = member is campaign.leader(member.gang)
    yield parting("dismiss", "Dismiss", RULE, "The kit goes to the stash.", dismiss, leads=leads)
    if guns_for_hire.would_turn(campaign, member):
        hint = "Leaves with the kit, and any gang may then hire them."
        yield parting("mercenary", "Turn mercenary", guns_for_hire.RULE, hint, quit_for_hire, leads=leads)
