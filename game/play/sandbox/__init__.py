"""The sandbox: a battle whose position can be changed between actions. `editing` makes the changes."""

from game.core.dice import SeededDice
from game.core.game import Game
from game.core.recording import Recording
from game.play.sandbox.draft import RULE
from game.scenarios.match import Match


def sandbox_of(match: Match, seed: int) -> Match:
    """A copy to experiment on, with new dice. Set-up takes its defaults, and a finished battle goes back an action."""
    copy = match.replay(len(match.game.log)).resumed(seed) if match.game.rest.over else match.fork(seed)
    game, scenario = copy.game, copy.scenario
    while (question := game.question) and question.setup and question.default:
        game.answer(question.default)
    # Built afresh, so that no undo goes back into the set-up.
    game = Game(scenario.step, game.rest, game.dice, tail=game.tail, log=game.log[: game.logged], opening=game.opening)
    if game.can_halt:
        game.halt()
    return Match(scenario, game, copy.players, seed, sandbox=True)


def last_edit(match: Match) -> int:
    """How many of a sandbox's events lead up to its last edit and take it in; 0 if it has none."""
    edits = (count for count, event in enumerate(match.game.log, 1) if event.rule == RULE)
    return max(edits, default=0) if match.sandbox else 0


def restarted(match: Match, seed: int) -> Match:
    """From its set-up, or a sandbox from its last edit. With its own seed, the dice fall as they did."""
    game, count = match.game, last_edit(match)
    if not count:
        return match.again(seed)
    dice = SeededDice(seed, game.log[count - 1].drawn)
    rest = Recording(game.opening, game.log, count).state
    again = Game(match.scenario.step, rest, dice, log=game.log[:count], opening=game.opening, halted=True)
    return Match(match.scenario, again, dict(match.players), seed, sandbox=True)
