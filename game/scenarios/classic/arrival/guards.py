"""A side of which only so many start on guard. The rest come later."""

from collections.abc import Sequence

from game.core.events import Event, change
from game.core.orders import Order
from game.core.questions import Option, ask
from game.core.space import Pos, bearing
from game.core.steps import Steps
from game.rules.classic.movement.moving import Turn
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.placing import DONE, DeploymentQuestion
from game.scenarios.classic.arrival.arriving import RAID, Arrive, home_zone
from game.scenarios.plot.prizes import prizes_in
from game.scenarios.plot.state import Plot
from game.scenarios.script.amounts import count_of
from game.table.zones import centre

_GUARDS_FIRST = ("ganger", "juve", "heavy", "leader")


def candidates(battle: ClassicBattle, side: str) -> list[Fighter]:
    return [each for each in battle.gang(side) if Plot.of(battle).force(each).on_guard and each.away != "absent"]


def _on_guard(battle: ClassicBattle, side: str) -> int:
    return sum(fighter.on_table for fighter in candidates(battle, side))


class Post(Arrive):
    action, label, rule, free = "deploy", "Place", RAID, True
    stand_off = 4.0

    def __init__(self, battle: ClassicBattle, fighter: Fighter) -> None:
        super().__init__(battle, fighter, home_zone(battle, fighter))

    def landmarks(self) -> list[Pos]:
        return [prize.where(self.battle) for prize in prizes_in(self.battle)] or [(*centre(self.zone), 0.0)]

    def why_barred(self) -> str:
        most = Plot.of(self.battle).most_guards
        full = not self.fighter.on_table and _on_guard(self.battle, self.fighter.side) >= most
        return f"The roll allows only {most} on guard: stand another down first." if full else ""

    def facing(self, order: Order) -> float:
        outward = bearing(centre(self.zone), order.path[0])
        return outward if order.facing is None else order.facing % 360


class StandDown(Option):
    action, label, rule, icon, free = "stand-down", "Stand down", RAID, "reserve", True
    hint = "Joins those who come later, so that another may keep guard."

    def __init__(self, fighter: Fighter) -> None:
        self.unit, self._fighter = fighter.id, fighter

    def perform(self, order: Order) -> Steps[None]:
        gone = (change(self._fighter, on_table=False, away="ready"),)
        yield Event(RAID, f"{self._fighter.name} stands down.", actor=self.unit, changes=gone)


class _Posting(DeploymentQuestion):
    def __init__(self, battle: ClassicBattle) -> None:
        self._battle, self._party = (
            battle,
            sorted(candidates(battle, battle.active), key=lambda each: not each.on_table),
        )
        prompt = f"Up to {Plot.of(battle).most_guards} keep guard. Move them, or stand one down and place another."
        super().__init__(battle.active, home_zone(battle, self._party[0]), RAID, prompt)

    def units(self) -> Sequence[str]:
        return [fighter.id for fighter in self._party]

    def make_options(self, unit: str) -> Sequence[Option]:
        fighter = self._battle.fighters[unit]
        return [Post(self._battle, fighter), *((Turn(fighter), StandDown(fighter)) if fighter.on_table else ())]


def post(battle: ClassicBattle, side: str) -> Steps[None]:
    if party := candidates(battle, side):
        plot = Plot.of(battle)
        count = count_of(plot.force(party[0]).on_guard)
        total, faces = yield from count.roll()
        most = min(max(1, total), len(party))
        text, posting = (
            f"{battle.side_name(side)}: {most} on guard. The rest come later.",
            change(plot, most_guards=most),
        )
        yield Event(RAID, text, changes=(posting,), roll="Guards" * bool(faces), dice=faces, basis=count.basis)
        yield from _fill_the_posts(battle, most)


def adjust(battle: ClassicBattle) -> Steps[bool]:
    """One adjustment by the active side. Returns whether it has finished."""
    if done := (yield from ask(_Posting(battle))).action == DONE:
        yield from _fill_the_posts(battle, 1)
    return done


def _fill_the_posts(battle: ClassicBattle, guards: int) -> Steps[None]:
    """Until there are this many on guard."""
    waiting = (each for each in candidates(battle, battle.active) if not each.on_table)
    wanted = max(0, guards - _on_guard(battle, battle.active))
    for fighter in sorted(waiting, key=lambda each: _GUARDS_FIRST.index(each.role))[:wanted]:
        post = Post(battle, fighter)
        if order := post.suggestion():
            yield from post.perform(order)
