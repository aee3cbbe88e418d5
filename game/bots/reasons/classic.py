"""Reasons for where a classic fighter stands, and how."""

import math
from fractions import Fraction
from typing import get_args

from game.bots import aims
from game.bots.classic.foot.outlook import Outlook
from game.bots.classic.foot.sneaking import lies_low
from game.bots.classic.vehicles import Vehicles
from game.bots.classic.vehicles.tanks.crews import postings
from game.bots.classic.vehicles.tanks.hunting import Hunt, hunts
from game.bots.classic.vehicles.tanks.stakes import tanks_in
from game.bots.reasons.wording import counted, percent, sentences
from game.core.orders import Order, Preview
from game.core.questions import Option
from game.core.space import inches
from game.rules.classic.deployment import Deploy
from game.rules.classic.movement.hiding import Hide, hiding_place_refusal
from game.rules.classic.movement.moving import Move, Turn
from game.rules.classic.overwatch.watching import Watch
from game.rules.classic.shooting.odds import shot_odds
from game.rules.classic.shooting.shooting_phase import Fire
from game.rules.classic.shooting.sight import cover
from game.rules.classic.shooting.targeting import attacks, longest_range
from game.rules.classic.shooting.view import View
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.cover import Cover
from game.scenarios.classic.sentries.watch import watch_of
from game.table.bases import gap


def reason(outlook: Outlook, option: Option, order: Order, shown: Preview) -> str:
    """Empty if the preview says it best."""
    battle = outlook.battle
    if order.unit not in battle.fighters or not isinstance(option, Move | Deploy | Turn | Watch | Hide):
        return ""
    later = battle.copy()
    fighter = later.fighters[order.unit]
    fighter.pos = shown.path[-1] if shown.path else fighter.pos
    fighter.facing = fighter.facing if shown.facing is None else shown.facing
    if isinstance(option, Hide):
        return sentences(f"Nobody can shoot or charge {fighter.name} without spotting the hiding place first")
    if isinstance(option, Watch):
        return sentences(
            f"{fighter.name} gets the first shot at whoever comes that way", _exposure(outlook, later, fighter)
        )
    if isinstance(option, Move) and (route := option.route(order)) and (pace := option.pace_for(route)):
        fighter.move, fighter.moved = pace.move, route.length
    shot = "" if isinstance(option, Deploy) or lies_low(battle, fighter.side) else _best_shot(later, fighter)
    gain = _for_a_tank(outlook, fighter) or shot or _ground_made(battle, later, fighter)
    return sentences(gain, _exposure(outlook, later, fighter))


def _for_a_tank(outlook: Outlook, fighter: Fighter) -> str:
    tanks = tanks_in(outlook)
    if not (sent := postings(tanks).get(fighter.id) or hunts(tanks).get(fighter.id)):
        return ""
    aim = "to stop" if isinstance(sent, Hunt) else "to keep the enemy out of" if sent.seals else "to board"
    return (
        f"{fighter.name} is going {aim} {sent.tank.name}, and ends {_about(sent.tank.distance_to(fighter.pos))} from it"
    )


def _about(length: float) -> str:
    return f'{round(length, 1):g}"'


def _best_shot(battle: ClassicBattle, fighter: Fighter) -> str:
    view, shots = View(battle, fighter), []
    for fire in (Fire(view, attack) for attack in attacks(fighter)):
        for shot in () if fire.barred else (fire.shot(fire.order(target)) for target in fire.targets):
            felled = sum((each.chance for each in shot_odds(battle, shot) if each.key in ("down", "out")), Fraction(0))
            shots.append((felled, shot.target.name, shot.distance))
    felled, name, distance = max(shots, default=(Fraction(0), "", 0.0))
    away = inches(distance, exact=True)
    return f"From there {fighter.name} can shoot {name}, {away} away: {percent(felled)} to put down" * bool(felled)


def _ground_made(before: ClassicBattle, later: ClassicBattle, fighter: Fighter) -> str:
    enemies = [enemy for enemy in later.enemies(fighter) if not enemy.casualty]
    nearest = min(enemies, key=lambda enemy: gap(enemy.pos, fighter.pos), default=None)
    if nearest is None:
        return ""
    now, was = (gap(nearest.pos, each.fighters[fighter.id].pos) for each in (later, before))
    verb = "closes to" if now < was - 1 else "falls back to" if now > was + 1 else "is"
    return f"{fighter.name} {verb} {_about(now)} from {nearest.name}, the nearest enemy{' on foot' * bool(later.tanks)}"


def _exposure(outlook: Outlook, battle: ClassicBattle, fighter: Fighter) -> str:
    """To the enemy as they stand."""
    if aims.is_sneaking(battle, fighter.side):
        is_near = watch_of(battle).within_sight(battle, fighter, fighter.pos)
        return "A sentry could spot someone there" if is_near else "No sentry can see that far"
    if any(math.dist(gun.muzzle, fighter.pos) <= gun.reach for gun in Vehicles(outlook).guns()):
        return "That spot is within range of a tank's guns"
    armed = (enemy for enemy in battle.enemies(fighter) if enemy.steady and _in_range(enemy, fighter))
    covers = [seen for enemy in armed if (seen := cover(battle, enemy, fighter)) != "unseen"]
    if not covers:
        return "No enemy has a shot at that spot without moving"
    who, least = counted(len(covers), "enemy has", "enemies have"), min(covers, key=get_args(Cover).index)
    if fighter.move == "walk" and not hiding_place_refusal(battle, fighter, fighter.pos):
        return f"{who} that spot in range and sight, but there is cover to hide in"
    return f"{who} that spot in range and sight" + ("" if least == "open" else f", through {least} cover")


def _in_range(enemy: Fighter, fighter: Fighter) -> bool:
    usable = (attack for attack in attacks(enemy) if attack.slot not in enemy.spent)
    return any(gap(enemy.pos, fighter.pos) <= longest_range(enemy, attack) for attack in usable)
