"""Which gangers work, and where."""

from collections import Counter
from collections.abc import Iterator, Mapping

from game.campaign.books import toggled
from game.campaign.classic.rosters import AUTO_REPAIRER
from game.campaign.classic.state import ClassicCampaign, ClassicFighter, ClassicGang
from game.campaign.classic.tables import underhive
from game.campaign.classic.territory import territories, windfalls
from game.campaign.classic.territory.territory_income import RULE
from game.campaign.offers import DONE, Offer, choose, done
from game.core.events import Event
from game.core.steps import Steps
from game.core.views import Badge
from game.rules.classic.roster.armoury import item_rule

TOPIC = "work"
_POST = "post:"
_MINDING = Badge("Mind the auto-repairer", "It works in the next battle.", item_rule(AUTO_REPAIRER))
Assignment = dict[str, ClassicFighter]  # by job: a territory's id, or the auto-repairer


def rides(campaign: ClassicCampaign, member: ClassicFighter) -> bool:
    bike = campaign.bike_of(member)
    return bool(bike and not bike.in_repair)


def workers(campaign: ClassicCampaign, gang: str) -> list[ClassicFighter]:
    """In the order that they are sent: fixers, to the richest places, and then those who can cover two."""
    gangers = (m for m in campaign.fit(gang) if m.recruit.rank == "ganger" and not m.recruit.calling.partnered)
    return sorted(gangers, key=lambda member: (not member.has("fixer"), not rides(campaign, member)))


def _jobs(campaign: ClassicCampaign, gang: ClassicGang) -> dict[str, Badge]:
    """The richest first."""
    jobs = {each.id: territories.badge(each) for each in territories.richest_first(gang)}
    owned = (*gang.stash, *(item for member in campaign.regulars(gang.id) for item in member.recruit.kit))
    return jobs | {AUTO_REPAIRER: _MINDING} if AUTO_REPAIRER in owned else jobs


def _staffed(
    campaign: ClassicCampaign, gang: ClassicGang, wanted: tuple[str, ...], posted: Mapping[str, str]
) -> Assignment:
    """As many of these jobs as can be filled. `posted` has the player's own picks, the one that matters most first."""
    hands, assigned = workers(campaign, gang.id), {}
    shifts = Counter({member.id: 1 + rides(campaign, member) for member in hands})
    jobs = sorted((job for job in _jobs(campaign, gang) if job in wanted), key=lambda job: job != AUTO_REPAIRER)
    picks = [(job, campaign.members[who]) for job, who in posted.items() if job in wanted]
    others = ((job, member) for job in jobs for member in (hands[::-1] if job == AUTO_REPAIRER else hands))
    for job, member in (*picks, *others):
        needs = 1 + (job == AUTO_REPAIRER and rides(campaign, member))
        if job not in assigned and shifts[member.id] >= needs:
            assigned[job] = member
            shifts[member.id] -= needs
    return {job: assigned[job] for job in jobs if job in assigned}


def draw_up(campaign: ClassicCampaign, gang: ClassicGang) -> Steps[Assignment]:
    hands, jobs = workers(campaign, gang.id), _jobs(campaign, gang)
    if not hands or not jobs:
        yield Event(RULE, f"{gang.name} have no {'territory' if hands else 'fit ganger'} to work.", gang.id)
        return {}
    posted: dict[str, str] = {}

    def why_not(more: tuple[str, ...], picks: Mapping[str, str]) -> str:
        if len(more) - (AUTO_REPAIRER in more) > underhive().most_worked:
            return f"A gang works at most {underhive().most_worked} territories."
        return "No ganger is free for it." * (len(_staffed(campaign, gang, more, picks)) < len(more))

    def offers() -> Iterator[Offer]:
        for key, badge in jobs.items():
            refusal = "" if key in wanted else why_not((*wanted, key), posted)
            yield Offer(key, badge.label, badge.rule, badge.detail, refusal, icon="place", ticked=key in wanted)
        for key, member in _staffed(campaign, gang, wanted, posted).items() if len(hands) > 1 else ():
            label = f"{jobs[key].label}: {member.name}"
            yield Offer(
                f"{_POST}{key}", label, RULE, "Pick who goes instead.", group="Send someone else", about=member.id
            )
        yield done("Collect the income", RULE)

    def with_pick(job: str, who: str) -> dict[str, str]:
        return {job: who} | {other: pick for other, pick in posted.items() if other != job}

    sworn = any(member.sworn for member in campaign.members_of(gang.id))
    spared = [each.id for each in gang.territories if sworn and each.kind == windfalls.HOARD]
    wanted: tuple[str, ...] = ()
    for key in jobs:
        wanted += (key,) * (key not in spared and not why_not((*wanted, key), posted))
    fit, rest = f"{len(hands)} ganger{'s are' if hands[1:] else ' is'} fit", "search for rare goods"
    prompt = f"{fit}. Which territories are worked? The rest {'forage' if gang.outlaw else rest}."
    while (action := (yield from choose(gang.id, TOPIC, prompt, list(offers()), default=DONE))) != DONE:
        if action in jobs:
            wanted = toggled(wanted, action)
            posted = {job: who for job, who in posted.items() if job in wanted}
        else:
            job = action.removeprefix(_POST)
            gangers = [
                Offer(m.id, m.name, RULE, _talents(campaign, m), why_not(wanted, with_pick(job, m.id)), about=m.id)
                for m in hands
            ]
            now = _staffed(campaign, gang, wanted, posted)[job].id
            who = yield from choose(gang.id, "worker", f"{jobs[job].label}: who goes?", gangers, default=now)
            posted = with_pick(job, who)
    return _staffed(campaign, gang, wanted, posted)


def _talents(campaign: ClassicCampaign, member: ClassicFighter) -> str:
    return " ".join(["A Fixer."] * member.has("fixer") + ["Can ride to two."] * rides(campaign, member))
