"""Before a battle: hired guns, the last word on kit, and who cannot come."""

from collections.abc import Iterator

from game.campaign.books import BOOKKEEPING, quietly, revised, without
from game.campaign.classic.battle.bike_damage import RULE as DAMAGE
from game.campaign.classic.fighters import hired_guns
from game.campaign.classic.fighters.injuries import RULE as INJURY
from game.campaign.classic.goods import garage
from game.campaign.classic.goods.kit import dismantling, kit_offers
from game.campaign.classic.state import ClassicCampaign, ClassicFighter
from game.campaign.classic.territory.territories import RULE as TERRITORY
from game.campaign.classic.territory.territory_income import SPORE_SICKNESS
from game.campaign.dice import roll_for
from game.campaign.offers import Market, Offer, done
from game.campaign.outfitting import one_deal
from game.campaign.personnel import MOST_FIGHTERS, which_of
from game.campaign.state import Task
from game.core.events import Event, change
from game.core.steps import Steps

TOPIC = "muster"
CROWD, ROOM_IN_A_CROWD = 5, 18  # gangs in one battle, and the fighters that each may bring
_SHAKES_OFF_SPORES_ON = 4
_HOLDS_ON = 2  # an old wound, or a bad ignition


def muster(campaign: ClassicCampaign, task: Task) -> Steps[None]:
    """One change, until the player has finished."""
    gang = campaign.gangs[task.gang]

    def offers_to(key: str) -> Iterator[Offer]:
        yield from kit_offers(campaign, campaign.members[key])
        yield from garage.seat_offers(campaign, campaign.members[key])

    offers = (*hired_guns.hire_offers(campaign, gang), *dismantling(gang), done("Ready", hired_guns.RULE))
    regulars = [member.id for member in campaign.at_liberty(gang.id) if not member.hired]
    market = Market(gang.id, TOPIC, "Hire guns, and hand out kit.", offers, regulars, offers_to)
    if (yield from one_deal(campaign, task, market)):
        yield from hired_guns.release_unpaid(campaign, gang.id)


def sick_call(campaign: ClassicCampaign, task: Task) -> Steps[None]:
    """The last fighter turns out, whatever ails him."""
    members = [member for member in campaign.enrolled(task.gang) if not member.captor]
    for member in members:
        if sum(not each.absent for each in members) > 1:
            yield from _ailments(member)
    yield from _leave_the_rest(campaign, task.gang, members)
    for bike in campaign.vehicles_of(task.gang):
        for _ in range(bike.spec.faults.count("ignition-trouble") * bool(bike.rider)):
            starts, fails = (f"{bike.name} has Ignition Trouble, and {how}." for how in ("starts", "will not start"))
            if not (yield from roll_for(_HOLDS_ON, DAMAGE, "Ignition", starts, fails, target=bike.id)):
                yield quietly(change(bike, stalled=True))
                break


def _leave_the_rest(campaign: ClassicCampaign, gang: str, members: list[ClassicFighter]) -> Steps[None]:
    """Those for whom a deployment zone has no room."""
    room = ROOM_IN_A_CROWD if len(campaign.battle.gangs) >= CROWD else MOST_FIGHTERS
    while len(going := [member for member in members if not member.absent]) > room:
        least = min(going, key=lambda member: member.recruit.rating).id
        prompt = f"There is room on the table for {room}. Who stays at home?"
        member = yield from which_of(gang, "stay-home", prompt, going, BOOKKEEPING, least)
        text, changes = f"{member.name} stays at home.", (change(member, absent="No room on the table"),)
        yield Event(BOOKKEEPING, text, target=member.id, changes=changes)


def _ailments(member: ClassicFighter) -> Steps[None]:
    name, injuries = member.name, member.recruit.injuries
    if SPORE_SICKNESS in injuries:
        well, ill = f"{name} is over spore sickness.", f"{name} misses the battle with spore sickness."
        if (yield from roll_for(_SHAKES_OFF_SPORES_ON, TERRITORY, "Spore sickness", well, ill, target=member.id)):
            yield quietly(revised(member, injuries=without(injuries, SPORE_SICKNESS)))
        else:
            yield quietly(change(member, absent="Spore sickness"))
    holds, plays_up = f"{name}'s old wound holds.", f"{name}'s old wound plays up: no battle today."
    for _ in range(injuries.count("old-wound")):
        if member.absent:
            return
        if not (yield from roll_for(_HOLDS_ON, INJURY, "Old wound", holds, plays_up, target=member.id)):
            yield quietly(change(member, absent="An old wound"))
