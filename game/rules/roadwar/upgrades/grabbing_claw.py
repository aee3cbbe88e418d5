"""The Grabbing Claw: holding a vehicle or a fighter, letting go, and lifting loot. Its attack is in `machinery`."""

from collections.abc import Iterator

from game.core.events import Cue, Event, change
from game.core.orders import Order, Preview, Ray
from game.core.questions import Option
from game.core.space import Pos, flat_distance, rounded
from game.core.steps import Steps
from game.core.views import Badge
from game.rules.roadwar import loot
from game.rules.roadwar import points as base
from game.rules.roadwar.attacks import Hit, Shot, Target
from game.rules.roadwar.movement.fall_preview import with_a_fall
from game.rules.roadwar.movement.falling import fall
from game.rules.roadwar.movement.room import free_spot_near
from game.rules.roadwar.shooting import sight
from game.rules.roadwar.state import Crate, Fighter, RoadBattle
from game.rules.roadwar.turn.actions import CrewAction
from game.rules.roadwar.upgrades.machinery import CLAW, MachineAction, as_gun, machine_of, machines, name_of, worked
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.catalogue import GEAR
from game.rules.roadwar.vehicles.damage import PartTarget
from game.rules.roadwar.vehicles.state import Component, Gear, Rig
from game.rules.roadwar.wounds.burning import burn
from game.table.bases import gap, in_arc
from game.table.motion import Course

RULE = GEAR + CLAW
_SLACK = 1.0  # inches beyond its reach before a dragged vehicle is torn free


def _grips(battle: RoadBattle) -> Iterator[tuple[Rig, Gear, str]]:
    """Each shut claw, with the unit in it."""
    for rig in battle.rigs.values():
        for key, unit in rig.grips:
            yield (rig, next(gear for gear in rig.build.gear if gear.id == key), unit)


def _holder(battle: RoadBattle, unit: str) -> Rig | None:
    return next((rig for rig, _, held in _grips(battle) if held == unit), None)


def _aloft(rig: Rig, claw: Gear) -> Pos:
    return rounded(*rig.pose.to_table(claw.at), rig.pos[2] + claw.upgrade.numbers["lift"])


def _landing(battle: RoadBattle, rig: Rig, captive: Fighter) -> Pos:
    return free_spot_near(battle, captive, (*captive.pos[:2], rig.pos[2]))


def _can_be_held(target: Target) -> bool:
    if isinstance(target, PartTarget):
        return target.kind != "line" and not target.rig.wrecked
    return target.fighter is not None and not target.gone and not target.fighter.held


@base.SHOT_NOTES.attach()
def claw_would_shut(battle: RoadBattle, shot: Shot) -> Iterator[str]:
    if shot.gun.weapon.id == CLAW and shot.target and _can_be_held(shot.target):
        catch = "lifts the fighter, who can then do nothing" if shot.target.fighter else "stops both vehicles moving"
        yield f"Grabbing claw: any hit {catch} until it lets go or is destroyed."


@base.AFTER_HIT.attach()
def claw_shuts(battle: RoadBattle, target: Target, hit: Hit, unsaved: int) -> Steps[None]:
    found = machine_of(battle, hit.gun) if hit.weapon == CLAW else None
    if not found or target.side == found[0].side or not _can_be_held(target):
        return
    rig, claw = found
    shut = change(rig, grips=(*rig.grips, (claw.id, target.unit)))
    if fighter := target.fighter:
        lifted = change(fighter, held=True, aboard="", seat="", ready=False, pos=_aloft(rig, claw))
        text = f"{rig.name}'s claw lifts {fighter.name} into the air."
        cue = Cue("move", "fall", (fighter.pos, _aloft(rig, claw)))
        yield Event(RULE, text, fighter.id, changes=(shut, lifted), cue=cue, tone="bad", flash="Grabbed")
    else:
        text = f"{rig.name}'s claw shuts on {battle.unit(target.unit).name}: neither can move."
        yield Event(RULE, text, rig.id, target.unit, (shut,), tone="bad", flash="Grabbed")


@points.MOVE_BARRED.attach()
def locked_together(battle: RoadBattle, rig: Rig) -> str:
    if holder := _holder(battle, rig.id):
        return f"Held by {holder.name}'s claw, until that is destroyed."
    held = next((battle.rigs[unit] for _, unit in rig.grips if unit in battle.rigs), None)
    return f"Its claw is holding {held.name}: let go first." if held else ""


@base.START_OF_ROUND.attach()
def captives_cannot_act(battle: RoadBattle) -> Steps[None]:
    if changes := tuple(change(fighter, ready=False) for fighter in battle.present() if fighter.held):
        yield Event(RULE, "", changes=changes)
    for captive in battle.present():
        if captive.held and captive.burning:  # in place of the activation that is lost
            yield from burn(battle, captive)


def _open(battle: RoadBattle, rig: Rig, claw: Gear, text: str) -> Steps[None]:
    captive = battle.fighters.get(dict(rig.grips)[claw.id])
    opened = change(rig, grips=tuple(grip for grip in rig.grips if grip[0] != claw.id))
    yield Event(RULE, text, rig.id, changes=(opened, change(captive, held=False)) if captive else (opened,))
    if captive and captive.on_table:
        yield from fall(battle, captive, _landing(battle, rig, captive))


def _has_slipped(battle: RoadBattle, rig: Rig, claw: Gear, unit: str) -> bool:
    if not (rig.on_table and rig.works(claw.id) and battle.unit(unit).on_table):
        return True
    other, reach = battle.rigs.get(unit), claw.upgrade.numbers["range"] + _SLACK
    return other is not None and (other.wrecked or other.shape.distance(other.pose, _aloft(rig, claw)[:2]) > reach)


def _loosen(battle: RoadBattle) -> Steps[None]:
    """One at a time, since a fall may end another hold."""
    while slipped := next((grip for grip in _grips(battle) if _has_slipped(battle, *grip)), None):
        rig, claw, unit = slipped
        yield from _open(battle, rig, claw, f"{rig.name}'s claw loses its hold on {battle.unit(unit).name}.")


@points.AFTER_DRIVE.attach()
def captives_are_carried(battle: RoadBattle, rig: Rig, course: Course) -> Steps[None]:
    for holder, claw, unit in list(_grips(battle)):
        if holder is rig and (captive := battle.fighters.get(unit)):
            yield Event(RULE, "", changes=(change(captive, pos=_aloft(rig, claw)),))
    yield from _loosen(battle)


@points.COMPONENT_DESTROYED.attach()
def damage_opens_claws(battle: RoadBattle, rig: Rig, part: Component) -> Steps[None]:
    yield from _loosen(battle)


@base.AFTER_CASUALTY.attach()
def the_dead_are_dropped(battle: RoadBattle, fighter: Fighter, hit: Hit | None) -> Steps[None]:
    yield from _loosen(battle)


class OpenClaw(CrewAction):
    rule, icon, cost, free = RULE, "down-arrow", "free", True
    hint = "Open the claw. It takes no action. A fighter falls from it."

    def __init__(self, battle: RoadBattle, fighter: Fighter, claw: Gear) -> None:
        super().__init__(battle, fighter)
        self.claw, self.action = claw, f"open-claw:{claw.id}"
        self.held = battle.unit(dict(self.rig.grips)[claw.id])
        self.label = f"{'Drop' if isinstance(self.held, Fighter) else 'Release'} {self.held.name}"

    def preview(self, order: Order) -> Preview:
        battle, captive = self.battle, self.held
        if not isinstance(captive, Fighter):
            return Preview(title=self.label)
        height = captive.pos[2] - _landing(battle, self.rig, captive)[2]
        return with_a_fall(Preview(title=self.label), battle, captive, height)

    def act(self, order: Order) -> Steps[None]:
        yield from _open(self.battle, self.rig, self.claw, f"{self.fighter.name} lets go of {self.held.name}.")


class LiftLoot(MachineAction):
    icon = "carry"
    hint = "In place of a shot, the claw lifts the nearest crate in its reach aboard. No roll is needed."

    def __init__(self, battle: RoadBattle, fighter: Fighter, claw: Gear) -> None:
        super().__init__(battle, fighter, claw)
        self.action, self.label = f"claw-loot:{claw.id}", f"{name_of(self.rig, claw)}: lift loot"
        self.gun = as_gun(self.rig, claw)
        self.origin = self.gun.origin or self.rig.pos
        crates = filter(self._reaches, loot.carried_by(battle, ""))
        self.crate = min(crates, key=lambda crate: flat_distance(self.origin, crate.pos), default=None)

    def _reaches(self, crate: Crate) -> bool:
        gun = self.gun
        return (
            gap(self.origin, crate.pos) <= gun.weapon.modes[0].range[1]
            and in_arc(self.origin, gun.facing or 0.0, crate.pos, gun.arc)
            and sight.terrain_cover(self.battle, sight.eye_at(self.origin), sight.eye_at(crate.pos)) != "unseen"
        )

    def why_not(self) -> str:
        return super().why_not() or ("" if self.crate else "No crate is within the claw's reach and arc.")

    def preview(self, order: Order) -> Preview:
        return Preview(title=self.label, rays=(Ray(self.origin, self.crate.pos),) if self.crate else ())

    def act(self, order: Order) -> Steps[None]:
        assert self.crate
        rig, stowed = self.rig, loot.handed(self.battle, self.crate, self.rig.id)
        yield worked(rig, self.gear)
        text = f"{self.fighter.name} lifts a crate aboard {rig.name} with the claw."
        yield Event(RULE, text, self.fighter.id, rig.id, (stowed,), tone="good", flash="Loot")


@points.CREW_OPTIONS.attach()
def claw_options(battle: RoadBattle, fighter: Fighter, rig: Rig) -> Iterator[Option]:
    for claw in machines(rig, CLAW):
        if claw.id in dict(rig.grips):
            yield OpenClaw(battle, fighter, claw)
        elif loot.carried_by(battle, ""):
            yield LiftLoot(battle, fighter, claw)


@points.TETHERS.attach()
def in_its_claws(battle: RoadBattle, rig: Rig) -> Iterator[str]:
    return (unit for _, unit in rig.grips)


@points.BADGES.attach()
def held_vehicle(battle: RoadBattle, rig: Rig) -> Iterator[Badge]:
    if why := locked_together(battle, rig):
        yield Badge("Grabbed" if _holder(battle, rig.id) else "Holding", why, RULE, "hold", "warning")


@base.BADGES.attach()
def held_fighter(battle: RoadBattle, fighter: Fighter) -> Iterator[Badge]:
    if fighter.held and (rig := _holder(battle, fighter.id)):
        yield Badge("Grabbed", f"Helpless in {rig.name}'s claw, and Captured if still there.", RULE, "hold", "bad")
