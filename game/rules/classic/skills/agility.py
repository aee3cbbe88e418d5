"""Catfall, Dodge and Sprint. Jump Back and Leap are in leaping.py."""

from collections.abc import Iterator
from fractions import Fraction

from game.core.checks import Check, Verdict, roll_for
from game.core.events import Cue, change
from game.core.space import Pos
from game.core.steps import Steps
from game.rules.classic import personal
from game.rules.classic.movement.room import standing_refusal
from game.rules.classic.shooting.shots import Hit, Shot
from game.rules.classic.shooting.templates import under_blast, under_flame
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.dice import d6_check
from game.table.ground import ground
from game.table.routes import trace

DODGE = d6_check("classic.skill.dodge", "Dodge", 6)
_DODGES = (1.0, 1.5, 2.0)  # inches, tried in turn
_WAYS = 12


@personal.FALL_STRENGTH.attach("catfall")
def catfall(strength: int, fighter: Fighter) -> int:
    return strength // 2


@personal.RUNNING.attach("sprint")
def sprint(times: int, fighter: Fighter) -> int:
    return 3


def can_twist_aside(fighter: Fighter) -> bool:
    return not fighter.casualty and not personal.HELPLESS.amend("", fighter)


@personal.EXTRA_SAVES.attach("dodge")
def dodge(fighter: Fighter, hit: Hit) -> Iterator[Check]:
    if (hit.kind or hit.melee) and not hit.template and can_twist_aside(fighter):
        yield DODGE


def _way_out(battle: ClassicBattle, fighter: Fighter, shot: Shot, start: Pos, at: Pos) -> Pos | None:
    """The nearest spot within 2" that the template does not touch."""
    if fighter.foes or fighter.aboard or not can_twist_aside(fighter):
        return None
    mode = shot.attack.mode
    for spot in (spot for far in _DODGES for spot in ground(battle.terrain).ring(start, far, _WAYS)):
        if mode.flame:
            caught = under_flame(battle, shot.shooter, mode.flame, at, (fighter, spot))
        else:
            caught = under_blast(battle, at, mode.blast, (fighter, spot))
        if not any(each.fighter is fighter for each in caught) and not standing_refusal(battle, fighter, spot):
            route = trace(ground(battle.terrain), start, (spot,))
            if route and not route.jumps:
                return spot
    return None


@personal.UNDER_TEMPLATE.attach("dodge")
def dodge_a_template(battle: ClassicBattle, fighter: Fighter, shot: Shot, at: Pos) -> Steps[bool]:
    if (spot := _way_out(battle, fighter, shot, fighter.pos, at)) is None:
        return False
    leap = Cue("move", "leap", (fighter.pos, spot))
    dives = Verdict(f"{fighter.name} dives clear.", change(fighter, pos=spot), cue=leap, tone="good", flash="Dodge")
    return (yield from roll_for(DODGE, dives, f"{fighter.name} cannot dive clear.", actor=fighter.id))


@personal.GETS_CLEAR.attach("dodge")
def chance_to_dive_clear(battle: ClassicBattle, fighter: Fighter, shot: Shot, start: Pos, at: Pos) -> Fraction:
    return DODGE.chance if _way_out(battle, fighter, shot, start, at) else Fraction(0)
