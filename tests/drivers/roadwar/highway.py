"""Small battles between vehicles, with scripted dice, played through the engine's door."""

from msgspec.structs import replace

from game.core.dice import ScriptedDice
from game.core.game import Game
from game.core.orders import Order
from game.rules.common.battle import Side
from game.rules.roadwar.roster.gang import Recruit
from game.rules.roadwar.state import RoadBattle
from game.rules.roadwar.vehicles.design import Fitting, RigDesign
from game.rules.roadwar.vehicles.legality import design_faults
from game.rules.roadwar.vehicles.state import new_rig, seat_id
from game.scenarios import SCENARIOS
from game.table.terrain import Table
from tests.drivers.arena import plot_of


def person(name, side, pos=(0, 0), *kit, skills=(), **state):
    """A ganger with no armour: M5, WS 4+, BS 4+, S3, T3, W1, I 4+, and 7+ for Cool, Willpower and Intelligence."""
    made = Recruit(name, "ganger", kit, skills).muster(name, side, "nomad")
    made.pos, made.on_table, made.ready, made.armour = (*map(float, pos), 0.0)[:3], True, True, None
    for field, value in state.items():
        setattr(made, field, value)
    return made


def vehicle(name, side, pos, *crew, hull="medium", drive="wheels", facing=0.0, mounts=(), gear=(), hurt=None, **state):
    """The vehicle and its crew, in seat order. `hurt` gives components their (Toughness, Wounds)."""
    design = RigDesign(name, hull, drive, tuple(mounts), tuple(map(Fitting, gear)))
    assert not design_faults(design)
    rig = new_rig(name, side, design)
    rig.pos, rig.facing, rig.on_table = (*map(float, pos), 0.0)[:3], facing, True
    left = hurt or {}
    rig.components = tuple(
        replace(part, toughness=left[part.id][0], wounds=left[part.id][1]) if part.id in left else part
        for part in rig.components
    )
    for field, value in state.items():
        setattr(rig, field, value)
    riders = []
    for number, each in enumerate(crew):
        if each:
            rider = person(each, side) if isinstance(each, str) else each
            rider.aboard, rider.seat, rider.facing = name, seat_id(number), facing
            rider.pos = rig.spot(rig.station(rider.seat).at)
            riders.append(rider)
    return [rig, *riders]


class Highway:
    """Blue is to act in round 1. Each side has a bystander far away, so that neither the round nor the battle ends."""

    def __init__(self, *units, terrain=(), scenario="road-war", sides=("blue", "red"), dice=(), **state):
        flat = [each for unit in units for each in (unit if isinstance(unit, list) else [unit])]
        flat += [person("Blue lookout", sides[0], (1, 47)), person("Red lookout", sides[1], (71, 47))]
        battle = SCENARIOS[scenario].state_type(
            scenario=scenario,
            table=Table("Test road", (72.0, 48.0), tuple(terrain)),
            sides=tuple(Side(side, side.capitalize()) for side in sides),
            fighters={each.id: each for each in flat if not hasattr(each, "build")},
            rigs={each.id: each for each in flat if hasattr(each, "build")},
            **{"turn": 1, "active": sides[0], "priority": sides[0], "phase": "action", **state},
        )
        self._dice = ScriptedDice(dice)
        battle.add(plot_of(scenario, battle.table))
        self.game = Game(SCENARIOS[scenario].step, battle, self._dice)

    def __getitem__(self, name):
        return self.state.unit(name)

    @property
    def state(self) -> RoadBattle:
        return self.game.state

    def option(self, action, unit=""):
        return self.game.question.option(action, unit)

    def order(self, action, unit="", target="", to=None, facing=None):
        return Order(action, unit, target, ((*map(float, to), 0.0)[:3],) if to else (), facing)

    def preview(self, *args, **more):
        return self.game.preview(self.order(*args, **more))

    def do(self, *args, dice=(), **more):
        self._dice.unused.extend(dice)
        events = self.game.answer(self.order(*args, **more))
        assert not self._dice.unused, f"unused dice: {list(self._dice.unused)}"
        return events

    def gun(self, unit, weapon):
        """The action that fires it at a target."""
        return next(each.action for each in self.game.question.options_for(unit) if each.weapon == weapon)

    def needs(self, unit, weapon, target):
        shown = self.preview(self.gun(unit, weapon), unit, target)
        assert not shown.refusal, shown.refusal
        return next(check.needs for check in shown.checks if check.label == "To hit")

    def fired(self, rule):
        return any(e.rule == rule or any(m.rule == rule for m in e.modifiers) for e in self.game.log)
