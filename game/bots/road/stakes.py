"""What it is worth, in fighters, for each thing on the table to be put out, stopped or stolen."""

import math
from collections.abc import Iterator
from functools import cached_property

from game.bots.road.aims import A_WIN, Aim, open_aims, rounds_after_this
from game.rules.common.battle import Unit
from game.rules.roadwar.attacks import Target
from game.rules.roadwar.loot import carried_by
from game.rules.roadwar.state import ACTIONS, Fighter, RoadBattle
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.crews.crew import rigs_present
from game.rules.roadwar.vehicles.damage import PartTarget
from game.rules.roadwar.vehicles.state import DRIVER_SEAT, Rig
from game.scenarios.plot.areas import from_edge
from game.scenarios.plot.prizes import FOR_TOKENS
from game.scenarios.plot.state import Plot

_LONG_ENOUGH = 4  # rounds for a fighter to earn his whole worth
_A_FULL_GANG = 7  # in a smaller one, each loss brings the end nearer
_A_HERO = 0.2  # for each Wound beyond the first
_ALREADY_DOWN = 0.2
_IN_THE_ROAD = 0.4  # of the worth of someone on foot, whom drifting ground will soon carry off
_A_RIDE = 0.6  # a rig that no objective names
_MOBILITY = 1.4  # a rig that stands still is easy to hit
_A_MOUNT = 0.3
_CAN_BE_MENDED = 0.8
_A_DRIVER = 0.3  # of what it is worth to stop his rig
_A_CREW = 0.4  # of what it is worth to steal their rig
_THROWN_CLEAR = 0.3  # of each of a wreck's crew
_A_DETOUR = 24.0  # inches, for a crate that is not needed
_MAKES_GOOD = 0.4  # of a rig's speed, with turning and detours


class Stakes:
    """As one side sees them, for one decision."""

    def __init__(self, battle: RoadBattle, side: str) -> None:
        self.battle, self.side, self.aims = battle, side, open_aims(battle)
        self.rounds_left = rounds_after_this(battle)
        self.drift = points.DRIFT.first(battle)
        self.crate = max((aim.worth for aim in self.aims_to(*FOR_TOKENS)), default=0.0)
        self.rigs = [rig for rig in rigs_present(battle) if not rig.wrecked]
        self.able = [each for each in battle.present() if not each.casualty]
        self._time = min(1.0, (self.rounds_left + 0.5) / _LONG_ENOUGH)
        self._lives: dict[str, float] = {}
        self._stalls: dict[str, float] = {}

    def aims_to(self, *kinds: str) -> Iterator[Aim]:
        return (aim for aim in self.aims if aim.kind in kinds)

    def riding_on(self, unit: Unit, *kinds: str) -> float:
        """For whichever side has most at stake in these ways."""
        return max([aim.worth for aim in self.aims if aim.kind in kinds and unit.id in aim.named], default=0.0)

    def crew(self, rig: Rig) -> list[Fighter]:
        """Those of its own side who can still fight."""
        return [each for each in self.able if each.aboard == rig.id and each.side == rig.side]

    def driver(self, rig: Rig) -> Fighter | None:
        """If it can be driven."""
        wheel = next((each for each in self.able if each.aboard == rig.id and each.seat == DRIVER_SEAT), None)
        return wheel if wheel and rig.movement else None

    @cached_property
    def enemies(self) -> list[Fighter]:
        return [each for each in self.able if each.side != self.side]

    def way_out(self, unit: Unit) -> Aim | None:
        """The objective for which it should be making for an edge now."""
        for aim in (each for each in self.aims if each.edges and each.side == unit.side):
            if aim.kind == "carry-off":
                if carried_by(self.battle, unit.id) and not (isinstance(unit, Rig) and self._waits_for_more(unit, aim)):
                    return aim
            elif aim.kind in ("exit", "free") and self._runners(unit, aim):
                return aim
        return None

    def getaway(self, unit: Unit) -> float:
        """Nothing, unless it is making for an edge."""
        if (aim := self.way_out(unit)) is None:
            return 0.0
        load = len(carried_by(self.battle, unit.id)) if aim.kind == "carry-off" else self._runners(unit, aim)
        return min(A_WIN, aim.worth * load)

    def is_marked(self, unit: Unit) -> bool:
        """It must be kept from the enemy, so it does not go looking for a fight."""
        named = (aim for aim in self.aims_to("destroy", "capture") if unit.id in aim.named and not aim.plain)
        return any(aim.kind == "capture" or aim.side != unit.side for aim in named)

    def life(self, fighter: Fighter) -> float:
        """For himself alone, wherever he is."""
        company = sum(each.side == fighter.side for each in self.able)
        scarcity = math.sqrt(_A_FULL_GANG / min(_A_FULL_GANG, max(2, company)))
        worth = self._time * scarcity * (1 + _A_HERO * (fighter.profile.w - 1))
        return worth + self.riding_on(fighter, "destroy", "exit", "free")

    def of_fighter(self, fighter: Fighter) -> float:
        """With what he carries, holds, guards or drives."""
        if fighter.casualty:
            return _ALREADY_DOWN * self.life(fighter) + self.riding_on(fighter, "destroy") / 2
        if fighter.id not in self._lives:
            worth, areas = self.life(fighter) + self._load(fighter), Plot.of(self.battle).areas
            worth *= _IN_THE_ROAD if self.drift and self.rounds_left and not fighter.aboard else 1.0
            held = (aim for aim in self.aims_to("hold") if aim.side == fighter.side and not fighter.aboard)
            worth += sum(aim.worth / 2 for aim in held if areas[aim.objective.area].holds(fighter.pos))
            if rig := self.battle.rigs.get(fighter.aboard):
                worth += _A_CREW * self.theft(rig) / max(1, len(self.crew(rig)))
                worth += _A_DRIVER * self.stall(rig) if fighter.seat == DRIVER_SEAT else 0.0
            self._lives[fighter.id] = worth
        return self._lives[fighter.id]

    def theft(self, rig: Rig) -> float:
        return (self.riding_on(rig, "exit", "capture") or _A_RIDE) + self._load(rig)

    def stall(self, rig: Rig) -> float:
        """Of its losing all its Movement. Where the ground drifts, that is the end of it and its crew."""
        if rig.id not in self._stalls:
            worth = max(self.getaway(rig) * _CAN_BE_MENDED, _MOBILITY * self._time * bool(rig.side))
            if self.drift and rig.pos[0] < self.drift.pace * (self.rounds_left + 1):
                worth = self.loss(rig)
            self._stalls[rig.id] = worth
        return self._stalls[rig.id]

    def loss(self, rig: Rig) -> float:
        """With all aboard."""
        return (self.riding_on(rig, "destroy", "exit") or _A_RIDE) + sum(map(self.life, self.crew(rig)))

    def wreck(self, rig: Rig) -> float:
        if self.drift:
            return self.loss(rig)
        crew, scored = self.crew(rig), self.riding_on(rig, "destroy")
        if not crew and self.rounds_left and scored < self.theft(rig) and rig.side != self.side and not rig.locked:
            return 0.0  # better stolen
        worth = (scored or _A_RIDE) + self._load(rig) / 2 + _THROWN_CLEAR * sum(map(self.life, crew))
        return max(worth, self.riding_on(rig, "exit"), self.getaway(rig))

    def of_target(self, target: Target) -> float:
        if not isinstance(target, PartTarget):
            return self.of_fighter(target.fighter) if target.fighter else 0.0
        rig = target.rig
        if rig.side != self.side and self._is_wanted_whole(rig):
            return 0.0
        match target.kind:
            case "hull":
                return self.wreck(rig)
            case "engine" | "drive" if rig.movement:
                return self.stall(rig) / sum(not part.destroyed for part in rig.parts(target.kind))
            case "mount":
                return _A_MOUNT * self._time
            case "line":
                return max(self.stall(self.battle.rigs[line.target]) / 2 for line in rig.lines)
        return 0.0

    def _load(self, holder: Unit) -> float:
        """One side would lose it, and the other might gain it."""
        return 2 * self.crate * len(carried_by(self.battle, holder.id)) if self.crate else 0.0

    def _runners(self, unit: Unit, aim: Aim) -> int:
        party = (unit, *self.crew(unit)) if isinstance(unit, Rig) else (unit,)
        return sum(each.id in aim.named for each in party)

    def _waits_for_more(self, rig: Rig, aim: Aim) -> bool:
        """For crates, while they are needed, near, and there is time."""
        battle = self.battle
        ours = sum((crate.taker or battle.unit(crate.holder).side) == rig.side for crate in battle.loot if crate.holder)
        to_go = min(from_edge(battle.table, edge, rig.pos) for edge in aim.edges)
        enough = not aim.objective.each and ours >= int(aim.objective.count)
        if enough or to_go > _MAKES_GOOD * ACTIONS * rig.movement * self.rounds_left:
            return False
        reach = _A_DETOUR if aim.objective.each else math.inf
        return any(rig.step_to(crate.pos) <= reach for crate in carried_by(battle, ""))

    def _is_wanted_whole(self, rig: Rig) -> bool:
        kinds = {aim.kind for aim in self.aims if aim.side == self.side and rig.id in aim.named and not aim.plain}
        return bool(kinds) and "destroy" not in kinds
