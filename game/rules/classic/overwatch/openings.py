"""The shots that a watcher could take at an enemy on the move."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.rules.classic.movement.hiding import WATCHED_EVERY, given_away
from game.rules.classic.movement.room import can_be_halted
from game.rules.classic.shooting import sight
from game.rules.classic.shooting.odds import shot_worth
from game.rules.classic.shooting.shot_preview import friends_caught
from game.rules.classic.shooting.shots import Reaction, Shot
from game.rules.classic.shooting.targeting import fire_arc, furthest_shot, reach_refusal, unable, usable_attacks
from game.rules.classic.shooting.targets import Person
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.bases import BASE_WIDTH, FIRE_ARC, gap, in_arc
from game.table.routes import Route, Station

_BEYOND_THE_ARC = (FIRE_ARC / 2 + 90, -FIRE_ARC / 2 - 90)  # square to each of its edges


class Ambush(NamedTuple):
    shot: Shot
    station: Station
    facing: float | None = None  # of a tank or a boat there; the shot is then in a copy of the battle


def is_alert(fighter: Fighter) -> bool:
    return fighter.overwatch and not unable(fighter)


def watchers_of(battle: ClassicBattle, mover: Fighter) -> list[Fighter]:
    return [enemy for enemy in battle.enemies(mover) if is_alert(enemy)]


def overwatch_warning(watchers: Iterable[Fighter]) -> str:
    names = ", ".join(watcher.name for watcher in watchers)
    return f"Under the overwatch of {names}." if names else ""


def reaction_to(seen_at_first: bool, seen_at_last: bool) -> Reaction:
    return "appearing" if not seen_at_first else "in view" if seen_at_last else "disappearing"


def ambushes(
    battle: ClassicBattle,
    watcher: Fighter,
    mover: Fighter,
    route: Route,
    *,
    charging: bool,
    openly: bool = False,
    speed: float = 0.0,
) -> list[list[Ambush]]:
    """For each of his attacks that has any, the shots that he could take along the route.

    A hidden mover is safe until he is spotted, unless he moves `openly`. A bike's `speed` makes a fast target even
    where the route is only a part of its move.
    """
    if _is_all_behind(watcher, route) or gap(watcher.pos, route.start) > furthest_shot(battle, watcher) + route.length:
        return []
    stations = list(route.stations(WATCHED_EVERY))
    ahead = (in_arc(watcher.pos, watcher.facing, station.pos) for station in stations)
    covers = [
        sight.cover(battle, watcher, mover, at=station.pos) if covered else "unseen"
        for station, covered in zip(stations, ahead, strict=True)
    ]
    if mover.hidden and not (openly or charging):
        revealed, _ = given_away(battle, mover, stations)
        covers[:revealed] = ["unseen"] * revealed
    reaction: Reaction = "charging" if charging else reaction_to(covers[0] != "unseen", covers[-1] != "unseen")
    exposed = [
        (station, cover)
        for station, cover in zip(stations, covers, strict=True)
        if cover != "unseen" and can_be_halted(battle, mover, station.pos)
    ]
    found, target, moved = [], Person(battle, mover), max(route.length, speed)
    for attack in usable_attacks(battle, watcher):
        arc = fire_arc(battle, watcher, attack.weapon)
        shots = (
            Ambush(Shot(watcher, attack, target, s.pos, gap(watcher.pos, s.pos), cover, reaction, moved), s)
            for s, cover in exposed
            if not arc.mounted or in_arc(watcher.pos, arc.facing, s.pos, arc.width)
        )
        if possible := [ambush for ambush in shots if not reach_refusal(battle, ambush.shot)]:
            found.append(possible)
    return found


def _is_all_behind(watcher: Fighter, route: Route) -> bool:
    """Whether it keeps well outside one edge of his arc, as most routes do."""
    (x, y, _), (ax, ay, _) = watcher.pos, route.start
    for turn in _BEYOND_THE_ARC:
        cos, sin = math.cos(normal := math.radians(watcher.facing + turn)), math.sin(normal)
        edge = x * cos + y * sin + BASE_WIDTH
        if ax * cos + ay * sin > edge and all(leg.end[0] * cos + leg.end[1] * sin > edge for leg in route.legs):
            return True
    return False


def worth_of(battle: ClassicBattle, shot: Shot) -> float:
    """A shot that would catch a friend is never the best."""
    return shot_worth(battle, shot) - bool(friends_caught(battle, shot))
