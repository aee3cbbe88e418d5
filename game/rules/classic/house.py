"""The house rules. Each is a switch in the set-up."""

from collections.abc import Iterator

from game.core.checks import Check
from game.core.events import Event, Modifier
from game.core.steps import Steps
from game.rules.classic import points
from game.rules.classic.experience import earn
from game.rules.classic.movement.falling import fall, landing_from
from game.rules.classic.movement.room import LADDER_RULE as LADDER
from game.rules.classic.roster.armoury import Weapon
from game.rules.classic.shooting.shots import Shot
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.injury_tables import InjuryTable
from game.rules.classic.wounds.medipack import RULE as MEDI_PACK
from game.table.ground import ground

POINT_BLANK = "house.point-blank"
OVERWATCH = "house.overwatch"
INDIRECT_CHARGE = "house.indirect-charge"

SWITCHES = {
    POINT_BLANK: "Point blank shots hit on 2+",
    OVERWATCH: "Every overwatch shot is at -1",
    INDIRECT_CHARGE: "No bonus for an indirect charge",
    LADDER: "Fighters may stop on ladders",
    MEDI_PACK: "Medi-packs earn experience",
}


@points.FINAL_TO_HIT.attach(POINT_BLANK)
def point_blank(battle: ClassicBattle, shot: Shot, check: Check) -> Iterator[Modifier]:
    if shot.distance <= 1 and not shot.shooter.has_moved and not shot.reaction:
        yield Modifier(check.needs - 2, "point blank: hits on 2+", POINT_BLANK)


@points.TO_HIT.attach(OVERWATCH)
def every_overwatch_shot_is_hurried(battle: ClassicBattle, shot: Shot) -> Iterator[Modifier]:
    """Any other target on overwatch has this -1 already."""
    if shot.reaction == "in view":
        yield Modifier(-1, "overwatch", OVERWATCH)


@points.COMBAT_SCORE.attach(INDIRECT_CHARGE)
def indirect_charge(battle: ClassicBattle, fighter: Fighter) -> Iterator[Modifier]:
    if fighter.charged == "indirect":
        yield Modifier(-1, "indirect charge: no bonus", INDIRECT_CHARGE)


@points.WEAPON_BARRED.attach(LADDER)
def one_hand_on_the_ladder(battle: ClassicBattle, fighter: Fighter, weapon: Weapon) -> str:
    on_ladder = fighter.pos[2] > 0 and not weapon.one_handed and ground(battle.terrain).on_ladder(fighter.pos)
    return "Only one-handed weapons can be used on a ladder." if on_ladder else ""


@points.KNOCKED_OVER.attach(LADDER)
def falls_off_the_ladder(battle: ClassicBattle, fighter: Fighter) -> Steps[None]:
    if ground(battle.terrain).on_ladder(fighter.pos) and (landing := landing_from(battle, fighter.pos)):
        yield Event(LADDER, f"{fighter.name} is knocked off the ladder.", target=fighter.id, tone="bad", flash="Falls")
        yield from fall(battle, fighter, landing)


@points.AFTER_RECOVERY.attach(MEDI_PACK)
def medic_learns(battle: ClassicBattle, patient: Fighter, table: InjuryTable) -> Steps[None]:
    if table.rule == MEDI_PACK and not patient.casualty:
        yield from earn(battle.fighters[table.helper], 3, f"for patching up {patient.name}", MEDI_PACK)
