"""Choke, scare and hallucinogen gas, and the photon flash."""

from game.core.checks import Check, Verdict, roll_for
from game.core.events import Event, change
from game.core.steps import Steps
from game.rules.classic import personal, points
from game.rules.classic.combat.stance import Stance
from game.rules.classic.conditions import gains, loses
from game.rules.classic.dice import initiative_check
from game.rules.classic.nerve.nerve_tests import leadership_check, lose_nerve
from game.rules.classic.shooting.effects import effect
from game.rules.classic.shooting.shots import Shot
from game.rules.classic.shooting.templates import under_blast
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.injuring import comes_to, felled, goes_down

CHOKE, SCARE = "classic.kit.choke-grenades", "classic.kit.scare-grenades"
HALLUCINOGEN, FLASH = "classic.kit.hallucinogen-grenades", "classic.kit.flash-grenades"
_BLINDED = "blinded"
_LASTS_IN = {"choking": "choke", "hallucinating": "hallucinogen"}


def _gas_test(fighter: Fighter, rule: str) -> Check:
    check = Check(rule, "Resists gas", fighter.profile.t, f"Toughness {fighter.profile.t}", under=True)
    return personal.GAS_TEST.amend(check, fighter)


def _scare_tests(battle: ClassicBattle, victim: Fighter) -> tuple[Check, ...]:
    return _gas_test(victim, SCARE), leadership_check(battle, victim, "Keeps calm", SCARE)


def _flash_tests(battle: ClassicBattle, victim: Fighter) -> tuple[Check, ...]:
    return (personal.FLASH_TEST.amend(initiative_check(victim, FLASH, "Looks away"), victim),)


@effect("choke", "Choking", lambda _, f: (_gas_test(f, CHOKE),), immune=lambda f: f.casualty or f.wild)
def _choke(battle: ClassicBattle, victim: Fighter, attacker: Fighter | None) -> Steps[None]:
    changes = (*goes_down(battle, victim), gains(victim, "choking"), *felled(victim, attacker))
    yield Event(CHOKE, f"{victim.name} goes down, choking.", "", victim.id, changes, tone="bad", flash="Choking")


@effect("scare", "Broken", _scare_tests, immune=lambda f: not f.steady or f.wild or f.frenzy == "raging")
def _scare(battle: ClassicBattle, victim: Fighter, attacker: Fighter | None) -> Steps[None]:
    yield from lose_nerve(battle, victim, Event(SCARE, f"The gas fills {victim.name} with dread."))


@effect(
    "hallucinogen",
    "Hallucinating",
    lambda _, f: (_gas_test(f, HALLUCINOGEN),),
    immune=lambda f: f.casualty or f.wild or "hallucinating" in f.conditions,
)
def _addle(battle: ClassicBattle, victim: Fighter, attacker: Fighter | None) -> Steps[None]:
    text, changes = f"{victim.name} starts seeing things.", (gains(victim, "hallucinating"),)
    yield Event(HALLUCINOGEN, text, "", victim.id, changes, tone="bad", flash="Hallucinates")


@effect("flash", "Blinded", _flash_tests, immune=lambda f: f.casualty or f.wild or _BLINDED in f.conditions)
def _blind(battle: ClassicBattle, victim: Fighter, attacker: Fighter | None) -> Steps[None]:
    changes = (gains(victim, _BLINDED), change(victim, overwatch=False))
    yield Event(FLASH, f"{victim.name} is blinded.", "", victim.id, changes, tone="bad", flash="Blinded")


def clear_heads(battle: ClassicBattle) -> Steps[None]:
    """Of those who are no longer in the gas."""
    for fighter in battle.present():
        for condition in (each for each in fighter.conditions if each in _LASTS_IN):
            clouds = (cloud for cloud in battle.clouds if cloud.kind == _LASTS_IN[condition])
            if not any(each.fighter is fighter for c in clouds for each in under_blast(battle, c.pos, c.radius)):
                changes = (loses(fighter, condition), *[comes_to(fighter)] * (condition == "choking"))
                rule = CHOKE if condition == "choking" else HALLUCINOGEN
                yield Event(rule, f"{fighter.name} breathes clean air again.", fighter.id, changes=changes, tone="good")


@points.SHOT_BARRED.attach()
def blind_men_do_not_shoot(battle: ClassicBattle, shot: Shot) -> str:
    return f"{shot.shooter.name} is blinded." if _BLINDED in shot.shooter.conditions else ""


@personal.STANCE.attach(_BLINDED)
def fights_blind(own: Stance, fighter: Fighter, battle: ClassicBattle, foe: Fighter) -> Stance:
    return own.with_bonus(min(0, 1 - fighter.ws), "blinded: WS 1", FLASH)


@points.START_OF_MOVEMENT.attach()
def gropes_about(battle: ClassicBattle) -> Steps[None]:
    for fighter in battle.present(battle.active):
        if _BLINDED in fighter.conditions:
            why = f"{fighter.name} is blinded."
            yield Event(FLASH, "", changes=(change(fighter, no_run=why, no_charge=why),))


@points.END_OF_RECOVERY.attach()
def sight_returns(battle: ClassicBattle) -> Steps[None]:
    for fighter in battle.present(battle.active):
        if _BLINDED in fighter.conditions:
            check = initiative_check(fighter, FLASH, "Sight returns")
            sees = Verdict(f"{fighter.name} can see again.", loses(fighter, _BLINDED))
            yield from roll_for(check, sees, f"{fighter.name} is still blinded.", actor=fighter.id)
