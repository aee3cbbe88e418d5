"""The outlaw table, and an outlaw's life."""

from collections.abc import Iterator

from game.campaign.books import depart, gives_up, next_up, noted, paid, revised, too_dear, without
from game.campaign.classic.battle.scenario_table import LOOT
from game.campaign.classic.fighters.injuries import hurt
from game.campaign.classic.state import STARVING, ClassicCampaign, ClassicFighter, ClassicGang
from game.campaign.classic.tables import underhive
from game.campaign.classic.territory import territories
from game.campaign.dice import throw
from game.campaign.offers import Offer, choose
from game.campaign.state import Task
from game.core.events import Change, Event, Modifier, change
from game.core.steps import Steps

RULE, ACTIVE_WATCH, SQUATS = "campaign.outlaw", "house.active-watch", "house.squats"
DIRTY_CONTACT = "dirty-guilder-contact"


def _raided(campaign: ClassicCampaign, gang: ClassicGang) -> bool:
    return campaign.battle.scenario == LOOT and campaign.battle.gangs[0] == gang.id


def _modifiers(campaign: ClassicCampaign, gang: ClassicGang) -> Iterator[Modifier]:
    shady = sum(underhive().is_biker_territory(each.kind) and not each.plunder for each in gang.territories)
    yield Modifier(-shady, "biker territories", territories.BIKER_RULE)
    yield Modifier(2 * bool(gang.holds(DIRTY_CONTACT)), "Dirty Guilder Contact", territories.rule_of(DIRTY_CONTACT))
    yield Modifier(int(bool(gang.holds("guilder-contact"))), "Guilder Contact", territories.RULE)
    yield Modifier(underhive().law.raid * _raided(campaign, gang), "an outlaw's raid", RULE)


def outlaw_table(campaign: ClassicCampaign, task: Task) -> Steps[None]:
    gang = campaign.gangs[task.gang]
    if gang.outlaw:
        return
    lawful_foe = any(not campaign.gangs[other].outlaw for other in campaign.battle.gangs if other != gang.id)
    watched = ACTIVE_WATCH in campaign.in_play and lawful_foe
    reported = watched or (lawful_foe and _raided(campaign, gang))
    if reported:
        yield Event(ACTIVE_WATCH if watched else RULE, f"{gang.name} are reported to the Watch.", gang.id)
    if reported and gang.deputised:
        yield Event(RULE, "As deputies, they are let off this once.", gang.id, changes=(change(gang, deputised=False),))
        return
    throws = []
    for _ in range(reported + gang.suspected):
        throws.append((yield from throw("2D6")))
    if not throws:
        return
    rolled, *spared = sorted(throws)
    for higher in spared:
        yield higher.event(SQUATS, "Outlaw table", "Under suspicion, they roll twice. The higher is thrown out.")
    modifiers = tuple(each for each in _modifiers(campaign, gang) if each.value)
    score = rolled.total + sum(each.value for each in modifiers)
    law = underhive().law
    verdict = "outlawed" if score <= law.outlawed_on else "deputised" if score >= law.deputised_on else "left alone"
    text = f"{score}: {gang.name} are {verdict}."
    yield rolled.event(RULE, "Outlaw table", text, actor=gang.id, modifiers=modifiers, flash=verdict.capitalize())
    if verdict == "deputised":
        text = "The suspicion is lifted instead." if gang.suspected else "The next report will be ignored."
        changes = (change(gang, deputised=not gang.suspected, suspected=False),)
        yield Event(SQUATS if gang.suspected else RULE, text, changes=changes, tone="good")
    elif verdict == "outlawed":
        yield from outlawed(gang)


def outlawed(gang: ClassicGang) -> Steps[None]:
    for contact in (each for each in gang.territories if each.kind == DIRTY_CONTACT):
        yield Event(
            territories.rule_of(DIRTY_CONTACT), "The Dirty Guilder Contact is lost.", changes=(gives_up(gang, contact),)
        )
    badges = {each.id: territories.badge(each) for each in territories.richest_first(gang)}
    offers = [Offer(key, badge.label, badge.rule, badge.detail, icon="place") for key, badge in badges.items()]
    prompt = "Outlaws hold one territory, and the rest wait for a pardon. Which is the hideout?"
    kept = (yield from choose(gang.id, "hideout", prompt, offers)) if offers else ""
    left = tuple(each for each in gang.territories if each.id == kept or each.plunder)
    waiting = without(gang.territories, *left)
    text = f"{gang.name} are outlaws{f', and hide out at the {badges[kept].label}' if kept else ''}."
    text += " The rest of their territory waits for a pardon." * bool(waiting)
    changes = (change(gang, outlaw=True, territories=left, waiting=waiting),)
    yield Event(RULE, text, gang.id, changes=changes, tone="bad")


def pardoned(gang: ClassicGang) -> Change:
    return change(gang, outlaw=False, territories=(*gang.territories, *(gang.waiting or ())), waiting=())


def pardon(campaign: ClassicCampaign, gang: ClassicGang) -> Iterator[Offer]:
    if not gang.outlaw:
        return
    price, waiting = campaign.rating(gang.id) // underhive().law.guild_share, gang.waiting
    back = ", ".join(territories.badge(each).label for each in waiting or ())
    gain = f"Theirs again: {back}." * bool(back)
    if waiting is None:
        gain = f"They roll territories until they have {underhive().starting_territories}."

    def pay() -> Steps[None]:
        text = f"{gang.name} pay the guild price, and are lawful again. {gain}".strip()
        yield paid(gang, -price, Event(RULE, text, changes=(pardoned(gang),), tone="good"))
        if waiting is None:
            yield next_up(campaign, Task("starting-territory", gang.id))

    hint, why_not = f"The gang is lawful again. {gain}".strip(), too_dear(gang, price)
    yield Offer("pardon", "Pay the guild price", RULE, hint, why_not, pay, "The law", icon="check", price=price)


def _would_starve(member: ClassicFighter) -> bool:
    return min(member.recruit.stats.s, member.recruit.stats.t) == 1


def _if_unfed(member: ClassicFighter) -> str:
    return "Would starve to death." if _would_starve(member) else "-1 Strength and Toughness, until fed."


def feed(campaign: ClassicCampaign, gang: ClassicGang, bikes: int) -> Steps[None]:
    """`bikes` is how many mouths they count as. They are seen to last, and come to no harm if that is skimped."""
    ration = underhive().feeding
    fed = [member for member in campaign.regulars(gang.id) if not member.captor]
    hungry = []
    while len(fed) * ration > gang.credits:
        weakest = max(fed, key=lambda m: (min(m.recruit.stats.s, m.recruit.stats.t), -m.value))
        offers = [Offer(m.id, m.name, RULE, _if_unfed(m), about=m.id) for m in fed]
        prompt = f"There is food for only {gang.credits // ration}. Who goes without?"
        hungry.append(campaign.members[(yield from choose(gang.id, "hunger", prompt, offers, default=weakest.id))])
        fed.remove(hungry[-1])
    yield paid(gang, -len(fed) * ration, Event(RULE, f"{gang.name} feed {len(fed)}, at {ration} credits each."))
    if bikes:
        yield paid(gang, -min(gang.credits, bikes * ration), Event("bike.upkeep", f"The bikes count as {bikes} more."))
    yield from eat(campaign, fed)
    for member in hungry:
        if _would_starve(member):
            yield from depart(campaign, member, "Starved", Event(RULE, f"{member.name} starves to death.", tone="bad"))
        else:
            text = f"{member.name} goes hungry: -1 Strength and Toughness."
            yield noted(campaign, member, Event(RULE, text, changes=(hurt(member, STARVING),), tone="bad"))


def eat(campaign: ClassicCampaign, members: list[ClassicFighter]) -> Steps[None]:
    for member in members:
        if STARVING in member.recruit.injuries:
            others = tuple(each for each in member.recruit.injuries if each != STARVING)
            changes = (revised(member, injuries=others, profile=member.when_fed),)
            text = f"{member.name} eats at last, and recovers."
            yield noted(campaign, member, Event(RULE, text, changes=changes, tone="good"))
