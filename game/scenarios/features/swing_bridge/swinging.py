"""The bridge turns, with everything on it."""

from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace
from shapely import Polygon

from game.core.events import Change, Cue, Event, change
from game.core.orders import Order
from game.core.questions import Option
from game.core.space import rounded
from game.core.steps import Steps, die
from game.rules.classic import points
from game.rules.classic.combat.engagement import disengage
from game.rules.classic.movement.moving import Jump
from game.rules.classic.movement.room import free_spot_near, occupant
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.riding.ride_orders import RideAt
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.battle import Unit
from game.scenarios.features.swing_bridge.site import Span, on_bridge, span
from game.scenarios.features.swing_bridge.state import Bridge, TollBridgeState
from game.table.ground import ground
from game.table.motion import carried
from game.table.terrain import Piece, Rearrangement

RULE = "bridge.swing"
FIRST_TURN = 3
_TURNS = {5: 90, 6: -90}  # degrees clockwise, by the die
_NO_JUMPING = "Nobody jumps on or off the bridge while it is turned."


@points.START_OF_TURN.attach(Bridge.id)
def bridge_roll(battle: ClassicBattle) -> Steps[None]:
    if battle.turn < FIRST_TURN or battle.bottled or TollBridgeState.of(battle).fighting_out:
        return
    face = yield from die()
    rolled = Event(RULE, "The bridge stays put.", roll="Bridge", dice=(face,), basis="5 clockwise, 6 anticlockwise")
    if face not in _TURNS:
        yield rolled
    elif tank := _in_its_way(battle, _TURNS[face]):
        yield replace(rolled, text=f"The bridge jams against {tank.name}, and stays put.")
    else:
        yield from _swing(battle, _TURNS[face], rolled)


def _in_its_way(battle: ClassicBattle, by: int) -> Tank | None:
    """Only where a map has a bridge that is lower than a tank."""
    bridge, after = span(battle.table), (Bridge.of(battle).swing + by) % 360
    tall = (tank for tank in battle.tanks.values() if tank.on_table and tank.tall > bridge.centre[2])
    return next((tank for tank in tall if Polygon(tank.outline).intersects(bridge.deck(after))), None)


def _swing(battle: ClassicBattle, by: int, event: Event) -> Steps[None]:
    bridge, before = span(battle.table), Bridge.of(battle).swing
    after = (before + by) % 360
    units: list[Unit] = [*battle.bikes.values(), *battle.fighters.values()]
    riding = [unit for unit in units if unit.on_table and on_bridge(battle, _footing(battle, unit).pos)]
    result = "and cuts off both ends" if Bridge.of(battle).connected else "and joins the banks again"
    event.text = f"The bridge turns {'clockwise' if by > 0 else 'anticlockwise'}, {result}."
    event.tone = "warning"
    turned = change(Bridge.of(battle), swing=after), change(battle, rearrangement=_rearranged(battle, bridge, after))
    event.changes = (*turned, *(_carried(bridge, unit, before, by) for unit in riding))
    ids = tuple(unit.id for unit in riding)
    facings = (float(before), float(before + by))
    event.cue = Cue("move", "swing", (bridge.centre,) * 2, facings=facings, carries=ids, moment="swing")
    yield event
    for fighter in battle.present():
        if any((foe in ids) != (fighter.id in ids) for foe in fighter.foes) and len(fighter.foes) == 1:
            text = f"The bridge parts {fighter.name} from {battle.foes(fighter)[0].name}."
            yield Event(RULE, text, actor=fighter.id, changes=disengage(battle, fighter))
    for fighter in battle.present():
        yield from _step_back(battle, fighter)


def _footing(battle: ClassicBattle, unit: Unit) -> Unit:
    """Riders go where their vehicle does."""
    return battle.vehicles.get(unit.aboard, unit) if isinstance(unit, Fighter) else unit


def _carried(bridge: Span, unit: Unit, before: int, by: int) -> Change:
    x, y = carried(unit.pos[:2], bridge.pose(before), bridge.pose(before + by))
    return change(unit, pos=rounded(x, y, unit.pos[2]), facing=round((unit.facing + by) % 360, 3))


def _step_back(battle: ClassicBattle, fighter: Fighter) -> Steps[None]:
    """Someone astride the join is left with too little floor, or too near to another."""
    if fighter.aboard or abs(fighter.pos[2] - span(battle.table).centre[2]) > 1:
        return
    if not ground(battle.terrain).footing(fighter.pos) or occupant(battle, fighter.pos, but=fighter):
        spot = free_spot_near(battle, fighter, fighter.pos)
        cue, steps = Cue("move", "walks", (fighter.pos, spot)), (change(fighter, pos=spot),)
        yield Event(RULE, f"{fighter.name} shuffles clear of the join.", fighter.id, "", steps, cue)


def _rearranged(battle: ClassicBattle, bridge: Span, swing: int) -> Rearrangement:
    """Equal positions give equal tables, which share all that has been worked out for them."""
    ids, now = {piece.id for piece in bridge.pieces}, battle.rearrangement
    left = {piece.id for piece in battle.terrain.pieces}
    standing = tuple(piece for piece in bridge.pieces if piece.id in left)
    swing %= 180 if _same_either_way_round(bridge, standing) else 360
    kept = {piece.id for piece in standing}
    changes = Rearrangement(
        tuple(each for each in now.removed if each not in kept), tuple(p for p in now.added if p.id not in ids)
    )
    for piece in standing if swing else ():
        changes = changes.with_piece(bridge.turned(piece, swing))
    return changes


@lru_cache(maxsize=16)
def _same_either_way_round(bridge: Span, pieces: tuple[Piece, ...]) -> bool:
    def shapes(swing: int) -> set[Piece]:
        turned = (bridge.turned(piece, swing) for piece in pieces)
        return {replace(piece, id=0, name="", outline=tuple(sorted(piece.outline))) for piece in turned}

    # A wall that can be smashed has to keep its own place, as its id goes with it.
    return not any(piece.breaks for piece in pieces) and shapes(0) == shapes(180)


class _JumpClearOfTheBridge(Jump):
    def __init__(self, battle: ClassicBattle, fighter: Fighter) -> None:
        super().__init__(battle, fighter)
        self._crossing = battle

    def why_barred(self) -> str:
        return _NO_JUMPING if on_bridge(self._crossing, self.fighter.pos) else super().why_barred()

    def refusal(self, order: Order) -> str:
        return _NO_JUMPING if any(on_bridge(self._crossing, pos) for pos in order.path) else super().refusal(order)


class _RideClearOfTheBridge(RideAt):
    """Running off its end is a fall and not a jump, and cannot be forbidden."""

    def __init__(self, battle: ClassicBattle, usual: RideAt) -> None:
        super().__init__(battle, usual.bike, usual.band, usual.unit)
        self._crossing = battle

    def refusal(self, order: Order) -> str:
        if reason := super().refusal(order):
            return reason
        track = self.lay(self.legs(order))
        for before, after in pairwise(track):
            on, onto = (on_bridge(self._crossing, each.pos) for each in (before, after))
            if (before.kind == "ramp" and on != onto) or (before.kind == "edge" and onto and not on):
                return _NO_JUMPING
        return ""


def _without_jumps(battle: ClassicBattle, option: Option) -> Option:
    if isinstance(option, RideAt):
        return _RideClearOfTheBridge(battle, option)
    return _JumpClearOfTheBridge(battle, option.fighter) if isinstance(option, Jump) else option


@points.MOVEMENT_OPTIONS.attach(Bridge.id)
def stranded(battle: ClassicBattle, unit: str, options: list[Option]) -> list[Option]:
    if Bridge.of(battle).connected:
        return options
    return [_without_jumps(battle, each) for each in options]
