"""What hits do to a tank: hull points, the damage table, wrecks and explosions."""

from game.core.checks import Check, attempt
from game.core.events import Cue, Event, change
from game.core.space import Pos, ahead, flat_distance, inches
from game.core.steps import Steps, die, roll
from game.rules.classic.dice import scatter_die
from game.rules.classic.hits import suffer
from game.rules.classic.pinning import pin
from game.rules.classic.room import free_spot_near
from game.rules.classic.state import Fighter
from game.rules.classic.tanks.penetration import EXPLODES_ON, Strike, damage_modifiers, roll_against_armour
from game.rules.classic.tanks.placing import on_foot_at, put_down_beside
from game.rules.classic.tanks.state import Fate, Tank, TankBattle
from game.rules.classic.wounds import Hit, suffer_wounds
from game.table.terrain import BASE_RADIUS

RULE = "tank.damage"
SUPER_HEAVY = "tank.super-heavy"
_TABLE = "1-2 shaken, 3 stunned, 4 weapon destroyed, 5 immobilised, 6+ explodes"
_RINGS = (2.5, 5.0, 7.5)
# By D6: the name, then Strength and AP in the middle and outer rings. The inner ring is Strength D.
_CATASTROPHES = (
    *[("An explosion", (4, 4), (2, 6))] * 1,
    *[("A devastating explosion", (8, 3), (4, 5))] * 2,
    *[("A titanic explosion", (10, 3), (5, 4))] * 3,
)


def strike_tank(battle: TankBattle, tank: Tank, strike: Strike) -> Steps[None]:
    if not tank.intact:
        return
    result = yield from roll_against_armour(tank, strike)
    if result != "bounces":
        yield _loses_hull_points(tank, 1)
    if result == "penetrates":
        yield from _damage_roll(battle, tank, strike)
    yield from _wreck_if_broken(battle, tank)


def lose_hull_points(battle: TankBattle, tank: Tank, points: int) -> Steps[None]:
    yield _loses_hull_points(tank, points)
    yield from _wreck_if_broken(battle, tank)


def _loses_hull_points(tank: Tank, points: int, rule: str = RULE) -> Event:
    text = f"{tank.name} loses {points} hull point{'s' * (points > 1)}: {max(0, tank.hull_points - points)} left."
    changes = (change(tank, hull_lost=tank.hull_lost + points),)
    return Event(rule, text, target=tank.id, changes=changes, tone="bad", flash=f"-{points} hull")


def _damage_roll(battle: TankBattle, tank: Tank, strike: Strike) -> Steps[None]:
    face, modifiers = (yield from die()), damage_modifiers(tank, strike)
    score = face + sum(modifier.value for modifier in modifiers)
    name = (
        "Explodes"
        if score >= EXPLODES_ON
        else ("Shaken", "Shaken", "Stunned", "Weapon destroyed", "Immobilised")[score - 1]
    )
    event = Event(RULE, f"{tank.name}: {name.lower()}.", target=tank.id, tone="bad", flash=name)
    event.roll, event.dice, event.basis, event.modifiers = "Damage table", (face,), _TABLE, modifiers
    if tank.has("super-heavy"):
        if score < EXPLODES_ON:
            event.rule, event.text, event.flash = (
                SUPER_HEAVY,
                f"{tank.name} ignores the result: {name.lower()}.",
                "Ignored",
            )
        yield event
        if score >= EXPLODES_ON:
            yield from blow_up(battle, tank)
        return
    if score <= 3:
        its_next_turn = battle.clock + (2 if battle.crew_side(tank) == battle.active else 1)
        stunned = its_next_turn if score == 3 else tank.stunned_until
        event.changes = (change(tank, shaken_until=its_next_turn, stunned_until=stunned),)
    yield event
    guns = [gun for gun in tank.design.guns if gun.id not in tank.destroyed]
    if score == 4 and guns:
        gun = guns[(yield from die(len(guns))) - 1] if len(guns) > 1 else guns[0]
        changes = (change(tank, destroyed=(*tank.destroyed, gun.id)),)
        yield Event(RULE, f"{tank.name} loses its {gun.name.lower()}.", target=tank.id, changes=changes, tone="bad")
    elif score in (4, 5):
        if tank.immobilised == "damage":
            yield _loses_hull_points(tank, 1)
        yield Event(
            RULE, f"{tank.name} cannot move again.", target=tank.id, changes=(change(tank, immobilised="damage"),)
        )
    elif score >= EXPLODES_ON:
        yield from blow_up(battle, tank)


def blow_up(battle: TankBattle, tank: Tank) -> Steps[None]:
    """The Explodes result. It costs a super-heavy D3 more hull points instead."""
    face = yield from die()
    if tank.has("super-heavy"):
        event = _loses_hull_points(tank, (face + 1) // 2, SUPER_HEAVY)
        event.roll, event.dice, event.basis = "Internal damage", (face,), "D3 more hull points, in place of exploding"
        yield event
        yield from _wreck_if_broken(battle, tank)
        return
    inside, riders = battle.occupants(tank), battle.riders(tank)
    nearby = [f for f in battle.present() if f.aboard != tank.id and tank.distance_to(f.pos) - BASE_RADIUS <= face]
    event = _destroyed(
        battle, tank, "exploded", f"{tank.name} explodes, reaching {inches(face)}.", tank.design.size[0] / 2 + face
    )
    event.roll, event.dice = "Explosion", (face,)
    yield event
    yield from _thrown_clear(battle, tank, [*inside, *riders])
    for fighter in inside:
        yield from suffer(battle, fighter, Hit(3 if tank.has("open-topped") else 4))
    for fighter in (*riders, *nearby):
        yield from suffer(battle, fighter, Hit(3))


def _destroyed(battle: TankBattle, tank: Tank, fate: Fate, text: str, radius: float) -> Event:
    changes = [change(tank, fate=fate, running=False, on_table=fate == "wrecked")]
    changes += [change(f, assaulting="", busy="") for f in battle.fighters.values() if f.assaulting == tank.id]
    if fate == "exploded":
        changes.append(battle.cleared(tank.piece))
    cue = Cue("impact", "explosion", (tank.pos,), radius)
    return Event(RULE, text, target=tank.id, changes=tuple(changes), cue=cue, tone="bad", flash=fate.capitalize())


def _thrown_clear(battle: TankBattle, tank: Tank, fighters: list[Fighter]) -> Steps[None]:
    for fighter in fighters:
        spot = free_spot_near(battle, fighter, (fighter.pos[0], fighter.pos[1], 0.0))
        yield Event(RULE, "", changes=(on_foot_at(fighter, spot), change(fighter, move="forced")))


def _wreck_if_broken(battle: TankBattle, tank: Tank) -> Steps[None]:
    if not tank.intact or tank.hull_points:
        return
    if tank.has("super-heavy"):
        yield from _catastrophe(battle, tank)
        return
    inside = battle.occupants(tank)
    yield _destroyed(battle, tank, "wrecked", f"{tank.name} is wrecked.", 2.0)
    for fighter in (*inside, *battle.riders(tank)):
        changes = (put_down_beside(battle, tank, fighter), change(fighter, move="forced"))
        yield Event(RULE, f"{fighter.name} gets clear of the wreck.", actor=fighter.id, changes=changes)
    for fighter in inside:
        if fighter.status == "standing":
            leadership = fighter.profile.ld
            result = yield from attempt(
                Check(RULE, "Shaken by the wreck", leadership, f"Leadership {leadership}", dice=2, under=True)
            )
            yield result.event(
                f"{fighter.name} {'keeps going' if result.passed else 'dives for cover'}.", actor=fighter.id
            )
            if not result.passed:
                yield from pin(fighter)


def _catastrophe(battle: TankBattle, tank: Tank) -> Steps[None]:
    scatter = yield from scatter_die()
    faces = () if scatter.hit else (yield from roll(2))
    centre = ahead(tank.pos, scatter.direction, sum(faces))
    text = f"{tank.name} is finished. The blast " + (
        f"scatters {inches(sum(faces))}." if faces else "is centred on it."
    )
    yield Event(SUPER_HEAVY, text, target=tank.id, roll="Scatter", dice=(scatter.face, *faces))
    face = yield from die()
    name, *outer = _CATASTROPHES[face - 1]
    inside, riders = battle.occupants(tank), battle.riders(tank)
    event = _destroyed(battle, tank, "exploded", f"{name} tears {tank.name} apart.", _RINGS[-1])
    event.rule, event.roll, event.dice, event.cue = (
        SUPER_HEAVY,
        "Catastrophic damage",
        (face,),
        Cue("impact", "explosion", (centre,), _RINGS[-1]),
    )
    outside: list[tuple[Fighter | Tank, float]] = [
        (f, flat_distance(centre, f.pos) - BASE_RADIUS) for f in battle.present() if f not in inside
    ]
    yield event
    yield from _thrown_clear(battle, tank, [*inside, *riders])
    for fighter in inside:
        yield from suffer(battle, fighter, Hit(10, ap=2))
    outside += [(other, other.distance_to(centre)) for other in battle.intact_tanks()]
    for unit, apart in outside:
        ring = next((number for number, radius in enumerate(_RINGS) if apart < radius), None)
        if ring == 0:
            yield from _strength_d(battle, unit)
        elif ring:
            yield from _blast_ring(battle, unit, centre, *outer[ring - 1])


def _blast_ring(battle: TankBattle, unit: Fighter | Tank, centre: Pos, strength: int, ap: int) -> Steps[None]:
    if isinstance(unit, Tank):
        yield from strike_tank(battle, unit, Strike(strength, unit.hull.face_toward(unit.pose, centre[:2]), ap))
    else:
        yield from suffer(battle, unit, Hit(strength, ap=ap, template=True))


def _strength_d(battle: TankBattle, unit: Fighter | Tank) -> Steps[None]:
    if not unit.on_table or (isinstance(unit, Tank) and not unit.intact):
        return
    face = yield from die()
    more = (yield from die()) if face > 1 else 0
    lost = 0 if face == 1 else more + 6 if face == 6 else (more + 1) // 2 + 1
    text = f"Strength D: {unit.name} " + (f"takes {lost} damage." if lost else "is somehow untouched.")
    basis = "1 nothing, 2-5 D3+1 damage, 6 D6+6 damage; no saves"
    yield Event(SUPER_HEAVY, text, target=unit.id, roll="Strength D", dice=(face, more)[: 1 + bool(more)], basis=basis)
    if isinstance(unit, Fighter):
        yield from pin(unit)
        yield from suffer_wounds(battle, unit, lost)
    elif lost:
        yield from lose_hull_points(battle, unit, lost)
