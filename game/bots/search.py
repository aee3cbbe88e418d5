"""How `rookie` and `veteran` choose: each kind of option proposes candidates, and a search takes the best."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from game.bots import evaluation, random_player
from game.bots.lookahead import Horizon, Lookahead
from game.bots.position import Position, ending
from game.core.orders import Order

_MOST_GAMBLES = 3  # tried on forks, in one decision


class Style(NamedTuple):
    """All that sets the two bots apart."""

    foresees: bool  # weighs what the enemy could do in reply
    futures: int  # forks that a gamble is tried on


ROOKIE, VETERAN = Style(foresees=False, futures=0), Style(foresees=True, futures=16)


class Candidate(NamedTuple):
    gain: float  # in fighters, as `evaluation.lead` counts them
    order: Order | Callable[[], Order | None]  # a path is slow to find, so only the best is asked for its own
    until: Horizon | None = None  # a gamble: its gain is a guess, and forks played this far give a better one
    cost: float = 0.0  # of a gamble: what it gives up that those forks would not show


Stages = Iterable[Iterable[Candidate]]  # in the order of play, each worked out only if those before gain nothing


def choose(position: Position, style: Style, stages: Stages) -> Order:
    """The best of the first stage that has anything to gain."""
    question = position.question
    for candidates in stages:
        if order := best(position, style, candidates):
            return order
    return question.first_legal(filter(None, (question.default, ending(question)))) or random_player.choose(position)


def best(position: Position, style: Style, candidates: Iterable[Candidate]) -> Order | None:
    """The legal one that gains most, if any gains. Of equals, the first."""
    chosen, most, gambles = None, 0.0, 0
    seed = position.rng.getrandbits(48)
    for candidate in sorted(candidates, key=lambda each: -each.gain):
        if candidate.gain <= most or (gambles == _MOST_GAMBLES and candidate.until):
            continue
        order = candidate.order if isinstance(candidate.order, Order) else candidate.order()
        if order is None or not position.question.first_legal([order]):
            continue
        gain = candidate.gain
        if candidate.until and style.futures:
            gambles += 1
            gain = _tried(position, Lookahead(position, candidate.until, seed), order, style.futures) - candidate.cost
        if gain > most:
            chosen, most = order, gain
    return chosen


def _tried(position: Position, ahead: Lookahead, order: Order, futures: int) -> float:
    """What the order adds to the side's lead, against ending the phase without it."""
    lead = partial(evaluation.lead, side=position.question.side)
    end = ending(position.question)
    without = ahead.mean(end, futures, lead) if end else lead(position.state)
    return round(ahead.mean(order, futures, lead) - without, 6)
