"""Serious injuries."""

from collections import Counter

from msgspec.structs import replace

from game.campaign.books import noted, quietly, revised, without
from game.campaign.classic.fighters.recruiting import removable, retires
from game.campaign.classic.state import STARVING, ClassicCampaign, ClassicFighter
from game.campaign.classic.tables import underhive
from game.campaign.dice import Row, look_up, roll_for, roll_on, throw
from game.campaign.offers import Answer, agree
from game.campaign.personnel import killed
from game.campaign.ransom import captured
from game.campaign.state import Fate, Task
from game.core.events import Change, Event, change
from game.core.steps import Steps, die
from game.rules.classic.roster.gang import Recruit
from game.rules.classic.roster.gang_list import house_name
from game.rules.classic.roster.injury_list import injury_list
from game.rules.classic.roster.skill_list import skill_rule

RULE = "campaign.serious-injury"
CAPTIVE = "campaign.captive"
PAIRS = {"blinded": "eyes", "lost-hand": "hands"}  # by the injury that takes one
_GETS_UP_ON = 3  # or less
_SIDES = ("left", "right")
_FINGERS = 5
_NOT_AGAIN = ("dead", "recovery", "multiple")
_WORTH_A_MEDIC = ("dead", "multiple", "captured", "chest-wound", "leg-wound", "head-wound", "blinded")


def captor_of(campaign: ClassicCampaign, gang: str, felled_by: str = "") -> str:
    """The gang that felled him, or else the best placed of the others."""
    others = [each for each in campaign.outcome.placings if each != gang]
    return felled_by if felled_by in others else others[0]


def _skilled_friend(campaign: ClassicCampaign, gang: str, skill: str) -> ClassicFighter | None:
    """Someone who was in the battle, did not go out of action, and has not used this skill since."""
    fought = {fate.member for fate in campaign.outcome.fates if fate.status != "out"}
    able = (member for member in campaign.at_liberty(gang) if member.id in fought and not member.laid_up)
    return next((member for member in able if member.has(skill) and skill not in member.skills_used), None)


def roll_with_help(
    campaign: ClassicCampaign,
    gang: str,
    table: tuple[Row, ...],
    skill: str,
    rule: str,
    name: str,
    dire: tuple[str, ...],
) -> Steps[tuple[Row, Event]]:
    """A D66 on this table, which a friend with the skill may have rolled again."""
    while True:
        rolled, row = yield from roll_on(table, "D66")
        event = rolled.event(rule, "D66", f"{name}: {row.name}. {row.effect}.", flash=row.name, actor=gang)
        friend = _skilled_friend(campaign, gang, skill) if skill else None
        if friend is None:
            return row, event
        yield event
        prompt = f"{name}: {row.name}. Have {friend.name} roll it again? It can be done once a battle."
        reason = skill_rule(skill)
        yes, no = Answer("Roll again", _risks(table, dire)), Answer("Keep it", f"{row.effect}.")
        if not (yield from agree(gang, "re-roll", prompt, reason, yes, no, wise=row.id in dire)):
            return row, Event(rule, f"{name}: {row.name} stands.", gang)
        used = change(friend, skills_used=(*friend.skills_used, skill))
        yield Event(reason, f"{friend.name} steps in.", friend.id, changes=(used,), tone="good")
        skill = ""


def _risks(table: tuple[Row, ...], dire: tuple[str, ...]) -> str:
    rows = Counter(look_up(table, 10 * tens + units) for tens in range(1, 7) for units in range(1, 7))
    worst = ", ".join(f"{row.name} {count / 36:.0%}" for row, count in rows.items() if row.id in dire)
    return f"The new roll stands, even if it is worse. {worst}."


def goes_out(campaign: ClassicCampaign, task: Task) -> Steps[None]:
    """Who counts as out of action. It is settled for all before anyone rolls, as a medic must be fit."""
    for fate in (each for each in campaign.outcome.fates if each.status):
        member = campaign.members[fate.member]
        up, out = (f"{member.name} was still down, and {how}." for how in ("gets up", "counts as out of action"))
        gets_up = fate.status == "down" and (
            yield from roll_for(_GETS_UP_ON, RULE, "Still down", up, out, under=True, target=member.id)
        )
        yield quietly(change(member, laid_up=not gets_up))


def serious_injury(campaign: ClassicCampaign, task: Task) -> Steps[None]:
    member, fate = campaign.members[task.subject], campaign.outcome.fate(task.subject)
    assert fate
    if not member.laid_up or member.captor:
        return
    if fate.seized:
        yield from _taken(campaign, member, fate, Event("campaign.hired-gun", f"A bounty hunter has {member.name}."))
    elif fate.stunned:
        yield Event(RULE, f"{member.name} was only stunned by a power maul.", target=member.id)
    else:
        table = underhive().serious_injuries
        row, event = yield from roll_with_help(campaign, member.gang, table, "medic", RULE, member.name, _WORTH_A_MEDIC)
        yield from _suffer(campaign, member, fate, row, event)


def hurt(member: ClassicFighter, injury: str) -> Change:
    """With whatever it does to his profile."""
    recruit = member.recruit
    listed = injury_list().injuries[injury]
    if "t" in listed.changes and recruit.stats.t == 1 and STARVING in recruit.injuries:
        # The wound takes the point that hunger had, or a meal would give it back.
        fed = recruit.stats.changed({"s": 1, "t": 1})
        recruit = replace(recruit, profile=fed, injuries=without(recruit.injuries, STARVING))
    profile, no_loss = recruit.stats.changed(listed.changes), recruit.no_loss
    if listed.cured_by and listed.changes:
        no_loss = (*recruit.took_nothing, *[injury] * (profile == recruit.stats))
    return revised(member, injuries=(*recruit.injuries, injury), profile=profile, no_loss=no_loss)


def _suffer(campaign: ClassicCampaign, member: ClassicFighter, fate: Fate, row: Row, event: Event) -> Steps[None]:
    event.target = member.id
    if row.id == "dead":
        yield from killed(campaign, member, event)
        return
    if row.id == "captured":
        yield from _taken(campaign, member, fate, event)
        return
    event.tone = "good" if row.id in ("recovery", "survivor", "impressive-scars") else "bad"
    yield noted(campaign, member, event)
    recruit = member.recruit
    if row.id == "multiple":
        yield from _multiple(campaign, member, fate)
    elif row.id == "survivor":
        rolled = yield from throw("D6")
        changes = (revised(member, experience=recruit.experience + rolled.total * (not recruit.calling.fee)),)
        yield rolled.event(RULE, "Experience", f"{member.name} learns from it.", target=member.id, changes=changes)
    elif row.id == "hatred":
        yield from _grudge(campaign, member, fate)
    elif row.id in ("arm-wound", "blinded", "hand-injury"):
        yield from _one_side(campaign, member, row.id)
    elif row.id == "deafened" and row.id in recruit.injuries:
        changes = (revised(member, profile=recruit.stats.changed({"ld": -1})),)
        yield Event(RULE, f"{member.name} was deaf already: -1 Leadership.", target=member.id, changes=changes)
    elif row.id != "recovery" and not (row.id in recruit.injuries and row.id.endswith(("scars", "head-wound"))):
        yield quietly(hurt(member, row.id))


def _multiple(campaign: ClassicCampaign, member: ClassicFighter, fate: Fate) -> Steps[None]:
    count = yield from throw("D6")
    yield count.event(RULE, "Injuries", f"{member.name} rolls {count.total} more.", target=member.id)
    left = count.total
    while left and member.id in campaign.members:
        row, event = yield from roll_with_help(
            campaign, member.gang, underhive().serious_injuries, "", RULE, member.name, ()
        )
        if row.id in _NOT_AGAIN or (row.id == "captured" and member.captor):
            event.text, event.flash = f"{row.name} does not count here: roll again.", ""
            yield event
        else:
            left -= 1
            yield from _suffer(campaign, member, fate, row, event)


def _one_side(campaign: ClassicCampaign, member: ClassicFighter, injury: str) -> Steps[None]:
    """A D6 picks left or right, unless one is gone already."""
    gone = {"blinded": "blinded", "hand-injury": "lost-hand"}.get(injury, "")
    whole = [n for n, side in enumerate(_SIDES) if f"{gone}-{side}" not in member.recruit.injuries] or [0]
    faces = ((yield from die()),) if len(whole) > 1 else ()
    side = whole[0] if not faces else faces[0] > 3
    name = injury_list().injuries[f"{injury}-{_SIDES[side]}"].name
    changes = (hurt(member, f"{injury}-{_SIDES[side]}"),)
    yield Event(
        RULE, f"{member.name}: {name.lower()}.", target=member.id, changes=changes, roll="Side" * len(faces), dice=faces
    )
    if injury == "hand-injury":
        rolled = yield from throw("D3")
        one, other = (min(_FINGERS, lost + rolled.total * (n == side)) for n, lost in enumerate(member.fingers_lost))
        fingers = (one, other)
        text = f"That hand has {_FINGERS - fingers[side] or 'no'} of its fingers left."
        yield rolled.event(RULE, "Fingers", text, target=member.id, changes=(change(member, fingers_lost=fingers),))
        if fingers[side] == _FINGERS:
            yield quietly(hurt(member, f"lost-hand-{_SIDES[side]}"))
    if gone and has_lost_both(member.recruit, gone):
        text = f"With no {PAIRS[gone]} left, {member.name} retires."
        yield from retires(campaign, member, "Retired", Event(RULE, text, tone="bad", flash="Retires"))


def has_lost_both(recruit: Recruit, loss: str) -> bool:
    """Of one of the `PAIRS`. An implant makes one good."""
    implants = recruit.kit.count(injury_list().injuries[f"{loss}-left"].cured_by)
    return sum(each.startswith(loss) for each in recruit.injuries) - implants >= len(_SIDES)


def _grudge(campaign: ClassicCampaign, member: ClassicFighter, fate: Fate) -> Steps[None]:
    foes = campaign.gangs[captor_of(campaign, member.gang, fate.felled_by_gang)]
    leader = campaign.leader(foes.id)
    attacker = campaign.members.get(fate.felled_by) if fate.felled_by_gang == foes.id else None
    rolled = yield from throw("D6")
    person = (attacker or leader) if rolled.total <= 2 else leader if rolled.total <= 4 else None
    kind, name = (
        ("fighter", person.name) if person else ("house", foes.house) if rolled.total == 6 else ("gang", foes.name)
    )
    changes = (revised(member, hates=tuple(dict.fromkeys((*member.recruit.hates, f"{kind}:{name}")))),)
    hated = f"every {house_name(name)} gang" if kind == "house" else name
    yield noted(
        campaign, member, rolled.event("classic.hatred", "Hatred", f"{member.name} now hates {hated}.", changes=changes)
    )


def _taken(campaign: ClassicCampaign, member: ClassicFighter, fate: Fate, event: Event) -> Steps[None]:
    if member.has("escape-artist"):
        yield event
        yield noted(campaign, member, Event("classic.skill.escape-artist", f"{member.name} slips away.", tone="good"))
        return
    if "concealed-blade" in member.recruit.kit:
        yield event
        prompt = f"Does {member.name} use the concealed blade?"
        yes = Answer("Try it", "A D6. 1: dies. 2: held. 3: escapes with nothing. 4+: escapes.")
        no = Answer("Go quietly", "A captive, to be ransomed, exchanged or rescued.")
        if (yield from agree(member.gang, "blade", prompt, CAPTIVE, yes, no, subject=member.id)) and (
            yield from _cuts_loose(campaign, member)
        ):
            return
        event = Event(CAPTIVE, f"{member.name} is a captive.")
    yield captured(campaign, member, captor_of(campaign, member.gang, fate.felled_by_gang), event)


def _cuts_loose(campaign: ClassicCampaign, member: ClassicFighter) -> Steps[bool]:
    """Whether he is out of their hands, alive or dead."""
    rolled, label, kit = (yield from throw("D6")), "Concealed blade", member.recruit.kit
    if rolled.total == 1:
        yield from killed(campaign, member, rolled.event(CAPTIVE, label, f"{member.name} is killed in the attempt."))
    elif rolled.total == 2:
        yield rolled.event(
            CAPTIVE, label, "The blade is found.", changes=(revised(member, kit=without(kit, "concealed-blade")),)
        )
    else:
        kept = kit if rolled.total > 3 else without(kit, *removable(kit))
        text = f"{member.name} escapes{'' if rolled.total > 3 else ', with no kit'}."
        yield noted(
            campaign, member, rolled.event(CAPTIVE, label, text, changes=(revised(member, kit=kept),), tone="good")
        )
    return rolled.total != 2
