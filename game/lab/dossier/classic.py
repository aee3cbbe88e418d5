"""The sheets of a classic roster's fighters and bikes."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.campaign.sheets import Sheet
from game.core.views import Badge, Chassis
from game.lab.recruiting import wares
from game.lab.ware import gist
from game.rules.classic import views
from game.rules.classic.bikes.machines import fittings
from game.rules.classic.bikes.papers import Papers
from game.rules.classic.injury_list import injury_list
from game.rules.classic.roster import Recruit, Roster
from game.rules.classic.skill_list import skill_list


def sheets(gang: Roster) -> tuple[tuple[Sheet, ...], tuple[Sheet, ...]]:
    bikes = (_bike(gang, place, each.bike) for place, each in enumerate(gang.fighters) if each.bike)
    return tuple(_fighter(gang, place) for place in range(len(gang.fighters))), tuple(bikes)


def _fighter(gang: Roster, place: int) -> Sheet:
    recruit = gang.fighters[place]
    fighter = recruit.muster("", "", gang.house)
    look = replace(views.look(fighter, place), colour=gang.colour)
    return Sheet(
        id=f"f{place}",
        name=recruit.name,
        gang=gang.name,
        title=wares.role_ware(recruit.role).name,
        value=recruit.cost - (recruit.bike.cost if recruit.bike and not recruit.hire_fee else 0),
        look=replace(look, role="mamma") if recruit.calling.partnered else look,
        stats=tuple(Badge(*stat) for stat in wares.stats(fighter.profile).items()),
        kit=tuple(wares.kit_ware(item.id).badge for item in recruit.items),
        traits=tuple(_traits(recruit)),
        states=tuple(_ties(gang, recruit)),
        experience=recruit.experience,
    )


def _traits(recruit: Recruit) -> Iterator[Badge]:
    for skill in (skill_list().skills[each] for each in recruit.all_skills):
        yield Badge(skill.name, skill.gist, skill.rule, "experience", "good")
    for injury in (injury_list().injuries[each] for each in recruit.injuries):
        yield Badge(injury.name, injury.gist, "", "wound", "bad")
    for enemy in recruit.hates:
        yield Badge(f"Hates {enemy.partition(':')[2]}", "", "", "frenzy", "warning")


def _ties(gang: Roster, recruit: Recruit) -> Iterator[Badge]:
    if recruit.partner is not None:
        yield Badge(f"Partner: {gang.fighters[recruit.partner].name}", "", "bike.mamma-near", "hold")
    if recruit.rides_with is not None:
        yield Badge(f"Rides with {gang.fighters[recruit.rides_with].name}", "", "bike.types", "bike")


def _bike(gang: Roster, place: int, papers: Papers) -> Sheet:
    owner = gang.fighters[place]
    bike = papers.build("", owner.name, "", owner.kit)
    stats = {"M": bike.movement, "T": bike.toughness, "W": bike.wounds, "Passengers": papers.passengers}
    extras = (fittings()[each] for each in bike.fittings)
    faults = (injury_list().bike_faults[each] for each in papers.faults)
    return Sheet(
        id=f"v{place}",
        name=bike.name,
        gang=gang.name,
        title=bike.machine.name,
        value=papers.cost,
        chassis=Chassis(papers.type, bike.hull.outline, 0, fittings=bike.fittings),
        stats=tuple(Badge(stat, str(value)) for stat, value in stats.items()),
        kit=(
            *(wares.kit_ware(gun.weapon).badge for gun in papers.guns),
            *(Badge(each.name, gist(each.rule), each.rule) for each in extras),
        ),
        traits=tuple(Badge(fault.name, fault.gist, "", "sputter", "bad") for fault in faults),
    )
