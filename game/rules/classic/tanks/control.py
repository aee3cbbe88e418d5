"""Starting a tank and keeping it under control, and where it goes when that fails."""

import shapely

from game.core.checks import Check, attempt
from game.core.events import Event, Modifier, battle_change, change
from game.core.orders import Odds, Order, Preview
from game.core.questions import Option
from game.core.space import Outline, ahead, inches
from game.core.steps import Steps, die, roll
from game.rules.classic.dice import d6_check
from game.rules.classic.state import Fighter
from game.rules.classic.tanks.rolling import roll_along, survey
from game.rules.classic.tanks.state import Tank, TankBattle
from game.table.motion import Course

START = "tank.start"
DRIVE = "tank.drive"
OUT_OF_CONTROL = "tank.out-of-control"
_SWERVES = (None, -45.0, -45.0, 45.0, 45.0, 0.0)  # by D6
_ORDINALS = ("first", "second", "third", "fourth")


def learning_penalty(first: int, tried: int, rule: str) -> tuple[Modifier, ...]:
    """It shrinks by one with each attempt, passed or failed."""
    return (Modifier(tried - first, f"{_ORDINALS[tried]} attempt", rule),) if tried < first else ()


def driver_barred(battle: TankBattle, tank: Tank) -> str:
    driver = battle.in_seat(tank, "driver")
    if driver is None:
        return "Nobody is in the driver's seat."
    if driver.status != "standing" or driver.burning:
        return f"The driver is {'on fire' if driver.burning else driver.status}."
    return "The driver's seat changed hands this turn." if tank.new_driver else ""


def moving_barred(battle: TankBattle, tank: Tank) -> str:
    if reason := driver_barred(battle, tank):
        return reason
    if tank.immobilised:
        return "Caught on the fence until it is repaired." if tank.immobilised == "fence" else "It is immobilised."
    if tank.stunned_until >= battle.clock:
        return "It is stunned, and cannot move or pivot."
    if any(f.assaulting == tank.id and not f.casualty for f in battle.present()) and tank.has("walker"):
        return "It is in hand-to-hand combat."
    return ""


def driving_barred(battle: TankBattle, tank: Tank) -> str:
    if reason := moving_barred(battle, tank):
        return reason
    if tank.has_moved:
        return "It has had its move this turn."
    return "" if tank.running or battle.active in battle.trained else "It must be started first."


def driver_of(battle: TankBattle, tank: Tank) -> Fighter:
    driver = battle.in_seat(tank, "driver")
    assert driver
    return driver


def control_check(battle: TankBattle, tank: Tank) -> Check | None:
    """The test to start, or to drive if it is running. None if he needs none."""
    driver, rule = driver_of(battle, tank), DRIVE if tank.running else START
    if driver.side in battle.trained or tank.in_control:
        return None
    modifiers = learning_penalty(tank.design.learning, tank.tried(driver, "drive"), rule)
    commander = battle.in_seat(tank, "cupola")
    # The test to start belongs to the start of the phase, before anyone has taken a new seat.
    if commander and commander.status == "standing" and (tank.running or not commander.new_seat):
        modifiers += (Modifier(1, f"{commander.name} in the cupola", rule),)
    basis = f"{driver.name}'s Leadership {driver.profile.ld}"
    return Check(rule, "Drive" if tank.running else "Start", driver.profile.ld, basis, modifiers, dice=2, under=True)


def _test(battle: TankBattle, tank: Tank, check: Check) -> Steps[bool]:
    driver, result = driver_of(battle, tank), (yield from attempt(check))
    starting, passed = not tank.running, result.passed
    counted = change(tank, attempts=(*tank.attempts, (driver.id, "drive")), in_control=passed, has_moved=not passed)
    if starting:
        text = f"{driver.name} {'starts' if passed else 'fails to start'} {tank.name}."
        flash, changes = "Started" if passed else "Stalls", (counted, change(tank, running=passed, just_started=passed))
    else:
        text = f"{driver.name} {'keeps' if passed else 'loses'} control of {tank.name}."
        flash, changes = "In control" if passed else "Out of control", (counted, change(tank))
    yield result.event(
        text, actor=driver.id, target=tank.id, changes=changes, tone="good" if passed else "bad", flash=flash
    )
    return passed


def take_control(battle: TankBattle, tank: Tank) -> Steps[bool]:
    """Uses the tank's move. Returns whether it goes where its player wishes; if not, it has already gone elsewhere."""
    check = control_check(battle, tank)
    if check and not (yield from _test(battle, tank, check)):
        yield Event(DRIVE, "", changes=(battle_change(charges_closed=True),))
        yield from _run_wild(battle, tank)
        return False
    if not tank.running:
        started = (change(tank, running=True, just_started=True),)
        yield Event(START, f"{driver_of(battle, tank).name} starts {tank.name}.", target=tank.id, changes=started)
    yield Event(DRIVE, "", changes=(change(tank, has_moved=True, in_control=True), battle_change(charges_closed=True)))
    return True


def _wild_dice(tank: Tank) -> int:
    return round(tank.design.speed / 6)


def _wild_course(tank: Tank, swerve: float, distance: float) -> Course:
    return Course.through(tank.pose, [ahead(tank.pos, tank.facing + swerve, distance)[:2]])


def _run_wild(battle: TankBattle, tank: Tank) -> Steps[None]:
    face = yield from die()
    swerve = _SWERVES[face - 1]
    way = (
        "stays put"
        if swerve is None
        else "goes straight on"
        if not swerve
        else f"swings {'left' if swerve < 0 else 'right'}"
    )
    basis = "1 stays put, 2-3 left 45°, 4-5 right 45°, 6 straight on"
    yield Event(OUT_OF_CONTROL, f"{tank.name} {way}.", actor=tank.id, roll="Direction", dice=(face,), basis=basis)
    if swerve is not None:
        faces = yield from roll(_wild_dice(tank))
        text = f"It runs on for up to {inches(sum(faces))}."
        yield Event(
            OUT_OF_CONTROL, text, actor=tank.id, roll="Distance", dice=faces, basis='A D6 for each 6" of top speed'
        )
        yield from roll_along(
            battle, tank, _wild_course(tank, swerve, sum(faces)), OUT_OF_CONTROL, "lurches", crashes=True
        )


def where_it_could_end(battle: TankBattle, tank: Tank) -> tuple[Outline, ...]:
    """All the ground that it could cover out of control."""
    strips = []
    for swerve in (-45.0, 0.0, 45.0):
        course, _ = survey(battle, tank, _wild_course(tank, swerve, 6 * _wild_dice(tank)))
        strips.append(shapely.MultiPoint([*tank.hull.at(course.poses[-2:][0]), *tank.hull.at(course.end)]).convex_hull)
    return tuple(tuple(part.exterior.coords) for part in shapely.get_parts(shapely.union_all(strips)))


class Start(Option):
    action, label, rule, icon = "start", "Start", START, "start"
    hint = "A Leadership test. If it passes, the tank may move this turn with no other test."

    def __init__(self, battle: TankBattle, tank: Tank) -> None:
        self.unit, self._battle, self._tank = tank.id, battle, tank

    def why_barred(self) -> str:
        return driver_barred(self._battle, self._tank) or ("One attempt a turn." if self._tank.has_moved else "")

    def preview(self, order: Order) -> Preview:
        check = control_check(self._battle, self._tank)
        assert check
        notes = ("Any attempt makes noise enough to raise the alarm.", "Each attempt makes the next easier.")
        return Preview(
            title=f"Start {self._tank.name}", checks=(check,), odds=(Odds("pass", "Starts", check.chance),), notes=notes
        )

    def perform(self, order: Order) -> Steps[None]:
        check = control_check(self._battle, self._tank)
        assert check
        yield from _test(self._battle, self._tank, check)


class Repair(Option):
    action, label, rule, icon = "repair", "Repair", "tank.repair", "repair"
    hint = "The driver works it free of the fence on a 6, and does nothing else."
    check = d6_check(rule, "Repair", 6)

    def __init__(self, battle: TankBattle, tank: Tank) -> None:
        self.unit, self._battle, self._tank = tank.id, battle, tank

    def why_barred(self) -> str:
        return driver_barred(self._battle, self._tank) or (
            "It has had its move this turn." if self._tank.has_moved else ""
        )

    def preview(self, order: Order) -> Preview:
        return Preview(title=self.label, checks=(self.check,), odds=(Odds("pass", "Freed", self.check.chance),))

    def perform(self, order: Order) -> Steps[None]:
        tank, driver, result = self._tank, driver_of(self._battle, self._tank), (yield from attempt(self.check))
        busy = change(driver, busy=f"{driver.name} spent the turn on repairs.")
        changes = (change(tank, has_moved=True, immobilised="" if result.passed else "fence"), busy)
        text = (
            f"{driver.name} frees {tank.name}: it may move next turn."
            if result.passed
            else f"{tank.name} stays caught."
        )
        yield result.event(
            text, actor=driver.id, target=tank.id, changes=changes, flash="Freed" if result.passed else "Still caught"
        )
