"""A fighter's dice and modifiers in a round of hand-to-hand, and the score that they make."""

from game.core.events import Modifier
from game.rules.classic.combat.grip import grip_name, held
from game.rules.classic.combat.stance import Stance
from game.rules.classic.personal import AGAINST_STANCE, STANCE
from game.rules.classic.points import COMBAT_SCORE
from game.rules.classic.state import ClassicBattle, Fighter

RULE = "classic.combat"
WORTH_KEEPING = 4  # of a fighter's own dice, if he may roll them again
_HIGHER_GROUND = 0.25


def stance(battle: ClassicBattle, fighter: Fighter, foe: Fighter, earlier: int = 0) -> Stance:
    """`earlier` is how many friends have already fought this foe in this phase."""
    own = _own_stance(battle, fighter, foe, earlier)
    return (
        AGAINST_STANCE.amend(own, fighter, _own_stance(battle, foe, fighter, 0)) if AGAINST_STANCE.of(fighter) else own
    )


def _own_stance(battle: ClassicBattle, fighter: Fighter, foe: Fighter, earlier: int) -> Stance:
    grip = held(battle, fighter)
    modifiers = [Modifier(fighter.ws, "Weapon Skill" + (", broken" if fighter.broken else ""), RULE)]
    if fighter.charged:
        modifiers.append(Modifier(1, "charging", "classic.charge"))
    if fighter.over_obstacle:
        modifiers.append(Modifier(-1, "charging over an obstacle", "classic.charge"))
    if fighter.pos[2] - foe.pos[2] >= _HIGHER_GROUND:
        modifiers.append(Modifier(1, "higher ground", RULE))
    if any(weapon.kind == "heavy" for weapon in fighter.carried):
        modifiers.append(Modifier(-1, "carrying a heavy weapon", RULE))
    if earlier:
        modifiers.append(Modifier(earlier, f"fighter number {earlier + 1} on this foe", "classic.multiple-combat"))
    modifiers += COMBAT_SCORE.gather(battle, fighter)
    dice = attack_dice(fighter) + (len(grip) == 2) + earlier
    plain = Stance(fighter, grip, dice, tuple(modifiers), may_parry=fighter.frenzy != "raging")
    return STANCE.amend(plain, fighter, battle, foe)


def attack_dice(fighter: Fighter) -> int:
    return max(1, fighter.profile.a) * (2 if fighter.frenzy == "raging" else 1)


def raised_guard(own: Stance, foe: Stance) -> int:
    """His parries before any cancel. Against a chain a sword has no parry, so it cancels none either."""
    return 0 if foe.has("flail") else own.swords


def parries(own: Stance, foe: Stance) -> int:
    """Opposing parries cancel."""
    return max(0, raised_guard(own, foe) - raised_guard(foe, own))


def criticals(faces: tuple[int, ...]) -> int:
    return max(0, faces.count(6) - 1)


def score_modifiers(
    own: Stance, faces: tuple[int, ...], foe: Stance, foe_faces: tuple[int, ...]
) -> tuple[Modifier, ...]:
    """All that is added to his best die."""
    rolled = (
        Modifier(criticals(faces), "critical hits: each 6 after the first", RULE),
        Modifier(foe_faces.count(1) * foe.fumble_cost, f"{foe.fighter.name}'s fumbles", RULE),
    )
    return (*own.modifiers, *(modifier for modifier in rolled if modifier.value))


def tie_break(own: Stance, foe: Stance) -> int:
    """1 if he wins a tie, -1 if he loses it, 0 if nothing comes of it. A massive weapon always loses."""
    mine, theirs = (
        (each.wins_ties, not each.has("slow"), each.fighter.initiative + each.quickness) for each in (own, foe)
    )
    return (mine > theirs) - (mine < theirs)


def stance_text(own: Stance) -> str:
    dice = f"{own.dice} {'die' if own.dice == 1 else 'dice'}"
    terms = ", ".join(f"{m.value:+} {'WS' if m.why == 'Weapon Skill' else m.why}" for m in own.modifiers)
    return f"{own.fighter.name} ({grip_name(own.fighter, own.grip)}): {dice}, {terms}"
