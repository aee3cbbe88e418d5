"""Whether to ram: each ram is played out on forks, tests and all, against the drive that the tank had in mind."""

from game.bots import aims
from game.bots.lookahead import Lookahead
from game.bots.position import Position
from game.bots.rookie.tanks.motoring import next_tank_move
from game.bots.rookie.tanks.prizes import tank_value
from game.bots.veteran.tanks.chances import theft_chance
from game.core.orders import Order
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.tanks.movement.ramming import Ram

_FUTURES = 10
_CLEARLY_BETTER = 0.4  # a ganger being 1; so few futures are a rough guide


def next_to_drive(position: Position) -> Order | None:
    battle, question = position.state, position.question
    planned = next_tank_move(battle, question)
    if planned is None or planned.action == Ram.action or not (ram := question.open_option(Ram, planned.unit)):
        return planned

    thefts = aims.at_stake(battle, "exit")

    def haul(later: ClassicBattle) -> float:
        return sum(
            theft_chance(later, each, tank) * tank_value(tank) * (1 if each.side == question.side else -1)
            for each in thefts
            for tank in later.tanks.values()
            if aims.is_named(later, each, tank)
        )

    ahead = Lookahead(position, lambda game: True)
    worths = {planned: ahead.mean(planned, _FUTURES, haul) + _CLEARLY_BETTER}
    worths |= {order: ahead.mean(order, _FUTURES, haul) for order in map(ram.order, ram.targets)}
    return max(worths, key=lambda order: round(worths[order], 6))
