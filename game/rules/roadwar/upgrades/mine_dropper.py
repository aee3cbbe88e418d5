"""The Mine Dropper."""

from collections.abc import Iterator
from random import Random

from game.core.events import Event, change
from game.core.orders import Order, Preview
from game.core.questions import Option, Place
from game.core.space import SLACK, Pos, ahead, angle_between, bearing, flat_distance, inches, out_of, rounded
from game.core.steps import Steps
from game.rules.roadwar import mines
from game.rules.roadwar.attacks import Gun
from game.rules.roadwar.movement.room import floor
from game.rules.roadwar.roster.armoury import Weapon
from game.rules.roadwar.shooting import ammo, sight
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.upgrades.machinery import MachineAction, machines, worked
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.movement.driving import within
from game.rules.roadwar.vehicles.state import Gear, Rig
from game.table.surfaces import Surface
from game.table.templates import arc_outline, blast_outline

_NEAREST = 0.6  # so that the mine lies clear of the hull


def _mines(fighter: Fighter, dropper: Gear) -> list[Gun]:
    """Those that it holds, and then any that its operator can feed it."""
    held = (Gun(f"{fighter.aboard}/{dropper.id}/{n}", mine) for n, mine in enumerate(dropper.contents))
    return [*held, *(each for each in ammo.carried(fighter) if each.weapon.kind == "mine")]


class DropMine(MachineAction, Place):
    icon, deliberate = "dropper", True

    def __init__(self, battle: RoadBattle, fighter: Fighter, gear: Gear, mine: Weapon) -> None:
        super().__init__(battle, fighter, gear)
        rig, numbers = self.rig, gear.upgrade.numbers
        keys = (each.key for each in _mines(fighter, gear) if each.weapon == mine)
        self.mine, self.left = mine, [key for key in keys if key not in battle.spent]
        self.action, self.label = f"drop-mine:{mine.id}", f"Drop {mine.name.lower()} ({len(self.left)})"
        self.reach, self.spread = numbers["range"], numbers["arc"] / 2
        self.hint = f'In place of a shot, lay it up to {self.reach}" behind the vehicle. No roll is needed.'
        self.chute, self.astern = rounded(*rig.pose.to_table(gear.at), rig.pos[2]), rig.facing + gear.facing
        self.area = arc_outline(self.chute, self.astern, 2 * self.spread, self.reach)

    def why_not(self) -> str:
        return super().why_not() or ("" if self.left else "None left.")

    def plan(self, wanted: Pos) -> Order:
        heading = within(bearing(self.chute, wanted), self.astern, self.spread)
        x, y, z = ahead(self.chute, heading, max(_NEAREST, min(self.reach, flat_distance(self.chute, wanted))))
        return self.order(path=(rounded(x, y, floor(self.battle).floor_below(x, y, z + 0.5)),))

    def refusal(self, order: Order) -> str:
        if len(order.path) != 1:
            return "Choose one spot."
        spot = order.path[0]
        if (apart := flat_distance(self.chute, spot)) > self.reach + SLACK:
            return f"Too far: {out_of(apart, self.reach)}."
        if angle_between(bearing(self.chute, spot), self.astern) > self.spread + 0.5:
            return "It must be behind the vehicle."
        if spot[2] > self.chute[2] + 0.5 or not isinstance(floor(self.battle).footing(spot), Surface):
            return "There is no open ground there."
        hidden = sight.terrain_cover(self.battle, sight.eye_at(self.chute), sight.eye_at(spot)) == "unseen"
        return "Something is in the way." if hidden else ""

    def describe(self, order: Order) -> Preview:
        note = f"Friend or foe who later comes within {inches(mines.TRIGGER)} may set it off."
        return Preview(title=self.label, notes=(note,), dangers=(blast_outline(order.path[0], mines.TRIGGER),))

    def sample(self, rng: Random) -> Order | None:
        headings = (self.astern + rng.uniform(-self.spread, self.spread) for _ in range(5))
        orders = (self.plan(ahead(self.chute, heading, rng.uniform(1, self.reach))) for heading in headings)
        return self.first_legal(orders)

    def act(self, order: Order) -> Steps[None]:
        battle, key, left = self.battle, self.left[0], len(self.left) - 1
        yield worked(self.rig, self.gear)
        yield mines.lay(battle, key, self.mine, rounded(*order.path[0]), self.fighter)
        text = f"{self.rig.name}'s mine dropper has {left or 'no'} {self.mine.name.lower()}{'s' * (left != 1)} left."
        yield Event(self.rule, text, self.rig.id, changes=(change(battle, spent=(*battle.spent, key)),))


@points.CREW_OPTIONS.attach()
def dropper_options(battle: RoadBattle, fighter: Fighter, rig: Rig) -> Iterator[Option]:
    for gear in machines(rig, "mine-dropper"):
        kinds = dict.fromkeys(each.weapon for each in _mines(fighter, gear))
        yield from (DropMine(battle, fighter, gear, mine) for mine in kinds)
