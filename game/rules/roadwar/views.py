"""How a Road War battle is described to the window."""

from collections.abc import Container, Iterator

from game.core.views import Atmosphere, Badge, Card, Look, Model, Report, Token
from game.rules.roadwar import loot, points
from game.rules.roadwar.combat.engagement import foes
from game.rules.roadwar.combat.grips import grip_name
from game.rules.roadwar.nerve import bottle
from game.rules.roadwar.roster.armoury import Mode, armoury, gear_rule
from game.rules.roadwar.shooting import ammo
from game.rules.roadwar.shooting.sight import BLACKOUT, SMOKE_RADIUS
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles.crews.theft import is_stolen
from game.rules.roadwar.vehicles.state import Rig
from game.rules.roadwar.wyrd import CONTINUOUS
from game.table.bases import FIRE_ARC
from game.table.terrain import BASE_RADIUS

PHASES = ("Priority", "Action", "End")
_ON_DECK = 0.85  # of a figure's size, so that a crew does not hide its vehicle
_FIGURES = {"champion": "heavy", "wyrd": "ganger"}
_MOST_STRIKING = ("heavy", "special", "basic", "pistol", "melee", "grenade", "mine")
_AWAY = {
    "waiting": Badge("In reserve", "Has yet to come on.", "road.reserves", "reserve"),
    "bound": Badge("Captive", "Cannot move or be attacked until cut free.", "road.captives", "hold", "warning"),
    "left": Badge("Got away", "Has left the table.", "road.getting-away", "leave", "good"),
}
_ENDED_AWAY = {"waiting": "Never came", "bound": "Still held", "left": "Got away"}
_PERILS = {
    "possessed": ("Possessed", "+3 M, WS, S, T, I and A, and must charge."),
    "surge": ("Warp surge", "+2 Willpower, and a free power."),
}


def phase_name(battle: RoadBattle) -> str:
    return battle.phase.capitalize() if battle.turn else "Deployment"


def models(battle: RoadBattle, only: Container[str] | None = None) -> list[Model]:
    others = points.MODELS.gather(battle)
    wanted = ((n, f) for n, f in enumerate(battle.fighters.values()) if only is None or f.id in only)
    return [*others, *(_model(battle, f, n) for n, f in wanted if not f.absent)]


def _model(battle: RoadBattle, fighter: Fighter, number: int) -> Model:
    seen = fighter.on_table or fighter.away == "bound" or (fighter.status == "out" and not fighter.left_behind)
    return Model(
        fighter.id,
        fighter.name,
        fighter.side,
        fighter.pos if seen else None,
        fighter.facing,
        BASE_RADIUS * (_ON_DECK if fighter.aboard else 1),
        look(fighter, number),
        fighter.status,
        tuple(_states(battle, fighter)),
        tuple(foe.id for foe in foes(battle, fighter)),
        carrier=fighter.aboard,
    )


def look(fighter: Fighter, number: int) -> Look:
    first, *others = sorted(fighter.weapons, key=lambda weapon: (_MOST_STRIKING.index(weapon.kind), -weapon.cost))
    blades = [weapon.id for weapon in others if weapon.kind == "melee" and first.kind in ("pistol", "melee")]
    figure = _FIGURES.get(fighter.role, fighter.role)
    return Look(figure, fighter.house, first.id, next(iter(blades), ""), number, fighter.colour)


def _states(battle: RoadBattle, fighter: Fighter) -> Iterator[Badge]:
    if fighter.away:
        yield _AWAY[fighter.away]
    elif fighter.fled and fighter.left_behind:
        yield Badge("Left behind", "Could not keep up.", "road.left-behind", "leave", "bad")
    elif fighter.fled:
        yield Badge("Fled", "Has left the field.", bottle.RULE, "leave", "bad")
    elif fighter.status == "out":
        yield Badge("Out of Action", "Takes no further part.", "modern.injury", "out", "bad")
    if not fighter.on_table:
        return
    if fighter.status == "down":
        yield Badge("Seriously Injured", "Rolls to recover in each End phase.", "modern.recovery", "down", "bad")
    if fighter.status == "pinned":
        yield Badge("Pinned", "Standing up takes an action.", "modern.move", "pinned", "warning")
    if fighter.broken:
        meanwhile = "Stays aboard, and takes no action." if fighter.aboard else "Runs for cover."
        rule = "road.crew-injury" if fighter.aboard else "modern.nerve"
        yield Badge("Broken", f"{meanwhile} Tests to rally in each End phase.", rule, "broken", "bad")
    if fighter.burning:
        yield Badge("On fire", "Takes a hit each activation until it is out.", "modern.fire", "burning", "bad")
    if engaged := foes(battle, fighter):
        yield Badge("Engaged", f"With {', '.join(foe.name for foe in engaged)}.", "modern.fight", "fight", "warning")
    if wounds := fighter.flesh_wounds:
        label = "Flesh Wound" if wounds == 1 else f"{wounds} Flesh Wounds"
        yield Badge(label, f"-{wounds} Toughness.", "modern.injury", "wound", "warning")
    if empty := [gun.weapon.name for gun in ammo.carried(fighter) if gun.key in battle.empty]:
        yield Badge("Out of Ammo", f"{', '.join(empty)}.", ammo.RULE, "ammo", "warning")
    if loot.carried_by(battle, fighter.id):
        yield Badge("Loot", "Carries a crate.", loot.RULE, "loot", "good")
    if fighter.revealed:
        yield Badge("Revealed", "Seen at any range until the End phase.", BLACKOUT, "spotlight", "warning")
    if fighter.power:
        yield Badge(CONTINUOUS[fighter.power][0], CONTINUOUS[fighter.power][2], "modern.wyrd", "frenzy", "good")
    if fighter.peril:
        yield Badge(*_PERILS[fighter.peril], "modern.wyrd", "frenzy", "warning")
    yield from points.BADGES.gather(battle, fighter)
    if battle.acting == fighter.id:
        yield Badge(f"{fighter.actions} action{'s' * (fighter.actions != 1)} left", "", "modern.priority")
    elif battle.phase == "action":
        yield Badge("Ready" if fighter.ready else "Activated", "", "modern.priority")


def card(battle: RoadBattle, unit: str) -> Card:
    found = _fighter_card(battle, battle.fighters[unit]) if unit in battle.fighters else None
    return points.CARD.amend(found, battle, unit) or Card("", (), (), 0.0)


def _fighter_card(battle: RoadBattle, fighter: Fighter) -> Card:
    profile = fighter.profile
    stats = (
        Badge("M", str(fighter.movement), "modern.move"),
        Badge("WS", f"{profile.ws}+", "modern.fight"),
        Badge("BS", f"{profile.bs}+", "modern.shoot"),
        Badge("S", str(fighter.strength), "modern.wound"),
        Badge("T", str(fighter.toughness), "modern.wound", tone="bad" if fighter.flesh_wounds else "plain"),
        Badge("W", str(fighter.wounds), "modern.injury", tone="bad" if fighter.wounds_lost else "plain"),
        Badge("I", f"{profile.i}+", "modern.charge"),
        Badge("A", str(fighter.attacks), "modern.fight"),
        Badge("Cl", f"{profile.cl}+", "modern.nerve"),
    )
    subtitle = f"{fighter.role.capitalize()} · Ld {profile.ld}+ Wil {profile.wil}+ Int {profile.intelligence}+"
    return Card(subtitle, stats, tuple(_kit(battle, fighter)), 0.0 if fighter.aboard or fighter.prone else FIRE_ARC)


def _kit(battle: RoadBattle, fighter: Fighter) -> Iterator[Badge]:
    for key, weapon, *_ in ammo.carried(fighter):
        state = "used up" if key in battle.spent else "out of ammo" if key in battle.empty else ""
        detail = state or mode_summary(weapon.modes[0])
        yield Badge(weapon.name, detail, weapon.rule, tone="bad" if state else "plain", weapon=weapon.id)
    if fighter.armour:
        yield Badge(fighter.armour.name, f"save {fighter.armour.save}+", gear_rule(fighter.armour.id), "armour")
    yield from (Badge(armoury().gear[each].name, "", gear_rule(each), "eye") for each in fighter.gear)
    yield from (Badge(skill.capitalize(), "", "road.repair", "repair") for skill in fighter.skills)
    yield Badge("Fights with", grip_name(battle, fighter), "modern.fight", "fight")


def mode_summary(mode: Mode) -> str:
    strength = f"S{mode.strength}" if mode.strength else f"S+{mode.bonus}" if mode.bonus else "own S"
    reach = "template" if mode.template else "thrown" if mode.thrown else f'{mode.range[0]:g}/{mode.range[1]:g}"'
    parts = (
        reach if mode.template or mode.thrown or mode.range[0] else "",
        "smoke" if "smoke" in mode.traits else strength,
        f"AP{mode.ap}" if mode.ap else "",
        "" if mode.damage == "1" else f"D{mode.damage.removeprefix('D')}" if mode.damage.isdigit() else "D3 damage",
    )
    return " · ".join(filter(None, parts))


def atmosphere(battle: RoadBattle) -> Atmosphere:
    tokens = (
        *(Token("loot", crate.pos, label="Loot") for crate in loot.carried_by(battle, "")),
        *(Token("mine", mine.pos, label=mine.weapon.name) for mine in battle.mines),
        *(Token("smoke", cloud, SMOKE_RADIUS, "Smoke") for cloud in battle.smoke),
    )
    lights = tuple(points.LIGHTS.gather(battle))
    return Atmosphere(float(BLACKOUT in battle.in_play), lights, tokens)


def report(battle: RoadBattle, side: str) -> Report:
    def ending(fighter: Fighter) -> str:
        if fighter.away and not fighter.casualty:
            return _ENDED_AWAY[fighter.away]
        if fighter.held:
            return "Captured"
        if fighter.fled and fighter.left_behind:
            return "Left behind"
        if fighter.fled or fighter.casualty:
            return "Fled" if fighter.fled else "Seriously Injured" if fighter.status == "down" else "Out of Action"
        return "Wounded" if fighter.flesh_wounds or fighter.wounds_lost else "Unhurt"

    def condition(rig: Rig) -> str:
        if rig.left_behind and not rig.wrecked:
            return "Left behind"
        if rig.wrecked:
            return "Wrecked"
        if is_stolen(battle, rig):
            return "Hijacked" if rig.owner else "Driven off" if rig.escaped else "Taken"
        if not rig.on_table:
            return "Got away" if rig.escaped else "Never came"
        return "Running" if rig.movement else "Immobile"

    theirs = (rig for rig in battle.rigs.values() if (rig.owner or rig.side) == side and not rig.absent)
    rigs = [(rig.id, condition(rig), "") for rig in theirs]
    return Report(
        side, ("Ended", "Taken out"), (*rigs, *((f.id, ending(f), str(f.takedowns)) for f in battle.gang(side)))
    )
