"""A bare river, y 19 to 29, with a bridge over it and a tower at each end. Blue's bank is the north one."""

from msgspec.structs import replace

from game.core.dice import ScriptedDice
from game.core.game import Game
from game.rules.classic.vehicles.boats.state import RULES, Boat, River
from game.rules.classic.vehicles.boats.water import new_spider
from game.scenarios import SCENARIOS
from game.scenarios.features.swing_bridge.state import Bridge, TollBridgeState
from game.table.terrain import Table, Zone, shared
from tests.drivers.arena import HOUSE_RULES, Arena, battle, blue, box, red, with_fields

EAST, SOUTH, WEST, NORTH = 360, 90, 180, 270
ARTILLERY = {2: 1, 4: 2, 6: 3, 8: 4, 10: 5, "misfire": 6}
SEATS = ("left-oar", "right-oar", "left-bow", "right-bow")
PIECES = (
    replace(box("impassable", 0, 19, 48, 29), sort="river"),
    replace(box("floor", 22, 17, 26, 31, base=9), sort="bridge"),
    box("wall", 23, 23, 25, 25, tall=8.9, name="Pier"),
    box("floor", 21, 13, 27, 17, base=9),
    box("floor", 21, 31, 27, 35, base=9),
)
ZONES = (Zone("north", box("", 0, 0, 48, 8).outline), Zone("south", box("", 0, 40, 48, 48).outline))


def table(*more, pieces=PIECES):
    return Table("Riverside", (48.0, 48.0), tuple(replace(p, id=n) for n, p in enumerate((*pieces, *more), 1)), ZONES)


def thrown(artillery, toward=EAST, hit=False):
    """The faces for an artillery die and a scatter die."""
    return [ARTILLERY[artillery], 5 if hit else 1, toward]


STILL = thrown("misfire")


def boat(x, y, *crew, name="boat", facing=0.0, **state):
    """It and its crew, who take the oars first."""
    made = Boat(id=name, name=name, side="blue", pos=(float(x), float(y), 0.0), facing=facing, on_table=True, **state)
    for fighter, seat in zip(crew, SEATS, strict=False):
        fighter.aboard, fighter.seat, fighter.pos = name, seat, made.seat_pos(seat)
    return (made, *crew)


def hand(name, *kit, s=3, **state):
    """A blue fighter for a boat."""
    return blue(name, (0, 0), *kit, stats={"s": s}, **state)


def spider(x, y, number=1, **state):
    return replace(new_spider(number), pos=(float(x), float(y), 0.0), on_table=True, **state)


def onlookers():
    """One a side, far from everything, so that each movement phase asks its question."""
    return blue("Bo", (46, 2)), red("Rex", (46, 46))


class Riverside(Arena):
    def __init__(self, *units, dice=(), terrain=(), bottling=False, crossing=None, **setting):
        boats = {unit.id: unit for unit in units if isinstance(unit, Boat)}
        in_play = (*HOUSE_RULES, RULES, *["classic.bottle"] * bottling)
        plain = battle(*(unit for unit in units if unit.id not in boats), in_play=in_play, **setting)
        fields = {
            "table": shared(table(*terrain)),
            "zones": (("blue", 0), ("red", 1)),
            "vehicles": plain.vehicles | boats,
        }
        state = with_fields(plain, River(), Bridge(), TollBridgeState(), **fields, **crossing or {})
        self._dice = ScriptedDice(dice)
        self.game = Game(SCENARIOS["toll-bridge"].step, state, self._dice)
        assert not self._dice.unused, f"unused dice: {list(self._dice.unused)}"

    def __getitem__(self, name):
        return self.state.unit(name)

    def said(self, rule):
        return " ".join(event.text for event in self.events(rule) if event.text)
