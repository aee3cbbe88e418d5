"""Gear that is worn or carried, and changes one roll or one distance."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.checks import Check, Reroll
from game.rules.classic import personal
from game.rules.classic.roster.armoury import armoury, item_rule
from game.rules.classic.shooting.shots import Hit, Shot
from game.rules.classic.state import Fighter
from game.rules.classic.wounds.injury_tables import InjuryTable

VISORS = ("photo-visor", "photo-contacts", "bionic-eye")
FILTERS = ("respirator", "filter-plugs")
_BOOSTED = "boosted"


def rerolled_by(check: Check, fighter: Fighter, *gear: str) -> Check:
    item = next(each for each in gear if fighter.has_gear(each))
    return replace(check, reroll=Reroll(armoury().gear[item].name, item_rule(item)))


@personal.HIT_ON_HIM_STANDS.attach("blindsnake-pouch")
def blindsnake_pouch(shot: Shot) -> Iterator[Check]:
    if shot.reaction:
        basis = "A blindsnake pouch warns its bearer on 4+"
        yield Check("classic.kit.blindsnake-pouch", "No warning", 3, basis, under=True)


@personal.INJURY_TABLE.attach("bio-booster")
def bio_booster(table: InjuryTable, fighter: Fighter, hit: Hit | None) -> InjuryTable:
    if hit is None or table.toxic or _BOOSTED in fighter.conditions:
        return table
    return table.flesh_on(3, "with a bio-booster", "classic.kit.bio-booster")._replace(leaves=_BOOSTED)


@personal.SPOTTING.attach("bio-scanner")
def bio_scanner(distance: int, fighter: Fighter) -> int:
    return max(distance, 3 * fighter.initiative)


@personal.SPOTTING.attach("infra-goggles")
def infra_goggles(distance: int, fighter: Fighter) -> int:
    return max(distance, 2 * fighter.initiative)


@personal.FALL_STRENGTH.attach("grav-chute")
def grav_chute(strength: int, fighter: Fighter) -> int:
    return 0


@personal.SEES_THROUGH_SMOKE.attach(*VISORS)
def visor_in_smoke(sees: bool, fighter: Fighter) -> bool:
    return True


@personal.FLASH_TEST.attach(*VISORS)
def visor_against_a_flash(check: Check, fighter: Fighter) -> Check:
    return rerolled_by(check, fighter, *VISORS)


@personal.GAS_TEST.attach(*FILTERS)
def filter_against_gas(check: Check, fighter: Fighter) -> Check:
    return rerolled_by(check, fighter, *FILTERS)
