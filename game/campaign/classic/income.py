"""Sending gangers to work, and turning income into profit."""

import math
from collections.abc import Iterator

from game.campaign.books import gives_up, paid, quietly
from game.campaign.classic import outlaws, takings, territories, windfalls
from game.campaign.classic.rosters import AUTO_REPAIRER
from game.campaign.classic.state import ClassicCampaign, ClassicFighter, ClassicGang
from game.campaign.classic.tables import underhive
from game.campaign.classic.takings import RULE, earns
from game.campaign.dice import throw
from game.campaign.offers import DONE, Offer, choose, done
from game.campaign.state import Task, Territory
from game.core.events import Event, Modifier, change
from game.core.steps import Steps
from game.core.views import Badge

RANGE, UPKEEP = "bike.range", "bike.upkeep"
TOPIC = "work"


def _rides(campaign: ClassicCampaign, member: ClassicFighter) -> bool:
    bike = campaign.bike_of(member)
    return bool(bike and not bike.in_repair)


def workers(campaign: ClassicCampaign, gang: str) -> list[ClassicFighter]:
    """In the order that they are sent: fixers, to the richest places, and then those who can cover two."""
    gangers = (m for m in campaign.fit(gang) if m.recruit.rank == "ganger" and not m.recruit.calling.partnered)
    return sorted(gangers, key=lambda member: (not member.has("fixer"), not _rides(campaign, member)))


def _shifts(campaign: ClassicCampaign, gang: str, *, minding: bool) -> list[ClassicFighter]:
    """A worker once for each territory that he can cover. The last stays behind to mind an auto-repairer."""
    hands = workers(campaign, gang)
    sent = hands[: len(hands) - minding]
    return [member for member in sent for _ in range(1 + _rides(campaign, member))][: underhive().most_worked]


def collect(campaign: ClassicCampaign, task: Task) -> Steps[None]:
    gang = campaign.gangs[task.gang]
    jobs = yield from _choose_work(campaign, gang)
    minding = AUTO_REPAIRER in jobs
    worked = [each for each in _by_yield(gang) if each.id in jobs]
    shifts = list(zip(worked, _shifts(campaign, gang.id, minding=minding), strict=False))
    busy = [member.id for _, member in shifts]
    idle = [member for member in workers(campaign, gang.id) if member.id not in busy]
    idle = idle[: len(idle) - minding]
    yield quietly(change(gang, repairer_manned=minding, searchers=len(idle) * (not gang.outlaw)))
    for number, (territory, worker) in enumerate(shifts):
        if worker.id in busy[:number]:
            yield Event(RANGE, f"{worker.name} rides on to a second territory.", worker.id)
        yield from takings.work(campaign, gang, territory, worker)
    for territory in (each for each in gang.territories if each.plunder):
        yield from _plunder(gang, territory)
    yield from windfalls.collect(campaign, gang, worked)
    if gang.outlaw:
        occupied = {*busy, *(member.id for member in workers(campaign, gang.id) if member not in idle)}
        yield from _forage(campaign, gang, [member for member in campaign.fit(gang.id) if member.id not in occupied])
    yield from _bank(campaign, gang)
    yield from windfalls.recruits(campaign, gang, worked)


def _by_yield(gang: ClassicGang) -> list[Territory]:
    return sorted((each for each in gang.territories if not each.plunder), key=territories.yield_of, reverse=True)


def _choose_work(campaign: ClassicCampaign, gang: ClassicGang) -> Steps[list[str]]:
    hands, places = len(workers(campaign, gang.id)), _by_yield(gang)
    has_repairer = any(AUTO_REPAIRER in member.recruit.kit for member in campaign.regulars(gang.id))
    if not hands or not (places or has_repairer):
        yield Event(RULE, f"{gang.name} have no {'territory' if hands else 'fit ganger'} to work.", gang.id)
        return []
    spared = windfalls.HOARD if any(member.sworn for member in campaign.members_of(gang.id)) else ""
    jobs = [each.id for each in places if each.kind != spared][: len(_shifts(campaign, gang.id, minding=False))]

    def covered(wanted: list[str]) -> bool:
        minding = AUTO_REPAIRER in wanted
        return len(wanted) - minding <= len(_shifts(campaign, gang.id, minding=minding))

    def offers() -> Iterator[Offer]:
        labels = {each.id: territories.badge(each) for each in places}
        if has_repairer:
            labels[AUTO_REPAIRER] = Badge(
                "Mind the auto-repairer", "It works in the next battle.", "classic.kit.auto-repairer"
            )
        for key, badge in labels.items():
            why_not = "No ganger is free for it." * (key not in jobs and not covered([*jobs, key]))
            yield Offer(key, badge.label, badge.rule, badge.detail, why_not, icon="place", ticked=key in jobs)
        yield done("Collect the income", RULE)

    if has_repairer and covered([*jobs, AUTO_REPAIRER]):
        jobs.append(AUTO_REPAIRER)
    rest = "forage" if gang.outlaw else "search for rare goods"
    prompt = f"{hands} ganger{' is' if hands == 1 else 's are'} fit. Which territories are worked? The rest {rest}."
    while (action := (yield from choose(gang.id, TOPIC, prompt, list(offers()), default=DONE))) != DONE:
        jobs = [job for job in jobs if job != action] if action in jobs else [*jobs, action]
    return jobs


def _plunder(gang: ClassicGang, territory: Territory) -> Steps[None]:
    row = underhive().territory(territory.kind)
    rolled = yield from throw(row.income)
    rule = territories.BIKER_RULE if underhive().is_biker_territory(row.id) else outlaws.RULE
    event = rolled.event(
        rule, row.name, f"The {row.name} is plundered for double, and destroyed.", changes=(gives_up(gang, territory),)
    )
    yield earns(gang, 2 * rolled.total, event)


def _forage(campaign: ClassicCampaign, gang: ClassicGang, foragers: list[ClassicFighter]) -> Steps[None]:
    for member in foragers:
        rides = _rides(campaign, member)
        rolled = yield from throw("2D6" if rides else "D6")
        text = f"{member.name} forages{' by bike' * rides}."
        yield earns(
            gang, rolled.total, rolled.event(RANGE if rides else outlaws.RULE, "Forage", text, target=member.id)
        )


def _bank(campaign: ClassicCampaign, gang: ClassicGang) -> Steps[None]:
    income, bikes = max(0, gang.income), math.ceil(len(campaign.vehicles_of(gang.id)) / 2)
    cleared = (change(gang, income=0),)
    if gang.outlaw:
        yield paid(gang, income, Event(outlaws.RULE, f"Outlaws keep all of their income: {income}.", changes=cleared))
        yield from outlaws.feed(campaign, gang, bikes)
        return
    fighters = [member for member in campaign.regulars(gang.id) if not member.captor]
    size = len(fighters) + bikes
    profit = underhive().profit_of(income, size)
    terms = (
        Modifier(len(fighters), "fighters", RULE),
        *[Modifier(bikes, "for bikes, at two to a fighter", UPKEEP)] * bool(bikes),
    )
    text = f"An income of {income}, in a gang of {size}, leaves {gang.name} a profit of {profit}."
    yield paid(gang, profit, Event(RULE, text, changes=cleared, modifiers=terms if bikes else (), tone="good"))
    yield from outlaws.eat(campaign, fighters)
