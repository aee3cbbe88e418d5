"""Bargaining over a captive fighter or vehicle: a ransom, an exchange, or a rescue."""

from collections.abc import Sequence

from game.campaign.books import noted, paid, too_dear
from game.campaign.offers import DONE, Answer, Offer, agree, choose, done
from game.campaign.state import AnyCampaign, Asset, Loss, Member
from game.core.events import Event, change
from game.core.steps import Steps

_STEPS = (-25, -5, 5, 25)
_MOST = 2000
HAGGLE = "haggle"
_AGAIN = "again"
_IF_GIVEN_UP = "The captors then do as they like."
_IF_EXCHANGED = "If the captors agree, both go home and nothing is paid."
_IF_HAGGLED = "The captors name a ransom again."
_FAIR_SHARE = 0.75  # of what a captive is worth: past it, a rescue is the better bet


def captured(campaign: AnyCampaign, asset: Asset, captor: str, event: Event) -> Event:
    event.changes += (change(asset, captor=captor, rescue=""),)
    if isinstance(asset, Member):
        event.changes += (change(campaign, losses=(*campaign.losses, Loss(asset.gang, captor, killed=False))),)
    event.tone, event.flash = "bad", "Captured"
    return noted(campaign, asset, event)


def freed(campaign: AnyCampaign, asset: Asset, event: Event) -> Event:
    event.changes += (change(asset, captor="", rescue=""),)
    event.tone = "good"
    return noted(campaign, asset, event)


def bargain(campaign: AnyCampaign, asset: Asset, rule: str, rescue_hint: str, fates: Sequence[Offer]) -> Steps[None]:
    """`fates` are what the captor may do with a captive who is given up. He may also think again about the price."""
    again = Offer(_AGAIN, "Name another ransom", rule, "The owners are asked again.", icon="undo")
    ransom = asset.value // 10 * 5
    while (refused := (yield from _refused_price(campaign, asset, rule, rescue_hint, ransom))) is not None:
        if (yield from dispose(campaign, asset, rule, [*fates, again])) != _AGAIN:
            return
        ransom = refused


def dispose(campaign: AnyCampaign, asset: Asset, rule: str, fates: Sequence[Offer]) -> Steps[str]:
    def release() -> Steps[None]:
        yield freed(campaign, asset, Event(rule, f"{campaign.gangs[asset.captor].name} let {asset.name} go."))

    label, hint = f"Let {asset.name} go, for nothing", f"Back to {campaign.gangs[asset.gang].name}, kit and all."
    offers = [*fates, Offer("release", label, rule, hint, does=release, icon="leave")]
    prompt = f"{campaign.gangs[asset.gang].name} pay no ransom. What becomes of {asset.name}?"
    return (yield from choose(asset.captor, "dispose", prompt, offers, subject=asset.id))


def _refused_price(campaign: AnyCampaign, asset: Asset, rule: str, rescue_hint: str, ransom: int) -> Steps[int | None]:
    """The last that was asked, if the owner gives the captive up. None if the matter is settled otherwise."""
    owner, captor = campaign.gangs[asset.gang], campaign.gangs[asset.captor]
    ransom = yield from _demand(campaign, asset, rule, ransom)
    refused: set[str] = set()
    while True:
        held = [each for each in campaign.assets() if (each.gang, each.captor) == (captor.id, owner.id)]
        swaps = [
            Offer(each.id, f"Offer {each.name} in exchange", rule, _IF_EXCHANGED, icon="swap", about=each.id)
            for each in held
            if each.id not in refused
        ]
        home = f"{asset.name} comes back at once, kit and all."
        tried = "The gang has had its chance." * (asset.rescue == "tried")
        offers = (
            *swaps,
            Offer("pay", "Pay the ransom", rule, home, too_dear(owner, ransom), price=ransom, icon="loot"),
            *[Offer(HAGGLE, "Ask for another price", rule, _IF_HAGGLED, icon="undo")] * (captor.id in campaign.people),
            Offer("rescue", "Attempt a rescue", rule, rescue_hint, tried, icon="fight"),
            Offer("abandon", f"Give {asset.name} up", rule, _IF_GIVEN_UP, icon="close", deliberate=True),
        )
        prompt = f"{captor.name} hold {asset.name}, and ask {ransom} credits."
        worth_paying = ransom <= min(owner.credits, asset.value * (1 if tried else _FAIR_SHARE))
        wise = swaps[0].action if swaps else "pay" if worth_paying else "abandon" if tried else "rescue"
        action = yield from choose(owner.id, "captive", prompt, offers, default=wise, subject=asset.id)
        if action in ("pay", "rescue", "abandon"):
            break
        if action == HAGGLE:
            ransom = yield from _demand(campaign, asset, rule, ransom)
        elif (yield from _exchange(campaign, asset, campaign.asset(action), rule)):
            return None
        else:
            refused.add(action)
    if action == "pay":
        yield paid(owner, -ransom, Event(rule, f"{owner.name} pay {ransom} credits for {asset.name}."))
        yield paid(captor, ransom, Event(rule, f"{captor.name} take the ransom."))
        yield freed(campaign, asset, Event(rule, f"{asset.name} is ransomed from {captor.name}."))
    elif action == "rescue":
        text = f"{owner.name} mean to take {asset.name} back by force."
        yield Event(rule, text, owner.id, asset.id, (change(asset, rescue="planned"),))
    return ransom if action == "abandon" else None


def _demand(campaign: AnyCampaign, asset: Asset, rule: str, ransom: int) -> Steps[int]:
    owner = campaign.gangs[asset.gang]
    while True:
        offers = [
            Offer(str(step), f"{step:+}", rule, why_not="" if 0 <= ransom + step <= _MOST else "It can go no further.")
            for step in _STEPS
        ]
        offers.append(done(f"Ask {ransom} credits", rule))
        prompt = f"Name a ransom for {asset.name}, who is worth {asset.value}. {owner.name} have {owner.credits}."
        action = yield from choose(asset.captor, "ransom", prompt, offers, default=DONE, subject=asset.id)
        if action == DONE:
            return ransom
        ransom += int(action)


def _exchange(campaign: AnyCampaign, asset: Asset, other: Asset, rule: str) -> Steps[bool]:
    prompt = f"Exchange {asset.name} (worth {asset.value}) for your {other.name} (worth {other.value})?"
    fair = other.value * 2 >= asset.value
    yes = Answer("Exchange", "Both go home, and nothing is paid.")
    no = Answer("Refuse", f"Both are still held, and your ransom for {asset.name} stands.")
    if not (yield from agree(asset.captor, "exchange", prompt, rule, yes, no, wise=fair, subject=other.id)):
        yield Event(rule, f"{campaign.gangs[asset.captor].name} refuse the exchange.", asset.captor)
        return False
    yield freed(campaign, asset, Event(rule, f"{asset.name} is exchanged for {other.name}."))
    yield freed(campaign, other, Event(rule, f"{other.name} is exchanged for {asset.name}."))
    return True
