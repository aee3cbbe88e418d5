"""Programs that run a gang between battles."""

from random import Random

from game.bots.manager import shopping
from game.campaign import challenge
from game.campaign.offers import CANCEL, DONE, Market, Offer
from game.campaign.ransom import HAGGLE
from game.campaign.season import Season
from game.core.orders import Order
from game.core.questions import Question

_BRAWL = (0.12, 0.45)  # the chance of inviting a third gang to a battle, and each further one
_FINISHES = 0.2  # how often `random` stops at a question that could go on for ever
_WHIMS = {"scenario": 0.75, "skill-table": 0.25, "advance": 0.25}  # how often `rookie` picks at random, by topic
_DARING = 0.3  # how often it goes after a captive whom it could ransom


def manage(season: Season, bot: str = "") -> Order:
    """A bot's answer to the campaign's open question: by default, the bot that runs the gang that is asked."""
    question, game = season.question, season.game
    rng = Random(f"manager:{season.seed}:{season.state.turn}:{season.state.serial}:{game.dice}:{_progress(season)}")
    if (bot or season.players[question.side]) == "random":
        return _at_random(question, rng)
    if isinstance(question, Market):
        return shopping.next_deal(season, question, rng)
    offers = [offer for offer in question.options if isinstance(offer, Offer) and not offer.barred]
    if question.topic == challenge.TOPIC:
        others, picked = [o for o in offers if o.ticked is False], sum(bool(o.ticked) for o in offers)
        if others and (picked < 2 or (not season.state.people and rng.random() < _BRAWL[picked > 2])):
            return rng.choice(others).order()
    elif (rescue := question.option("rescue")) and not rescue.barred and rng.random() < _DARING:
        return rescue.order()
    elif rng.random() < _WHIMS.get(question.topic, 0):
        return rng.choice(offers).order()
    assert question.default
    return question.default


def _progress(season: Season) -> tuple[object, ...]:
    """Enough of the state to tell one question from the next, and the same after loading a save."""
    spoken = sum(bool(event.text) for event in season.game.log)
    return (season.question.side, season.question.topic, spoken, len(season.game.tail))


def _at_random(question: Question, rng: Random) -> Order:
    """Any legal answer that gives nothing up for good. It never backs out or haggles, which could go on for ever."""
    finish = question.option(DONE)
    if finish and not finish.barred and rng.random() < _FINISHES:
        return finish.order()
    unit = rng.choice(["", *question.units()])
    offered = question.options_for(unit) or question.options
    possible = [option for option in offered if not option.barred and option.action not in (CANCEL, HAGGLE)]
    return rng.choice(
        [option for option in possible if not option.deliberate] or possible or [*question.options[-1:]]
    ).order()
