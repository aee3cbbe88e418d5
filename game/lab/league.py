"""A whole campaign between programs."""

from collections import Counter
from collections.abc import Callable, Iterator

from game.bots.manager import manage
from game.campaign import challenge
from game.campaign.season import Season
from game.core.events import Event
from game.lab.sim import Cancelled, rules_fired
from game.play.campaign.battles import awaited_battle, conclude, resolve


class League:
    """Bots take a campaign on, and count what happens."""

    def __init__(self, season: Season) -> None:
        self.season = season
        self.errors: list[str] = []
        self.unfinished = 0
        self.rules_fired: Counter[str] = Counter()

    @property
    def battles(self) -> int:
        return len(self.season.state.history)

    def play(self, battles: int, cancelled: Callable[[], bool] = lambda: False) -> Iterator[list[Event]]:
        """Until it has had so many. Yields the events between battles, an answer's at a time.

        Once `cancelled`, it stops at the league, or on the eve of the one that was being fought.
        """
        season, events = self.season, list(self.season.game.log)
        while True:
            self.rules_fired.update(rules_fired([event for event in events if event.text]))
            yield events
            if season.question.topic == challenge.TOPIC:
                self._inspect_rosters()
                if self.battles >= battles or cancelled():
                    return
            try:
                events = self._fight(cancelled) if season.awaits_battle else season.answer(manage(season))
            except Cancelled:
                return
            except Exception as error:  # the campaign's state cannot be trusted after this
                self._failed(f"{type(error).__name__}: {error}")
                return

    def _fight(self, cancelled: Callable[[], bool]) -> list[Event]:
        """A battle that fails is counted, and ends as it stood."""
        match = awaited_battle(self.season)
        try:
            for _ in resolve(match):
                if cancelled():
                    raise Cancelled
        except Cancelled:
            raise
        except Exception as error:
            self._failed(f"{match.scenario.id}: {type(error).__name__}: {error}")
        self.rules_fired.update(rules_fired(match.game.log))
        self.unfinished += not match.game.state.over
        return conclude(self.season, match)

    def _inspect_rosters(self) -> None:
        for gang in self.season.state.gangs.values():
            for fault in self.season.roster(gang.id).faults():
                self._failed(f"{gang.name} is illegal: {fault}")

    def _failed(self, cause: str) -> None:
        self.errors.append(f"Battle {self.season.state.turn}: {cause}")
