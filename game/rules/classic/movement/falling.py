"""The test at an edge, and what a fall does."""

from functools import lru_cache

from msgspec.structs import replace

from game.core.checks import Check, Verdict, roll_for
from game.core.events import Cue, Event, Modifier, change
from game.core.space import Pos, inches
from game.core.steps import Steps
from game.data import numbers
from game.rules.classic.combat.engagement import disengage
from game.rules.classic.dice import initiative_check
from game.rules.classic.movement.river import goes_under, in_river
from game.rules.classic.movement.room import free_spot_near, occupant
from game.rules.classic.personal import FALL_STRENGTH, SLIPS, trait_rule
from game.rules.classic.points import KNOCKED_OVER
from game.rules.classic.shooting.shots import Hit
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.wounds.pinning import pin
from game.rules.classic.wounds.wounding import goes_out, take_hit
from game.table.edges import edges
from game.table.ground import ground
from game.table.terrain import Table

RULE = "classic.fall"
EDGE_RANGE: float = numbers(RULE)["near_edge"]
_ONE_WOUND_UP_TO: float = numbers(RULE)["one_wound_up_to"]
FATAL_ABOVE: float = numbers(RULE)["fatal_above"]
_HIGHEST_STRENGTH: int = numbers(RULE)["highest_strength"]


def fall_hit(height: float) -> Hit:
    strength = min(_HIGHEST_STRENGTH, max(1, int(height + 0.5)))
    return Hit(strength, damage="1" if height <= _ONE_WOUND_UP_TO else "D6")


def landing_hit(fighter: Fighter, height: float) -> Hit | None:
    """None if the fall cannot hurt him."""
    hit = fall_hit(height)
    strength = FALL_STRENGTH.amend(hit.strength, fighter)
    return replace(hit, strength=strength) if strength else None


def landing_from(battle: ClassicBattle, pos: Pos) -> Pos | None:
    """Where someone here would land if he slipped; None if he is safe."""
    return _landing_from(battle.terrain, pos) if pos[2] > 0 else None


@lru_cache(maxsize=4096)
def _landing_from(table: Table, pos: Pos) -> Pos | None:
    terrain = ground(table)
    if terrain.on_ladder(pos) and (ladder := terrain.ladder_at(pos)):
        return ladder.at(ladder.base) if pos[2] > ladder.base else None
    return edges(table).landing_near(pos, EDGE_RANGE)


def edge_check(fighter: Fighter, *, knocked_back: bool = False, lost_fight: bool = False) -> Check:
    modifiers = [Modifier(-1, "knocked back by a shotgun slug", RULE)] if knocked_back else []
    return initiative_check(fighter, RULE, "Keep footing", *modifiers, easiest=5 if lost_fight else None)


def knock_over(battle: ClassicBattle, fighter: Fighter, check: Check) -> Steps[None]:
    """He has just been pinned or put down. One fall is enough for one hit."""
    stood_at = fighter.pos
    for effect in KNOCKED_OVER.of(battle):
        if fighter.on_table:
            yield from effect(battle, fighter)
    if fighter.pos == stood_at:
        yield from edge_test(battle, fighter, check)


def edge_test(battle: ClassicBattle, fighter: Fighter, check: Check) -> Steps[None]:
    if not fighter.on_table or fighter.aboard in battle.bikes or (landing := landing_from(battle, fighter.pos)) is None:
        return
    hangs_on = Verdict(f"{fighter.name} hangs on at the edge.", flash="Hangs on")
    slips = Verdict(f"{fighter.name} slips over the edge.", tone="bad", flash="Falls")
    if not (yield from roll_for(check, hangs_on, slips, actor=fighter.id)):
        yield from fall(battle, fighter, landing)


def fall(battle: ClassicBattle, fighter: Fighter, landing: Pos, *, jumped: bool = False) -> Steps[bool]:
    """Whether it wounded him. Someone who `jumped` and is unwounded lands on his feet."""
    for rule in () if jumped else SLIPS.of(fighter):
        if (yield from rule(fighter)):
            return False
    if in_river(battle, landing):
        yield from goes_under(battle, fighter, landing)
        return True
    height = round(fighter.pos[2] - landing[2], 2)
    underneath = occupant(battle, landing, but=fighter)
    spot = free_spot_near(battle, fighter, landing) if underneath or not jumped else landing
    yield Event(
        "classic.jump" if jumped else RULE,
        f"{fighter.name} {'jumps down' if jumped else 'falls'} {inches(height)}.",
        actor=fighter.id,
        changes=(change(fighter, pos=spot, hidden=False), *disengage(battle, fighter)),
        cue=Cue("move", "fall", (fighter.pos, spot), moment="" if jumped else "fall"),
    )
    hit, wounded = landing_hit(fighter, height), True
    if hit != fall_hit(height):
        cushion = next(trait for trait in reversed(fighter.traits) if FALL_STRENGTH.has(trait))
        text = f"{fighter.name} lands " + (f"well: a hit of only Strength {hit.strength}." if hit else "unharmed.")
        yield Event(trait_rule(cushion), text, actor=fighter.id, tone="good")
    if hit is None:
        wounded = False
    elif height > FATAL_ABOVE:
        text = f'Nobody gets up from a fall of over {FATAL_ABOVE}": {fighter.name} is out of action.'
        yield Event(RULE, text, target=fighter.id, changes=goes_out(battle, fighter), tone="bad", flash="Out")
    else:
        wounded = yield from take_hit(battle, fighter, hit)
    if (wounded or not jumped) and fighter.status == "standing":
        yield from pin(fighter)
    if underneath:
        yield from _landed_on(battle, underneath, Hit((fall_hit(height).strength + 1) // 2))
    return wounded


def _landed_on(battle: ClassicBattle, fighter: Fighter, hit: Hit) -> Steps[None]:
    dodges = Verdict(f"{fighter.name} dodges the falling body.", flash="Dodges")
    struck = Verdict(f"{fighter.name} is landed on.", tone="bad", flash="Landed on")
    if (yield from roll_for(initiative_check(fighter, RULE, "Dodge"), dodges, struck, actor=fighter.id)):
        return
    was_down = fighter.casualty
    yield from pin(fighter)
    yield from take_hit(battle, fighter, hit)
    if not was_down and fighter.status != "standing":
        yield from knock_over(battle, fighter, edge_check(fighter))
