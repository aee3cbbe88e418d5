"""Scum, bounty hunters and Ratskin scouts, and hiring anyone for one battle."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.campaign.books import noted, paid, quietly, too_dear
from game.campaign.classic.fighters import guns_for_hire
from game.campaign.classic.fighters.recruiting import signs_on
from game.campaign.classic.sheets import role_name
from game.campaign.classic.state import FOR_HIRE, ClassicCampaign, ClassicFighter, ClassicGang
from game.campaign.classic.tables import underhive
from game.campaign.names import unused_name
from game.campaign.offers import Offer
from game.campaign.personnel import full
from game.campaign.state import leaves
from game.core.events import Event, change
from game.core.steps import Steps, die
from game.rules.classic.roster.gang import Recruit
from game.rules.classic.roster.gang_list import SQUAT, gang_list
from game.rules.classic.roster.profile import STAT_LABELS
from game.rules.classic.roster.skill_list import skill_list

RULE = "campaign.hired-gun"
SCOUT, BOUNTY_HUNTER = "ratskin-scout", "bounty-hunter"
_PITCHES = {
    "scum": "A pistol fighter with six advances.",
    BOUNTY_HUNTER: "Well armed. Captures those beaten in hand-to-hand.",
    SCOUT: "Moves the scenario roll by 1, and may find a territory.",
}


def employs(campaign: ClassicCampaign, gang: str, role: str) -> bool:
    return any(member.recruit.role == role and not member.captor for member in campaign.enrolled(gang))


def arrives(campaign: ClassicCampaign, gang: ClassicGang, role: str) -> Steps[ClassicFighter]:
    training = underhive().hired[role]
    recruit = Recruit(unused_name(campaign), role, gang_list().role(role).kit)
    faces: list[int] = []
    gains: list[str] = []
    best = gang_list().maximum("")
    while len(gains) < training.stat_rolls + training.skill_rolls:
        face = yield from die()
        if len(gains) < training.stat_rolls:
            stat = training.stats[face - 1]
            if getattr(recruit.stats, stat) >= getattr(best, stat):
                continue
            recruit = replace(recruit, profile=recruit.stats.changed({stat: 1}))
            gains.append(f"+1 {STAT_LABELS[stat]}")
        elif (skill := training.skills[face - 1]) not in recruit.skills:
            recruit = replace(recruit, skills=(*recruit.skills, skill))
            gains.append(skill_list().skills[skill].name)
        else:
            continue
        faces.append(face)
    member = yield from signs_on(campaign, gang, recruit)
    text = f"{member.name}, {role_name(role)}: {', '.join(gains)}."
    yield noted(campaign, member, Event(RULE, text, roll="Advances", dice=tuple(faces)))
    return member


def _engage(campaign: ClassicCampaign, gang: ClassicGang, member: ClassicFighter) -> Steps[None]:
    fee, rule = member.recruit.hire_fee, guns_for_hire.RULE if member.recruit.fee else RULE
    changes = (change(member, gang=gang.id, engaged=True),)
    yield paid(
        gang, -fee, Event(rule, f"{gang.name} pay {member.name} for this battle.", target=member.id, changes=changes)
    )


def _shuns(role: str, gang: ClassicGang) -> str:
    shunned = role == BOUNTY_HUNTER and (gang.outlaw or gang.house == SQUAT)
    return "No bounty hunter works for outlaws or Squats." * shunned


def hire_offers(campaign: ClassicCampaign, gang: ClassicGang) -> Iterator[Offer]:
    def hire_new(role: str) -> Steps[None]:
        yield from _engage(campaign, gang, (yield from arrives(campaign, gang, role)))

    waiting = [member for member in campaign.at_liberty(gang.id) if member.unpaid]
    for member in (*waiting, *campaign.members_of(FOR_HIRE)):
        recruit, known = member.recruit, member in waiting
        yield Offer(
            f"hire:{member.id}",
            f"{'Keep ' * known}{member.name}",
            guns_for_hire.RULE if recruit.fee else RULE,
            f"{role_name(recruit.role)}. {'Leaves if not paid.' if known else f'{recruit.experience} experience.'}",
            _shuns(recruit.role, gang) or full(campaign, gang.id) * (not known) or too_dear(gang, recruit.hire_fee),
            partial(_engage, campaign, gang, member),
            "Hired guns" if known else "Guns for Hire",
            price=recruit.hire_fee,
            about=member.id,
        )
    for role, calling in gang_list().hired_roles.items():
        one_only = role != "scum" and any(member.recruit.role == role for member in campaign.members_of(gang.id))
        why_not = _shuns(role, gang) or "The gang has one already." * one_only
        why_not = why_not or full(campaign, gang.id) or too_dear(gang, calling.fee)
        name, pitch, does = role_name(role), _PITCHES[role], partial(hire_new, role)
        yield Offer(f"hire:{role}", name, RULE, pitch, why_not, does, "Hired guns", icon="human", price=calling.fee)


def release_unpaid(campaign: ClassicCampaign, gang: str) -> Steps[None]:
    for member in campaign.at_liberty(gang):
        if member.unpaid:
            if member.recruit.fee:
                yield from guns_for_hire.turns_mercenary(campaign, member)
            else:
                yield Event(RULE, f"{member.name} is not paid again, and moves on.")
                yield quietly(leaves(member))
