"""Those who start off the table, and come on as a round starts."""

from random import Random

from game.core.events import Event, change
from game.core.orders import Order
from game.core.questions import ask
from game.core.space import Pos, inches
from game.core.steps import Steps, die
from game.rules.common.placing import placing_question
from game.rules.roadwar import deployment, points
from game.rules.roadwar.state import ACTIONS, Fighter, RoadBattle
from game.rules.roadwar.vehicles import deploying
from game.rules.roadwar.vehicles.state import Rig
from game.scenarios.plot import triggers
from game.scenarios.plot.areas import along
from game.scenarios.plot.state import Plot
from game.scenarios.roadwar.forces import fighters_in, riders
from game.scenarios.script.amounts import count_of
from game.scenarios.script.format import Arrive
from game.table.bases import gap
from game.table.motion import Pose
from game.table.terrain import BASE_RADIUS, Zone
from game.table.zones import inward

RULE = "road.reserves"
LONG_WAIT = 100  # rounds: past this, nobody waits for reserves on an empty table


class WalkOn(deployment.Deploy):
    action, label, rule, icon, free = "arrive", "Come on", RULE, "reserve", False

    def __init__(self, battle: RoadBattle, fighter: Fighter, zone: Zone, clear: float) -> None:
        super().__init__(battle, fighter, zone)
        self._clear, self.told = clear, f"{fighter.name} arrives."

    def spot_refusal(self, pos: Pos) -> str:
        near = (enemy for enemy in self._battle.enemies(self._fighter) if gap(enemy.pos, pos) < self._clear)
        too_near = next((f"{enemy.name} is within {inches(self._clear)}." for enemy in near), "")
        return too_near or super().spot_refusal(pos)

    def facing(self, order: Order) -> float:
        return inward(self.table, self.zone) if order.facing is None else super().facing(order)


class DriveOn(deploying.Deploy):
    action, label, rule, icon, free = "arrive", "Drive on", RULE, "reserve", False

    def __init__(self, battle: RoadBattle, rig: Rig, zone: Zone, clear: float) -> None:
        super().__init__(battle, rig, zone, rig.id)
        self._clear, self._enemies = clear, [each for each in battle.present() if each.side != rig.side]
        self.usual_pose = deploying.default_pose(battle, rig, zone, lambda pose: not self._too_near(pose))

    def _too_near(self, pose: Pose) -> str:
        shape, enemies = self._rig.shape, self._enemies if self._clear else ()
        near = (enemy for enemy in enemies if shape.distance(pose, enemy.pos[:2]) - BASE_RADIUS < self._clear)
        return next((f"{enemy.name} is within {inches(self._clear)}." for enemy in near), "")

    def suggestion(self) -> Order | None:
        pose = self.usual_pose
        return self.order(path=((pose.x, pose.y, 0.0),), facing=pose.facing) if pose else None

    def refusal(self, order: Order) -> str:
        return super().refusal(order) or self._too_near(self._pose(order))

    def sample(self, rng: Random) -> Order | None:
        return super().sample(rng) or self.suggestion()

    def perform(self, order: Order) -> Steps[None]:
        yield from super().perform(order)
        yield deploying.crew_comes_too(self._battle, self._rig)
        yield Event(RULE, f"{self._rig.name} arrives.", self._rig.id)


def _waiting(battle: RoadBattle, who: str) -> list[Fighter]:
    """A gang that has bottled out sends nobody more."""
    party = (each for each in fighters_in(battle, who) if each.away == "waiting" and not each.absent)
    return [each for each in party if each.side not in battle.bottled]


def _is_sent_for(battle: RoadBattle, fighter: Fighter) -> bool:
    """Or else he comes as soon as he can."""
    plot = Plot.of(battle)
    return any(
        each.arrive and each.arrive.group in (plot.force(fighter).id, fighter.side) for each in plot.script.triggers
    )


def expected(battle: RoadBattle, side: str) -> bool:
    """Whether any of that side may yet come."""
    if battle.turn >= LONG_WAIT and not battle.present():
        return False
    return any(not _is_sent_for(battle, f) or triggers.may_yet_arrive(battle, f.id) for f in _waiting(battle, side))


def free_zones(battle: RoadBattle, side: str) -> list[int]:
    """The numbers of those that no enemy has; or failing that, of those that none has picked or rolled; or all."""
    plot, zones = Plot.of(battle), battle.table.zones
    homes = {plot.force(each).deploy for each in battle.fighters.values() if each.side != side}
    named = [area.zone for name, area in plot.areas.items() if name in homes]
    unpicked = [n for n in range(len(zones)) if all(n != number or each == side for each, number in battle.zones)]
    return [n for n in unpicked if zones[n] not in named] or unpicked or list(range(len(zones)))


def roll_for_a_zone(battle: RoadBattle, side: str, among: list[int]) -> Steps[int]:
    if len(among) == 1:
        return among[0]
    face, zones = (yield from die(len(among))), [battle.table.zones[number] for number in among]
    chart = ", ".join(f"{number} {zone.name}" for number, zone in enumerate(zones, 1))
    text = f"{battle.side_name(side)}: coming from the {zones[face - 1].name}."
    yield Event(RULE, text, roll="Table edge", dice=(face,), basis=chart)
    return among[face - 1]


@points.START_OF_ROUND.attach(Plot.id)
def turn_out(battle: RoadBattle) -> Steps[None]:
    if not any(each.away == "waiting" for each in battle.fighters.values()):
        return
    for side in (battle.priority, *battle.sides_after(battle.priority)[:-1]):
        yield from triggers.due_arrivals(battle, side, lambda call: _come(battle, call, _waiting(battle, call.group)))
        if unbidden := [each for each in _waiting(battle, side) if not _is_sent_for(battle, each)]:
            yield from _come(battle, Arrive(group=side), unbidden)


def _come(battle: RoadBattle, call: Arrive, waiting: list[Fighter]) -> Steps[None]:
    """In their order. A rig brings all who are aboard it, though that be more than were called."""
    if not waiting:
        return
    side, count = waiting[0].side, count_of(len(waiting) if call.count is None else call.count)
    total, faces = yield from count.roll()
    coming = [battle.rigs.get(each.aboard) or each for each in waiting[:total]]
    listed = ", ".join(dict.fromkeys(unit.name for unit in coming)) or "nobody"
    text, roll = f"Coming on for {battle.side_name(side)}: {listed}.", "Reinforcements" * bool(faces)
    yield Event(RULE, text, roll=roll, dice=faces, basis=count.basis, tone="warning")
    plot, rolled = Plot.of(battle), None
    for fighter in waiting[:total]:
        if fighter.on_table:
            continue
        force = plot.force(fighter)
        if area := plot.areas.get(force.enters or force.deploy):
            zone = area.zone
        else:
            own = None if force.enters else dict(battle.zones).get(side)
            rolled = own if rolled is None else rolled
            if rolled is None:
                rolled = yield from roll_for_a_zone(battle, side, free_zones(battle, side))
            zone = battle.table.zones[rolled]
        if rig := battle.rigs.get(fighter.aboard):
            if area and area.edge:  # deep enough to drive straight on
                depth = max(plot.script.areas[force.enters or force.deploy].depth, rig.build.hull.length + 1)
                zone = Zone(zone.name, along(battle.table, area.edge, depth))
            yield from _drive_on(battle, rig, zone, call.clear)
        else:
            yield from _walk_on(battle, fighter, zone, call.clear)


def _drive_on(battle: RoadBattle, rig: Rig, zone: Zone, clear: float) -> Steps[None]:
    option, crew = DriveOn(battle, rig, zone, clear), riders(battle, rig)
    if (default := option.suggestion()) is None:
        walk = (change(rig, absent=True), *(change(each, aboard="", seat="") for each in crew))
        yield Event(RULE, f"There is no way on for {rig.name}, so its crew go on foot.", changes=walk, tone="warning")
        for fighter in crew:
            yield from _walk_on(battle, fighter, zone, clear)
        return
    yield Event(RULE, "", changes=(change(rig, facing=default.facing or 0.0),))
    yield from ask(placing_question(rig.side, _prompt(rig.name, zone, clear), option, default, setup=False))
    yield _readied(crew)


def _walk_on(battle: RoadBattle, fighter: Fighter, zone: Zone, clear: float) -> Steps[None]:
    option = WalkOn(battle, fighter, zone, clear)
    if default := option.suggestion():
        yield from ask(placing_question(fighter.side, _prompt(fighter.name, zone, clear), option, default, setup=False))
        yield _readied([fighter])
    else:
        yield Event(RULE, f"{fighter.name} finds no safe way in, and hangs back.", actor=fighter.id)


def _prompt(name: str, zone: Zone, clear: float) -> str:
    return f"{name} comes on in {zone.in_words}{f', {inches(clear)} or more from every enemy' * bool(clear)}."


def _readied(party: list[Fighter]) -> Event:
    return Event(RULE, "", changes=tuple(change(f, away="", ready=True, actions=ACTIONS, done=()) for f in party))
