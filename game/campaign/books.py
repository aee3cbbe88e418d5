"""The entries that every rule makes in a campaign's books: credits, the stash, records, and what comes next."""

from typing import Any, TypeVar

from msgspec.structs import replace

from game.campaign.state import AnyCampaign, Asset, Correction, Gang, Member, Note, Task, Territory, leaves
from game.core.events import Change, Event, change
from game.core.steps import Steps

T = TypeVar("T")
BOOKKEEPING = "campaign.sequence"


def quietly(*changes: Change) -> Event:
    return Event(BOOKKEEPING, "", changes=changes)


def paid(gang: Gang, credits: int, event: Event) -> Event:
    """The event, with these credits going into the gang's stash, or out of it. No credit moves in any other way."""
    assert gang.credits + credits >= 0 and event.text
    event.changes += (change(gang, credits=gang.credits + credits),)
    event.actor = event.actor or gang.id
    event.flash = f"{credits:+} credits" if credits else ""
    return event


def too_dear(gang: Gang, price: int) -> str:
    return f"It costs {price} credits, and the gang has {gang.credits}." if price > gang.credits else ""


def noted(campaign: AnyCampaign, asset: Asset, event: Event) -> Event:
    """The event, with its text going into a fighter's or a vehicle's record."""
    event.changes += (change(asset, notes=(*asset.notes, Note(campaign.turn, event.rule, event.text))),)
    event.target = event.target or asset.id
    return event


def on_record(campaign: AnyCampaign, gang: str, text: str) -> Event:
    """A line for something that the organiser has done."""
    return quietly(change(campaign, corrections=(*campaign.corrections, Correction(campaign.turn, gang, text))))


def next_up(campaign: AnyCampaign, *tasks: Task) -> Event:
    return quietly(change(campaign, agenda=(*tasks, *campaign.agenda)))


def new_id(campaign: AnyCampaign, prefix: str) -> Steps[str]:
    yield quietly(change(campaign, serial=campaign.serial + 1))
    return f"{prefix}{campaign.serial}"


def without(things: tuple[T, ...], *gone: T) -> tuple[T, ...]:
    """Less one of each of these."""
    left = list(things)
    for thing in gone:
        left.remove(thing)
    return tuple(left)


def toggled(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    return without(things, thing) if thing in things else (*things, thing)


def stashed(gang: Gang, *items: str) -> Change:
    return change(gang, stash=(*gang.stash, *items))


def unstashed(gang: Gang, item: str) -> Change:
    return change(gang, stash=without(gang.stash, item))


def gives_up(gang: Gang, territory: Territory) -> Change:
    return change(gang, territories=tuple(each for each in gang.territories if each.id != territory.id))


def amended(gang: Gang, territory: Territory, **fields: Any) -> Change:
    turned = replace(territory, **fields)
    return change(gang, territories=tuple(turned if each.id == territory.id else each for each in gang.territories))


def becomes(gang: Gang, territory: Territory, kind: str) -> Change:
    return amended(gang, territory, kind=kind, drug="")


def revised(member: Member, **fields: Any) -> Change:
    """New values for a fighter's line of the roster."""
    return change(member, recruit=replace(member.recruit, **fields))


def depart(campaign: AnyCampaign, member: Member, end: str, event: Event) -> Steps[None]:
    """He leaves the gang for good, and his record is kept."""
    yield noted(campaign, member, event)
    gone = replace(member, end=end, captor="", rescue="")
    yield quietly(leaves(member), change(campaign, departed=(*campaign.departed, gone)))
