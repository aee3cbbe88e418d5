"""Lights and periscopes, which matter only in a blackout."""

from collections.abc import Iterator

from game.core.events import Event, Modifier, change
from game.core.space import Pos, rounded
from game.core.steps import Steps
from game.core.views import Glow
from game.rules.roadwar import points
from game.rules.roadwar.attacks import Hit, Shot, Target
from game.rules.roadwar.shooting import sight
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles.crews.crew import rigs_present
from game.rules.roadwar.vehicles.damage import PartTarget
from game.rules.roadwar.vehicles.state import DRIVER_SEAT, Gear, Rig
from game.table.bases import in_arc

_LIGHTS = ("head-lights", "spot-light", "flood-lights")
_NIGHT_VISION = "night-vision-periscope"
_PERISCOPES = ("infrared-periscope", _NIGHT_VISION)
_LAMPLIGHT = (255, 240, 200)
_BEAMS = {90: (0,), 180: (-60, 0, 60)}  # by arc, the bearings of the cones that are drawn to fill it


def _burning_lights(battle: RoadBattle, rig: Rig) -> list[Gear]:
    return rig.fitted(*_LIGHTS) if sight.BLACKOUT in battle.in_play else []


def aids_of(battle: RoadBattle, fighter: Fighter) -> list[Gear]:
    if not fighter.seat:
        return []
    return battle.rigs[fighter.aboard].fitted(*_LIGHTS, *(_PERISCOPES if fighter.seat == DRIVER_SEAT else ()))


def _best_aid(battle: RoadBattle, fighter: Fighter, toward: Pos) -> Gear | None:
    if not (aids := aids_of(battle, fighter)):
        return None
    rig = battle.rigs[fighter.aboard]
    facing_it = (a for a in aids if in_arc(fighter.pos, rig.facing + a.facing, toward, a.upgrade.numbers["arc"]))
    return max(facing_it, key=lambda aid: aid.upgrade.numbers["range"], default=None)


@points.NIGHT_SIGHT.attach()
def lights_and_periscopes(battle: RoadBattle, fighter: Fighter, toward: Pos) -> float:
    aid = _best_aid(battle, fighter, toward)
    return aid.upgrade.numbers["range"] if aid else 0.0


@points.TO_HIT.attach()
def credit_for_the_view(battle: RoadBattle, shot: Shot) -> Iterator[Modifier]:
    """It changes no number, but tells the player why the shot is allowed."""
    aid = _best_aid(battle, shot.shooter, shot.at) if sight.BLACKOUT in battle.in_play else None
    if aid and sight.unaided_range(shot.shooter) < shot.distance <= aid.upgrade.numbers["range"]:
        yield Modifier(0, f"seen by the {aid.upgrade.name}", aid.upgrade.rule)


def _vehicle_of(battle: RoadBattle, target: Target | None) -> Rig | None:
    if isinstance(target, PartTarget):
        return None if target.kind == "line" else target.rig
    return battle.rigs[target.fighter.aboard] if target and target.fighter and target.fighter.seat else None


@points.TO_HIT.attach()
def lights_draw_fire(battle: RoadBattle, shot: Shot) -> Iterator[Modifier]:
    if (rig := _vehicle_of(battle, shot.target)) and (lights := _burning_lights(battle, rig)):
        light = lights[0].upgrade
        yield Modifier(light.numbers["to_hit"], f"target's {light.name}", light.rule)


def _dazzled(rig: Rig | None) -> Steps[None]:
    if rig is None:
        return
    for periscope in rig.fitted(_NIGHT_VISION):
        text = f"The flames ruin {rig.name}'s {periscope.upgrade.name} for the battle."
        ruined = change(rig, spent=(*rig.spent, periscope.id))
        yield Event(periscope.upgrade.rule, text, target=rig.id, changes=(ruined,), tone="bad", flash="Periscope lost")


@points.AFTER_SHOT.attach()
def flames_aimed_at_night_vision(battle: RoadBattle, shot: Shot) -> Steps[None]:
    if "blaze" in shot.mode.traits:
        yield from _dazzled(_vehicle_of(battle, shot.target))


@points.AFTER_HIT.attach()
def flames_reach_night_vision(battle: RoadBattle, target: Target, hit: Hit, unsaved: int) -> Steps[None]:
    if "blaze" in hit.traits:
        yield from _dazzled(_vehicle_of(battle, target))


@points.LIGHTS.attach()
def beams(battle: RoadBattle) -> Iterator[Glow]:
    for rig in rigs_present(battle):
        for light in _burning_lights(battle, rig):
            reach, arc = light.upgrade.numbers["range"], light.upgrade.numbers["arc"]
            source = rounded(*rig.pose.to_table(light.at), rig.pos[2])
            if arc not in _BEAMS:
                yield Glow("glow", source, reach, _LAMPLIGHT, carrier=rig.id)
            for turn in _BEAMS.get(arc, ()):
                yield Glow("headlights", source, reach, _LAMPLIGHT, (rig.facing + light.facing + turn) % 360, rig.id)
