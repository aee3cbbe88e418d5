"""What a script says of its groups, in either rule set."""

from collections.abc import Mapping, Sequence
from itertools import cycle, islice
from typing import TypeVar

from game.core.errors import BadInput
from game.scenarios.script.amounts import count_of
from game.scenarios.script.format import GroupEntry, Script, Value, names

G = TypeVar("G")


def roll_call(group: GroupEntry, kinds: Sequence[str]) -> list[str]:
    """A name for each that its dice could bring, given those in its roster, which may be empty."""
    count = len(kinds) if group.count is None else count_of(group.count).most
    called = group.name or group.id.replace("-", " ").capitalize()

    def name(number: int, kind: str) -> str:
        if number < len(group.names):
            return group.names[number]
        if kind and count <= len(kinds):
            return kind
        return f"{kind or called} {number + 1}" if count > 1 else called

    return [name(number, kind) for number, kind in enumerate(islice(cycle(kinds), count))]


def is_rolled(group: GroupEntry) -> bool:
    return group.count is not None and count_of(group.count).dice > 0


def gangs_brought(script: Script, gangs: Mapping[str, G]) -> tuple[dict[str, G], set[str]]:
    """The sides' own gangs, and the ids of the groups whose place they take."""
    brought = {side.id: gangs[side.id] for side in script.sides if side.id in gangs}
    return brought, {group for side in brought for group in names(script.side(side).guests_replace)}


def check_guests(script: Script, gangs: Mapping[str, str], changed: Mapping[str, Value]) -> None:
    """`gangs` has each one's name, by side, and `changed` the options that are not at their defaults."""
    for side in (each for each in script.sides if each.id in gangs):
        for group in (each for each in script.groups if each.id in names(side.guests_replace)):
            if group.count in changed:
                what = script.settings[str(group.count)].label.lower() or group.id
                raise BadInput(f"{gangs[side.id]} takes the place of the {what}, so leave that option as it was.")
