"""Leadership, nerve tests, fleeing and rallying."""

import numpy as np
from msgspec.structs import replace

from game.core.checks import Check, Verdict, attempt, roll_for
from game.core.events import Event, Modifier, change
from game.core.space import Pos, ahead, bearing, inches
from game.core.steps import Steps, roll
from game.rules.classic.combat.engagement import disengage
from game.rules.classic.combat.grip import blow, held
from game.rules.classic.movement.falling import edge_check, knock_over
from game.rules.classic.movement.pace import Pace, reach_at
from game.rules.classic.movement.room import blockers, standing_refusal
from game.rules.classic.movement.travel import travel
from game.rules.classic.personal import HELPLESS, LEADERSHIP_TEST
from game.rules.classic.points import CORNERED, FLIGHT, LEADERSHIP, PAST_RALLYING
from game.rules.classic.shooting.sight import is_sheltered
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.pinning import leaders_rule
from game.rules.classic.wounds.wounding import take_hit
from game.table.bases import gap
from game.table.ground import ground
from game.table.reach import Reach
from game.table.routes import Route, trace

RULE = "classic.nerve"
SHOCK_RANGE = 2.0
LEADER_RANGE = 6.0
_BOLT_HOLES_TRIED = 40


def leadership(battle: ClassicBattle, fighter: Fighter) -> int:
    """As it stands, for his own tests and for those who take theirs on it."""
    return fighter.profile.ld + sum(bonus.value for bonus in LEADERSHIP.gather(battle, fighter))


def leadership_check(battle: ClassicBattle, fighter: Fighter, label: str, rule: str = RULE) -> Check:
    """He uses the Leadership of a steady leader within 6", if it is better."""
    own = fighter.profile.ld
    leaders = [
        friend
        for friend in battle.friends(fighter)
        if friend.role == "leader" and friend.steady and gap(friend.pos, fighter.pos) <= LEADER_RANGE
    ]
    best = max((fighter, *leaders), key=lambda each: leadership(battle, each))
    terms = tuple(LEADERSHIP.gather(battle, best))
    if best is not fighter:
        lent = Modifier(best.profile.ld - own, f"{best.name} leads from nearby", leaders_rule(battle, best, RULE))
        terms = (lent, *terms) if lent.value else terms
    check = Check(rule, label, own, f"Leadership {own}", terms, dice=2, under=True)
    return LEADERSHIP_TEST.amend(check, fighter, battle)


def nerve_tests(battle: ClassicBattle) -> Steps[None]:
    """After every action: each friend within 2" of someone who went down or out tests once for him."""
    tested: set[tuple[str, str]] = set()
    while shocks := battle.shocks:
        yield Event(RULE, "", changes=(change(battle, shocks=()),))
        for shock in shocks:
            casualty = battle.fighters[shock.casualty]
            for friend in [f for f in battle.friends(casualty) if gap(f.pos, shock.pos) <= SHOCK_RANGE]:
                in_the_open = not friend.aboard or friend.aboard in battle.bikes or CORNERED.holds(battle, friend)
                if friend.steady and in_the_open and not friend.wild and (casualty.id, friend.id) not in tested:
                    tested.add((casualty.id, friend.id))
                    yield from _nerve_test(battle, friend, casualty)


def _nerve_test(battle: ClassicBattle, fighter: Fighter, casualty: Fighter) -> Steps[None]:
    result = yield from attempt(leadership_check(battle, fighter, "Nerve"))
    if result.passed:
        yield result.event(f"{fighter.name} sees {casualty.name} fall, and holds.", actor=fighter.id, flash="Holds")
        return
    text = f"{fighter.name} sees {casualty.name} fall, and breaks."
    yield from lose_nerve(battle, fighter, result.event(text))


def lose_nerve(battle: ClassicBattle, fighter: Fighter, why: Event, flash: str = "Broken") -> Steps[None]:
    broken = change(fighter, broken_on=battle.clock, status="standing", sat_out=False, overwatch=False, hidden=False)
    yield replace(why, actor=fighter.id, changes=(*why.changes, broken), tone="bad", flash=flash)
    yield from break_off(battle, fighter)
    if not fighter.casualty:
        yield from flee(battle, fighter)


def break_off(battle: ClassicBattle, fighter: Fighter) -> Steps[None]:
    foe = next((foe for foe in battle.foes(fighter) if not foe.casualty and not HELPLESS.amend("", foe)), None)
    if foe:
        yield Event(
            RULE, f"{foe.name} gets a free hit as {fighter.name} turns to run.", foe.id, fighter.id, flash="Hit"
        )
        grip = held(battle, foe)
        yield from take_hit(battle, fighter, blow(foe, grip[0] if grip else None, grip), foe)
        if fighter.status == "down":
            yield from knock_over(battle, fighter, edge_check(fighter))


def flee(battle: ClassicBattle, fighter: Fighter) -> Steps[None]:
    """2D6" toward cover."""
    if HELPLESS.amend("", fighter):
        return
    for other_way in FLIGHT.of(battle):
        if (yield from other_way(battle, fighter)):
            return
    faces = yield from roll(2)
    changes = (change(fighter, move="forced"), *disengage(battle, fighter))
    text = f"{fighter.name} may flee up to {inches(sum(faces))}."
    yield Event(RULE, text, actor=fighter.id, changes=changes, roll="Flee", dice=faces)
    route = _way_to_cover(battle, fighter, sum(faces))
    if route.legs:
        yield from travel(battle, fighter, route, RULE, "flees")
    else:
        yield Event(RULE, f"{fighter.name} cowers on the spot.", actor=fighter.id)


def _way_to_cover(battle: ClassicBattle, fighter: Fighter, distance: float) -> Route:
    """To the nearest shelter that is no closer to the enemy; failing that, as far from them as he can get."""
    if is_sheltered(battle, fighter):
        return Route(fighter.pos, ())
    terrain, threats = ground(battle.terrain), [enemy.pos for enemy in blockers(battle, fighter)]

    def safety(pos: Pos) -> float:
        return min(gap(pos, threat) for threat in threats)

    def has_room(pos: Pos) -> bool:
        return not standing_refusal(battle, fighter, pos) and not terrain.on_ladder(pos)

    reach, now = reach_at(battle, fighter, Pace("forced", distance)), safety(fighter.pos)
    nearest = min(threats, key=lambda threat: gap(fighter.pos, threat))
    spots = [pos for pos in _bolt_holes(battle, reach, bearing(nearest, fighter.pos)) if safety(pos) >= now]
    tried = filter(has_room, spots[:: 1 + len(spots) // _BOLT_HOLES_TRIED])
    shelter = next((pos for pos in tried if is_sheltered(battle, fighter, pos)), None)
    end = shelter or next(filter(has_room, sorted(spots, key=safety, reverse=True)), None)
    return trace(terrain, fighter.pos, (reach.path_to(end) if end else None) or ()) or Route(fighter.pos, ())


def _bolt_holes(battle: ClassicBattle, reach: Reach, away: float) -> list[Pos]:
    """Spots in reach, nearest first: the corners of cover, straight away from the enemy, and all around."""
    furthest = reach.limit - 0.001  # rounding must not put a spot out of reach
    around = [
        spot for radius in (furthest / 2, furthest) for spot in ground(battle.terrain).ring(reach.start, radius, 12)
    ]
    around.append(ahead(reach.start, away, furthest))
    costed = [*reach.corners(), *zip(around, reach.costs(np.array(around)), strict=True)]
    return [pos for pos, cost in sorted(costed, key=lambda pair: round(pair[1], 3)) if cost <= reach.limit]


def rally(battle: ClassicBattle, fighter: Fighter) -> Steps[None]:
    """In his own recovery phase."""
    if fighter.broken_on == battle.clock or PAST_RALLYING.holds(battle, fighter):
        return
    if fighter.foes or not (CORNERED.holds(battle, fighter) or is_sheltered(battle, fighter)):
        yield Event(RULE, f"{fighter.name} cannot rally until in cover and out of sight.", actor=fighter.id)
        return
    rallies = Verdict(f"{fighter.name} rallies.", change(fighter, broken_on=None), tone="good", flash="Rallies")
    stays = Verdict(f"{fighter.name} stays broken.", flash="Still broken")
    yield from roll_for(leadership_check(battle, fighter, "Rally"), rallies, stays, actor=fighter.id)
