"""The shooting phase: going flat out, tanks' guns, hatches and small arms."""

from collections.abc import Iterator
from itertools import islice

from game.bots import aims
from game.bots.rookie.boldness import value
from game.bots.rookie.firepower import firepower
from game.bots.rookie.missions.sneaking import lies_low
from game.bots.rookie.shooting import worth_firing, worth_of
from game.bots.rookie.tanks.motoring import flat_out
from game.bots.rookie.tanks.prizes import crewed_by, hostile_to, is_crippled, tank_value
from game.core.orders import Order, Preview
from game.core.questions import Question
from game.core.space import bearing, flat_distance
from game.rules.classic.shooting.shooting_phase import Fire
from game.rules.classic.shooting.targeting import shooter_barred
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.state import ON_TOP
from game.rules.classic.vehicles.tanks.guns.gun_option import FireGun
from game.rules.classic.vehicles.tanks.guns.gunnery import gun_barred, ordnance_check, target_refusal
from game.rules.classic.vehicles.tanks.hatch import OpenHatch
from game.rules.classic.vehicles.tanks.state import Tank

_TARGETS_WEIGHED = 3
_A_RIDER = 2.5  # times his usual value
_A_PINNING = 0.25  # the share of a man's value that any hit takes
_A_GUNNER_HURT = 0.03
_A_WILD_SHELL = 0.15
_SCATTER = 4.0  # inches beyond a blast's rim that it often reaches
_UNDER_A_SCATTER = 0.15  # the chance of harm there
_AN_OBJECTIVE = 3.0  # times its usual value
_HATCH_RANGE = 16.0


def next_shot(battle: ClassicBattle, question: Question) -> Order | None:
    if lies_low(battle, question.side):
        return None
    # Holding fire leaves no mark. Going on from the last who fired saves weighing it again for each later order.
    units: list[Tank | Fighter] = [*crewed_by(battle, question.side), *battle.fielded(question.side)]
    done = max((n for n, unit in enumerate(units) if _has_acted(unit)), default=0)
    return next(filter(None, (_order(battle, question, unit) for unit in (*units[done:], *units[:done]))), None)


def _has_acted(unit: Tank | Fighter) -> bool:
    return bool(unit.fired or unit.went_flat_out) if isinstance(unit, Tank) else unit.has_shot and unit.on_table


def _order(battle: ClassicBattle, question: Question, unit: Tank | Fighter) -> Order | None:
    if isinstance(unit, Tank):
        return flat_out(battle, question, unit) or _gun_shot(battle, question, unit)
    if shooter_barred(unit):
        return None
    return worth_firing(_small_arms(battle, question, unit)) if unit.on_table else _open_hatch(battle, question, unit)


def _small_arms(battle: ClassicBattle, question: Question, fighter: Fighter) -> Iterator[tuple[float, Order]]:
    for option in question.open_options(Fire, fighter.id):
        candidates = option.candidates()
        men = [battle.fighters[unit] for unit in candidates if unit in battle.fighters]
        for target in (each for n, each in enumerate(men) if n < _TARGETS_WEIGHED or each.seat == ON_TOP):
            if not option.refusal(order := option.order(target.id)):
                yield worth_of(battle, option.shot(order)) * _menace(target), order
        for bike in (each for each in battle.bikes if each in candidates and each in option.targets):
            yield option.worth(option.order(bike)), option.order(bike)
        for tank in (tank for tank in hostile_to(battle, fighter.side) if tank.id in candidates):
            if not (shown := option.preview(order := option.order(tank.id))).warning:
                yield _damage(battle, tank, shown), order


def _open_hatch(battle: ClassicBattle, question: Question, fighter: Fighter) -> Order | None:
    tank = battle.tanks[fighter.aboard]
    if tank.went_flat_out or tank.design.seat(fighter.seat).role != "passenger":
        return None
    reach = min(_HATCH_RANGE, firepower(fighter, moved=bool(fighter.move)).reach)
    near = (e for e in battle.enemies(fighter) if e.steady and flat_distance(tank.pos, e.pos) <= reach)
    target = min(near, key=lambda enemy: flat_distance(tank.pos, enemy.pos), default=None)
    order = Order(OpenHatch.action, fighter.id, facing=bearing(tank.pos, target.pos)) if target else None
    return order if order and not question.refusal(order) else None


def _gun_shot(battle: ClassicBattle, question: Question, tank: Tank) -> Order | None:
    """The best of the first gun that has a good shot. Ordnance is asked first, as the rules want it fired."""
    guns = [o for o in question.options_for(tank.id) if isinstance(o, FireGun) and not gun_barred(battle, o.mount)]
    men = [fighter for fighter in battle.present() if fighter.side != question.side and not fighter.casualty]
    men.sort(key=lambda fighter: flat_distance(tank.pos, fighter.pos) / _menace(fighter))
    tanks = hostile_to(battle, question.side)
    for seat in dict.fromkeys(gun.mount.seat.id for gun in sorted(guns, key=lambda gun: not gun.mount.gun.uses_shells)):
        shots = [s for gun in guns if gun.mount.seat.id == seat for s in _layings(battle, gun, men, tanks)]
        if order := worth_firing(shots):
            return order
    return None


def _layings(
    battle: ClassicBattle, gun: FireGun, men: list[Fighter], tanks: list[Tank]
) -> Iterator[tuple[float, Order]]:
    candidates = set(gun.candidates())
    in_arc = (man for man in men if man.id in candidates and not target_refusal(battle, gun.mount, gun.enemies[man.id]))
    targets: list[Fighter | Tank] = [*islice(in_arc, _TARGETS_WEIGHED), *(t for t in tanks if t.id in candidates)]
    for target in targets:
        shown = gun.preview(gun.order(target.id))
        if not shown.refusal:
            yield _gun_worth(battle, gun, target, shown), gun.order(target.id)


def _gun_worth(battle: ClassicBattle, gun: FireGun, target: Fighter | Tank, shown: Preview) -> float:
    hit = float(shown.chance("hit"))
    if isinstance(target, Tank):
        worth = _damage(battle, target, shown)
    else:
        felled = float(shown.chance("down") + shown.chance("out"))
        caught = [battle.fighters[mark.unit] for mark in shown.marks if mark.unit in battle.fighters] or [target]
        worth = (felled + hit * _A_PINNING) * sum(_stake(battle, each) for each in caught)
    if blast := gun.mount.gun.blast:
        worth -= _UNDER_A_SCATTER * _own_stake_near(battle, target, blast / 2 + _SCATTER)
    gunner = battle.in_seat(gun.mount.tank, gun.mount.seat.id)
    if gunner and not battle.is_trained(gunner):
        test = ordnance_check(battle, gun.mount, gunner)
        worth -= _A_GUNNER_HURT + (_A_WILD_SHELL * (1 - float(test.chance)) if test else 0.0)
    return worth


def _stake(battle: ClassicBattle, victim: Fighter) -> float:
    if victim.side == battle.active:
        return -value(victim)
    return value(victim) * _menace(victim) * aims.bounty(battle, battle.active, victim)


def _own_stake_near(battle: ClassicBattle, target: Fighter | Tank, inches: float) -> float:
    friends = (f for f in battle.present(battle.active) if flat_distance(f.pos, target.pos) <= inches)
    tanks = (tank for tank in crewed_by(battle, battle.active) if tank.distance_to(target.pos) <= inches)
    return sum(map(value, friends)) + sum(tank_value(tank) / tank.hull_points for tank in tanks)


def _damage(battle: ClassicBattle, tank: Tank, shown: Preview) -> float:
    counts = aims.to_wreck(battle, battle.active, tank) or (aims.ways_off(battle, tank) and not is_crippled(tank))
    return (
        tank_value(tank)
        * (_AN_OBJECTIVE if counts else 1.0)
        * float(shown.chance("hull") / tank.hull_points + shown.chance("explodes"))
    )


def _menace(fighter: Fighter) -> float:
    return _A_RIDER if fighter.seat == ON_TOP else 1.0
