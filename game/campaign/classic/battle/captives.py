"""What becomes of captured fighters and bikes, and of a raid's loot."""

from functools import partial

from game.campaign.books import depart, next_up, noted, paid, quietly, stashed, unstashed
from game.campaign.classic.battle.bike_damage import CAPTURED
from game.campaign.classic.battle.scenario_table import LOOT, RESCUE
from game.campaign.classic.fighters.hired_guns import BOUNTY_HUNTER, employs
from game.campaign.classic.fighters.hired_guns import RULE as HIRED_GUN
from game.campaign.classic.fighters.injuries import CAPTIVE
from game.campaign.classic.fighters.recruiting import removable
from game.campaign.classic.outlaws import RULE as OUTLAW
from game.campaign.classic.sheets import item_badge
from game.campaign.classic.state import ClassicBike, ClassicCampaign, ClassicFighter, ClassicGang
from game.campaign.classic.tables import underhive
from game.campaign.classic.territory.territory_income import earns
from game.campaign.dice import at_random, roll_for, throw
from game.campaign.offers import Answer, Offer, agree, choose
from game.campaign.ransom import bargain, dispose, freed
from game.campaign.state import Task
from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.classic.roster.kit_pieces import pieces

_LOOT_WORTH = "D6x5"
_WANTED_ON = 6
_RESCUE_HINT = "The gangs' next battle is a Rescue."


def rescue_ends(campaign: ClassicCampaign, task: Task) -> Steps[None]:
    fixture = campaign.battle
    if fixture.scenario != RESCUE:
        return
    asset, rule = campaign.asset(fixture.stake), "campaign.rescue"
    if not campaign.outcome.stake_taken:
        yield Event(
            rule, f"{asset.name} is not rescued.", target=asset.id, changes=(change(asset, rescue="tried"),), tone="bad"
        )
        return
    yield freed(campaign, asset, Event(rule, f"{asset.name} is rescued."))
    if isinstance(asset, ClassicBike) and asset.taken_from == fixture.gangs[0]:
        yield quietly(change(asset, gang=asset.taken_from, taken_from=""))


def share_loot(campaign: ClassicCampaign, task: Task) -> Steps[None]:
    """Each counter is D6x5 of the defenders' credits, or one thing from their stash at random."""
    if campaign.battle.scenario != LOOT:
        return
    (raiders, victims), rule = (campaign.gangs[gang] for gang in campaign.battle.gangs), "campaign.loot-and-pillage"
    if campaign.outcome.stake_taken:
        bike = campaign.vehicles[campaign.battle.stake]
        owner = "" if bike.taken_from == raiders.id else victims.id
        changes = (change(bike, gang=raiders.id, taken_from=owner, rescue=""),)
        yield noted(campaign, bike, Event(rule, f"{raiders.name} make off with {bike.name}.", changes=changes))
    for _ in range(campaign.outcome.loot.get(raiders.id, 0)):
        purse, broke = f"They have {victims.credits}.", "They have none." * (not victims.credits)
        lucky_dip = (
            f"One of the {len(victims.stash)} things there, at random." if victims.stash[1:] else "There is one."
        )
        offers = (
            Offer("credits", f"{_LOOT_WORTH} credits", rule, purse, broke),
            Offer("item", "Something from the stash", rule, lucky_dip, "It is empty." * (not victims.stash)),
        )
        if all(offer.barred for offer in offers):
            yield Event(rule, f"{victims.name} have nothing more to steal.")
            return
        if (yield from choose(raiders.id, "loot", "What is in this crate?", offers)) == "item":
            item = yield from at_random(list(victims.stash))
            moved = (unstashed(victims, item), stashed(raiders, item))
            yield Event(rule, f"{raiders.name} steal: {item_badge(item).label}.", raiders.id, changes=moved)
        else:
            rolled = yield from throw(_LOOT_WORTH)
            taken = min(rolled.total, victims.credits)
            yield paid(victims, -taken, rolled.event(rule, "Loot", f"{victims.name} lose {taken} credits."))
            yield paid(raiders, taken, Event(rule, f"{raiders.name} pocket them."))


def settle_captive(campaign: ClassicCampaign, task: Task) -> Steps[None]:
    asset = campaign.members.get(task.subject) or campaign.vehicles.get(task.subject)
    if not asset or not asset.captor:
        return
    captor = campaign.gangs[asset.captor]
    if isinstance(asset, ClassicBike):
        yield from bargain(campaign, asset, CAPTURED, _RESCUE_HINT, _fates(campaign, asset))
        return
    yield next_up(campaign, Task("regroup", asset.gang))
    hunted = not asset.rescue and employs(campaign, captor.id, BOUNTY_HUNTER)
    if hunted and (yield from _handed_in(campaign, captor, asset)):
        return
    if asset.recruit.calling.fee:
        yield from dispose(campaign, asset, CAPTIVE, _fates(campaign, asset))
    else:
        yield from bargain(campaign, asset, CAPTIVE, _RESCUE_HINT, _fates(campaign, asset))


def forfeit(campaign: ClassicCampaign, asset: ClassicFighter | ClassicBike) -> Steps[None]:
    """Its gang has broken up, so it has no home to go to."""
    prompt = f"Nobody is left to come for {asset.name}. What is to be done?"
    yield from choose(asset.captor, "dispose", prompt, _fates(campaign, asset), subject=asset.id)


def _handed_in(campaign: ClassicCampaign, captor: ClassicGang, member: ClassicFighter) -> Steps[bool]:
    name, price = member.name, member.value
    found, none = (f"The bounty hunter finds {what} on {name}'s head." for what in (f"a price of {price}", "no price"))
    if not (yield from roll_for(_WANTED_ON, HIRED_GUN, "Wanted", found, none, target=member.id)):
        return False
    prompt = f"Hand {name} in, for {price} of income?"
    yes = Answer("Hand in", f"{name} is gone for good, with the kit, and the price is added to the gang's income.")
    no = Answer("Keep captive", "To be ransomed, exchanged or sold like any other.")
    if sold := (yield from agree(captor.id, "wanted", prompt, HIRED_GUN, yes, no, subject=member.id)):
        handed_in = earns(captor, price, Event(HIRED_GUN, f"{captor.name} hand {name} in."))
        yield from depart(campaign, member, "Handed in", handed_in)
    return sold


def _fates(campaign: ClassicCampaign, asset: ClassicFighter | ClassicBike) -> list[Offer]:
    """The best for the captors first."""
    if isinstance(asset, ClassicBike):
        hint = "It goes in the stash. Until somebody rides it, its old owners may try a rescue."
        return [Offer("keep", "Keep it", CAPTURED, hint, does=partial(_keep, campaign, asset), icon="bike")]
    captor, keeps = campaign.gangs[asset.captor], "The gang keeps the kit." * (not asset.recruit.calling.fee)
    bounty = campaign.gangs[asset.gang].outlaw and not captor.outlaw
    no_bounty = "Only the lawful claim it, and on an outlaw." * (not bounty)
    no_mine = "The gang has no mine." * (not captor.holds("mine-workings"))
    fates = [
        Offer(
            "bounty",
            "Claim the bounty",
            OUTLAW,
            "Handed in for good, with the kit.",
            no_bounty,
            icon="warning",
            price=-asset.value,
        ),
        Offer("mine", "Put to work in the mine", CAPTIVE, f"+1 to its die from now on. {keeps}", no_mine, icon="hold"),
        Offer(
            "sell", f"Sell, for {underhive().captive_price}", CAPTIVE, f"Gone for good. {keeps}".strip(), icon="loot"
        ),
    ]
    for fate in fates:
        fate.does = partial(_meets, campaign, captor, asset, fate.action)
    return fates


def _keep(campaign: ClassicCampaign, bike: ClassicBike) -> Steps[None]:
    kept = (change(bike, gang=bike.captor, taken_from=bike.gang, captor="", rider="", rescue=""),)
    text = f"{bike.name} goes into the stash of {campaign.gangs[bike.captor].name}."
    yield noted(campaign, bike, Event(CAPTURED, text, changes=kept))


def _meets(campaign: ClassicCampaign, captor: ClassicGang, member: ClassicFighter, fate: str) -> Steps[None]:
    """The captors keep the kit, unless they hand in an outlaw whole."""
    kit = stashed(captor, *removable(pieces(member.recruit.kit)) * (not member.recruit.calling.fee))
    if fate == "bounty":
        event = paid(captor, member.value, Event(OUTLAW, f"{captor.name} claim the bounty on {member.name}."))
    elif fate == "mine":
        event = Event(
            CAPTIVE, f"{member.name} goes down the mine.", changes=(kit, change(captor, miners=captor.miners + 1))
        )
    else:
        price = yield from throw(underhive().captive_price)
        text = f"{captor.name} sell {member.name}, and keep the kit."
        event = paid(captor, price.total, price.event(CAPTIVE, "Price", text, changes=(kit,)))
    event.tone = "bad"
    yield from depart(campaign, member, {"bounty": "Handed in", "mine": "In the mines"}.get(fate, "Sold"), event)
