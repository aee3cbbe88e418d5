"""The end of a round: the road rolls back, the hindmost drop off, and whoever cannot brake crashes."""

from collections.abc import Sequence
from statistics import fmean

from msgspec.structs import replace

from game.core.events import Change, Cue, Event, change
from game.core.space import Pos, inches, rounded
from game.core.steps import Steps, roll
from game.core.views import ROLLS
from game.rules.roadwar import points
from game.rules.roadwar.attacks import Hit
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles.crews.crew import aboard, moved_this_round, rigs_present
from game.rules.roadwar.vehicles.damage import PartTarget
from game.rules.roadwar.vehicles.lines import drop_lines, let_go_of
from game.rules.roadwar.vehicles.movement.progress import named, straight, survey
from game.rules.roadwar.vehicles.movement.rolling import roll_along
from game.rules.roadwar.vehicles.points import DRIFT, Drift
from game.rules.roadwar.vehicles.state import Rig
from game.rules.roadwar.wounds.hits import resolve_hit
from game.rules.roadwar.wounds.injury import leave_table
from game.scenarios.features.rolling_road.hazards import coming_up
from game.scenarios.features.rolling_road.state import (
    AHEAD,
    BRAKING,
    CRASH,
    CRASH_DIE,
    CRASH_STRENGTH,
    LEFT_BEHIND,
    RULE,
    RollingRoad,
    crash_ahead,
    rig_margin,
    walker_margin,
)
from game.scenarios.plot import objectives
from game.table.rolling import shifted
from game.table.terrain import BASE_RADIUS, Piece, Rearrangement


@DRIFT.attach(RollingRoad.id)
def drift(battle: RoadBattle) -> Drift:
    road = RollingRoad.of(battle)
    return Drift(road.pace, road.line, AHEAD, BRAKING)


@points.END_OF_ROUND.attach(RollingRoad.id)
def roll_on(battle: RoadBattle) -> Steps[None]:
    yield from objectives.count_the_turn(battle)  # ground is held by those who stood on it before the roll
    rigs = [rig for rig in rigs_present(battle) if rig_margin(battle, rig, rig.pose) < 0]
    lying = (each for each in battle.fighters.values() if _is_on_the_road(each) and not (each.aboard or each.held))
    walkers = [fighter for fighter in lying if walker_margin(battle, fighter.pos) < 0]
    yield _rolled(battle, (yield from coming_up(battle)))
    for rig in rigs:
        yield from _leave_rig(battle, rig)
    for fighter in walkers:
        yield from _leave_fighter(battle, fighter, f"{fighter.name} is left behind." * fighter.on_table)
    for rig in rigs_present(battle):
        yield from _run_on(battle, rig)


def _is_on_the_road(fighter: Fighter) -> bool:
    """The fallen lie where they fell."""
    return fighter.on_table or (fighter.status == "out" and not fighter.left_behind)


def _rolled(battle: RoadBattle, hazards: Sequence[Piece]) -> Event:
    road = RollingRoad.of(battle)

    def back(pos: Pos) -> Pos:
        return rounded(pos[0] - road.pace, pos[1], pos[2])

    # A piece is kept for one roll more, so that it is seen to go.
    passing = (piece for piece in battle.terrain.pieces if piece.bounds[2] > 0)
    pieces = (*(piece if piece.id == AHEAD else shifted(piece, -road.pace) for piece in passing), *hazards)
    ids = tuple(sorted({piece.id for piece in (*battle.table.pieces, *pieces)}))
    units: list[Rig | Fighter] = [*rigs_present(battle), *filter(_is_on_the_road, battle.fighters.values())]
    loot = (crate if crate.holder else replace(crate, pos=back(crate.pos)) for crate in battle.loot)
    moved = change(
        battle,
        rearrangement=Rearrangement(ids, pieces),
        loot=tuple(crate for crate in loot if crate.pos[0] >= 0),
        mines=tuple(replace(mine, pos=back(mine.pos)) for mine in battle.mines if mine.pos[0] >= road.pace),
        smoke=tuple(back(cloud) for cloud in battle.smoke if cloud[0] >= road.pace),
    )
    changes = (moved, change(road, rolled=road.rolled + road.pace), *(change(u, pos=back(u.pos)) for u in units))
    running = [fighter.pos[0] for fighter in battle.present() if fighter.aboard]
    pack = rounded(fmean(running or [battle.table.middle[0]]), battle.table.middle[1], 0.0)
    cue = Cue("move", ROLLS, (pack, back(pack)), carries=tuple(unit.id for unit in units))
    return Event(RULE, f"The road rolls back {inches(road.pace)}.", changes=changes, cue=cue)


def _at_the_edge(pos: Pos) -> Pos:
    return (max(BASE_RADIUS, pos[0]), pos[1], pos[2])


def _leave_rig(battle: RoadBattle, rig: Rig) -> Steps[None]:
    clawed = (battle.fighters[unit] for _, unit in rig.grips if unit in battle.fighters)
    riders = [*aboard(battle, rig), *clawed]
    gone = change(rig, on_table=False, left_behind=True, pos=_at_the_edge(rig.pos), plank="", grips=())
    changes = (gone, *let_go_of(battle, rig), _without_load(battle, rig.id))
    if rig.wrecked:
        yield Event(LEFT_BEHIND, "", changes=changes)
    else:
        text = f"{rig.name} is left behind{', with all aboard' * bool(riders)}."
        yield Event(LEFT_BEHIND, text, rig.id, changes=changes, tone="bad")
    for rider in riders:
        yield from _leave_fighter(battle, rider, "")
    yield from drop_lines(battle)


def _without_load(battle: RoadBattle, holder: str) -> Change:
    return change(battle, loot=tuple(crate for crate in battle.loot if crate.holder != holder))


def _leave_fighter(battle: RoadBattle, fighter: Fighter, text: str) -> Steps[None]:
    alive = fighter.on_table
    gone = change(fighter, left_behind=True, fled=alive, held=False, aboard="", seat="", pos=_at_the_edge(fighter.pos))
    changes = (gone, _without_load(battle, fighter.id))
    yield Event(LEFT_BEHIND, text, fighter.id if text else "", changes=changes, tone="bad" if text else "plain")
    if alive:
        yield from leave_table(battle, fighter)


def _run_on(battle: RoadBattle, rig: Rig) -> Steps[None]:
    if not (contact := crash_ahead(battle, rig, rig.pose, moved_this_round(battle, rig))):
        return
    hazard, run = named(battle, contact.thing), survey(battle, rig, straight(rig, rig.facing, BRAKING))
    yield from roll_along(battle, rig, run, CRASH, f"{rig.name} has no room to brake for {hazard}.", driven=False)
    hull = PartTarget(battle, rig, rig.hull)
    if hull.gone:  # by a mine
        return
    faces = yield from roll(1, CRASH_DIE)
    text = f"{rig.name} hits {hazard}: {faces[0]} Strength {CRASH_STRENGTH} hit{'s' * (faces[0] > 1)}."
    cue = Cue("impact", "clash", (rounded(*contact.point[:2], rig.pos[2]),), 1.5, moment="crash")
    yield Event(CRASH, text, rig.id, cue=cue, tone="bad", flash="Crash", roll=f"Hits, D{CRASH_DIE}", dice=faces)
    for _ in range(faces[0]):
        yield from resolve_hit(battle, hull, Hit("The crash", CRASH, CRASH_STRENGTH))
