"""Where a fighter may stand and pass, given the terrain and the other fighters."""

from collections.abc import Iterator
from itertools import chain

from game.core.space import Pos
from game.rules.classic.points import ON_THE_SPOT
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.bases import BASE_WIDTH, TOUCHING, overlaps
from game.table.edges import LEAST_DROP
from game.table.ground import Ladder, ground

LADDER_RULE = "house.ladder"
_ELBOW_ROOM = BASE_WIDTH + TOUCHING
_SPRAWL = 2.5  # how far from where he lands a fallen fighter may come to rest


def occupant(battle: ClassicBattle, pos: Pos, but: Fighter) -> Fighter | None:
    return next((f for f in battle.fighters.values() if f.on_table and f is not but and overlaps(f.pos, pos)), None)


def standing_refusal(battle: ClassicBattle, fighter: Fighter, pos: Pos, *, contact: bool = False) -> str:
    """Why he cannot stop here. Only with `contact` may he touch an enemy who is not down."""
    footing = ground(battle.terrain).footing(pos)
    if footing is None:
        return "There is no room to stand there."
    if isinstance(footing, Ladder) and LADDER_RULE not in battle.in_play:
        return "A climb must finish on a floor."
    return _crowding(battle, fighter, pos, contact)


def can_be_halted(battle: ClassicBattle, fighter: Fighter, pos: Pos) -> bool:
    """Whether a shot could stop him here. That can happen on a ladder, whatever the house rules."""
    return ground(battle.terrain).footing(pos) is not None and not _crowding(battle, fighter, pos, False)


def _crowding(battle: ClassicBattle, fighter: Fighter, pos: Pos, contact: bool) -> str:
    left, right = pos[0] - _ELBOW_ROOM, pos[0] + _ELBOW_ROOM
    for other in battle.fighters.values():
        if (
            left < other.pos[0] < right
            and other.on_table
            and other is not fighter
            and overlaps(other.pos, pos, TOUCHING)
        ):
            if overlaps(other.pos, pos):
                return f"{other.name} is in the way."
            if not contact and other.side != fighter.side and not other.casualty:
                return "Only a charge may end in contact with an enemy."
    return ON_THE_SPOT.why(battle, fighter, pos, contact)


def room_taken(battle: ClassicBattle, fighter: Fighter) -> tuple[tuple[Pos, float], ...]:
    """How near each other fighter the middle of his base may stop."""
    others = (other for other in battle.present() if other.id != fighter.id)
    return tuple((o.pos, BASE_WIDTH + TOUCHING * (o.side != fighter.side and not o.casualty)) for o in others)


def blockers(battle: ClassicBattle, fighter: Fighter) -> list[Fighter]:
    """Friends make way, and anyone who is down can be stepped over."""
    return [enemy for enemy in battle.enemies(fighter) if not enemy.casualty]


def free_spot_near(battle: ClassicBattle, fighter: Fighter, pos: Pos) -> Pos:
    """The nearest place where someone who has fallen fits: on the floor that he hit, if it has room nearby."""

    def free(within: float) -> Iterator[Pos]:
        spots = ground(battle.terrain).spots_around(pos, within, 48)
        return (spot for spot in spots if not standing_refusal(battle, fighter, spot))

    same_floor = (spot for spot in free(_SPRAWL) if pos[2] - spot[2] < LEAST_DROP)
    return next(chain(same_floor, free(max(battle.table.size))), fighter.pos)
