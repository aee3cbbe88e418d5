"""Taking fighters on, and letting them go."""

from collections.abc import Iterator
from functools import partial

from game.campaign.books import depart, new_id, noted, paid, quietly, stashed, too_dear
from game.campaign.names import names_in_use, unused_name
from game.campaign.offers import NameOffer, Offer
from game.campaign.personnel import full, parting
from game.campaign.roadwar.advances import becomes_a_mechanic
from game.campaign.roadwar.crews import free_seat, reseated
from game.campaign.roadwar.state import RoadCampaign, RoadFighter, RoadGang
from game.campaign.state import enters
from game.core.events import Event
from game.core.steps import Steps
from game.rules.roadwar.roster.gang import RULE, Recruit, gang_list
from game.rules.roadwar.state import Role
from game.rules.roadwar.vehicles.repairing import MECHANIC


def signs_on(campaign: RoadCampaign, gang: RoadGang, recruit: Recruit, price: int) -> Steps[None]:
    key, seat = (yield from new_id(campaign, "f")), free_seat(campaign, gang.id)
    yield quietly(enters(RoadFighter(id=key, gang=gang.id, recruit=recruit)))
    text = f"{recruit.name} joins {gang.name} as a {recruit.role}."
    joins = Event(RULE, text, changes=reseated(campaign, gang.id, key, seat) if seat else (), tone="good")
    yield noted(campaign, campaign.members[key], paid(gang, -price, joins))


def recruit_offers(campaign: RoadCampaign, gang: RoadGang) -> Iterator[Offer]:
    def hire(role: Role, name: str) -> Steps[None]:
        yield from signs_on(campaign, gang, Recruit(name, role), gang_list().ranks[role].cost)

    leaderless = not any(member.recruit.role == "leader" for member in campaign.members_of(gang.id))
    no_seat = "A recruit needs a free seat in a vehicle." * (free_seat(campaign, gang.id) is None)
    for role, rank in gang_list().ranks.items():
        if (role == "leader") == leaderless:
            yield NameOffer(
                f"recruit:{role}",
                rank.name,
                RULE,
                f"M{rank.profile.m} WS{rank.profile.ws}+ BS{rank.profile.bs}+ W{rank.profile.w} Ld{rank.profile.ld}+",
                why_not=full(campaign, gang.id) or no_seat or too_dear(gang, rank.cost),
                group="Recruits",
                icon="human",
                price=rank.cost,
                usual=role in ("leader", "ganger"),
                suggestion=unused_name(campaign),
                taken=names_in_use(campaign),
                names=partial(hire, role),
            )


def apprenticeship(campaign: RoadCampaign, member: RoadFighter) -> Iterator[Offer]:
    """Until his first battle the skill is bought with credits, as in a new gang."""
    gang, price = campaign.gangs[member.gang], gang_list().skills[MECHANIC]

    def train() -> Steps[None]:
        yield paid(gang, -price, becomes_a_mechanic(campaign, member, 0))

    if not member.battles and MECHANIC not in member.recruit.skills:
        hint, why_not = "May Repair in battle.", too_dear(gang, price)
        yield Offer(MECHANIC, "Mechanic", RULE, hint, why_not, train, "Fighter", icon="repair", price=price)


def dismissal(campaign: RoadCampaign, member: RoadFighter) -> Offer:
    gang = campaign.gangs[member.gang]

    def dismiss() -> Steps[None]:
        event = Event(RULE, f"{member.name} leaves the gang.", changes=(stashed(gang, *member.recruit.kit),))
        yield from depart(campaign, member, "Dismissed", event)

    leads = member.recruit.role == "leader"
    return parting("dismiss", "Dismiss", RULE, "The kit goes to the stash.", dismiss, leads=leads)
