"""Tanks and crews on a bare table, with scripted dice. Blue is untrained, like the cult; red is trained."""

from game.core.dice import ScriptedDice
from game.core.game import Game
from game.core.orders import Order
from game.rules.classic import turn
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.state import ON_TOP
from game.rules.classic.vehicles.tanks.designs import designs
from game.rules.classic.vehicles.tanks.state import RULES, Tank
from game.rules.common.battle import Side
from game.table.terrain import Rearrangement, Table
from tests.drivers.arena import Arena, blue, fighter, plot_of, red, with_fields

ON_TARGET = (5, 360)  # the scatter die's HIT, and the way that it points


def tank(design, pos=(20, 20), name="Tank", facing=0.0, **state):
    """It faces along +x, so its right is +y. It is running, with five shots for each gun that counts them."""
    plan = designs()[design]
    state = {"running": True, "shells": tuple((gun.id, 5) for gun in plan.guns if gun.uses_shells), **state}
    pos = (*map(float, pos), 0.0)
    return Tank(id=name, name=name, side="", design=plan, piece=0, pos=pos, facing=facing, on_table=True, **state)


def crew(name, side, vehicle, seat, *kit, **state):
    return fighter(name, side, vehicle.pos, *kit, aboard=vehicle.id, seat=seat, on_table=False, **state)


def rider(name, side, vehicle, *kit, **state):
    pos = (*vehicle.pos[:2], vehicle.tall)
    return fighter(name, side, pos, *kit, aboard=vehicle.id, seat=ON_TOP, assaulting=vehicle.id, **state)


class Range(Arena):
    """Two fighters face each other in a far corner, so that no phase ends unasked."""

    def __init__(self, *units, phase="movement", active="blue", terrain=(), dice=(), in_play=(), **state):
        tanks = [unit for unit in units if isinstance(unit, Tank)]
        fighters = [unit for unit in units if not isinstance(unit, Tank)]
        fighters += [blue("Blue post", (90, 94), "lasgun"), red("Red post", (94, 94), "lasgun")]
        parked = Rearrangement()
        for number, each in enumerate(tanks, 100):
            each.piece = number
            parked = parked.with_piece(each.hull_piece(each.pose))
        battle = ClassicBattle(
            scenario="tank-park",
            table=Table("Range", (96.0, 96.0), tuple(terrain)),
            rearrangement=parked,
            sides=(Side("blue", "Blues"), Side("red", "Reds")),
            order=("blue", "red"),
            in_play=(RULES, *in_play),
            turn=2,
            clock=3,
            active=active,
            phase=phase,
            fighters={each.id: each for each in fighters},
            vehicles={each.id: each for each in tanks},
            trained=("red",),
        )
        self._dice = ScriptedDice(dice)
        self.game = Game(turn.step, with_fields(battle, plot_of("gang-fight", battle.table), **state), self._dice)
        assert not self._dice.unused, f"unused dice: {list(self._dice.unused)}"

    def __getitem__(self, name):
        return self.state.unit(name)

    def give(self, order, dice=()):
        events = super().give(order, dice)
        for event in (event for event in events if event.needs is not None and event.passed is not None):
            total = sum(event.dice)
            assert event.passed == (total <= event.needs if event.under else total >= event.needs), event
        return events

    def refusal(self, action, unit, target=""):
        return self.question.refusal(Order(action, unit, target))

    def preview(self, action, unit, target=""):
        return self.game.preview(Order(action, unit, target))

    def odds(self, action, unit, target):
        return {each.key: each.chance for each in self.preview(action, unit, target).odds}

    def fire(self, gun, target, dice=(), unit="Tank"):
        return self.do(f"gun:{gun}", unit, target, dice=dice)

    def end_turn(self, dice=()):
        """The dice are for hand-to-hand, recovery and the start of the next turn."""
        if self.state.phase == "movement":
            self.end_phase()
        return self.end_phase(dice)

    def rolls(self, label):
        return [event for event in self.game.log if event.roll == label]
