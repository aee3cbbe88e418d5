"""The Ferocity skills. Killer Reputation is with the rest of fear."""

from msgspec.structs import replace

from game.core.checks import Check, Reroll
from game.rules.classic import personal
from game.rules.classic.combat.combat_score import attack_dice
from game.rules.classic.combat.stance import Stance
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.injury_tables import InjuryTable


@personal.STANCE.attach("berserk-charge")
def berserk_charge(own: Stance, fighter: Fighter, battle: ClassicBattle, foe: Fighter) -> Stance:
    """Frenzy has doubled his Attacks already."""
    if not fighter.charged or fighter.frenzy == "raging":
        return own
    doubled = own.with_dice(attack_dice(fighter), "Berserk Charge", "classic.skill.berserk-charge")
    return doubled._replace(may_parry=False)


@personal.FOLLOW_UP_RANGE.attach("impetuous")
def impetuous(reach: float, fighter: Fighter) -> float:
    return 4.0


@personal.BOTTLE_TEST.attach("iron-will")
def iron_will(check: Check, fighter: Fighter) -> Check:
    return replace(check, reroll=Reroll("Iron Will", "classic.skill.iron-will")) if fighter.role == "leader" else check


@personal.PINNING_TEST.attach("nerves-of-steel")
def nerves_of_steel(check: Check, fighter: Fighter) -> Check:
    return replace(check, reroll=Reroll("Nerves of Steel", "classic.skill.nerves-of-steel"))


@personal.INJURY_TABLE.attach("true-grit")
def true_grit(table: InjuryTable, fighter: Fighter, hit: Hit | None) -> InjuryTable:
    return table.flesh_on(2, "with True Grit", "classic.skill.true-grit")
