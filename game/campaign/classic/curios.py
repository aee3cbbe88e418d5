"""Rare goods that are used from the stash: the fuel rod, the Ratskin map and the Mung vase."""

from collections.abc import Iterator
from functools import partial

from game.campaign.books import becomes, new_id, paid, unstashed
from game.campaign.classic import territories
from game.campaign.classic.state import ClassicCampaign, ClassicGang
from game.campaign.classic.tables import rare_trade
from game.campaign.dice import throw
from game.campaign.offers import Offer
from game.campaign.state import Territory
from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.classic.armoury import item_rule

ROD, MAP, VASE = "fuel-rod", "ratskin-map", "mung-vase"
_MAP_BONUS = {3: 1, 4: 2, 5: 2, 6: 3}
_GROUP = "Curios"


def curio_offers(campaign: ClassicCampaign, gang: ClassicGang) -> Iterator[Offer]:
    if VASE in gang.stash:
        yield Offer(
            f"use:{VASE}",
            "Sell the Mung vase",
            item_rule(VASE),
            "It may be a fake.",
            does=partial(_sell_vase, gang),
            group=_GROUP,
            icon="dice",
        )
    if MAP in gang.stash:
        yield Offer(
            f"use:{MAP}",
            "Follow the Ratskin map",
            item_rule(MAP),
            does=partial(_follow_map, campaign, gang),
            group=_GROUP,
            icon="dice",
        )
    for territory in sorted(gang.territories, key=territories.yield_of) if ROD in gang.stash else ():
        if territory.kind != "settlement" and not territory.plunder:
            label = f"Fuel rod: make the {territories.badge(territory).label} a Settlement"
            yield Offer(
                f"use:{ROD}:{territory.id}",
                label,
                item_rule(ROD),
                does=partial(_power, gang, territory),
                group=_GROUP,
                icon="place",
                deliberate=True,
            )


def _power(gang: ClassicGang, territory: Territory) -> Steps[None]:
    text = f"With the fuel rod, the {territories.badge(territory).label} becomes a Settlement."
    yield Event(
        item_rule(ROD),
        text,
        gang.id,
        changes=(unstashed(gang, ROD), becomes(gang, territory, "settlement")),
        tone="good",
    )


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
        yield rolled.event(
            rule,
            "Map",
            "It is a fake: the next enemy picks the scenario.",
            changes=(used, change(gang, misled=True)),
            tone="bad",
        )
    elif bonus := _MAP_BONUS.get(rolled.total):
        changes = (used, change(gang, map_bonus=max(bonus, gang.map_bonus)))
        yield rolled.event(
            rule, "Map", f"It is true: the gang may move scenario rolls by {bonus}.", changes=changes, tone="good"
        )
    else:
        yield rolled.event(rule, "Map", "It claims to show treasure.", changes=(used,))
        search = yield from throw("D6")
        found = search.total == 6
        event = search.event(
            rule, "Treasure", "It leads to an Archeotech Hoard." if found else "There is none.", needs=6, passed=found
        )
        if found:
            yield from territories.gains(
                campaign, gang, Territory((yield from new_id(campaign, "t")), "archeotech-hoard"), event
            )
        else:
            yield event
