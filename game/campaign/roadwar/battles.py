"""Into a battle, and out of it."""

from msgspec.structs import replace

from game.campaign.books import quietly
from game.campaign.dice import throw
from game.campaign.personnel import FEWEST_FIGHTERS, which_of
from game.campaign.roadwar.crews import RULE, turnout
from game.campaign.roadwar.injuries import RULE as INJURY
from game.campaign.roadwar.state import RoadCampaign
from game.campaign.state import Fate, Result, Task, VehicleFate
from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.roadwar.loot import held_by_side
from game.rules.roadwar.roster.gang import Roster
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles.crews.theft import is_stolen

ROAD_WAR, CONVOY = "road-war", "convoy"
_CONVOY_ON, _BLACKOUT_ON = 5, 6


def sick_call(campaign: RoadCampaign, task: Task) -> Steps[None]:
    """Recovery costs one battle, unless the gang could not fight without them."""
    members = campaign.at_liberty(task.gang)
    patients = [member for member in members if member.recovering]
    resting = sorted(patients, key=lambda member: -member.value)
    while len(resting) > (spare := max(0, len(members) - FEWEST_FIGHTERS)):
        prompt = f"A gang fights with at least {FEWEST_FIGHTERS}. Who leaves Recovery and turns out?"
        resting.remove((yield from which_of(task.gang, "turn-out", prompt, resting, INJURY)) if spare else resting[0])
    for member in patients:
        rests = member in resting
        text = f"{member.name} is in Recovery, {'and misses the battle' if rests else 'but is needed, and turns out'}."
        changes = (change(member, recovering=False, absent="In Recovery" * rests),)
        yield Event(INJURY, text, target=member.id, changes=changes)


def roll_scenario(campaign: RoadCampaign, task: Task) -> Steps[None]:
    richer, poorer = sorted(campaign.battle.gangs, key=campaign.rating, reverse=True)
    rolled = yield from throw("D6")
    convoy = rolled.total >= _CONVOY_ON and bool(turnout(campaign, richer).rigs)
    text = f"Convoy: {campaign.gangs[poorer].name} waylay {campaign.gangs[richer].name}." if convoy else "Road War."
    yield rolled.event(RULE, "Scenario", text)
    light = yield from throw("D6")
    dark = light.total >= _BLACKOUT_ON
    scenario = CONVOY if convoy else ROAD_WAR
    fixture = replace(campaign.battle, gangs=(richer, poorer), scenario=scenario, options={"blackout": dark})
    text = "It is fought in a blackout." if dark else "It is fought by day."
    yield light.event(
        RULE, "Blackout", text, changes=(change(campaign, fixture=fixture),), needs=_BLACKOUT_ON, passed=dark
    )


def lineup(campaign: RoadCampaign) -> tuple[list[Roster], dict[str, bool | int | str]]:
    return [turnout(campaign, gang) for gang in campaign.battle.gangs], campaign.battle.options


def result(campaign: RoadCampaign, battle: RoadBattle) -> Result:
    assert battle.outcome
    gangs = {side.id: gang for side, gang in zip(battle.sides, campaign.battle.gangs, strict=True)}
    members = {member.name: member.id for member in campaign.members.values()}  # no two share a name
    vehicles = {vehicle.name: vehicle.id for vehicle in campaign.vehicles.values()}
    holders = {unit: rig.side for rig in battle.rigs.values() for _, unit in rig.grips}

    def fate(fighter: Fighter) -> Fate:
        foe = battle.fighters.get(fighter.felled_by)
        seized = fighter.held and holders.get(fighter.id, fighter.side) != fighter.side
        return Fate(
            member=members[fighter.name],
            gang=gangs[fighter.side],
            status="out" if fighter.status == "out" else "down" if fighter.status == "down" else "",
            experience=earned(fighter.rallies, fighter.takedowns, fighter.big_takedowns),
            felled_by=members[foe.name] if foe else "",
            felled_by_gang=gangs[foe.side] if foe else "",
            seized=seized,
        )

    unbeaten = {each.side for each in battle.fighters.values() if each.on_table or each.away == "left"}
    winner, left = battle.outcome.winner, [side for side in gangs if side in unbeaten]
    return Result(
        placings=tuple(gangs[side] for side in sorted(gangs, key=lambda side: side != winner)),
        draw=not winner,
        text=battle.outcome.text,
        fates=tuple(map(fate, battle.fighters.values())),
        vehicles=tuple(
            VehicleFate(
                vehicle=vehicles[rig.name], taken_by=gangs[rig.side] * is_stolen(battle, rig), damage=rig.damage
            )
            for rig in battle.rigs.values()
        ),
        loot={gang: held_by_side(battle, side) for side, gang in gangs.items()},
        held_the_field=gangs[left[0]] if len(left) == 1 else "",
    )


def earned(rallies: int, takedowns: int, big_takedowns: int) -> int:
    """One for taking part, one a rally, one an enemy put Out of Action, and one more for a leader or champion."""
    return 1 + rallies + takedowns + big_takedowns


def stand_down(campaign: RoadCampaign, task: Task) -> Steps[None]:
    rested = (change(member, absent="") for member in campaign.members_of(task.gang))
    yield quietly(change(campaign.gangs[task.gang], busy=(), trade_roll=0), *rested)
