"""What thieves take from a raid on a tank park: experience, and tanks for the next game."""

from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.classic.experience import FOR_THE_WINNING_LEADER, credit_survival, earn
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.tanks.movement.leaving import AFTER_LEAVING
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.battle import Outcome
from game.scenarios.classic.giving_up import RULE
from game.scenarios.named_feature import NamedFeature
from game.scenarios.plot.state import Plot

EXPERIENCE = "tank.experience"
CARRY_OVER = "tank.carry-over"
_GREATEST = "hellhammer"
_MARGINS = ("A narrow victory", "A clear victory", "A solid victory", "A crushing victory")  # by tanks stolen


class TankTheft(NamedFeature[ClassicBattle]):
    name = "tank-theft"

    def finish(self, battle: ClassicBattle, outcome: Outcome) -> Steps[bool]:
        stolen = [tank for tank in battle.tanks.values() if tank.fate == "stolen"]
        thieves = {each.side for each in Plot.of(battle).exits if each.unit in battle.tanks}
        yield from _award_experience(battle, thieves)
        for tank in battle.tanks.values():
            touched = tank.shells is not None or tank.hull_lost
            if touched and tank.fate in ("", "stolen") and not tank.has("walker"):
                yield Event(CARRY_OVER, f"For the next game, {tank.name} has {_condition(tank)}.", target=tank.id)
        haul = f"{', '.join(tank.name for tank in stolen)} stolen." if stolen else "No tank was stolen."
        if outcome.winner in thieves:
            major = any(tank.design.id == _GREATEST for tank in stolen)
            haul = f"{'A major victory' if major else _MARGINS[: len(stolen)][-1]}: {haul}"
        outcome = Outcome(outcome.winner, f"{haul} {outcome.text.partition('. ')[0].removesuffix('.')}.")
        yield Event(RULE, outcome.text, changes=(change(battle, outcome=outcome),), tone="good")
        return True


@AFTER_LEAVING.attach(Plot.id)
def grand_theft(battle: ClassicBattle, tank: Tank, side: str, driver: str) -> Steps[None]:
    if tank.fate == "stolen" and driver and TankTheft.name in Plot.of(battle).script.features:
        yield from earn(battle.fighters[driver], 1, f"for driving {tank.name} off the table", EXPERIENCE)


def _award_experience(battle: ClassicBattle, thieves: set[str]) -> Steps[None]:
    """Those in reserve survive too. Of two leaders, the first is the side's own."""
    for side in battle.sides:
        gang = [fighter for fighter in battle.gang(side.id) if fighter.away != "absent"]
        for fighter in gang:
            yield from credit_survival(fighter, EXPERIENCE)
        leader = next((fighter for fighter in gang if fighter.role == "leader"), None)
        if leader and side.id in thieves:
            yield from earn(leader, FOR_THE_WINNING_LEADER, "for leading a theft", EXPERIENCE)


def _condition(tank: Tank) -> str:
    parts = [f"{tank.hull_points} of {tank.design.hull_points} hull points"]
    if tank.immobilised:
        parts.append("a broken track")
    for gun in tank.design.guns:
        if gun.id in tank.destroyed:
            parts.append(f"its {gun.name.lower()} destroyed")
        elif gun.id in tank.spent:
            parts.append(f"its {gun.name.lower()} empty")
        elif gun.uses_shells and tank.shells is not None:
            shots = tank.shells_for(gun)
            parts.append(f"{shots} {'shot' if shots == 1 else 'shots'} for the {gun.name.lower()}")
    return ", ".join(parts)
