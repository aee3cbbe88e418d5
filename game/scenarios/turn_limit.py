"""The turn limit that a scenario file or an option sets on a classic battle. Road War counts its own rounds."""

from game.core.events import Event
from game.rules.classic.state import ClassicBattle

RULE = "game.turn-limit"


def out_of_time(battle: ClassicBattle) -> bool:
    """Whether the last side has just ended the last turn. Ask at a rest point, before `turn.step`."""
    if not 0 < battle.turn_limit <= battle.turn or battle.phase != "end":
        return False
    return all(side in battle.bottled for side in battle.order[battle.order.index(battle.active) + 1 :])


def time_called(battle: ClassicBattle) -> Event:
    return Event(RULE, f"Turn {battle.turn} was the last.", tone="warning")
