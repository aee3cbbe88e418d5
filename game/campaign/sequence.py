"""A campaign's round: who fights, what comes before the battle, the battle, and the post-battle sequence."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from game.campaign import challenge, personnel, rep
from game.campaign.books import BOOKKEEPING, next_up, on_record, quietly
from game.campaign.offers import choose, done
from game.campaign.rule_set import RuleSet, Step, for_each
from game.campaign.state import AnyCampaign, Fixture, Gang, Result, Task, enters
from game.core.events import Cue, Event, change
from game.core.questions import Question
from game.core.steps import Steps, lot

FOUNDING, ARRANGING, FIGHTING = "Founding", "Before the battle", "Battle"
BATTLE = "battle"  # the topic of the question that stands open until a battle has been fought
REVIEW = "review"
_SEEDS = 1_000_000_000


def step(rules: RuleSet[Any, Any], campaign: AnyCampaign) -> Steps[None]:
    """One action, from a rest point to the next."""
    if not campaign.agenda:
        yield from _arrange(rules, campaign)
        return
    task = campaign.agenda[0]
    yield quietly(change(campaign, agenda=campaign.agenda[1:], active=task.gang))
    if task.step == "stage":
        yield _heading(campaign, task.subject, task.subject)
        yield next_up(campaign, *rules.after_battle(campaign, task.subject))
    else:
        yield from (SHARED.get(task.step) or rules.steps[task.step])(campaign, task)


def _heading(campaign: AnyCampaign, stage: str, text: str) -> Event:
    return Event(BOOKKEEPING, text, changes=(change(campaign, stage=stage),), cue=Cue("heading"))


def _arrange(rules: RuleSet[Any, Any], campaign: AnyCampaign) -> Steps[None]:
    yield quietly(change(campaign, stage="", active="", fixture=None, result=None, losses=()))
    gangs = yield from challenge.choose_gangs(campaign, rules.most_gangs)
    yield from opens(rules, campaign, Fixture(gangs=gangs))


def opens(rules: RuleSet[Any, Any], campaign: AnyCampaign, fixture: Fixture) -> Iterator[Event]:
    """The next battle. At a real table the players roll for its scenario, and for who turns out."""
    gangs = fixture.gangs
    yield quietly(change(campaign, turn=campaign.turn + 1, fixture=fixture))
    yield _heading(
        campaign, ARRANGING, f"Battle {campaign.turn}: {' v '.join(campaign.gangs[gang].name for gang in gangs)}"
    )
    if fixture.recorded:
        yield quietly(change(campaign, fixture=rules.result_form(campaign).fixture()))
    tasks = for_each(gangs, rules.before_real_table) if fixture.recorded else rules.before_battle(gangs)
    yield next_up(campaign, *tasks, Task("take-the-field"), Task(BATTLE))


def joins(campaign: AnyCampaign, gang: Gang) -> Iterator[Event]:
    """A latecomer."""
    text = f"{gang.name} join the campaign."
    yield quietly(enters(gang))
    yield on_record(campaign, gang.id, text)
    yield _heading(campaign, FOUNDING, text)
    yield next_up(campaign, Task("found", gang.id), Task(REVIEW))


def _take_the_field(campaign: AnyCampaign, task: Task) -> Steps[None]:
    ratings = {gang: campaign.rating(gang) for gang in campaign.battle.gangs}
    fixture = replace(campaign.battle, ratings=ratings, seed=(yield from lot(_SEEDS)))
    yield quietly(change(campaign, fixture=fixture, stage=FIGHTING))


def _await_battle(campaign: AnyCampaign, task: Task) -> Steps[None]:
    """No order answers it: `fought` takes the campaign on."""
    yield Question(campaign.chair(campaign.battle.gangs), BATTLE, "The gangs are ready.", ())


def fought(rules: RuleSet[Any, Any], campaign: AnyCampaign, result: Result) -> Event:
    stages = (task for stage in rules.stages for task in (Task("stage", subject=stage), Task(REVIEW)))
    verdict = f"Victory: {campaign.gangs[result.winner].name}." if result.winner else "A draw."
    changes = (change(campaign, result=result, agenda=tuple(stages)),)
    return Event(BOOKKEEPING, f"{verdict} {result.text}", result.winner, changes=changes, tone="good")


def _review(campaign: AnyCampaign, task: Task) -> Steps[None]:
    """A stage waits to be read."""
    chair = campaign.chair(campaign.battle.gangs if campaign.fixture else tuple(campaign.gangs))
    label = "Next" if campaign.agenda else "To the league"
    yield from choose(chair, REVIEW, f"{campaign.stage}: all done.", [done(label, BOOKKEEPING)])


SHARED: dict[str, Step[AnyCampaign]] = {
    "take-the-field": _take_the_field,
    BATTLE: _await_battle,
    REVIEW: _review,
    "count": personnel.count_the_battle,
    "captives": personnel.list_captives,
    "starting-rep": rep.start,
    "rep": rep.settle,
    "awards": rep.award,
}
