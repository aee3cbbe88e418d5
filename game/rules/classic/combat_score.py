"""A fighter's dice and modifiers in a round of hand-to-hand, and the score that they make."""

from typing import NamedTuple

from game.core.events import Modifier
from game.rules.classic.grip import Grip, grip_name, held
from game.rules.classic.points import COMBAT_SCORE
from game.rules.classic.state import ClassicBattle, Fighter

RULE = "classic.combat"
_HIGHER_GROUND = 0.25


class Stance(NamedTuple):
    fighter: Fighter
    grip: Grip
    dice: int
    modifiers: tuple[Modifier, ...]
    may_parry: bool = True
    wins_ties: bool = False
    why_dice: str = ""  # when his Attacks do not set their number

    def has(self, trait: str) -> bool:
        return any(trait in self.fighter.weapons[slot].traits for slot in self.grip)

    @property
    def swords(self) -> int:
        return self.may_parry * sum("parry" in self.fighter.weapons[slot].traits for slot in self.grip)

    @property
    def bonus(self) -> int:
        return sum(modifier.value for modifier in self.modifiers)

    @property
    def fumble_cost(self) -> int:
        return 2 if self.has("flail") else 1


def stance(battle: ClassicBattle, fighter: Fighter, foe: Fighter, earlier: int = 0) -> Stance:
    """`earlier` is how many friends have already fought this foe in this phase."""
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
    for rule in COMBAT_SCORE.of(battle):
        modifiers += rule(battle, fighter)
    dice = attack_dice(fighter) + (len(grip) == 2) + earlier
    return Stance(fighter, grip, dice, tuple(modifiers), may_parry=fighter.frenzy != "raging")


def attack_dice(fighter: Fighter) -> int:
    return max(1, fighter.profile.a) * (2 if fighter.frenzy == "raging" else 1)


def parries(own: Stance, foe: Stance) -> int:
    """Opposing parries cancel. Against a chain a sword has no parry, so it cancels none either."""
    mine, theirs = (0 if other.has("flail") else each.swords for each, other in ((own, foe), (foe, own)))
    return max(0, mine - theirs)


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
    mine, theirs = ((each.wins_ties, not each.has("slow"), each.fighter.initiative) for each in (own, foe))
    return (mine > theirs) - (mine < theirs)


def stance_text(own: Stance) -> str:
    dice = f"{own.dice} {'die' if own.dice == 1 else 'dice'}"
    terms = ", ".join(f"{m.value:+} {'WS' if m.why == 'Weapon Skill' else m.why}" for m in own.modifiers)
    return f"{own.fighter.name} ({grip_name(own.fighter, own.grip)}): {dice}, {terms}"
