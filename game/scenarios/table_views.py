"""How any classic battle is described to the window, whatever vehicles and features it has."""

from game.core.views import Card, Model
from game.rules.classic import views
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.bikes import views as bikes
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.classic.vehicles.boats import views as boats
from game.rules.classic.vehicles.boats.state import Boat, River
from game.rules.classic.vehicles.tanks import views as tanks
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios.sentries import Sentries, with_arcs


def models(battle: ClassicBattle) -> list[Model]:
    shown = tanks.with_tanks(battle, bikes.with_bikes(battle, views.models(battle)))
    if battle.boats or River.find(battle):
        shown = boats.with_boats(battle, shown)
    return with_arcs(watch, shown) if (watch := Sentries.find(battle)) else shown


def card(battle: ClassicBattle, unit: str) -> Card:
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
