"""The weapons that a fighter holds in hand-to-hand combat."""

from functools import cached_property, lru_cache
from itertools import combinations

from game.core.events import Event, change
from game.core.orders import Order
from game.core.questions import Choice, Option, pick
from game.core.steps import Steps
from game.rules.classic.combat.stance import Grip
from game.rules.classic.personal import MELEE_STRENGTH, TWO_HANDS
from game.rules.classic.points import WEAPON_BARRED
from game.rules.classic.roster.armoury import Mode, Weapon
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import ClassicBattle, Fighter

RULE = "classic.combat"


def blow(fighter: Fighter, slot: int | None, grip: Grip = ()) -> Hit:
    """A pistol strikes with its strongest setting that needs no recharge, and never as a template. None is a fist."""
    weapon = None if slot is None else fighter.weapons[slot]
    either_way = weapon is not None and "hand-and-a-half" in weapon.traits
    hampered = either_way and (len(grip) == 2 or not TWO_HANDS.amend(True, fighter))
    hand = "both" if weapon and not weapon.one_handed else "left" if slot in grip[1:] else "right"
    return _blow(weapon, hampered, MELEE_STRENGTH.amend(fighter.profile.s, fighter, hand))


@lru_cache(maxsize=256)
def _blow(weapon: Weapon | None, hampered: bool, strength: int) -> Hit:
    """One who is `hampered` lacks the second hand that its first setting needs."""
    modes = [mode for mode in weapon.modes if "recharge" not in mode.traits][hampered:] if weapon else [Mode()]
    best = max((Hit.of(mode, max(1, strength)) for mode in modes), key=lambda hit: hit.strength)
    traits = tuple(trait for trait in best.traits if trait in ("toxic", "stun"))
    return Hit(best.strength, best.save, best.damage, traits=traits, melee=True, effect=best.effect)


def has_both_hands_free(fighter: Fighter) -> bool:
    burdened = any(weapon.kind in ("basic", "special", "heavy") for weapon in fighter.carried)
    return not burdened and TWO_HANDS.amend(True, fighter)


def grips(battle: ClassicBattle, fighter: Fighter) -> list[Grip]:
    """Each different thing that he could hold, the best first. With a bigger gun to carry, it is one weapon only."""
    unusable = {*fighter.spent, *(slot for slot, _ in fighter.recharging)}
    slots = [
        slot
        for slot, weapon in enumerate(fighter.weapons)
        if weapon.kind in ("melee", "pistol") and slot not in unusable
        if not WEAPON_BARRED.why(battle, fighter, weapon)
    ]
    if len(slots) < 2:
        return [(slot,) for slot in slots]
    blows = {slot: blow(fighter, slot) for slot in slots}
    slots.sort(key=lambda slot: (-blows[slot].strength, blows[slot].save))
    found: list[Grip] = [(slot,) for slot in slots]
    if has_both_hands_free(fighter):
        pairs = list(combinations((slot for slot in slots if fighter.weapons[slot].one_handed), 2))
        # One weapon alone is worth a die only to keep a weaker one from taking every second hit.
        stronger = {first for first, second in pairs if blows[first] != blows[second]}
        unpaired = set(slots).difference(*pairs)
        found = [*pairs, *(grip for grip in found if grip[0] in stronger | unpaired)]
    distinct: dict[tuple[str, ...], Grip] = {}
    for grip in found:
        distinct.setdefault(tuple(fighter.weapons[slot].id for slot in grip), grip)
    found = list(distinct.values())
    return sorted(found, key=lambda grip: -_worth(fighter, grip)) if len(found) > 1 else found


def _worth(fighter: Fighter, grip: Grip) -> float:
    strength = sum(blow(fighter, slot, grip).strength for slot in grip) / len(grip)
    return len(grip) * 1.5 + sum("parry" in fighter.weapons[slot].traits for slot in grip) * 1.2 + strength


def held(battle: ClassicBattle, fighter: Fighter) -> Grip:
    """What his player chose if he still can, and otherwise the best. Nothing means bare hands."""
    possible = grips(battle, fighter)
    return fighter.grip if fighter.grip in possible else next(iter(possible), ())


def grip_name(fighter: Fighter, grip: Grip) -> str:
    return " and ".join(fighter.weapons[slot].name.lower() for slot in grip) or "bare hands"


class ChangeGrip(Option):
    action, label, rule, icon, free = "grip", "Weapons", RULE, "fight", True
    adjusts = True
    hint = "Choose what to hold in hand-to-hand combat."

    def __init__(self, battle: ClassicBattle, fighter: Fighter) -> None:
        self.unit, self._battle, self._fighter = fighter.id, battle, fighter

    @cached_property
    def _grips(self) -> list[Grip]:
        return grips(self._battle, self._fighter)

    def why_barred(self) -> str:
        return "" if len(self._grips) > 1 else "There is only one way to fight with this kit."

    def perform(self, order: Order) -> Steps[None]:
        fighter = self._fighter
        ways = {
            Choice(f"hold:{number}", grip_name(fighter, grip).capitalize(), RULE, icon="fight"): grip
            for number, grip in enumerate(self._grips)
        }
        prompt = f"What does {fighter.name} hold in hand-to-hand combat?"
        grip = yield from pick(fighter, "grip", prompt, ways, fighter.grip)
        text = f"{fighter.name} readies the {grip_name(fighter, grip)}."
        yield Event(RULE, text, actor=fighter.id, changes=(change(fighter, grip=grip),))
