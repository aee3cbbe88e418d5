"""Picking table edges, deploying, and the roll for the first turn."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from game.core.dice import NamedDie
from game.core.events import Change, Event, change
from game.core.orders import Pin, Preview
from game.core.questions import Choice, Option, ask
from game.core.space import Pos, flat_distance
from game.core.steps import Steps, unlike_dice
from game.rules.classic.movement.moving import Turn
from game.rules.classic.movement.room import room_taken, standing_refusal
from game.rules.classic.points import BEFORE_LINE_UP, DEPLOYMENT_OPTIONS, DEPLOYMENT_UNITS
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.turn import RULE, begin_turn
from game.rules.common.placing import DONE, DeployInZone, DeploymentQuestion, SetUpQuestion
from game.rules.common.points import Point
from game.table.bases import overlaps
from game.table.ground import ground
from game.table.terrain import Zone
from game.table.zones import centre, inward, spots_outward, starting_spots

PHASES = ("edges", "deployment")
APART = 3.1  # between centres: just too far to share a nerve test

# More options for a fighter who deploys on foot.
OTHER_WAYS_ON: Point[Callable[[Any, Fighter], Iterable[Option]]] = Point()

# Why a fighter may not be deployed on a spot, by any method; empty if he may.
DEPLOYMENT_BARRED: Point[Callable[[Any, Fighter, Pos], str]] = Point()

# Every gang has deployed, and the first turn is not yet rolled for.
ONCE_DEPLOYED: Point[Callable[[Any], Steps[None]]] = Point()


def line_up(battle: ClassicBattle, party: Sequence[Fighter], zone: Zone, told: str = "") -> Steps[None]:
    """A sound deployment, for the player to adjust, of those who are neither on the table nor away."""
    yield from BEFORE_LINE_UP.run(battle, party, zone)
    spots, taken = starting_spots(battle.table, zone), [fighter.pos for fighter in battle.present()]
    changes, crowded = [], set[Pos]()

    def has_space(spot: Pos) -> bool:
        if any(flat_distance(spot, other) < APART for other in reversed(taken)):
            crowded.add(spot)
        return spot not in crowded

    waiting = (f for f in party if not f.on_table and not f.away)
    for fighter in sorted(waiting, key=lambda fighter: fighter.role != "heavy"):
        suits = (spot for spot in spots if (spot[2] > 0) == (fighter.role == "heavy"))
        spaced = (spot for spot in suits if spot not in crowded and has_space(spot))
        squeezed = (spot for spot in spots if not any(overlaps(spot, other) for other in taken))
        legal = (s for each in (spaced, squeezed) for s in each if not standing_refusal(battle, fighter, s))
        # Bikes, or an enemy whose zone overlaps this one, may have taken the last of the room.
        taken.append(next(legal, None) or _beside_the_zone(battle, fighter, spots[0], taken))
        changes.append(change(fighter, pos=taken[-1], on_table=True, facing=inward(battle.table, zone)))
    yield Event(RULE, told, changes=tuple(changes))


def _beside_the_zone(battle: ClassicBattle, fighter: Fighter, best: Pos, taken: Sequence[Pos]) -> Pos:
    free = (spot for spot in spots_outward(battle.table, best) if not any(overlaps(spot, other) for other in taken))
    return next((spot for spot in free if not standing_refusal(battle, fighter, spot)), best)


def roll_off(battle: ClassicBattle, sides: Sequence[str], what: str) -> Steps[list[str]]:
    """The sides from the highest roll to the lowest. Those who tie roll again."""
    if len(sides) < 2:
        return list(sides)
    faces = yield from unlike_dice(*(NamedDie(battle.side_name(side)) for side in sides))
    rolls = ", ".join(f"{battle.side_name(side)} {face}" for side, face in zip(sides, faces, strict=True))
    yield Event(RULE, f"Roll-off for {what}: {rolls}.", roll="Roll-off", dice=faces)
    ranked = []
    for face in sorted(set(faces), reverse=True):
        ranked += yield from roll_off(battle, [s for s, f in zip(sides, faces, strict=True) if f == face], what)
    return ranked


def pick_zones(battle: ClassicBattle, sides: Sequence[str]) -> Steps[None]:
    """From the low roller up, each picks one. The last of several takes the furthest that is left."""
    order = list(reversed((yield from roll_off(battle, sides, "table edges"))))
    zones, taken = battle.table.zones, list[int]()
    for side in order[:-1] or order:
        taken.append((yield from _pick_a_zone(battle, side, dict(zip(taken, order, strict=False)))))
    if len(order) > 1:
        free = (n for n in range(len(zones)) if n not in taken)
        taken.append(max(free, key=lambda n: min(flat_distance(centre(zones[n]), centre(zones[t])) for t in taken)))
    yield Event(RULE, "", changes=(change(battle, zones=tuple(zip(order, taken, strict=True))),))


def _pick_a_zone(battle: ClassicBattle, side: str, taken: Mapping[int, str]) -> Steps[int]:
    """`taken` has the side that has picked each."""
    names = {n: zone.name.capitalize() for n, zone in enumerate(battle.table.zones) if n not in taken}
    options = [
        Choice(f"zone:{n}", name, RULE, icon="place", shows=Preview(title=name, areas=(battle.table.zones[n].outline,)))
        for n, name in names.items()
    ]
    prompt = "You rolled lower: pick a table edge. The enemy deploys opposite."
    if len(battle.sides) > 2:
        prompt = "Pick one of the zones that are left. The gangs pick, and then deploy, from the lowest roll up."
    pins = tuple(Pin((*centre(battle.table.zones[n]), 0.0), battle.side_name(by), "bad") for n, by in taken.items())
    scene = Preview(pins=pins) if pins else None
    order = yield from ask(SetUpQuestion(side, "edge", prompt, options, default=options[0].order(), scene=scene))
    return int(order.action.removeprefix("zone:"))


class Deploy(DeployInZone):
    rule = RULE
    hint = f"{DeployInZone.hint} Hold Alt to get under a floor."

    def __init__(self, battle: ClassicBattle, fighter: Fighter, zone: Zone) -> None:
        super().__init__(battle.table, fighter, zone)
        self.battle, self.fighter = battle, fighter

    def spot_refusal(self, pos: Pos) -> str:
        on_a_ladder = "Nobody deploys on a ladder." if ground(self.table).on_ladder(pos) else ""
        reason = super().spot_refusal(pos) or DEPLOYMENT_BARRED.why(self.battle, self.fighter, pos) or on_a_ladder
        return reason or standing_refusal(self.battle, self.fighter, pos)

    def room_taken(self) -> tuple[tuple[Pos, float], ...]:
        return room_taken(self.battle, self.fighter)

    def arrival(self, pos: Pos, facing: float) -> tuple[Change, ...]:
        return (change(self.fighter, pos=pos, facing=facing, on_table=True, away=""),)


class _Adjusting(DeploymentQuestion):
    def __init__(self, battle: ClassicBattle, zones: Mapping[str, Zone]) -> None:
        prompt = "Your gang is lined up. Move anyone you like within the zone."
        super().__init__(battle.active, next(iter(zones.values())), RULE, prompt)
        self._battle = battle
        self._zones = {battle.fighters[unit].aboard: zone for unit, zone in zones.items()} | dict(zones)
        self.scene = Preview(areas=tuple(dict.fromkeys(zone.outline for zone in zones.values())))

    def units(self) -> Sequence[str]:
        listed = (*DEPLOYMENT_UNITS.gather(self._battle), *(fighter.id for fighter in self._battle.present(self.side)))
        return [unit for unit in listed if unit in self._zones]

    def make_options(self, unit: str) -> Sequence[Option]:
        battle, fighter = self._battle, self._battle.fighters.get(unit)
        instead = DEPLOYMENT_OPTIONS.first(battle, unit, self._zones[unit]) or []
        if fighter is None or fighter.aboard:
            return instead
        usual = [Deploy(battle, fighter, self._zones[unit]), *[Turn(fighter)] * fighter.on_table]
        return [*(instead or usual), *OTHER_WAYS_ON.gather(battle, fighter)]


def adjust(battle: ClassicBattle, zones: Mapping[str, Zone]) -> Steps[bool]:
    """One adjustment by the active side, of these fighters, each in his zone. Returns whether it has finished."""
    return (yield from ask(_Adjusting(battle, zones))).action == DONE


def begin_play(battle: ClassicBattle, order: Sequence[str]) -> Steps[None]:
    names = [battle.side_name(side) for side in order]
    text = f"Order of play: {', '.join(names)}." if len(order) > 2 else f"First turn: {names[0]}."
    yield Event(RULE, text, changes=(change(battle, order=tuple(order)),))
    yield begin_turn(battle, order[0], 1)
