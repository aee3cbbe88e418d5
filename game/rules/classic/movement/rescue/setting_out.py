"""A rescue up to the moment of lifting: who goes, their tests, and their dash to the comrade."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod
from typing import NamedTuple

from msgspec.structs import replace

from game.core.checks import Check, Verdict, roll_for
from game.core.events import Event, change
from game.core.orders import Mark, Odds, Order, Preview
from game.core.questions import Aim, Choice, pick
from game.core.space import bearing, inches
from game.core.steps import Steps
from game.rules.classic.movement.approach import route_to_touch
from game.rules.classic.movement.move_preview import preview_route
from game.rules.classic.movement.moving import Move, mover_barred
from game.rules.classic.movement.pace import Pace, pace, stop_run, will_not_go
from game.rules.classic.movement.rescue.carrying import FOR_A_RESCUE, RULE, carry
from game.rules.classic.movement.travel import travel
from game.rules.classic.nerve.nerve_tests import leadership_check
from game.rules.classic.shooting.sight import is_seen
from game.rules.classic.state import ClassicBattle, Fighter
from game.table.bases import gap, touches
from game.table.ground import ground
from game.table.routes import Route

_LEAST_CARRY = 0.25


class Dash(NamedTuple):
    """One rescuer's way to the comrade."""

    rescuer: Fighter
    route: Route
    pace: Pace  # his fastest

    @property
    def left(self) -> float:
        return round(self.pace.allowance - self.pace.cost(self.route), 2)


def carrying_distance(party: Sequence[Dash]) -> float:
    """Their Strengths together, but no further than the slowest of them can still go."""
    return min(sum(dash.rescuer.profile.s for dash in party), *(dash.left for dash in party))


def rescuer_barred(battle: ClassicBattle, fighter: Fighter) -> str:
    if fighter.balked_on == battle.clock:
        return f"{fighter.name} has already failed the test this turn."
    return f"{fighter.name} is not on foot." if fighter.aboard else mover_barred(fighter)


def comrade_refusal(battle: ClassicBattle, comrade: Fighter) -> str:
    if comrade.status == "standing":
        return "Only a comrade who is down or pinned may be carried."
    if comrade.foes:
        return f"{comrade.name} is in hand-to-hand combat."
    if comrade.aboard or ground(battle.terrain).on_ladder(comrade.pos):
        return f"{comrade.name} cannot be lifted from there."
    return f"{comrade.name} has already moved or been carried this turn." if comrade.move else ""


def dash_to(battle: ClassicBattle, rescuer: Fighter, comrade: Fighter) -> Dash | None:
    """None if he cannot get there with some of his move to spare."""
    if gap(rescuer.pos, comrade.pos) >= pace(rescuer, "run").allowance:
        return None
    move = Move(battle, rescuer)
    fastest = move.paces()[-1]
    if touches(rescuer.pos, comrade.pos):
        return Dash(rescuer, Route(rescuer.pos, ()), fastest)
    route = route_to_touch(battle, move.reach(fastest), rescuer, comrade)
    if route is None or will_not_go(battle, rescuer, route.end):
        return None
    if fastest.move == "run" and stop_run(battle, rescuer, route)[1]:
        fastest = pace(rescuer, "walk")
    dash = Dash(rescuer, route, fastest)
    return dash if dash.left >= _LEAST_CARRY else None


def courage(battle: ClassicBattle, fighter: Fighter) -> Check:
    return leadership_check(battle, fighter, "Rescue", RULE)


class Rescue(Aim):
    action, label, rule, icon = "rescue", "Rescue", RULE, "carry"
    hint = "On a Leadership test, dash to a comrade who is down or pinned and drag them away. Friends may help."

    def __init__(self, battle: ClassicBattle, fighter: Fighter) -> None:
        self.unit, self._battle, self._fighter = fighter.id, battle, fighter
        self._dashes: dict[str, Dash | None] = {}

    def why_barred(self) -> str:
        if reason := rescuer_barred(self._battle, self._fighter):
            return reason
        if not self.candidates():
            return "No comrade who is down or pinned is within a run."
        return "" if self.targets else self.refusal(self.order(self.candidates()[0]))

    def candidates(self) -> Sequence[str]:
        fighter, run = self._fighter, pace(self._fighter, "run").allowance
        return [f.id for f in self._battle.friends(fighter) if f.status != "standing" and gap(fighter.pos, f.pos) < run]

    def dash(self, comrade: Fighter) -> Dash | None:
        if comrade.id not in self._dashes:
            self._dashes[comrade.id] = dash_to(self._battle, self._fighter, comrade)
        return self._dashes[comrade.id]

    def refusal(self, order: Order) -> str:
        if order.target not in self.candidates():
            return "Choose a comrade within a run who is down or pinned."
        comrade = self._battle.fighters[order.target]
        if reason := comrade_refusal(self._battle, comrade):
            return reason
        return "" if self.dash(comrade) else f"{self._fighter.name} cannot reach {comrade.name} with any move to spare."

    def describe(self, order: Order) -> Preview:
        battle, fighter, comrade = self._battle, self._fighter, self._battle.fighters[order.target]
        dash, check = self.dash(comrade), courage(battle, fighter)
        assert dash
        facing = bearing(dash.route.end, comrade.pos)
        earns = fighter.earns_experience and not comrade.rescued and is_seen(battle, comrade)
        return replace(
            preview_route(battle, fighter, dash.route, dash.pace, f"Rescue {comrade.name}", facing),
            facts=(f"Alone, can then carry {comrade.name} {inches(carrying_distance([dash]))}",),
            checks=(check,),
            odds=(Odds("pass", "Goes", check.chance), Odds("fail", "Acts as usual instead", 1 - check.chance)),
            notes=(
                "It is the rescuer's whole turn.",
                *[f"{FOR_A_RESCUE} experience for reaching full cover, or getting out of sight."] * earns,
            ),
        )

    def perform(self, order: Order) -> Steps[None]:
        battle, comrade = self._battle, self._battle.fighters[order.target]
        first, in_danger = self.dash(comrade), is_seen(battle, comrade)
        assert first
        brave = []
        for dash in (yield from _gather(battle, first, comrade)):
            if (yield from _dares(battle, dash.rescuer, comrade)):
                brave.append(dash.rescuer)
        party = []
        for rescuer in brave:
            if made := (yield from _go_to(battle, rescuer, comrade)):
                party.append(made)
        party = [dash for dash in party if dash.rescuer.status == "standing" and dash.rescuer.steady]
        if party and comrade.on_table and not comrade_refusal(battle, comrade):
            yield from carry(battle, [dash.rescuer for dash in party], comrade, carrying_distance(party), in_danger)


def _gather(battle: ClassicBattle, first: Dash, comrade: Fighter) -> Steps[list[Dash]]:
    others = (f for f in battle.friends(first.rescuer) if not rescuer_barred(battle, f))
    party, willing = [first], [dash for friend in others if (dash := dash_to(battle, friend, comrade))]
    while willing:
        go = Choice("go", "Go", RULE, icon="carry", shows=_party_preview(battle, party, "Go"))
        ways: dict[Choice, Dash | None] = {go: None}
        for dash in willing:
            shows = _party_preview(battle, [*party, dash], f"{dash.rescuer.name} helps")
            ways[Choice(f"join:{dash.rescuer.id}", shows.title, RULE, icon="plus", shows=shows)] = dash
        prompt = f"Does anyone else help to carry {comrade.name}?"
        if (helper := (yield from pick(first.rescuer, "rescuers", prompt, ways))) is None:
            break
        party.append(helper)
        willing = [dash for dash in willing if dash is not helper]
    return party


def _party_preview(battle: ClassicBattle, party: Sequence[Dash], title: str) -> Preview:
    all_pass = prod((courage(battle, dash.rescuer).chance for dash in party), start=Fraction(1))
    return Preview(
        title=title,
        facts=(f"Carries up to {inches(carrying_distance(party))}",),
        odds=(Odds("pass", "Every test is passed", all_pass),),
        marks=tuple(Mark(dash.rescuer.id, f"S{dash.rescuer.profile.s}") for dash in party),
    )


def _dares(battle: ClassicBattle, fighter: Fighter, comrade: Fighter) -> Steps[bool]:
    goes = Verdict(f"{fighter.name} dares to go for {comrade.name}.", tone="good")
    text = f"{fighter.name} dares not go for {comrade.name}, and may act as usual."
    balks = Verdict(text, change(fighter, balked_on=battle.clock), flash="Balks")
    return roll_for(courage(battle, fighter), goes, balks, actor=fighter.id)


def _go_to(battle: ClassicBattle, rescuer: Fighter, comrade: Fighter) -> Steps[Dash | None]:
    """The way is found afresh, because those who went first now stand by the comrade."""
    if mover_barred(rescuer) or not comrade.on_table:
        return None
    if (dash := dash_to(battle, rescuer, comrade)) is None:
        yield Event(RULE, f"{rescuer.name} finds no room to help, and may act as usual.", actor=rescuer.id)
        return None
    sets_off = change(rescuer, move="run", hidden=False, busy=f"{rescuer.name} spent this turn on a rescue.")
    yield Event(RULE, "", actor=rescuer.id, changes=(sets_off, change(battle, charges_closed=True)))
    if dash.route.legs:
        facing = bearing(dash.route.end, comrade.pos)
        if not (yield from travel(battle, rescuer, dash.route, RULE, "runs", facing=facing)):
            return None
    return dash
