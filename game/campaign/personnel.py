"""Fighters coming and going, in either rule set."""

from collections.abc import Callable, Iterator, Sequence

from game.campaign.books import depart, next_up, noted, paid, quietly, revised
from game.campaign.names import names_in_use
from game.campaign.offers import Answer, NameOffer, Offer, agree, choose
from game.campaign.ransom import freed
from game.campaign.state import AnyCampaign, Gang, Loss, M, Member, Task, leaves
from game.core.events import Event, change
from game.core.steps import Steps

FOLDING = "campaign.folding"
FEWEST_FIGHTERS, MOST_FIGHTERS = 3, 20


def full(campaign: AnyCampaign, gang: str) -> str:
    return f"A gang has at most {MOST_FIGHTERS} fighters." * (len(campaign.members_of(gang)) >= MOST_FIGHTERS)


def renaming(campaign: AnyCampaign, member: Member, rule: str) -> Iterator[NameOffer]:
    def rename(name: str) -> Steps[None]:
        if name == member.name:
            yield Event(rule, f"{name} keeps the name.")
        else:
            event = Event(rule, f"{member.name} is now called {name}.", changes=(revised(member, name=name),))
            yield noted(campaign, member, event)

    why_not = "A name sticks once it has been in a fight." * bool(member.battles)
    yield NameOffer(
        "rename",
        "Rename",
        rule,
        "Only before a first battle.",
        why_not=why_not,
        group="Fighter",
        icon="edit",
        suggestion=member.name,
        taken=names_in_use(campaign),
        names=rename,
    )


def parting(action: str, label: str, rule: str, hint: str, does: Callable[[], Steps[None]], *, leads: bool) -> Offer:
    why_not = "The leader stays." * leads
    return Offer(action, label, rule, hint, why_not, does, "Fighter", icon="leave", deliberate=True)


def welcomes(gang: Gang, name: str, rule: str, why_not: str) -> Steps[bool]:
    """Whether it takes on a volunteer."""
    if why_not:
        yield Event(rule, why_not)
        return False
    yes = Answer("Take on", "A raw recruit joins, and adds to the gang's rating and its numbers.")
    no = Answer("Turn away", "The gang stays as it is.")
    return (yield from agree(gang.id, "volunteer", f"Take {name} on, for nothing?", rule, yes, no))


def which_of(gang: str, topic: str, prompt: str, members: Sequence[M], rule: str, default: str = "") -> Steps[M]:
    offers = [Offer(each.id, each.name, rule, about=each.id) for each in members]
    chosen = yield from choose(gang, topic, prompt, offers, default=default)
    return next(each for each in members if each.id == chosen)


def successor(gang: str, heirs: Sequence[M], rule: str) -> Steps[M]:
    """The first is suggested."""
    return which_of(gang, "successor", "These have an equal claim to lead. Who takes over?", heirs, rule)


def killed(campaign: AnyCampaign, member: Member, event: Event) -> Steps[None]:
    """Of the battle's wounds, so it counts for REP and for whoever dealt them."""
    fate = campaign.outcome.fate(member.id)
    assert fate
    event.changes += (change(campaign, losses=(*campaign.losses, Loss(fate.gang, fate.felled_by_gang, killed=True))),)
    event.tone, event.flash = "bad", "Dead"
    yield from depart(campaign, member, "Dead", event)
    killer: Member | None = campaign.members.get(fate.felled_by)
    if killer and fate.felled_by_gang != fate.gang:
        credit = Event(
            event.rule, f"{killer.name} killed {member.name}.", changes=(change(killer, kills=killer.kills + 1),)
        )
        yield noted(campaign, killer, credit)


def count_the_battle(campaign: AnyCampaign, task: Task) -> Steps[None]:
    fates = campaign.outcome.fates
    changes = []
    for fate in fates:
        member: Member = campaign.members[fate.member]
        felled = sum(each.felled_by == fate.member and each.gang != fate.gang and bool(each.status) for each in fates)
        changes.append(change(member, battles=member.battles + 1, takedowns=member.takedowns + felled))
    yield quietly(*changes)


def list_captives(campaign: AnyCampaign, task: Task) -> Steps[None]:
    """Those held by one of the battle's gangs from another are bargained over, unless a rescue is still to come."""
    gangs = campaign.outcome.placings
    held = (asset for asset in campaign.assets() if asset.gang in gangs and asset.captor in gangs)
    yield next_up(campaign, *(Task("captive", asset.gang, asset.id) for asset in held if asset.rescue != "planned"))


def folds(campaign: AnyCampaign, gang: Gang) -> Steps[None]:
    """Its player starts again, with the gang that he began with. Captors have disposed of any that they held."""
    text = f"With fewer than {FEWEST_FIGHTERS} fighters, {gang.name} break up. Newcomers take over the name."
    emptied = change(gang, stash=(), territories=(), folded=gang.folded + 1)
    yield paid(gang, -gang.credits, Event(FOLDING, text, changes=(emptied,), tone="bad"))
    for asset in campaign.assets():
        if asset.captor == gang.id:
            yield freed(campaign, asset, Event(FOLDING, f"{asset.name} is left unguarded, and gets home."))
        elif asset.gang == gang.id and isinstance(asset, Member):
            yield from depart(campaign, asset, "Disbanded", Event(FOLDING, f"{asset.name} drifts away."))
        elif asset.gang == gang.id:
            yield quietly(leaves(asset))
    yield next_up(campaign, Task("found", gang.id))
