"""Starting a tank, keeping it under control, and freeing it from the fence."""

from game.core.checks import Check, attempt
from game.core.events import Cue, Event, Modifier, change
from game.core.orders import Odds, Order, Preview
from game.core.questions import Option
from game.core.space import Outline
from game.core.steps import Steps
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.engines import noise_warning
from game.rules.classic.vehicles.tanks.movement.out_of_control import run_wild, where_it_could_end
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.dice import d6_check

START = "tank.start"
_STARTS = Cue("scene", moment="start")
DRIVE = "tank.drive"
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def learning_penalty(first: int, tried: int, rule: str) -> tuple[Modifier, ...]:
    """It shrinks by one with each attempt, passed or failed."""
    return (Modifier(tried - first, f"{_ORDINALS[tried]} attempt", rule),) if tried < first else ()


def driver_barred(battle: ClassicBattle, tank: Tank) -> str:
    driver = battle.in_seat(tank, "driver")
    if driver is None:
        return "Nobody is in the driver's seat."
    if driver.status != "standing" or driver.burning:
        return f"The driver is {'on fire' if driver.burning else driver.status}."
    return "The driver's seat changed hands this turn." if tank.new_driver else driver.busy


def moving_barred(battle: ClassicBattle, tank: Tank) -> str:
    if reason := driver_barred(battle, tank):
        return reason
    if tank.immobilised:
        return "Caught on the fence until it is repaired." if tank.immobilised == "fence" else "It is immobilised."
    if tank.stunned_until >= battle.clock:
        return "It is stunned, and cannot move or pivot."
    if any(f.assaulting == tank.id and not f.casualty for f in battle.present()) and tank.has("walker"):
        return "It is in hand-to-hand combat."
    return ""


def driving_barred(battle: ClassicBattle, tank: Tank) -> str:
    if reason := moving_barred(battle, tank):
        return reason
    if tank.has_moved:
        return "It has had its move this turn."
    return "" if tank.running or battle.has_trained_driver(tank) else "It must be started first."


def driver_of(battle: ClassicBattle, tank: Tank) -> Fighter:
    driver = battle.in_seat(tank, "driver")
    assert driver
    return driver


def control_check(battle: ClassicBattle, tank: Tank) -> Check | None:
    """The test to start, or to drive if it is running. None if the driver needs none."""
    driver, rule = driver_of(battle, tank), DRIVE if tank.running else START
    if battle.is_trained(driver) or tank.in_control:
        return None
    modifiers = learning_penalty(tank.design.learning, tank.tried(driver, "drive"), rule)
    commander = battle.in_seat(tank, "cupola")
    # The test to start belongs to the start of the phase, before anyone has taken a new seat.
    if commander and commander.status == "standing" and (tank.running or not commander.new_seat):
        modifiers += (Modifier(1, f"{commander.name} in the cupola", rule),)
    basis = f"{driver.name}'s Leadership {driver.profile.ld}"
    return Check(rule, "Drive" if tank.running else "Start", driver.profile.ld, basis, modifiers, dice=2, under=True)


def control_risk(battle: ClassicBattle, tank: Tank) -> tuple[Check | None, tuple[Outline, ...]]:
    """The test that a move would need, and where failing it could take the tank."""
    check = control_check(battle, tank)
    return check, where_it_could_end(battle, tank) if check else ()


def _test(battle: ClassicBattle, tank: Tank, check: Check) -> Steps[bool]:
    """Every attempt counts, and a failed one uses up the tank's move."""
    driver, result = driver_of(battle, tank), (yield from attempt(check))
    passed, attempts = result.passed, (*tank.attempts, (driver.id, "drive"))
    changes = [change(tank, attempts=attempts, in_control=passed, has_moved=not passed)]
    if tank.running:
        deed, flash = ("keeps control of", "In control") if passed else ("loses control of", "Out of control")
    else:
        deed, flash = ("starts", "Started") if passed else ("fails to start", "Stalls")
        changes.append(change(tank, running=passed, just_started=passed))
    text, tone = f"{driver.name} {deed} {tank.name}.", "good" if passed else "bad"
    cue = _STARTS if passed and not tank.running else None
    yield result.event(text, actor=driver.id, target=tank.id, changes=tuple(changes), cue=cue, tone=tone, flash=flash)
    return passed


def take_control(battle: ClassicBattle, tank: Tank) -> Steps[bool]:
    """Uses the tank's move. Returns whether it goes where its player wishes; if not, it has already gone elsewhere."""
    check = control_check(battle, tank)
    if check and not (yield from _test(battle, tank, check)):
        yield Event(DRIVE, "", changes=(change(battle, charges_closed=True),))
        yield from run_wild(battle, tank)
        return False
    if not tank.running:
        started = (change(tank, running=True, just_started=True),)
        yield Event(
            START, f"{driver_of(battle, tank).name} starts {tank.name}.", target=tank.id, changes=started, cue=_STARTS
        )
    yield Event(DRIVE, "", changes=(change(tank, has_moved=True, in_control=True), change(battle, charges_closed=True)))
    return True


class Start(Option):
    action, label, rule, icon = "start", "Start", START, "start"
    hint = "A Leadership test. If it passes, the tank may move this turn with no other test."

    def __init__(self, battle: ClassicBattle, tank: Tank) -> None:
        self.unit, self._battle, self._tank = tank.id, battle, tank

    def why_barred(self) -> str:
        return driver_barred(self._battle, self._tank) or ("One attempt a turn." if self._tank.has_moved else "")

    def preview(self, order: Order) -> Preview:
        check = control_check(self._battle, self._tank)
        assert check
        return Preview(
            title=f"Start {self._tank.name}",
            checks=(check,),
            odds=(Odds("pass", "Starts", check.chance),),
            notes=("The penalty shrinks by 1 with each attempt.",),
            warning=noise_warning(self._battle),
        )

    def perform(self, order: Order) -> Steps[None]:
        check = control_check(self._battle, self._tank)
        assert check
        yield from _test(self._battle, self._tank, check)


class Repair(Option):
    action, label, rule, icon = "repair", "Repair", "tank.repair", "repair"
    hint = "The driver works it free of the fence on a 6, and does nothing else."
    check = d6_check(rule, "Repair", 6)

    def __init__(self, battle: ClassicBattle, tank: Tank) -> None:
        self.unit, self._battle, self._tank = tank.id, battle, tank

    def why_barred(self) -> str:
        return driver_barred(self._battle, self._tank) or (
            "It has had its move this turn." if self._tank.has_moved else ""
        )

    def preview(self, order: Order) -> Preview:
        return Preview(title=self.label, checks=(self.check,), odds=(Odds("pass", "Freed", self.check.chance),))

    def perform(self, order: Order) -> Steps[None]:
        tank, driver = self._tank, driver_of(self._battle, self._tank)
        result = yield from attempt(self.check)
        changes = [change(tank, has_moved=True), change(driver, busy=f"{driver.name} spent the turn on repairs.")]
        if result.passed:
            text, flash = f"{driver.name} frees {tank.name}: it may move next turn.", "Freed"
            changes.append(change(tank, immobilised=""))
        else:
            text, flash = f"{tank.name} stays caught.", "Still caught"
        yield result.event(text, actor=driver.id, target=tank.id, changes=tuple(changes), flash=flash)
