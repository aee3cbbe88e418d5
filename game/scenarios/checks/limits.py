"""The limits on a script's counts. docs/limits.md states them."""

from collections.abc import Iterator

from msgspec.structs import asdict

from game.scenarios.script.amounts import count_of
from game.scenarios.script.format import Entry, Script

Path = tuple[str | int, ...]
Fault = tuple[Path, str]

MOST = {"sides": 6, "groups": 40, "vehicles": 30, "areas": 40, "triggers": 40, "objectives": 30, "settings": 30}
MOST_IN_A_LIST = 60
MOST_IN_GROUPS = 240
MOST_CHOICES = 200
FEWEST_SIDES = 2
# The least and the most of each key that takes a number, and whether dice will do.
_RANGES = {
    "count": (0, MOST_IN_A_LIST, True),
    "dawn": (0, 1000, True),
    "driving_penalty": (0, 6, False),
    "gunnery_penalty": (0, 6, False),
    "hull_points": (0, 100, False),
    "on_guard": (0, MOST_IN_A_LIST, True),
    "points": (0, 1000, False),
    "speed": (0, 36, False),
    "spotting_bonus": (0, 5, False),
    "spotting_range": (0, 48, True),
    "tokens": (0, 20, False),
    "turn": (0, 1000, False),
    "turn_limit": (0, 1000, False),
    "turns": (1, 1000, False),
}
_MOST_DICE = 20


def entries(entry: Entry, path: Path = ()) -> Iterator[tuple[Path, Entry]]:
    """It and every table within it."""
    yield path, entry
    for key, value in asdict(entry).items():
        within = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, tuple) else ()
        if isinstance(value, Entry):
            yield from entries(value, (*path, key))
        for place, each in within:
            if isinstance(each, Entry):
                yield from entries(each, (*path, key, place))


def count_faults(script: Script) -> Iterator[Fault]:
    """Of a script whose settings have their values. A path's numbers are places among the parts that apply."""
    faults = [fault for path, entry in entries(script) for fault in amount_faults(entry, path)]
    yield from faults
    if len(script.sides) < FEWEST_SIDES:
        yield ("sides",), f"a battle needs at least {FEWEST_SIDES} sides"
    if not faults and (total := sum(count_of(each.count or 0).most for each in script.groups)) > MOST_IN_GROUPS:
        yield ("groups",), f"the groups may have {total} fighters, and the limit is {MOST_IN_GROUPS}"


def amount_faults(entry: Entry, path: Path) -> Iterator[Fault]:
    for key, value in asdict(entry).items():
        if key == "night" and not isinstance(value, bool):
            yield (*path, key), "night must be true, false, or a setting that is one of those"
        if key not in _RANGES or value is None or (key == "dawn" and isinstance(value, bool)):
            continue
        least, most, dice = _RANGES[key]
        least, dice = (1, False) if path[:1] == ("objectives",) and key == "count" else (least, dice)
        try:
            count = count_of(value)
        except ValueError:
            count = None
        if count is None or isinstance(value, bool) or (count.dice and not dice):
            wanted = 'a whole number, dice such as "D6+2",' if dice else "a whole number"
            yield (*path, key), f'{key} must be {wanted} or a setting, and "{value}" is none of those'
        elif count.most > most or count.dice > _MOST_DICE:
            yield (*path, key), f"{key} may come to {count.most}, and the limit is {most}, with up to {_MOST_DICE} dice"
        elif not count.dice and count.plus < least:
            yield (*path, key), f"{key} must be at least {least}"
