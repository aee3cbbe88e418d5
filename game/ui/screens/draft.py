"""The set-up screen's choices so far, and the opening state that they give."""

from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game import folders
from game.lab.gangs import Gang, find_gang, offered, random_gang
from game.lab.setup import GANGS, Prepared, Setup, new_seed, prepare
from game.scenarios import SCENARIOS
from game.scenarios.gang_fight import GangFight
from game.scenarios.match import Match
from game.scenarios.scenario import Value
from game.table.tiled import load_table

RANDOM_GANG = "random"


class Offer(NamedTuple):
    """A card on the set-up screen."""

    id: str
    title: str
    goal: str
    setup: Setup


def offers() -> list[Offer]:
    found = [Offer(each.id, each.title, each.goal, Setup(each.id)) for each in SCENARIOS.values()]
    quick = Setup("gang-fight", options={GANGS.key: "quick"})
    found.insert(1, Offer("quick", "Quick fight", "Four a side: a short Gang Fight for a first evening.", quick))
    return found


def _map_name(path: str) -> str:
    return Path(path).stem.replace("-", " ").title()


class Draft:
    """A change that raises BadInput leaves the draft as it was."""

    def __init__(self, offer: Offer) -> None:
        self.offer = offer
        self.scenario = SCENARIOS[offer.setup.scenario]
        self.players: dict[str, str] = {}
        self.names: dict[str, str] = {}  # as typed
        self._seed = new_seed()
        prepared = prepare(offer.setup)
        # Every side's gang is named, so that changing one leaves the others.
        self._prepared = replace(prepared, chosen=dict(prepared.gangs(self._seed)))
        self._adopt(self._prepared)
        self.look_for_gangs()
        ids = {gang: key for key, gang in reversed(self.offered.items())}
        self.sources = {side: ids.get(gang, RANDOM_GANG) for side, gang in self.gangs.items()}

    def _adopt(self, prepared: Prepared) -> None:
        self.opening = prepared.opening(self._seed)
        self.gangs = prepared.gangs(self._seed)
        self.models = self.scenario.models(self.opening)
        self.cards = {model.id: self.scenario.card(self.opening, model.id) for model in self.models}
        self._prepared = prepared

    def look_for_gangs(self) -> None:
        self.offered = offered(self.scenario.rules)

    @property
    def chosen(self) -> dict[str, Gang]:
        """The gangs as their rosters have them, before any name is changed to tell two apart."""
        return self._prepared.chosen

    @property
    def options(self) -> dict[str, Value]:
        return self._prepared.options

    @property
    def map(self) -> Path | None:
        """None for the scenario's own."""
        return self._prepared.setup.map

    def maps(self) -> dict[str, Path | None]:
        """The game's own maps and any that was loaded, by name. A scenario built round its map is offered no other."""
        built_in = (each.map for each in SCENARIOS.values() if self.scenario.map == GangFight.map)
        paths = {_map_name(path): folders.ROOT / path for path in built_in if path != self.scenario.map}
        loaded = {self.map.name: self.map} if self.map and self.map not in paths.values() else {}
        return {_map_name(self.scenario.map): None, **paths, **loaded}

    def set_option(self, key: str, value: Value) -> None:
        self._adopt(replace(self._prepared, options=self.options | {key: value}))

    def set_map(self, path: Path | None) -> None:
        table = load_table(path or folders.ROOT / self.scenario.map)
        self._adopt(replace(self._prepared, table=table, setup=replace(self._prepared.setup, map=path)))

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
        names = {side: " ".join(name.split()) for side, name in self.names.items()}
        setup = replace(self._prepared.setup, players=dict(self.players), names=names)
        return replace(self._prepared, setup=setup).begin(self._seed)
