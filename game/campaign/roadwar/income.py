"""Territories in the wastes, and what a gang earns."""

from game.campaign.books import becomes, gives_up, new_id, noted, paid
from game.campaign.dice import Amount, at_random, roll_for, roll_on, throw
from game.campaign.names import unused_name
from game.campaign.offers import Answer, agree
from game.campaign.personnel import full, welcomes
from game.campaign.roadwar.injuries import suffers
from game.campaign.roadwar.recruiting import signs_on
from game.campaign.roadwar.state import RoadCampaign, RoadGang, wastes
from game.campaign.state import Task, Territory
from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.roadwar.roster.gang import Recruit

RULE = "modern.income"
_DEEP_MINING = "3D6x10"
_JUVE_ON = 5


def finds_territory(campaign: RoadCampaign, gang: RoadGang, *, permanent: bool = False) -> Steps[None]:
    rolled, row = yield from roll_on(wastes().territories, "D6")
    found = Territory((yield from new_id(campaign, "t")), row.id, permanent=permanent)
    text = f"{gang.name} {'have their home' if permanent else 'lay claim to new ground'}: {row.name}."
    changes = (change(gang, territories=(*gang.territories, found)),)
    yield rolled.event(RULE, "Territory", text, actor=gang.id, changes=changes, tone="good")


def claim_territory(campaign: RoadCampaign, task: Task) -> Steps[None]:
    """The winner takes one that the loser can lose, or else finds one."""
    winner, loser = (campaign.gangs[gang] for gang in campaign.outcome.placings)
    if campaign.outcome.draw or len(winner.territories) >= wastes().most_territories:
        yield Event(RULE, "No territory changes hands.")
    elif at_stake := [territory for territory in loser.territories if not territory.permanent]:
        taken = yield from at_random(at_stake)
        text = f"{winner.name} take the {wastes().territory(taken.kind).name} from {loser.name}."
        changes = (gives_up(loser, taken), change(winner, territories=(*winner.territories, taken)))
        yield Event(RULE, text, winner.id, changes=changes, tone="good")
    else:
        yield from finds_territory(campaign, winner)


def collect(campaign: RoadCampaign, task: Task) -> Steps[None]:
    gang = campaign.gangs[task.gang]
    for _ in range(campaign.outcome.loot.get(gang.id, 0)):
        worth = yield from throw(wastes().crate)
        yield paid(gang, worth.total, worth.event(RULE, "Loot", f"{gang.name} sell a crate for {worth.total} credits."))
    for territory in gang.territories:
        yield from _work(campaign, gang, territory)


def _work(campaign: RoadCampaign, gang: RoadGang, territory: Territory) -> Steps[None]:
    row = wastes().territory(territory.kind)
    deep = row.id == "mineral-outcropping" and (yield from _mines_deep(gang, row.income))
    rolled = yield from throw(_DEEP_MINING if deep else row.income)
    spilt = row.id == "chem-pit" and rolled.doubled
    credits = rolled.total // 2 if spilt else rolled.total
    yield paid(gang, credits, rolled.event(RULE, row.name, f"{gang.name} earn {credits} credits from the {row.name}."))
    if spilt and (crew := campaign.at_liberty(gang.id)):
        member = yield from at_random(crew)
        text = f"A spill halves the takings, and leaves {member.name} with a Grievous Injury."
        yield noted(campaign, member, Event(RULE, text, changes=suffers(member, "grievous"), tone="bad"))
    elif deep and rolled.doubled:
        yield Event(RULE, "The seam is worked out.", changes=(becomes(gang, territory, "old-ruins"),), tone="bad")
    elif row.id == "shanty":
        yield from _volunteer(campaign, gang)


def _mines_deep(gang: RoadGang, usual: str) -> Steps[bool]:
    more, less = (f"{Amount.of(each).mean:.0f} credits on average" for each in (_DEEP_MINING, usual))
    yes = Answer("Mine it deep", f"{more}. Any matching dice (44%) leave it Old Ruins.")
    no = Answer(f"Take {usual}", f"{less}, at no risk.")
    return agree(gang.id, "mining", f"Mine the outcropping deep, for {_DEEP_MINING}?", RULE, yes, no, wise=False)


def _volunteer(campaign: RoadCampaign, gang: RoadGang) -> Steps[None]:
    comes, none = (f"{who} from the Shanty asks to join." for who in ("A juve", "Nobody"))
    if (yield from roll_for(_JUVE_ON, RULE, "Volunteer", comes, none, dice="2D6", under=True)):
        juve = Recruit(unused_name(campaign), "juve")
        if (yield from welcomes(gang, juve.name, RULE, full(campaign, gang.id))):
            yield from signs_on(campaign, gang, juve, 0)
