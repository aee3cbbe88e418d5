"""Getting a party into a boat, over the river past the spiders, and out again."""

from collections.abc import Iterator

import shapely

from game.bots.rookie.bridge.parties import ROWERS, boarders
from game.core.orders import Order
from game.core.questions import Question
from game.core.space import Pos, ahead, angle_between, flat_distance
from game.rules.classic.movement.moving import Move, Turn, mover_barred
from game.rules.classic.shooting.sight import facing_the_enemy
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.boats.data import seats
from game.rules.classic.vehicles.boats.embarking import ChangePlaces, Disembark, Embark, landings
from game.rules.classic.vehicles.boats.fighting import Strike
from game.rules.classic.vehicles.boats.rowing import Row, Steer, at_the_oars, headway
from game.rules.classic.vehicles.boats.state import Boat
from game.rules.classic.vehicles.boats.water import water
from game.scenarios.features.swing_bridge.site import home_bank
from game.table.bases import gap

_STRENGTH_TO_CROSS = 5  # with less, the current wins as often as not
_HEADINGS = 12
_A_SPIDER_WOKEN = 4.0  # in inches of headway
_SAFE_FROM_THE_EDGE = 8.0
_FACING_SLACK = 20.0


def next_order(battle: ClassicBattle, question: Question) -> Order | None:
    orders = (order for boat in battle.afloat() for order in _orders(battle, question, boat))
    return fight_spiders(battle, question) or question.first_legal(orders)


def fight_spiders(battle: ClassicBattle, question: Question) -> Order | None:
    """Everyone in the boat joins in, since each later fighter has the better of it."""
    strikes = (question.open_option(Strike, unit) for unit in question.units())
    return next((strike.order(strike.targets[0]) for strike in strikes if strike and strike.targets), None)


def _orders(battle: ClassicBattle, question: Question, boat: Boat) -> Iterator[Order]:
    side = question.side
    if boat.side == side:
        yield from _boarding(battle, question, boat)
    if battle.crew_side(boat) != side:
        return
    able = [fighter for fighter in battle.crew(boat) if not mover_barred(fighter)]
    too_weak = headway([fighter for fighter in battle.crew(boat) if fighter.steady], 0) < _STRENGTH_TO_CROSS
    for fighter in able:
        yield from _going_ashore(battle, question, fighter, anywhere=too_weak)
    oar_free = sum(rower.steady for rower in at_the_oars(battle, boat)) < ROWERS
    yield Order(Row.action, boat.id)
    for fighter in able:
        if oar_free and not seats()[fighter.seat].rows:
            yield Order(ChangePlaces.action, fighter.id)
        facing = facing_the_enemy(battle, fighter, fighter.pos)
        if angle_between(facing, fighter.facing) > _FACING_SLACK:
            yield Order(Turn.action, fighter.id, facing=facing)


def _boarding(battle: ClassicBattle, question: Question, boat: Boat) -> Iterator[Order]:
    """Two must get in together, or the current would take the first away alone."""
    ready = [fighter for fighter in boarders(battle, question.side) if not mover_barred(fighter)]
    orders = [Order(Embark.action, fighter.id, boat.id) for fighter in ready]
    possible = [order for order in orders if not question.refusal(order)]
    if len(possible) + len(battle.crew(boat)) >= ROWERS:
        yield from possible
    if battle.crew(boat):
        return
    home = home_bank(battle, question.side)
    for fighter in ready:
        move = question.option(Move.action, fighter.id)
        quay = [spot for spot in landings(battle, boat, fighter) if water(battle.table).bank_at(spot) == home]
        if isinstance(move, Move) and quay:
            yield move.plan([min(quay, key=lambda spot: flat_distance(spot, boat.pos))])


def _going_ashore(battle: ClassicBattle, question: Question, fighter: Fighter, *, anywhere: bool) -> Iterator[Order]:
    if not (leave := question.open_option(Disembark, fighter.id)):
        return
    home, enemies = home_bank(battle, fighter.side), battle.enemies(fighter)
    ashore = [spot for spot in leave.landings if anywhere or water(battle.table).bank_at(spot) != home]
    ashore.sort(key=lambda spot: min((gap(spot, enemy.pos) for enemy in enemies), default=0.0))
    yield from (leave.order(path=(spot,)) for spot in ashore)


def steer(battle: ClassicBattle, question: Question) -> Order | None:
    option, boat = question.options[0], battle.boats[question.subject]
    assert isinstance(option, Steer)
    home = home_bank(battle, question.side)
    far = [bank for number, bank in enumerate(water(battle.table).banks) if number != home]

    def still_to_go(pos: Pos) -> float:
        inside = min(pos[0], pos[1], battle.table.size[0] - pos[0], battle.table.size[1] - pos[1])
        across = min(bank.distance(shapely.Point(pos[:2])) for bank in far)
        return float(across + max(0.0, _SAFE_FROM_THE_EDGE - inside) / 2)

    def cost(order: Order) -> float:
        voyage = option.voyage(order)
        return round(still_to_go(voyage.path[-1]) + len(voyage.wakes) * _A_SPIDER_WOKEN, 2)

    orders = (option.plan([ahead(boat.pos, 360 * n / _HEADINGS, option.allowance)]) for n in range(_HEADINGS))
    return min((order for order in orders if not option.refusal(order)), key=cost, default=None)
