"""What every classic scenario shares: how its battle is described, whatever vehicles and features it has."""

from collections.abc import Iterator, Sequence

from game.core.game import Game
from game.core.orders import Order, Preview
from game.core.prospects import Prospect
from game.core.views import Card, Model, Report
from game.rules.classic import surveys, views
from game.rules.classic.foresight import ClassicForesight
from game.rules.classic.overwatch.watching import Watch as Overwatch
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.bikes import views as bikes
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.classic.vehicles.boats import views as boats
from game.rules.classic.vehicles.boats.state import Boat, River
from game.rules.classic.vehicles.tanks import views as tanks
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.surveying.survey import Survey, side_survey
from game.scenarios.scenario import Scenario
from game.scenarios.sentries import Sentries, Watch, with_arcs
from game.scenarios.sentry_surveys import lookouts, sentry_survey


class ClassicScenario(Scenario[ClassicBattle]):
    rules = "classic"
    state_type = ClassicBattle
    watch: Watch | None = None  # its sentries

    def models(self, battle: ClassicBattle) -> Sequence[Model]:
        shown = tanks.with_tanks(battle, bikes.with_bikes(battle, views.models(battle)))
        if battle.boats or River.find(battle):
            shown = boats.with_boats(battle, shown)
        return with_arcs(watch, shown) if (watch := Sentries.find(battle)) else shown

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
        leaning = lookouts(battle, self.watch, mover) if self.watch else {}
        sentries = (gaze for unit, gaze in leaning.items() if battle.fighters[unit].side != side)
        return side_survey((*surveys.enemy_gazes(battle, side, mover), *sentries))

    def watched_ground(self, battle: ClassicBattle, mover: str = "") -> Survey:
        sentries = sentry_survey(battle, self.watch, mover) if self.watch else Survey()
        return sum((surveys.overwatch(battle, side.id, mover) for side in battle.sides), sentries)

    def would_watch(self, battle: ClassicBattle, order: Order) -> Survey:
        if order.action != Overwatch.action or order.facing is None:
            return Survey()
        return surveys.overwatch_if_facing(battle, battle.fighters[order.unit], order.facing)

    def reports(self, battle: ClassicBattle) -> Sequence[Report]:
        return [bikes.report(battle, side.id) for side in battle.sides]
