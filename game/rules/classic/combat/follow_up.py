"""The winner's 2" move after a fight."""

from collections.abc import Sequence
from random import Random

from game.core.events import Cue, Event, change
from game.core.orders import Order, Preview
from game.core.questions import Band, Choice, Place, Question, ask
from game.core.space import SLACK, Pos, ahead, bearing, flat_distance, inches, rounded
from game.core.steps import Steps
from game.data import numbers
from game.rules.classic.combat.engagement import cannot_be_fought, contact, engage
from game.rules.classic.movement.approach import contact_spots
from game.rules.classic.movement.pace import will_not_go
from game.rules.classic.movement.room import blockers, room_taken, standing_refusal
from game.rules.classic.personal import FOLLOW_UP_RANGE, HELPLESS, MUST_FOLLOW
from game.rules.classic.shooting.sight import facing_the_enemy
from game.rules.classic.shooting.templates import blast_outline
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.bases import BASE_WIDTH, gap, overlaps
from game.table.ground import ground
from game.table.routes import trace

RULE = "classic.follow-up"
FOLLOW_UP: float = numbers(RULE)["move"]


class FollowUp(Place):
    action, label, rule, icon = "follow-up", "Follow up", RULE, "follow-up"
    may_engage = True

    def __init__(self, battle: ClassicBattle, fighter: Fighter, reach: float = 0.0) -> None:
        self.unit, self._battle, self._fighter = fighter.id, battle, fighter
        self.reach = reach or FOLLOW_UP_RANGE.amend(FOLLOW_UP, fighter)
        self.area = blast_outline(fighter.pos, self.reach)
        self.hint = f'Click within {self.reach:g}"' + (", or click an enemy to engage." if self.may_engage else ".")

    def _new_foe(self, pos: Pos) -> Fighter | None:
        if not self.may_engage:
            return None
        touched = [e for e in self._battle.enemies(self._fighter) if contact(self._battle, pos, e.pos)]
        return min(touched, key=lambda enemy: (enemy.casualty, flat_distance(pos, enemy.pos)), default=None)

    def bands(self) -> Sequence[Band]:
        taken = tuple((pos, BASE_WIDTH) for pos, _ in room_taken(self._battle, self._fighter))
        return [Band(self.label, self.reach, self, on_foot=True, taken=taken)]

    def plan(self, wanted: Pos) -> Order:
        battle, start = self._battle, self._fighter.pos
        for enemy in battle.enemies(self._fighter):
            if overlaps(enemy.pos, wanted):
                spots = sorted(contact_spots(battle, self._fighter, enemy), key=lambda spot: flat_distance(spot, start))
                if order := self.first_legal(self.order(path=(spot,)) for spot in spots):
                    return order
        x, y, z = ahead(start, bearing(start, wanted), min(self.reach - 0.01, flat_distance(start, wanted)))
        spot = rounded(x, y, ground(battle.terrain).floor_below(x, y, z + 1))
        return self.order(path=(ground(battle.terrain).nearest_room(spot, 0.5) or spot,))

    def refusal(self, order: Order) -> str:
        """Difficult ground and low walls cost nothing, but solid terrain is still solid."""
        start = self._fighter.pos
        if len(order.path) != 1 or flat_distance(start, order.path[0]) > self.reach + SLACK:
            return f'That is too far: it is at most {self.reach:g}".'
        route = trace(ground(self._battle.terrain), start, order.path)
        if route is None or route.jumps or route.length > self.reach + SLACK:
            return "There is no way there."
        enemies = blockers(self._battle, self._fighter)
        if (met := route.passes_through([enemy.pos for enemy in enemies])) is not None:
            return f"{enemies[met].name} is in the way."
        if (foe := self._new_foe(order.path[0])) and (reason := cannot_be_fought(self._battle, foe)):
            return reason
        if reason := will_not_go(self._battle, self._fighter, order.path[0]):
            return reason
        return standing_refusal(self._battle, self._fighter, order.path[0], contact=self.may_engage)

    def sample(self, rng: Random) -> Order | None:
        spots = (ahead(self._fighter.pos, rng.uniform(0, 360), rng.uniform(0, self.reach)) for _ in range(6))
        return self.first_legal(map(self.plan, spots))

    def describe(self, order: Order) -> Preview:
        start, end = self._fighter.pos, order.path[0]
        foe = self._new_foe(end)
        facts = (f"Engages {foe.name}: they fight next turn, with no charge bonus",) if foe else ()
        cost = flat_distance(start, end)
        return Preview(
            title=self.label,
            facts=facts,
            path=(start, end),
            mover=self.unit,
            cost=cost,
            allowance=self.reach,
            facing=order.facing,
        )

    def perform(self, order: Order) -> Steps[None]:
        battle, fighter, end = self._battle, self._fighter, order.path[0]
        foe = self._new_foe(end)
        facing = bearing(end, foe.pos) if foe else order.facing
        if facing is None:
            facing = facing_the_enemy(battle, fighter, end)
        yield Event(
            RULE,
            f"{fighter.name} follows up {inches(flat_distance(fighter.pos, end))}"
            + (f", engaging {foe.name}." if foe else "."),
            actor=fighter.id,
            changes=(change(fighter, pos=end, facing=facing), *(engage(battle, fighter, foe) if foe else ())),
            cue=Cue("move", "walks", (fighter.pos, end)),
        )


def follow_up(battle: ClassicBattle, fighter: Fighter) -> Steps[None]:
    if fighter.aboard or fighter.wild or HELPLESS.amend("", fighter) or not (enemies := blockers(battle, fighter)):
        return
    option = FollowUp(battle, fighter)
    if fighter.frenzy == "raging":
        why = Event("classic.frenzy", f"{fighter.name} is frenzied, and must follow up.", actor=fighter.id)
        yield from _press_on(option, fighter, enemies, why)
    elif hated := MUST_FOLLOW.amend(list[Fighter](), fighter, battle):
        why = Event("classic.hatred", f"{fighter.name} must follow up toward a hated foe.", actor=fighter.id)
        yield from _press_on(option, fighter, hated, why)
    else:
        stay = Choice("stay", "Stay here", RULE, icon="hold")
        prompt = f'{fighter.name} has won the fight, and may follow up {option.reach:g}".'
        yield from ask(
            Question(fighter.side, "follow-up", prompt, [option, stay], subject=fighter.id, default=stay.order())
        )


def _press_on(option: FollowUp, fighter: Fighter, enemies: list[Fighter], why: Event) -> Steps[None]:
    nearest = min(enemies, key=lambda enemy: gap(fighter.pos, enemy.pos))
    way = bearing(fighter.pos, nearest.pos)
    wanted = (nearest.pos, *(ahead(fighter.pos, way + turn, option.reach) for turn in (30, -30, 60, -60)))
    if order := option.first_legal(map(option.plan, wanted)):
        yield why
        yield from option.perform(order)
