"""A campaign of two gangs, held in memory, just as its first battle has ended. docs/learning.md describes the keys."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal, cast

from game.campaign import challenge, sequence
from game.campaign.offers import Offer
from game.campaign.rule_sets import RULE_SETS
from game.campaign.season import Season
from game.campaign.state import AnyCampaign, Fate, Result
from game.core.errors import BadInput
from game.core.game import Game
from game.core.questions import Question
from game.core.steps import Steps
from game.gangs.finding import ready_made
from game.play.campaign.founding import new_season
from game.scenarios.match import HUMAN
from game.storage.rosters.classic import MOST_FIGHTERS
from game.storage.typed.fields import keyed, list_of, one_of, whole_of

WINNER, LOSER = "g1", "g2"  # the learner runs the first
_PLAYERS = {WINNER: HUMAN, LOSER: "rookie"}
_NAME = "Your first campaign"
_SEED = 1
_MOST_EXPERIENCE = 200


def aftermath(fields: dict[str, Any], place: str) -> tuple[str, AnyCampaign]:
    """Its rule set's id, and its state. Raises BadInput, naming the `place`."""
    rules = RULE_SETS[one_of(fields["campaign"], RULE_SETS, "rules", f"{place}: campaign")]
    gangs = ready_made(rules.id)
    rosters = [gangs[one_of(fields[key], gangs, "gang", f"{place}: {key}")] for key in ("winner", "loser")]
    if rosters[0] is rosters[1]:
        raise BadInput(f"{place}: the winner and the loser must be two gangs.")
    season = new_season(_NAME, rules.id, list(zip(rosters, _PLAYERS.values(), strict=True)), _SEED, house_rules=())
    while not season.awaits_battle:
        question = season.question
        unpicked = (each.order() for each in question.options if isinstance(each, Offer) and each.ticked is False)
        order = next(unpicked, question.default) if question.topic == challenge.TOPIC else question.default
        assert order
        season.answer(order)
    campaign: AnyCampaign = season.game.rest.copy()
    result = Result(placings=(WINNER, LOSER), fates=_fates(campaign, fields.get("fates", []), place))
    campaign.apply(sequence.fought(rules, campaign, result))
    return rules.id, campaign


def _fates(campaign: AnyCampaign, typed: object, place: str) -> tuple[Fate, ...]:
    """Whoever is not listed came through unhurt."""
    members = {member.name: member for member in campaign.members.values()}
    fates = {name: Fate(member=member.id, gang=member.gang) for name, member in members.items()}
    for number, entry in enumerate(list_of(typed, 2 * MOST_FIGHTERS, f"{place}: fates", "a list of tables"), 1):
        at = f"{place}: fate {number}"
        fields = keyed(entry, ("name",), ("status", "experience"), at)
        member = members[one_of(fields["name"], members, "fighter", at)]
        status = one_of(fields["status"], ("down", "out"), "status", at) if "status" in fields else ""
        fates[member.name] = Fate(
            member=member.id,
            gang=member.gang,
            status=cast(Literal["", "down", "out"], status),
            experience=whole_of(fields.get("experience", 0), 0, _MOST_EXPERIENCE, f"{at}: experience"),
        )
    return tuple(fates.values())


def step_of(rules: str) -> Callable[[AnyCampaign], Steps[None]]:
    return partial(_for_the_winner_alone, partial(sequence.step, RULE_SETS[rules]))


def season_of(rules: str, game: Game[Any]) -> Season:
    return Season(_NAME, RULE_SETS[rules], game, dict(_PLAYERS), _SEED)


def _for_the_winner_alone(step: Callable[[AnyCampaign], Steps[None]], campaign: AnyCampaign) -> Steps[None]:
    """The other gang takes every preselected answer, unasked."""
    action, reply = step(campaign), None
    while True:
        try:
            request = action.send(reply)
        except StopIteration:
            return
        theirs = isinstance(request, Question) and request.side == LOSER and request.default
        reply = theirs or (yield request)
