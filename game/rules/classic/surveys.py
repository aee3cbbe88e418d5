"""What each unit sees, covers and can charge, for the window to draw."""

from collections.abc import Iterator
from functools import partial

import shapely

from game.core.space import Outline, inches
from game.rules.classic.movement.pace import pace, reach_at
from game.rules.classic.night import darkness
from game.rules.classic.overwatch.openings import is_alert
from game.rules.classic.shooting.cutaways import veils
from game.rules.classic.shooting.shots import Attack
from game.rules.classic.shooting.sight import body, bystanders
from game.rules.classic.shooting.targeting import attacks, fire_arc, longest_range, usable_attacks
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.tanks.designs import Seat
from game.rules.classic.vehicles.tanks.guns.gunnery import Mount
from game.rules.classic.vehicles.tanks.guns.sight import OUTSIDE, muzzle
from game.rules.classic.vehicles.tanks.state import Tank
from game.rules.common.surveying.dash import Dash
from game.rules.common.surveying.gaze import Gaze
from game.rules.common.surveying.survey import PARTLY, WHOLLY, Band, Sector, Shade, Survey, sight_survey, signed
from game.table.bases import BASE_WIDTH, FIRE_ARC
from game.table.sight import Body
from game.table.terrain import BASE_RADIUS

_DUSK = (12.0, 18.0)  # past each, the night takes more off a shot


def gaze(battle: ClassicBattle, viewer: Fighter, mover: str = "") -> Gaze:
    """Looking all round. The `mover` hides nothing, for he is the one who would stand there."""
    others = tuple(bystanders(battle, viewer, battle.fighters.get(mover, viewer)))
    return Gaze(
        terrain=battle.terrain, viewer=body(viewer), bodies=others, veils=veils(battle, viewer), vision=battle.vision
    )


def _skin(tank: Tank) -> Outline:
    return tuple(shapely.Polygon(tank.outline).buffer(OUTSIDE, quad_segs=2).exterior.coords[:-1])


def _tank_gaze(battle: ClassicBattle, tank: Tank, seat: Seat | None, mover: str = "") -> Gaze:
    """From a seat's guns and within their arc, or else from the roof."""
    height = muzzle(tank, seat, tank.pos).height if seat else tank.tall
    looking = Gaze(
        terrain=battle.terrain,
        viewer=Body(tank.name, tank.pos, 0.0, height),
        bodies=tuple(body(each) for each in battle.present() if each.id != mover),
        veils=veils(battle, None),
        vision=battle.vision and battle.vision - BASE_RADIUS,  # a gun has no base to measure from
        hull=_skin(tank),
    )
    return looking.within(_field_of_fire(Mount(tank, seat, seat.guns[0]), ranged=False)) if seat else looking


def _field_of_fire(mount: Mount, *, ranged: bool = True) -> Sector:
    way, width = mount.seat.arc
    furthest = mount.longest_range - BASE_RADIUS if ranged else float("inf")
    return Sector(mount.pivot, furthest, mount.tank.facing + way, width, _skin(mount.tank))


def _mounts(tank: Tank) -> list[Mount]:
    return [Mount(tank, seat, gun) for seat in tank.design.seats for gun in seat.guns if gun.id not in tank.destroyed]


def _tank_survey(battle: ClassicBattle, tank: Tank, seat: str = "") -> Survey:
    """A gunner has his own guns, and anyone else inside has them all."""
    if not tank.intact:
        return Survey()
    mounts = [mount for mount in _mounts(tank) if mount.seat.id == seat] or _mounts(tank)
    bands = (Band(f"{m.gun.name}: {inches(m.longest_range)}", _field_of_fire(m)) for m in mounts)
    ahead = tuple(_tank_gaze(battle, tank, each) for each in dict.fromkeys(mount.seat for mount in mounts))
    return sight_survey((_tank_gaze(battle, tank, None),), ahead, tuple(bands))


def _sector(battle: ClassicBattle, fighter: Fighter, attack: Attack, furthest: float) -> Sector:
    """Only a mount has an arc here: a fighter may turn before he shoots."""
    arc = fire_arc(battle, fighter, attack.weapon)
    return Sector(fighter.pos, furthest, arc.facing, arc.width if arc.mounted else 360.0)


def _bands(battle: ClassicBattle, fighter: Fighter) -> Iterator[Band]:
    """Both of the weapon that carries furthest, and the limit of each other."""
    loaded = [attack for attack in attacks(fighter) if attack.slot not in fighter.spent]
    by_weapon: dict[str, Attack] = {}
    for attack in sorted(loaded, key=lambda each: -longest_range(fighter, each)):
        by_weapon.setdefault(attack.weapon.name, attack)
    for number, (name, attack) in enumerate(by_weapon.items()):
        mode, longest, main = attack.mode, longest_range(fighter, attack), not number
        sector = partial(_sector, battle, fighter, attack)
        if mode.flame:
            yield Band(f"{name}: {inches(longest)}, no roll to hit", sector(longest), main)
        elif attack.weapon.kind == "grenade" or longest <= mode.range[0]:
            yield Band(f"{name}: {inches(longest)}, {signed(mode.hit[0])}", sector(longest), main)
        else:
            if main:
                yield Band(f"{name}, short: {inches(mode.range[0])}, {signed(mode.hit[0])}", sector(mode.range[0]))
            yield Band(f"{name}, long: {inches(longest)}, {signed(mode.hit[1])}", sector(longest), main)
        for far in _DUSK if main and battle.vision else ():
            if far < longest:
                penalty = sum(modifier.value for modifier in darkness(battle, far + 1))
                yield Band(f"Night, past {inches(far)}: {signed(penalty)}", sector(far), main=False)


def _charge(battle: ClassicBattle, fighter: Fighter) -> Survey:
    if fighter.aboard or fighter.foes or fighter.broken or fighter.wild:
        return Survey()
    then, charging = battle.copy(), pace(fighter, "charge")
    dash = Dash(partial(reach_at, then, then.fighters[fighter.id], charging), charging.allowance, battle.terrain)
    words = f"Charge reach: {inches(charging.allowance)}" + ", once up" * (fighter.status == "pinned")
    return Survey((Shade("charge", (dash,), margin=BASE_WIDTH),), key=(("charge", WHOLLY, words),))


def _fighter_survey(battle: ClassicBattle, fighter: Fighter) -> Survey:
    if fighter.casualty or not fighter.on_table:
        return Survey()
    around = gaze(battle, fighter)
    arcs = dict.fromkeys(fire_arc(battle, fighter, weapon) for weapon in (None, *fighter.weapons))
    ahead = around.within(*(Sector(fighter.pos, facing=arc.facing, width=arc.width) for arc in arcs))
    return sight_survey((around,), (ahead,), tuple(_bands(battle, fighter))) + _charge(battle, fighter)


def survey(battle: ClassicBattle, unit: str) -> Survey:
    """A bike or a boat sees what those on it see."""
    if tank := battle.tanks.get(unit):
        return _tank_survey(battle, tank)
    if vehicle := battle.vehicles.get(unit):
        crew = [each for each in battle.crew(vehicle) if each.on_table and not each.casualty]
        if not crew:
            return Survey()
        parts = [_fighter_survey(battle, each) for each in crew]
        around, ahead = (tuple(field for part in parts for field in part.shades[n].fields) for n in (0, 1))
        return sight_survey(around, ahead, parts[0].bands)
    fighter = battle.fighters[unit]
    if not fighter.on_table and not fighter.casualty and (tank := battle.tanks.get(fighter.aboard)):
        return _tank_survey(battle, tank, fighter.seat)
    return _fighter_survey(battle, fighter)


def enemy_gazes(battle: ClassicBattle, side: str, mover: str = "") -> Iterator[Gaze]:
    for enemy in battle.present():
        if enemy.side not in (side, "") and not enemy.casualty:
            yield gaze(battle, enemy, mover)
    for tank in battle.intact_tanks():
        crew = [each for each in battle.occupants(tank) if each.side != side and not each.casualty]
        manned = (m.seat for m in _mounts(tank) if not m.seat.is_turret and any(f.seat == m.seat.id for f in crew))
        for seat in (None, *dict.fromkeys(manned)) if crew else ():
            yield _tank_gaze(battle, tank, seat, mover)


def _under_his_guns(battle: ClassicBattle, watcher: Fighter, mover: str = "") -> Gaze:
    """Whichever way he faces."""
    ranges = (_sector(battle, watcher, each, longest_range(watcher, each)) for each in usable_attacks(battle, watcher))
    return gaze(battle, watcher, mover).within(*dict.fromkeys(ranges))


def overwatch(battle: ClassicBattle, side: str, mover: str = "") -> Survey:
    gazes = tuple(
        _under_his_guns(battle, each, mover).within(Sector(each.pos, facing=each.facing, width=FIRE_ARC))
        for each in battle.present(side)
        if is_alert(each) and usable_attacks(battle, each)
    )
    words = f"Overwatch: {battle.side_name(side)}"
    return Survey((Shade("watch", gazes, side),), key=(("watch", WHOLLY, words),)) if gazes else Survey()


def overwatch_if_facing(battle: ClassicBattle, watcher: Fighter, facing: float) -> Survey:
    if not usable_attacks(battle, watcher):
        return Survey()
    any_way = _under_his_guns(battle, watcher)
    in_arc = any_way.within(Sector(watcher.pos, facing=facing, width=FIRE_ARC))
    return Survey(
        (Shade("prowl", (any_way,)), Shade("watch", (in_arc,))),
        key=(
            ("watch", WHOLLY, "Would be under overwatch"),
            ("watch", PARTLY, "The same, but in cover"),
            ("prowl", WHOLLY, "By facing another way"),
        ),
    )
