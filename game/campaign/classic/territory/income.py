"""Collecting income, and turning it into profit."""

import math

from game.campaign.books import gives_up, paid, quietly
from game.campaign.classic import outlaws
from game.campaign.classic.rosters import AUTO_REPAIRER
from game.campaign.classic.state import ClassicCampaign, ClassicFighter, ClassicGang
from game.campaign.classic.tables import underhive
from game.campaign.classic.territory import territories, territory_income, windfalls, work_assignment
from game.campaign.classic.territory.territory_income import RULE, earns
from game.campaign.dice import throw
from game.campaign.state import Task, Territory
from game.core.events import Event, Modifier, change
from game.core.steps import Steps

RANGE, UPKEEP = "bike.range", "bike.upkeep"


def collect(campaign: ClassicCampaign, task: Task) -> Steps[None]:
    gang = campaign.gangs[task.gang]
    jobs = yield from work_assignment.draw_up(campaign, gang)
    busy = {member.id for member in jobs.values()}
    searchers = (
        0 if gang.outlaw else sum(member.id not in busy for member in work_assignment.workers(campaign, gang.id))
    )
    yield quietly(change(gang, repairer_manned=AUTO_REPAIRER in jobs, searchers=searchers))
    worked = [each for each in territories.richest_first(gang) if each.id in jobs]
    for number, territory in enumerate(worked):
        worker = jobs[territory.id]
        if any(jobs[earlier.id] is worker for earlier in worked[:number]):
            yield Event(RANGE, f"{worker.name} rides on to a second territory.", worker.id)
        yield from territory_income.work(campaign, gang, territory, worker)
    for territory in (each for each in gang.territories if each.plunder):
        yield from _plunder(gang, territory)
    yield from windfalls.collect(campaign, gang, worked)
    if gang.outlaw:
        yield from _forage(campaign, gang, [member for member in campaign.fit(gang.id) if member.id not in busy])
    yield from _bank(campaign, gang)
    yield from windfalls.recruits(campaign, gang, worked)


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
        rides = work_assignment.rides(campaign, member)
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
