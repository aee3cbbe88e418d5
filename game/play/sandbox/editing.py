"""Each change that a sandbox allows, as an event for `Game.edit`. One that is refused raises IllegalOrder."""

import copy
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from game.core.errors import IllegalOrder
from game.core.events import Event, change
from game.core.space import Pos, rounded
from game.play.sandbox import newcomers
from game.play.sandbox.draft import Dial, Draft, Value, number
from game.play.sandbox.pieces import piece_of, why_fixed, why_needed
from game.rules.classic import turn
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.fighting.mounts import handed_over
from game.rules.common.battle import Battle, Side, Unit
from game.rules.roadwar import state as road
from game.rules.roadwar.state import RoadBattle
from game.scenarios.match import Match
from game.scenarios.plot.alarm import Sentries
from game.scenarios.plot.state import Plot
from game.storage.battles.save_checks import state_faults
from game.storage.rosters.gang_files import Gang

_SNAP = 2.0  # inches that a unit may be shifted, to where it fits
_LAST_TURN = 99


def placed(match: Match, unit: str, pos: Pos, facing: float | None = None) -> Event:
    """At that spot, or the nearest where it fits."""
    draft = Draft(match.game.rest)
    piece = piece_of(draft, unit)
    verb = "moved" if piece.unit.on_table else "put on the table"
    piece.put_near(rounded(*pos), piece.unit.facing if facing is None else round(facing % 360, 1), _SNAP)
    return _checked(match, draft, f"{piece.unit.name} is {verb}.", unit)


def turned(match: Match, unit: str, degrees: float) -> Event:
    draft = Draft(match.game.rest)
    piece = piece_of(draft, unit)
    if not piece.unit.on_table:
        raise IllegalOrder(f"{piece.unit.name} is not on the table.")
    facing = round((piece.unit.facing + degrees) % 360, 1)
    if isinstance(piece.unit, (Fighter, road.Fighter)):
        piece.set(facing=facing)
    else:
        piece.put_near(piece.unit.pos, facing, _SNAP)
    return _checked(match, draft, f"{piece.unit.name} is turned.", unit)


def boarded(match: Match, unit: str, vehicle: str) -> Event:
    draft = Draft(match.game.rest)
    piece = piece_of(draft, unit)
    name = piece_of(draft, vehicle).unit.name
    piece.board(vehicle)
    return _checked(match, draft, f"{piece.unit.name} is put aboard {name}.", unit)


def removed(match: Match, unit: str) -> Event:
    """It takes no part, and is not a loss."""
    draft = Draft(match.game.rest)
    piece = piece_of(draft, unit)
    if reason := why_needed(draft.battle, unit):
        raise IllegalOrder(reason)
    piece.remove()
    return _checked(match, draft, f"{piece.unit.name} is taken out of the battle.")


def copied(match: Match, unit: str) -> Event:
    """A second fighter like this one, beside him and with the same duty. The event's actor is the copy."""
    draft = Draft(match.game.rest)
    twin = copy.copy(piece_of(draft, unit).unit)
    if not (isinstance(twin, (Fighter, road.Fighter)) and twin.on_table and twin.side) or twin.aboard:
        raise IllegalOrder("Only a gang's fighter who is on foot can be copied. Vehicles are brought in.")
    twin.name = newcomers.unused_name(draft.battle, twin.name)
    twin.on_table = False
    if isinstance(twin, Fighter):
        twin.foes, twin.partner, twin.assaulting = (), "", ""
    else:
        twin.held = False
    (twin,) = newcomers.enlist(draft, {"fighters": [twin]})
    _join_the_ranks(draft, twin.id, beside=unit)
    piece_of(draft, twin.id).put_near(twin.pos, twin.facing, 2 * _SNAP, peaceably=True)
    return _checked(match, draft, f"{twin.name} joins the battle.", twin.id)


def _join_the_ranks(draft: Draft[Any], unit: str, beside: str) -> None:
    """Another's group, and the watch if he keeps it."""
    plot, watch = Plot.of(draft.battle), Sentries.find(draft.battle)
    groups = {id: (*members, unit) if beside in members else members for id, members in plot.groups.items()}
    if groups != plot.groups:
        draft.do(change(plot, groups=groups))
    if watch and beside in watch.sentries:
        ranges = watch.watch_ranges and (*watch.watch_ranges, 0.0)
        draft.do(change(watch, sentries=(*watch.sentries, unit), watch_ranges=ranges))


def brought_in(match: Match, side: str, who: newcomers.Newcomers, near: Pos, *, instead: bool = False) -> Event:
    """Tanks belong to whoever gets in. A gang joins the side, or with `instead` takes its place and name."""
    draft = Draft(match.game.rest)
    battle: Battle = draft.battle
    if isinstance(who, Gang) and instead:
        for unit in [unit.id for unit in battle.units() if unit.side == side][::-1]:
            if not (why_fixed(battle, unit) or why_needed(battle, unit)):
                piece_of(draft, unit).remove()
        sides = tuple(replace(each, name=who.name) if each.id == side else each for each in battle.sides)
        draft.do(change(battle, sides=sides))
    units = newcomers.join(draft, side, who, rounded(*near))
    name = match.game.rest.side_name(side)
    if isinstance(who, Gang):
        return _checked(match, draft, f"{who.name} {'take the place of' if instead else 'join'} {name}.")
    return _checked(match, draft, f"{', '.join(unit.name for unit in units)} brought in.")


def dials(match: Match, unit: str) -> list[Dial]:
    """What can be set on a unit, or with none on the battle. Set one with `dialled`."""
    return list(_dials(Draft(match.game.rest), unit))


def dialled(match: Match, unit: str, key: str, value: Value) -> Event:
    draft = Draft(match.game.rest)
    dial = next((dial for dial in _dials(draft, unit) if dial.key == key), None)
    if dial is None or value not in dial.choices or value == dial.value:
        raise IllegalOrder("That cannot be set now.")
    dial.turn(value)
    whose = f"{draft.battle.unit(unit).name}. " if unit else ""
    return _checked(match, draft, f"{whose}{dial.label}: {dial.choices[value]}.", unit)


def off_the_table(match: Match) -> list[Unit]:
    """Those that the battle knows of, and that could be put on it."""
    battle = match.game.rest
    waiting = (unit for unit in battle.units() if not unit.on_table and not getattr(unit, "aboard", ""))
    return [unit for unit in waiting if not why_fixed(battle, unit.id)]


def _dials(draft: Draft[Any], unit: str) -> Iterator[Dial]:
    battle: ClassicBattle | RoadBattle = draft.battle
    if unit:
        yield from () if why_fixed(battle, unit) else piece_of(draft, unit).dials()
        return
    yield number("turn", "Turn", battle.turn, 1, _LAST_TURN, lambda n: draft.do(change(battle, turn=n)))
    playing: list[Side] = [side for side in battle.sides if side.id not in battle.bottled or side.id == battle.active]
    if isinstance(battle, ClassicBattle):
        choices = {"": "Go on as it is"} | {side.id: f"{side.name} move" for side in playing}
        yield Dial("side", "Next", "", choices, lambda side: _begin_movement(draft, side))
    elif not battle.group and battle.phase == "action":
        choices = {side.id: side.name for side in battle.sides}
        yield Dial("side", "To activate", battle.active, choices, lambda side: draft.do(change(battle, active=side)))


def _begin_movement(draft: Draft[ClassicBattle], side: str) -> None:
    """A fresh turn for that side, under the same number."""
    draft.do(*turn.begin_turn(draft.battle, side, draft.battle.turn).changes)


def _checked(match: Match, draft: Draft[Any], text: str, actor: str = "") -> Event:
    """Nothing is allowed that a save would be refused for."""
    if isinstance(draft.battle, ClassicBattle):
        draft.do(*handed_over(draft.battle))
    if fault := next(state_faults(draft.battle, match.scenario), ""):
        raise IllegalOrder(f"The battle could not go on from that: {fault}.")
    return draft.event(text, actor)
