"""Hatred."""

from msgspec.structs import replace

from game.core.checks import Check
from game.core.events import Event, Modifier, change
from game.core.orders import Preview
from game.core.questions import Choice, pick
from game.core.steps import Steps, roll
from game.rules.classic import personal
from game.rules.classic.combat.combat_score import WORTH_KEEPING
from game.rules.classic.combat.stance import Stance
from game.rules.classic.shooting.sight import sees
from game.rules.classic.state import ClassicBattle, Fighter

RULE = "classic.hatred"
_LEADERSHIP = 10


def hates(battle: ClassicBattle, fighter: Fighter, enemy: Fighter) -> bool:
    """A hired gun is of the gang, but not of its house."""
    if enemy.wild or fighter.frenzy == "raging":
        return False
    names = (
        f"fighter:{enemy.name}",
        f"gang:{battle.side_name(enemy.side)}",
        f"house:{enemy.house}" * (not enemy.hired),
    )
    return any(hated.casefold() == name.casefold() for hated in fighter.hates for name in names)


def _in_sight(battle: ClassicBattle, fighter: Fighter) -> list[Fighter]:
    up = (enemy for enemy in battle.enemies(fighter) if not enemy.casualty and not enemy.hidden)
    return [enemy for enemy in up if hates(battle, fighter, enemy) and sees(battle, fighter, enemy)]


@personal.LEADERSHIP_TEST.attach("hatred")
def too_angry_to_fear(check: Check, fighter: Fighter, battle: ClassicBattle) -> Check:
    if check.needs >= _LEADERSHIP or not (hated := _in_sight(battle, fighter)):
        return check
    return replace(check, modifiers=(Modifier(_LEADERSHIP - check.base, f"hatred of {hated[0].name}", RULE),))


@personal.STANCE.attach("hatred")
def first_fury(own: Stance, fighter: Fighter, battle: ClassicBattle, foe: Fighter) -> Stance:
    first_round = bool(fighter.charged or foe.charged) or foe.id not in fighter.met
    return own._replace(may_reroll=first_round and hates(battle, fighter, foe))


@personal.ATTACK_DICE.attach("hatred")
def strikes_again(own: Stance, faces: tuple[int, ...], foe: Fighter) -> Steps[tuple[Stance, tuple[int, ...]]]:
    if not own.may_reroll:
        return own, faces
    fighter = own.fighter
    yield Event(RULE, "", changes=(change(fighter, met=tuple(dict.fromkeys((*fighter.met, foe.id)))),))
    kept = yield from _dice_to_keep(fighter, foe, faces)
    if len(kept) == len(faces):
        return own, faces
    again = yield from roll(len(faces) - len(kept))
    text = f"{fighter.name} hates {foe.name}, and rolls {len(again)} of the dice again."
    yield Event(RULE, text, fighter.id, foe.id, flash="Hatred", roll="Attack dice", dice=again)
    return own._replace(rerolled=len(again)), (*kept, *again)


def _dice_to_keep(fighter: Fighter, foe: Fighter, faces: tuple[int, ...]) -> Steps[tuple[int, ...]]:
    """He rolls again every die below a face of his choice."""
    ways = {tuple(face for face in faces if face >= least): None for least in range(1, 7)}
    if len(ways) == 1:
        return faces
    options = {}
    for kept in ways:
        low = ", ".join(str(face) for face in sorted(faces)[: len(faces) - len(kept)])
        label = f"Roll {low} again" if low else "Keep them"
        shows = Preview(title=label, notes=("A die that has been rolled twice cannot be parried.",))
        options[Choice(f"keep:{len(kept)}", label, RULE, icon="dice" if low else "done", shows=shows)] = kept
    prompt = f"{fighter.name} hates {foe.name}, and may roll attack dice again: {', '.join(map(str, faces))}."
    return (yield from pick(fighter, "hatred", prompt, options, tuple(f for f in faces if f >= WORTH_KEEPING)))


@personal.MUST_FOLLOW.attach("hatred")
def goes_after_them(enemies: list[Fighter], fighter: Fighter, battle: ClassicBattle) -> list[Fighter]:
    return [*enemies, *_in_sight(battle, fighter)]
