"""Arenas for bikers' shots and fights."""

from game.core.events import Event
from game.rules.classic.vehicles.bikes.fighting.mounts import handed_over
from game.rules.classic.vehicles.bikes.spec import BikeSpec
from game.rules.classic.vehicles.bikes.state import RULES
from tests.drivers.arena import HOUSE_RULES, battle
from tests.drivers.classic.skirmish import Skirmish


def bike(pos, *crew, kind="motorcycle", fitted=(), guns=(), facing=0.0, speed=0.0, side=None, seats=None, **state):
    """The crew take the seats in order. Its id is its side and "-bike", and its band follows from its speed."""
    side = side or crew[0].side
    made = BikeSpec(kind, tuple(fitted), tuple(guns)).build(f"{side}-bike", side, side, ())
    made.pos, made.facing, made.on_table = (*map(float, pos), 0.0), facing, True
    made.speed, made.band = float(speed), -int(-speed // 6)
    for field, value in state.items():
        setattr(made, field, value)
    for fighter, seat in zip(crew, seats or made.seats, strict=False):
        fighter.aboard, fighter.seat, fighter.pos = made.id, seat, made.seat_pos(seat)
    return made


class Pack(Skirmish):
    def __init__(self, *units, **setting):
        bikes = {unit.id: unit for unit in units if hasattr(unit, "machine")}
        fighters = [unit for unit in units if unit.id not in bikes]
        seated = battle(*fighters, vehicles=bikes)
        seated.apply(Event(RULES, "", changes=tuple(handed_over(seated))))
        super().__init__(*fighters, vehicles=bikes, in_play=(*HOUSE_RULES, RULES), **setting)

    def bike(self, side="red"):
        return self.state.bikes[f"{side}-bike"]

    def terms(self, preview, rule):
        return [modifier.value for modifier in preview.checks[0].modifiers if modifier.rule == rule]

    def wound_bases(self):
        return [(event.target, event.basis.partition(" against")[0]) for event in self.rolls("To wound")]
