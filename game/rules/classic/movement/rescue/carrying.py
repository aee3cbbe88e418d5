"""Carrying a comrade, and the experience for getting one to safety."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.events import Cue, Event, change
from game.core.orders import Order, Preview
from game.core.questions import Choice, Question, ask
from game.core.space import Pos, flat_distance, inches
from game.core.steps import Steps
from game.data import numbers
from game.rules.classic.experience import earn
from game.rules.classic.movement.moving import Crawl
from game.rules.classic.movement.pace import Pace
from game.rules.classic.movement.room import blockers, free_spot_near, standing_refusal
from game.rules.classic.overwatch.crossfire import AlongARoute
from game.rules.classic.overwatch.openings import ambushes, overwatch_warning, watchers_of
from game.rules.classic.shooting.firing import shoot
from game.rules.classic.shooting.sight import body, terrain_cover
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.bases import BASE_WIDTH
from game.table.ground import ground
from game.table.routes import Route

RULE = "bridge.rescue"
FOR_A_RESCUE: int = numbers(RULE)["experience"]
_SIDES_TRIED = 18


def is_safe(battle: ClassicBattle, comrade: Fighter, at: Pos) -> bool:
    """Out of every enemy's sight or in full cover, by terrain alone."""
    seen = body(comrade, at)
    return all(terrain_cover(battle, body(enemy), seen) in ("full", "unseen") for enemy in blockers(battle, comrade))


def carry(
    battle: ClassicBattle, party: Sequence[Fighter], comrade: Fighter, distance: float, in_danger: bool
) -> Steps[None]:
    stay = Choice("stay", "Stay here", RULE, icon="hold")
    options = [Carry(battle, party, comrade, distance, in_danger), stay]
    prompt = f"Carry {comrade.name} up to {inches(distance)}."
    yield from ask(Question(comrade.side, "carry", prompt, options, subject=comrade.id, default=stay.order()))


class Carry(Crawl):
    """The path is the comrade's own, and goes only where he could crawl."""

    action, label, rule, icon = "carry", "Carry", RULE, "carry"
    hint = "Click where to put the comrade down. Shift adds a waypoint."

    def __init__(
        self, battle: ClassicBattle, party: Sequence[Fighter], comrade: Fighter, distance: float, in_danger: bool
    ) -> None:
        # The carriers go along, so the way is planned on a table without them.
        cleared = battle.copy()
        for rescuer in party:
            cleared.fighters[rescuer.id].on_table = False
        super().__init__(cleared, cleared.fighters[comrade.id])
        self._real, self._party, self._comrade = battle, party, comrade
        self.distance, self._in_danger = distance, in_danger

    def why_barred(self) -> str:
        return ""

    def paces(self) -> list[Pace]:
        return [Pace("crawl", self.distance)]

    def legs_refusal(self, route: Route) -> str:
        return "Nobody is carried on a ladder or over a jump." if super().legs_refusal(route) else ""

    def saves(self, at: Pos) -> bool:
        return self._in_danger and is_safe(self._real, self._comrade, at)

    def describe(self, order: Order) -> Preview:
        battle, route, lead = self._real, self.route(order), self._party[0]
        assert route
        watchers = [w for w in watchers_of(battle, lead) if ambushes(battle, w, lead, route, charging=False)]
        safe = is_safe(battle, self._comrade, route.end)
        return replace(
            super().describe(order),
            title=f"Carry {self._comrade.name}",
            notes=("Safe there: out of sight, or in full cover." if safe else "Still exposed there.",),
            warning=overwatch_warning(watchers),
        )

    def perform(self, order: Order) -> Steps[None]:
        battle, party, comrade, route = self._real, self._party, self._comrade, self.route(order)
        assert route
        yield Event(RULE, "", changes=(change(comrade, move="forced", hidden=False),))
        crossfire = AlongARoute(battle, party[0], route)
        reached = crossfire.reached
        while ambush := (yield from crossfire.next_shot()):
            yield self._haul(route.between(reached, ambush.station), party[0])
            reached = ambush.station
            hit = yield from shoot(battle, ambush.shot)
            if any(each in hit or not each.on_table for each in (*party, comrade)):
                yield Event(RULE, f"The shot stops the rescue of {comrade.name}.", target=comrade.id, tone="warning")
                return
        yield self._haul(route.between(reached), comrade)
        if self.saves(comrade.pos):
            yield from self._reward()

    def _haul(self, route: Route, centre: Fighter) -> Event:
        """`centre` ends at the route's end, and each of the others as near to it as there is room."""
        after, everyone = self._real.copy(), (*self._party, self._comrade)
        others = [each for each in everyone if each is not centre]
        for each in others:
            after.fighters[each.id].on_table = False
        after.fighters[centre.id].pos = route.end
        for each in others:
            twin = after.fighters[each.id]
            twin.pos, twin.on_table = _beside(after, twin, route.end, centre.pos), True
        changes = tuple(
            change(each, pos=after.fighters[each.id].pos, moved=round(each.moved + route.length, 3))
            for each in everyone
        )
        if not route.legs:
            return Event(RULE, "", changes=changes)
        names = " and ".join(rescuer.name for rescuer in self._party)
        verb = "carry" if len(self._party) > 1 else "drags"
        cue = Cue("move", "walks", route.points, carries=tuple(each.id for each in others))
        return Event(RULE, f"{names} {verb} {self._comrade.name} {inches(route.length)}.", centre.id, "", changes, cue)

    def _reward(self) -> Steps[None]:
        comrade, again = self._comrade, self._comrade.rescued
        text = f"{comrade.name} is brought to safety" + (" again, which earns nothing more." if again else ".")
        yield Event(RULE, text, target=comrade.id, changes=(change(comrade, rescued=True),), tone="good", flash="Safe")
        for rescuer in self._party:
            if not again:
                yield from earn(rescuer, FOR_A_RESCUE, f"for rescuing {comrade.name}", RULE)


def _beside(battle: ClassicBattle, fighter: Fighter, centre: Pos, old_centre: Pos) -> Pos:
    """In contact, and on the same side as before if he can be."""
    wanted = (centre[0] + fighter.pos[0] - old_centre[0], centre[1] + fighter.pos[1] - old_centre[1])
    terrain = ground(battle.terrain)
    around = sorted(terrain.ring(centre, BASE_WIDTH + 0.01, _SIDES_TRIED), key=lambda spot: flat_distance(spot, wanted))
    free = (spot for spot in around if not standing_refusal(battle, fighter, spot) and not terrain.on_ladder(spot))
    return next(free, None) or free_spot_near(battle, fighter, centre)
