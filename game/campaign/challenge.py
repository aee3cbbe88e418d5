"""Choosing who fights next."""

from collections.abc import Iterator

from game.campaign.books import toggled
from game.campaign.offers import DONE, Offer, choose, done
from game.campaign.state import AnyCampaign
from game.core.steps import Steps

RULE = "campaign.challenge"
TOPIC = "challenge"


def suggested(campaign: AnyCampaign) -> tuple[str, ...]:
    """A gang that has sworn to rescue someone, and his captor; or else the gang that is due, and its strangest foe."""
    for asset in campaign.assets():
        if asset.rescue == "planned":
            return (asset.gang, asset.captor)
    gangs = campaign.playing()
    due = min(gangs, key=lambda gang: (gang.battles, gang.rep_history[-1][0]))
    recent = campaign.history[-(len(gangs) ** 2) :]

    def meetings(other: str) -> int:
        return sum({due.id, other} <= set(played.placings) for played in recent)

    foe = min((gang for gang in gangs if gang is not due), key=lambda gang: gang.battles + meetings(gang.id))
    return (due.id, foe.id)


def choose_gangs(campaign: AnyCampaign, most: int) -> Steps[tuple[str, ...]]:
    picked = suggested(campaign)
    chair = campaign.chair((*picked, *(gang.id for gang in campaign.playing())))
    while True:
        prompt = f"Who fights battle {campaign.turn + 1}?"
        action = yield from choose(chair, TOPIC, prompt, list(_offers(campaign, picked, most)), default=DONE)
        if action == DONE:
            return picked
        picked = toggled(picked, action)


def _offers(campaign: AnyCampaign, picked: tuple[str, ...], most: int) -> Iterator[Offer]:
    for gang in campaign.playing():
        full = len(picked) == most and gang.id not in picked
        yield Offer(
            gang.id,
            gang.name,
            RULE,
            hint=f"Rating {campaign.rating(gang.id)}, REP {gang.rep}, battles {gang.battles}",
            why_not=f"At most {most} gangs fight at once. Take one out first." * full,
            ticked=gang.id in picked,
            about=gang.id,
        )
    yield done("Arrange the battle", RULE, "A battle needs two gangs." * (len(picked) < 2))
