"""Who keeps a vehicle from being hijacked, and whose a hijacked one is when the battle ends."""

from game.rules.roadwar.state import Fighter, RoadBattle
from game.rules.roadwar.vehicles.crews.crew import aboard
from game.rules.roadwar.vehicles.state import Rig


def keepers(battle: RoadBattle, rig: Rig, against: str) -> list[Fighter]:
    """Those aboard who keep it from that side, as even the Seriously Injured do."""
    return [fighter for fighter in aboard(battle, rig) if fighter.side != against]


def is_stolen(battle: RoadBattle, rig: Rig) -> bool:
    """Whether its hijackers would have it if the battle ended now: one is aboard, or they alone are on the table."""
    if not rig.hijacked:
        return False
    manned = rig.escaped or any(each.side == rig.side for each in aboard(battle, rig))
    return manned or {each.side for each in battle.present()} == {rig.side}


def is_deserted(battle: RoadBattle, rig: Rig) -> bool:
    return rig.hijacked and not is_stolen(battle, rig)


def is_last_thief(battle: RoadBattle, fighter: Fighter) -> bool:
    rig = battle.rigs[fighter.aboard]
    return rig.hijacked and [each.id for each in aboard(battle, rig) if each.side == rig.side] == [fighter.id]


def desertion_notes(battle: RoadBattle, fighter: Fighter) -> tuple[str, ...]:
    """For the preview of any way of getting off."""
    note = f"With no thief aboard at the end, {battle.rigs[fighter.aboard].name} is neither scored nor kept."
    return (note,) * is_last_thief(battle, fighter)
