"""The Lab's choices so far."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.folders import MAPS
from game.gangs.finding import offered
from game.lab.fair.hunt import Hunt, values_of
from game.lab.position import StudyPosition
from game.lab.study.axes import DEFAULT_PLAYER, MAP, all_sides, axes_of, player_axis, varied
from game.lab.study.design import MOST_VARIANTS, Study, study_position, study_scenario
from game.play.new_tables import takes_new_tables
from game.play.setup import (
    STOLEN_TANKS,
    TURN_LIMIT,
    Setup,
    as_typed,
    begin,
    default_options,
    new_seed,
    opening,
    settings_of,
    sides_with_rosters,
)
from game.scenarios.match import HUMAN, Match
from game.scenarios.script.format import RANDOM, Value
from game.scenarios.script.settings import Setting
from game.storage.battles.frozen import thaw
from game.storage.rosters.tank_rosters import saved_tanks

MOST_GAMES = 100_000
_TURN_LIMITS = (0, 2, 4, 6, 8, 10, 12, 15, 20)
_SOME_NUMBERS = range(10)  # for an option that takes any
_COMPARED_AT_FIRST = 2

Design = Callable[[Path], Study]  # given where a position's save will be kept


class Form:
    """What every study needs. `games` and `seed` are as typed."""

    title: str
    about: str
    map: str

    def __init__(self) -> None:
        self.players: dict[str, str] = {}
        self.games, self.seed = "50", ""

    def sides(self) -> dict[str, str]:
        """Their names, by id, in the order of their colours."""
        raise NotImplementedError

    def match(self) -> Match:
        """For the sandbox. Raises BadInput."""
        raise NotImplementedError

    def design(self) -> Design:
        """It is slow, and may raise BadInput, so it is for the caller to run. Later changes do not reach it."""
        raise NotImplementedError

    @property
    def variants(self) -> int:
        return 1

    @property
    def total(self) -> int:
        return int(self.games) * self.variants

    def player(self, side: str) -> str:
        return self.players.get(side, DEFAULT_PLAYER)

    def fault(self) -> str:
        """Why the study cannot be run; empty if it can."""
        if not (_is_whole(self.games) and 1 <= int(self.games) <= MOST_GAMES):
            return f"The number of games must be from 1 to {MOST_GAMES:,}."
        if self.variants > MOST_VARIANTS:
            return f"That makes {self.variants} variants, and the limit is {MOST_VARIANTS}."
        return self.seed_fault()

    def seed_fault(self) -> str:
        is_sound = not self.seed.strip() or _is_whole(self.seed)
        return "" if is_sound else "The seed must be a whole number, or be left empty."

    def _players(self) -> dict[str, str]:
        return {side: self.player(side) for side in self.sides()}

    def _seed(self) -> int:
        return int(self.seed) if _is_whole(self.seed) else new_seed()


def _is_whole(typed: str) -> bool:
    return typed.strip().isdecimal()


class ScenarioForm(Form):
    def __init__(self, setup: Setup) -> None:
        super().__init__()
        scenario = setup.played
        self.setup = setup
        self.title, self.about, self.map = setup.title or scenario.title, setup.about or scenario.goal, scenario.map
        if isinstance(setup.map, Path):
            self.map = str(setup.map)
        self.options = default_options(scenario) | setup.options
        self.compared: dict[str, list[Value]] = {}
        self._gangs = {key: gang.name for key, gang in offered(scenario.rules).items()}
        self._tanks = [str(path) for path in saved_tanks()]
        self._names = {
            each.id: each.name for each in scenario.script.sides if each.name and not scenario.script.has_gang(each)
        }
        self._rosters = sides_with_rosters(scenario)
        self._settings = sorted(settings_of(scenario), key=lambda setting: setting.rule.startswith("house."))
        self._axes = axes_of(setup)
        self._maps: dict[Value, str] = {"": setup.map.name if setup.map else "As usual"}
        self._maps |= {path.stem: path.stem.replace("-", " ").title() for path in _maps_for(setup)}
        self._maps |= {RANDOM: "New each game"} if takes_new_tables(scenario) or setup.script else {}
        self.options.setdefault(MAP.key, MAP.default)

    def rows(self) -> list[Setting]:
        """All that can be compared. A player is chosen elsewhere, so has a row only while he is being compared."""
        players = [each for each in map(player_axis, self.sides()) if each.key in self.compared]
        return [*players, *[MAP] * (self._axes[MAP.key] is MAP), *self.settings()]

    def label(self, setting: Setting) -> str:
        side = self._side_played_by(setting)
        return f"Who plays {self.sides()[side]}" if side else setting.label

    def searchable(self) -> list[Setting]:
        """For a fair fight: numbers first, for they can be tuned."""
        found = (each for each in self.rows() if len(self.to_search(each)) > 1)
        return sorted(found, key=lambda each: type(each.default) is not int)

    def hunt(self, setting: Setting) -> Callable[[], Hunt]:
        """As with `design`, it is for the caller to run."""
        setup = replace(self._chosen(but=setting.key), players=self._players())
        return partial(Hunt, setup, setting, self.to_search(setting), self._seed())

    def to_search(self, setting: Setting) -> list[Value]:
        lit = self.compared.get(setting.key, [])
        return list(lit if len(lit) > 1 else values_of(self.setup, setting) or self.choices(setting))

    def use(self, setting: Setting, value: Value) -> None:
        self.compared.pop(setting.key, None)
        if side := self._side_played_by(setting):
            self.players[side] = str(value)
        else:
            self.options[setting.key] = value

    def _side_played_by(self, setting: Setting) -> str:
        return next((side for side in self.setup.played.possible_sides if player_axis(side) == setting), "")

    def settings(self) -> list[Setting]:
        """With the house rules last, and without the gangs of sides that do not play."""
        absent = set(self._rosters) - set(self.sides())
        return [setting for setting in self._settings if setting.key not in absent]

    def choices(self, setting: Setting) -> dict[Value, str]:
        """Labels, by value."""
        if setting is MAP:
            return self._maps
        given = self.options.get(setting.key, setting.default) if setting is TURN_LIMIT else None
        given = given or self.setup.options.get(setting.key, setting.default)
        if setting.key in self._rosters:
            gangs: dict[Value, str] = {"": "As usual"}
            gangs.update(self._gangs.items())
            return gangs | {given: gangs.get(given) or Path(str(given)).name}
        if setting is STOLEN_TANKS:
            return {"": "As usual", **{path: Path(path).stem for path in (*self._tanks, str(given)) if path}}
        if setting is TURN_LIMIT:
            return {turns: str(turns or "As usual") for turns in sorted({*_TURN_LIMITS, int(given)})}
        values = (
            (True, False) if isinstance(setting.default, bool) else setting.choices or sorted({*_SOME_NUMBERS, given})
        )
        return {value: as_typed(value).capitalize() for value in values}

    def set_map(self, path: Path) -> None:
        """Raises BadInput if the scenario cannot be played on it."""
        opening(replace(self._chosen(), map=path), 0)
        typed = path.stem if path.parent == MAPS else str(path)
        self._maps.setdefault(typed, path.name)
        self.options[MAP.key] = typed
        if MAP.key in self.compared and typed not in self.compared[MAP.key]:
            self.toggle_value(MAP, typed)

    def toggle_comparing(self, setting: Setting) -> None:
        """It begins with the chosen value and its neighbour."""
        if self.compared.pop(setting.key, None) is None:
            values = list(self.choices(setting))
            side = self._side_played_by(setting)
            first = max(0, values.index(self.player(side) if side else self.options[setting.key]) - (not side))
            first = max(0, min(first, len(values) - _COMPARED_AT_FIRST))
            self.compared[setting.key] = values[first : first + _COMPARED_AT_FIRST]

    def toggle_value(self, setting: Setting, value: Value) -> None:
        """The last one stays."""
        wanted = {*self.compared[setting.key]} ^ {value} or {value}
        self.compared[setting.key] = [each for each in self.choices(setting) if each in wanted]

    @property
    def variants(self) -> int:
        return math.prod(len(self.compared.get(each.key, (None,))) for each in self.rows())

    def sides(self) -> dict[str, str]:
        sides = all_sides(replace(self.setup, options=self.options), self.compared)
        return {side: self._names.get(side, side.capitalize()) for side in sides}

    def match(self) -> Match:
        return begin(self._chosen(), self._seed())

    def design(self) -> Design:
        compared = {each.key: self.compared[each.key] for each in self.rows() if each.key in self.compared}
        setup = replace(self._chosen(but=MAP.key * (MAP.key in compared)), players=self._players())
        study = partial(study_scenario, setup, compared, int(self.games), self._seed())
        return lambda save: study()

    def _chosen(self, but: str = "") -> Setup:
        """`but` is a key that is left as the set-up has it."""
        values = {each.key: self.options[each.key] for each in self.rows() if each.key in self.options}
        return varied(replace(self.setup, options={}), {key: value for key, value in values.items() if key != but})


def _maps_for(setup: Setup) -> list[Path]:
    """The game's other maps. One that is built round its own map needs markers that they lack."""
    scenario = setup.played
    own = setup.map or MAPS / Path(scenario.map).name
    fits = takes_new_tables(scenario) or setup.script
    return [path for path in sorted(MAPS.glob("*.tmx")) if fits and path != own]


class PositionForm(Form):
    def __init__(self, match: Match) -> None:
        super().__init__()
        scenario, state = match.scenario, match.game.state
        self._position, self._over = StudyPosition.of(match), state.over
        self._sides = {side.id: side.name for side in state.sides}
        self.players = {side: player for side, player in match.players.items() if player != HUMAN}
        self.title, self.map = scenario.title, scenario.map
        self.banner = scenario.banner(state)
        stage = f"{self.banner.turn_name} {state.turn}, {self.banner.phase}" if state.turn else "Deployment"
        self.about = f"{stage}. Every game goes on from here, with different dice."

    def sides(self) -> dict[str, str]:
        return self._sides

    def fault(self) -> str:
        return "This battle is over." if self._over else super().fault()

    def match(self) -> Match:
        return thaw(self._position.frozen)

    def design(self) -> Design:
        position, games, seed = replace(self._position, players=self._players()), int(self.games), self._seed()
        return lambda save: study_position(replace(position, file=save), games, seed)
