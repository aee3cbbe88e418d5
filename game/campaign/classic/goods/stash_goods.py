"""Rare goods that are used from the stash: the fuel rod, the Ratskin map and the Mung vase."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.campaign.books import becomes, new_id, paid, unstashed
from game.campaign.classic.state import ClassicCampaign, ClassicGang
from game.campaign.classic.tables import rare_trade
from game.campaign.classic.territory import territories
from game.campaign.dice import roll_for, throw
from game.campaign.offers import Offer
from game.campaign.state import Territory
from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.classic.roster.armoury import item_rule

ROD, MAP, VASE = "fuel-rod", "ratskin-map", "mung-vase"
_MAP_BONUS = {3: 1, 4: 2, 5: 2, 6: 3}
_TREASURE_ON = 6


def curio_offers(campaign: ClassicCampaign, gang: ClassicGang) -> Iterator[Offer]:
    if VASE in gang.stash:
        yield _use(VASE, "Sell the Mung vase", "It may be a fake.", partial(_sell_vase, gang))
    if MAP in gang.stash:
        yield _use(MAP, "Follow the Ratskin map", "It may be a fake.", partial(_follow_map, campaign, gang))
    for territory in territories.richest_first(gang)[::-1] if ROD in gang.stash else ():
        if territory.kind != "settlement":
            label = f"Fuel rod: make the {territories.badge(territory).label} a Settlement"
            offer = _use(ROD, label, "", partial(_power, gang, territory))
            yield replace(offer, action=f"{offer.action}:{territory.id}", icon="place", deliberate=True)


def _use(item: str, label: str, hint: str, does: Callable[[], Steps[None]]) -> Offer:
    return Offer(f"use:{item}", label, item_rule(item), hint, does=does, group="Curios", icon="dice")


def _power(gang: ClassicGang, territory: Territory) -> Steps[None]:
    text = f"With the fuel rod, the {territories.badge(territory).label} becomes a Settlement."
    changes = (unstashed(gang, ROD), becomes(gang, territory, "settlement"))
    yield Event(item_rule(ROD), text, gang.id, changes=changes, tone="good")


def _sell_vase(gang: ClassicGang) -> Steps[None]:
    rule, verdict = item_rule(VASE), (yield from throw("D6"))
    worth = rare_trade().mung_vase[verdict.total - 1]
    yield verdict.event(rule, "Mung vase", f"The vase is valued at {worth}.", changes=(unstashed(gang, VASE),))
    price = yield from throw(worth)
    yield paid(gang, price.total, price.event(rule, "Price", f"It fetches {price.total or 'nothing'}."))


def _follow_map(campaign: ClassicCampaign, gang: ClassicGang) -> Steps[None]:
    rule, rolled = item_rule(MAP), (yield from throw("D6"))
    used = unstashed(gang, MAP)
    if rolled.total == 1:
        text = "It is a fake: the next enemy picks the scenario."
        yield rolled.event(rule, "Map", text, changes=(used, change(gang, misled=True)), tone="bad")
    elif bonus := _MAP_BONUS.get(rolled.total):
        changes = (used, change(gang, map_bonus=max(bonus, gang.map_bonus)))
        yield rolled.event(
            rule, "Map", f"It is true: the gang may move scenario rolls by {bonus}.", changes=changes, tone="good"
        )
    else:
        yield rolled.event(rule, "Map", "It claims to show treasure.", changes=(used,))
        found, none = "It leads to an Archeotech Hoard.", "There is none."
        if (yield from roll_for(_TREASURE_ON, rule, "Treasure", found, none)):
            hoard = Territory((yield from new_id(campaign, "t")), "archeotech-hoard")
            yield from territories.gains(campaign, gang, hoard, Event(rule, f"{gang.name} claim it.", tone="good"))
