"""The sandbox: a battle whose position can be changed between actions. `editing` makes the changes."""

from game.core.game import Game
from game.scenarios.match import Match
from game.scenarios.tank_fight import TANK_FIGHT, with_room_for_tanks


def sandbox_of(match: Match, seed: int) -> Match:
    """A copy to experiment on, with new dice. Set-up takes its defaults, and a finished battle goes back an action."""
    copy = match.replay(len(match.game.log)).resumed(seed) if match.game.rest.over else match.fork(seed)
    game, scenario = copy.game, copy.scenario
    while (question := game.question) and question.setup and question.default:
        game.answer(question.default)
    rest, opening = game.rest, game.opening
    if scenario.id == TANK_FIGHT.id and scenario is not TANK_FIGHT:
        scenario, rest, opening = TANK_FIGHT, with_room_for_tanks(rest), with_room_for_tanks(opening)
    # Built afresh, so that no undo goes back into the set-up.
    game = Game(scenario.step, rest, game.dice, tail=game.tail, log=game.log[: game.logged], opening=opening)
    if game.can_halt:
        game.halt()
    return Match(scenario, game, copy.players, seed, sandbox=True)
