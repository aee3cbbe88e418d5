"""A script played under the classic rules."""

from collections.abc import Container, Iterator, Mapping, Sequence

from game.core.events import Event
from game.core.game import Game
from game.core.orders import Order, Preview
from game.core.prospects import Prospect
from game.core.steps import Steps
from game.core.views import Atmosphere, Banner, Card, Model, Report
from game.rules.classic import deployment, surveys, turn, views
from game.rules.classic.experience import award_after_battle
from game.rules.classic.foresight import ClassicForesight
from game.rules.classic.nerve import bottle
from game.rules.classic.night import VISION
from game.rules.classic.overwatch.watching import Watch as Overwatch
from game.rules.classic.roster.gang import Roster
from game.rules.classic.state import ClassicBattle, Night
from game.rules.classic.vehicles.bikes import views as bikes
from game.rules.classic.vehicles.bikes.muster import rules_for
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.classic.vehicles.boats import views as boats
from game.rules.classic.vehicles.boats.state import Boat, River
from game.rules.classic.vehicles.tanks import views as tanks
from game.rules.classic.vehicles.tanks.records import TankRecord
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.battle import Outcome, Side
from game.rules.common.surveying.survey import Survey, side_survey
from game.scenarios.classic import forces, giving_up, leaving, triggers
from game.scenarios.classic import views as standings
from game.scenarios.classic.arrival import deploying
from game.scenarios.classic.house_rules import HOUSE_RULES, house_rules_in
from game.scenarios.classic.prizes import stashing
from game.scenarios.classic.prizes import views as prizes
from game.scenarios.classic.sentries.surveys import lookouts, sentry_survey
from game.scenarios.classic.sentries.watch import on_watch, with_arcs
from game.scenarios.classic.spare_vehicles import with_their_rules
from game.scenarios.classic.twists import TWISTS, run_from_the_roof, twists_in
from game.scenarios.classic.vehicles import park_vehicles
from game.scenarios.features.many_sides.state import Beaten
from game.scenarios.named_feature import Ending, Options, Tallies
from game.scenarios.plot import objectives
from game.scenarios.plot.alarm import Sentries, has_an_alarm
from game.scenarios.plot.groups import check_guests
from game.scenarios.plot.state import Plot
from game.scenarios.scenario import Scenario
from game.scenarios.script.settings import Setting
from game.table.terrain import Table


class ClassicScenario(Scenario[ClassicBattle]):
    state_type = ClassicBattle
    turn_name = "Turn"

    def _common_settings(self) -> Sequence[Setting]:
        return (*TWISTS, *HOUSE_RULES) if self.gang_sides == self.possible_sides else HOUSE_RULES

    def _opening(
        self, table: Table, plot: Plot, sides: tuple[Side, ...], gangs: Mapping[str, Roster], options: Options
    ) -> ClassicBattle:
        changed = {each.key: options[each.key] for each in self.settings if options[each.key] != each.default}
        check_guests(self.script, {side: gang.name for side, gang in gangs.items()}, changed)
        tested = [bottle.RULE] * any(side.bottles is True for side in plot.script.sides)
        battle = ClassicBattle(
            scenario=self.id,
            table=table,
            sides=sides,
            in_play=(*tested, *house_rules_in(options), *twists_in(options)),
            phase=deployment.PHASES[0],
            order=tuple(side.id for side in sides) if plot.script.first == "first-side" else (),
            fighters={},
        )
        battle.add(plot, *[Night(vision=VISION)] * bool(plot.script.night))
        forces.muster_forces(battle, gangs)
        park_vehicles(battle)
        forces.give_orders(battle, {group for each in self.named for group in each.calls_groups})
        if has_an_alarm(plot.script):
            battle.add(Sentries(sentries=on_watch(battle), spare_empty=True))
        for feature in self.named:
            feature.set_out(battle, options)
        rules = with_their_rules(battle, *rules_for(battle.fighters.values(), battle.bikes))
        battle.apply(Event("", "", changes=(rules,)))
        stashing.set_out_the_prizes(battle)
        deploying.check_the_site(battle)
        return battle

    def _is_setting_up(self, battle: ClassicBattle) -> bool:
        return battle.phase in deployment.PHASES

    def _set_up(self, battle: ClassicBattle) -> Steps[None]:
        yield from deploying.step(battle)

    def _play(self, battle: ClassicBattle) -> Steps[None]:
        starting = battle.phase == "start"
        for feature in self.named:
            yield from feature.before_action(battle)
        yield from turn.step(battle)
        yield from leaving.note_exits(battle)
        for feature in self.named:
            yield from feature.after_action(battle, starting)

    def _turn_is_over(self, battle: ClassicBattle) -> bool:
        later = battle.order[battle.order.index(battle.active) + 1 :]
        return battle.phase == "end" and all(side in battle.bottled for side in later)

    def _settle(self, battle: ClassicBattle) -> Steps[None]:
        yield from objectives.note_achievements(battle)
        yield from triggers.fire(battle)

    def _verdict(self, battle: ClassicBattle, turn_is_over: bool) -> Steps[Outcome | None]:
        if not battle.caved_in:
            return (yield from super()._verdict(battle, turn_is_over))
        yield from run_from_the_roof(battle)
        return Outcome("", f"The roof came down in turn {battle.turn}.")

    def contenders(self, battle: ClassicBattle) -> list[str]:
        if gone := Beaten.find(battle):
            return [side.id for side in battle.sides if side.id not in gone.beaten]
        return [side.id for side in battle.sides if giving_up.still_in(battle, side.id)]

    def _how_they_went(self, battle: ClassicBattle, left: Sequence[str]) -> str:
        gone = [side for side in battle.sides if side.id not in left]
        if len(gone) == 1:
            return f"{gone[0].name} {giving_up.how_it_went(battle, gone[0].id)}"
        return f"The last of {len(battle.sides)} gangs was left on the table" if left else "Nobody was left"

    def _finish(self, battle: ClassicBattle, outcome: Outcome) -> Steps[None]:
        yield from award_after_battle(battle, outcome.winner)
        yield from giving_up.declare(battle, outcome)

    def ending(self, battle: ClassicBattle) -> Ending:
        assert battle.outcome
        winner, beaten = battle.outcome.winner, gone.beaten if (gone := Beaten.find(battle)) else battle.bottled
        places = [winner, *(side.id for side in battle.sides if side.id not in beaten), *reversed(beaten)]
        plain = Ending(order=tuple(dict.fromkeys(filter(None, places))), draw=not winner)
        return self._amended(prizes.ending(battle, plain), lambda each, so_far: each.ending(battle, so_far))

    def spoils(self, battle: ClassicBattle) -> Sequence[TankRecord]:
        return [tank.record() for tank in battle.tanks.values() if tank.fate == "stolen"]

    def tallies(self, battle: ClassicBattle) -> Tallies:
        found = standings.tallies(battle) | super().tallies(battle)
        if Beaten.find(battle) and battle.outcome and battle.outcome.winner:
            found["place"] = {side: place for place, side in enumerate(self.ending(battle).order, 1)}
        return found

    def models(self, battle: ClassicBattle, only: Container[str] | None = None) -> Sequence[Model]:
        seen = prizes.as_seen(battle)
        shown = tanks.with_tanks(seen, bikes.with_bikes(seen, views.models(seen, only)))
        if battle.boats or River.find(battle):
            shown = boats.with_boats(seen, shown)
        if watch := Sentries.find(battle):
            shown = with_arcs(watch, shown)
        marked: Sequence[Model] = prizes.with_badges(battle, shown)
        return self._amended(marked, lambda each, so_far: each.models(battle, so_far))

    def banner(self, battle: ClassicBattle) -> Banner:
        by_side = {side.id: standings.standing(battle, side.id) for side in battle.sides}
        situation = standings.situation(battle)
        plain = Banner(views.TURN_PHASES, views.PHASE_NAMES[battle.phase], self._goal_in(battle), by_side, situation)
        return self._amended(plain, lambda each, so_far: each.banner(battle, so_far))

    def atmosphere(self, battle: ClassicBattle) -> Atmosphere:
        tokens = (*views.tokens(battle), *prizes.tokens(battle))
        plain = Atmosphere(standings.darkness(battle), tuple(standings.lights(battle)), tokens)
        return self._amended(plain, lambda each, so_far: each.atmosphere(battle, so_far))

    def prospects(self, game: Game[ClassicBattle], order: Order, shown: Preview) -> Iterator[Prospect]:
        return ClassicForesight(self.step, game, order).prospects(shown)

    def card(self, battle: ClassicBattle, unit: str) -> Card:
        match battle.vehicles.get(unit):
            case Tank() as tank:
                return tanks.tank_card(battle, tank)
            case Bike() as bike:
                return bikes.bike_card(battle, bike)
            case Boat() as boat:
                return boats.boat_card(battle, boat)
        fighter, plain = battle.fighters[unit], views.card(battle, unit)
        if fighter.wild:
            return boats.spider_card(plain)
        return tanks.crew_card(battle, fighter, bikes.biker_card(battle, fighter, plain))

    def survey(self, battle: ClassicBattle, unit: str) -> Survey:
        return surveys.survey(battle, unit)

    def enemy_sight(self, battle: ClassicBattle, side: str, mover: str = "") -> Survey:
        leaning = lookouts(battle, mover)
        sentries = (gaze for unit, gaze in leaning.items() if battle.fighters[unit].side != side)
        return side_survey((*surveys.enemy_gazes(battle, side, mover), *sentries))

    def watched_ground(self, battle: ClassicBattle, mover: str = "") -> Survey:
        sentries = self._amended(sentry_survey(battle, mover), lambda each, so_far: each.watched_ground(battle, so_far))
        return sum((surveys.overwatch(battle, side.id, mover) for side in battle.sides), sentries)

    def would_watch(self, battle: ClassicBattle, order: Order) -> Survey:
        if order.action != Overwatch.action or order.facing is None:
            return Survey()
        return surveys.overwatch_if_facing(battle, battle.fighters[order.unit], order.facing)

    def reports(self, battle: ClassicBattle) -> Sequence[Report]:
        plain = (prizes.with_endings(battle, bikes.report(prizes.as_seen(battle), side.id)) for side in battle.sides)
        return [self._amended(report, lambda each, so_far: each.report(battle, so_far)) for report in plain]
