"""Finding rare goods."""

from game.campaign.books import noted, stashed
from game.campaign.classic.state import ClassicCampaign, ClassicGang, Find
from game.campaign.classic.tables import rare_trade
from game.campaign.classic.territory.territories import rule_of
from game.campaign.dice import roll_for, roll_on, throw
from game.campaign.offers import Answer, Offer, agree, choose
from game.campaign.state import Task
from game.core.events import Event, Modifier, change
from game.core.steps import Steps
from game.rules.classic.roster.armoury import armoury, item_rule
from game.rules.classic.roster.kit_pieces import parts
from game.rules.classic.roster.useless_kit import idle_add_on

RULE = "campaign.trade"
_FOR_ANY_GUN = ("reload", "one-in-a-million")
_HOTSHOT = "hotshot-pack"
_INVENTS_ON = 6
_OUTLANDERS = "outlander-trading-contact"
_OUTLAW_CHART = Answer("The outlaw chart", "One item is rolled as at the outlaw post, and the rest as usual.")
_USUAL_CHART = Answer("The usual chart", "Every item is from the trading post's own chart.")


def _roll_item(campaign: ClassicCampaign, gang: ClassicGang, *, outlaw: bool) -> Steps[str]:
    """Again, for anything that the game lacks."""
    while True:
        rolled, row = yield from roll_on(rare_trade().outlaw if outlaw else rare_trade().lawful, "D66")
        item, faces = row.id, rolled.faces
        if row.items:
            which = yield from throw("D6")
            item, faces = row.items[which.total - 1], (*faces, *which.faces)
        text = f"The chart gives: {row.name}." if item else f"{row.name}: not to be had, so roll again."
        chart, basis = f"{'Outlaw' if outlaw else 'Rare'} chart", "D66" + ", then D6" * bool(row.items)
        yield Event(RULE, text, gang.id, roll=chart, dice=faces, basis=basis)
        if item in _FOR_ANY_GUN:
            return (yield from _for_which_gun(campaign, gang, item))
        if row.id == "supplier" and item not in gang.suppliers:
            yield Event(
                RULE, "The supplier will be there again.", changes=(change(gang, suppliers=(*gang.suppliers, item)),)
            )
        if item:
            return item


def _owned(campaign: ClassicCampaign, gang: ClassicGang) -> tuple[str, ...]:
    return parts(*(item for member in campaign.regulars(gang.id) for item in member.recruit.kit), *gang.stash)


def no_use_to(campaign: ClassicCampaign, gang: ClassicGang, item: str) -> str:
    """Why an item that is made for one gun would do nothing on it, whatever else the gang fitted; empty if it would."""
    gear = armoury().gear.get(item)
    if not gear or gear.kind not in _FOR_ANY_GUN:
        return ""
    gun, owned = gear.fits[0], _owned(campaign, gang)
    hot = _HOTSHOT in owned and armoury().gear[_HOTSHOT].goes_on(gun)
    return "" if hot else idle_add_on(gear, gun, owned)


def _for_which_gun(campaign: ClassicCampaign, gang: ClassicGang, family: str) -> Steps[str]:
    guns = [gun for gun in dict.fromkeys((*_owned(campaign, gang), "lasgun")) if f"{family}-{gun}" in armoury().gear]
    gear = {gun: armoury().gear[f"{family}-{gun}"] for gun in guns}
    idle = {each.id: no_use_to(campaign, gang, each.id) for each in gear.values()}
    offers = [
        Offer(each.id, each.name, item_rule(each.id), idle[each.id] or f"{each.cost} credits", weapon=gun)
        for gun, each in gear.items()
    ]
    return (yield from choose(gang.id, "gun", "For which gun?", offers, default=min(idle, key=idle.__getitem__)))


def _on_offer(gang: ClassicGang, key: str, rule: str = RULE, *, endless: bool = False) -> Steps[None]:
    item = armoury().items[key]
    price = yield from throw(
        f"{item.cost}+{item.dice}x{item.times}".removesuffix("x1") if item.dice else str(item.cost)
    )
    changes = (change(gang, finds=(*gang.finds, Find(key, price.total, endless))),)
    yield price.event(
        rule, "Price", f"On offer: {item.name}, for {price.total}.", actor=gang.id, changes=changes, flash=item.name
    )


def find(campaign: ClassicCampaign, gang: ClassicGang, *, outlaw: bool) -> Steps[None]:
    yield from _on_offer(gang, (yield from _roll_item(campaign, gang, outlaw=outlaw)))


def seek(campaign: ClassicCampaign, task: Task) -> Steps[None]:
    gang = campaign.gangs[task.gang]
    yield from _inventions(campaign, gang)
    yield from _contacts(gang)
    rolled = yield from throw("D3")
    count = rolled.total + gang.searchers
    searching = (Modifier(gang.searchers, "gangers searching", RULE),) * bool(gang.searchers)
    text = f"{gang.name} are offered {count} rare item{'s' * (count > 1)}{' at the outlaw post' * gang.outlaw}."
    yield rolled.event(RULE, "Rare goods", text, actor=gang.id, modifiers=searching)
    prompt, rule = "Roll one of them on the outlaw chart, through the Outlander contact?", rule_of(_OUTLANDERS)
    if (
        not gang.outlaw
        and gang.holds(_OUTLANDERS)
        and (yield from agree(gang.id, "outlanders", prompt, rule, _OUTLAW_CHART, _USUAL_CHART))
    ):
        yield Event(rule, "The Outlander contact has something.", gang.id)
        yield from find(campaign, gang, outlaw=True)
        count -= 1
    for _ in range(count):
        yield from find(campaign, gang, outlaw=gang.outlaw)


def _inventions(campaign: ClassicCampaign, gang: ClassicGang) -> Steps[None]:
    rule = "classic.skill.inventor"
    for member in (each for each in campaign.fit(gang.id) if each.has("inventor")):
        works, fails = f"{member.name} tinkers, and it works.", f"{member.name} tinkers, to no end."
        if (yield from roll_for(_INVENTS_ON, rule, "Inventor", works, fails, target=member.id)):
            item = yield from _roll_item(campaign, gang, outlaw=False)
            text = f"{member.name} invents: {armoury().items[item].name}."
            yield noted(campaign, member, Event(rule, text, changes=(stashed(gang, item),), tone="good"))


def _contacts(gang: ClassicGang) -> Steps[None]:
    for drug in dict.fromkeys(each.drug for each in gang.territories if each.drug and not each.plunder):
        yield from _on_offer(gang, drug, rule_of("drug-contact"), endless=True)
    if gang.holds("ratskin-contact"):
        yield from _on_offer(gang, "blindsnake-pouch", rule_of("ratskin-contact"), endless=True)
    for drug in gang.suppliers:
        needs, name = rare_trade().restocked_on[drug], armoury().items[drug].name
        some, none = f"The supplier has some {name}.", f"The supplier has no {name}."
        if needs == 1 or (yield from roll_for(needs, RULE, "Supplier", some, none)):
            yield from _on_offer(gang, drug)
