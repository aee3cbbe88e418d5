"""What could never happen before the turn limit."""

from collections.abc import Iterator

from game.scenarios.checks.limits import Fault, Path
from game.scenarios.plot.wording import turn_word
from game.scenarios.script.format import Amount, Script, When
from game.scenarios.script.settings import settings_in


def timing_faults(script: Script) -> Iterator[Fault]:
    """Only those that hold whatever the settings."""
    limits, turn = _values(script, script.turn_limit), turn_word(script)
    if not limits or 0 in limits:
        return
    for path, amount, never in _waits(script):
        if (soonest := min(_values(script, amount), default=0)) > max(limits):
            yield path, f"{never}: it takes until {turn} {soonest}, and the battle ends after {turn} {max(limits)}"


def _waits(script: Script) -> Iterator[tuple[Path, Amount, str]]:
    for number, objective in enumerate(script.objectives):
        yield ("objectives", number, "turns"), objective.turns, "this can never be achieved"
    for number, trigger in enumerate(script.triggers):
        if isinstance(trigger.when, When):
            yield ("triggers", number, "when", "turn"), trigger.when.turn, "this can never happen"
        if trigger.arrive:
            yield ("triggers", number, "arrive", "from_turn"), trigger.arrive.from_turn, "they can never arrive"


def _values(script: Script, amount: Amount) -> list[int]:
    """Empty for one that is not a whole number, which is another fault."""
    setting = next((each for each in settings_in(script) if each.key == amount), None)
    return [each for each in ((setting.choices or (setting.default,)) if setting else (amount,)) if type(each) is int]
