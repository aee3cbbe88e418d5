"""The overwatch fire at one move: a shot from each watcher, in order along the path."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from msgspec.structs import replace

from game.core.cutaway import Cutaway
from game.core.orders import Order, Preview
from game.core.questions import ask
from game.core.space import Pos
from game.core.steps import Steps
from game.rules.classic.overwatch.openings import Ambush, ambushes, is_alert, watchers_of, worth_of
from game.rules.classic.overwatch.watching import HOLD, RULE, WatchersQuestion
from game.rules.classic.shooting.cutaways import of_a_shot
from game.rules.classic.shooting.shot_preview import preview_shot
from game.rules.classic.shooting.shots import Shot
from game.rules.classic.shooting.targeting import to_hit
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.common.placing import PickASpot
from game.table.routes import Route, Station


def progress(station: Station) -> tuple[float, int]:
    """Sorts the stations of one path."""
    return station.travelled, station.leg


class FireOnTheMove(PickASpot):
    rule, icon = RULE, "overwatch"
    hint = "Click a point on the path."
    wrong_spot = "There is no shot at that point."

    def __init__(self, battle: ClassicBattle, mover: str, possible: Sequence[Ambush]) -> None:
        self.shooter, attack = battle.fighters[possible[0].shot.shooter.id], possible[0].shot.attack
        self.unit, self.action, self.weapon = self.shooter.id, f"overwatch:{attack.key}", attack.weapon.id
        self.label = attack.name
        self._mover = mover
        self.by_spot = {ambush.station.pos: ambush for ambush in reversed(possible)}
        self.spots = tuple(reversed(self.by_spot))
        self.last_chance = progress(possible[-1].station)
        self.beside: Sequence[FireOnTheMove] = ()  # all that are offered with it

    def when(self, order: Order) -> tuple[float, int]:
        return progress(self.by_spot[order.path[0]].station)

    @cached_property
    def best(self) -> tuple[float, Order]:
        """The earliest of the points with the best odds, and its worth."""
        worth, spot = max(self._worths(), key=lambda pair: pair[0])
        return worth, self.order(path=(spot,))

    def best_order(self) -> Order:
        return self.best[1]

    def _worths(self) -> Iterable[tuple[float, Pos]]:
        """Of points with the same odds, only the earliest."""
        distinct: dict[object, tuple[Shot, Pos]] = {}
        for spot in self.spots:
            shot, _, facing = self.by_spot[spot]
            mode = shot.attack.mode
            if mode.flame or mode.blast or facing is not None:
                distinct[spot] = (shot, spot)
            else:  # the roll itself, as night, smoke and sights all change it along a path
                needs = to_hit(shot.target.battle, shot).needs
                distinct.setdefault((needs, shot.cover, shot.distance <= mode.range[0]), (shot, spot))
        return ((worth_of(shot.target.battle, shot), spot) for shot, spot in distinct.values())

    def cutaway(self, order: Order) -> Cutaway | None:
        return of_a_shot(self.by_spot[order.path[0]].shot) if order.path and order.path[0] in self.by_spot else None

    def describe(self, order: Order) -> Preview:
        shot, _, facing = self.by_spot[order.path[0]]
        shown = replace(preview_shot(shot.target.battle, shot), mover=self._mover, path=order.path, facing=facing)
        others = [each for each in self.beside if each.unit != self.unit]
        later = dict.fromkeys(each.shooter.name for each in others if each.last_chance >= self.when(order))
        passed = dict.fromkeys(each.shooter.name for each in others if each.shooter.name not in later)
        notes = [f"If the move goes on, {', '.join(later)} may fire next."] * bool(later)
        notes += [f"By this point, {', '.join(passed)} will have no shot left."] * bool(passed)
        return replace(shown, title=f"{self.shooter.name}: {shown.title}", notes=(*notes, *shown.notes))


def first_to_fire(shots: Iterable[tuple[float, FireOnTheMove]]) -> FireOnTheMove | None:
    """Given each option's worth: of each watcher's best, the one whose point comes first, so that none is passed by."""
    best: dict[str, FireOnTheMove] = {}
    for _, option in sorted(shots, key=lambda pair: -pair[0]):
        best.setdefault(option.unit, option)
    return min(best.values(), key=lambda option: option.when(option.best[1]), default=None)


def _first_worth_firing(options: Iterable[FireOnTheMove]) -> FireOnTheMove | None:
    return first_to_fire((option.best[0], option) for option in options if option.best[0] > 0)


class Crossfire:
    """Ask for the next shot, move up to it and fire it, until there is none or the mover is stopped."""

    def __init__(self, battle: ClassicBattle, name: str, watchers: Sequence[Fighter], start: Pos) -> None:
        self.battle, self.watchers, self._name = battle, list(watchers), name
        self.reached = Station(start, 0, 0.0)  # where the latest shot was fired
        self.holding: set[str] = set()  # the sides that want no more shots at this move
        self._picked: dict[str, Order] = {}  # by side: a shot that waits for another's earlier one
        self._verb = "moves"

    def shots(self, watcher: Fighter) -> Iterable[FireOnTheMove]:
        """Those from `reached` onward."""
        raise NotImplementedError

    def scene(self) -> Preview:
        """What is left of the move."""
        raise NotImplementedError

    def next_shot(self) -> Steps[Ambush | None]:
        alert = (watcher for watcher in self.watchers if is_alert(watcher) and watcher.standing_order != "hold")
        options = [option for watcher in alert for option in self.shots(watcher)]
        if not options:
            return None
        while question := self._question(options):
            order = yield from ask(question)
            if order.action == HOLD:
                self.holding.add(question.side)
            elif order.path:
                self._picked[question.side] = order
        if not (planned := self._planned(options)):
            return None
        option, order = planned[0]
        ambush = option.by_spot[order.path[0]]
        self.reached, self._verb = ambush.station, "is still"
        self.watchers = [watcher for watcher in self.watchers if watcher.id != option.unit]
        return ambush

    def _pick_of(self, side: str, options: Sequence[FireOnTheMove]) -> tuple[FireOnTheMove, Order] | None:
        """None if it has been fired, or an earlier shot has spoiled it."""
        order = self._picked.get(side)
        same = (each for each in options if order and (each.unit, each.action) == (order.unit, order.action))
        return next(((each, order) for each in same if order and not each.refusal(order)), None)

    def _planned(self, options: Sequence[FireOnTheMove]) -> list[tuple[FireOnTheMove, Order]]:
        """The shots that need no more asking, the earliest first."""
        at_will = _first_worth_firing(each for each in options if each.shooter.standing_order == "fire")
        planned = [(at_will, at_will.best[1])] if at_will else []
        planned += filter(None, (self._pick_of(side, options) for side in self._picked))
        return sorted(planned, key=lambda pair: pair[0].when(pair[1]))

    def _question(self, options: Sequence[FireOnTheMove]) -> WatchersQuestion | None:
        """For a side that could fire before any shot that is planned."""
        planned = self._planned(options)
        for side in dict.fromkeys(option.shooter.side for option in options):
            asking = [each for each in options if each.shooter.side == side and each.shooter.standing_order == "ask"]
            if not asking or side in self.holding or self._pick_of(side, options):
                continue
            soonest = min(progress(ambush.station) for each in asking for ambush in each.by_spot.values())
            if planned and planned[0][0].when(planned[0][1]) <= soonest:
                continue
            for option in asking:
                option.beside = asking
            default = _first_worth_firing(asking) or max(asking, key=lambda option: option.best[0])
            return WatchersQuestion(self.battle, side, self._prompt(asking), asking, default.best[1], self.scene())
        return None

    def _prompt(self, asking: Sequence[FireOnTheMove]) -> str:
        count = len({option.unit for option in asking})
        choice = f"Which of {count} watchers fires first?" if count > 1 else "Fire on overwatch?"
        return f"{self._name} {self._verb} under your guns. {choice}"


class AlongARoute(Crossfire):
    """At a fighter, on foot or on a bike."""

    def __init__(
        self, battle: ClassicBattle, mover: Fighter, route: Route, *, charging: bool = False, speed: float = 0.0
    ) -> None:
        super().__init__(battle, mover.name, watchers_of(battle, mover), route.start)
        self._mover, self._route, self._charging, self._speed = mover, route, charging, speed
        self._verb = "charges" if charging else "moves"

    def shots(self, watcher: Fighter) -> Iterable[FireOnTheMove]:
        found = ambushes(self.battle, watcher, self._mover, self._route, charging=self._charging, speed=self._speed)
        for possible in found:
            if ahead := [each for each in possible if progress(each.station) >= progress(self.reached)]:
                yield FireOnTheMove(self.battle, self._mover.id, ahead)

    def scene(self) -> Preview:
        return Preview(path=self._route.between(self.reached).points, mover=self._mover.id)
