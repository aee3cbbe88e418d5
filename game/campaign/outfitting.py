"""Buying and selling kit, and moving it between the stash and a fighter, in either rule set."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

from game.campaign.books import paid, quietly, revised, stashed, too_dear, unstashed, without
from game.campaign.offers import DONE, Market, Offer, done
from game.campaign.personnel import FEWEST_FIGHTERS
from game.campaign.state import AnyCampaign, Gang, Task, campaign_change
from game.core.events import Change, Event
from game.core.questions import ask
from game.core.steps import Steps
from game.core.views import Badge

TRADE = "trade"  # the topic of the trading post's question
MOST_KIT = 20
Objection = Callable[[tuple[str, ...]], str]  # why a fighter may not have this kit; empty if he may


class Ware(NamedTuple):
    key: str  # tells it from other offers of the same item
    item: str
    badge: Badge
    price: int
    group: str
    why_not: str = ""
    sold: tuple[Change, ...] = ()  # what else buying it changes


def one_deal(campaign: AnyCampaign, task: Task, market: Market) -> Steps[bool]:
    """Whether the player has finished. If not, the task comes round again, after any that the deal gave rise to."""
    agenda = campaign.agenda
    if (yield from ask(market)).action == DONE:
        return True
    arising = campaign.agenda[: len(campaign.agenda) - len(agenda)]
    yield quietly(campaign_change(agenda=(*arising, task, *agenda)))
    return False


def for_item(action: str, badge: Badge, group: str, does: Callable[[], Steps[None]], why_not: str = "") -> Offer:
    return Offer(
        action, badge.label, badge.rule, badge.detail, why_not, does, group, icon=badge.icon, weapon=badge.weapon
    )


def _laden(member: Any, item: str, objection: Objection) -> str:
    kit = (*member.recruit.kit, item)
    return f"Nobody carries more than {MOST_KIT} things." if len(kit) > MOST_KIT else objection(kit)


def purchases(
    gang: Gang, wares: Iterable[Ware], rule: str, member: Any = None, objection: Objection | None = None
) -> Iterator[Offer]:
    """For the stash, or straight into a fighter's hands."""

    def buy(ware: Ware) -> Steps[None]:
        kept = revised(member, kit=(*member.recruit.kit, ware.item)) if member else stashed(gang, ware.item)
        text = f"{ware.badge.label} bought for {member.name if member else 'the stash'}."
        yield paid(gang, -ware.price, Event(rule, text, target=member.id if member else "", changes=(kept, *ware.sold)))

    for ware in wares:
        why_not = (
            ware.why_not or (_laden(member, ware.item, objection) if objection else "") or too_dear(gang, ware.price)
        )
        offer = for_item(f"buy:{ware.key}", ware.badge, ware.group, partial(buy, ware), why_not)
        offer.price = ware.price
        yield offer


def sale(gang: Gang, item: str, badge: Badge, price: int, rule: str) -> Offer:
    def sell() -> Steps[None]:
        yield paid(gang, price, Event(rule, f"{badge.label} sold.", changes=(unstashed(gang, item),)))

    offer = for_item(f"sell:{item}", badge, "Sell from the stash", sell)
    offer.price = -price
    return offer


def takes_from_the_stash(gang: Gang, member: Any, item: str, label: str, rule: str) -> Steps[None]:
    changes = (revised(member, kit=(*member.recruit.kit, item)), unstashed(gang, item))
    yield Event(rule, f"{member.name} takes: {label}.", target=member.id, changes=changes)


def kit_offers(
    gang: Gang, member: Any, rule: str, badge: Callable[[str], Badge], objection: Objection
) -> Iterator[Offer]:
    kit: tuple[str, ...] = member.recruit.kit

    def put_away(item: str) -> Steps[None]:
        changes = (revised(member, kit=without(kit, item)), stashed(gang, item))
        yield Event(rule, f"{member.name} hands in: {badge(item).label}.", target=member.id, changes=changes)

    for item in dict.fromkeys(kit):
        yield for_item(
            f"stash:{item}", badge(item), "Put in the stash", partial(put_away, item), objection(without(kit, item))
        )
    for item in dict.fromkeys(gang.stash):
        take = partial(takes_from_the_stash, gang, member, item, badge(item).label, rule)
        yield for_item(f"take:{item}", badge(item), "Take from the stash", take, _laden(member, item, objection))


def leaving(campaign: AnyCampaign, gang: Gang, rule: str) -> Offer:
    offer = done("Leave the trading post", rule)
    if campaign.strength(gang.id) < FEWEST_FIGHTERS:
        offer.hint = f"With fewer than {FEWEST_FIGHTERS} fighters free, the gang will break up and start again."
        offer.deliberate = True
    return offer
