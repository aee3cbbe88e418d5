"""Lasting injuries, and the doctor."""

from game.campaign.books import noted, paid, quietly, revised, too_dear
from game.campaign.dice import roll_for, roll_on, throw
from game.campaign.offers import Offer, choose
from game.campaign.personnel import killed
from game.campaign.roadwar.state import RoadCampaign, RoadFighter, wastes
from game.campaign.state import Task
from game.core.events import Change, Event, change
from game.core.steps import Steps
from game.rules.roadwar.roster.veterans import veterans

RULE = "modern.lasting-injury"
_PULLS_THROUGH_ON = 3
_AFTER_SURGERY = 50  # the D66 row that a D6 is added to


def lasting_injury(campaign: RoadCampaign, task: Task) -> Steps[None]:
    member, fate = campaign.members[task.subject], campaign.outcome.fate(task.subject)
    assert fate
    if fate.status == "down":
        lives, succumbs = (f"{member.name} was Seriously Injured, and {how}." for how in ("pulls through", "succumbs"))
        if (yield from roll_for(_PULLS_THROUGH_ON, RULE, "Pull through", lives, succumbs, target=member.id)):
            return
    rolled, row = yield from roll_on(wastes().lasting_injuries, "D66")
    event = rolled.event(RULE, "Lasting injury", f"{member.name}: {row.name}. {row.effect}.", flash=row.name)
    if row.id == "dead":
        yield from killed(campaign, member, event)
        if (killer := campaign.members.get(fate.felled_by)) and killer.gang != member.gang:
            yield _learns(killer, 1, Event(RULE, f"{killer.name} earns 1 experience for it."))
        return
    if row.id != "out-cold":
        event.changes, event.tone = suffers(member, row.id), "bad"
    yield noted(campaign, member, event)
    if row.id == "lesson-learned":
        lesson = yield from throw("D3")
        yield _learns(member, lesson.total, lesson.event(RULE, "Experience", f"{member.name} earns {lesson.total}."))
    elif row.id == "critical":
        yield quietly(change(member, dying=True))


def suffers(member: RoadFighter, injury: str) -> tuple[Change, ...]:
    lasting = (injury,) * (injury in veterans().injuries)
    return change(member, recovering=True), revised(member, injuries=(*member.recruit.injuries, *lasting))


def _learns(member: RoadFighter, points: int, event: Event) -> Event:
    event.changes += (revised(member, experience=member.recruit.experience + points),)
    event.target = member.id
    return event


def doctor(campaign: RoadCampaign, task: Task) -> Steps[None]:
    """Taking a patient there is the post-battle action of the leader or a champion."""
    gang, patient = campaign.gangs[task.gang], campaign.members[task.subject]
    escort = next(iter(campaign.errand_runners(gang.id)), None)
    if escort is None:
        yield from killed(campaign, patient, Event(RULE, f"Nobody is free to find a doctor, and {patient.name} dies."))
        return
    fee = yield from throw(wastes().doctor)
    text = f"{escort.name} takes {patient.name} to a doctor, who asks {fee.total} credits."
    yield fee.event(
        RULE, "Doctor's fee", text, target=patient.id, changes=(change(gang, busy=(*gang.busy, escort.id)),)
    )
    odds = "A D6. 1: dies. 2-5: lives, with a lasting injury. 6: lives."
    offers = (
        Offer("pay", "Pay the doctor", RULE, odds, too_dear(gang, fee.total), price=fee.total),
        Offer(
            "refuse",
            f"Let {patient.name} die",
            RULE,
            "Nothing is paid, and the gang is a fighter short.",
            deliberate=True,
        ),
    )
    if (yield from choose(gang.id, "doctor", f"{patient.name} is dying.", offers, subject=patient.id)) == "refuse":
        yield from killed(campaign, patient, Event(RULE, f"The doctor is not paid, and {patient.name} dies."))
        return
    yield paid(gang, -fee.total, Event(RULE, f"{gang.name} pay the doctor.", changes=(change(patient, dying=False),)))
    surgery = yield from throw("D6")
    if surgery.total == 1:
        yield from killed(campaign, patient, surgery.event(RULE, "Surgery", f"{patient.name} dies on the table."))
        return
    scarred = surgery.total < 6
    text = f"{patient.name} lives{', but is not the same' * scarred}."
    yield noted(campaign, patient, surgery.event(RULE, "Surgery", text, tone="good"))
    if scarred:
        rolled, row = yield from roll_on(wastes().lasting_injuries, "D6", _AFTER_SURGERY)
        text = f"{patient.name}: {row.name}. {row.effect}."
        yield noted(campaign, patient, rolled.event(RULE, "Lasting injury", text, changes=suffers(patient, row.id)))
