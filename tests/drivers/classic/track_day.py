"""A bike on an empty table, for the riding tests."""

from fractions import Fraction

from msgspec.structs import replace

from game.rules.classic.vehicles.bikes.machines import machines
from game.rules.classic.vehicles.bikes.state import RULES, Bike
from tests.drivers.arena import HOUSE_RULES, Arena, blue, box, red

STOPPED, SLOW, COMBAT, FAST, BREAK_NECK = range(5)


def biker(name="Ann", *skills, **more):
    """Initiative 3, Toughness 3."""
    return blue(name, (0, 0), "autopistol", skills=("biker", *skills), **more)


def keeps_control(strength):
    """Ann's chance after one hit on the bike and a control roll. A wound adds a roll, at -1, and makes the next -2."""
    wounds = Fraction(max(1, strength - 2), 6) * Fraction(2, 3)  # against Toughness 5, and then past its save
    return (1 - wounds) * Fraction(3, 6) + wounds * Fraction(2, 6) * Fraction(1, 6)


def machine(*crew, name="Bike", kind="motorcycle", at=(5, 24), side="blue", **state):
    bike = Bike(id=name, name=name, side=side, machine=machines()[kind], on_table=True, **state)
    bike.pos = (*map(float, at), 0.0)[:3]
    for fighter, seat in zip(crew, bike.seats, strict=False):
        fighter.aboard, fighter.seat, fighter.pos = bike.id, seat, bike.seat_pos(seat)
    return bike


class TrackDay(Arena):
    """Bike is at (5, 24), facing along +x, with Ann in the saddle. Far off are a friend on foot and an enemy."""

    def __init__(self, *crew, others=(), bikes=(), terrain=(), phase="movement", dice=(), active="blue", **state):
        crew = crew or (biker(),)
        fleet = {bike.id: bike for bike in (machine(*crew, **state), *bikes)}
        pieces = [replace(piece, id=number) for number, piece in enumerate(terrain, 1)]
        bystanders = (blue("Pal", (2, 46)), red("Foe", (46, 46), "autopistol"))
        setting = {"terrain": pieces, "phase": phase, "active": active, "in_play": (*HOUSE_RULES, RULES)}
        super().__init__(*crew, *others, *bystanders, vehicles=fleet, dice=dice, **setting)

    @property
    def bike(self):
        return self.state.bikes["Bike"]

    def order(self, band, *path):
        return self.option(f"ride:{band}", "Bike").order(path=tuple((*map(float, p), 0.0)[:3] for p in path))

    def ride(self, band, *path, dice=()):
        return self.give(self.order(band, *path), dice)

    def preview(self, band, *path):
        return self.game.preview(self.order(band, *path))

    def open_bands(self):
        return [band for band in range(5) if not self.option(f"ride:{band}", "Bike").barred]

    def next_turn(self, dice=()):
        """On to Blue's next movement phase. The dice are for whatever comes up on the way."""
        turn = self.state.turn
        self._dice.unused.extend(dice)
        while self.state.turn == turn or self.question.topic != "movement":
            self.game.answer(next(option for option in self.question.options if option.ends_phase).order())
        assert not self._dice.unused

    def texts(self, rule):
        return " ".join(event.text for event in self.events(rule))


def walkways(gap, **state):
    floors = [box("floor", 0, 20, 10, 28, base=3), box("floor", 10 + gap, 20, 40, 28, base=3)]
    return TrackDay(at=(5, 24, 3), band=COMBAT, terrain=floors, **state)
