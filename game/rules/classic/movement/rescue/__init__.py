"""Heroic rescues, which every classic scenario has."""

from game.core.questions import Option
from game.rules.classic.movement.rescue.setting_out import Rescue
from game.rules.classic.points import MOVEMENT_OPTIONS
from game.rules.classic.state import ClassicBattle


@MOVEMENT_OPTIONS.attach()
def may_rescue(battle: ClassicBattle, unit: str, options: list[Option]) -> list[Option]:
    fighter = battle.fighters.get(unit)
    if fighter is None or not fighter.on_table or fighter.aboard or fighter.status != "standing":
        return options
    fallen = any(f.on_table and f.side == fighter.side for f in battle.fighters.values() if f.status != "standing")
    return [*options, Rescue(battle, fighter)] if fallen else options
