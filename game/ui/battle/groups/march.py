"""A group's plan being carried out. It goes on only for as long as things go as they were shown."""

from collections import deque
from collections.abc import Callable, Sequence

from game.core.orders import Order
from game.core.questions import Question
from game.scenarios.match import Match
from game.ui.battle.groups.plan import Member, raises_the_alarm
from game.ui.battle.groups.summary import listed


class March:
    def __init__(self, match: Match, members: Sequence[Member], tell: Callable[[str], None]) -> None:
        assert match.game.question
        self._match, self._tell, self._side = match, tell, match.game.question.side
        self._waiting = deque(member for member in members if member.order)
        self._last: Member | None = None
        self._logged = len(match.game.log)

    @property
    def begun(self) -> bool:
        return self._last is not None

    def next_order(self, question: Question) -> Order | None:
        """None when it is over. If that is too soon, the player is told why."""
        models = {model.id: model for model in self._match.scenario.models(self._match.game.state)}
        if not self._waiting:
            if self._last and not self._last.arrived(models):
                self._tell(f"{models[self._last.unit].name} was stopped.")
            return None
        member, last, why = self._waiting[0], self._last, ""
        assert member.order
        if last and not last.arrived(models):
            why = f"{models[last.unit].name} was stopped."
        elif raises_the_alarm(self._match.game.log[self._logged :]):
            why = "The alarm is raised."
        elif question.side != self._side or question.preview(member.order).path != member.preview.path:
            why = f"{models[member.unit].name} can no longer go as shown."
        elif refusal := question.refusal(member.order):
            why = refusal
        if why:
            self._tell(f"{why} Still waiting: {listed([models[each.unit].name for each in self._waiting])}.")
            return None
        self._last = self._waiting.popleft()
        return member.order
