"""Who acts next, and the best of his candidates."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from game.bots.position import Position
from game.bots.road.chores import SPARE, chores
from game.bots.road.driving import driving, evading, rams
from game.bots.road.fighting import blows, charges, leaps
from game.bots.road.ground import clearance
from game.bots.road.outlook import Hand, Outlook
from game.bots.road.shooting import NO_SHOT, aimed, best_shot, smoke
from game.bots.road.walking import getting_off, on_foot, peril
from game.bots.search import Candidate, Style, best
from game.core.orders import Order
from game.core.space import bearing, flat_distance
from game.rules.roadwar.shooting.sight import nearest_enemy
from game.rules.roadwar.turn.action_phase import compelled
from game.rules.roadwar.turn.activation import may_act
from game.rules.roadwar.vehicles.movement.driving import Drive

_WORTH_GOING_FIRST = 0.06  # for one of a crew, before a drive that has not been planned
_BEYOND_DOUBT = 0.4  # and before one that will be
_A_STEP, _A_CREEP_AND_A_STEP = 7.0, 15.0  # inches to a crate
_CAN_WAIT = 0.3  # of a shot's worth: the target will mostly still be there
_A_SPARE_TURN = 0.03  # to spend it first lets the rigs see more of the enemy's moves


class _Player(Hand):
    @cached_property
    def shot(self) -> Candidate:
        return NO_SHOT if self.fighter.prone else best_shot(self)

    @cached_property
    def now(self) -> Candidate:
        """The best that he can do, short of driving."""
        fighter = self.fighter
        if forced := compelled(self.battle, fighter):
            return self._best([Candidate(SPARE, forced.order())])
        if fighter.prone or fighter.held or fighter.broken:
            return self._best([Candidate(SPARE, self.order("stand-up"))])
        if "aim" in fighter.done and self.shot.gain:
            return self.shot
        moves = (*leaps(self), *getting_off(self)) if fighter.aboard else (*charges(self), *on_foot(self))
        return self._best([aimed(self, self.shot), *blows(self), *moves, *chores(self), *smoke(self)])

    def play(self, mates: Iterable["_Player"] = ()) -> Order | None:
        if not self.drives or self.fighter.prone or self.fighter.broken or "aim" in self.fighter.done:
            return self.now.order if isinstance(self.now.order, Order) else None
        first = {mate.fighter.id: mate.now for mate in mates if mate.now.gain}
        return self._order([self.now, *driving(self, self.shot, first), *evading(self)])

    def make_do(self) -> Order | None:
        """When none of his crew has anything else to do."""
        stranded = self.fighter.aboard and (self.rig.moved < 1 or not self.rig.movement)
        return self._order(getting_off(self, stranded=True)) if stranded else None

    def _order(self, candidates: Iterable[Candidate]) -> Order | None:
        return best(self.outlook.position, self.outlook.style, candidates)

    def _best(self, candidates: list[Candidate]) -> Candidate:
        ranked = sorted((each for each in candidates if each.gain > 0), key=lambda each: -round(each.gain, 6))
        found = (Candidate(each.gain, order) for each in ranked if (order := self._order([each])))
        return next(found, NO_SHOT)


def next_order(position: Position, style: Style) -> Order | None:
    """None ends an activation that has begun."""
    outlook = Outlook(position, style)
    battle = outlook.battle
    players = [_Player(outlook, fighter) for fighter in may_act(battle)]
    acting = next((each for each in players if each.fighter.id == battle.acting), None)
    if acting and (order := acting.play()):
        return order
    players = [each for each in players if each is not acting]
    group = players if battle.group else _most_pressing(outlook, players)
    order = next(filter(None, _orders(outlook, group)), None)
    return order or (None if battle.group else _sit_out(group[0]))


def _orders(outlook: Outlook, group: list[_Player]) -> Iterator[Order | None]:
    """A moving rig spoils the aim and cannot be stepped off, so its driver lets some of the crew go first."""
    wheel = next((each for each in group if each.drives), None)
    mates = [each for each in group if each is not wheel]
    if wheel:
        able = [each for each in mates if each.fighter.aboard == wheel.rig.id and not each.fighter.broken]
        plans = outlook.style.foresees and wheel.open(Drive) is not None
        yield from (each.play() for each in able if each.now.gain >= (_BEYOND_DOUBT if plans else _WORTH_GOING_FIRST))
        yield wheel.play(able if plans else ())
    yield from (each.play() for each in mates)
    yield from (each.make_do() for each in mates or group)


def _most_pressing(outlook: Outlook, players: list[_Player]) -> list[_Player]:
    """A crew, or one fighter."""
    groups: dict[str, list[_Player]] = {}
    for each in players:
        groups.setdefault(each.fighter.aboard if each.fighter.seat else each.fighter.id, []).append(each)
    if len(groups) == 1:
        return players
    if outlook.style.foresees:
        return max(groups.values(), key=lambda group: round(sum(map(_lost_by_waiting, group)), 6))
    return min(groups.values(), key=lambda group: _nearness(group[0]))


def _nearness(player: _Player) -> tuple[bool, bool, float]:
    """Whoever is nearest to trouble acts before it strikes. Runners board before their rig goes. The fallen go last."""
    fighter, enemy = player.fighter, nearest_enemy(player.battle, player.fighter)
    runs = not fighter.aboard and player.outlook.way_out(fighter) is not None
    return fighter.casualty and not fighter.seat, not runs, flat_distance(fighter.pos, enemy.pos) if enemy else 0.0


def _lost_by_waiting(player: _Player) -> float:
    outlook, fighter = player.outlook, player.fighter
    if not fighter.aboard:
        if fighter.casualty or compelled(player.battle, fighter):
            return _A_SPARE_TURN
        return _A_SPARE_TURN + peril(player) + _pickings(player, _A_STEP) + 2 * outlook.getaway(fighter)
    if fighter.prone or fighter.broken:
        return 0.0
    if not player.drives:
        return max(player.now.gain * _CAN_WAIT, _pickings(player, _A_CREEP_AND_A_STEP) / 2)
    room = clearance(outlook, player.rig, player.rig.movement)
    return outlook.getaway(player.rig) + max((ram.gain for _, ram in rams(player, room)), default=0.0)


def _pickings(player: _Player, inches: float) -> float:
    errands = (each for each in player.outlook.errands_of(player.fighter) if each.job == "fetch")
    return max((each.worth for each in errands if flat_distance(each.place, player.fighter.pos) <= inches), default=0.0)


def _sit_out(player: _Player) -> Order | None:
    fighter, enemy = player.fighter, nearest_enemy(player.battle, player.fighter)
    facing = round(bearing(fighter.pos, enemy.pos), 1) if enemy else fighter.facing
    return player.question.first_legal([player.order("wait"), Order("face", fighter.id, facing=facing)])
