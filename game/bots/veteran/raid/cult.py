"""The cult crews only the seats that matter. The rest lie in wait for the troopers at the barracks."""

from game.bots.rookie.raid.charging import at_a_fighter
from game.bots.rookie.raid.hope import call_it_off
from game.bots.rookie.raid.marching import in_turn, order_for
from game.bots.rookie.raid.motoring import next_tank_move
from game.bots.rookie.raid.postings import Posting, postings
from game.bots.rookie.raid.seats import CULT_CUPOLA, next_seat_change
from game.bots.rookie.raid.sneaking import exposure
from game.bots.rookie.raid.striding import entrance, stride
from game.core.orders import Order
from game.core.questions import Place, Question
from game.core.space import Pos, ahead, bearing, flat_distance
from game.rules.classic.moving import Move, mover_barred
from game.rules.classic.overwatch import Watch
from game.rules.classic.state import Fighter
from game.scenarios.sentries import FURTHEST_SPOTTING
from game.scenarios.tank_park.reinforcements import sleeping
from game.scenarios.tank_park.reserves import MoveOn
from game.scenarios.tank_park.state import CULT, HELLHAMMER, Raid
from game.table.bases import gap

_LEAST_NEED = CULT_CUPOLA
_FROM_THE_DOOR = 6.0
_FAN = (0, 25, -25, 50, -50)  # degrees off the troopers' way to the tanks
_A_RANK = 1.6
_IN_PLACE = 2.5
_NEARLY_THERE = 8.0
_WAITS_UNTIL_TURN = 9
_SHYNESS = 2.0
_IN_VIEW = 8.0  # inches of progress
_ENGAGES_WITHIN = 20.0


def next_charge(raid: Raid, question: Question) -> Order | None:
    if raid.charges_closed or not raid.alarmed:
        return None
    able = [f for f in raid.present(CULT) if not (f.aboard or f.no_charge or mover_barred(f))]
    posted = postings(raid, CULT, _LEAST_NEED) if able else {}
    return next(filter(None, (at_a_fighter(raid, question, f) for f in able if f.id not in posted)), None)


def next_move(raid: Raid, question: Question) -> Order | None:
    if order := call_it_off(raid, question) or next_seat_change(raid, question):
        return order
    posted = postings(raid, CULT, _LEAST_NEED)
    posts = _posts(raid, posted)
    for fighter in in_turn(raid, question):
        if fighter.id in posts and not _has_targets(raid, fighter):
            order = _lie_in_wait(raid, question, fighter, *posts[fighter.id])
        else:
            order = order_for(raid, question, fighter, posted.get(fighter.id), _warily)
        if order:
            return order
    # Until the alarm, time costs nothing.
    late = any(flat_distance(raid.fighters[unit].pos, post) > _NEARLY_THERE for unit, (post, _) in posts.items())
    return None if late and not raid.alarmed and raid.turn < _WAITS_UNTIL_TURN else next_tank_move(raid, question)


def _warily(raid: Raid, start: Pos, end: Pos) -> float:
    """An early alarm loses more tanks than any detour, so it keeps wholly out of the sentries' range."""
    sentries = (raid.fighters[unit] for unit in raid.sentries if not raid.alarmed)
    seen = any(not sentry.casualty and gap(sentry.pos, end) <= FURTHEST_SPOTTING for sentry in sentries)
    return exposure(raid, start, end) * _SHYNESS + seen * _IN_VIEW


def _has_targets(raid: Raid, fighter: Fighter) -> bool:
    enemies = (enemy for enemy in raid.enemies(fighter) if enemy.steady and enemy.id not in raid.sentries)
    return fighter.on_table and any(flat_distance(enemy.pos, fighter.pos) <= _ENGAGES_WITHIN for enemy in enemies)


def _posts(raid: Raid, posted: dict[str, Posting]) -> dict[str, tuple[Pos, Pos]]:
    """For each who has no seat to fill, a place to stand and the door that it covers."""
    doors = sorted({trooper.pos for trooper in sleeping(raid)})
    spare = (f for f in raid.gang(CULT) if f.steady and (f.on_table or f.away == "ready") and not f.aboard)
    parties: dict[Pos, list[Fighter]] = {door: [] for door in doors}
    for fighter in (fighter for fighter in spare if doors and fighter.id not in posted):
        nearest = min(doors, key=lambda door: abs(door[0] - fighter.pos[0]))
        parties[nearest if fighter.on_table else min(doors, key=lambda door: len(parties[door]))].append(fighter)
    posts = {}
    for door, party in parties.items():
        way = bearing(door, raid.tanks[HELLHAMMER].pos)
        for place, fighter in enumerate(party):
            rank, file = divmod(place, len(_FAN))
            posts[fighter.id] = (ahead(door, way + _FAN[file], _FROM_THE_DOOR + rank * _A_RANK), door)
    return posts


def _lie_in_wait(raid: Raid, question: Question, fighter: Fighter, post: Pos, door: Pos) -> Order | None:
    option = question.option(MoveOn.action if fighter.away else Move.action, fighter.id)
    if option is None or option.barred:
        return None
    if isinstance(option, Place):
        return entrance(raid, option, fighter, post, _warily)
    if (
        isinstance(option, Move)
        and flat_distance(fighter.pos, post) > _IN_PLACE
        and (order := stride(raid, option, post, minds=_warily))
    ):
        return order
    watch = Order(Watch.action, fighter.id, facing=bearing(fighter.pos, door))
    return None if question.refusal(watch) else watch
