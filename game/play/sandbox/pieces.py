"""Finds the piece for a unit, and keeps a scenario's own units from being spoilt."""

from typing import Any

from game.core.errors import IllegalOrder
from game.play.sandbox.draft import Draft, Piece
from game.play.sandbox.fighters import FighterPiece
from game.play.sandbox.road import RigPiece, RoadFighterPiece
from game.play.sandbox.vehicles import BikePiece, BoatPiece, TankPiece
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.classic.vehicles.boats.state import Boat
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.battle import Battle, Unit
from game.rules.roadwar import state as road
from game.rules.roadwar.vehicles.state import Rig
from game.scenarios.classic.vehicles import crew_of
from game.scenarios.plot.prizes import prizes_in
from game.scenarios.roadwar.exits import runs_for_it

_TO_COME = ("waiting", "ready")
_PIECES: dict[type[Unit], type[Piece[Any, Any]]] = {
    Fighter: FighterPiece,
    Tank: TankPiece,
    Bike: BikePiece,
    Boat: BoatPiece,
    road.Fighter: RoadFighterPiece,
    Rig: RigPiece,
}


def piece_of(draft: Draft[Any], unit: str) -> Piece[Any, Any]:
    found = draft.battle.unit(unit)
    if reason := why_fixed(draft.battle, unit):
        raise IllegalOrder(reason)
    return _PIECES[type(found)](draft, found)


def why_fixed(battle: Battle, unit: str) -> str:
    """Why the unit cannot be changed at all; empty if it can."""
    name = battle.unit(unit).name
    if any(prize.unit == unit and prize.fate != "loose" for prize in prizes_in(battle)):
        return f"{name} is the raiders' prize, and must be freed in play."
    if isinstance(battle, ClassicBattle) and (tank := battle.tanks.get(unit)):
        to_come = not tank.on_table and any(each.away in _TO_COME for each in crew_of(battle, tank))
        if to_come:
            return f"{name} is still to come with its crew. Put them on the table first."
    return ""


def why_needed(battle: Battle, unit: str) -> str:
    """Why the unit cannot be removed; empty if it can."""
    name = battle.unit(unit).name
    if any(unit in (prize.unit, prize.holder) for prize in prizes_in(battle)):
        return f"The raid cannot do without {name} now."
    if isinstance(battle, road.RoadBattle) and any(rig.id == unit for rig, _ in runs_for_it(battle)):
        return f"The convoy cannot do without {name}."
    return ""
