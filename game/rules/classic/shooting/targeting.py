"""Who may shoot what at whom, and the number that he needs."""

import math
from functools import lru_cache

from msgspec.structs import replace

from game.core.checks import Check
from game.core.events import Modifier
from game.core.prospects import Reason, out_of_range
from game.rules.classic.night import darkness
from game.rules.classic.personal import (
    AIM,
    AS_A_TARGET,
    FIRES_AFTER,
    FIRES_ON_THE_MOVE,
    HELPLESS,
    HIT_ON_HIM_STANDS,
    MORE_SHOTS,
    OWN_HIT_STANDS,
    RANGE,
    SHOT_HIT,
    THROWING,
)
from game.rules.classic.points import FINAL_TO_HIT, SHOT_BARRED, TO_HIT, WEAPON_BARRED
from game.rules.classic.roster.armoury import Weapon
from game.rules.classic.shooting.shots import Arc, Attack, Hit, Impact, Shot, Target
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.state import mount_of
from game.table.bases import FIRE_ARC

RULE = "classic.to-hit"
IMPOSSIBLE = 10
FAST_TARGET = 10.0
THROWING_RANGES = (4.0, 6.0, 8.0, 10.0, 12.0)  # by Strength, from 1
COVER_MODIFIERS = {"partial": Modifier(-1, "partial cover", RULE), "full": Modifier(-2, "full cover", RULE)}
_SIZE = {"small": Modifier(-1, "small target", RULE), "large": Modifier(1, "large target", RULE)}


def hit_of(shot: Shot) -> Hit:
    return SHOT_HIT.amend(shot.attack.hit, shot.shooter)


def impact_of(shot: Shot) -> Impact:
    return Impact(hit_of(shot), shot.shooter.pos, shot.shooter, shot.attack, shot.at_short_range)


def attacks(fighter: Fighter, *, at_spots: bool = False) -> list[Attack]:
    """Smoke is aimed at a spot, and all the others at an enemy."""
    return list(_attacks(fighter.weapons, at_spots))


@lru_cache(maxsize=256)
def _attacks(weapons: tuple[Weapon, ...], at_spots: bool) -> tuple[Attack, ...]:
    return tuple(
        Attack(slot, weapon, setting, bursts)
        for slot, weapon in enumerate(weapons)
        if weapon.kind != "melee"
        for setting, mode in enumerate(weapon.modes)
        if (mode.effect == "smoke") == at_spots
        for bursts in range(mode.sustained, -1, -1)
    )


def longest_range(shooter: Fighter, attack: Attack) -> float:
    if attack.weapon.kind == "grenade":
        return THROWING_RANGES[min(max(THROWING.amend(shooter.profile.s, shooter), 1), len(THROWING_RANGES)) - 1]
    return attack.mode.flame[0] if attack.mode.flame else RANGE.amend(attack.mode.range[1], shooter, attack)


def unable(fighter: Fighter) -> str:
    """Why he can neither move nor shoot as his player wishes."""
    if fighter.status != "standing":
        return f"{fighter.name} is {'out of action' if fighter.status == 'out' else fighter.status}."
    if fighter.foes:
        return f"{fighter.name} is in hand-to-hand combat."
    if fighter.broken or fighter.busy:
        return fighter.busy or f"{fighter.name}'s nerve is broken."
    return f"{fighter.name} is on fire." if fighter.burning else HELPLESS.amend("", fighter)


def shooter_barred(fighter: Fighter) -> str:
    """Why he cannot shoot in his own shooting phase."""
    if reason := unable(fighter):
        return reason
    if fighter.gave_up_turn:
        return f"{fighter.name} gave up this turn for overwatch."
    if fighter.has_shot and not fighter.more_shots:
        return f"{fighter.name} has already fired."
    if fighter.move not in FIRES_AFTER.amend(("", "walk"), fighter):
        did, will_have = ("charged", "charged") if fighter.move == "charge" else ("ran", "run")
        return Reason(f"{fighter.name} {did} this turn.", f"{fighter.name} will have {will_have}")
    return ""


def walks_and_fires(fighter: Fighter, weapon: Weapon) -> bool:
    return "move-or-fire" not in weapon.traits or FIRES_ON_THE_MOVE.amend(False, fighter, weapon.kind)


def weapon_barred(battle: ClassicBattle, fighter: Fighter, slot: int) -> str:
    weapon = fighter.weapons[slot]
    if slot in fighter.spent:
        return "Destroyed." if slot in fighter.destroyed_slots else "Out of ammunition for the rest of the battle."
    if fighter.recharging and any(slot == recharging for recharging, _ in fighter.recharging):
        return "Recharging after a shot on maximal power."
    if (
        "move-or-fire" in weapon.traits
        and fighter.move
        and not (fighter.move == "walk" and walks_and_fires(fighter, weapon))
    ):
        return Reason("This weapon cannot move and fire in the same turn.", "cannot move and fire")
    if fighter.more_shots and slot not in fighter.more_shots:
        return f"{fighter.name} has another shot, but not with this weapon."
    return WEAPON_BARRED.why(battle, fighter, weapon)


def usable_attacks(battle: ClassicBattle, fighter: Fighter) -> list[Attack]:
    return [attack for attack in attacks(fighter) if not weapon_barred(battle, fighter, attack.slot)]


def furthest_shot(battle: ClassicBattle, fighter: Fighter) -> float:
    """With any weapon that he can use now; below zero if there is none."""
    return max((longest_range(fighter, attack) for attack in usable_attacks(battle, fighter)), default=-math.inf)


def fire_arc(battle: ClassicBattle, shooter: Fighter, weapon: Weapon | None = None) -> Arc:
    if weapon and shooter.aboard and (mount := mount_of(weapon)):
        return Arc(battle.vehicles[shooter.aboard].facing, mount.arc, mounted=True)
    return Arc(shooter.facing, FIRE_ARC)


def line_up(shooter: Fighter, attack: Attack, target: Target) -> Shot:
    return Shot(shooter, attack, target, *target.seen_by(shooter), target_moved=target.moved)


def to_hit(battle: ClassicBattle, shot: Shot) -> Check:
    """It may need more than 6. A natural 1 always misses."""
    mode, modifiers = shot.attack.mode, []
    if shot.attack.weapon.kind == "grenade":
        modifiers.append(Modifier(mode.hit[0], "hard to throw true", "classic.grenade"))
    elif shot.distance <= mode.range[0]:
        modifiers.append(Modifier(mode.hit[0], "short range", RULE))
    else:
        modifiers.append(Modifier(mode.hit[1], "long range", RULE))
    if shot.cover in COVER_MODIFIERS and "ignores-cover" not in mode.traits:
        modifiers.append(COVER_MODIFIERS[shot.cover])
    if shot.reaction not in ("", "in view"):
        modifiers.append(Modifier(-1, f"target {shot.reaction}", "classic.overwatch"))
    if shot.target_moved >= FAST_TARGET:
        modifiers.append(Modifier(-1, 'target moved 10" or more', RULE))
    if shot.target.size in _SIZE:
        modifiers.append(_SIZE[shot.target.size])
    modifiers += darkness(battle, shot.distance)
    modifiers += TO_HIT.gather(battle, shot)
    fighter = shot.target.fighter
    for personal in (*AIM.of(shot.shooter), *(AS_A_TARGET.of(fighter) if fighter else ())):
        modifiers += personal(shot)
    skill = shot.shooter.bs
    counted = tuple(modifier for modifier in modifiers if modifier.value)
    check = Check(RULE, "To hit", 7 - skill, f"BS {skill}: {7 - skill}+", counted, easiest=2)
    for last_word in FINAL_TO_HIT.of(battle):
        if more := tuple(modifier for modifier in last_word(battle, shot, check) if modifier.value):
            check = replace(check, modifiers=check.modifiers + more)
    return check


def hit_rolls(check: Check) -> tuple[Check, ...]:
    """The rolls that must all pass: for 7, 8 or 9, a 6 and then a 4+, 5+ or 6."""
    if check.needs <= 6:
        return (check,)
    second = Check(RULE, "To hit, second roll", check.needs - 3, f"{check.needs} to hit: a 6, then {check.needs - 3}+")
    return (replace(check, hardest=6), second)


def drift_of(shot: Shot, artillery_die: int) -> float:
    """How far a missed blast scatters."""
    return artillery_die / 2 if shot.attack.weapon.kind == "grenade" else min(artillery_die, shot.distance / 2)


def shots_left(shot: Shot) -> tuple[int, ...]:
    """The slots that he may still fire after this shot. Overwatch is always a single one."""
    shooter = shot.shooter
    if shot.reaction:
        return ()
    if not shooter.more_shots:
        return MORE_SHOTS.amend(tuple[int, ...](), shooter, shot.attack)
    left = list(shooter.more_shots)
    left.remove(shot.attack.slot)
    return tuple(left)


def confirmations(shot: Shot) -> list[Check]:
    """The rolls that a hit must pass as well, or become a miss."""
    fighter = shot.target.fighter
    rules = (*OWN_HIT_STANDS.of(shot.shooter), *(HIT_ON_HIM_STANDS.of(fighter) if fighter else ()))
    return [check for rule in rules for check in rule(shot)]


def impossible(needs: int) -> Reason:
    return Reason(f"An impossible shot: it needs {needs}.", "too hard to hit")


def reach_refusal(battle: ClassicBattle, shot: Shot) -> str:
    """Why a target in view cannot be hit."""
    longest = longest_range(shot.shooter, shot.attack)
    if shot.distance > longest or (shot.attack.mode.flame and shot.distance == longest):
        return out_of_range(shot.distance, longest)
    if not shot.attack.mode.flame and (needs := to_hit(battle, shot).needs) >= IMPOSSIBLE:
        return impossible(needs)
    return SHOT_BARRED.why(battle, shot)
