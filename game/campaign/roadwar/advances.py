"""Experience, and spending it."""

from collections.abc import Iterator
from functools import partial

from game.campaign.books import noted, revised
from game.campaign.dice import roll_on
from game.campaign.offers import Market, Offer, Outcome, choose, done
from game.campaign.outfitting import one_deal
from game.campaign.roadwar.state import RoadCampaign, RoadFighter, wastes
from game.campaign.state import Task
from game.core.events import Event
from game.core.steps import Steps
from game.rules.roadwar.roster.gang import Recruit, gang_list
from game.rules.roadwar.roster.veterans import SPECIALIST, seasoned, veterans
from game.rules.roadwar.vehicles.repairing import MECHANIC

RULE = "modern.advance"
TOPIC = "advances"
MECHANIC_EXPERIENCE = 6
_USES = {
    "m": "Inches of a move",
    "ws": "Hits in close combat",
    "bs": "Hits when shooting",
    "s": "The force of a blow",
    "t": "Resists being wounded",
    "w": "How many can be lost",
    "i": "For leaps and boarding",
    "a": "Dice in close combat",
    "ld": "No rule here tests it",
    "cl": "Keeps the nerve",
    "wil": "For wyrd powers",
    "intelligence": "For repairs",
}


def earn(campaign: RoadCampaign, task: Task) -> Steps[None]:
    for fate in campaign.outcome.fates:
        if fate.gang == task.gang and (member := campaign.members.get(fate.member)):
            total = member.recruit.experience + fate.experience
            text = f"{member.name} earns {fate.experience} experience, and has {total}."
            yield Event(RULE, text, target=member.id, changes=(revised(member, experience=total),))


def spend(campaign: RoadCampaign, task: Task) -> Steps[None]:
    """One advance, until the player has finished."""

    def offers_to(member: str) -> Iterator[Offer]:
        return _offers(campaign, campaign.members[member])

    ready = [m.id for m in campaign.at_liberty(task.gang) if any(not offer.barred for offer in offers_to(m.id))]
    if ready:
        offers = [done("Save the rest", RULE)]
        market = Market(task.gang, TOPIC, "Spend experience, or save it.", offers, ready, offers_to)
        yield from one_deal(campaign, task, market)


def at_its_limit(recruit: Recruit, key: str) -> str:
    most = veterans().advances[key].most
    further = seasoned(recruit.rank.profile, (*recruit.advances, key), recruit.injuries)
    stuck = key != SPECIALIST and further == recruit.profile
    return "It can go no higher." * (stuck or (most is not None and recruit.advances.count(key) >= most))


def _gain(recruit: Recruit, key: str) -> str:
    rating = f"Rating +{veterans().advances[key].credits}."
    if key == SPECIALIST:
        return f"Picks advances from now on, and does not roll for them. {rating}"
    further = seasoned(recruit.rank.profile, (*recruit.advances, key), recruit.injuries)
    now, then = getattr(recruit.profile, key), getattr(further, key)
    plus = "+" * (then < now)  # a number to be rolled
    step = f"{now}{plus} to {then}{plus}. " if now != then else ""
    return f"{step}{_USES[key]}. {rating}"


def _offers(campaign: RoadCampaign, member: RoadFighter) -> Iterator[Offer]:
    recruit = member.recruit

    def short(points: int) -> str:
        return f"It takes {points} experience, and {member.name} has {recruit.experience}." * (
            points > recruit.experience
        )

    if recruit.role == "ganger" and SPECIALIST not in recruit.advances:
        points = wastes().ganger_advance
        does = partial(_roll, campaign, member)
        label, hint = f"Roll an advance: {points} XP", "2D6, and then a choice within what is rolled."
        table = tuple(Outcome.of(row, "", RULE) for row in wastes().ganger_advances)
        yield Offer("roll", label, RULE, hint, short(points), does, icon="dice", outcomes=table)
        return
    for key, advance in veterans().advances.items():
        if key != SPECIALIST:
            repeats = recruit.advances.count(key) * (recruit.role != "juve")
            points = advance.experience + veterans().repeat_surcharge * repeats
            hint = _gain(recruit, key)
            why_not = at_its_limit(recruit, key) or short(points)
            does = partial(_raise, campaign, member, key, points)
            yield Offer(key, f"{advance.name}: {points} XP", RULE, hint, why_not, does, "Advances", icon="experience")
    if MECHANIC not in recruit.skills:
        hint = f"May Repair in battle. Adds {gang_list().skills[MECHANIC]} to the gang's rating."
        label, learn = f"Mechanic: {MECHANIC_EXPERIENCE} XP", partial(_train, campaign, member)
        yield Offer(MECHANIC, label, RULE, hint, short(MECHANIC_EXPERIENCE), learn, "Advances", icon="repair")


def _raise(campaign: RoadCampaign, member: RoadFighter, key: str, points: int) -> Steps[None]:
    recruit, name = member.recruit, veterans().advances[key].name
    changes = (revised(member, advances=(*recruit.advances, key), experience=recruit.experience - points),)
    text = f"{member.name} becomes a Specialist." if key == SPECIALIST else f"{member.name} gains a point of {name}."
    yield noted(campaign, member, Event(RULE, text, changes=changes, tone="good", flash=name))


def becomes_a_mechanic(campaign: RoadCampaign, member: RoadFighter, points: int) -> Event:
    recruit = member.recruit
    changes = (revised(member, skills=(*recruit.skills, MECHANIC), experience=recruit.experience - points),)
    return noted(campaign, member, Event(RULE, f"{member.name} becomes a Mechanic.", changes=changes, tone="good"))


def _train(campaign: RoadCampaign, member: RoadFighter) -> Steps[None]:
    yield becomes_a_mechanic(campaign, member, MECHANIC_EXPERIENCE)


def _roll(campaign: RoadCampaign, member: RoadFighter) -> Steps[None]:
    """If neither of a pair can rise, any other may."""
    rolled, row = yield from roll_on(wastes().ganger_advances, "2D6")
    yield rolled.event(RULE, "Advance", f"{member.name} rolls {row.name}.", target=member.id)
    possible = [key for key in veterans().advances if not at_its_limit(member.recruit, key)]
    keys = [key for key in row.id.split() if key in possible] or possible
    hints = {key: _gain(member.recruit, key) for key in keys}
    offers = [Offer(key, veterans().advances[key].name, RULE, hint, icon="experience") for key, hint in hints.items()]
    key = yield from choose(
        member.gang, "advance", f"What does {member.name} improve?", offers, default="bs", subject=member.id
    )
    yield from _raise(campaign, member, key, wastes().ganger_advance)
