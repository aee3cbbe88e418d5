"""What a player is told of a shot before he takes it."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.orders import Mark, Preview, Ray
from game.core.space import Outline, Pos, inches
from game.rules.classic.combat.engagement import participants
from game.rules.classic.movement.fall_odds import after_a_hit
from game.rules.classic.shooting.caught_vehicles import vehicles_caught
from game.rules.classic.shooting.odds import odds_for_friends, shot_checks, shot_odds
from game.rules.classic.shooting.shots import Hit, Shot
from game.rules.classic.shooting.stray import in_line_of_fire
from game.rules.classic.shooting.targeting import impact_of, shots_left
from game.rules.classic.shooting.templates import Caught, blast_outline, flame_outline, under_blast, under_flame
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.engines import gunfire_warning
from game.rules.classic.wounds.injuring import table_for
from game.rules.classic.wounds.injury_tables import INJURY
from game.rules.classic.wounds.medipack import patient_of
from game.rules.classic.wounds.wounding import wound_check


def under_template(battle: ClassicBattle, shot: Shot) -> tuple[list[Caught], tuple[Outline, ...]]:
    """Who is under the weapon's blast or flame if it is on target, and its outline."""
    mode, fighter = shot.attack.mode, shot.target.fighter
    moved = (fighter, shot.at) if fighter else None
    if mode.flame:
        outline = flame_outline(shot.shooter.pos, mode.flame, shot.at)
        return under_flame(battle, shot.shooter, mode.flame, shot.at, moved), (outline,)
    if mode.blast:
        return under_blast(battle, shot.at, mode.blast, moved), (blast_outline(shot.at, mode.blast),)
    return [], ()


def friends_caught(battle: ClassicBattle, shot: Shot) -> list[str]:
    """The names of the firer's own fighters, and of the vehicles on that side that it could harm."""
    side, (caught, _) = shot.shooter.side, under_template(battle, shot)
    vehicles = vehicles_caught(battle, shot, shot.at, caught)
    return [
        *(each.fighter.name for each in caught if each.fighter.side == side),
        *(each.name for each in vehicles if each.is_friend_of(side) and each.can_be_harmed(impact_of(shot))),
    ]


def _with_template(battle: ClassicBattle, shot: Shot, shown: Preview) -> Preview:
    """With the weapon's blast or flame, and all that is under it."""
    caught, areas = under_template(battle, shot)
    if not areas:
        return shown
    marks = [Mark(f.id, "hit" if wholly else "4+", "bad" if wholly else "warning") for f, wholly in caught]
    notes = []
    for vehicle in vehicles_caught(battle, shot, shot.at, caught):
        unit, harmed = vehicle.unit, vehicle.can_be_harmed(impact_of(shot))
        if not any(each.fighter.aboard == unit.id for each in caught):  # or the two marks would overlap
            marks.append(Mark(unit.id, "hit", "bad") if harmed else Mark(unit.id, "no harm"))
        if unit.id != shot.target.id and not (harmed and vehicle.is_friend_of(shot.shooter.side)):  # that is a warning
            notes.append(f"It hits {unit.name} too{'' if harmed else ', but is too weak to do any harm'}.")
    friends = ", ".join(friends_caught(battle, shot))
    warning = f"It would catch {friends} too." if friends else ""
    return replace(shown, areas=areas, marks=tuple(marks), notes=(*notes, *shown.notes), warning=warning)


def preview_shot(battle: ClassicBattle, shot: Shot) -> Preview:
    impact, target = impact_of(shot), shot.target
    odds = shot_odds(battle, shot)
    shown = Preview(
        title=f"{shot.attack.name} at {target.name}",
        facts=(f"{inches(shot.distance, exact=True)} away, {target.aspect(shot.shooter, shot.at, shot.cover)}",),
        checks=shot_checks(battle, shot) or (),
        odds=(*((odds[0], odds[-1]) if impact.hit.effect else odds), *odds_for_friends(battle, shot)),
        notes=tuple(_notes(battle, shot, impact.hit)),
        rays=(Ray(shot.shooter.pos, shot.at),),
    )
    shown = _with_template(battle, shot, shown)
    warning = f"{shown.warning} {gunfire_warning(battle, shot.attack.hit)}".strip()
    return target.explained(impact, replace(shown, warning=warning))


def _notes(battle: ClassicBattle, shot: Shot, hit: Hit) -> Iterator[str]:
    shooter, mode = shot.shooter, shot.attack.mode
    if shot.target.fighter:
        yield from _notes_on(battle, shot.target.fighter, shot.at, hit)
    if more := len(shots_left(shot)):
        yield f"{shooter.name} then has {more} more shot{'s' * (more > 1)}."
    if shot.attack.bursts:
        yield "The odds keep every hit on this target. Each sustained fire die jams 1 time in 6."
    if mode.blast:
        yield "A miss scatters, and may still hit."
    if "recharge" in mode.traits:
        yield "It cannot fire again next turn."
    if not hit.template and (friend := in_line_of_fire(battle, shot)):
        yield f"{friend.name} is near the line of fire: hit 1 time in 36."
    if shooter.hidden:
        yield f"Firing gives {shooter.name} away."
    if patient := patient_of(battle, shooter):
        yield f"Firing gives up using the medi-pack on {patient.name}."


def _notes_on(battle: ClassicBattle, target: Fighter, at: Pos, hit: Hit) -> Iterator[str]:
    if (table := table_for(target, INJURY, hit)).basis != INJURY.basis and not hit.effect:
        yield f"{table.label}: {table.basis}."
    if table.reroll and not hit.effect:
        yield "The odds count Crack Shot's second roll for any lesser injury."
    if "toxic" in hit.traits:
        yield "Toxic: it wounds with no roll."
    elif not hit.effect and wound_check(hit.strength, target.profile.t) is None:
        yield f"Strength {hit.strength} cannot wound Toughness {target.profile.t}."
    if target.foes and not hit.template:
        yield f"Into a fight: each hit falls on one of {len(participants(battle, target))} at random."
    if target.casualty:
        yield f"{target.name} is down already: the odds count only going out of action."
    if after_a_hit(battle, target, hit, at):
        yield f"{target.name} may fall if hit." + " The odds count that." * (not hit.effect)
