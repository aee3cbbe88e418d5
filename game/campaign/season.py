"""A campaign in progress, with who runs each gang."""

import copy
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from typing import Any

from game.campaign import challenge, sequence
from game.campaign.books import on_record, quietly
from game.campaign.changes import GangChanges, baseline, compared, touched
from game.campaign.organiser.result_form import ResultForm
from game.campaign.organiser.typed_dice import DiceQuestion, supply
from game.campaign.rule_set import RuleSet
from game.campaign.sheets import GangSheet, Sheet, Standing
from game.campaign.state import AnyCampaign, Fixture, Played, Result, Task
from game.core.dice import Dice
from game.core.events import Event, change
from game.core.game import Entry, Game
from game.core.orders import Order
from game.core.questions import Question
from game.rules.common.battle import Battle
from game.scenarios.match import HUMAN

FEWEST_GANGS, MOST_GANGS = 2, 12
REMEMBERED_BATTLES = 12  # of the log. Results, REP and each fighter's record are kept for good
REMEMBERED_CHANGES = 200  # battles


@dataclass
class Season:
    name: str
    rules: RuleSet[Any, Any]
    game: Game[Any]
    players: dict[str, str]  # by gang: HUMAN, or the name of a bot
    seed: int
    before: AnyCampaign | None = None  # as it stood before the battle in hand was arranged
    changes: dict[int, tuple[GangChanges, ...]] = field(default_factory=dict)  # by battle, once it is behind
    _dice_question: DiceQuestion | None = field(default=None, init=False)

    @classmethod
    def begin(
        cls,
        name: str,
        rules: RuleSet[Any, Any],
        entrants: Sequence[tuple[Any, str]],
        seed: int,
        dice: Dice,
        house_rules: Iterable[str],
        names: Sequence[str] = (),
    ) -> "Season":
        """`entrants` are rosters, each with its player. `names` are those of the people who play them."""
        players = {f"g{number}": player for number, (_, player) in enumerate(entrants, 1)}
        opening = rules.opening({gang: roster for gang, (roster, _) in zip(players, entrants, strict=True)})
        opening.in_play, opening.people, opening.stage = tuple(house_rules), _people(players), sequence.FOUNDING
        for gang, person in zip(opening.gangs.values(), names, strict=False):
            gang.player = person
        opening.agenda = (*(Task("found", gang) for gang in players), Task(sequence.REVIEW))
        return cls(name, rules, resumed(rules, opening, dice), players, seed)

    @property
    def state(self) -> AnyCampaign:
        state: AnyCampaign = self.game.state
        return state

    @property
    def question(self) -> Question:
        if self.game.question:
            return self.game.question
        if not self._dice_question or self._dice_question.wanted is not self.game.wanted:
            self._dice_question = DiceQuestion(self.game)
        return self._dice_question

    @property
    def at_the_league(self) -> bool:
        return self.question.topic == challenge.TOPIC

    @property
    def awaits_battle(self) -> bool:
        return self.question.topic == sequence.BATTLE

    @property
    def summing_up(self) -> bool:
        """Whether all that follows a battle is settled, and the next answer leads back to the league."""
        return self.question.topic == sequence.REVIEW and bool(self.state.result) and not self.state.agenda

    def answer(self, order: Order) -> list[Event]:
        turn = self.state.turn
        league = baseline(self.state) if self.at_the_league else None
        changes = self.changes_in(turn) if self.summing_up else ()
        events = supply(self.game, order) if self.game.wanted else self.game.answer(order)
        self.game.by_hand &= bool(self.state.fixture)
        if changes:
            kept = {battle: each for battle, each in self.changes.items() if battle > turn - REMEMBERED_CHANGES}
            self.before, self.changes = None, kept | {turn: changes}
        elif league and self.state.fixture:
            self.before = league
        return events

    def played(self, battle: int) -> Played | None:
        """Once it has been fought."""
        if self.state.result and battle == self.state.turn:
            return self.state.fought
        return next((played for played in reversed(self.state.history) if played.number == battle), None)

    def changes_in(self, battle: int) -> tuple[GangChanges, ...]:
        """Nothing until it is settled."""
        before, after = self.before, self.state.copy()
        if not (before and battle == after.turn and self.summing_up):
            return self.changes.get(battle, ())
        after.departed = tuple(each for each in after.departed if each.notes[-1].battle == battle)
        sheets = ((self.gang_sheet(key, before), self.gang_sheet(key, after)) for key in touched(before, after))
        return tuple(compared(old, new, after) for old, new in sheets)

    def conclude(self, battle: Battle) -> list[Event]:
        """Takes in the battle that was awaited, and gives all that happens up to the next question."""
        return self.settle(self.rules.result(self.state, battle))

    def await_record(self, gangs: Sequence[str]) -> None:
        """The next battle is between these gangs, on a real table."""
        assert self.at_the_league
        self.before = baseline(self.state)
        self._go_on(partial(sequence.opens, self.rules, fixture=Fixture(gangs=tuple(gangs), recorded=True)))

    def record(self, form: ResultForm[Any], *, typed_dice: bool = False) -> list[Event]:
        """Takes in the awaited battle from a real table. Raises BadInput."""
        return self.settle(form.result(), form.fixture(), typed_dice=typed_dice)

    def admit(self, roster: Any, player: str, name: str) -> None:
        """A latecomer, who is then founded as the others were. `name` is that of the person who plays it."""
        assert self.at_the_league
        gang = self.rules.new_gang(f"g{len(self.players) + 1}", roster)
        gang.player, self.players[gang.id] = name, player
        self._go_on(lambda rest: chain([self._seated(rest)], sequence.joins(rest, gang)))

    def with_line(self, text: str, gang: str = "", outcome: Game[Any] | None = None) -> "Season":
        """A copy, with a line in its record, and with the state and dice of the game that made the change."""
        rest, dice = (outcome or self.game).state.copy(), copy.copy((outcome or self.game).dice)
        rest.apply(on_record(rest, gang, text))
        game = resumed(self.rules, rest, dice, log=self.game.log[: self.game.logged])
        return replace(self, game=game, players=dict(self.players))

    def _seated(self, rest: AnyCampaign) -> Event:
        return quietly(change(rest, people=_people(self.players)))

    def _go_on(self, events: Callable[[AnyCampaign], Iterable[Event]]) -> None:
        """From the league, by way of something that it does not offer."""
        rest, log = self.state.copy(), self.game.log[: self.game.logged]
        for event in events(rest):
            rest.apply(event)
            event.turn = rest.turn
            log.append(event)
        self.game = resumed(self.rules, rest, self.game.dice, log=log)

    def settle(self, result: Result, fixture: Fixture | None = None, *, typed_dice: bool = False) -> list[Event]:
        """`fixture` is what was fought, if not what was arranged."""
        assert self.awaits_battle
        rest = self.game.rest.copy()
        rest.apply(quietly(change(rest, fixture=fixture or rest.fixture)))
        self.before = self.before or baseline(rest)  # a file of an earlier release has none
        event = sequence.fought(self.rules, rest, result)
        rest.apply(event)
        event.turn = rest.turn
        kept = [each for each in self.game.log if each.text and each.turn > rest.turn - REMEMBERED_BATTLES]
        self.game = resumed(self.rules, rest, self.game.dice, log=[*kept, event], by_hand=typed_dice)
        return self.game.log[len(kept) :]

    def hand_over(self, gang: str, player: str) -> None:
        """Between battles, any gang may change hands."""
        assert self.state.fixture is None and not self.state.agenda
        self.players[gang] = player
        self._go_on(lambda rest: [self._seated(rest)])

    def roster(self, gang: str) -> Any:
        return self.rules.roster(self.state, gang)

    def table(self) -> list[Standing]:
        """The league, best first, and then the gangs that have retired."""
        rows = map(self.standing, self.state.gangs)
        return sorted(rows, key=lambda row: (row.retired, -row.rep, -row.won, -row.rating))

    def standing(self, key: str, then: AnyCampaign | None = None) -> Standing:
        campaign = then or self.state
        gang, rating, fighters = campaign.gangs[key], campaign.rating(key), len(campaign.members_of(key))
        record = (gang.battles, gang.won, gang.drawn, gang.lost)
        wealth = (gang.credits, fighters, len(gang.territories))
        name, law = (key, gang.name, gang.house, gang.colour), (gang.outlaw, len(gang.waiting or ()))
        return Standing(*name, gang.rep, rating, *record, *wealth, gang.rep_history, *law, gang.player, gang.retired)

    def sheet(self, asset: str) -> Sheet | None:
        """Of any fighter, living or not, or of a vehicle that still exists."""
        found = next((each for each in (*self.state.assets(), *self.state.departed) if each.id == asset), None)
        return self.rules.sheet(self.state, found) if found else None

    def gang_sheet(self, key: str, then: AnyCampaign | None = None) -> GangSheet:
        campaign = then or self.state
        gang, sheet = campaign.gangs[key], partial(self.rules.sheet, campaign)
        return GangSheet(
            standing=self.standing(key, campaign),
            states=tuple(self.rules.states(gang)),
            fighters=tuple(map(sheet, campaign.members_of(key))),
            vehicles=tuple(sheet(vehicle) for vehicle in campaign.vehicles.values() if vehicle.gang == key),
            territories=tuple(self.rules.territories(gang)),
            stash=tuple(map(self.rules.item, gang.stash)),
            captives=tuple(sheet(asset) for asset in campaign.assets() if asset.captor == key),
            departed=tuple(sheet(member) for member in campaign.departed if member.gang == key),
        )


def resumed(
    rules: RuleSet[Any, Any],
    rest: AnyCampaign,
    dice: Dice,
    *,
    tail: Iterable[Entry] = (),
    log: Iterable[Event] = (),
    by_hand: bool = False,
) -> Game[Any]:
    return Game(partial(sequence.step, rules), rest, dice, tail=tail, log=log, by_hand=by_hand)


def _people(players: dict[str, str]) -> tuple[str, ...]:
    return tuple(gang for gang, player in players.items() if player == HUMAN)
