"""What a vehicle displays, to hearten its friends and daunt its enemies."""

from collections.abc import Iterator

from game.core.checks import Check
from game.core.events import Modifier
from game.rules.roadwar import points as base
from game.rules.roadwar.characteristics import stat_check
from game.rules.roadwar.nerve import nerve_tests
from game.rules.roadwar.shooting import sight
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles import points
from game.rules.roadwar.vehicles.catalogue import Upgrade
from game.rules.roadwar.vehicles.crews.crew import rigs_present
from game.rules.roadwar.vehicles.damage import PartTarget
from game.rules.roadwar.vehicles.state import Rig


def _in_sight(battle: RoadBattle, fighter: Fighter, upgrade: str) -> Upgrade | None:
    """On a vehicle of the fighter's own gang. A stolen one heartens nobody."""
    for rig in rigs_present(battle):
        if rig.owner == rig.side == fighter.side and (fitted := rig.fitted(upgrade)):
            hull = PartTarget(battle, rig, rig.hull)
            if fighter.aboard == rig.id or sight.cover(battle, fighter, hull) != "unseen":
                return fitted[0].upgrade
    return None


@base.TEST_MODIFIERS.attach()
def gang_paint_job(battle: RoadBattle, fighter: Fighter, stat: str, rule: str) -> Iterator[Modifier]:
    if stat == "cl" and (paint := _in_sight(battle, fighter, "gang-paint-job")):
        yield Modifier(paint.numbers["cool"], paint.name, paint.rule)


@base.TEST_REROLL.attach()
def gang_totem(battle: RoadBattle, fighter: Fighter, stat: str, rule: str) -> base.Reason | None:
    totem = _in_sight(battle, fighter, "gang-totem") if rule == nerve_tests.RULE else None
    return (totem.name, totem.rule) if totem else None


@base.TEST_REROLL.attach()
def pimped_out(battle: RoadBattle, fighter: Fighter, stat: str, rule: str) -> base.Reason | None:
    rig = battle.rigs.get(fighter.aboard)
    if rig and rig.side == fighter.side and stat in ("cl", "ld", "wil"):
        return next(((gear.upgrade.name.rstrip("!"), gear.upgrade.rule) for gear in rig.fitted("pimped-out")), None)
    return None


@base.TEST_MODIFIERS.attach()
def wyrd_charms(battle: RoadBattle, fighter: Fighter, stat: str, rule: str) -> Iterator[Modifier]:
    if stat == "wil" and fighter.powers and (charms := _in_sight(battle, fighter, "wyrd-charms")):
        yield Modifier(charms.numbers["willpower"], charms.name, charms.rule)


@base.WARD.attach()
def wyrd_totem(battle: RoadBattle, wyrd: Fighter) -> base.Reason | None:
    totem = None if wyrd.warded else _in_sight(battle, wyrd, "wyrd-totem")
    return (totem.name, totem.rule) if totem else None


@points.DARES.attach()
def war_trophies(battle: RoadBattle, fighter: Fighter, rig: Rig) -> Iterator[Check]:
    for trophies in (gear.upgrade for gear in rig.fitted("war-trophies", "gruesome-war-trophies")):
        dread = Modifier(trophies.numbers["cool"], trophies.name, trophies.rule)
        yield stat_check(battle, fighter, "cl", trophies.rule, "Brave the trophies", dread)
