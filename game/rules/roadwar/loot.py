"""Picking up, carrying and dropping loot crates."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from game.core.events import Change, Event, change
from game.core.orders import Order
from game.core.questions import Option
from game.core.space import Pos
from game.core.steps import Steps
from game.data import numbers
from game.rules.roadwar import points
from game.rules.roadwar.movement.room import floor
from game.rules.roadwar.state import Crate, Fighter, RoadBattle
from game.rules.roadwar.turn.actions import Action
from game.rules.roadwar.vehicles.crews.theft import is_deserted
from game.table.bases import gap

RULE = "modern.loot"
REACH: float = numbers(RULE)["reach"]
_SPILL = 8.0  # how far a dropped crate may end up from its carrier, to be clear of a wreck


def carried_by(battle: RoadBattle, unit: str) -> list[Crate]:
    return [crate for crate in battle.loot if crate.holder == unit]


def held_by_side(battle: RoadBattle, side: str) -> int:
    """The load of a hijacked vehicle that its thieves have left is nobody's."""
    deserted = {rig.id for rig in battle.rigs.values() if is_deserted(battle, rig)}
    held = (crate for crate in battle.loot if crate.holder not in ("", *deserted))
    return sum((crate.taker or battle.unit(crate.holder).side) == side for crate in held)


def still_about(battle: RoadBattle) -> list[Crate]:
    """Those that have not left the table."""
    return [c for c in battle.loot if not c.taker and (not c.holder or battle.unit(c.holder).on_table)]


def carried_off(battle: RoadBattle, crates: Collection[Crate], holder: str, side: str) -> Change:
    gone = (replace(crate, holder=holder, taker=side) if crate in crates else crate for crate in battle.loot)
    return change(battle, loot=tuple(gone))


def handed(battle: RoadBattle, crate: Crate, holder: str, pos: Pos | None = None) -> Change:
    moved = replace(crate, holder=holder, pos=pos or crate.pos)
    return change(battle, loot=tuple(moved if each.id == crate.id else each for each in battle.loot))


def settle_loot(battle: RoadBattle) -> Steps[None]:
    """Casualties and wrecks drop their crates, and a crate that is carried aboard is stowed."""
    for crate in (each for each in battle.loot if not each.taker):
        fighter, rig = battle.fighters.get(crate.holder), battle.rigs.get(crate.holder)
        if (fighter and (fighter.casualty or fighter.fled) and not fighter.away) or (rig and rig.wrecked):
            holder = battle.unit(crate.holder)
            spot = next(floor(battle).spots_around(holder.pos, _SPILL), holder.pos)
            yield Event(
                RULE, f"{holder.name} drops a crate.", actor=holder.id, changes=(handed(battle, crate, "", spot),)
            )
        elif fighter and (rig := battle.rigs.get(fighter.aboard)) and rig.side == fighter.side:
            text = f"{fighter.name} stows a crate aboard {rig.name}."
            yield Event(RULE, text, actor=fighter.id, changes=(handed(battle, crate, rig.id),))


class PickUp(Action):
    action, label, rule, icon = "pick-up", "Pick up loot", RULE, "loot"
    hint = "Simple action. A fighter carries one crate, and stows it on getting into a vehicle."

    def __init__(self, battle: RoadBattle, fighter: Fighter, crate: Crate) -> None:
        super().__init__(battle, fighter)
        self.crate = crate

    def why_not(self) -> str:
        if self.fighter.aboard:
            return "Dismount first."
        if carried_by(self.battle, self.fighter.id):
            return "Nobody carries more than one crate."
        return f'The crate must be within {REACH}".' if gap(self.fighter.pos, self.crate.pos) > REACH else ""

    def act(self, order: Order) -> Steps[None]:
        fighter, changes = self.fighter, (handed(self.battle, self.crate, self.fighter.id),)
        yield Event(
            RULE, f"{fighter.name} picks up a crate.", actor=fighter.id, changes=changes, tone="good", flash="Loot"
        )


@points.OPTIONS.attach()
def loot_options(battle: RoadBattle, fighter: Fighter) -> Iterator[Option]:
    """It shows, barred, from a move away, so that the player learns of it."""
    crate = min(carried_by(battle, ""), key=lambda each: gap(fighter.pos, each.pos), default=None)
    if crate and gap(fighter.pos, crate.pos) <= fighter.movement + REACH:
        yield PickUp(battle, fighter, crate)
