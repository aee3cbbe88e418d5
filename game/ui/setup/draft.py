"""The set-up screen's choices so far, and the opening state that they give."""

from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game import folders
from game.gangs.finding import Gang, find_gang, offered, random_gang
from game.play.new_tables import NewTable, takes_new_tables
from game.play.scenario_files import load_scenario_file
from game.play.setup import GANGS, STOLEN_TANKS, TURN_LIMIT, Prepared, Setup, new_seed, prepare, stolen_tanks, table_of
from game.scenarios import SCENARIOS
from game.scenarios.match import Match
from game.scenarios.plot import acts
from game.scenarios.script.format import Value
from game.scenarios.script.settings import Setting
from game.storage.rosters.tank_rosters import saved_tanks
from game.ui.menus.file_cards import title_of

RANDOM_GANG = "random"
_TURN_LIMITS = (4, 6, 8, 10, 12, 20)


class ScenarioOffer(NamedTuple):
    """A card on the set-up screen."""

    id: str
    title: str
    goal: str
    setup: Setup


def offers() -> list[ScenarioOffer]:
    found = [ScenarioOffer(each.id, each.title, each.goal, Setup(each.id)) for each in SCENARIOS.values()]
    about = "A story in three acts: Prison Break, Tank Park and Getaway. Survivors and tanks carry over."
    after = next(place for place, offer in enumerate(found, 1) if offer.id == acts.ACTS[-1])
    found.insert(after, ScenarioOffer("story", acts.TITLE, about, Setup(acts.ACTS[0], story=True)))
    return found


def file_offer(path: Path) -> ScenarioOffer:
    """Raises BadInput unless it is a scenario file that can be played."""
    setup = load_scenario_file(path)
    return ScenarioOffer(str(path), setup.title or title_of(path), setup.about or setup.played.goal, setup)


class SetupDraft:
    """A change that raises BadInput leaves the draft as it was."""

    def __init__(self, offer: ScenarioOffer) -> None:
        self.offer = offer
        self.scenario = offer.setup.played
        self.players: dict[str, str] = {}
        self.names: dict[str, str] = {}  # as typed
        self._seed = new_seed()
        self.sources: dict[str, str] = {}
        self.look_for_gangs()
        self._adopt(prepare(offer.setup))
        self.defaults = self.options

    def _adopt(self, prepared: Prepared) -> None:
        self.opening = prepared.opening(self._seed)
        self.gangs = prepared.gangs(self._seed)
        self.briefing, self.starts = self.scenario.briefing(self.opening), self.scenario.starts(self.opening)
        self.models = self.scenario.models(self.opening)
        self.cards = {model.id: self.scenario.card(self.opening, model.id) for model in self.models}
        late = [unit for unit in self.opening.units() if unit.side and unit.id not in self.cards]
        self.latecomers = [(unit, self.scenario.card(self.opening, unit.id)) for unit in late]  # such as sleepers
        # Every side's gang is named, so that changing one leaves the others. They need no longer be alike.
        unmirrored = {GANGS.key: GANGS.default} if prepared.options.get(GANGS.key) == "mirror" else {}
        chosen = {**self.gangs, **prepared.chosen}
        self._prepared = replace(prepared, chosen=chosen, options=prepared.options | unmirrored)
        ids = {gang: key for key, gang in reversed(self.offered.items())}
        for side in self.gangs:
            self.sources.setdefault(side, ids.get(chosen[side]) or str(prepared.options[side] or RANDOM_GANG))

    def look_for_gangs(self) -> None:
        self.offered = offered(self.scenario.rules)
        self._tank_files = [str(path) for path in saved_tanks()]

    @property
    def chosen(self) -> dict[str, Gang]:
        """The gangs as their rosters have them, before any name is changed to tell two apart."""
        return self._prepared.chosen

    @property
    def options(self) -> dict[str, Value]:
        return self._prepared.options

    @property
    def map(self) -> Path | NewTable | None:
        """None for the scenario's own."""
        now = self._prepared.setup.map
        return None if now == self._own_map else now

    @property
    def _own_map(self) -> Path | NewTable | None:
        return self.offer.setup.map if self.offer.setup.script else None

    @property
    def new_table(self) -> NewTable | None:
        """Where to start choosing one from. None if the scenario is built round its map."""
        now = self._prepared.setup.map
        if isinstance(now, NewTable):
            return replace(now.suited_to(self.scenario), seed=self._seed if now.seed is None else now.seed)
        return NewTable().suited_to(self.scenario) if takes_new_tables(self.scenario) else None

    def maps(self) -> dict[str, Path | NewTable | None]:
        """The game's own maps and any that was loaded, by name. A scenario built round its map is offered no other."""
        built_in = (each.map for each in SCENARIOS.values() if self.scenario.map == SCENARIOS["gang-fight"].map)
        paths = {title_of(path): folders.ROOT / path for path in built_in if path != self.scenario.map}
        now, own = self.map, self._own_map
        name = self.opening.table.title if isinstance(now, NewTable) else now.name if now else ""
        loaded = {name: now} if now and now not in paths.values() else {}
        return {"Random" if isinstance(own, NewTable) else title_of(own or self.scenario.map): None, **paths, **loaded}

    def labels(self, setting: Setting) -> dict[Value, str]:
        """What an option may be set to. A scenario file's own value is among them."""
        now = self.options[setting.key]
        if setting == STOLEN_TANKS:
            return {"": "The usual", **{path: title_of(path) for path in (*self._tank_files, str(now)) if path}}
        if setting != TURN_LIMIT:
            labels = self.scenario.labels(setting, self.gangs)
            return labels | {now: labels.get(now, str(now))}
        own = self.scenario.script.turn_limit
        usual = f"Usual ({own})" if own and isinstance(own, int) else "Full game"
        return {limit: str(limit or usual) for limit in sorted({0, int(now), *_TURN_LIMITS})}

    def set_option(self, key: str, value: Value) -> None:
        self.set_options({key: value})

    def set_options(self, values: dict[str, Value]) -> None:
        options = self.options | values
        self._adopt(replace(self._prepared, options=options, tanks=stolen_tanks(options)))

    def set_map(self, path: Path | NewTable | None) -> None:
        setup = replace(self._prepared.setup, map=path or self._own_map)
        self._adopt(replace(self._prepared, table=table_of(setup), setup=setup))

    def set_gang(self, side: str, source: str) -> None:
        """`source` is a ready-made gang's id, RANDOM_GANG, or a roster's path."""
        rules = self.scenario.rules
        gang = (
            random_gang(rules, Random(new_seed()), self.gangs[side])
            if source == RANDOM_GANG
            else find_gang(source, rules)
        )
        self._adopt(replace(self._prepared, chosen=self._prepared.chosen | {side: gang}))
        self.sources[side] = source

    def begin(self) -> Match:
        names = self._prepared.setup.names | {side: " ".join(name.split()) for side, name in self.names.items()}
        setup = replace(self._prepared.setup, players=dict(self.players), names=names)
        return replace(self._prepared, setup=setup).begin(self._seed)
