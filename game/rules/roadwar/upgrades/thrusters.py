"""The three thruster tanks."""

from collections.abc import Iterator
from fractions import Fraction

from game.core.checks import Check, roll_for
from game.core.events import Cue, Event, change
from game.core.orders import Odds, Order, Preview
from game.core.questions import Option
from game.core.steps import Steps, die, roll
from game.core.views import Badge
from game.rules.roadwar.shooting.ammo import AMMO_FACE, FIREPOWER
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.catalogue import Upgrade
from game.rules.roadwar.vehicles.damage import wound
from game.rules.roadwar.vehicles.movement.driving import DriverAction
from game.rules.roadwar.vehicles.state import DRIVER_SEAT, Rig


def _tank(rig: Rig) -> Upgrade | None:
    """The one kind that it carries, full or empty."""
    return next((gear.upgrade for gear in rig.build.gear if gear.upgrade.family == "thrusters"), None)


def _dice(number: int, sides: int) -> str:
    return f"{number if number > 1 else ''}D{sides}" if sides > 1 else str(number)


class Thrust(DriverAction):
    action, icon, cost, free = "thrust", "fast", "free", True

    def __init__(self, battle: RoadBattle, fighter: Fighter, tank: Upgrade) -> None:
        super().__init__(battle, fighter)
        self.tank, self.rule, self.full = tank, tank.rule, self.rig.fitted(tank.id)
        self.gain, ammo = _dice(tank.numbers["dice"], tank.numbers["sides"]), tank.numbers["ammo"]
        self.damage = _dice(1, tank.numbers["damage_sides"])
        self.check = Check(tank.rule, "Ammo check", ammo, f"{tank.name} {ammo}+")
        self.label = f"Thrust ({len(self.full)})"
        self.hint = f'{tank.name}: burn one for +{self.gain}" Movement in this activation. It takes no action.'

    def why_not(self) -> str:
        if not self.full:
            return "No fuel is left in the tanks."
        return "Only one tank in an activation." if self.rig.boost else super().why_not()

    def preview(self, order: Order) -> Preview:
        fails = Fraction(1, len(FIREPOWER)) * (1 - self.check.chance)
        return Preview(
            title=self.tank.name,
            facts=(f'+{self.gain}" on Movement {self.rig.movement}"',),
            checks=(self.check,),
            odds=(Odds("pass", "It fires", 1 - fails), Odds("backfire", "It backfires", fails)),
            notes=(
                "The check is made only if the Firepower die shows the Ammo symbol.",
                f"A backfire gives no thrust, does {self.damage} Damage to the engine and empties every tank.",
            ),
        )

    def act(self, order: Order) -> Steps[None]:
        rig, tank = self.rig, self.tank
        face = yield from die()
        yield Event(
            tank.rule,
            f"{self.fighter.name} opens a {tank.name}: {'the' if face == AMMO_FACE else 'no'} Ammo symbol.",
            rig.id,
            changes=(change(rig, spent=(*rig.spent, self.full[0].id)),),
            roll="Firepower",
            dice=("ammo" if face == AMMO_FACE else FIREPOWER[face - 1],),
        )
        if face == AMMO_FACE:
            catches, empty = "It splutters, and catches.", "It is out of fuel."
            if not (yield from roll_for(self.check, catches, empty, actor=rig.id)):
                yield from self._backfire()
                return
        faces = yield from roll(tank.numbers["dice"], tank.numbers["sides"])
        yield Event(
            tank.rule,
            f'{rig.name} surges: Movement {rig.movement + sum(faces)}" for this activation.',
            rig.id,
            changes=(change(rig, boost=sum(faces)),),
            tone="good",
            flash=f'+{sum(faces)}"',
            roll=f"Thrust, {self.gain}",
            dice=faces,
        )

    def _backfire(self) -> Steps[None]:
        rig, engine, sides = self.rig, self.rig.engine, self.tank.numbers["damage_sides"]
        assert engine
        faces = (yield from roll(1, sides)) if sides > 1 else ()
        yield Event(
            self.rule,
            f"{rig.name} backfires, and has no more thrust in this battle.",
            rig.id,
            changes=(change(rig, spent=(*rig.spent, *(gear.id for gear in self.full[1:]))),),
            cue=Cue("impact", "explosion", (rig.spot(engine.at),), 0.6),
            tone="bad",
            flash="Backfire",
            roll=f"Damage, {self.damage}" if faces else "",
            dice=faces,
        )
        yield from wound(self.battle, rig, engine.id, sum(faces) or 1, self.rule, "The backfire")


@points.CREW_OPTIONS.attach()
def thrust_option(battle: RoadBattle, fighter: Fighter, rig: Rig) -> Iterator[Option]:
    if fighter.seat == DRIVER_SEAT and (tank := _tank(rig)):
        yield Thrust(battle, fighter, tank)


@points.BADGES.attach()
def thrust_badge(battle: RoadBattle, rig: Rig) -> Iterator[Badge]:
    if rig.boost and (tank := _tank(rig)):
        yield Badge(f'Thrust +{rig.boost}"', "Added to Movement until this activation ends.", tank.rule, "fast", "good")
