"""Convoy: one gang must get its dearest vehicle off the far edge, and the other stop it or steal it."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from game.core.errors import BadInput
from game.core.events import Cue, Event, change
from game.core.space import Outline, inches
from game.core.steps import Steps
from game.core.views import Atmosphere, Badge, Token
from game.rules.common.battle import Outcome
from game.rules.roadwar.roster.gang import Roster
from game.rules.roadwar.state import ACTIONS, Crate, RoadBattle
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.crews.crew import moved_this_round
from game.rules.roadwar.vehicles.crews.theft import is_stolen
from game.rules.roadwar.vehicles.deploying import has_room_for
from game.rules.roadwar.vehicles.state import Rig
from game.scenarios.road_war import RoadWar
from game.scenarios.road_war.scoring import LAST_ROUND, last_round, time_is_up
from game.scenarios.scenario import Value
from game.table.motion import Course
from game.table.terrain import Table, Zone

RULE = "road.convoy"
CONVOY, RAIDERS = RoadWar.sides
_START, _AMBUSH_FROM, _VERGE = 12.0, 24.0, 6.0
_AT_THE_EDGE = 0.3
_SLIVER = 0.01  # joins the two verges into one outline; nothing fits on it


def prize(battle: RoadBattle) -> Rig:
    return max((rig for rig in battle.rigs.values() if rig.owner == CONVOY), key=lambda rig: rig.build.cost)


def still_to_go(battle: RoadBattle) -> float:
    rig = prize(battle)
    return battle.table.size[0] - max(x for x, _ in rig.shape.at(rig.pose))


def _could_get_away(battle: RoadBattle) -> bool:
    """Flat out and unopposed, in the time that is left."""
    rig = prize(battle)
    pace = ACTIONS * (rig.movement - rig.boost)
    this_round = max(0.0, pace - moved_this_round(battle, rig)) if battle.phase == "action" else 0.0
    return pace > 0 and this_round + pace * (last_round(battle) - battle.turn) >= still_to_go(battle) - _AT_THE_EDGE


def _strip(left: float, right: float, depth: float) -> Outline:
    return ((left, 0.0), (right, 0.0), (right, depth), (left, depth))


@points.AFTER_DRIVE.attach(RULE)
def gets_away(battle: RoadBattle, rig: Rig, course: Course) -> Steps[None]:
    at_the_wheel = battle.acting and battle.fighters[battle.acting].aboard == rig.id
    running = rig is prize(battle) and at_the_wheel and not rig.hijacked and not rig.wrecked
    if running and still_to_go(battle) <= _AT_THE_EDGE:
        changes = (change(rig, escaped=True),)
        cue = Cue("scene", moment="getaway")
        yield Event(RULE, f"{rig.name} breaks through.", rig.id, changes=changes, cue=cue, tone="good", flash="Escaped")


@points.BADGES.attach(RULE)
def marked_out(battle: RoadBattle, rig: Rig) -> Iterator[Badge]:
    if rig is prize(battle):
        yield Badge("The prize", "It must get off the far edge.", RULE, "trophy", "good")


class Convoy(RoadWar):
    id = "convoy"
    title = "Convoy"
    goal = f"The first gang must get its dearest rig off the east edge by round {LAST_ROUND}."

    def opening(self, table: Table, gangs: Mapping[str, Roster], options: Mapping[str, Value]) -> RoadBattle:
        battle = super().opening(table, gangs, options)
        if not any(rig.owner == CONVOY for rig in battle.rigs.values()):
            raise BadInput(f"{battle.side_name(CONVOY)} cannot run a convoy without a vehicle.")
        if not has_room_for(battle, prize(battle), self.zone(battle, CONVOY)):
            raise BadInput(
                f"{table.source or table.title}: Convoy needs room for {prize(battle).name} by the west edge."
            )
        battle.in_play = (*battle.in_play, RULE)
        return battle

    def zone(self, battle: RoadBattle, side: str) -> Zone:
        width, depth = battle.table.size
        if side == CONVOY:
            return Zone("west", _strip(0.0, _START, depth))
        near, far, inner = _AMBUSH_FROM, depth - _VERGE, width - _SLIVER
        ends = ((near, 0.0), (width, 0.0), (width, depth), (near, depth))
        return Zone("ambush", (*ends, (near, far), (inner, far), (inner, _VERGE), (near, _VERGE)))

    def crates(self, battle: RoadBattle) -> Iterator[Crate]:
        yield from ()

    def step(self, battle: RoadBattle) -> Steps[None]:
        if battle.phase == "set-up":
            yield Event(RULE, f"{prize(battle).name} must get off the east edge by round {last_round(battle)}.")
        yield from super().step(battle)

    def outcome(self, battle: RoadBattle) -> Outcome | None:
        rig = prize(battle)
        if rig.escaped:
            return Outcome(CONVOY, f"{rig.name} got away in round {battle.turn}.")
        if rig.wrecked:
            return Outcome(RAIDERS, f"{rig.name} was wrecked in round {battle.turn}.")
        if not battle.present(CONVOY):
            return Outcome(RAIDERS, f"The convoy had nobody left on the table in round {battle.turn}.")
        if not battle.present(RAIDERS):
            if _could_get_away(battle):
                return Outcome(CONVOY, f"No raider was left to stop {rig.name} in round {battle.turn}.")
            return Outcome(RAIDERS, f"The raiders were beaten off, but {rig.name} could not reach the edge in time.")
        if time_is_up(battle):
            fate = "was stolen" if is_stolen(battle, rig) else f"was still {inches(still_to_go(battle))} from the edge"
            return Outcome(RAIDERS, f"{rig.name} {fate} after round {battle.turn}.")
        return None

    def score_line(self, battle: RoadBattle) -> Badge:
        rig = prize(battle)
        fate = "is stolen" if rig.hijacked else "is away" if rig.escaped else f"has {inches(still_to_go(battle))} to go"
        return Badge(
            f"{rig.name} {fate}", f"It must be off the east edge by round {last_round(battle)}.", RULE, "drive"
        )

    def standing(self, battle: RoadBattle, side: str) -> Badge:
        rig, bottled = prize(battle), " The gang has bottled out." * (side in battle.bottled)
        if side == CONVOY:
            label = "Stolen" if rig.hijacked else inches(still_to_go(battle)) if rig.on_table else "-"
            return Badge(label, f"How far {rig.name} has still to go.{bottled}", RULE, "drive")
        left = last_round(battle) - max(1, battle.turn) + 1
        return Badge(str(left), f"Rounds to hold {rig.name} for, counting this one.{bottled}", RULE, "hold")

    def tallies(self, battle: RoadBattle) -> dict[str, dict[str, int]]:
        rig = prize(battle)
        fates = {"escaped": rig.escaped, "wrecked": rig.wrecked, "stolen": is_stolen(battle, rig) and not rig.wrecked}
        return {"prize": {**fates, "inches_short": 0 if rig.escaped else round(still_to_go(battle))}}

    def atmosphere(self, battle: RoadBattle) -> Atmosphere:
        (width, depth), plain = battle.table.size, super().atmosphere(battle)
        edge = Token("goal", (width - 0.5, depth / 2, 0.0), label="Escape", outline=_strip(width - 1, width, depth))
        return replace(plain, tokens=(*plain.tokens, edge))
