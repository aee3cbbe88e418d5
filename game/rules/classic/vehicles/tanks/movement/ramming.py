"""Ramming another tank."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import replace

from game.core.events import Cue, Event, Modifier, change
from game.core.orders import Odds, Order, Preview
from game.core.questions import Aim
from game.core.space import ahead, bearing, flat_distance, inches
from game.core.steps import Steps, die
from game.data import numbers
from game.rules.classic.state import ClassicBattle
from game.rules.classic.vehicles.tanks.damage import SUPER_HEAVY, blow_up, strike_tank
from game.rules.classic.vehicles.tanks.movement.control import control_risk, driving_barred, take_control
from game.rules.classic.vehicles.tanks.movement.driving import course_preview, kept_on_the_table, with_control_test
from game.rules.classic.vehicles.tanks.movement.rolling import Meeting, named, roll_along, survey
from game.rules.classic.vehicles.tanks.penetration import Strike, strike_odds
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.dice import direction
from game.table.motion import Course
from game.table.motion.contacts import CLEARANCE
from game.table.terrain import Piece

RULE = "tank.ram"
_HIGHEST_STRENGTH: int = numbers(RULE)["highest_strength"]


def ram_terms(other: Tank, its_face: str, driven: float) -> tuple[Modifier, ...]:
    """The Strength of the hit that a vehicle takes comes from the speed and from the other vehicle."""
    driven = round(driven + CLEARANCE, 2)  # a hull stops that short of what it meets
    terms = (
        Modifier(int(driven // 3), f'{inches(driven)} driven: 1 for each full 3"', RULE),
        Modifier(other.design.armour_on(its_face) - 10, f"{other.name}'s {its_face} armour above 10", RULE),
        Modifier(int(other.has("tank")), f"{other.name} is a tank", RULE),
    )
    return tuple(term for term in terms if term.value)


def _strike(terms: tuple[Modifier, ...], face: str) -> Strike:
    return Strike(min(_HIGHEST_STRENGTH, sum(term.value for term in terms)), face)


def _face_struck(target: Tank, meeting: Meeting) -> str:
    """Judged just outside the hull, on the rammer's side: a corner belongs to two faces, and this picks the one met."""
    (x, y), (dx, dy) = meeting.contact.point, meeting.contact.normal
    return target.hull.face_toward(target.pose, (x - dx * 0.1, y - dy * 0.1))


def _chance_to_hurt(rammer: Tank, target: Tank, strike: Strike) -> Fraction:
    plain = strike_odds(target, strike)[0].chance
    if not rammer.has("super-heavy"):
        return plain
    with_extra_die = strike_odds(target, strike._replace(extra_die=True))[0].chance
    return (plain + 4 * with_extra_die + 1) / 6


def _struck(battle: ClassicBattle, meeting: Meeting | None) -> Tank | None:
    piece = meeting.met.id if meeting and isinstance(meeting.met, Piece) else None
    return next((tank for tank in battle.intact_tanks() if tank.piece == piece), None)


class Ram(Aim):
    action, label, rule, icon = "ram", "Ram", RULE, "ram"
    hint = "Pivot, and drive straight at another vehicle. Both take a hit, and the guns fire only snap shots."

    def __init__(self, battle: ClassicBattle, tank: Tank) -> None:
        self.unit, self._battle, self._tank = tank.id, battle, tank

    def why_barred(self) -> str:
        return driving_barred(self._battle, self._tank) or ("" if self.targets else "No vehicle can be reached.")

    def candidates(self) -> Sequence[str]:
        battle, tank = self._battle, self._tank
        near = (t for t in battle.intact_tanks() if t.distance_to(tank.pos) <= tank.design.speed + tank.design.size[0])
        return [other.id for other in near if other is not tank and battle.may_attack(battle.active, other)]

    def _course(self, target: Tank) -> Course:
        tank = self._tank
        return self._straight(bearing(tank.pos, target.pos), tank.design.speed)

    def _straight(self, heading: float, distance: float) -> Course:
        course = Course.through(self._tank.pose, [ahead(self._tank.pos, heading, distance)[:2]])
        return kept_on_the_table(self._battle, self._tank, course)

    def refusal(self, order: Order) -> str:
        if order.target not in self.candidates():
            return "Choose an enemy vehicle within reach."
        target = self._battle.tanks[order.target]
        _, meetings = survey(self._battle, self._tank, self._course(target))
        last = meetings[-1] if meetings and meetings[-1].stops(self._tank) else None
        if last is None:
            return f"{target.name} is out of reach."
        if _struck(self._battle, last) is not target:
            return f"It cannot get past {named(last.met)}."
        return f"There is no room to turn toward {target.name}." if last.contact.pivoting else ""

    def describe(self, order: Order) -> Preview:
        battle, tank, target = self._battle, self._tank, self._battle.tanks[order.target]
        course, meetings = survey(battle, tank, self._course(target))
        face = _face_struck(target, meetings[-1])
        strike = _strike(ram_terms(tank, "front", course.length), face)
        recoil = _strike(ram_terms(target, face, course.length), "front")
        facts = tuple(
            f"{each.name}: Strength {hit.strength} on {hit.face} armour {each.design.armour_on(hit.face)}"
            for each, hit in ((target, strike), (tank, recoil))
        )
        odds = (
            Odds("hull", f"{target.name} hurt", _chance_to_hurt(tank, target, strike)),
            Odds("lose", f"{tank.name} hurt", strike_odds(tank, recoil)[0].chance),
        )
        shown = course_preview(battle, tank, course, meetings, f"Ram {target.name}")
        return with_control_test(replace(shown, facts=facts, odds=(*shown.odds, *odds)), *control_risk(battle, tank))

    def perform(self, order: Order) -> Steps[None]:
        battle, tank = self._battle, self._tank
        course = self._course(battle.tanks[order.target])
        if not (yield from take_control(battle, tank)):
            return
        yield Event(RULE, "", changes=(change(tank, rammed=True),))
        while tank.intact and not tank.immobilised and tank.stunned_until < battle.clock:
            meeting = yield from roll_along(battle, tank, course, RULE, "drives")
            target = _struck(battle, meeting)
            if not meeting or not target or not battle.may_attack(battle.active, target):
                return
            yield from _collide(battle, tank, target, meeting)
            if target.on_table:
                return
            course = self._straight(tank.facing, max(0.0, tank.design.speed - tank.moved))


def _collide(battle: ClassicBattle, tank: Tank, target: Tank, meeting: Meeting) -> Steps[None]:
    face = _face_struck(target, meeting)
    on_target, on_rammer = ram_terms(tank, "front", tank.moved), ram_terms(target, face, tank.moved)
    strike, recoil = _strike(on_target, face), _strike(on_rammer, "front")
    cue = Cue("impact", "clash", ((*meeting.contact.point, 0.0),), 1.5, moment="ram")
    text = f"{tank.name} rams {target.name}'s {face} at Strength {strike.strength}."
    yield Event(RULE, text, tank.id, target.id, cue=cue, modifiers=on_target, flash="Rammed")
    weight = (yield from die()) if tank.has("super-heavy") else 0
    if weight:
        effect = {1: "adds nothing", 6: f"hurls {target.name} aside"}.get(weight, "adds a die to the hit")
        text = f"Its weight {effect}."
        basis = "1 nothing, 2-5 another D6 against the armour, 6 it scatters and explodes"
        yield Event(SUPER_HEAVY, text, tank.id, target.id, roll="Super-heavy ram", dice=(weight,), basis=basis)
    if weight == 6:
        yield from _hurl(battle, target)
    else:
        yield from strike_tank(battle, target, strike._replace(extra_die=weight > 1))
    if tank.intact:
        text = f"{tank.name} takes a hit of Strength {recoil.strength} itself."
        yield Event(RULE, text, target=tank.id, modifiers=on_rammer)
        yield from strike_tank(battle, tank, recoil)


def _hurl(battle: ClassicBattle, target: Tank) -> Steps[None]:
    """It flies over whatever is there, and is gone before it could overlap anything."""
    distance = yield from die(name="Distance")
    x, y, _ = ahead(target.pos, (yield from direction()), distance)
    width, height = battle.table.size
    pose = target.pose._replace(x=min(width, max(0.0, x)), y=min(height, max(0.0, y)))
    cue = Cue("move", "tracks", (target.pos, (pose.x, pose.y, 0.0)), facings=(target.facing,) * 2)
    text = f"{target.name} is thrown {inches(flat_distance(target.pos, (pose.x, pose.y)))}."
    yield Event(
        SUPER_HEAVY, text, target.id, changes=battle.posed(target, pose), cue=cue, roll="Scatter", dice=(distance,)
    )
    yield from blow_up(battle, target)
