"""Stealing a tank, the end of the raid, and what the cult takes from it."""

from game.core.events import Event, change
from game.core.orders import Order, Preview
from game.core.questions import Option
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.experience import FOR_THE_WINNING_LEADER, credit_survival, earn
from game.rules.classic.movement.movement_phase import EndMovement
from game.rules.classic.nerve.bottle import bottles_out
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.tanks.movement.leaving import AFTER_LEAVING, EXIT_FATE
from game.rules.classic.vehicles.tanks.state import Fate, Tank
from game.rules.common.battle import Outcome
from game.scenarios.tank_park.state import CULT, GARRISON, HELLHAMMER, RAID, TankParkState, stolen_tanks
from game.table.motion import Pose

RULE = "tank.victory"
EXPERIENCE = "tank.experience"
CARRY_OVER = "tank.carry-over"
MOST_EMPTY_TURNS = 3
_MARGINS = ("A narrow victory", "A clear victory", "A solid victory", "A crushing victory")  # by tanks stolen


@EXIT_FATE.attach(RAID)
def stolen_or_lost(battle: ClassicBattle, pose: Pose) -> Fate:
    park = TankParkState.of(battle)
    past_the_barracks = pose.y <= 0 if park.barracks_edge == 0 else pose.y >= park.barracks_edge
    return "lost" if past_the_barracks else "stolen"


@AFTER_LEAVING.attach(RAID)
def grand_theft(battle: ClassicBattle, tank: Tank, driver: str) -> Steps[None]:
    if tank.fate == "stolen" and driver:
        yield from earn(battle.fighters[driver], 1, f"for driving {tank.name} off the table", EXPERIENCE)


def _result_if_it_ended(battle: ClassicBattle) -> str:
    names = ", ".join(tank.name for tank in stolen_tanks(battle))
    return f"The cult wins, with {names}." if names else "No tank has been stolen, so the garrison wins."


class _EndWithNobodyOn(EndMovement):
    def __init__(self, battle: ClassicBattle) -> None:
        super().__init__(battle)
        self._battle = battle

    def preview(self, order: Order) -> Preview:
        battle = self._battle
        if TankParkState.of(battle).empty_turns + 1 < MOST_EMPTY_TURNS:
            return Preview(title=self.label, notes=(_empty_turn(TankParkState.of(battle).empty_turns + 1),))
        warning = f"The cult still has nobody on the table, so this ends the battle. {_result_if_it_ended(battle)}"
        return Preview(title=self.label, warning=warning)


def _empty_turn(count: int) -> str:
    return f"The cult has nobody on the table: turn {count} of the {MOST_EMPTY_TURNS} in a row that end the raid."


@points.END_OF_RECOVERY.attach(RAID)
def count_empty_turns(battle: ClassicBattle) -> Steps[None]:
    park = TankParkState.of(battle)
    count = 0 if battle.fielded(CULT) else park.empty_turns + 1
    if battle.active == CULT and count != park.empty_turns:
        text = _empty_turn(count) if count else ""
        yield Event(RULE, text, changes=(change(park, empty_turns=count),), tone="warning")


@points.MOVEMENT_OPTIONS.attach(RAID)
def warn_of_an_empty_table(battle: ClassicBattle, unit: str, options: list[Option]) -> list[Option]:
    if unit or battle.active != CULT or battle.fielded(CULT):
        return options
    return [_EndWithNobodyOn(battle) if isinstance(option, EndMovement) else option for option in options]


class CallItOff(Option):
    action, label, rule, icon, concedes = "bottle-out", "Call it off", RULE, "bottle", True
    hint = "The cult bottles out, abandoning any tank that is still on the table."

    def __init__(self, battle: ClassicBattle) -> None:
        self._battle = battle

    def preview(self, order: Order) -> Preview:
        return Preview(title=self.label, warning=f"This ends the battle. {_result_if_it_ended(self._battle)}")

    def perform(self, order: Order) -> Steps[None]:
        yield Event(RULE, "The cult bottles out.", changes=bottles_out(self._battle, CULT))


@points.MOVEMENT_OPTIONS.attach(RAID)
@points.SHOOTING_OPTIONS.attach(RAID)
def may_call_it_off(battle: ClassicBattle, unit: str, options: list[Option]) -> list[Option]:
    return [*options, CallItOff(battle)] if not unit and battle.active == CULT else options


def why_over(battle: ClassicBattle) -> str:
    """Empty while the raid goes on."""
    if battle.bottled:
        return "The cult called off the raid"
    if all(tank.has("walker") or tank.immobilised == "damage" for tank in battle.intact_tanks()):
        return "No tank was left that could move"
    if all(fighter.casualty for fighter in battle.fielded(CULT)) and not battle.ready(CULT):
        return "No cultist was left in the fight"
    return "The cult kept its reserves back" if TankParkState.of(battle).empty_turns >= MOST_EMPTY_TURNS else ""


def finish(battle: ClassicBattle, why: str) -> Steps[None]:
    stolen = stolen_tanks(battle)
    yield from _award_experience(battle)
    for tank in battle.tanks.values():
        touched = tank.shells is not None or tank.hull_lost
        if touched and tank.fate in ("", "stolen") and not tank.has("walker"):
            yield Event(CARRY_OVER, f"For the next game, {tank.name} has {_condition(tank)}.", target=tank.id)
    if stolen:
        margin = "A major victory" if any(tank.id == HELLHAMMER for tank in stolen) else _MARGINS[: len(stolen)][-1]
        outcome = Outcome(
            CULT, f"{margin}: {', '.join(tank.name for tank in stolen)} stolen. {why} in turn {battle.turn}."
        )
    else:
        outcome = Outcome(GARRISON, f"No tank was stolen. {why} in turn {battle.turn}.")
    yield Event(RULE, outcome.text, changes=(change(battle, outcome=outcome),), tone="good")


def _award_experience(battle: ClassicBattle) -> Steps[None]:
    """Those in reserve survive too. Of the two leaders, the cult's own is the one from the last game."""
    cult = [fighter for fighter in battle.gang(CULT) if fighter.away != "absent"]
    for fighter in cult:
        yield from credit_survival(fighter, EXPERIENCE)
    leader = next((fighter for fighter in cult if fighter.role == "leader"), None)
    if leader and stolen_tanks(battle):
        yield from earn(leader, FOR_THE_WINNING_LEADER, "for leading the cult to a theft", EXPERIENCE)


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
