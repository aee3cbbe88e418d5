"""What the claw, the ball and the mine dropper share: any one of the crew may work each, once a round, as a shot."""

from collections.abc import Iterator

from game.core.events import Event, change
from game.core.space import ahead
from game.core.steps import Steps
from game.rules.roadwar import points as base
from game.rules.roadwar.attacks import Gun, Shot
from game.rules.roadwar.roster.armoury import Mode, Weapon
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.turn.actions import CrewAction
from game.rules.roadwar.upgrades.berths import too_few_firing_slits
from game.rules.roadwar.vehicles.catalogue import BEARINGS
from game.rules.roadwar.vehicles.crews.crew import RULE
from game.rules.roadwar.vehicles.state import Gear, Rig
from game.table.terrain import BASE_RADIUS

CLAW, BALL = "grabbing-claw", "wrecking-ball"


def machines(rig: Rig, *upgrades: str) -> list[Gear]:
    """The destroyed too, so that the player is told why they cannot be used."""
    return [gear for gear in rig.build.gear if gear.upgrade.id in upgrades]


def machine_barred(rig: Rig, gear: Gear) -> str:
    if not rig.works(gear.id):
        return "It is destroyed."
    if gear.id in dict(rig.grips):
        return "It is holding something: let go first."
    return "It has been used this round." if gear.id in rig.worked else ""


def worked(rig: Rig, gear: Gear) -> Event:
    return Event(gear.upgrade.rule, "", changes=(change(rig, worked=(*rig.worked, gear.id)),))


def name_of(rig: Rig, gear: Gear) -> str:
    """With its side, if the vehicle has several."""
    name = gear.upgrade.name.capitalize()
    side = next(side for side, bearing in BEARINGS.items() if bearing == gear.facing)
    return f"{side.capitalize()} {name.lower()}" if len(machines(rig, gear.upgrade.id)) > 1 else name


def as_gun(rig: Rig, gear: Gear) -> Gun:
    upgrade, numbers = gear.upgrade, gear.upgrade.numbers
    reach = (numbers["range"], numbers["range"])
    mode = Mode(range=reach, strength=numbers["strength"], ap=numbers.get("ap", 0), hit_die=numbers.get("sides", 0))
    weapon = Weapon(upgrade.id, upgrade.name.capitalize(), "vehicle", upgrade.cost, (mode,), wasteland=True)
    facing = (rig.facing + gear.facing) % 360
    origin = ahead(rig.spot(gear.at), facing, -BASE_RADIUS)  # range runs from a base's edge, here the hull's
    return Gun(f"{rig.id}/{gear.id}", weapon, name_of(rig, gear), origin, facing, numbers["arc"])


def machine_of(battle: RoadBattle, key: str) -> tuple[Rig, Gear] | None:
    """The claw or the ball that a gun's key names, if it names one."""
    unit, _, rest = key.partition("/")
    rig = battle.rigs.get(unit)
    return next(((rig, gear) for gear in machines(rig, CLAW, BALL) if gear.id == rest), None) if rig else None


class MachineAction(CrewAction):
    """It takes the place of the fighter's shot, but needs no roll."""

    cost, counts_as = "basic", "shoot"

    def __init__(self, battle: RoadBattle, fighter: Fighter, gear: Gear) -> None:
        super().__init__(battle, fighter)
        self.gear, self.rule = gear, gear.upgrade.rule

    def why_not(self) -> str:
        return machine_barred(self.rig, self.gear) or too_few_firing_slits(self.battle, self.fighter)


@base.GUNS.attach()
def swinging_arms(battle: RoadBattle, fighter: Fighter) -> Iterator[Gun]:
    """This is all of the Wrecking Ball: its D3 hits are in its profile."""
    if fighter.seat:
        rig = battle.rigs[fighter.aboard]
        yield from (as_gun(rig, gear) for gear in machines(rig, CLAW, BALL))


@base.GUN_BARRED.attach()
def arm_is_busy(battle: RoadBattle, fighter: Fighter, gun: Gun) -> str:
    found = machine_of(battle, gun.key)
    return machine_barred(*found) if found else ""


@base.SHOT_NOTES.attach()
def ball_hits_again(battle: RoadBattle, shot: Shot) -> Iterator[str]:
    if shot.gun.weapon.id == BALL:
        yield f"{shot.gun.weapon.name}: a hit counts as D{shot.mode.hit_die} hits. The odds count that."


@base.AFTER_SHOT.attach()
def arm_has_swung(battle: RoadBattle, shot: Shot) -> Steps[None]:
    if found := machine_of(battle, shot.gun.key):
        yield worked(*found)


@base.START_OF_ROUND.attach()
def machines_are_ready(battle: RoadBattle) -> Steps[None]:
    if changes := tuple(change(rig, worked=()) for rig in battle.rigs.values() if rig.worked):
        yield Event(RULE, "", changes=changes)
