"""A walker in hand-to-hand: it fights by the classic rules, and hits on it roll against its armour."""

from game.core.events import Cue, Event, change
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.combat.combat_score import stance
from game.rules.classic.combat.fights import contest
from game.rules.classic.combat.grip import blow
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.tanks.blows import blows_on
from game.rules.classic.vehicles.tanks.damage import strike_tank
from game.rules.classic.vehicles.tanks.placing import touches
from game.rules.classic.vehicles.tanks.state import RULES, Tank
from game.rules.classic.wounds.wounding import goes_out, take_hit

RULE = "tank.sentinel"


def fights_back(battle: ClassicBattle, tank: Tank) -> bool:
    """A walker whose pilot is down or gone is attacked like any tank."""
    return tank.has("walker") and any(not pilot.casualty for pilot in battle.occupants(tank))


def held_by(fighter: Fighter, walker: Tank) -> str:
    return f"{fighter.name} is fighting {walker.name}."


@points.AFTER_ACTION.attach(RULES)
def let_go(battle: ClassicBattle) -> Steps[None]:
    """A walker holds nobody who has fled or crawled out of its reach, nor anyone once it has stopped fighting."""
    for fighter in [each for each in battle.present() if each.assaulting]:
        walker = battle.tanks.get(fighter.assaulting)
        is_held = walker is not None and walker.has("walker") and bool(fighter.busy)
        if walker and is_held and not (fights_back(battle, walker) and touches(walker, fighter.pos)):
            yield Event(RULE, "", changes=(change(fighter, assaulting="", busy=""),))


def close_with(battle: ClassicBattle, walker: Tank, fighter: Fighter) -> Steps[None]:
    """A walker that ends its move against an enemy has charged that enemy."""
    pilot = battle.in_seat(walker, "driver")
    if pilot and fighter.side != pilot.side and not fighter.foes and touches(walker, fighter.pos):
        status = "standing" if fighter.status == "pinned" else fighter.status
        caught = change(
            fighter, assaulting=walker.id, status=status, hidden=False, overwatch=False, busy=held_by(fighter, walker)
        )
        changes = (caught, change(pilot, charged="direct"))
        yield Event(RULE, f"{walker.name} closes with {fighter.name}.", walker.id, fighter.id, changes)


def as_fighter(battle: ClassicBattle, walker: Tank) -> Fighter:
    pilot = battle.in_seat(walker, "driver")
    assert walker.design.fights_as
    charged = pilot.charged if pilot else ""
    return Fighter(
        id=walker.id,
        name=walker.name,
        side="",
        role="",
        profile=walker.design.fights_as,
        pos=walker.pos,
        charged=charged,
    )


def fight_walker(battle: ClassicBattle, walker: Tank, attackers: list[Fighter]) -> Steps[None]:
    """Those against it fight in turn, as several against one."""
    yield Event(RULE, f"{walker.name} against {', '.join(f.name for f in attackers)}", cue=Cue("heading", "fight"))
    pilot = battle.in_seat(walker, "driver")
    for earlier, fighter in enumerate(f for f in attackers if not f.casualty and walker.intact):
        machine = as_fighter(battle, walker)
        own = stance(battle, fighter, machine, earlier)
        lead = yield from contest(own, stance(battle, machine, fighter))
        if lead > 0:
            for name, strike in blows_on("front", fighter, own.grip, lead):
                if walker.intact:
                    yield Event(RULE, f"{fighter.name} hits {walker.name} with {name}.", fighter.id, walker.id)
                    yield from strike_tank(battle, walker, strike)
        for _ in range(-lead):
            yield from take_hit(battle, fighter, blow(machine, None), pilot)
    spent = (change(fighter, charged="") for fighter in (*attackers, *filter(None, [pilot])))
    yield Event(RULE, "", changes=tuple(spent))
    if walker.intact and all(fighter.casualty for fighter in attackers):
        for fighter in (fighter for fighter in attackers if not fighter.out):
            text = f"{fighter.name} is down with no friend fighting on, and is put out of action."
            yield Event(RULE, text, target=fighter.id, changes=goes_out(battle, fighter), tone="bad", flash="Out")
