"""Cutting a captive free."""

from collections.abc import Iterator

from game.core.events import Event, change
from game.core.orders import Order, Preview
from game.core.questions import Option
from game.core.space import inches
from game.core.steps import Steps
from game.core.views import Badge, Token
from game.rules.roadwar import points
from game.rules.roadwar.loot import REACH
from game.rules.roadwar.movement import walls
from game.rules.roadwar.movement.room import free_spot_near
from game.rules.roadwar.state import ACTIONS, Fighter, RoadBattle
from game.rules.roadwar.turn.actions import Action
from game.scenarios.plot.prizes import Prize, Prizes, prizes_in
from game.scenarios.plot.state import Plot
from game.scenarios.plot.wording import edges_named
from game.table.bases import gap

RULE = "road.captives"


def bound(battle: RoadBattle, side: str) -> list[Prize]:
    """Those whom that side has come for."""
    tied = (prize for prize in prizes_in(battle) if battle.fighters[prize.unit].away == "bound")
    return [prize for prize in tied if prize.wanted_by(battle, side)]


def _way_out(battle: RoadBattle, prize: Prize) -> str:
    return edges_named(Plot.of(battle).edges(prize.entry(battle)))


class CutFree(Action):
    action, label, rule, icon = "cut-free", "Cut free", RULE, "hold"
    hint = f"Simple action. Free a captive within {inches(REACH)}, who must then get off the table."

    def __init__(self, battle: RoadBattle, fighter: Fighter, prize: Prize) -> None:
        super().__init__(battle, fighter)
        self.prize, self.captive = prize, battle.fighters[prize.unit]

    def why_not(self) -> str:
        if self.fighter.aboard:
            return "Dismount first."
        if gap(self.fighter.pos, self.captive.pos) > REACH:
            return f"{self.captive.name} must be within {inches(REACH)}."
        return "A wall is in the way." * walls.walled_off(self.battle.terrain, self.fighter.pos, self.captive.pos)

    def describe(self, order: Order) -> Preview:
        fact = f"{self.captive.name} is free and Ready, and must get off {_way_out(self.battle, self.prize)}"
        return Preview(title=self.label, facts=(fact,))

    def act(self, order: Order) -> Steps[None]:
        battle, captive = self.battle, self.captive
        spot = free_spot_near(battle, captive, captive.pos)
        up = change(captive, away="", on_table=True, pos=spot, ready=True, actions=ACTIONS, done=())
        changes = (Prizes.of(battle).becomes(self.prize, "loose"), up)
        text = f"{self.fighter.name} cuts {captive.name} free."
        yield Event(RULE, text, self.unit, captive.id, changes, tone="good", flash="Free")


@points.OPTIONS.attach(Prizes.id)
def may_cut_free(battle: RoadBattle, fighter: Fighter) -> Iterator[Option]:
    """It shows, barred, from a move away, so that the player learns of it."""
    prize = min(bound(battle, fighter.side), key=lambda each: gap(fighter.pos, each.where(battle)), default=None)
    if prize and gap(fighter.pos, prize.where(battle)) <= fighter.movement + REACH:
        yield CutFree(battle, fighter, prize)


@points.BADGES.attach(Prizes.id)
def freed(battle: RoadBattle, fighter: Fighter) -> Iterator[Badge]:
    for prize in (each for each in prizes_in(battle) if each.unit == fighter.id):
        yield Badge("Freed", f"Must get off {_way_out(battle, prize)}.", RULE, "trophy", "good")


def tokens(battle: RoadBattle) -> Iterator[Token]:
    captives = (battle.fighters[prize.unit] for prize in prizes_in(battle))
    return (Token("goal", each.pos, 1.0) for each in captives if each.on_table or each.away == "bound")
