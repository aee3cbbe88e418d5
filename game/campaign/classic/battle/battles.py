"""Into a battle, and out of it."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.campaign.books import noted, quietly, revised, stashed, without
from game.campaign.classic.battle.scenario_table import FREE_FOR_ALL, LOOT, RESCUE
from game.campaign.classic.fighters.hired_guns import BOUNTY_HUNTER
from game.campaign.classic.fighters.injuries import hurt
from game.campaign.classic.rosters import turnout
from game.campaign.classic.state import ClassicBike, ClassicCampaign, ClassicFighter
from game.campaign.classic.territory.territory_income import SPORE_SICKNESS
from game.campaign.organiser.result_form import RULE as REAL_TABLE
from game.campaign.state import Fate, Result, Task, VehicleFate
from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.classic.roster.armoury import armoury, item_rule
from game.rules.classic.roster.gang import Roster
from game.rules.classic.roster.kit_pieces import parts, pieces, without_piece
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.muster import units_at
from game.scenarios import SCENARIOS
from game.scenarios.script.format import Value

_NEVER_CAME = ("absent", "waiting", "ready")


def _sides(campaign: ClassicCampaign) -> Iterator[tuple[list[ClassicFighter], Roster, int]]:
    """Each gang's fighters and roster, with the place in it of the captive or of whoever stands for the held bike."""
    fixture = campaign.battle
    for gang in fixture.gangs:
        members, roster = turnout(campaign, gang)
        if fixture.scenario != RESCUE or gang != fixture.gangs[0]:
            yield members, roster, -1
        elif isinstance(held := campaign.asset(fixture.stake), ClassicBike):
            recruits = list(roster.fighters)
            place = next((n for n, each in enumerate(recruits) if not each.bike), len(recruits) - 1)
            recruits[place] = replace(recruits[place], bike=replace(held.spec, guns=()))
            yield members, replace(roster, fighters=tuple(recruits)), place
        else:
            yield [*members, held], replace(roster, fighters=(*roster.fighters, held.recruit)), len(members)


def lineup(campaign: ClassicCampaign) -> tuple[list[Roster], dict[str, Value]]:
    fixture, sides = campaign.battle, list(_sides(campaign))
    settings = SCENARIOS[fixture.scenario].settings
    options: dict[str, Value] = {s.key: s.rule in campaign.in_play for s in settings if s.rule.startswith("house.")}
    bike = campaign.vehicles.get(fixture.stake)
    if fixture.scenario == FREE_FOR_ALL:
        options["sides"] = len(sides)
    elif fixture.scenario == RESCUE:
        options |= {"held": "bike" if bike else "fighter", "captive": sides[0][2] + 1}
    elif fixture.scenario == LOOT and bike:
        options["bike"] = bike.spec.type
    for side, gang in zip(SCENARIOS[fixture.scenario].sides, fixture.gangs, strict=False):
        if campaign.gangs[gang].holds(fixture.scenario):
            options["holder"] = side
    return [roster for _, roster, _ in sides], options | fixture.options


def result(campaign: ClassicCampaign, battle: ClassicBattle) -> Result:
    assert battle.outcome
    ending = SCENARIOS[battle.scenario].ending(battle)
    gangs = {side.id: gang for side, gang in zip(battle.sides, campaign.battle.gangs, strict=True)}
    members: dict[str, ClassicFighter] = {}
    bikes = []
    for side, (fielded, _, held) in zip(gangs, _sides(campaign), strict=True):
        for place, member in enumerate(fielded):
            unit, ridden = units_at(battle, side, place)
            if not member.captor or unit in ending.freed:
                members[unit] = member
            if ridden and place != held and (bike := campaign.bike_of(member)):
                state = battle.bikes[ridden].ending
                bikes.append(VehicleFate(vehicle=bike.id, state="" if state in ("running", "lost") else state))
    return Result(
        placings=tuple(gangs[side] for side in ending.order),
        draw=ending.draw,
        text=battle.outcome.text,
        fates=tuple(
            _fate(battle.fighters[unit], members) for unit in members if battle.fighters[unit].away not in _NEVER_CAME
        ),
        lost_kit=tuple(
            (member.id, item)
            for unit, member in members.items()
            for item in (*_destroyed(member, battle.fighters[unit]), *battle.fighters[unit].used_up)
        ),
        vehicles=tuple(bikes),
        loot={gangs[side]: count for side, count in ending.loot.items()},
        spider_eyes={gangs[side]: count for side, count in ending.spider_eyes.items()},
        stake_taken=bool(ending.freed) or any(ending.bikes_taken.values()),
        bridge_claimed=bool(ending.bridge),
    )


def _fate(fighter: Fighter, members: dict[str, ClassicFighter]) -> Fate:
    member, foe = members[fighter.id], members.get(fighter.felled_by)
    hunted = bool(foe and foe.recruit.role == BOUNTY_HUNTER and foe.gang != member.gang)
    return Fate(
        member=member.id,
        gang=member.gang,
        status="out" if fighter.out else "down" if fighter.casualty else "",
        experience=fighter.experience,
        felled_by=foe.id if foe else "",
        felled_by_gang=foe.gang if foe else "",
        seized=hunted and fighter.out and fighter.felled_in_melee,
        stunned=fighter.stunned,
        gained=("addicted",) * fighter.addicted,
    )


def _destroyed(member: ClassicFighter, fighter: Fighter) -> Iterator[str]:
    """Each weapon as a piece, which tells it from another of its kind."""
    weapons = (piece for piece in pieces(member.recruit.kit) if parts(piece)[0] in armoury().weapons)
    own = {(each.id, each.traits): piece for piece, each in zip(weapons, member.recruit.weapons, strict=False)}
    for weapon in (fighter.weapons[slot] for slot in fighter.destroyed_slots):
        yield own.get((weapon.id, weapon.traits), weapon.id)


def _loses(campaign: ClassicCampaign, member: ClassicFighter, lost: str) -> Steps[None]:
    """What was on a lost gun goes to the stash."""
    kit, item = member.recruit.kit, parts(lost)[0]
    if alike := [piece for piece in pieces(kit) if parts(piece)[0] == item]:
        piece = lost if lost in alike else alike[0]
        saved = parts(piece)[1:]
        text = f"{member.name}'s {armoury().items[item].name} is gone for good."
        text += " What was on it goes to the stash." * bool(saved)
        changes = (revised(member, kit=without_piece(kit, piece)), stashed(campaign.gangs[member.gang], *saved))
        yield Event(item_rule(item), text, target=member.id, changes=changes, tone="warning")


def _settled_at_the_table(campaign: ClassicCampaign) -> Steps[None]:
    """What the steps before a battle on screen would have seen to."""
    if len(campaign.battle.gangs) == 2:
        yield quietly(*(change(campaign.gangs[gang], misled=False) for gang in campaign.battle.gangs))
    for member in (campaign.members[fate.member] for fate in campaign.outcome.fates):
        if SPORE_SICKNESS in (injuries := member.recruit.injuries):
            cured = (revised(member, injuries=without(injuries, SPORE_SICKNESS)),)
            yield Event(
                REAL_TABLE, f"{member.name} fought, and so is over spore sickness.", target=member.id, changes=cured
            )


def come_home(campaign: ClassicCampaign, task: Task) -> Steps[None]:
    for gang in campaign.battle.gangs:
        rested = (change(member, absent="", laid_up=False, skills_used=()) for member in campaign.members_of(gang))
        yield quietly(*rested, *(change(bike, stalled=False, in_repair=False) for bike in campaign.vehicles_of(gang)))
        # What is only presumed is written down, before an advance changes the profile that it is presumed from.
        maimed = (member for member in campaign.members_of(gang) if member.recruit.took_nothing)
        yield quietly(*(revised(member, no_loss=member.recruit.took_nothing) for member in maimed))
    if campaign.battle.recorded:
        yield from _settled_at_the_table(campaign)
    for key, lost in campaign.outcome.lost_kit:
        yield from _loses(campaign, campaign.members[key], lost)
    for fate in campaign.outcome.fates:
        member = campaign.members[fate.member]
        for condition in set(fate.gained) - set(member.recruit.injuries):
            event = Event(
                item_rule("slaught"), f"{member.name} is {condition}.", changes=(hurt(member, condition),), tone="bad"
            )
            yield noted(campaign, member, event)
