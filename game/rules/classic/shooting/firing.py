"""A shot, from the roll to hit to the ammo roll."""

from game.core.checks import Verdict, attempt, roll_for
from game.core.events import Cue, Event, change
from game.core.space import Pos, ahead, bearing, flat_distance, inches, rounded
from game.core.steps import Steps, marked_dice
from game.rules.classic.dice import JAM, SUSTAINED_FACES, artillery_die, scatter_die
from game.rules.classic.personal import UNDER_TEMPLATE
from game.rules.classic.points import AFTER_BLAST, AFTER_SHOT
from game.rules.classic.shooting.ammo import ammo_roll, explosion_roll, start_recharging
from game.rules.classic.shooting.caught_vehicles import VehicleTarget, hit_vehicles, vehicles_caught
from game.rules.classic.shooting.hits import take_aimed_hits, take_hits
from game.rules.classic.shooting.shots import Shot
from game.rules.classic.shooting.stray import STRAY_CHECK, in_line_of_fire
from game.rules.classic.shooting.sustained_fire import spread_hits
from game.rules.classic.shooting.targeting import (
    confirmations,
    drift_of,
    hit_of,
    hit_rolls,
    impact_of,
    shots_left,
    to_hit,
)
from game.rules.classic.shooting.templates import Caught, partial_check, under_blast, under_flame
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.burning import catch_fire
from game.table.ground import ground


def shoot(battle: ClassicBattle, shot: Shot) -> Steps[list[Fighter]]:
    """Returns every fighter who was hit."""
    shooter, attack, mode = shot.shooter, shot.attack, shot.attack.mode
    yield _opens_fire(shot)
    ammo_rolls: list[str] = []
    if mode.flame:
        victims = yield from _flame(battle, shot, mode.flame)
        ammo_rolls.append("A flamer tests after every shot")
    else:
        hit, natural = yield from roll_to_hit(battle, shot)
        if natural == 6:
            ammo_rolls.append("A 6 to hit")
        if mode.blast:
            victims = yield from _blast(battle, shot, hit)
        elif hit:
            hits, jams = yield from _count_hits(shot)
            ammo_rolls += ["A jam"] * jams
            victims = yield from _land_hits(battle, shot, hits)
        else:
            victims = (yield from _stray_shot(battle, shot)) if natural == 1 else []
    for why in ammo_rolls:
        yield from ammo_roll(battle, shooter, attack, why)
    yield from start_recharging(shooter, attack)
    yield from AFTER_SHOT.run(battle, attack.hit, victims)
    return victims


def _opens_fire(shot: Shot) -> Event:
    shooter, attack = shot.shooter, shot.attack
    thrown = attack.weapon.kind == "grenade"
    verb = f"throws {attack.name.lower()}" if thrown else f"fires the {attack.name.lower()}"
    rule = "classic.overwatch" if shot.reaction else "classic.grenade" if thrown else "classic.target"
    reach = flat_distance(shooter.pos, shot.at)
    end = (
        ahead(shooter.pos, bearing(shooter.pos, shot.at), max(reach, attack.mode.flame[0]))
        if attack.mode.flame
        else shot.at
    )
    return Event(
        rule,
        f"{shooter.name}{', on overwatch,' if shot.reaction else ''} {verb} at {shot.target.name}, "
        f"{inches(shot.distance, exact=True)} away.",
        actor=shooter.id,
        target=shot.target.id,
        changes=(change(shooter, has_shot=True, more_shots=shots_left(shot), hidden=False, overwatch=False),),
        cue=Cue("shot", attack.weapon.style, (shooter.pos, end)),
    )


def roll_to_hit(battle: ClassicBattle, shot: Shot) -> Steps[tuple[bool, int]]:
    """Whether it hit, and the first die as it fell."""
    who = {"actor": shot.shooter.id, "target": shot.target.id}
    first, *second = hit_rolls(to_hit(battle, shot))
    result = yield from attempt(first)
    natural = result.faces[0]
    if result.passed and second:
        yield result.event("A 6: the long shot has a chance.", **who)
        result = yield from attempt(second[0])
    for check in confirmations(shot):
        if result.passed:
            yield result.event(f"The shot is on target, but {shot.target.name} may yet avoid it.", **who)
            result = yield from attempt(check)
    hits = Verdict(f"{shot.shooter.name} hits.", cue=Cue("impact", "spark", (shot.at,)), flash="Hit")
    yield result.told(hits, Verdict(f"{shot.shooter.name} misses.", flash="Miss"), **who)
    return result.passed, natural


def _count_hits(shot: Shot) -> Steps[tuple[int, int]]:
    """Hits and jams."""
    if not shot.attack.bursts:
        return 1, 0
    faces = yield from marked_dice(shot.attack.bursts, SUSTAINED_FACES)
    hits, jams = sum(face for face in faces if isinstance(face, int)), faces.count(JAM)
    text = f"Sustained fire scores {hits} hit{'s' * (hits != 1)}" + (", and jams." if jams else ".")
    yield Event("classic.sustained-fire", text, actor=shot.shooter.id, roll="Sustained fire", dice=faces)
    return hits, jams


def _land_hits(battle: ClassicBattle, shot: Shot, hits: int) -> Steps[list[Fighter]]:
    if (fighter := shot.target.fighter) is None:
        return (yield from shot.target.take(impact_of(shot), hits))
    given = yield from spread_hits(battle, shot, fighter, hits)
    return (yield from take_aimed_hits(battle, given, hit_of(shot), shot.shooter))


def _stray_shot(battle: ClassicBattle, shot: Shot) -> Steps[list[Fighter]]:
    friend = in_line_of_fire(battle, shot)
    if friend is None:
        return []
    misses = f"The wild shot just misses {friend.name}."
    hits = Verdict(f"The wild shot hits {friend.name}!", tone="bad", flash="Stray shot")
    if (yield from roll_for(STRAY_CHECK, misses, hits, actor=shot.shooter.id, target=friend.id)):
        return []
    return (yield from take_hits(battle, [friend], hit_of(shot), None))


def _blast(battle: ClassicBattle, shot: Shot, hit: bool) -> Steps[list[Fighter]]:
    centre = shot.at if hit else (yield from _scatter(battle, shot))
    if centre is None:
        return []
    radius = shot.attack.mode.blast
    return (yield from burst(battle, shot, centre, under_blast(battle, centre, radius)))


def burst(battle: ClassicBattle, shot: Shot, centre: Pos, caught: list[Caught]) -> Steps[list[Fighter]]:
    mode = shot.attack.mode
    caught = [] if mode.effect == "smoke" else caught
    vehicles = list(vehicles_caught(battle, shot, centre, caught))
    names = _names(caught, vehicles)
    bright = shot.attack.weapon.style == "plasma" or "plasma-ball" in mode.traits or mode.effect == "flash"
    style = "plasma" if bright else "dust" if mode.effect or 0 < mode.blast <= 1 else "explosion"
    text = "It bursts in a cloud of smoke." if mode.effect == "smoke" else f"The blast catches {names}."
    yield Event("classic.blast", text, actor=shot.shooter.id, cue=Cue("impact", style, (centre,), mode.blast or 0.8))
    victims = yield from _hit_those_under(battle, shot, centre, caught, "classic.blast")
    yield from hit_vehicles(impact_of(shot), vehicles)
    yield from AFTER_BLAST.run(battle, shot, centre)
    return victims


def _scatter(battle: ClassicBattle, shot: Shot) -> Steps[Pos | None]:
    """Where a missed blast lands; None for a dud."""
    distance = yield from artillery_die()
    scatter = yield from scatter_die()
    event = Event("classic.blast", "", actor=shot.shooter.id, roll="Scatter", dice=(distance, scatter.face))
    event.heading = scatter.direction
    if not isinstance(distance, int):
        event.text = "A misfire, with a HIT: it may explode." if scatter.hit else "A misfire: a dud."
        event.flash = "Dud"
        yield event
        if scatter.hit:
            yield from explosion_roll(battle, shot.shooter, shot.attack)
        return None
    thrown = shot.attack.weapon.kind == "grenade"
    drift = drift_of(shot, distance)
    event.text = f"It scatters {inches(drift)}."
    event.basis = "A thrown grenade scatters half the roll" if thrown else "At most half the range fired"
    yield event
    x, y, z = ahead(shot.at, scatter.direction, drift)
    return rounded(x, y, ground(battle.terrain).pointed_at(x, y, z + 0.5)[2])


def _flame(battle: ClassicBattle, shot: Shot, size: tuple[float, float]) -> Steps[list[Fighter]]:
    caught = under_flame(battle, shot.shooter, size, shot.at)
    vehicles = list(vehicles_caught(battle, shot, shot.at, caught))
    yield Event("classic.flamer", f"The flames reach {_names(caught, vehicles)}.", actor=shot.shooter.id)
    victims = yield from _hit_those_under(battle, shot, shot.at, caught, "classic.flamer")
    for victim in victims:
        yield from catch_fire(victim)
    yield from hit_vehicles(impact_of(shot), vehicles)
    return victims


def _names(caught: list[Caught], vehicles: list[VehicleTarget]) -> str:
    return ", ".join([*(each.fighter.name for each in caught), *(each.name for each in vehicles)]) or "nobody"


def _hit_those_under(
    battle: ClassicBattle, shot: Shot, at: Pos, caught: list[Caught], rule: str
) -> Steps[list[Fighter]]:
    victims = []
    for fighter, wholly in caught:
        if not wholly:
            hit = Verdict(f"{fighter.name} is partly covered, and is hit.", flash="Hit")
            clear = Verdict(f"{fighter.name} is partly covered, and escapes.", flash="Escapes")
            if not (yield from roll_for(partial_check(rule), hit, clear, target=fighter.id)):
                continue
        escapes = False
        for way_out in UNDER_TEMPLATE.of(fighter):
            escapes = escapes or (yield from way_out(battle, fighter, shot, at))
        if not escapes:
            victims.append(fighter)
    return (yield from take_hits(battle, victims, hit_of(shot), shot.shooter))
