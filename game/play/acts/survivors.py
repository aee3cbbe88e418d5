"""Who comes out of an act, and what they have learnt."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.campaign.classic.fighters.advances import STAT_NAMES
from game.campaign.classic.tables import underhive
from game.campaign.dice import look_up
from game.rules.classic.roster.armoury import armoury
from game.rules.classic.roster.gang import FREE_WEAPON, Recruit
from game.rules.classic.roster.gang_list import CULTIST, gang_list
from game.rules.classic.roster.skill_list import skill_list
from game.rules.classic.state import ClassicBattle, Fighter
from game.scenarios.plot.acts import CULT, Acts
from game.scenarios.plot.prizes import prizes_in


class Survivor(NamedTuple):
    fighter: Fighter  # as the act left him
    recruit: Recruit  # as he goes on
    advances: tuple[str, ...]


def _took_part(battle: ClassicBattle) -> list[Fighter]:
    """Captives are counted apart."""
    captives = {prize.unit for prize in prizes_in(battle)}
    return [each for each in battle.gang(CULT) if each.away != "absent" and each.id not in captives]


def _is_lost(fighter: Fighter) -> bool:
    """One who is down is left behind, unless a tank has carried him off."""
    return fighter.out or (fighter.casualty and fighter.away != "left")


def fallen(battle: ClassicBattle) -> list[Fighter]:
    return list(filter(_is_lost, _took_part(battle)))


def survivors(battle: ClassicBattle, seed: int) -> list[Survivor]:
    """The seed settles the dice, so that asking again gives the same advances."""
    brought = acts.experience if (acts := Acts.find(battle)) else {}
    alive = (each for each in _took_part(battle) if not _is_lost(each))
    return [_survivor(each, brought.get(each.id), Random(f"advances:{seed}:{each.id}")) for each in alive]


def _survivor(fighter: Fighter, before: int | None, rng: Random) -> Survivor:
    if before is None:
        role = gang_list().role(fighter.role)
        before = role.experience + rng.randint(1, 6) * bool(role.experience_dice)
    recruit = Recruit(
        fighter.name,
        fighter.role,
        tuple(_kit(fighter)),
        fighter.sober or fighter.profile,
        fighter.size,
        fighter.skills,
        experience=before + fighter.experience,
        injuries=fighter.injuries,
        hates=fighter.hates,
    )
    gained = []
    for _ in range(underhive().advances_by(recruit.experience) - underhive().advances_by(before)):
        recruit, gain = _advanced(recruit, fighter.house, rng)
        gained.append(gain)
    return Survivor(fighter, recruit, tuple(filter(None, gained)))


def _kit(fighter: Fighter) -> Iterator[str]:
    weapons = (each for slot, each in enumerate(fighter.carried) if slot not in fighter.destroyed_slots)
    ids = [each.id for each in weapons] + [each.id for each in fighter.gear]
    ids += [fighter.armour.id] if fighter.armour else []
    return (id for id in ids if id in armoury().items and id not in (FREE_WEAPON, *fighter.used_up))


def _advanced(recruit: Recruit, house: str, rng: Random) -> tuple[Recruit, str]:
    """On the campaign's table, with the dice making each choice too."""
    row = look_up(underhive().advances, rng.randint(1, 6) + rng.randint(1, 6))
    if row.id.endswith("skill"):
        skills = skill_list()
        own = skills.access.get(house, {}).get(recruit.role) or skills.access[CULTIST][recruit.role]
        listed = (
            skill for table in (skills.tables if row.id == "any-skill" else own) for skill in skills.tables[table]
        )
        if new := [each for each in listed if each not in recruit.skills and not recruit.skill_barred(each)]:
            skill = rng.choice(new)
            return replace(recruit, skills=(*recruit.skills, skill)), skills.skills[skill].name
    best = gang_list().maximum(house)
    room = [stat for stat in STAT_NAMES if getattr(recruit.stats, stat) < getattr(best, stat)]
    if not room:
        return recruit, ""
    stat = rng.choice([each for each in row.id.split() if each in room] or room)
    return replace(recruit, profile=recruit.stats.changed({stat: 1})), f"+1 {STAT_NAMES[stat]}"
