"""What a file cannot ask for under the Road War rules."""

from collections.abc import Iterator

from game.rules.roadwar.roster.gang import HOUSES
from game.scenarios.checks.limits import Fault, Path
from game.scenarios.script.format import Force, ObjectiveEntry, Script, VehicleEntry, names

FASTEST = 36  # inches of Movement


def faults(script: Script) -> Iterator[Fault]:
    """Each with the path of its key."""
    for number, side in enumerate(script.sides):
        yield from _of_a_force(("sides", number), side)
        if side.tanks_at:
            yield ("sides", number, "tanks_at"), 'Road War has no tanks. Give each rig a place of its own, with "at"'
        if side.bikers:
            yield ("sides", number, "bikers"), 'Road War has no biker gangs. Give a group a vehicle of design "bike"'
    for number, group in enumerate(script.groups):
        yield from _of_a_force(("groups", number), group)
        if group.house and group.house not in HOUSES:
            yield ("groups", number, "house"), f"in Road War the house is one of {', '.join(HOUSES)}"
    for number, vehicle in enumerate(script.vehicles):
        yield from _of_a_vehicle(("vehicles", number), script, vehicle)
    for number, objective in enumerate(script.objectives):
        yield from _of_an_objective(("objectives", number), script, objective)


def _of_a_force(path: Path, force: Force) -> Iterator[Fault]:
    if force.untrained:
        yield (*path, "untrained"), "in Road War anyone can work a rig, so nobody is untrained"
    if not force.experience:
        yield (*path, "experience"), "in Road War only a campaign gives experience, so there is none to turn off"


def _of_a_vehicle(path: Path, script: Script, vehicle: VehicleEntry) -> Iterator[Fault]:
    crew = next((group for group in script.groups if group.id == vehicle.crew), None)
    if vehicle.id[1:].isdigit() and vehicle.id[0] in ("v", *(side.id[:1] for side in script.sides)):
        yield (*path, "id"), "a gang's own rigs and fighters have ids like this one. Choose a longer one"
    if not vehicle.at and (not vehicle.crew or (crew and crew.at)):
        yield (*path, "at"), "a rig needs a place, unless it has a crew who deploy or enter"
    if not vehicle.at and vehicle.facing is not None:
        yield (*path, "facing"), "a rig with no place faces as its player sets it down"
    if isinstance(vehicle.at, tuple) and len(vehicle.at) > 2 and vehicle.at[2]:
        yield (*path, "at"), "a rig starts on the ground, at height 0"
    if vehicle.side and vehicle.crew and vehicle.side != (crew.side if crew else vehicle.crew):
        yield (*path, "crew"), "a rig's crew must be of its own side"
    if isinstance(vehicle.speed, int) and not 0 <= vehicle.speed <= FASTEST:
        yield (*path, "speed"), f"a rig's speed is at most {FASTEST}"


def _of_an_objective(path: Path, script: Script, objective: ObjectiveEntry) -> Iterator[Fault]:
    sides = {side.id: side.id for side in script.sides} | {group.id: group.side for group in script.groups}
    people = {**sides, **{f"{side.id}.leader": side.id for side in script.sides}}
    for name in names(objective.who) if objective.kind == "free" else ():
        if "vehicle" in name.partition(".")[2] or any(vehicle.id == name for vehicle in script.vehicles):
            yield (*path, "who"), 'a rig cannot be bound. To have it taken, use "exit" or "capture"'
        elif people.get(name, objective.side) != objective.side:
            yield (*path, "who"), "captives must be of the side that frees them, which then moves them"
    if objective.kind == "capture" and any(name in people for name in names(objective.what)):
        yield (*path, "what"), "only a rig can be captured"
