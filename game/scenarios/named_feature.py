"""What only some scenarios have, and no key of a file can describe. A file asks for one by its name."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct

from game.core.space import Pos
from game.core.steps import Steps
from game.core.views import Atmosphere, Banner, Model, Report
from game.rules.common.battle import Battle, Feature, Outcome
from game.rules.common.surveying.survey import Survey
from game.scenarios.script.format import Script, Value
from game.scenarios.script.settings import Setting
from game.table.terrain import Table

B = TypeVar("B", bound=Battle)
Options = Mapping[str, Value]
Tallies = dict[str, dict[str, int]]


class Ending(Struct, frozen=True, kw_only=True):
    """What a finished battle between gangs means for them, besides what befell each fighter."""

    order: tuple[str, ...]  # the sides: the winner, then the last to leave, and so on
    draw: bool = False
    freed: tuple[str, ...] = ()  # the ids of captives and captured bikes that got away
    loot: dict[str, int] = {}  # by side: counters carried off, bikes apart
    bikes_taken: dict[str, tuple[str, ...]] = {}  # by side: the ids of bikes carried off as loot
    bridge: str = ""  # the side that has claimed the toll bridge
    spider_eyes: dict[str, int] = {}  # by side: how many spiders' eyes


class NamedFeature(Generic[B]):
    """Override what you need. Its rules attach at the named points, as any others do."""

    name: str
    rules = "classic"
    settings: tuple[Setting, ...] = ()  # a file's setting with the same key replaces one
    state: tuple[type[Feature], ...] = ()  # what its battles cannot do without
    needs_features: tuple[str, ...] = ()
    makes_groups: tuple[str, ...] = ()
    calls_groups: tuple[str, ...] = ()  # the file must have them, and they wait until it calls them

    def settings_for(self, script: Script) -> Sequence[Setting]:
        return self.settings

    def labels(self, setting: Setting, script: Script, gangs: Mapping[str, Any]) -> dict[Value, str]:
        return {}

    def table(self, table: Table, script: Script, gangs: Mapping[str, Any]) -> Table:
        """The one to play on. Raises BadInput if the map will not do."""
        return table

    def gangs(self, script: Script, gangs: Mapping[str, Any], options: Options) -> Mapping[str, Any]:
        return gangs

    def set_out(self, battle: B, options: Options) -> None:
        """Once the forces are mustered."""

    def step(self, battle: B) -> Steps[bool]:
        """Whether it has taken this step in place of the usual one."""
        yield from ()
        return False

    def before_action(self, battle: B) -> Steps[None]:
        yield from ()

    def after_action(self, battle: B, began_turn: bool) -> Steps[None]:
        yield from ()

    def finish(self, battle: B, outcome: Outcome) -> Steps[bool]:
        """Whether it sees to the end of the battle itself."""
        yield from ()
        return False

    # Each of these is given what the scenario would say, and has its word.

    def models(self, battle: B, shown: Sequence[Model]) -> Sequence[Model]:
        return shown

    def banner(self, battle: B, shown: Banner) -> Banner:
        return shown

    def atmosphere(self, battle: B, shown: Atmosphere) -> Atmosphere:
        return shown

    def watched_ground(self, battle: B, shown: Survey) -> Survey:
        return shown

    def report(self, battle: B, shown: Report) -> Report:
        return shown

    def ending(self, battle: B, ending: Ending) -> Ending:
        return ending

    def claims(self, battle: B) -> Sequence[Pos]:
        """The middle of any ground where the winner must have someone standing, to get all that he came for."""
        return ()

    def tallies(self, battle: B) -> Tallies:
        return {}

    def faults(self, battle: B) -> Iterator[str]:
        yield from ()
