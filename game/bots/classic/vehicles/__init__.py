"""Tanks, bikes and boats, and whoever boards or hunts one."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial

from game.bots.classic.foot.outlook import Outlook, Proposer
from game.bots.classic.foot.tasks import URGENT
from game.bots.classic.support import Duty, Gun
from game.bots.classic.vehicles.bikes import attacks, riding
from game.bots.classic.vehicles.boats import Boats
from game.bots.classic.vehicles.tanks import crews, driving, gunnery, hunting, marksmen, seats
from game.bots.classic.vehicles.tanks.stakes import Tanks, tanks_in
from game.bots.search import Candidate
from game.core.orders import Order
from game.core.questions import Question
from game.rules.classic.shooting.odds import shot_odds
from game.rules.classic.shooting.shooting_phase import Fire
from game.rules.classic.shooting.shot_preview import friends_caught
from game.rules.classic.state import ClassicBattle, Fighter
from game.rules.classic.vehicles.bikes.state import Bike
from game.rules.classic.vehicles.boats.state import Boat
from game.rules.classic.vehicles.state import Vehicle
from game.rules.classic.vehicles.tanks.state import Tank
from game.scenarios.classic.arrival.moving_on import DriveOn, WheelOn
from game.table.surfaces import Floats

_Stages = tuple[Sequence[Proposer], Sequence[Proposer], Sequence[Proposer]]

_ON_THE_WAY = 0.3  # the haste of a hunter who may stop for a charge
_HOT_PURSUIT = 2.0  # of one who knows what a turn's delay would cost
_AN_EMPTY_BIKE = 0.3  # in fighters


def _with_tanks(*proposers: Callable[[Tanks], Iterable[Candidate]]) -> list[Proposer]:
    return [partial(lambda propose, outlook: propose(tanks_in(outlook)), each) for each in proposers]


def _with_boats(*proposers: Callable[[Boats], Iterable[Candidate]]) -> list[Proposer]:
    return [partial(lambda propose, outlook: propose(Boats(outlook)), each) for each in proposers]


def _arrive(outlook: Outlook) -> Iterator[Candidate]:
    """Abreast of the enemy's nearest tank, or else of the middle."""
    battle = outlook.battle
    awaited = any(not (each.on_table or each.fate) for each in battle.tanks.values())
    for fighter in (each for each in battle.ready(outlook.side) if awaited or each.aboard):
        option = outlook.question.option(DriveOn.action, fighter.id)
        if isinstance(option, DriveOn | WheelOn) and not option.barred:
            quarry = tanks_in(outlook).quarry(option.spots[len(option.spots) // 2])
            yield Candidate(1.0, option.plan(quarry.pos if quarry else (*battle.table.middle[:2], 0.0)))


# By topic: charges, what comes before those on foot, and what comes after. Whoever gets out may then walk, and tanks
# move last, so that everyone who can board has done so.
_GUNS = _with_tanks(driving.flat_out, gunnery.fire, gunnery.open_hatches)
_BY_KIND: dict[type[Vehicle], dict[str, _Stages]] = {
    Tank: {
        "charges": (_with_tanks(hunting.assault), (), ()),
        "movement": (
            _with_tanks(hunting.assault),
            [_arrive, *_with_tanks(crews.call_it_off, seats.reseat, crews.get_out, crews.board, marksmen.lie_in_wait)],
            _with_tanks(driving.drive),
        ),
        "seat": ((), _with_tanks(seats.pick_seat), ()),
        "shooting": ((), _GUNS, ()),
    },
    Bike: {
        "charges": ([attacks.waylay], (), ()),
        "movement": ([attacks.waylay], [_arrive, attacks.from_the_seat, riding.ride, riding.mount], ()),
        "passing": ((), [attacks.passing], ()),
        "dropper": ((), [attacks.drop], ()),
    },
    Boat: {
        "charges": (_with_boats(Boats.strike), (), ()),
        "movement": (_with_boats(Boats.strike), _with_boats(Boats.move), ()),
        "steer": ((), _with_boats(Boats.steer), ()),
    },
}


def proposers(question: Question, battle: ClassicBattle) -> _Stages:
    kinds = {type(each) for each in battle.vehicles.values()}
    stages = [topics[question.topic] for kind, topics in _BY_KIND.items() if kind in kinds and question.topic in topics]
    charges, before, after = ([each for stage in stages for each in stage[number]] for number in range(3))
    # Holding fire leaves no mark, so the tanks are not weighed again for each shot on foot.
    is_late = question.topic == "shooting" and any(each.has_shot for each in battle.present(question.side))
    return ((), (), before) if is_late else (charges, before, after)


class Vehicles:
    """The `Support` of those on foot."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._battle, self._tanks = outlook, outlook.battle, tanks_in(outlook)
        self._duties: dict[str, Duty | None] = {}

    @cached_property
    def _boats(self) -> Boats:
        return Boats(self._outlook)

    def duty(self, fighter: Fighter) -> Duty | None:
        if fighter.id not in self._duties:
            self._duties[fighter.id] = self._duty(self._battle.fighters[fighter.id])
        return self._duties[fighter.id]

    def _duty(self, fighter: Fighter) -> Duty | None:
        tanks = self._tanks
        if duty := marksmen.duty(tanks, fighter):
            return duty
        if posting := crews.postings(tanks).get(fighter.id):
            haste = _HOT_PURSUIT if tanks.wary and not tanks.prizes else URGENT
            return Duty([crews.hatch(tanks, fighter, posting.tank)], haste)
        if hunt := hunting.hunts(tanks).get(fighter.id):
            return Duty([hunt.place()], _HOT_PURSUIT if tanks.wary else _ON_THE_WAY)
        return self._boats.duty(fighter) if self._battle.boats else None

    def spares(self, fire: Fire) -> bool:
        tanks, weapon = self._tanks, fire.attack.weapon
        has_armour_to_stop = tanks.wary and (tanks.prey or any(map(tanks.is_coveted, tanks.all)))
        return bool(has_armour_to_stop) and weapon.kind == "grenade" and not fire.attack.mode.blast

    def guns(self) -> Sequence[Gun]:
        return list(gunnery.threats(self._tanks))

    def in_harms_way(self, points: Floats) -> Floats:
        return driving.in_harms_way(self._tanks, points)

    def shot_gain(self, fire: Fire, order: Order) -> float:
        if (tank := self._battle.tanks.get(order.target)) is None:
            return fire.worth(order) * _AN_EMPTY_BIKE
        is_safe = tank in self._tanks.hostile and not friends_caught(self._battle, fire.shot(order))
        return self._tanks.damage(tank, shot_odds(self._battle, fire.shot(order))) * is_safe
