"""A gang of either rule set, described for a screen or a printed page."""

from functools import lru_cache
from typing import NamedTuple

from game.campaign.classic.territory.territories import badge
from game.campaign.rule_sets import RULE_SETS
from game.campaign.sheets import GangSheet, Sheet
from game.campaign.state import Territory
from game.core.views import Badge
from game.gangs.editing.roadwar import wares as road_wares
from game.gangs.finding import rules_for
from game.rules.classic.roster.gang import Roster, sentences
from game.rules.classic.roster.gang_list import gang_list, house_name
from game.storage.rosters.gang_files import Gang


class GangSummary(NamedTuple):
    name: str
    kind: str
    about: str
    colour: str
    figures: tuple[tuple[str, str], ...]  # each with its label first
    fighters: tuple[Sheet, ...]
    vehicles: tuple[Sheet, ...]
    faults: tuple[str, ...] = ()
    caution: str = ""
    holdings: tuple[tuple[str, tuple[Badge, ...]], ...] = ()  # such as territories, each under its heading


class Budget(NamedTuple):
    cost: int
    credits: int
    rating: int


def budget(gang: Gang) -> Budget:
    if isinstance(gang, Roster):
        return Budget(gang.cost, gang_list().credits, gang.rating)
    return Budget(gang.cost, road_wares.gang_list().credits, gang.cost)


@lru_cache(maxsize=128)
def gang_summary(gang: Gang) -> GangSummary:
    cost, credits, rating = budget(gang)
    figures = (("Fighters", str(len(gang.fighters))), ("Credits", f"{cost:,}"), ("Rating", f"{rating:,}"))
    fighters, vehicles = map(tuple, RULE_SETS[rules_for(gang)].sheets(gang))
    kind = house_name(gang.house) if isinstance(gang, Roster) else RULE_SETS[rules_for(gang)].title
    caution = f"A new gang has {credits:,} credits, and this costs {cost - credits:,} more." * (cost > credits)
    caution = caution if isinstance(gang, Roster) else "\n".join(filter(None, (caution, *gang.cautions())))
    land = tuple(badge(Territory("", each)) for each in gang.territories) if isinstance(gang, Roster) else ()
    holdings = (("Territories", land),) * bool(land)
    about, faults = gang.about, _faults(gang)
    return GangSummary(gang.name, kind, about, gang.colour, figures, fighters, vehicles, faults, caution, holdings)


def _faults(gang: Gang) -> tuple[str, ...]:
    if not isinstance(gang, Roster):
        return tuple(road_wares.faults(gang))
    own = ((recruit.name, sentences(gang.faults_of(place))) for place, recruit in enumerate(gang.fighters))
    return (*(sentences([each]) for each in gang.gang_faults()), *(f"{name}: {why}" for name, why in own if why))


def campaign_summary(gang: GangSheet) -> GangSummary:
    now = gang.standing
    figures = {"REP": now.rep, "Rating": now.rating, "Credits": now.credits}
    captives = tuple(Badge(sheet.name, sheet.title) for sheet in gang.captives)
    return GangSummary(
        now.name,
        house_name(now.house),
        f"Won {now.won}, drawn {now.drawn}, lost {now.lost}",
        now.colour,
        tuple((label, f"{figure:,}") for label, figure in figures.items()),
        gang.fighters,
        gang.vehicles,
        holdings=(
            ("Standing", gang.states),
            ("Territories", gang.territories),
            ("Stash", gang.stash),
            ("Captives", captives),
        ),
    )
