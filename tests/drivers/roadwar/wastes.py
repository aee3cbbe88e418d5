"""Small Road War battles with scripted dice, played through the engine's door."""

import msgspec
from msgspec.structs import replace

from game.core.dice import ScriptedDice
from game.core.game import Game
from game.core.orders import Order
from game.rules.common.battle import Side
from game.rules.roadwar.roster.gang import Recruit
from game.rules.roadwar.state import RoadBattle
from game.scenarios import SCENARIOS
from game.scenarios.match import HUMAN, Match
from game.storage.battles.save_format import Save, pack
from game.table.terrain import Table
from tests.drivers.arena import Arena, box, plot_of

__all__ = ["Wastes", "battle", "blue", "box", "fighter", "red", "saved"]


def fighter(name, side, pos, *kit, role="ganger", facing=None, stats=None, **state):
    """Ready, unarmoured unless the kit says so, and with the name as id. Blue faces along +x and red along -x."""
    made = Recruit(name, role, kit).muster(name, side, "nomad")
    made.pos = (*map(float, pos), 0.0)[:3]
    made.facing = facing if facing is not None else 0.0 if side == "blue" else 180.0
    made.on_table = made.ready = True
    made.armour = Recruit(name, "juve", kit).muster(name, side, "nomad").armour
    made.profile = replace(made.profile, **(stats or {}))
    for field, value in state.items():
        setattr(made, field, value)
    return made


def blue(name, pos, *kit, **more):
    return fighter(name, "blue", pos, *kit, **more)


def red(name, pos, *kit, **more):
    return fighter(name, "red", pos, *kit, **more)


def battle(*fighters, rigs=(), terrain=(), **state):
    """Blue to activate in round 1, on a bare 72" by 48" table."""
    made = RoadBattle(
        table=Table("Test table", (72.0, 48.0), tuple(terrain)),
        sides=(Side("blue", "Blues"), Side("red", "Reds")),
        fighters={each.id: each for each in fighters},
        rigs={each.id: each for each in rigs},
        **{"scenario": "road-war", "turn": 1, "active": "blue", "priority": "blue", "phase": "action", **state},
    )
    made.add(plot_of(made.scenario, made.table))
    return made


class Wastes(Arena):
    """`wastes["Ann"]` is a unit as it stands now. Every call that may roll takes exactly the dice that it uses.

    Each side has a Ready spare in a far corner, so that a casualty ends neither the round nor the battle.
    """

    def __init__(self, *fighters, dice=(), spares=True, **setting):
        extras = (blue("Blue spare", (1, 47)), red("Red spare", (71, 47))) if spares else ()
        self._dice = ScriptedDice(dice)
        self.game = Game(SCENARIOS["road-war"].step, battle(*fighters, *extras, **setting), self._dice)
        assert not self._dice.unused, f"unused dice: {list(self._dice.unused)}"

    def __getitem__(self, name):
        return self.game.state.unit(name)

    def fire(self, shooter, target, dice=(), slot=0, mode=0):
        return self.do(f"fire:{shooter}/{slot}:{mode}", shooter, target, dice=dice)

    def aim(self, shooter, target, slot=0, mode=0):
        """The preview of that shot."""
        return self.game.preview(Order(f"fire:{shooter}/{slot}:{mode}", shooter, target))


def saved(table):
    match = Match(SCENARIOS["road-war"], table.game, {"blue": HUMAN, "red": HUMAN}, 0)
    return msgspec.json.decode(msgspec.json.encode(pack(match, 1.0)), type=Save)
