"""Boats: a party rows to wherever it is wanted, if that is about as quick as walking."""

import math
from collections.abc import Iterator
from functools import cached_property

import shapely

from game.bots.classic.foot.fighting import lead
from game.bots.classic.foot.moving import turning
from game.bots.classic.foot.outlook import Outlook
from game.bots.classic.foot.tasks import Tasks
from game.bots.classic.support import Duty
from game.bots.navigation.spot_map import spot_map
from game.bots.search import Candidate
from game.core.orders import Order
from game.core.space import Pos, ahead, flat_distance, rounded
from game.rules.classic.movement.moving import mover_barred
from game.rules.classic.movement.pace import pace
from game.rules.classic.shooting.sight import facing_the_enemy
from game.rules.classic.state import Fighter
from game.rules.classic.vehicles.boats.data import seats
from game.rules.classic.vehicles.boats.embarking import ChangePlaces, Disembark, Embark, landings
from game.rules.classic.vehicles.boats.fighting import Strike
from game.rules.classic.vehicles.boats.rowing import Row, Steer, at_the_oars, headway
from game.rules.classic.vehicles.boats.state import WITHIN_REACH, Boat
from game.rules.classic.vehicles.boats.water import live_spiders, water
from game.scenarios.plot.areas import from_edge, nearest_edge
from game.table.surfaces import Shape

_ROWERS = 2
_STRENGTH_TO_CROSS = 5  # with less, the current wins as often as not
_ROWS_A_TURN = 2.5  # inches, against the current
_IN_AND_OUT = 2  # turns
_FOR_A_FLANK = 3  # turns that a gang with men to spare would lose, unless it is wary
_ADRIFT = 1.5  # turns that the wary allow for the current and the spiders
_TOO_FEW_TO_SPLIT = 4
_A_SPIDER_WOKEN = 4.0  # in inches of headway
_SAFE_FROM_THE_EDGE = 8.0
_ALONG_THE_BANK = 0.15  # of an inch toward it, each inch nearer to where they are going


def _nearest(shore: Shape, to: Shape) -> Pos:
    x, y = shapely.shortest_line(shore, to).coords[0][:2]
    return rounded(x, y, 0)


class Boats:
    """One side's, for one decision."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._battle, self._question = outlook, outlook.battle, outlook.question
        self._water = water(self._battle.table)

    @cached_property
    def _tasks(self) -> Tasks:
        return Tasks(self._battle, self._outlook.stakes, wary=False)

    def _wanted(self, fighter: Fighter) -> Pos:
        """Somewhere on a bank, unless he is to hold a stretch of the water. With no such place, he would land."""
        goal = self._tasks.goal(fighter)
        places = [pos for pos in goal.places if self._water.bank_at(pos) is not None or (goal.area and not pos[2])]
        places = places or [_nearest(bank, shapely.Point(fighter.pos)) for bank in self._water.banks]
        return min(places or [fighter.pos], key=lambda pos: math.dist(pos, fighter.pos))

    def _shore(self, pos: Pos) -> Shape:
        """The bank that it is on, or the spot itself if it is on the water."""
        bank = self._water.bank_at(pos)
        return shapely.Point(pos[:2]) if bank is None else self._water.banks[bank]

    def _turns_saved(self, boat: Boat, fighter: Fighter) -> float:
        """On the table as drawn, since a way that has closed may soon open again."""
        place, known, hull = self._wanted(fighter), spot_map(self._battle.table), shapely.Polygon(boat.outline)
        home, shore = self._shore(fighter.pos), self._shore(place)
        will_be_met = self._outlook.stakes.lies_in_wait and not known.cut_off(fighter.pos, [place])
        if will_be_met or home is shore or home.distance(hull) > WITHIN_REACH:
            return -math.inf
        quay, landing = _nearest(home, hull), _nearest(shore, hull)
        across, walked = float(shore.distance(hull)), known.distance(fighter.pos, quay) + known.distance(landing, place)
        on_foot = known.distance(fighter.pos, place) if shore.area else math.inf
        return (on_foot - walked) / pace(fighter, "run").allowance - across / _ROWS_A_TURN - _IN_AND_OUT

    @cached_property
    def _parties(self) -> dict[str, Boat]:
        """By fighter, the boat that he is to get into. Two must go, or the current would take the first away."""
        battle, outlook, found = self._battle, self._outlook, dict[str, Boat]()
        flanks = not outlook.wary and len(outlook.gang) > _TOO_FEW_TO_SPLIT and outlook.stakes.urgency == 1
        for boat in (each for each in battle.afloat() if battle.crew_side(each) in ("", outlook.side)):
            able = [each for each in outlook.gang if each.steady and not each.foes and each.id not in found]
            spiders = sum(boat.gap_to(each.pos) <= each.initiative for each in live_spiders(battle))
            saved = {f.id: self._turns_saved(boat, f) - spiders * _FOR_A_FLANK - outlook.wary * _ADRIFT for f in able}
            gains = [f for f in able if saved[f.id] + _FOR_A_FLANK * (flanks and f.role not in ("leader", "heavy")) > 0]
            gains.sort(key=lambda each: -round(saved[each.id], 1))
            aboard, room = battle.crew(boat), len(seats()) if any(each > 0 for each in saved.values()) else _ROWERS
            party = gains[: max(0, room - len(aboard))]
            if headway([each for each in (*party, *aboard) if each.steady], 0) >= _STRENGTH_TO_CROSS:
                found |= dict.fromkeys((each.id for each in party), boat)
        return found

    def duty(self, fighter: Fighter) -> Duty | None:
        if (boat := self._parties.get(fighter.id)) is None:
            return None
        quay = [pos for pos in landings(self._battle, boat, fighter) if self._shore(pos) is self._shore(fighter.pos)]
        return Duty(sorted(quay, key=lambda pos: math.dist(pos, fighter.pos))[:1])

    def strike(self) -> Iterator[Candidate]:
        """Everyone in the boat joins in against a spider, since each later fighter has the better of it."""
        for fighter in (each for each in self._battle.present(self._outlook.side) if each.aboard in self._battle.boats):
            for option in self._question.open_options(Strike, fighter.id):
                for order in map(option.order, option.targets):
                    yield Candidate(lead(option.preview(order).odds) + self._battle.fighters[order.target].wild, order)

    def move(self) -> Iterator[Candidate]:
        orders = (order for boat in self._battle.afloat() for order in self._orders(boat))
        if order := self._question.first_legal(orders):
            yield Candidate(1.0, order)

    def _orders(self, boat: Boat) -> Iterator[Order]:
        """The best first."""
        battle, question = self._battle, self._question
        near = [f for f in self._outlook.gang if not f.move and boat.gap_to(f.pos) <= f.profile.m + WITHIN_REACH]
        coming = (Order(Embark.action, each.id, boat.id) for each in near if self._parties.get(each.id) is boat)
        possible, aboard = [order for order in coming if not question.refusal(order)], battle.crew(boat)
        yield from possible * (len(possible) + len(aboard) >= _ROWERS)
        if battle.crew_side(boat) != self._outlook.side:
            return
        able = [fighter for fighter in aboard if not mover_barred(fighter)]
        too_weak = headway([fighter for fighter in aboard if fighter.steady], 0) < _STRENGTH_TO_CROSS
        for fighter in able:
            if leave := question.open_option(Disembark, fighter.id):
                place = self._wanted(fighter)
                ashore = [pos for pos in leave.landings if too_weak or self._shore(pos) is self._shore(place)]
                yield from (leave.order(path=(pos,)) for pos in sorted(ashore, key=lambda pos: math.dist(pos, place)))
        yield Order(Row.action, boat.id)
        for fighter in able:
            if sum(each.steady for each in at_the_oars(battle, boat)) < _ROWERS and not seats()[fighter.seat].rows:
                yield Order(ChangePlaces.action, fighter.id)
            if turn := turning(fighter, facing_the_enemy(battle, fighter, fighter.pos)):
                yield turn

    def steer(self) -> Iterator[Candidate]:
        """The water is open, and a boat can sidle where it cannot turn, so it only tries each way from where it is."""
        option, boat = self._question.options[0], self._battle.boats[self._question.subject]
        assert isinstance(option, Steer)
        place, table = self._wanted(self._battle.crew(boat)[0]), self._battle.table

        def to_go(pos: Pos) -> float:
            adrift = max(0.0, _SAFE_FROM_THE_EDGE - from_edge(table, nearest_edge(table, pos), pos)) / 2
            across = float(self._shore(place).distance(shapely.Point(pos[:2])))
            return across + adrift + flat_distance(pos, place) * _ALONG_THE_BANK

        for order in (option.plan([ahead(boat.pos, heading, option.allowance)]) for heading in range(0, 360, 30)):
            voyage = option.voyage(order)
            gain = to_go(boat.pos) - to_go(voyage.path[-1]) + _A_SPIDER_WOKEN * (1 - len(voyage.wakes))
            yield Candidate(round(gain, 2), order)
