"""REP: how much the hive fears each gang."""

from collections.abc import Iterator

from game.campaign.books import quietly, toggled
from game.campaign.offers import DONE, Answer, Offer, agree, choose, done
from game.campaign.state import AnyCampaign, Gang, Task
from game.core.events import Change, Event, Modifier, change
from game.core.steps import Steps

RULE = "house.rep"
AWARDS = "house.rep-awards"
STARTING_PERCENT = 2
FOR_WINNING, FOR_A_GANG_BEATEN = 3, 2
RATING_STEP = 200
# Each award, with its worth and whether only one gang may have it. Good play can be given twice over.
_AWARDS = {
    "play": ("Good play", 1, False),
    "more-play": ("Classic play", 1, False),
    "daring": ("Man of the match", 1, True),
    "darwin": ("Darwin award", -1, True),
}
_EARNED_BY = {
    "play": "REP for playing well.",
    "more-play": "More, for a fine story.",
    "daring": "REP for the boldest fighter's gang.",
    "darwin": "REP lost for the stupidest end.",
}


def start(campaign: AnyCampaign, task: Task) -> Steps[None]:
    gang: Gang = campaign.gangs[task.gang]
    rating = campaign.rating(task.gang)
    rep = (rating * STARTING_PERCENT + 50) // 100
    text = f"{gang.name} start with {rep} REP: {STARTING_PERCENT}% of a gang rating of {rating}."
    yield Event(RULE, text, gang.id, changes=(set_to(campaign, gang, rep),))


def set_to(campaign: AnyCampaign, gang: Gang, rep: int) -> Change:
    """On the chart too, as of the latest battle."""
    earlier = (point for point in gang.rep_history if point[0] != campaign.turn)
    return change(gang, rep=rep, rep_history=(*earlier, (campaign.turn, rep)))


def earned(campaign: AnyCampaign, gang: str) -> Iterator[Modifier]:
    result, ratings = campaign.outcome, campaign.battle.ratings
    if gang == result.winner:
        yield Modifier(FOR_WINNING, "winning", RULE)
        yield Modifier((max(ratings.values()) - ratings[gang]) // RATING_STEP, "winning as the underdog", RULE)
    elif result.winner:
        above = max(0, ratings[gang] - ratings[result.winner])
        yield Modifier(-(above // RATING_STEP), "losing to a lesser gang", RULE)
    if not result.draw:
        beaten = len(result.placings) - 1 - result.placings.index(gang)
        yield Modifier(FOR_A_GANG_BEATEN * beaten, f"{beaten} gang{'s' * (beaten > 1)} beaten", RULE)
    fallen = [fate for fate in result.fates if fate.status]
    yield Modifier(sum(fate.felled_by_gang == gang != fate.gang for fate in fallen), "enemies down or out", RULE)
    yield Modifier(-sum(fate.gang == gang for fate in fallen), "own fighters down or out", RULE)
    yield Modifier(sum(loss.to == gang != loss.gang for loss in campaign.losses), "enemies killed or captured", RULE)
    yield Modifier(-sum(loss.gang == gang for loss in campaign.losses), "own fighters killed or captured", RULE)


def settle(campaign: AnyCampaign, task: Task) -> Steps[None]:
    result = campaign.outcome
    for key in result.placings:
        terms = tuple(term for term in earned(campaign, key) if term.value)
        yield _adjusted(campaign, campaign.gangs[key], RULE, terms)
        gang = campaign.gangs[key]
        tally = "drawn" if result.draw else "won" if key == result.winner else "lost"
        yield quietly(change(gang, **{tally: getattr(gang, tally) + 1}))
    yield quietly(change(campaign, history=(*campaign.history, campaign.fought)))


def _adjusted(campaign: AnyCampaign, gang: Gang, rule: str, terms: tuple[Modifier, ...]) -> Event:
    gain = sum(term.value for term in terms)
    return Event(
        rule,
        f"{gang.name}: {gain:+} REP, to {gang.rep + gain}.",
        gang.id,
        changes=(set_to(campaign, gang, gang.rep + gain),),
        tone="good" if gain > 0 else "bad" if gain else "plain",
        flash=f"{gain:+} REP",
        modifiers=terms,
    )


def award(campaign: AnyCampaign, task: Task) -> Steps[None]:
    """For fun, so only where a person was playing. One objection and there are none."""
    gangs = campaign.outcome.placings
    chair = campaign.chair(gangs)
    if chair not in campaign.people:
        return
    given: tuple[str, ...] = ()
    prompt = "Any awards? Everybody must agree to them."
    while (action := (yield from choose(chair, "awards", prompt, _offers(campaign, given), default=DONE))) != DONE:
        given = toggled(given, action)
    by_gang = {gang: _terms(given, gang) for gang in gangs if _terms(given, gang)}
    listed = "; ".join(f"{campaign.gangs[g].name}, {t.why} {t.value:+}" for g in by_gang for t in by_gang[g])
    yes = Answer("Agree", "If every gang agrees, REP changes as listed.")
    no = Answer("Object", "Nobody gets any award.")
    for other in (gang for gang in gangs if gang != chair and given):
        if not (yield from agree(other, "awards-agreed", f"Agree to these? {listed}.", AWARDS, yes, no)):
            yield Event(AWARDS, f"{campaign.gangs[other].name} object, so there are no awards.", other)
            return
    for gang, terms in by_gang.items():
        yield _adjusted(campaign, campaign.gangs[gang], AWARDS, terms)


def _terms(given: tuple[str, ...], gang: str) -> tuple[Modifier, ...]:
    won = (terms for key, terms in _AWARDS.items() if f"{key}:{gang}" in given)
    return tuple(Modifier(worth, label.lower(), AWARDS) for label, worth, _ in won)


def _offers(campaign: AnyCampaign, given: tuple[str, ...]) -> list[Offer]:
    offers = []
    for gang in campaign.outcome.placings:
        for key, (label, worth, unique) in _AWARDS.items():
            action = f"{key}:{gang}"
            taken = unique and action not in given and any(each.startswith(f"{key}:") for each in given)
            why_not, name = "Another gang has it." * taken, campaign.gangs[gang].name
            words = (f"{label} {worth:+}", AWARDS, _EARNED_BY[key], why_not)
            offers.append(Offer(action, *words, group=name, ticked=action in given))
    return [*offers, done("Give these awards" if given else "No awards", AWARDS)]
