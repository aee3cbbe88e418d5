"""Ramming another vehicle."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.events import Cue, Event, Modifier, change
from game.core.orders import Odds, Order, Preview
from game.core.questions import Aim
from game.core.space import ahead, bearing, inches
from game.core.steps import Steps, die
from game.rules.classic.dice import direction
from game.rules.classic.tanks.control import control_check, driving_barred, take_control, where_it_could_end
from game.rules.classic.tanks.damage import SUPER_HEAVY, blow_up, strike_tank
from game.rules.classic.tanks.driving import course_preview, with_control_test
from game.rules.classic.tanks.penetration import Strike, strike_odds
from game.rules.classic.tanks.rolling import Meeting, roll_along, survey
from game.rules.classic.tanks.state import Tank, TankBattle
from game.table.motion import Course
from game.table.terrain import Piece

RULE = "tank.ram"
_HIGHEST_STRENGTH = 10


def ram_terms(other: Tank, its_face: str, driven: float) -> tuple[Modifier, ...]:
    """The Strength of the hit that a vehicle takes comes from the speed and from the other vehicle."""
    terms = (
        Modifier(int(driven // 3), f'{inches(driven)} driven: 1 for each full 3"', RULE),
        Modifier(other.design.armour_on(its_face) - 10, f"{other.name}'s {its_face} armour above 10", RULE),
        Modifier(int(other.has("tank")), f"{other.name} is a tank", RULE),
    )
    return tuple(term for term in terms if term.value)


def _strike(terms: tuple[Modifier, ...], face: str) -> Strike:
    return Strike(min(_HIGHEST_STRENGTH, sum(term.value for term in terms)), face)


def _struck(battle: TankBattle, meeting: Meeting | None) -> Tank | None:
    piece = meeting.met.id if meeting and isinstance(meeting.met, Piece) else None
    return next((tank for tank in battle.intact_tanks() if tank.piece == piece), None)


class Ram(Aim):
    action, label, rule, icon = "ram", "Ram", RULE, "ram"
    hint = "Pivot, and drive straight at another vehicle. Both take a hit, and the guns fire only snap shots."

    def __init__(self, battle: TankBattle, tank: Tank) -> None:
        self.unit, self._battle, self._tank = tank.id, battle, tank

    def why_barred(self) -> str:
        return driving_barred(self._battle, self._tank) or ("" if self.targets else "No vehicle can be reached.")

    def candidates(self) -> Sequence[str]:
        battle, tank = self._battle, self._tank
        near = (t for t in battle.intact_tanks() if t.distance_to(tank.pos) <= tank.design.speed + tank.design.size[0])
        return [other.id for other in near if other is not tank and battle.may_attack(battle.active, other)]

    def _course(self, target: Tank) -> Course:
        tank = self._tank
        return Course.through(tank.pose, [ahead(tank.pos, bearing(tank.pos, target.pos), tank.design.speed)[:2]])

    def refusal(self, order: Order) -> str:
        if order.target not in self.candidates():
            return "Choose an enemy vehicle within reach."
        target = self._battle.tanks[order.target]
        _, meetings = survey(self._battle, self._tank, self._course(target))
        last = meetings[-1] if meetings and meetings[-1].stops(self._tank) else None
        if last is None:
            return f"{target.name} is out of reach."
        if _struck(self._battle, last) is not target:
            return f"It cannot get past {last.met.name}."
        return f"There is no room to turn toward {target.name}." if last.contact.pivoting else ""

    def preview(self, order: Order) -> Preview:
        if refusal := self.refusal(order):
            return Preview(title=self.label, refusal=refusal)
        battle, tank, target = self._battle, self._tank, self._battle.tanks[order.target]
        course, meetings = survey(battle, tank, self._course(target))
        face = target.hull.face_toward(target.pose, meetings[-1].contact.point)
        strikes = (
            (target, _strike(ram_terms(tank, "front", course.length), face)),
            (tank, _strike(ram_terms(target, face, course.length), "front")),
        )
        shown = course_preview(battle, tank, course, meetings, f"Ram {target.name}")
        shown = replace(
            shown,
            facts=tuple(
                f"{each.name}: Strength {s.strength} on {s.face} armour {each.design.armour_on(s.face)}"
                for each, s in strikes
            ),
            odds=(
                *shown.odds,
                *(
                    Odds(key, f"{each.name} hurt", strike_odds(each, s)[0].chance)
                    for key, (each, s) in zip(("hull", "lose"), strikes, strict=True)
                ),
            ),
            notes=(
                *shown.notes,
                *["The odds leave out a super-heavy's extra roll, which usually does much more."]
                * tank.has("super-heavy"),
            ),
        )
        check = control_check(battle, tank)
        return with_control_test(shown, check, where_it_could_end(battle, tank) if check else ())

    def perform(self, order: Order) -> Steps[None]:
        battle, tank = self._battle, self._tank
        course = self._course(battle.tanks[order.target])
        if not (yield from take_control(battle, tank)):
            return
        yield Event(RULE, "", changes=(change(tank, rammed=True),))
        while tank.intact and not tank.immobilised and tank.stunned_until < battle.clock:
            if battle.active in battle.trained and (edge := course.leaves(battle.table.size)) is not None:
                course = course.until(edge - 0.5)
            meeting = yield from roll_along(battle, tank, course, RULE, "charges")
            target = _struck(battle, meeting)
            if not meeting or not target or not battle.may_attack(battle.active, target):
                return
            yield from _collide(battle, tank, target, meeting)
            if target.on_table:
                return
            course = Course.through(tank.pose, [ahead(tank.pos, tank.facing, tank.design.speed - tank.moved)[:2]])


def _collide(battle: TankBattle, tank: Tank, target: Tank, meeting: Meeting) -> Steps[None]:
    face = target.hull.face_toward(target.pose, meeting.contact.point)
    on_target, on_rammer = ram_terms(tank, "front", tank.moved), ram_terms(target, face, tank.moved)
    strike, recoil = _strike(on_target, face), _strike(on_rammer, "front")
    cue = Cue("impact", "clash", ((*meeting.contact.point, 0.0),), 1.5)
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
    yield Event(
        RULE, f"{tank.name} takes a hit of Strength {recoil.strength} itself.", target=tank.id, modifiers=on_rammer
    )
    yield from strike_tank(battle, tank, recoil)


def _hurl(battle: TankBattle, target: Tank) -> Steps[None]:
    distance = yield from die()
    x, y, _ = ahead(target.pos, (yield from direction()), distance)
    width, height = battle.table.size
    pose = target.pose._replace(x=min(width, max(0.0, x)), y=min(height, max(0.0, y)))
    cue = Cue("move", "tracks", (target.pos, (pose.x, pose.y, 0.0)), facings=(target.facing,) * 2)
    text = f"{target.name} is thrown {inches(distance)}."
    yield Event(
        SUPER_HEAVY, text, target.id, changes=battle.posed(target, pose), cue=cue, roll="Scatter", dice=(distance,)
    )
    yield from blow_up(battle, target)
