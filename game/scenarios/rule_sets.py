"""What each rule set is built from: every module that attaches to a point, as a package and its modules.

A point's functions run in the order of these lists, and within a module from top to bottom. Order also settles which
of two answers counts, and how modifiers and notes are listed. A comment marks each place where more depends on it.
"""

from collections.abc import Iterator
from importlib import import_module
from types import ModuleType

CLASSIC = (
    # A turn starts with the clouds, so that whoever they have left has a clear head for all that follows.
    ("rules.classic.gear", "lingering"),
    ("rules.classic.wounds", "old_wounds"),
    ("rules.classic.movement", "rescue fences"),
    ("rules.classic.skills", "agility combat ferocity leaping muscle shooting stealth"),
    # Before `ammunition`, so that an Arbitrator spends no workshop on a roll that he need not make.
    ("rules.classic", "arbitrators"),
    ("rules.classic.gear", "grapnel melta_bomb smoke drugs harness gas web toxin ammunition gadgets implants sights"),
    # A Weaponsmith rolls once the gear has failed him.
    ("rules.classic.skills", "techno"),
    # Frenzy outranks stupidity as a compulsory move.
    ("rules.classic.nerve", "fear frenzy stupidity hatred"),
    # Dawn breaks before any sentry looks out.
    ("rules.classic", "night"),
    ("scenarios.classic.arrival", "infiltration ways_in"),
    # Vehicles come after skills and gear, because they take away options that are only for those on foot.
    ("rules.classic.vehicles.bikes.riding", "riding_options control faults gaps"),
    # A broken biker steps off before she runs for the edge.
    ("rules.classic.vehicles.bikes", "attachments stepping_off bikers repairs mounting parking obstacles"),
    ("rules.classic.vehicles.bikes.fighting", "melee shots_from_bikes hit_location shot_odds mounts passing dropper"),
    # It shines once the riders have faced their targets.
    ("rules.classic.vehicles.bikes", "headlight"),
    ("scenarios.classic.prizes", "carrying orders"),
    ("rules.classic", "house"),
    ("scenarios.classic", "twists"),
    # A gang that bottles out moves no spider and swings no bridge.
    ("rules.classic.nerve", "bottle"),
    ("rules.classic.vehicles.boats", "attachments fighting eyes"),
    # Reserves turn out before the sentries look, so that they never come in the turn of an alarm.
    ("scenarios.classic", "triggers arrival.reinforcements"),
    ("scenarios.features", "special_reinforcements"),
    ("scenarios.classic.sentries", "watch duty"),
    ("scenarios.features", "spotlight"),
    ("scenarios.classic", "arrival.moving_on leaving giving_up"),
    ("scenarios.features", "tank_theft"),
    ("rules.classic.vehicles.tanks", "attachments boarding hatch assault under_fire guns.sight walker"),
    ("scenarios.classic.sentries", "sneaking"),
    # Last, because it amends the options that all the others offer.
    ("scenarios.features.swing_bridge", "placing ending swinging"),
)

ROAD_WAR = (
    ("rules.roadwar", "movement.climbing loot mines"),
    ("rules.roadwar.vehicles", "attachments deploying sight gunnery lines views"),
    ("rules.roadwar.vehicles.crews", "crew boarding leaving melee kill_switch"),
    # Upgrades amend what a plain vehicle does.
    ("rules.roadwar.upgrades", "grabbing_claw machinery engines mine_dropper plank stowage lights berths"),
    ("rules.roadwar.upgrades", "running_gear prows autoloader signals smoke_launcher thrusters trophies"),
    ("rules.roadwar", "wyrd perils"),
    # A mine goes off under a vehicle before it can get away.
    ("rules.roadwar", "minefields"),
    # Reserves come on before the sentries look out.
    ("scenarios.roadwar", "exits leaving captives triggers reserves sentries"),
    # The road rolls when all else in the round is over.
    ("scenarios.features.rolling_road", "rolling warnings"),
)


def modules(rule_set: tuple[tuple[str, str], ...]) -> Iterator[ModuleType]:
    return (import_module(f"game.{package}.{name}") for package, names in rule_set for name in names.split())
