"""A new table in place of a map: `random`, or in full `random:wastes:60x48:7`."""

import re
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.core.errors import BadInput
from game.scenarios.scenario import Scenario
from game.scenarios.script.format import RANDOM
from game.storage.typed.spelling import letters, quoted, recognise
from game.table.new import THEMES, check_size, make_table, size_from
from game.table.terrain import Table

_THEME_OF = {"classic": "underhive", "roadwar": "wastes"}
_ORDINARY_MAPS = ("maps/underhive.tmx", "maps/ash-wastes.tmx")


class NewTable(Struct, frozen=True):
    """A theme or size that is left out follows the scenario. Without a seed, each game makes a table from its own."""

    theme: str = ""
    size: tuple[int, int] | None = None
    seed: int | None = None

    def __str__(self) -> str:
        """As it is typed."""
        size = f"{self.size[0]}x{self.size[1]}" if self.size else ""
        return ":".join(filter(None, (RANDOM, self.theme, size, "" if self.seed is None else str(self.seed))))

    @property
    def name(self) -> str:
        return "A new table each game" if self.seed is None else f"New table {self.seed}"

    @property
    def inches(self) -> tuple[int, int]:
        return self.size or THEMES[self.theme].usual

    def suited_to(self, scenario: Scenario[Any]) -> "NewTable":
        """With a theme and a size. Raises BadInput if the size is outside the theme's limits."""
        themed = replace(self, theme=self.theme or _THEME_OF[scenario.rules])
        check_size(themed.theme, themed.inches)
        return replace(themed, size=themed.inches)

    def table(self, game_seed: int) -> Table:
        return make_table(self.theme, self.inches, game_seed if self.seed is None else self.seed)

    def common_ground(self) -> Table:
        """What all of its games share: the table itself, or else a bare one of its size."""
        return Table(self.name, self.inches) if self.seed is None else self.table(self.seed)


def takes_new_tables(scenario: Scenario[Any]) -> bool:
    """Rather than being built round a map of its own."""
    return scenario.map in _ORDINARY_MAPS


def refusal_of(error: BadInput, scenario: Scenario[Any], table: Table) -> BadInput:
    """A fault of the table is told without its name, which would mean nothing."""
    cause = str(error).removeprefix(f"{table.title}: ").removeprefix(": ")
    return error if cause == str(error) else BadInput(f"{scenario.title} cannot be played on a new table. {cause}")


def new_table_from(typed: str, place: str) -> NewTable | None:
    """None if it names a map instead."""
    first, *parts = (part.strip() for part in typed.split(":"))
    if letters(first) != RANDOM:
        return None
    wanted = NewTable()
    for part in parts:
        if size := size_from(part):
            wanted = replace(wanted, size=size)
        elif re.fullmatch(r"[0-9]{1,19}", part):
            wanted = replace(wanted, seed=int(part))
        elif re.match(r"[-0-9]", part):
            raise BadInput(f"{place}: {quoted(part)} is neither a size in whole inches, such as 48x36, nor a seed.")
        else:
            wanted = replace(wanted, theme=recognise(part, THEMES, "theme", place))
    return wanted
