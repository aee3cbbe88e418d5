"""Keeps the prospect of the move that is pointed at, which fills in once the pointer rests."""

from collections.abc import Iterator

from game.core.orders import Order, Preview
from game.core.prospects import Prospect
from game.core.questions import Question
from game.ui.battle.session import Session
from game.ui.battle.spare_time import Job, Urgency


class Foreseer:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._asked: tuple[Question, Order] | None = None
        self._job: Job[None] | None = None
        self.prospect: Prospect | None = None  # as far as it is known
        self.last_whole: Prospect | None = None  # this move's, or meanwhile that of the unit's last: a panel's filling

    @property
    def is_stale(self) -> bool:
        return self.last_whole is not self.prospect

    def update(self, order: Order | None, preview: Preview | None) -> None:
        question = self._session.question
        if not (question and order and preview) or preview.refusal:
            self._asked = self._job = self.prospect = self.last_whole = None
        elif (question, order) != self._asked:
            if not self._asked or (self._asked[0], self._asked[1].unit) != (question, order.unit) or order.target:
                self.last_whole = None
            self._asked, self._job, self.prospect = (question, order), Job(self._work(order, preview)), None
        elif self._job:  # never in the frame that the pointer came, which has had the preview to work out
            self._session.spare_time.want(self._job, Urgency.PROSPECT)

    def _work(self, order: Order, preview: Preview) -> Iterator[None]:
        session = self._session
        for prospect in session.match.scenario.prospects(session.game, order, preview):
            self.prospect = prospect
            yield
        self.last_whole = self.prospect
