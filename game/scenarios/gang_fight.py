"""Gang Fight: two gangs meet, and the first to bottle out loses. The other classic gang scenarios build on it."""

from collections.abc import Mapping

from game.core.steps import Steps
from game.core.views import Atmosphere, Badge, Banner
from game.rules.classic import deployment, turn, views
from game.rules.classic.experience import award_after_battle
from game.rules.classic.nerve import bottle
from game.rules.classic.roster.gang import Roster
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.bikes.muster import muster, rules_for
from game.rules.common.battle import Outcome, Side
from game.scenarios.classic import ClassicScenario
from game.scenarios.house_rules import HOUSE_RULES, house_rules_in
from game.scenarios.scenario import Ending, Value
from game.scenarios.turn_limit import out_of_time, time_called
from game.scenarios.twists import TWISTS, run_from_the_roof, twists_in
from game.scenarios.verdict import declare, still_in
from game.table.terrain import Table
from game.table.zones import require_room


class GangFight(ClassicScenario):
    id = "gang-fight"
    title = "Gang Fight"
    map = "maps/underhive.tmx"
    goal = "Make the other gang bottle out."
    sides: tuple[str, ...] = ("blue", "red")
    settings = (*TWISTS, *HOUSE_RULES)

    def opening(self, table: Table, gangs: Mapping[str, Roster], options: Mapping[str, Value]) -> ClassicBattle:
        sides = self.sides_for(options)
        fighters, bikes = muster({side: gangs[side] for side in sides})
        largest = max(len(gang.fighters) for gang in gangs.values())
        for zone in table.zones:
            require_room(table, zone, largest)
        return ClassicBattle(
            scenario=self.id,
            table=table,
            sides=tuple(Side(side, gangs[side].name) for side in sides),
            in_play=(bottle.RULE, *house_rules_in(options), *twists_in(options), *rules_for(fighters.values(), bikes)),
            phase=deployment.PHASES[0],
            fighters=fighters,
            vehicles={**bikes},
        )

    def step(self, battle: ClassicBattle) -> Steps[None]:
        if battle.phase in deployment.PHASES:
            yield from self._set_up(battle)
            return
        if out_of_time(battle):
            yield time_called(battle)
            yield from self._finish(battle, self._as_it_stands(battle, f"Time ran out after turn {battle.turn}."))
            return
        yield from self._play(battle)
        if battle.caved_in:
            yield from run_from_the_roof(battle)
            yield from self._finish(battle, Outcome("", f"The roof came down in turn {battle.turn}."))
        elif outcome := self._decided(battle):
            yield from self._finish(battle, outcome)

    def _set_up(self, battle: ClassicBattle) -> Steps[None]:
        yield from deployment.step(battle)

    def _play(self, battle: ClassicBattle) -> Steps[None]:
        yield from turn.step(battle)

    def _decided(self, battle: ClassicBattle) -> Outcome | None:
        left = [side.id for side in battle.sides if still_in(battle, side.id)]
        if len(left) > 1:
            return None
        got_away = any(fighter.away == "left" for fighter in battle.fighters.values() if fighter.side not in left)
        how = "bottled out" if battle.bottled else "had nobody left on the table" if got_away else "was wiped out"
        return (
            Outcome(left[0], f"The other gang {how} in turn {battle.turn}.") if left else Outcome("", "Nobody is left.")
        )

    def _as_it_stands(self, battle: ClassicBattle, why: str) -> Outcome:
        return Outcome("", why)

    def _finish(self, battle: ClassicBattle, outcome: Outcome) -> Steps[None]:
        yield from award_after_battle(battle, outcome.winner)
        yield from declare(battle, outcome)

    def ending(self, battle: ClassicBattle) -> Ending:
        assert battle.outcome
        winner, beaten = battle.outcome.winner, self._beaten(battle)
        places = [winner, *(side.id for side in battle.sides if side.id not in beaten), *reversed(beaten)]
        return Ending(order=tuple(dict.fromkeys(filter(None, places))), draw=not winner)

    def _beaten(self, battle: ClassicBattle) -> tuple[str, ...]:
        """The gangs that have left the fight, in the order that they did."""
        return battle.bottled

    def banner(self, battle: ClassicBattle) -> Banner:
        standings = {side.id: _standing(battle, side.id) for side in battle.sides}
        return Banner(views.TURN_PHASES, views.PHASE_NAMES[battle.phase], self.goal, standings)

    def atmosphere(self, battle: ClassicBattle) -> Atmosphere:
        return Atmosphere(tokens=views.tokens(battle))


def _standing(battle: ClassicBattle, side: str) -> Badge:
    lost, limit = bottle.casualties(battle, side), bottle.threshold(battle, side)
    detail = f"{lost} down or out. With {limit} or more, each turn starts with a bottle test."
    return Badge(f"{lost}/{limit}", detail, bottle.RULE, "bottle", "bad" if lost >= limit else "plain")
