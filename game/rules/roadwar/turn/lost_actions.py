"""Telling a player beforehand that an order would cost a fighter the rest of his activation."""

from msgspec.structs import replace

from game.core.orders import Mark, Preview
from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.turn.activation import may_act


def actions_left(fighter: Fighter) -> str:
    return f"{fighter.actions} action{'s' * (fighter.actions != 1)} left"


def acting_prompt(battle: RoadBattle, acting: Fighter) -> str:
    others = any(each is not acting and not each.casualty for each in may_act(battle))
    return f"{acting.name} has {actions_left(acting)}{', lost if anyone else acts' * others}."


def cutting_in(battle: RoadBattle, fighter: Fighter, shown: Preview) -> Preview:
    """A group acts one by one, so whoever begins ends the activation of whoever was acting."""
    acting = battle.fighters.get(battle.acting)
    if acting is None or acting is fighter or not acting.actions or shown.refusal:
        return shown
    warning = f"This ends {acting.name}'s activation, with {actions_left(acting)}. {shown.warning}".strip()
    mark = Mark(acting.id, f"loses {actions_left(acting).removesuffix(' left')}", "warning")
    return replace(shown, warning=warning, marks=(*shown.marks, mark))
