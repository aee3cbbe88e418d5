"""What every ordinary battle is opened with."""

from game.storage.battles.autosave import Autosave
from game.ui.battle.companion import Companion, Staging
from game.ui.learn.coach import Coach
from game.ui.window import Window


def usual_companions(window: Window) -> list[Companion]:
    return [Coach(window)]


def ordinary(window: Window) -> Staging:
    return Staging(usual_companions(window), Autosave(window.toast))
