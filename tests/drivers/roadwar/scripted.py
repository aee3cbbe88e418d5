"""Road Wars from a scenario file's text, on a bare table."""

import msgspec

from game.core.dice import SeededDice
from game.core.orders import Order
from game.gangs.finding import script_rosters
from game.scenarios import scenario_from
from game.scenarios.match import HUMAN, Match
from game.scenarios.plot.areas import rectangle
from game.scenarios.roadwar.checks import faults
from game.scenarios.script.format import Script
from game.table.terrain import Table, Zone

CORNERS = {"north-west": (0, 0), "north-east": (38, 0), "south-west": (0, 26), "south-east": (38, 26)}
TABLE = Table(
    "Flats",
    (48.0, 36.0),
    (),
    tuple(Zone(name, rectangle(x, y, x + 10.0, y + 10.0)) for name, (x, y) in CORNERS.items()),
)
TWO_SIDES = 'sides = [{ id = "blue" }, { id = "red" }]\n'


def script_of(text):
    sides = "" if "sides = " in text else TWO_SIDES
    return msgspec.toml.decode(f'title = "Test"\nrules = "roadwar"\n{sides}{text}', type=Script)


def group(id, side, more):
    """Gangers with stub guns, named after it."""
    return f'{{ id = "{id}", side = "{side}", fighter = {{ kit = ["stub-gun"] }}, {more} }}'


class Scripted:
    """On 48" by 36", with a zone in each corner. Set-up takes its defaults, and the first side has priority."""

    def __init__(self, text, seed=1, set_up=True):
        script = script_of(text)
        assert not list(faults(script))
        self.scenario = scenario_from("test", script)
        self.game = self.scenario.start(self.scenario.opening(TABLE, script_rosters(script), {}), SeededDice(seed))
        while set_up and self.game.question and self.game.question.setup:
            self.game.answer(self.game.question.default)

    @property
    def state(self):
        return self.game.state

    @property
    def match(self):
        return Match(self.scenario, self.game, {side.id: HUMAN for side in self.state.sides}, 0)

    @property
    def winner(self):
        return self.state.outcome.winner if self.state.outcome else None

    def __getitem__(self, unit):
        return self.state.unit(unit)

    def order(self, action, unit="", target="", to=None):
        return Order(action, unit, target, ((*map(float, to), 0.0),) if to else ())

    def preview(self, *args, **more):
        return self.game.preview(self.order(*args, **more))

    def do(self, *args, **more):
        return self.game.answer(self.order(*args, **more))

    def idle_until(self, is_time):
        while not self.state.over and not is_time():
            self.game.answer(self.game.question.default or Order("end-phase"))

    def to_round(self, number, side=""):
        self.idle_until(lambda: self.state.turn >= number and side in ("", self.game.question.side))

    def endings(self):
        return {row[0]: row[1] for report in self.scenario.reports(self.state) for row in report.rows}
