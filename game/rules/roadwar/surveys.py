"""What each unit sees and can charge, for the window to draw."""

from collections.abc import Iterator
from functools import partial

from game.core.space import Pos, inches
from game.rules.common.surveying.dash import Dash
from game.rules.common.surveying.gaze import Gaze
from game.rules.common.surveying.survey import PARTLY, WHOLLY, Band, Sector, Shade, Survey, sight_survey, signed
from game.rules.roadwar.attacks import Gun
from game.rules.roadwar.movement import travel
from game.rules.roadwar.movement.charging import CHARGE_DIE
from game.rules.roadwar.shooting import ammo, sight
from game.rules.roadwar.shooting.aiming import long_range
from game.rules.roadwar.shooting.cutaways import veils
from game.rules.roadwar.shooting.fire_options import gun_barred
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.upgrades.lights import aids_of
from game.rules.roadwar.vehicles.crews.crew import aboard
from game.table.bases import BASE_WIDTH, FIRE_ARC


def gaze(battle: RoadBattle, viewer: Fighter, origin: Pos | None = None, mover: str = "") -> Gaze:
    """Looking all round. The `mover` hides nothing, being the one who would stand there."""
    looking = Gaze(
        terrain=battle.terrain,
        viewer=sight.eye_at(origin or viewer.pos),
        bodies=tuple(sight.bystanders(battle, viewer, battle.fighters.get(mover))),
        veils=veils(battle),
    )
    if sight.BLACKOUT not in battle.in_play:
        return looking
    beams = (
        Sector(viewer.pos, numbers["range"], battle.rigs[viewer.aboard].facing + aid.facing, numbers["arc"])
        for aid in aids_of(battle, viewer)
        if (numbers := aid.upgrade.numbers)
    )
    return looking.within(Sector(viewer.pos, sight.unaided_range(viewer)), *beams)


def _guns(battle: RoadBattle, fighter: Fighter) -> list[Gun]:
    """Mounts first, and then the longest."""
    guns = (g for g in ammo.guns(battle, fighter) if g.key not in battle.spent and not gun_barred(battle, fighter, g))
    return sorted(guns, key=lambda gun: (not gun.mount, -long_range(fighter, gun.weapon.modes[0])))


def _sector(fighter: Fighter, gun: Gun, furthest: float) -> Sector:
    return Sector(
        gun.origin or fighter.pos, furthest, *((fighter.facing, 360.0) if gun.facing is None else (gun.facing, gun.arc))
    )


def _bands(fighter: Fighter, gun: Gun, main: bool) -> Iterator[Band]:
    mode, name = gun.weapon.modes[0], gun.mount or gun.weapon.name
    longest, sector = long_range(fighter, mode), partial(_sector, fighter, gun)
    if mode.template:
        yield Band(f"{name}: {inches(longest)}, no roll to hit", sector(longest), main)
    elif mode.thrown:
        yield Band(f"{name}: {inches(longest)}, {signed(mode.accuracy[1])}", sector(longest), main)
    else:
        if main and mode.range[0]:
            yield Band(f"{name}, short: {inches(mode.range[0])}, {signed(mode.accuracy[0])}", sector(mode.range[0]))
        yield Band(f"{name}, long: {inches(longest)}, {signed(mode.accuracy[1])}", sector(longest), main)


def _mount_gazes(battle: RoadBattle, fighter: Fighter, mover: str = "") -> Iterator[Gaze]:
    for gun in _guns(battle, fighter):
        if gun.facing is not None:
            yield gaze(battle, fighter, gun.origin, mover).within(_sector(fighter, gun, float("inf")))


def _charge(battle: RoadBattle, fighter: Fighter) -> Survey:
    if fighter.aboard or fighter.held or fighter.prone or fighter.broken:
        return Survey()
    then, sure, most = battle.copy(), fighter.movement + 1, fighter.movement + CHARGE_DIE
    dash = Dash(partial(travel.reach, then, then.fighters[fighter.id], most, charging=True), sure)
    return Survey(
        (Shade("charge", (dash,), margin=BASE_WIDTH),),
        key=(("charge", WHOLLY, f"Charge reach: {inches(sure)}"), ("charge", PARTLY, f"With luck: {inches(most)}")),
    )


def survey(battle: RoadBattle, unit: str) -> Survey:
    """A rig sees what its crew see, and has its mounts' ranges, or else that of their longest gun."""
    rig = battle.rigs.get(unit)
    crew = [f for f in (aboard(battle, rig) if rig else [battle.fighters[unit]]) if f.on_table and not f.casualty]
    if not crew:
        return Survey()
    around = tuple(gaze(battle, each) for each in crew)
    ahead = tuple(looking for each in crew for looking in _mount_gazes(battle, each))
    if not (rig and ahead):
        arcs = (Sector(each.pos, facing=each.facing, width=FIRE_ARC) for each in crew)
        ahead += tuple(looking.within(arc) for looking, arc in zip(around, arcs, strict=True))
    guns = {(gun.key if gun.mount else gun.weapon.id): (f, gun) for f in crew for gun in _guns(battle, f)}
    if rig:
        longest = sorted(guns.items(), key=lambda item: -long_range(item[1][0], item[1][1].weapon.modes[0]))[:1]
        guns = {key: (f, gun) for key, (f, gun) in guns.items() if gun.mount} or dict(longest)
    bands = (band for n, (f, gun) in enumerate(guns.values()) for band in _bands(f, gun, bool(gun.mount) or not n))
    return sight_survey(around, ahead, tuple(bands)) + (Survey() if rig else _charge(battle, crew[0]))


def enemy_gazes(battle: RoadBattle, side: str, mover: str = "") -> Iterator[Gaze]:
    for enemy in battle.present():
        if enemy.side != side and not enemy.casualty:
            yield gaze(battle, enemy, mover=mover)
            yield from _mount_gazes(battle, enemy, mover)
