"""A scenario: a script, played under its rule set. What the two rule sets do alike is here."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from functools import reduce
from typing import Generic

from typing_extensions import TypeVar

from game.core.dice import Dice
from game.core.errors import BadInput
from game.core.events import Event
from game.core.game import Game
from game.core.orders import Order, Preview
from game.core.prospects import Prospect
from game.core.steps import Steps
from game.core.views import Atmosphere, Banner, Briefing, Card, Model, Report, Site
from game.folders import MAPS
from game.rules.classic.roster.gang import Roster
from game.rules.classic.vehicles.tanks.records import TankRecord
from game.rules.common.battle import Battle, Feature, Outcome, Side, Unit
from game.rules.common.surveying.survey import Survey
from game.scenarios.checks.limits import count_faults
from game.scenarios.named_feature import Ending, NamedFeature, Options, Tallies
from game.scenarios.plot import briefing, objectives, verdict
from game.scenarios.plot import views as plot_views
from game.scenarios.plot.faults import plot_faults
from game.scenarios.plot.state import Plot, last_turn
from game.scenarios.script.format import Script, Value, names
from game.scenarios.script.settings import Setting, applies, settings_in
from game.table.terrain import Table

B = TypeVar("B", bound=Battle)
G = TypeVar("G", default=Roster)  # the roster of its `rules`
T = TypeVar("T")
TURN_LIMIT_RULE = "game.turn-limit"
_COLOURS = ("blue", "red", "green", "yellow", "purple", "white")


class Scenario(Generic[B, G]):
    state_type: type[B]
    turn_name: str

    def __init__(self, id: str, script: Script, named: Sequence[NamedFeature[B]]) -> None:
        self.id, self.script, self.named = id, script, tuple(named)
        self.title, self.goal, self.rules = script.title, script.about, str(script.rules)
        self.map = f"{MAPS.name}/{script.map}.tmx"  # if it is one of the game's own; a `Setup` has any other
        self.possible_sides = tuple(side.id for side in script.sides)
        self.gang_sides = tuple(side.id for side in script.sides if script.has_gang(side))
        self.guests = tuple(side.id for side in script.sides if names(side.guests_replace))  # a roster may join them
        self.bikers = tuple(side.id for side in script.sides if side.bikers)
        own = {setting.key: setting for setting in settings_in(script)}
        others = (*(setting for each in named for setting in each.settings_for(script)), *self._common_settings())
        self.settings = (*own.values(), *(setting for setting in others if setting.key not in own))
        self.sides = self.sides_for({})  # with the default options

    @property
    def has_gangs(self) -> bool:
        """Or else it brings all its own forces."""
        return bool(self.gang_sides)

    @property
    def has_roles(self) -> bool:
        """Its gangs' sides have ids that say what each is there to do."""
        return not set(self.gang_sides) <= set(_COLOURS)

    @property
    def features(self) -> tuple[type[Feature], ...]:
        """Those that its battles cannot do without."""
        return (Plot, *(state for each in self.named for state in each.state))

    def with_defaults(self, options: Options) -> dict[str, Value]:
        return {setting.key: setting.default for setting in self.settings} | dict(options)

    def sides_for(self, options: Options) -> tuple[str, ...]:
        """Those that play with these options. One that is left out has its default."""
        return tuple(side.id for side in self.script.sides if applies(side, self.with_defaults(options)))

    def labels(self, setting: Setting, gangs: Mapping[str, G]) -> dict[Value, str]:
        """The values that the set-up screen offers for one of `settings`."""
        plain: dict[Value, str] = {choice: str(choice).capitalize() for choice in setting.choices}
        return self._amended(plain, lambda each, so_far: so_far | each.labels(setting, self.script, gangs))

    def opening(self, table: Table, gangs: Mapping[str, G], options: Options) -> B:
        """The state before any die is rolled. `gangs` has a roster for each side with a gang, and for each group.

        Raises BadInput if the map or a gang will not do.
        """
        options = self.with_defaults(options)
        script = Plot.settle(self.script, options)
        for _, cause in count_faults(script):
            raise BadInput(f"{self.title}: {cause}.")
        table = self._amended(table, lambda each, so_far: each.table(so_far, script, gangs))
        gangs = self._amended(gangs, lambda each, so_far: each.gangs(script, so_far, options))
        sides = tuple(
            Side(side.id, getattr(gangs.get(side.id), "name", "") or side.name or side.id.replace("-", " ").title())
            for side in script.sides
        )
        return self._opening(table, Plot.on(table, script), sides, gangs, options)

    def step(self, battle: B) -> Steps[None]:
        """One action, from a rest point to the next."""
        for feature in self.named:
            if (yield from feature.step(battle)):
                return
        if self._is_setting_up(battle):
            yield from self._set_up(battle)
            return
        yield from self._play(battle)
        if turn_is_over := self._turn_is_over(battle):
            yield from objectives.count_the_turn(battle)
        yield from self._settle(battle)
        if outcome := (yield from self._verdict(battle, turn_is_over)):
            for feature in self.named:
                if (yield from feature.finish(battle, outcome)):
                    return
            yield from self._finish(battle, outcome)

    def _verdict(self, battle: B, turn_is_over: bool) -> Steps[Outcome | None]:
        when, left = f"in {self.turn_name.lower()} {battle.turn}", self.contenders(battle)
        if outcome := verdict.won_outright(battle, when):
            return outcome
        if not left or (len(left) == 1 and not verdict.plays_on_alone(battle, left[0])):
            why = f"{self._how_they_went(battle, left)} {when}."
            if left and Plot.of(battle).script.last_side == "takes-the-rest":
                yield from verdict.take_the_rest(battle, left[0], lambda unit: self._could_get_away(battle, unit))
            return verdict.outcome_as_it_stands(battle, left, why)
        if verdict.all_settled(battle):
            return verdict.outcome_as_it_stands(battle, left, f"Nothing was left to fight for {when}.")
        if turn_is_over and 0 < last_turn(battle) <= battle.turn:
            yield Event(TURN_LIMIT_RULE, f"{self.turn_name} {battle.turn} was the last.", tone="warning")
            why = f"Time ran out after {self.turn_name.lower()} {battle.turn}."
            return verdict.outcome_as_it_stands(battle, left, why)
        return None

    def _amended(self, value: T, amend: Callable[[NamedFeature[B], T], T]) -> T:
        return reduce(lambda so_far, feature: amend(feature, so_far), self.named, value)

    def _goal_in(self, battle: B) -> str:
        """With the turn limit that the players chose."""
        turn = self.turn_name.lower()
        return self.goal.replace(f"{turn} {Plot.of(battle).script.turn_limit}", f"{turn} {last_turn(battle)}")

    def briefing(self, battle: B) -> Briefing:
        return briefing.briefing(battle, self.turn_name)

    def starts(self, battle: B) -> tuple[Site, ...]:
        return tuple(briefing.starts(battle))

    def ground_notes(self, battle: B, side: str, move: Preview) -> tuple[str, ...]:
        """What the end of a move means for the ground that is to be held."""
        return tuple(briefing.ground_notes(battle, side, move))

    def is_news(self, event: Event) -> bool:
        """Whether no player should miss it."""
        return briefing.is_news(event)

    def tallies(self, battle: B) -> Tallies:
        """The scenario's own counts for one game, which `sim` adds up."""
        return self._amended(plot_views.tallies(battle), lambda each, so_far: so_far | each.tallies(battle))

    def faults(self, battle: B) -> Iterator[str]:
        """What is impossible in the scenario's own part of a state that was read from a file."""
        yield from plot_faults(battle)
        for feature in self.named:
            yield from feature.faults(battle)

    def start(self, opening: B, dice: Dice) -> Game[B]:
        return Game(self.step, opening, dice)

    # Each rule set gives the rest.

    def _common_settings(self) -> Sequence[Setting]:
        return ()

    def _opening(
        self, table: Table, plot: Plot, sides: tuple[Side, ...], gangs: Mapping[str, G], options: Options
    ) -> B:
        raise NotImplementedError

    def _is_setting_up(self, battle: B) -> bool:
        raise NotImplementedError

    def _set_up(self, battle: B) -> Steps[None]:
        raise NotImplementedError

    def _play(self, battle: B) -> Steps[None]:
        raise NotImplementedError

    def _turn_is_over(self, battle: B) -> bool:
        """Every side has had its part of the game turn."""
        raise NotImplementedError

    def _settle(self, battle: B) -> Steps[None]:
        """After each action: who has left, what is achieved, and the triggers."""
        raise NotImplementedError

    def contenders(self, battle: B) -> list[str]:
        """The sides that are still in the fight."""
        raise NotImplementedError

    def _how_they_went(self, battle: B, left: Sequence[str]) -> str:
        """Of the other sides: the start of a sentence."""
        raise NotImplementedError

    def _could_get_away(self, battle: B, unit: Unit) -> bool:
        """Unopposed, in the time that is left."""
        return True

    def _finish(self, battle: B, outcome: Outcome) -> Steps[None]:
        raise NotImplementedError

    def models(self, battle: B, only: Container[str] | None = None) -> Sequence[Model]:
        """With `only`, it leaves out the other fighters."""
        raise NotImplementedError

    def prospects(self, game: Game[B], order: Order, shown: Preview) -> Iterator[Prospect]:
        """Of a move, given its preview: ever fuller, a few milliseconds apart. The game must stay at its question."""
        raise NotImplementedError

    def card(self, battle: B, unit: str) -> Card:
        raise NotImplementedError

    def banner(self, battle: B) -> Banner:
        raise NotImplementedError

    def reports(self, battle: B) -> Sequence[Report]:
        raise NotImplementedError

    def survey(self, battle: B, unit: str) -> Survey:
        """The ground that a unit sees, its weapons' ranges and its charge reach."""
        raise NotImplementedError

    def enemy_sight(self, battle: B, side: str, mover: str = "") -> Survey:
        """What all who are against a side can see. The `mover` is left out of the way, for he will have moved."""
        raise NotImplementedError

    def watched_ground(self, battle: B, mover: str = "") -> Survey:
        """What overwatch, sentries and spotlights cover."""
        return Survey()

    def would_watch(self, battle: B, order: Order) -> Survey:
        """What an order would cover, if it sets a watch."""
        return Survey()

    def atmosphere(self, battle: B) -> Atmosphere:
        raise NotImplementedError

    def spoils(self, battle: B) -> Sequence[TankRecord]:
        """The vehicles that the winner takes away."""
        return ()

    def ending(self, battle: B) -> Ending:
        """Of a battle between classic gangs that is over."""
        raise NotImplementedError
