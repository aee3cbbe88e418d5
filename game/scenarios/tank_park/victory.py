"""Stealing a tank, the end of the raid, and what the cult takes from it."""

from game.core.events import Event, battle_change
from game.core.orders import Order, Preview
from game.core.questions import Option
from game.core.steps import Steps
from game.rules.battle import Outcome
from game.rules.classic import points
from game.rules.classic.bottle import bottles_out
from game.rules.classic.experience import award, award_after_battle
from game.rules.classic.tanks.leaving import AFTER_LEAVING, EXIT_FATE
from game.rules.classic.tanks.state import Fate, Tank
from game.scenarios.tank_park.state import CULT, GARRISON, HELLHAMMER, RAID, Raid
from game.table.motion import Pose

RULE = "tank.victory"
EXPERIENCE = "tank.experience"
CARRY_OVER = "tank.carry-over"
_MARGINS = ("A narrow victory", "A clear victory", "A solid victory", "A crushing victory")  # by tanks stolen


@EXIT_FATE.attach(RAID)
def stolen_or_lost(raid: Raid, pose: Pose) -> Fate:
    past_the_barracks = pose.y <= 0 if raid.barracks_edge == 0 else pose.y >= raid.barracks_edge
    return "lost" if past_the_barracks else "stolen"


@AFTER_LEAVING.attach(RAID)
def grand_theft(raid: Raid, tank: Tank, driver: str) -> Steps[None]:
    if tank.fate == "stolen" and driver:
        yield award(raid.fighters[driver], 1, f"for driving {tank.name} off the table", EXPERIENCE)


class CallItOff(Option):
    action, label, rule, icon, concedes = "bottle-out", "Call it off", RULE, "bottle", True
    hint = "The cult bottles out, abandoning any tank that is still on the table."

    def __init__(self, raid: Raid) -> None:
        self._raid = raid

    def preview(self, order: Order) -> Preview:
        names = ", ".join(tank.name for tank in self._raid.stolen)
        result = f"The cult wins, with {names}." if names else "No tank has been stolen, so the garrison wins."
        return Preview(title=self.label, warning=f"This ends the battle. {result}")

    def perform(self, order: Order) -> Steps[None]:
        yield Event(RULE, "The cult bottles out.", changes=bottles_out(self._raid, CULT))


@points.MOVEMENT_OPTIONS.attach(RAID)
@points.SHOOTING_OPTIONS.attach(RAID)
def may_call_it_off(raid: Raid, unit: str, options: list[Option]) -> list[Option]:
    return [*options, CallItOff(raid)] if not unit and raid.active == CULT else options


def why_over(raid: Raid) -> str:
    """Empty while the raid goes on."""
    if raid.bottled:
        return "The cult called off the raid"
    if not any(not tank.has("walker") and tank.immobilised != "damage" for tank in raid.intact_tanks()):
        return "No tank that is left can move"
    if all(fighter.casualty for fighter in raid.fielded(CULT)):
        if not raid.ready(CULT):
            return "No cultist is left in the fight"
        if raid.active == CULT and raid.phase == "overwatch" and not raid.fielded(CULT):
            return "The cult kept its reserves back"
    return ""


def finish(raid: Raid, why: str) -> Steps[None]:
    stolen = raid.stolen
    yield from award_after_battle(raid, CULT if stolen else "", EXPERIENCE)
    for tank in raid.tanks.values():
        if tank.shells is not None and tank.fate in ("", "stolen") and not tank.has("walker"):
            yield Event(CARRY_OVER, f"For the next game, {tank.name} has {_condition(tank)}.", target=tank.id)
    if stolen:
        margin = "A major victory" if any(tank.id == HELLHAMMER for tank in stolen) else _MARGINS[len(stolen) - 1]
        outcome = Outcome(
            CULT, f"{margin}: {', '.join(tank.name for tank in stolen)} stolen. {why} in turn {raid.turn}."
        )
    else:
        outcome = Outcome(GARRISON, f"No tank was stolen. {why} in turn {raid.turn}.")
    yield Event(RULE, outcome.text, changes=(battle_change(outcome=outcome),), tone="good")


def _condition(tank: Tank) -> str:
    guns = {gun.id: gun.name.lower() for gun in tank.design.guns}
    parts = [f"{tank.hull_points} of {tank.design.hull_points} hull points"]
    parts += [f"{count} shots for the {guns[gun]}" for gun, count in tank.shells or () if gun not in tank.destroyed]
    return ", ".join([*parts, *(f"no {guns[gun]}" for gun in tank.destroyed)])
