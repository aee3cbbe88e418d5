"""How classic fighters are described to the window."""

from collections.abc import Container, Iterator
from typing import Literal

from game.core.space import inches
from game.core.views import Badge, Card, Look, Model, Pose, Report, Token, Tone
from game.rules.classic.combat.grip import grip_name, held
from game.rules.classic.conditions import BADGES
from game.rules.classic.movement.pace import CRAWL
from game.rules.classic.nerve.nerve_tests import leadership
from game.rules.classic.overwatch.watching import ORDER_NAMES
from game.rules.classic.roster.armoury import Gear, Mode, Weapon, item_rule
from game.rules.classic.roster.gang_list import house_name
from game.rules.classic.roster.injury_list import injury_list
from game.rules.classic.roster.kit_entries import gear_icons
from game.rules.classic.roster.skill_list import skill_list
from game.rules.classic.shooting.clouds import CLOUD_NAMES
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.medipack import patient_of
from game.table.bases import FIRE_ARC
from game.table.ground import ground
from game.table.terrain import BASE_RADIUS

PHASE_NAMES = {
    "edges": "Deployment",
    "deployment": "Deployment",
    "start": "Movement",
    "charges": "Movement",
    "movement": "Movement",
    "overwatch": "Movement",
    "shooting": "Shooting",
    "hand-to-hand": "Hand-to-hand",
    "recovery": "Recovery",
    "end": "Recovery",
}
TURN_PHASES = ("Movement", "Shooting", "Hand-to-hand", "Recovery")
_MOST_STRIKING = ("heavy", "special", "basic", "pistol", "melee", "grenade")
_MOVES = {"walk": "Walked", "run": "Ran", "charge": "Charged", "crawl": "Crawled"}


def models(battle: ClassicBattle, only: Container[str] | None = None) -> list[Model]:
    wanted = ((n, f) for n, f in enumerate(battle.fighters.values()) if only is None or f.id in only)
    return [_model(battle, fighter, n) for n, fighter in wanted if _takes_part(fighter)]


def _takes_part(fighter: Fighter) -> bool:
    return fighter.away not in ("absent", "waiting")


def _model(battle: ClassicBattle, fighter: Fighter, number: int) -> Model:
    pose: Pose = "hidden" if fighter.hidden and fighter.status == "standing" else fighter.status
    placed = fighter.on_table or fighter.status == "out"
    return Model(
        fighter.id,
        fighter.name,
        fighter.side,
        fighter.pos if placed else None,
        fighter.facing,
        BASE_RADIUS,
        look(fighter, number),
        pose,
        tuple(_states(battle, fighter)),
        fighter.foes,
        FIRE_ARC if fighter.overwatch else 0.0,
    )


def look(fighter: Fighter, number: int) -> Look:
    weapons = sorted(fighter.carried, key=lambda weapon: (_MOST_STRIKING.index(weapon.kind), -weapon.cost))
    first = weapons[0] if weapons else None
    blades = [weapon.id for weapon in weapons[1:] if weapon.kind == "melee"]
    offhand = blades[0] if first and first.one_handed and blades else ""
    house = "" if fighter.hired else fighter.house
    return Look(fighter.role, house, first.id if first else "", offhand, number, colour=fighter.colour)


def _states(battle: ClassicBattle, fighter: Fighter) -> Iterator[Badge]:
    if fighter.status == "out":
        yield Badge("Out of action", "Takes no further part.", "classic.injury", "out", "bad")
        return
    if fighter.away:
        yield Badge("In reserve" if fighter.away == "ready" else "Got away", "", "tank.reserves")
        return
    if fighter.status == "down":
        yield Badge(
            "Down", f'May crawl {CRAWL}". Rolls to recover at the end of each turn.', "classic.injury", "down", "bad"
        )
    if fighter.status == "pinned":
        detail = (
            "Gets up at the end of this turn." if fighter.sat_out else "Loses the next turn, unless a test is passed."
        )
        yield Badge("Pinned", detail, "classic.pinning", "pinned", "warning")
    if fighter.broken:
        yield Badge("Broken", "Flees until out of sight, then tests to rally.", "classic.nerve", "broken", "bad")
    if fighter.frenzy:
        detail = "Must charge; double Attacks, no parry." if fighter.frenzy == "raging" else "Held back this turn."
        yield Badge("Frenzied", detail, "classic.frenzy", "frenzy", "warning")
    yield from (BADGES[condition] for condition in fighter.conditions if condition in BADGES)
    if fighter.burning:
        yield Badge("On fire", "Takes a hit each turn until it goes out.", "classic.flamer", "burning", "bad")
    if fighter.foes:
        names = ", ".join(foe.name for foe in battle.foes(fighter))
        yield Badge("Fighting", f"In hand-to-hand with {names}.", "classic.combat", "fight", "warning")
    if fighter.overwatch:
        yield Badge(
            "Overwatch",
            f"Standing order: {ORDER_NAMES[fighter.standing_order]}.",
            "classic.overwatch",
            "overwatch",
            "good",
        )
    if fighter.hidden:
        yield Badge("Hidden", "Cannot be shot at or charged.", "classic.hide", "hide", "good")
    if fighter.flesh_wounds:
        label = "Flesh wound" if fighter.flesh_wounds == 1 else f"{fighter.flesh_wounds} flesh wounds"
        yield Badge(label, f"-{fighter.flesh_wounds} WS and BS.", "classic.injury", "wound", "warning")
    if names := ", ".join(fighter.weapons[slot].name for slot in fighter.spent if slot not in fighter.destroyed_slots):
        yield Badge("Out of ammo", f"{names}.", "classic.ammo", "ammo", "warning")
    if fighter.on_table and ground(battle.terrain).on_ladder(fighter.pos):
        yield Badge("On a ladder", "One-handed weapons only; falls if pinned.", "house.ladder", "ladder", "warning")
    if fighter.side == battle.active and fighter.on_table:
        if patient := patient_of(battle, fighter):
            yield Badge("Tending", f"Using the medi-pack on {patient.name}.", "house.medi-pack", "medic", "good")
        if fighter.more_shots:
            yield Badge("Another shot", "A skill allows it, in this phase.", "classic.skills", "shoot", "good")
        elif fighter.has_shot or fighter.move in _MOVES:
            yield Badge("Fired" if fighter.has_shot else _MOVES[fighter.move], "", "classic.turn")


def card(battle: ClassicBattle, unit: str) -> Card:
    fighter = battle.fighters[unit]
    profile, usual = fighter.profile, fighter.sober or fighter.profile
    stats = (
        ("M", profile.m, usual.m, "classic.walk"),
        ("WS", fighter.ws, usual.ws, "classic.combat"),
        ("BS", fighter.bs, usual.bs, "classic.to-hit"),
        ("S", profile.s, usual.s, "classic.to-wound"),
        ("T", profile.t, usual.t, "classic.to-wound"),
        ("W", 0 if fighter.casualty else profile.w - fighter.wounds_lost, usual.w, "classic.injury"),
        ("I", fighter.initiative, usual.i, "classic.pinning"),
        ("A", profile.a, usual.a, "classic.combat"),
        ("Ld", leadership(battle, fighter), usual.ld, "classic.nerve"),
    )
    height = f" · {inches(fighter.pos[2])} up" if fighter.pos[2] and fighter.on_table else ""
    return Card(
        f"{'Hired' if fighter.hired else house_name(fighter.house)} {fighter.title or fighter.role}{height}".strip(),
        tuple(Badge(name, str(now), rule, tone=_tone(now, full)) for name, now, full, rule in stats),
        tuple(_kit(battle, fighter)),
        FIRE_ARC,
    )


def _tone(now: int, usual: int) -> Tone:
    return "bad" if now < usual else "good" if now > usual else "plain"


def gear_icon(gear: Gear) -> str:
    return "ammo" if gear.feeds else gear_icons().get(gear.kind, "aim" if gear.fits else "settings")


def _kit(battle: ClassicBattle, fighter: Fighter) -> Iterator[Badge]:
    recharging = {slot for slot, _ in fighter.recharging}
    for slot, weapon in enumerate(fighter.weapons):
        state = "out of ammo" if slot in fighter.spent else "recharging" if slot in recharging else ""
        state = "destroyed" if slot in fighter.destroyed_slots else state
        detail = state or mode_summary(weapon, weapon.modes[0])
        yield Badge(weapon.name, detail, item_rule(weapon.id), tone="bad" if state else "plain", weapon=weapon.id)
    if fighter.armour:
        yield Badge(fighter.armour.name, f"save {fighter.armour.save}+", item_rule(fighter.armour.id), "armour")
    for gear in fighter.gear:
        guns = " and ".join(
            each.name.lower() for each in fighter.weapons if gear.goes_on(each.id) and gear.kind in each.traits
        )
        detail = "used" if gear.id in fighter.used_up else f"on the {guns}" * bool(guns)
        yield Badge(gear.name, detail, item_rule(gear.id), gear_icon(gear))
    for skill in (skill_list().skills[each] for each in fighter.skills):
        yield Badge(skill.name, skill.gist, skill.rule, "bike" if skill.rule.startswith("bike") else "experience")
    for injury in (injury_list().injuries[each] for each in fighter.injuries):
        yield Badge(injury.name, injury.gist, "classic.old-wounds", "wound", "warning")
    for hated in fighter.hates:
        kind, _, whom = hated.partition(":")
        yield Badge(f"Hates {house_name(whom) if kind == 'house' else whom}", kind, "classic.hatred", "frenzy")
    if "lawman" in fighter.conditions:
        yield Badge("The law", "feared; never out of ammo", "classic.arbites", "leader")
    yield Badge("Fights with", grip_name(fighter, held(battle, fighter)), "classic.combat", "fight")


def mode_summary(weapon: Weapon, mode: Mode) -> str:
    strength = f"S{mode.strength}" if mode.strength is not None else f"S+{mode.bonus}" if mode.bonus else "own S"
    strength = mode.effect or strength
    reach = (
        "template" if mode.flame else "thrown" if weapon.kind == "grenade" else f'{mode.range[0]:g}/{mode.range[1]:g}"'
    )
    parts = ["" if weapon.kind == "melee" else reach, strength, "parry" if "parry" in weapon.traits else ""]
    return " · ".join(part for part in parts if part)


def tokens(battle: ClassicBattle) -> tuple[Token, ...]:
    kinds: dict[str, Literal["smoke", "plasma", "gas"]] = {"smoke": "smoke", "plasma": "plasma"}
    clouds = (Token(kinds.get(c.kind, "gas"), c.pos, c.radius, CLOUD_NAMES[c.kind].capitalize()) for c in battle.clouds)
    hooks = (Token("goal", f.grapnel, label=f"{f.name}'s grapnel") for f in battle.present() if f.grapnel)
    return (*clouds, *hooks)


def report(battle: ClassicBattle, side: str) -> Report:
    def ending(fighter: Fighter) -> str:
        if fighter.casualty:
            return "Down" if fighter.status == "down" else "Out of action"
        return "Got away" if fighter.away == "left" else "Flesh wound" if fighter.flesh_wounds else "Unhurt"

    gang = [fighter for fighter in battle.gang(side) if _takes_part(fighter)]
    rows = tuple((f.id, ending(f), str(f.wounding_hits), f"+{f.experience}") for f in gang)
    columns = 3 if any(fighter.earns_experience for fighter in gang) else 1
    return Report(side, ("Ended", "Wounding hits", "Experience")[:columns], tuple(row[: columns + 1] for row in rows))
