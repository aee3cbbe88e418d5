"""What a study is to play, and the commands that play it again."""

import itertools
import math
import os
import shlex
import subprocess
import sys
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game import folders
from game.core.errors import BadInput
from game.lab.position import StudyPosition
from game.lab.sim import MAX_TURNS, GamePlan
from game.lab.study.axes import MAP, Variations, described, player_axis, varied
from game.play.new_tables import NewTable
from game.play.setup import TURN_LIMIT, Prepared, Setup, as_typed, default_options, prepare
from game.scenarios.match import HUMAN
from game.scenarios.script.format import Value
from game.table.terrain import Table

MOST_VARIANTS = 12


class Variant(Struct, frozen=True):
    options: dict[str, Value]  # those that are varied
    plan: GamePlan
    players: dict[str, str]  # by side, in the scenario's order
    sides: tuple[str, ...]  # in the order of their colours
    table: Table

    @property
    def label(self) -> str:
        return described(self.options)

    def command(self, seed: int, *more: str) -> str:
        """The one that plays the game with this seed again, alone."""
        return _command(self, {}, "--seed", str(seed), *more)


class Study(Struct, frozen=True):
    title: str
    about: str
    variants: tuple[Variant, ...]
    games: int  # of each variant
    seed: int
    setup: Setup | None = None  # before anything is varied

    @property
    def total(self) -> int:
        return self.games * len(self.variants)

    @property
    def command(self) -> str:
        keys = self.variants[0].options
        values = {key: list(dict.fromkeys(variant.options[key] for variant in self.variants)) for key in keys}
        widest = max(self.variants, key=lambda variant: len(variant.players))
        if self.setup and MAP.key in values and isinstance(start := widest.plan.start, Prepared):
            start = replace(start, setup=replace(start.setup, map=self.setup.map))
            widest = replace(widest, plan=replace(widest.plan, start=start))
        return _command(widest, values, "--seed", str(self.seed), "--games", str(self.games))

    def keeping(self, **kept: Any) -> "Study":
        """With these fields of every variant's Plan changed."""
        variants = tuple(replace(each, plan=replace(each.plan, **kept)) for each in self.variants)
        return replace(self, variants=variants)


def _combinations(variations: Variations) -> list[dict[str, Value]]:
    if (count := math.prod(map(len, variations.values()))) > MOST_VARIANTS:
        raise BadInput(f"That makes {count} variants, and the limit is {MOST_VARIANTS}.")
    return [dict(zip(variations, values, strict=True)) for values in itertools.product(*variations.values())]


def study_scenario(setup: Setup, variations: Variations, games: int, seed: int, max_turns: int | None = None) -> Study:
    """A variant for each combination of the values. Raises BadInput if any of them cannot be played."""
    limits = variations.get(TURN_LIMIT.key) or [setup.options.get(TURN_LIMIT.key, 0)]
    last = max_turns or max(MAX_TURNS, *map(int, limits))
    variants, tables = [], dict[Path | NewTable | None, Table]()
    for place, values in enumerate(_combinations(variations)):
        chosen = varied(setup, values)
        prepared = prepare(chosen, tables.get(chosen.map))
        tables[chosen.map] = prepared.table
        prepared.opening(seed)  # to refuse now what every game would
        players = {side: chosen.players.get(side, HUMAN) for side in prepared.setup.sides}
        plan = GamePlan(prepared, seed, last, variant=place if variations else None)
        variants.append(Variant(values, plan, _programs(players), tuple(players), prepared.table))
    scenario = setup.played
    for side in set(scenario.possible_sides).difference(*(each.sides for each in variants)):
        if player_axis(side).key in variations:
            raise BadInput(f"The {side} side does not play, so it has no player to compare.")
    usual = default_options(scenario)
    changed = {key: value for key, value in setup.options.items() if value != usual[key] and key not in variations}
    terms = described({**({"map": prepared.table.title} if setup.map and MAP.key not in variations else {}), **changed})
    about = "\n".join(filter(None, (setup.about or scenario.goal, terms)))
    return Study(setup.title or scenario.title, about, tuple(variants), games, seed, setup)


def study_position(position: StudyPosition, games: int, seed: int, max_turns: int | None = None) -> Study:
    match = position.begin(seed)
    scenario, state = match.scenario, match.game.state
    if state.over:
        raise BadInput(f"{position.file}: the battle is over, so there is nothing left to study.")
    if max_turns and max_turns < state.turn:
        raise BadInput(f"--max-turns: the battle is already in turn {state.turn}.")
    plan = GamePlan(position, seed, max_turns or max(state.turn + MAX_TURNS, state.turn_limit))
    players = {side: position.players[side] for side in scenario.possible_sides if side in position.players}
    title = f"{scenario.title}, from {f'turn {state.turn}' if state.turn else 'deployment'}"
    about = "Every game goes on from the same position, with different dice."
    variant = Variant({}, plan, _programs(players), tuple(side.id for side in state.sides), state.table)
    return Study(title, about, (variant,), games, seed)


def _programs(players: dict[str, str]) -> dict[str, str]:
    if HUMAN in players.values():
        raise BadInput("--players: sim plays programs against each other. To play yourself, use the play command.")
    return {side: str(player) for side, player in players.items()}  # a report keeps only the name of a bot's file


def _command(variant: Variant, compared: Variations, *more: str) -> str:
    """Spelt out in full, so that it does not depend on a scenario file's staying as it is."""
    start, last = variant.plan.start, variant.plan.max_turns
    words = _setup_words(start, compared) if isinstance(start, Prepared) else [str(start.file)]
    words += ["--players", ",".join(variant.players.values())]
    words += ["--max-turns", str(last)] if last != MAX_TURNS else []
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)([*_program(), "sim", *words, *more])


def _program() -> list[str]:
    """As it was started, since `sump` may not be on the path."""
    started = Path(sys.argv[0])
    if started.parts[-2:] == ("game", "__main__.py"):
        return ["python", "-m", "game"]
    return ["python", "main.py"] if started.name == "main.py" else ["sump"]


def _setup_words(prepared: Prepared, compared: Variations) -> list[str]:
    setup, scenario = prepared.setup, prepared.setup.played
    words = [str(setup.file) if setup.script else scenario.id]
    if isinstance(setup.map, NewTable):
        words += ["--map", str(setup.map)]
    elif setup.map and setup.map != folders.ROOT / scenario.map:
        words += ["--map", setup.map.stem if setup.map.parent == folders.MAPS else str(setup.map)]
    for key, default in default_options(scenario).items():
        if key not in compared and prepared.options[key] != default:
            words += ["--set", f"{key}={as_typed(prepared.options[key])}"]
    for key, values in compared.items():
        words += ["--vary", f"{key}={','.join(map(as_typed, values))}"]
    return words
