"""Experience and advances."""

from collections.abc import Iterator

from game.campaign.books import next_up, noted, quietly, revised
from game.campaign.classic.battle.scenario_table import DOUBLED
from game.campaign.classic.fighters import guns_for_hire
from game.campaign.classic.sheets import role_name
from game.campaign.classic.state import ClassicCampaign, ClassicFighter
from game.campaign.classic.tables import underhive
from game.campaign.dice import look_up, throw
from game.campaign.offers import Answer, Offer, Outcome, agree, choose
from game.campaign.state import Task
from game.core.events import Event, Modifier, change
from game.core.steps import Steps
from game.rules.classic.roster.gang_list import gang_list
from game.rules.classic.roster.skill_list import skill_list
from game.rules.classic.vehicles.bikes.spec import BIKER

RULE, BIKER_RULE = "campaign.advance", "bike.advance"
STAT_NAMES = {
    "m": "Move",
    "ws": "Weapon Skill",
    "bs": "Ballistic Skill",
    "s": "Strength",
    "t": "Toughness",
    "w": "Wounds",
    "i": "Initiative",
    "a": "Attacks",
    "ld": "Leadership",
}
_STAT_USES = {
    "m": "Inches of a walk",
    "ws": "Adds to the score in hand-to-hand",
    "bs": "Makes shots hit",
    "s": "The force of a blow, and the range of a throw",
    "t": "Resists being wounded",
    "w": "How many can be lost before an injury roll",
    "i": "Escapes pinning, and keeps a footing",
    "a": "Dice rolled in hand-to-hand",
    "ld": "Keeps the nerve",
}
_RIDES = "No more -1 to control rolls, shots and Weapon Skill on a bike."
_BIKERS_REVERSE = (6, 7, 8)
_BIKERS_ANY_TABLE, _ANY_TABLE = (10, 11), 12
_BEST_TABLES = ("shooting", "techno", "combat", "stealth", "agility")


def _rule(member: ClassicFighter) -> str:
    return BIKER_RULE if member.house == BIKER else RULE


def title(member: ClassicFighter) -> str:
    recruit = member.recruit
    ladder = "mamma" if recruit.calling.partnered else "biker" if member.house == BIKER else "house"
    earned = underhive().title(ladder, recruit.experience)
    return earned.replace("Mamma", "Boy Toy") if recruit.role == "boy-toy" else earned


def rating_gap(campaign: ClassicCampaign, gang: str) -> int:
    """How far below the highest-rated of its opponents it went in."""
    ratings = campaign.battle.ratings
    return max(rating for other, rating in ratings.items() if other != gang) - ratings[gang]


def earn(campaign: ClassicCampaign, task: Task) -> Steps[None]:
    bonus = underhive().underdog_bonus(rating_gap(campaign, task.gang))
    extra = bonus.win if campaign.outcome.winner == task.gang else bonus.loss
    for fate in campaign.outcome.fates:
        member = campaign.members.get(fate.member)
        if member and fate.gang == task.gang and not member.recruit.calling.fee:
            # On screen the die for surviving is rolled as the battle ends, and so is counted already.
            rolled = yield from throw("D6" if campaign.battle.recorded else "0")
            terms = (
                Modifier(fate.experience, "in the battle", "classic.experience"),
                Modifier(
                    rolled.total * (1 + bool(campaign.battle.options.get(DOUBLED))), "surviving", "classic.experience"
                ),
                Modifier(extra, "underdog", RULE),
            )
            gain, before = sum(term.value for term in terms), title(member)
            text = f"{member.name} earns {gain} experience, and has {member.recruit.experience + gain}."
            changes = (revised(member, experience=member.recruit.experience + gain),)
            shown = tuple(term for term in terms if term.value) if gain != fate.experience else ()
            yield rolled.event(_rule(member), "Surviving", text, target=member.id, changes=changes, modifiers=shown)
            if title(member) not in (before, role_name(member.recruit.role)):
                yield noted(campaign, member, Event(_rule(member), f"{member.name} has a new title: {title(member)}."))
    yield next_up(campaign, *(Task("advance", task.gang, member.id) for member in campaign.members_of(task.gang)))


def advance(campaign: ClassicCampaign, task: Task) -> Steps[None]:
    """The next that he is owed, if any."""
    member = campaign.members[task.subject]
    recruit = member.recruit
    if member.advances >= underhive().advances_by(recruit.experience):
        if recruit.calling.becomes and recruit.experience >= underhive().grown_up_at:
            grown = revised(member, role=recruit.calling.becomes, profile=recruit.stats, recruited_as=recruit.role)
            text = f"{member.name} is now a full {'Rider' if member.house == BIKER else 'ganger'}."
            yield noted(campaign, member, Event(_rule(member), text, changes=(grown,), tone="good", flash="Promoted"))
        return
    yield quietly(change(member, advances=member.advances + 1))
    yield next_up(campaign, task)
    if member.house == BIKER and not member.has(BIKER) and (yield from _would_ride(campaign, member)):
        yield _learns(campaign, member, BIKER, Event(BIKER_RULE, ""))
    else:
        yield from _roll(campaign, member)
    if recruit.fee:
        yield from guns_for_hire.swap_kit(campaign, member)


def _would_ride(campaign: ClassicCampaign, member: ClassicFighter) -> Steps[bool]:
    prompt = f"{member.name} has an advance. Take the Biker skill in place of the roll?"
    wise = bool(campaign.bike_of(member))
    yes = Answer("Learn to ride", f"{_RIDES} It opens the Biker skill table.")
    no = Answer("Roll", "2D6 on the advance table, for a skill or +1 to a characteristic.")
    return agree(member.gang, "biker-skill", prompt, BIKER_RULE, yes, no, wise=wise, subject=member.id)


def _roll(campaign: ClassicCampaign, member: ClassicFighter) -> Steps[None]:
    rolled = yield from throw("2D6")
    free_choice = member.house == BIKER and rolled.total in _BIKERS_ANY_TABLE
    row = look_up(underhive().advances, _ANY_TABLE if free_choice else rolled.total)
    yield rolled.event(_rule(member), "Advance", f"{member.name} advances: {row.name}.", target=member.id)
    if row.id.endswith("skill"):
        yield from _skill(campaign, member, any_table=row.id == "any-skill")
    else:
        pair = row.id.split()
        yield from _characteristic(
            campaign, member, pair[::-1] if member.house == BIKER and rolled.total in _BIKERS_REVERSE else pair
        )


def _characteristic(campaign: ClassicCampaign, member: ClassicFighter, pair: list[str]) -> Steps[None]:
    """If one of the pair is at its maximum he takes the other; if both are, any that is not."""
    profile, best, rule = member.recruit.stats, gang_list().maximum(member.house), _rule(member)
    room = [stat for stat in STAT_NAMES if getattr(member.when_fed, stat) < getattr(best, stat)]
    open_ = [stat for stat in pair if stat in room]
    event = Event(rule, "")
    if len(open_) == len(pair):
        rolled = yield from throw("D6")
        stat, event = pair[rolled.total > 3], rolled.event(rule, " or ".join(STAT_NAMES[each] for each in pair), "")
    elif open_ or room:
        now = {each: getattr(profile, each) for each in open_ or room}
        hints = {each: f"From {value} to {value + 1}. {_STAT_USES[each]}." for each, value in now.items()}
        offers = [Offer(each, STAT_NAMES[each], rule, hint, icon="experience") for each, hint in hints.items()]
        prompt = f"Both are at their maximum. What does {member.name} improve?"
        stat = yield from choose(member.gang, "advance", prompt, offers, default="t", subject=member.id)
    else:
        yield Event(rule, f"{member.name} can improve no further.", target=member.id)
        return
    event.text = f"{member.name}: +1 {STAT_NAMES[stat]}, to {getattr(profile, stat) + 1}."
    event.changes, event.tone = (revised(member, profile=profile.changed({stat: 1})),), "good"
    event.flash = f"+1 {STAT_NAMES[stat]}"
    yield noted(campaign, member, event)


def _own_tables(member: ClassicFighter) -> list[str]:
    access, recruit = skill_list().access[member.house], member.recruit
    tables = list(access.get(member.studies_as or recruit.role, ()))
    if recruit.fee and recruit.experience >= guns_for_hire.LEADS_FROM and not member.studies_as:
        roles = gang_list().roles_of(member.house)
        tables += next(access[key] for key, role in roles.items() if "leader" in (key, role.counts_as))
    return list(dict.fromkeys(tables))


def _outcomes(member: ClassicFighter, table: str) -> Iterator[Outcome]:
    for face, key in enumerate(skill_list().tables[table], 1):
        skill = skill_list().skills[key]
        void = "has it already" if member.has(key) else "may not have it" * bool(member.recruit.skill_barred(key))
        yield Outcome(str(face), skill.name, f"{void}: roll again" if void else skill.gist, skill.rule, bool(void))


def _skill(campaign: ClassicCampaign, member: ClassicFighter, *, any_table: bool) -> Steps[None]:
    """The player picks the table, and rolls again for a skill that he has or may not have."""
    skills, rule = skill_list(), _rule(member)

    def learnable(table: str) -> list[str]:
        return [each for each in skills.tables[table] if not member.has(each) and not member.recruit.skill_barred(each)]

    tables = skills.tables if any_table else _own_tables(member)
    offers = [
        Offer(table, table.capitalize(), rule, icon="dice", outcomes=tuple(_outcomes(member, table)))
        for table in tables
        if learnable(table)
    ]
    if any_table and member.house != BIKER and not member.has(BIKER):  # a biker had to choose it before the roll
        offers.append(Offer("ride", "The Biker skill", BIKER_RULE, _RIDES, icon="bike"))
    if not offers:
        yield Event(rule, f"{member.name} has nothing left to learn.", target=member.id)
        return
    wise = next((table for table in _BEST_TABLES if any(offer.action == table for offer in offers)), "")
    prompt = f"Which table does {member.name} roll on?"
    table = yield from choose(member.gang, "skill-table", prompt, offers, default=wise, subject=member.id)
    if table == "ride":
        yield _learns(campaign, member, BIKER, Event(BIKER_RULE, ""))
        return
    while True:
        rolled = yield from throw(f"D{len(skills.tables[table])}")
        skill = skills.tables[table][rolled.total - 1]
        event = rolled.event(
            rule, table.capitalize(), f"{skills.skills[skill].name} is no use: roll again.", target=member.id
        )
        if skill in learnable(table):
            yield _learns(campaign, member, skill, event)
            return
        yield event


def _learns(campaign: ClassicCampaign, member: ClassicFighter, key: str, event: Event) -> Event:
    skill = skill_list().skills[key]
    event.text, event.flash, event.tone = f"{member.name} learns {skill.name}: {skill.gist}.", skill.name, "good"
    event.changes = (revised(member, skills=(*member.recruit.skills, key)),)
    return noted(campaign, member, event)
