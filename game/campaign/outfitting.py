"""Buying and selling kit, and moving it between the stash and a fighter, in either rule set."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.campaign.books import paid, quietly, revised, stashed, too_dear, unstashed
from game.campaign.offers import DONE, Market, Offer, done
from game.campaign.personnel import FEWEST_FIGHTERS
from game.campaign.state import AnyCampaign, Gang, Member, Task
from game.core.events import Change, Event, change
from game.core.questions import ask
from game.core.steps import Steps
from game.core.views import Badge
from game.rules.common.roster_limits import MOST_KIT

TRADE = "trade"  # the topic of the trading post's question


class Way(NamedTuple):
    """One way for a fighter to take up an item, or to hand one in."""

    item: str
    kit: tuple[str, ...]  # that he then has
    why_not: str = ""
    where: str = ""  # of an add-on, such as "on lasgun"


Ways = Callable[[str], Iterable[Way]]  # of taking up an item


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
    yield quietly(change(campaign, agenda=(*arising, task, *agenda)))
    return False


def for_item(action: str, badge: Badge, group: str, does: Callable[[], Steps[None]], why_not: str = "") -> Offer:
    return Offer(
        action, badge.label, badge.rule, badge.detail, why_not, does, group, icon=badge.icon, weapon=badge.weapon
    )


def _named(action: str, ways: Iterable[Way], plain: Badge) -> Iterator[tuple[str, Badge, Way]]:
    """Each with an action of its own, and a badge that says which gun."""
    for number, way in enumerate(ways, 1):
        shown = replace(plain, label=f"{plain.label} {way.where}".strip())
        yield action + f":{number}" * (number > 1), shown, way


def _laden(way: Way) -> str:
    return f"Nobody carries more than {MOST_KIT} things." if len(way.kit) > MOST_KIT else way.why_not


def purchases(
    gang: Gang, wares: Iterable[Ware], rule: str, member: Member | None = None, ways: Ways | None = None
) -> Iterator[Offer]:
    """For the stash, or straight into a fighter's hands."""

    def buy(ware: Ware, label: str, way: Way) -> Steps[None]:
        kept = revised(member, kit=way.kit) if member else stashed(gang, ware.item)
        text = f"{label} bought for {member.name if member else 'the stash'}."
        yield paid(gang, -ware.price, Event(rule, text, target=member.id if member else "", changes=(kept, *ware.sold)))

    for ware in wares:
        each = ways(ware.item) if ways else [Way(ware.item, ())]
        for action, badge, way in _named(f"buy:{ware.key}", each, ware.badge):
            why_not = ware.why_not or _laden(way) or too_dear(gang, ware.price)
            offer = for_item(action, badge, ware.group, partial(buy, ware, badge.label, way), why_not)
            offer.price = ware.price
            yield offer


def sale(gang: Gang, item: str, badge: Badge, price: int, rule: str) -> Offer:
    def sell() -> Steps[None]:
        yield paid(gang, price, Event(rule, f"{badge.label} sold.", changes=(unstashed(gang, item),)))

    offer = for_item(f"sell:{item}", badge, "Sell from the stash", sell)
    offer.price = -price
    return offer


def takes_from_the_stash(gang: Gang, member: Member, way: Way, label: str, rule: str) -> Steps[None]:
    changes = (revised(member, kit=way.kit), unstashed(gang, way.item))
    yield Event(rule, f"{member.name} takes: {label}.", target=member.id, changes=changes)


def kit_offers(
    gang: Gang, member: Member, rule: str, badge: Callable[[str], Badge], ways_off: Sequence[Way], ways_on: Ways
) -> Iterator[Offer]:
    def put_away(way: Way) -> Steps[None]:
        changes = (revised(member, kit=way.kit), stashed(gang, way.item))
        yield Event(rule, f"{member.name} hands in: {badge(way.item).label}.", target=member.id, changes=changes)

    for item in dict.fromkeys(way.item for way in ways_off):
        for action, shown, way in _named(
            f"stash:{item}", (each for each in ways_off if each.item == item), badge(item)
        ):
            yield for_item(action, shown, "Put in the stash", partial(put_away, way), way.why_not)
    for item in dict.fromkeys(gang.stash):
        for action, shown, way in _named(f"take:{item}", ways_on(item), badge(item)):
            take = partial(takes_from_the_stash, gang, member, way, shown.label, rule)
            yield for_item(action, shown, "Take from the stash", take, _laden(way))


def leaving(campaign: AnyCampaign, gang: Gang, rule: str) -> Offer:
    offer = done("Leave the trading post", rule)
    if campaign.strength(gang.id) < FEWEST_FIGHTERS:
        offer.hint = f"With fewer than {FEWEST_FIGHTERS} fighters free, the gang will break up and start again."
        offer.deliberate = True
    return offer
