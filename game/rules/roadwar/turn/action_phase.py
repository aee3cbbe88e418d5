"""The Action phase: one question lists the fighters who may act, and each answer is one action."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.core.events import Event, change
from game.core.orders import Order, Preview
from game.core.questions import Aim, Choice, Option, Path, Question, ask
from game.core.steps import Steps
from game.data import numbers
from game.rules.roadwar import points
from game.rules.roadwar.combat.engagement import friends_within
from game.rules.roadwar.combat.fighting import fight_options
from game.rules.roadwar.combat.grips import ChangeGrip, grips
from game.rules.roadwar.loot import settle_loot
from game.rules.roadwar.movement.charging import Charge, rise_to_fight
from game.rules.roadwar.movement.moving import Crawl, Guard, Move, StandUp, TakeCover
from game.rules.roadwar.nerve import bottle
from game.rules.roadwar.nerve.nerve_tests import RunForCover, steady_nerves
from game.rules.roadwar.shooting.fire_options import Fire, fire_options
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.turn import activation
from game.rules.roadwar.turn.actions import Action, FighterOption, state_of
from game.rules.roadwar.turn.activation import RULE
from game.rules.roadwar.turn.lost_actions import acting_prompt, actions_left, cutting_in
from game.rules.roadwar.wounds.burning import Burn

_FOLLOWERS = {"leader": 2, "champion": 1}
_CALL_RANGE: float = numbers("modern.priority")["call_range"]


def compelled(battle: RoadBattle, fighter: Fighter) -> Action | None:
    if fighter.burning:
        return Burn(battle, fighter)
    return RunForCover(battle, fighter) if fighter.broken and not fighter.aboard else None


def options_of(battle: RoadBattle, fighter: Fighter) -> Iterator[Option]:
    """Those that suit the fighter's state."""
    if (forced := compelled(battle, fighter)) and not forced.barred:
        yield forced
        return
    state, on_foot = state_of(battle, fighter), not fighter.aboard
    if state == "pinned":
        yield StandUp(battle, fighter)
    if state == "active" and on_foot:
        yield Move(battle, fighter)
    elif fighter.prone and on_foot:
        yield Crawl(battle, fighter)
    if state in ("active", "pinned"):
        yield from fire_options(battle, fighter)
    if not fighter.prone:
        yield from fight_options(battle, fighter)
    if state == "active" and on_foot:
        yield from (Charge(battle, fighter), TakeCover(battle, fighter))
    if state != "down":
        yield from points.OPTIONS.gather(battle, fighter)
    if not battle.group and fighter.role in _FOLLOWERS and on_foot and _within_call(battle, fighter):
        yield CallGroup(battle, fighter)
    if not fighter.prone and len(grips(battle, fighter)) > 3 - 2 * (state == "engaged"):
        yield ChangeGrip(battle, fighter)
    if battle.acting != fighter.id:
        yield Guard(battle, fighter) if state == "active" and on_foot else Wait(battle, fighter)


def forgo(battle: RoadBattle, fighter: Fighter) -> Steps[None]:
    """Give up what is left of an activation, but for what is compulsory."""
    if not fighter.on_table or not fighter.ready:
        return
    yield from activation.begin(battle, fighter)
    if (forced := compelled(battle, fighter)) and not forced.barred:
        yield from forced.perform(forced.order())
    yield from activation.end(battle)


class Wait(FighterOption):
    action, label, rule, icon = "wait", "Wait", RULE, "hold"
    hint = "Use up this fighter's activation."

    def perform(self, order: Order) -> Steps[None]:
        yield from forgo(self.battle, self.fighter)


def _within_call(battle: RoadBattle, leader: Fighter) -> list[str]:
    return [
        f.id
        for f in friends_within(battle, leader, _CALL_RANGE)
        if f.ready and not f.aboard and f.id not in battle.group
    ]


class _Call(FighterOption, Aim):
    action, label, rule, icon = "group", "Group activation", RULE, "group"
    wrong_target = f'Choose a Ready friend on foot within {_CALL_RANGE}".'

    def candidates(self) -> Sequence[str]:
        return _within_call(self.battle, self.fighter)

    def perform(self, order: Order) -> Steps[None]:
        leader, friend = self.fighter, self.battle.fighters[order.target]
        yield Event(RULE, f"{leader.name} calls on {friend.name} to act together.", actor=leader.id, target=friend.id)
        yield from activation.enlist(self.battle, [leader, friend])


class CallGroup(Action, _Call):
    cost, states, free = "free", ("active", "engaged", "pinned"), True
    hint = (
        f'Name Ready friends within {_CALL_RANGE}", two for a leader and one for a champion. They then act one by one.'
    )

    def perform(self, order: Order) -> Steps[None]:
        """Nobody's activation begins yet, so that they may go in any order."""
        leader = self.fighter
        yield from _Call.perform(self, order)
        if _FOLLOWERS[leader.role] > 1 and _within_call(self.battle, leader):
            enough = Choice("enough", "Nobody else", RULE, icon="check")
            options, prompt = [_Call(self.battle, leader), enough], f"{leader.name} may name one more friend."
            yield from ask(Question(leader.side, "group", prompt, options, subject=leader.id, default=enough.order()))


def _has_work(battle: RoadBattle, fighter: Fighter) -> bool:
    """Whether one of a crew could drive or attack. A passenger with nothing in range is no loss."""
    options = options_of(battle, fighter)
    return any(isinstance(each, (Aim, Path)) and not each.barred for each in options)


class _End(Option):
    """Ends the group's activation, or if none has begun, the side's part in the round."""

    action, rule, icon, ends_phase = "end-phase", RULE, "done", True

    def __init__(self, battle: RoadBattle) -> None:
        self._battle = battle
        self.label = "End activation" if battle.group else "Pass the round"
        self.forfeits = not battle.group

    def preview(self, order: Order) -> Preview:
        battle = self._battle
        waiting = (f for f in activation.may_act(battle) if f.id != battle.acting and not f.casualty)
        idle = [f.name for f in waiting if not f.aboard or _has_work(battle, f)]
        if not battle.group:
            idle = [f.name for f in activation.may_act(battle) if not (f.casualty or (f.broken and f.aboard))]
        acting = battle.fighters.get(battle.acting)
        unused = [f"{acting.name} has {actions_left(acting)}."] if acting and acting.actions else []
        drives = acting and acting.aboard and _has_work(battle, acting)
        warnings = [*(unused if drives else ()), *[f"{', '.join(idle)} will not act this round."] * bool(idle)]
        return Preview(title=self.label, notes=() if drives else tuple(unused), warning=" ".join(warnings))

    def perform(self, order: Order) -> Steps[None]:
        yield from activation.end(self._battle)
        for fighter in activation.may_act(self._battle):
            yield from forgo(self._battle, fighter)


class ActionQuestion(Question):
    alternates = True

    def __init__(self, battle: RoadBattle) -> None:
        self.battle, side = battle, battle.active
        acting = battle.fighters.get(battle.acting)
        if acting:
            prompt = acting_prompt(battle, acting)
        elif battle.group:
            prompt = "Choose who acts next, or end the activation."
        else:
            prompt = "Activate a Ready fighter or vehicle."
        may_bottle = bottle.may_give_up(battle, side) and not battle.group
        options = [_End(battle), *([bottle.BottleOut(battle)] if may_bottle else [])]
        super().__init__(side, "activation", prompt, options, subject=battle.acting)
        self._units = [
            *points.OTHER_UNITS.gather(battle, side),
            *(fighter.id for fighter in activation.may_act(battle)),
        ]

    def units(self) -> Sequence[str]:
        return self._units

    def can_act(self, unit: str) -> bool:
        return unit in self._units if unit in self.battle.fighters else super().can_act(unit)

    def make_options(self, unit: str) -> Sequence[Option]:
        if fighter := self.battle.fighters.get(unit):
            return list(options_of(self.battle, fighter))
        return points.OTHER_OPTIONS.gather(self.battle, unit)

    def preview(self, order: Order) -> Preview:
        """Even with no shot to take, the player wants to see why this target cannot be hit."""
        option = self.option(order.action, order.unit)
        if isinstance(option, Fire) and option.barred and not option.cannot_fire():
            return option.preview(order)
        shown = points.PREVIEW.amend(super().preview(order), self.battle, order)
        if isinstance(option, Action) and option.cost == "double" and not shown.refusal:
            shown = replace(shown, notes=(*shown.notes, f"It takes both of {option.fighter.name}'s actions."))
        return cutting_in(self.battle, option.fighter, shown) if isinstance(option, FighterOption) else shown


def settle(battle: RoadBattle) -> Steps[None]:
    """What follows from any action."""
    yield from steady_nerves(battle)
    yield from rise_to_fight(battle)
    yield from settle_loot(battle)


def step(battle: RoadBattle) -> Steps[None]:
    if activation.may_act(battle):
        yield from ask(ActionQuestion(battle))
        yield from settle(battle)
    acting = battle.fighters.get(battle.acting)
    if acting and not (acting.actions and acting.ready):
        yield from activation.end(battle)
    for fighter in activation.may_act(battle):
        if fighter.aboard and fighter.status == "down" and not fighter.burning and fighter.id != battle.acting:
            yield Event(RULE, "", changes=(change(fighter, ready=False),))
    if not activation.may_act(battle):
        yield from activation.hand_over(battle)
