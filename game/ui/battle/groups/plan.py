"""A group's move, played through on a fork of the game, so that each order is given where the last one left things."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from game.core.dice import SeededDice
from game.core.events import Event
from game.core.orders import Order, Preview
from game.core.questions import Aim, Choice, Going, Question
from game.core.space import Pos, flat_distance
from game.core.views import Model
from game.scenarios.match import Match
from game.table.ground import ground
from game.ui.battle.groups import formation

_GOALS_TRIED = 3
_THROWS = 3  # of the fork's dice, for one in which nothing befalls him
_MOST_QUESTIONS = 8
_THERE = 0.05


class Member(NamedTuple):
    """One who stays has no `order`, and `why` says why."""

    unit: str
    order: Order | None = None
    preview: Preview = Preview()
    why: str = ""
    hurries: bool = False
    seat: str = ""
    cut_short: bool = False  # a later one's move ends his activation

    def arrived(self, models: Mapping[str, Model]) -> bool:
        if self.order and self.order.target:
            return models[self.unit].carrier == self.order.target
        pos = models[self.preview.mover or self.unit].pos
        return pos is not None and math.dist(pos, self.preview.path[-1]) < _THERE


def is_a_phase(question: Question) -> bool:
    return any(option.ends_phase for option in question.options)


def raises_the_alarm(events: Iterable[Event]) -> bool:
    return any(event.cue and event.cue.style == "alert" for event in events)


class GroupPlan:
    """`members` grows as `move` or `board` is run. Each yields every few milliseconds."""

    def __init__(self, match: Match, units: Sequence[str]) -> None:
        self.units, self.members = units, list[Member]()
        self._match = match

    def _begin(self) -> None:
        self._game = self._match.game.fork(SeededDice(0))
        assert self._game.question
        self._asked, self._terrain = self._game.question, ground(self._game.state.terrain)
        self._look()

    def _look(self) -> None:
        self._models: Mapping[str, Model] = {each.id: each for each in self._match.scenario.models(self._game.state)}

    @property
    def _question(self) -> Question | None:
        """None once the side has had its go."""
        question = self._game.question
        return (
            question if question and (question.side, question.topic) == (self._asked.side, self._asked.topic) else None
        )

    def move(self, leading: Order, shown: Preview, waypoints: Sequence[Pos]) -> Iterator[None]:
        """The first of the units gives the `leading` order, and the rest keep their places about him."""
        self._begin()
        before, option = self._models, self._asked.option(leading.action, leading.unit)
        leader, *group = self.units
        hurry, end = isinstance(option, Going) and option.hurries(leading), shown.path[-1]
        yield
        yield from self._go(Member(leader, leading, shown, hurries=hurry))
        for unit, place in formation.places(before, leader, shown.path, group).items():
            goals: Iterable[Pos] = formation.spots_near(self._terrain, place, end, self._taken(unit))
            if before[unit].chassis or before[unit].carrier:  # to a bike, a goal beyond the edge would mean leaving
                goals = [formation.on_the_table(self._terrain, place, end[2])]
            dx, dy = place[0] - end[0], place[1] - end[1]
            by = [formation.on_the_table(self._terrain, (x + dx, y + dy), z) for x, y, z in waypoints]
            yield from self._follow(unit, leading, by, goals, hurry=hurry)

    def board(self, vehicle: str) -> Iterator[None]:
        """The leader has the first choice of seats, and then the nearest. Whoever is too far walks or runs up."""
        self._begin()
        hull, (leader, *group) = self._models[vehicle], self.units
        assert hull.pos
        apart = {unit: flat_distance(self._models[unit].pos or (math.inf, 0), hull.pos) for unit in group}
        outside = []
        for unit in (leader, *sorted(group, key=apart.__getitem__)):
            yield
            question = self._question
            ways = (
                (each for each in question.options_for(unit) if isinstance(each, Aim) and each.boards)
                if question
                else ()
            )
            if question and (order := question.first_legal(way.order(vehicle) for way in ways)):
                yield
                asked = question if self.members else self._match.game  # which has the first one's answers ready
                yield from self._go(Member(unit, order, asked.preview(order)))
            else:
                outside.append(unit)
        for unit in outside:
            yield from self._walk_up(unit, hull)

    def _walk_up(self, unit: str, hull: Model) -> Iterator[None]:
        options, start = self._question.options_for(unit) if self._question else (), self._models[unit].pos
        walk = next((each for each in options if isinstance(each, Going) and not each.free), None)
        if all(berth.occupant for berth in self._match.scenario.card(self._game.state, hull.id).berths):
            self.members.append(Member(unit, why=f"{hull.name} has no seat left."))
        else:
            assert hull.pos
            goals = formation.spots_beside(self._terrain, hull, start or hull.pos, self._taken(unit))
            yield from self._follow(unit, Order(walk.action if walk else ""), (), goals, hurry=True)

    def _taken(self, unit: str) -> list[Pos]:
        others = [each.pos for each in self._models.values() if each.pos and each.id != unit and each.pose != "out"]
        return [*others, *self._promised()]

    def _promised(self) -> list[Pos]:
        return [each.preview.path[-1] for each in self.members if each.order and each.order.path]

    def _follow(
        self, unit: str, like: Order, by: Sequence[Pos], goals: Iterable[Pos], *, hurry: bool
    ) -> Iterator[None]:
        question = self._question
        option = question.option(like.action, unit) if question else None
        if question is None or not isinstance(option, Going) or option.barred:
            apart = self._asked.alternates and not (question and unit in question.units())
            why = "Only a group activation moves together." if apart else "Cannot move that way now."
            self.members.append(Member(unit, why=option.barred if option and option.barred else why))
            return
        why = "No way to follow."
        for goal in islice(goals, _GOALS_TRIED):
            yield
            order = replace(option.keep_step([*by, goal], hurry=hurry), facing=like.facing)
            yield
            shown = question.preview(order)
            why = shown.loss or why  # nobody is lost just for following
            if (
                shown.path
                and not (shown.refusal or shown.loss)
                and formation.is_free(shown.path[-1], self._promised(), 0)
            ):
                yield from self._go(Member(unit, order, shown, hurries=option.hurries(order)))
                return
        self.members.append(Member(unit, why=why))

    def _go(self, member: Member) -> Iterator[None]:
        """As if nothing befell him. If something always does, the fork goes on without his move."""
        assert member.order and self._game.question
        game, ready = self._game, self._game.question.actors if self._asked.alternates else ()
        for throw in range(_THROWS):
            yield
            game.dice, logged = SeededDice(throw), len(game.log)
            answers = self._play(member.order)
            self._look()
            if member.arrived(self._models) and not raises_the_alarm(game.log[logged:]):
                break
            for _ in range(answers):
                game.take_back()
            self._look()
        still = self._question.actors if self._question and ready else ()
        self.members = [
            each._replace(cut_short=True) if each.order and each.unit in ready and each.unit not in still else each
            for each in self.members
        ]
        berths = self._match.scenario.card(game.state, member.order.target).berths if member.order.target else ()
        self.members.append(member._replace(seat=next((b.label for b in berths if b.occupant == member.unit), "")))

    def _play(self, order: Order) -> int:
        """He takes the usual seat, and the enemy holds his fire. Returns how many answers that took."""
        answer: Order | None = order
        given = 0
        while answer and given < _MOST_QUESTIONS:
            self._game.answer(answer)
            given, question = given + 1, self._game.question
            if question is None or is_a_phase(question):
                break
            declined = question.first_legal(each.order() for each in question.options if isinstance(each, Choice))
            answer = question.default if question.routine else declined or question.default
        return given
