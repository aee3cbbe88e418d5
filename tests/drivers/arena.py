"""Small battles with scripted dice, played through the engine's door."""

from msgspec.structs import replace

from game.core.dice import ScriptedDice
from game.core.game import Game
from game.core.orders import Order
from game.rules.classic import house
from game.rules.classic.roster.gang import Recruit
from game.rules.classic.roster.profile import Profile
from game.rules.classic.state import ClassicBattle, Night
from game.rules.common.battle import Side
from game.scenarios import SCENARIOS
from game.scenarios.plot.state import Plot
from game.scenarios.script.format import AreaEntry
from game.table.terrain import Piece, Table

HOUSE_RULES = tuple(house.SWITCHES)


def box(kind, x0, y0, x1, y1, base=0.0, tall=0.0, name="", uphill=None):
    outline = ((x0, y0), (x1, y0), (x1, y1), (x0, y1))
    return Piece(0, name or kind, kind, outline, base, tall, uphill)


def ladder(x, y, base=0.0, tall=3.0):
    return box("ladder", x - 0.5, y - 0.5, x + 0.5, y + 0.5, base, tall)


def fighter(name, side, pos, *kit, role="ganger", facing=None, stats=None, **state):
    """His id is his name. Blue faces along +x and red along -x. `stats` overrides parts of the profile."""
    made = Recruit(name, role, kit).muster(name, side, "orlock")
    made.pos = (*map(float, pos), 0.0)[:3]
    made.facing = facing if facing is not None else 0.0 if side == "blue" else 180.0
    made.on_table = True
    if stats:
        made.profile = Profile(**{**{key: getattr(made.profile, key) for key in Profile.__struct_fields__}, **stats})
    for field, value in state.items():
        setattr(made, field, value)
    return made


def blue(name, pos, *kit, **more):
    return fighter(name, "blue", pos, *kit, **more)


def red(name, pos, *kit, **more):
    return fighter(name, "red", pos, *kit, **more)


def battle(*fighters, terrain=(), phase="movement", in_play=HOUSE_RULES, **state):
    """Blue's first turn on a 48" table. Bottle tests are left out unless `in_play` names them."""
    fields = {"turn": 1, "clock": 1, "active": "blue", "order": ("blue", "red"), **state}
    made = ClassicBattle(
        scenario="gang-fight",
        table=Table("Test table", (48.0, 48.0), tuple(terrain)),
        sides=(Side("blue", "Blues"), Side("red", "Reds")),
        in_play=tuple(in_play),
        phase=phase,
        fighters={each.id: each for each in fighters},
    )
    return with_fields(made, plot_of("gang-fight", made.table), **fields)


def plot_of(scenario, table, **options):
    """For a battle that is built by hand. Its table need have no zones."""
    scenario = SCENARIOS[scenario]
    script = Plot.settle(scenario.script, scenario.with_defaults(options))
    anywhere = AreaEntry(inset=0.0)
    return Plot.on(table, replace(script, areas={id: anywhere if a.zone else a for id, a in script.areas.items()}))


def with_fields(state, *features, **fields):
    """Gives it the features, and sets each field on whichever part of the battle holds it."""
    state.add(*features, *[Night()] * ("vision" in fields and not Night.find(state)))
    for field, value in fields.items():
        setattr(next((part for part in state.features.values() if hasattr(part, field)), state), field, value)
    return state


class Arena:
    """`arena["Ann"]` is a fighter as he stands now. Every call that may roll takes exactly the dice that it uses."""

    def __init__(self, *fighters, dice=(), **setting):
        self._dice = ScriptedDice(dice)
        self.game = Game(SCENARIOS["gang-fight"].step, battle(*fighters, **setting), self._dice)
        assert not self._dice.unused, f"unused dice: {list(self._dice.unused)}"

    def __getitem__(self, name):
        return self.game.state.fighters[name]

    @property
    def state(self):
        return self.game.state

    @property
    def question(self):
        return self.game.question

    def option(self, action, unit=""):
        return self.question.option(action, unit)

    def give(self, order, dice=()):
        self._dice.unused.extend(dice)
        events = self.game.answer(order)
        assert not self._dice.unused, f"unused dice: {list(self._dice.unused)}"
        return events

    def do(self, action, unit="", target="", path=(), facing=None, dice=()):
        return self.give(Order(action, unit, target, tuple((*map(float, p), 0.0)[:3] for p in path), facing), dice)

    def end_phase(self, dice=()):
        return self.do("end-phase", dice=dice)

    def events(self, rule):
        return [event for event in self.game.log if event.rule == rule]
