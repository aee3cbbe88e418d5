"""The positions of "Show me", as `assets/showme/` has them. docs/rulebook.md describes the keys."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.core.events import Event
from game.folders import ASSETS
from game.rules.common.battle import Battle
from game.teaching.moves import MOVE_KEYS, WrittenOrder, read_move
from game.teaching.show_me.guides import GuideKind
from game.teaching.staging import stage

# What a roll must be: "pass" or "fail", a total, the least and the greatest total, or a face such as "misfire".
Wish = int | str | tuple[int, int]


class ShowStep(Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    """`dice` and `at_first` are keyed by what the dice are rolled for, and apply to the step's first such roll."""

    say: str
    move: dict[str, Any] = {}  # with none, the first step is what happens unasked and a later one the next turn
    dice: dict[str, Wish] = {}  # what it takes to reach the rule
    at_first: dict[str, Wish] = {}  # what makes the first showing a telling one
    guides: dict[str, GuideKind] = {}  # by unit: what is drawn on the table before the order
    from_the_side: bool = False  # its shot is shown that way too


class Show(Struct, frozen=True):
    rule: str
    position: dict[str, Any]
    steps: tuple[ShowStep, ...]
    stars: tuple[str, ...]  # the names of the units that the camera keeps in view
    card: str  # the name of one whose card shows from the start
    seen_in: str = ""  # the rule whose events show this one, if it has none of its own

    @property
    def logged_as(self) -> str:
        return self.seen_in or self.rule

    def opening(self) -> Battle:
        return stage(self.position, self.rule)

    def moves(self, opening: Battle) -> list[WrittenOrder | None]:
        return [read_move(step.move, opening, self.rule) if step.move else None for step in self.steps]

    def is_in(self, event: Event) -> bool:
        """Whether the rule is seen at work in the event."""
        rule = self.logged_as
        return (event.rule == rule and bool(event.text)) or any(m.rule == rule for m in event.modifiers)


def granted(wish: Wish, event: Event) -> bool:
    if wish in ("pass", "fail"):
        return event.passed == (wish == "pass")
    if isinstance(wish, str):
        return wish in event.dice
    least, most = (wish, wish) if isinstance(wish, int) else wish
    numbers = [face for face in event.dice if isinstance(face, int)]
    return bool(numbers) and least <= sum(numbers) <= most


@cache
def shows() -> dict[str, Show]:
    """By rule."""
    return {rule: _show(rule, table, stars) for rule, table, stars in positions(ASSETS / "showme")}


def positions(folder: Path) -> Iterator[tuple[str, dict[str, Any], tuple[str, ...]]]:
    """The name of each table in the folder's files, the table, and the names of the units that are its own.

    A file's `every` table goes into each of its positions, and its `cast` describes units by name.
    """
    for file in sorted(folder.glob("*.toml")):
        tables = tomllib.loads(file.read_text("utf-8"))
        every, cast = tables.pop("every"), tables.pop("cast", {})
        for key, own in tables.items():
            table = _merged(every, own)
            listed = table.get("units", {}).items()
            units = [{"name": name} | _merged(cast.get(name, {}), unit) for name, unit in listed if unit is not False]
            stars = tuple(name for name in own.get("units", ()) if name not in every.get("units", ()))
            yield key, table | {"units": units}, stars


def _show(rule: str, position: dict[str, Any], stars: tuple[str, ...]) -> Show:
    steps, card = tuple(map(_step, position.pop("steps"))), position.pop("card", "")
    return Show(rule, position, steps, stars, card, position.pop("seen-in", ""))


def _step(fields: dict[str, Any]) -> ShowStep:
    move = {key: value for key, value in fields.items() if key in MOVE_KEYS}
    return msgspec.convert({key: fields[key] for key in fields.keys() - move.keys()} | {"move": move}, ShowStep)


def _merged(usual: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    both = {key for key in own if isinstance(own[key], dict) and isinstance(usual.get(key), dict)}
    return usual | own | {key: _merged(usual[key], own[key]) for key in both}
