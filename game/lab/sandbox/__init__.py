"""The sandbox: a battle whose position can be changed between actions."""

from game.scenarios.match import Match


def sandbox_of(match: Match, seed: int) -> Match:
    """A copy to experiment on, with new dice. Set-up takes its defaults, and a finished battle goes back an action."""
    copy = match.replay(len(match.game.log)).resumed(seed) if match.game.rest.over else match.fork(seed)
    while (question := copy.game.question) and question.setup and question.default:
        copy.game.answer(question.default)
    copy.sandbox = True
    copy.game = copy.game.fork(copy.game.dice)  # so that no undo goes back into the set-up
    return copy
