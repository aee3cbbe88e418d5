"""Where boats and spiders join the classic turn."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.events import Event, change
from game.core.orders import Order, Preview
from game.core.questions import Option
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.combat.grip import ChangeGrip
from game.rules.classic.movement.hiding import Hide, NoHiding
from game.rules.classic.movement.movement_phase import EndMovement
from game.rules.classic.movement.moving import Turn
from game.rules.classic.overwatch.watching import GiveStandingOrder, Watch
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.boats import eyes, fighting
from game.rules.classic.vehicles.boats.data import seats
from game.rules.classic.vehicles.boats.embarking import ChangePlaces, Disembark, Embark
from game.rules.classic.vehicles.boats.fighting import Strike
from game.rules.classic.vehicles.boats.rowing import Drift, Row, at_the_oars, row, unmoved
from game.rules.classic.vehicles.boats.spiders import spiders_move
from game.rules.classic.vehicles.boats.state import RULES, Boat
from game.rules.classic.vehicles.boats.water import live_spiders


@points.START_OF_TURN.attach(RULES)
def the_river_stirs(battle: ClassicBattle) -> Steps[None]:
    if battle.active in battle.bottled:
        return
    # An empty boat stays put, and that is its move for the turn.
    fresh = [
        change(boat, has_moved=False) if battle.crew(boat) else change(boat, has_moved=True, adrift=False)
        for boat in battle.afloat()
    ]
    yield Event("classic.turn", "", changes=(*fresh, *(change(spider, moved=0.0) for spider in live_spiders(battle))))
    yield from spiders_move(battle)


@points.AFTER_ACTION.attach(RULES)
def the_river_settles(battle: ClassicBattle) -> Steps[None]:
    yield from eyes.spiders_die(battle)
    yield from eyes.collect_after_moving(battle)
    if battle.phase == "overwatch":
        for boat in unmoved(battle):
            yield from row(battle, boat, ())


@points.OTHER_UNITS.attach(RULES)
def crewed_boats(battle: ClassicBattle) -> Iterator[str]:
    if battle.phase != "shooting":
        yield from (boat.id for boat in battle.afloat() if battle.crew_side(boat) == battle.active)


class _EndAndDrift(EndMovement):
    def __init__(self, battle: ClassicBattle) -> None:
        super().__init__(battle)
        self._names = " and ".join(boat.name for boat in unmoved(battle))

    def preview(self, order: Order) -> Preview:
        shown = super().preview(order)
        return replace(shown, warning=f"Nobody has rowed {self._names}, which will drift. {shown.warning}".strip())


@points.MOVEMENT_OPTIONS.attach(RULES)
def moves_with_boats(battle: ClassicBattle, unit: str, options: list[Option]) -> list[Option]:
    if not unit and unmoved(battle):
        return [_EndAndDrift(battle) if isinstance(option, EndMovement) else option for option in options]
    if boat := battle.boats.get(unit):
        oars = at_the_oars(battle, boat)
        alone = [Row(battle, boat, unit, rower) for rower in oars if len(oars) > 1]
        return [Row(battle, boat, unit), *alone, Drift(battle, boat)]
    fighter = battle.fighters.get(unit)
    if fighter and fighter.aboard in battle.boats:
        return _moves_aboard(battle, battle.boats[fighter.aboard], fighter, options)
    if fighter and fighter.on_table and not fighter.aboard and not fighter.casualty:
        embark = Embark(battle, fighter)
        return [*options, embark] if embark.candidates() else options
    return options


def _moves_aboard(battle: ClassicBattle, boat: Boat, fighter: Fighter, ashore: list[Option]) -> list[Option]:
    if fighter.casualty:
        return [Disembark(battle, boat, fighter)]
    options: list[Option] = []
    if seats()[fighter.seat].rows:
        options.append(Row(battle, boat, fighter.id))
        if len(at_the_oars(battle, boat)) > 1:
            options.append(Row(battle, boat, fighter.id, fighter))
    options += [Disembark(battle, boat, fighter), Strike(battle, boat, fighter), ChangePlaces(battle, boat, fighter)]
    for option in ashore:
        if isinstance(option, Hide):
            options.append(NoHiding(battle, fighter, "Nobody can hide in a boat.", fighting.RULE))
        elif isinstance(option, (Watch, Turn, ChangeGrip, GiveStandingOrder)):
            options.append(option)
    return options
