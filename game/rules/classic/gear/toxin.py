"""Those whom a needle weapon has put down."""

from game.rules.classic import personal
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import Fighter
from game.rules.classic.wounds.injury_tables import InjuryTable


@personal.INJURY_TABLE.attach("sedated", "comatose")
def sleeps_it_off(table: InjuryTable, fighter: Fighter, hit: Hit | None) -> InjuryTable:
    """A medi-pack's table is the better."""
    return table if hit or table.helper else table.thanks_to("toxic", "classic.toxic")._replace(toxic=True)


@personal.HELPLESS.attach("comatose")
def in_a_coma(reason: str, fighter: Fighter) -> str:
    return f"{fighter.name} is in a coma."
