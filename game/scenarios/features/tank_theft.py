"""What thieves take from a raid on a tank park: experience, and tanks for the next game."""

from msgspec.structs import replace

from game.core.errors import BadInput
from game.core.events import Event, change
from game.core.steps import Steps
from game.core.views import Banner
from game.rules.classic.experience import FOR_THE_WINNING_LEADER, credit_survival, earn
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.tanks.movement.leaving import AFTER_LEAVING
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.battle import Outcome
from game.scenarios.classic.giving_up import RULE
from game.scenarios.named_feature import NamedFeature, Options
from game.scenarios.plot import units
from game.scenarios.plot.state import Plot
from game.scenarios.plot.wording import aim_of, edges_named
from game.scenarios.script.format import ObjectiveEntry, names

EXPERIENCE = "tank.experience"
CARRY_OVER = "tank.carry-over"
_GREATEST = "hellhammer"
_USUAL_EXITS = 3
_MARGINS = ("A narrow victory", "A clear victory", "A solid victory", "A crushing victory")  # by tanks stolen


class TankTheft(NamedFeature[ClassicBattle]):
    name = "tank-theft"

    def set_out(self, battle: ClassicBattle, options: Options) -> None:
        for theft in _thefts(battle):
            if (there := len(units.members(battle, theft.who))) < int(theft.count):
                few = f"it takes {theft.count} to win, and these options leave {there} that would count"
                raise BadInput(f"{Plot.of(battle).script.title} has too few tanks: {few}.")

    def banner(self, battle: ClassicBattle, shown: Banner) -> Banner:
        """The scenario's own sentence is true only of one tank, by any of three edges."""
        for theft in _thefts(battle):
            edges, count = Plot.of(battle).edges(theft), int(theft.count)
            if count > 1 or len(edges) < _USUAL_EXITS or names(theft.who) == (_GREATEST,):
                aim = f"Steal {count} tanks" if count > 1 else aim_of(battle, theft)
                return replace(shown, objective=f"{battle.side_name(theft.side)}: {aim}, by {edges_named(edges)}.")
        return shown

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


def _thefts(battle: ClassicBattle) -> list[ObjectiveEntry]:
    return [each for each in Plot.of(battle).script.objectives if each.kind == "exit"]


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
