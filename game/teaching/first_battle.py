"""The battle that follows the first course of lessons."""

from game.play.setup import Setup, begin, new_seed
from game.scenarios.match import HUMAN, Match
from game.teaching.library import LessonListing

_FIRST_COURSE = "The Gang Fight"


def leads_to_a_battle(finished: LessonListing, following: LessonListing | None) -> bool:
    return finished.cover.course == _FIRST_COURSE and not (following and following.cover.course == _FIRST_COURSE)


def first_battle() -> Match:
    return begin(Setup("quick-fight", players={"blue": HUMAN, "red": "rookie"}), new_seed())
