"""A search for a fair fight, with the games that it asks for."""

from collections.abc import Generator, Sequence

from game.core.errors import BadInput
from game.gangs.finding import offered
from game.lab.fair.search import USUAL_GAMES, Search, Trial
from game.lab.sim import PlayedGame
from game.lab.study.axes import shown
from game.lab.study.design import study_scenario
from game.lab.study.workers import Switch, players
from game.play.setup import TURN_LIMIT, Setup, sides_with_rosters
from game.scenarios.script.format import Value
from game.scenarios.script.settings import Setting

_TURN_LIMITS = range(1, 21)


def values_of(setup: Setup, setting: Setting) -> Sequence[Value]:
    """Those to search, if the player names none. Empty if he must."""
    if setting is TURN_LIMIT:
        return _TURN_LIMITS
    if setting.key in sides_with_rosters(setup.played):
        return list(offered(setup.played.rules))
    return (True, False) if isinstance(setting.default, bool) else setting.choices


class Hunt:
    def __init__(
        self,
        setup: Setup,
        setting: Setting,
        values: Sequence[Value],
        seed: int,
        most_games: int = USUAL_GAMES,
        max_turns: int | None = None,
    ) -> None:
        """Values that cannot be played are left out. Raises BadInput if none can."""
        self.setting, self.seed, self.most_games = setting, seed, most_games
        self.variants, self.refused, self.errors = {}, dict[Value, str](), 0
        for value in values:
            try:
                self.variants[value] = study_scenario(setup, {setting.key: [value]}, 1, seed, max_turns).variants[0]
            except BadInput as error:
                self.refused[value] = str(error)
        if not self.variants:
            raise BadInput(next(iter(self.refused.values()), f"{setting.key} has no values to search."))
        self.search = Search([Trial(value, len(variant.sides)) for value, variant in self.variants.items()])
        sides = next(iter(self.variants.values())).sides
        script = setup.played.script
        own = {each.id: each.name for each in script.sides if not script.has_gang(each)}
        self.side = sides[0]
        self.names = [own.get(side) or side.capitalize() for side in sides]

    def label(self, trial: Trial) -> str:
        return f"{self.setting.label}: {shown(trial.value)}"

    def play(self, cancel: Switch, jobs: int | None) -> Generator[PlayedGame, None, None]:
        """Every game has a seed of its own, so what one value showed says nothing of the next one's dice.

        `jobs` is as `players` takes it, and does not change the answer.
        """
        search = self.search
        with players(cancel, jobs) as play:
            while not cancel.thrown() and (batch := search.next_games()[: self.most_games - search.games]):
                trials = dict(enumerate(batch, search.games))
                for game in play((self.variants[trial.value].plan, number) for number, trial in trials.items()):
                    self.errors += bool(game.error)
                    search.add(trials[game.number], game.winner == self.side if game.winner else None)
                    yield game
