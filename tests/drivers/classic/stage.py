"""Small raids and brawls with scripted dice, on a bare table with a zone at each edge."""

from msgspec.structs import replace

from game.core.dice import ScriptedDice
from game.core.game import Game
from game.play.setup import default_options
from game.rules.classic.roster.gang import Recruit, Roster
from game.rules.common.battle import Side
from game.scenarios import SCENARIOS
from game.scenarios.plot.alarm import Sentries
from game.scenarios.plot.prizes import Prize, Prizes
from game.table.terrain import Table, Zone, shared
from tests.drivers.arena import Arena, battle, box, fighter, plot_of, with_fields

_EDGES = {"north": (0, 0, 48, 8), "south": (0, 40, 48, 48), "west": (0, 0, 8, 48), "east": (40, 0, 48, 48)}
ZONES = tuple(Zone(name, box("wall", *map(float, corners)).outline) for name, corners in _EDGES.items())

ATTACKER, DEFENDER = "attacker", "defender"


def table(*pieces):
    return Table("Test table", (48.0, 48.0), pieces, ZONES)


class Stage(Arena):
    def __init__(self, state, dice=(), scenario=None):
        self._dice, self.scenario = ScriptedDice(dice), scenario or SCENARIOS[state.scenario]
        self.game = Game(self.scenario.step, state, self._dice)
        assert not self._dice.unused, f"unused dice: {list(self._dice.unused)}"

    def accept(self, dice=()):
        return self.give(self.question.default, dice)

    def rolls(self, label):
        return [event for event in self.game.log if event.roll == label]

    @property
    def ending(self):
        return self.scenario.ending(self.state)


def gang(name, size=3, kit=(), skills=(), territories=()):
    """A leader, and then gangers. The last has the skills."""
    fighters = [Recruit(f"{name}{n}", "ganger" if n else "leader", kit) for n in range(size)]
    return Roster(name, "orlock", (*fighters[:-1], replace(fighters[-1], skills=skills)), territories=territories)


def opening(scenario, *gangs, pieces=(), **options):
    scenario = SCENARIOS[scenario]
    options = default_options(scenario) | options
    return scenario.opening(table(*pieces), dict(zip(scenario.sides_for(options), gangs, strict=True)), options)


def raider(name, pos, *kit, **more):
    return fighter(name, ATTACKER, pos, *kit, **{"facing": 0.0, **more})


def guard(name, pos, *kit, **more):
    return fighter(name, DEFENDER, pos, *kit, **more)


def reserve(name):
    return guard(name, (0, 0), on_table=False, away="ready")


def _raid(scenario, rules, fighters, terrain, state):
    """The raiders' first turn. They came from the west."""
    plain = battle(*fighters, **{"active": ATTACKER, "order": (ATTACKER, DEFENDER), "zones": ((ATTACKER, 2),)})
    sides = (Side(ATTACKER, "Raiders"), Side(DEFENDER, "Guards"))
    fields = {"scenario": scenario, "table": shared(table(*terrain)), "sides": sides, "in_play": rules}
    return with_fields(plain, plot_of(scenario, fields["table"]), Sentries(), Prizes(prizes=()), **fields | state)


def rescue(*fighters, rules=(), terrain=(), dice=(), **state):
    """Cal is tied up in the middle of the table, and every guard on it is a sentry."""
    captive = raider("Cal", state.pop("captive_at", (24, 24)), on_table=False, away="absent")
    sentries = [each for each in fighters if each.side == DEFENDER and each.on_table and not state.get("alarm_clock")]
    for sentry in sentries:
        sentry.distracted = True
    state = {"prizes": (Prize(0, "Cal", "tied"),), "sentries": tuple(each.id for each in sentries), **state}
    state["groups"] = {"captive": (state["prizes"][0].unit,)}
    return Stage(_raid("rescue", rules, (*fighters, captive), terrain, state), dice)


def looting(*fighters, loot, rules=(), dice=(), **state):
    """`loot` has a spot for each counter, or a Prize."""
    prizes = (each if isinstance(each, Prize) else Prize(n, "", "lying", (*each, 0)) for n, each in enumerate(loot))
    state = {"prizes": tuple(prizes), "alarm_clock": 0, **state}
    return Stage(_raid("loot-and-pillage", rules, fighters, (), state), dice)
