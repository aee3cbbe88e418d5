"""Overwatch: giving up a turn for one shot in the enemy's movement phase."""

from collections.abc import Sequence

from game.core.events import Event, change
from game.core.orders import Order, Preview
from game.core.questions import Choice, Face, Option, Question, Rank
from game.core.steps import Steps
from game.rules.classic.movement.hiding import hides_after
from game.rules.classic.shooting.targeting import unable, usable_attacks
from game.rules.classic.state import ClassicBattle, Fighter, StandingOrder

RULE = "classic.overwatch"
HOLD = "hold"
ORDER_NAMES: dict[StandingOrder, str] = {"ask": "ask me", "fire": "fire at will", "hold": "hold fire"}
_MEANINGS: dict[StandingOrder, str] = {
    "ask": "asks you before each shot",
    "fire": "fires at the best odds without asking",
    "hold": "never fires on overwatch",
}


class Watch(Face):
    action, label, rule, icon = "overwatch", "Overwatch", RULE, "overwatch"
    hint = "Give up this turn to fire once during the enemy's movement. Click the way to face."

    def __init__(self, battle: ClassicBattle, fighter: Fighter) -> None:
        self.unit, self._battle, self._fighter = fighter.id, battle, fighter

    @property
    def _stays_hidden(self) -> bool:
        return self._fighter.hidden and "overwatch" in hides_after(self._fighter)

    def why_barred(self) -> str:
        fighter = self._fighter
        if reason := unable(fighter):
            return reason
        if fighter.gave_up_turn or fighter.move:
            return "Already on overwatch." if fighter.gave_up_turn else "Overwatch takes the whole turn."
        return "" if usable_attacks(self._battle, fighter) else "No weapon to fire."

    def preview(self, order: Order) -> Preview:
        notes = (
            (f"{self._fighter.name} comes out of hiding.",) if self._fighter.hidden and not self._stays_hidden else ()
        )
        facts = ("No move and no shot this turn; one shot in the enemy's movement phase",)
        standing = self._fighter.standing_order
        reminder = f"Standing order: {self._fighter.name} {_MEANINGS[standing]}."
        return Preview(
            title=self.label,
            refusal=self.refusal(order),
            facts=facts,
            notes=(*notes, reminder) if standing == "fire" else notes,
            warning=reminder if standing == "hold" else "",
            facing=order.facing,
        )

    def perform(self, order: Order) -> Steps[None]:
        fighter = self._fighter
        assert order.facing is not None
        changes = (change(fighter, overwatch=True, gave_up_turn=True, hidden=self._stays_hidden, facing=order.facing),)
        yield Event(RULE, f"{fighter.name} goes on overwatch.", actor=fighter.id, changes=changes, flash="Overwatch")


class GiveStandingOrder(Option):
    """It steps through the three orders."""

    action, rule, icon, free = "standing-order", RULE, "order", True
    hint = "The standing order on overwatch. Click to change it: ask me, fire at will, or hold fire."

    def __init__(self, fighter: Fighter) -> None:
        self.unit, self._fighter = fighter.id, fighter
        self.label = ORDER_NAMES[fighter.standing_order].capitalize()
        orders = list(ORDER_NAMES)
        self._given = orders[(orders.index(fighter.standing_order) + 1) % len(orders)]

    def preview(self, order: Order) -> Preview:
        facts = (f"From now on, {self._fighter.name} {_MEANINGS[self._given]}",)
        return Preview(title=f"Change the standing order to: {ORDER_NAMES[self._given]}", facts=facts)

    def perform(self, order: Order) -> Steps[None]:
        fighter = self._fighter
        text = f"{fighter.name}'s standing order: {ORDER_NAMES[self._given]}."
        yield Event(RULE, text, actor=fighter.id, changes=(change(fighter, standing_order=self._given),))


class _StopAsking(GiveStandingOrder):
    """A standing order that is given in answer to the offer of a shot."""

    deliberate = True
    rank = Rank.SETTING

    def __init__(self, fighter: Fighter, given: StandingOrder, label: str) -> None:
        super().__init__(fighter)
        self.action, self.label, self._given = f"standing-order:{given}", label, given
        self.hint = "A standing order: you are not asked about this watcher again until you change it."


class WatchersQuestion(Question):
    def __init__(
        self,
        battle: ClassicBattle,
        side: str,
        prompt: str,
        shots: Sequence[Option],
        best: Order,
        scene: Preview | None = None,
    ) -> None:
        hold = Choice(HOLD, "Hold fire", RULE, icon="hold")
        super().__init__(side, "overwatch", prompt, [hold], subject=best.unit, default=best, scene=scene)
        self._battle, self._shots = battle, shots

    def units(self) -> Sequence[str]:
        return list(dict.fromkeys(option.unit for option in self._shots))

    def make_options(self, unit: str) -> Sequence[Option]:
        watcher = self._battle.fighters[unit]
        orders = _StopAsking(watcher, "fire", "Always fire"), _StopAsking(watcher, "hold", "Always hold")
        return [*(option for option in self._shots if option.unit == unit), *orders]
