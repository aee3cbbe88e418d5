"""A Mamma whose partner has died or left."""

from game.campaign.books import noted, revised
from game.campaign.classic.fighters.recruiting import retires, unattached
from game.campaign.classic.state import ClassicCampaign, ClassicFighter, ClassicGang
from game.campaign.dice import throw
from game.campaign.offers import Offer, choose
from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.classic.vehicles.bikes.spec import BIKER

RULE = "bike.mamma-bereaved"
_RETIRES_ON, _VENGEANCE_ON = 1, 5


def bereavements(campaign: ClassicCampaign, gang: ClassicGang) -> Steps[None]:
    for mamma in campaign.regulars(gang.id):
        partner = campaign.members.get(mamma.partner)
        if (
            mamma.id in campaign.members
            and mamma.recruit.calling.partnered
            and not (partner and partner.gang == gang.id)
        ):
            yield from _bereaved(campaign, mamma)


def _bereaved(campaign: ClassicCampaign, mamma: ClassicFighter) -> Steps[None]:
    rolled = yield from throw("D6")
    if rolled.total <= _RETIRES_ON:
        yield from retires(
            campaign, mamma, "Retired", rolled.event(RULE, "Bereaved", f"{mamma.name} has had enough, and retires.")
        )
    elif rolled.total < _VENGEANCE_ON:
        yield rolled.event(RULE, "Bereaved", f"{mamma.name} has lost a partner, and would carry on.", target=mamma.id)
        yield from _carry_on(campaign, mamma)
    else:
        fate, recruit = campaign.result.fate(mamma.partner) if campaign.result else None, mamma.recruit
        foe = campaign.gangs.get(fate.felled_by_gang) if fate and fate.felled_by_gang != mamma.gang else None
        hates = (*recruit.hates, f"gang:{foe.name}") if foe else recruit.hates
        avenger = revised(mamma, role="rider", profile=recruit.stats, recruited_as=recruit.role, hates=hates)
        text = f"{mamma.name} swears vengeance{f' on {foe.name}' if foe else ''}, and is now a Rider."
        changes = (avenger, change(mamma, partner="", studies_as=recruit.role))
        yield noted(campaign, mamma, rolled.event(RULE, "Bereaved", text, changes=changes, flash="Vengeance"))


def _carry_on(campaign: ClassicCampaign, mamma: ClassicFighter) -> Steps[None]:
    """With someone who is free; or, if nobody is, in another's place."""
    regulars = campaign.regulars(mamma.gang)
    rivals = {member.partner: member for member in regulars if member.partner and member is not mamma}
    offers = [Offer(each.id, each.name, RULE, about=each.id) for each in unattached(campaign, mamma.gang)]
    if not offers:
        offers.append(Offer("retire", "Retire", RULE, f"{mamma.name} leaves the gang for good.", icon="leave"))
        taken = (each for each in regulars if BIKER in each.recruit.calling.skills)
        offers += [Offer(each.id, each.name, RULE, f"{rivals[each.id].name} retires.", about=each.id) for each in taken]
    chosen = yield from choose(mamma.gang, "partner", f"Who is {mamma.name}'s partner now?", offers, subject=mamma.id)
    if chosen == "retire":
        yield from retires(campaign, mamma, "Retired", Event(RULE, f"With no place open, {mamma.name} retires."))
        return
    if rival := rivals.get(chosen):
        yield from retires(campaign, rival, "Retired", Event(RULE, f"{rival.name} makes way, and retires."))
    text = f"{mamma.name} now rides with {campaign.members[chosen].name}."
    yield noted(campaign, mamma, Event(RULE, text, changes=(change(mamma, partner=chosen),)))
