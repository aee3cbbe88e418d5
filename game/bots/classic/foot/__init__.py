"""Fighters on foot: where they deploy and move, and whom they charge and shoot, passengers' own guns included."""

from collections.abc import Sequence

from game.bots.classic.support import Support
from game.bots.search import Proposer
from game.core.questions import Question


def proposers(question: Question, support: Support) -> tuple[Sequence[Proposer], Sequence[Proposer]]:
    """Those for charges, and those for everything else."""
    return (), ()
