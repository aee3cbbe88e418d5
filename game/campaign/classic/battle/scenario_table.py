"""Which scenario two gangs fight."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from game.campaign.books import quietly
from game.campaign.classic.fighters.hired_guns import SCOUT, employs
from game.campaign.classic.rosters import turnout
from game.campaign.classic.state import ClassicCampaign, ClassicGang
from game.campaign.classic.tables import underhive
from game.campaign.dice import at_random, throw
from game.campaign.offers import Answer, Offer, agree, choose
from game.campaign.state import Asset, Task
from game.core.events import Event, Modifier, change
from game.core.steps import Steps

RULE = "campaign.scenario"
GANG_FIGHT, BIKER_RAID, TOLL_BRIDGE = "gang-fight", "biker-raid", "toll-bridge"
RESCUE, LOOT, FREE_FOR_ALL = "rescue", "loot-and-pillage", "free-for-all"
_RESCUE_GOAL = "A raid, which is won by getting the captive off the table."
_AT_THE_BRIDGE = Answer("Fight at the bridge", "Toll Bridge is played, and you may take the territory from them.")
_ELSEWHERE = Answer("A plain Gang Fight", "The bridge is not fought over.")
DOUBLED = "double_experience"  # the key of the option
_LOWEST, _HIGHEST = 2, 12
_RESULTS = {
    2: "The higher-rated gang picks, under a roof that may fall in",
    3: "The higher-rated gang picks",
    **dict.fromkeys((4, 5, 6), "A Gang Fight"),
    **dict.fromkeys((7, 8, 9, 10, 11), "The lower-rated gang picks"),
    12: "The lower-rated gang picks, and experience is doubled",
}


def _fixed(campaign: ClassicCampaign, **fields: Any) -> Event:
    return quietly(change(campaign, fixture=replace(campaign.battle, **fields)))


def roll_scenario(campaign: ClassicCampaign, task: Task) -> Steps[None]:
    gangs = campaign.battle.gangs
    if len(gangs) > 2:
        yield Event("house.multi-gang", f"With {len(gangs)} gangs, it is a free-for-all.")
        yield _fixed(campaign, scenario=FREE_FOR_ALL)
        return
    for asset in campaign.assets():
        if asset.rescue == "planned" and {asset.gang, asset.captor} == set(gangs):
            yield Event("campaign.rescue", f"{campaign.gangs[asset.gang].name} come for {asset.name}.", asset.gang)
            yield _fixed(campaign, scenario=RESCUE, gangs=(asset.gang, asset.captor), stake=asset.id)
            return
    lower, higher = (campaign.gangs[gang] for gang in sorted(gangs, key=campaign.rating))
    if lost := next((gang for gang in (lower, higher) if gang.misled), None):
        text = f"A false map leads {lost.name} astray, and the enemy picks the scenario."
        yield Event(RULE, text, lost.id, changes=(change(lost, misled=False),))
        yield from _pick(campaign, higher if lost is lower else lower, lost)
        return
    score = yield from _score(campaign, lower, higher)
    yield _fixed(campaign, options={"roof_collapse": score == _LOWEST, DOUBLED: score == _HIGHEST})
    if _RESULTS[score] == _RESULTS[4]:
        yield from _gang_fight(campaign, lower, higher)
    else:
        yield from _pick(campaign, *((higher, lower) if score < 4 else (lower, higher)))


def _score(campaign: ClassicCampaign, lower: ClassicGang, higher: ClassicGang) -> Steps[int]:
    """A scout or a map moves the roll. Where both gangs have one, only the difference counts."""
    rolled = yield from throw("2D6")
    score = rolled.total
    yield rolled.event(
        RULE, "Scenario", f"{lower.name} are the lower rated, and roll {score}. {_RESULTS[score]}.", actor=lower.id
    )
    guides = {gang.id: gang.map_bonus + employs(campaign, gang.id, SCOUT) for gang in (lower, higher)}
    if leeway := abs(guides[lower.id] - guides[higher.id]):
        gang = campaign.gangs[max(guides, key=guides.__getitem__)]
        reach = range(max(_LOWEST, score - leeway), min(_HIGHEST, score + leeway) + 1)
        offers = [Offer(str(each), f"{each}: {_RESULTS[each]}", RULE, _picker(each, lower, higher)) for each in reach]
        wise = min(reach[-1], 11) if gang is lower else max(reach[0], 3)
        prompt = f"Knowing the ways, {gang.name} may move the roll by up to {leeway}."
        moved = int((yield from choose(gang.id, "scenario-roll", prompt, offers, default=str(wise))))
        if moved != score:
            shift = (Modifier(moved - score, "a scout or a map", RULE),)
            yield Event(RULE, f"{gang.name} make it {moved}. {_RESULTS[moved]}.", gang.id, modifiers=shift)
        return moved
    return score


def _picker(score: int, lower: ClassicGang, higher: ClassicGang) -> str:
    if _RESULTS[score] == _RESULTS[4]:
        return "Nobody picks."
    return f"{(higher if score < 4 else lower).name} pick the scenario, and attack."


def rescues(campaign: ClassicCampaign, gang: ClassicGang, foe: ClassicGang) -> Iterator[Asset]:
    yield from (asset for asset in campaign.assets() if (asset.gang, asset.captor) == (gang.id, foe.id))
    yield from (bike for bike in campaign.vehicles_of(foe.id) if bike.taken_from == gang.id and not bike.rider)


def _pick(campaign: ClassicCampaign, gang: ClassicGang, foe: ClassicGang) -> Steps[None]:
    """Whoever picks attacks."""
    risk = f" It is an outlaw's game: {underhive().law.raid} on the outlaw table." * (
        not gang.outlaw and not foe.outlaw
    )
    offers = [
        *(
            Offer(each.id, f"Rescue {each.name}", "campaign.rescue", _RESCUE_GOAL, icon="hold", about=each.id)
            for each in rescues(campaign, gang, foe)
        ),
        Offer(GANG_FIGHT, "Gang Fight", "classic.gang-fight", "The first to bottle out loses.", icon="fight"),
        Offer(TOLL_BRIDGE, "Toll Bridge", "bridge.territory", "A Gang Fight for a rich territory.", icon="bridge"),
        Offer(LOOT, "Loot and Pillage", "campaign.loot-and-pillage", f"Raid their stash.{risk}", icon="loot"),
    ]
    picked = yield from choose(gang.id, "scenario", f"Pick the scenario against {foe.name}.", offers)
    yield Event(RULE, f"{gang.name} pick: {next(offer.label for offer in offers if offer.action == picked)}.", gang.id)
    if picked == GANG_FIGHT:
        yield from _gang_fight(campaign, gang, foe)
    elif picked == TOLL_BRIDGE:
        yield _fixed(campaign, scenario=TOLL_BRIDGE, gangs=(gang.id, foe.id))
    elif picked == LOOT:
        parked = [bike.id for bike in campaign.vehicles_of(foe.id) if not bike.rider]
        yield _fixed(
            campaign, scenario=LOOT, gangs=(gang.id, foe.id), stake=(yield from at_random(parked)) if parked else ""
        )
    else:
        yield _fixed(campaign, scenario=RESCUE, gangs=(gang.id, foe.id), stake=picked)


def _gang_fight(campaign: ClassicCampaign, first: ClassicGang, second: ClassicGang) -> Steps[None]:
    for holder, rebel in ((first, second), (second, first)):
        prompt = f"{holder.name} hold the toll bridge. Make them fight for it?"
        if holder.holds(TOLL_BRIDGE) and (
            yield from agree(rebel.id, "bridge", prompt, "bridge.challenge", _AT_THE_BRIDGE, _ELSEWHERE)
        ):
            yield Event("bridge.challenge", f"{rebel.name} refuse to pay the toll.", rebel.id)
            yield _fixed(campaign, scenario=TOLL_BRIDGE, gangs=(rebel.id, holder.id))
            return
    on_wheels = any(each.bike for gang in (first, second) for each in turnout(campaign, gang.id)[1].fighters)
    yield _fixed(campaign, scenario=BIKER_RAID if on_wheels else GANG_FIGHT, gangs=(first.id, second.id))
