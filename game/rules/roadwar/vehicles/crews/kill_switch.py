"""The Kill Switch, which a hijacker must get past."""

from collections.abc import Iterator

from game.core.checks import Check
from game.core.events import change
from game.core.steps import Steps
from game.core.views import Badge
from game.rules.roadwar.characteristics import stat_check, take_test
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.catalogue import GEAR
from game.rules.roadwar.vehicles.state import Rig

SWITCH = "kill-switch"
RULE = GEAR + SWITCH


def switch_tests(battle: RoadBattle, fighter: Fighter, rig: Rig) -> list[Check]:
    switches = rig.fitted(SWITCH) if fighter.side != rig.owner else []
    return [stat_check(battle, fighter, "intelligence", RULE, gear.upgrade.name) for gear in switches]


def get_past_switches(battle: RoadBattle, fighter: Fighter, rig: Rig) -> Steps[bool]:
    for check in switch_tests(battle, fighter, rig):
        result = yield from take_test(battle, fighter, "intelligence", check)
        if not result.passed:
            text, locked = f"{fighter.name} trips a kill switch: {rig.name} will not start.", change(rig, locked=True)
            yield result.event(text, actor=fighter.id, target=rig.id, changes=(locked,), tone="bad", flash="Locked")
            return False
        yield result.event(f"{fighter.name} gets past a kill switch.", actor=fighter.id)
    return True


def locked_against_thieves(fighter: Fighter, rig: Rig) -> str:
    return f"A kill switch has locked {rig.name}." if rig.locked and fighter.side != rig.owner else ""


@points.BADGES.attach()
def locked_badge(battle: RoadBattle, rig: Rig) -> Iterator[Badge]:
    if rig.locked:
        yield Badge("Locked", "A kill switch was tripped: only its own gang can start it.", RULE, "stop")
