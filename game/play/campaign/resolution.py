"""A campaign's battle that is left to the bots."""

import threading
from concurrent.futures import ThreadPoolExecutor

from game.play.campaign.battles import resolve
from game.scenarios.match import Match


class Resolution:
    """Bots fight a battle out on another thread. Nobody else may touch the match until it is `done`."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.turn = 0
        self.latest: list[str] = []  # the log's last lines
        self._stop = threading.Event()
        worker = ThreadPoolExecutor(1)
        self.done = worker.submit(self._fight)
        worker.shutdown(wait=False)

    def stop(self) -> None:
        self._stop.set()

    def _fight(self) -> None:
        for turn in resolve(self.match):
            self.turn = turn
            if self._stop.is_set():
                return
            self.latest = [event.text for event in self.match.game.log[-60:] if event.text and not event.cue][-3:]
