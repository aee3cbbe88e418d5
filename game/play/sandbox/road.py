"""What a sandbox can do with a Road War fighter or vehicle."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.core.errors import IllegalOrder
from game.core.events import change
from game.core.space import Pos, rounded
from game.play.sandbox.draft import Dial, Draft, Piece, number, switch, toggled
from game.rules.roadwar import loot
from game.rules.roadwar.movement.room import floor, free_spot_near, standing_refusal
from game.rules.roadwar.shooting import ammo
from game.rules.roadwar.state import ACTIONS, Fighter, RoadBattle, Status
from game.rules.roadwar.vehicles.crews.crew import aboard, empty_seats, seated
from game.rules.roadwar.vehicles.crews.leaving import beside
from game.rules.roadwar.vehicles.lines import let_go
from game.rules.roadwar.vehicles.movement.progress import in_the_way, named
from game.rules.roadwar.vehicles.movement.rolling import put_at
from game.rules.roadwar.vehicles.state import HULL, Component, Rig
from game.table.motion import Pose, overlapping

_STATUSES = {"standing": "Standing", "pinned": "Pinned", "down": "Seriously Injured", "out": "Out of Action"}
_FASTEST = 36


def _set_loose(draft: Draft[RoadBattle], unit: str) -> None:
    """Undoes each line, plank and claw that joins this unit to another."""
    battle = draft.battle
    for rig in battle.rigs.values():
        for line in [line for line in rig.lines if unit in (rig.id, line.target)]:
            draft.do(let_go(rig, line))
        if rig.plank and unit in (rig.id, rig.plank):
            draft.do(change(rig, plank=""))
        for grip in [grip for grip in rig.grips if unit in (rig.id, grip[1])]:
            draft.do(change(rig, grips=toggled(rig.grips, grip, False)))
            if captive := battle.fighters.get(grip[1]):
                draft.do(change(captive, held=False, pos=free_spot_near(battle, captive, rig.pos)))


def _drop_loot(draft: Draft[RoadBattle], unit: str) -> None:
    battle, pos = draft.battle, draft.battle.unit(unit).pos
    for crate in loot.carried_by(battle, unit):
        draft.do(loot.handed(battle, crate, "", next(floor(battle).spots_around(pos, max(battle.table.size)), pos)))


class RoadFighterPiece(Piece[RoadBattle, Fighter]):
    def spots_near(self, pos: Pos, within: float) -> Iterator[Pos]:
        return floor(self.battle).spots_around(pos, within)

    def refusal(self, pos: Pos, facing: float) -> str:
        return standing_refusal(self.battle, self.unit, pos, contact=True)

    def starts_a_fight(self, pos: Pos) -> bool:
        return bool(standing_refusal(self.battle, self.unit, pos))

    def put(self, pos: Pos, facing: float) -> None:
        self._take_part()
        self.set(pos=pos, facing=facing)

    def _take_part(self) -> None:
        """On foot, whatever had become of him."""
        fighter = self.unit
        self._lift()
        if not fighter.on_table:
            self.set(away="")
            self.set(
                on_table=True,
                absent=False,
                fled=False,
                left_behind=False,
                status="standing",
                wounds_lost=0,
                flesh_wounds=0,
            )
            self._set_ready(self.battle.phase == "action")

    def _lift(self) -> None:
        fighter = self.unit
        _set_loose(self.draft, fighter.id)
        if rig := self.battle.rigs.get(fighter.aboard):
            self.draft.do(change(rig, bouts=tuple(bout for bout in rig.bouts if fighter.id not in bout)))
        if fighter.aboard:
            self._break_up_the_group()
        self.set(aboard="", seat="")

    def _break_up_the_group(self) -> None:
        """A crew activates together, so it cannot gain or lose anyone half way. They keep the actions that are left."""
        if self.unit.id in self.battle.group:
            self.draft.do(change(self.battle, acting="", group=()))

    def get_off(self) -> None:
        self.put(beside(self.battle, self.unit), self.unit.facing)

    def board(self, vehicle: str) -> None:
        rig = self.battle.rigs.get(vehicle)
        if rig is None or rig.wrecked or not rig.on_table:
            raise IllegalOrder(f"Nobody can get aboard {self.battle.unit(vehicle).name}.")
        if any(each.side != self.unit.side for each in aboard(self.battle, rig)):
            raise IllegalOrder(f"Take the enemy off {rig.name} first.")
        if not (free := empty_seats(self.battle, rig)):
            raise IllegalOrder(f"{rig.name} is full.")
        self.sit(rig, free[0].id)

    def sit(self, rig: Rig, seat: str) -> None:
        self._take_part()
        self._break_up_the_group()
        self.draft.do(seated(rig, self.unit, seat))
        if rig.side != self.unit.side:
            _set_loose(self.draft, rig.id)
            self.draft.do(change(rig, side=self.unit.side))
            self.draft.notes.append(f"It changes hands, to {self.battle.side_name(rig.side)}.")

    def remove(self) -> None:
        self._leave()
        self.set(absent=True, away="", fled=False, left_behind=False, status="standing")

    def _leave(self) -> None:
        self._lift()
        _drop_loot(self.draft, self.unit.id)
        self._set_ready(False)
        self.set(on_table=False, burning=False, broken=False, power="", peril="")

    def dials(self) -> Iterator[Dial]:
        fighter, battle = self.unit, self.battle
        if not fighter.on_table:
            return
        yield Dial("status", "State", fighter.status, _STATUSES, self._set_status)
        if fighter.seat and (free := empty_seats(battle, rig := battle.rigs[fighter.aboard])):
            choices = {seat.id: seat.label for seat in (rig.station(fighter.seat), *free)}
            yield Dial("seat", "Seat", fighter.seat, choices, partial(self.sit, rig))
        whole, toughness = fighter.profile.w, fighter.profile.t
        yield number("wounds", "Wounds left", fighter.wounds, 0, whole, lambda n: self.set(wounds_lost=whole - n))
        yield number(
            "flesh", "Flesh Wounds", fighter.flesh_wounds, 0, toughness - 1, lambda n: self.set(flesh_wounds=n)
        )
        yield switch("broken", "Broken", fighter.broken, lambda on: self.set(broken=on))
        yield switch("burning", "On fire", fighter.burning, lambda on: self.set(burning=on))
        if battle.phase == "action" and not fighter.held:
            yield switch("ready", "Ready", fighter.ready, self._set_ready)
        for gun in ammo.carried(fighter):
            if gun.weapon.kind != "melee":
                label = f"{gun.weapon.name} is empty"
                yield switch(f"ammo-{gun.key}", label, gun.key in battle.empty, partial(self._empty, gun.key))

    def _set_status(self, status: Status) -> None:
        if status == "out":
            self._leave()
        elif status == "down":
            _drop_loot(self.draft, self.unit.id)
            self.set(power="", wounds_lost=self.unit.profile.w)
        self.set(status=status)

    def _set_ready(self, ready: bool) -> None:
        battle, unit = self.battle, self.unit.id
        self.set(ready=ready, actions=ACTIONS if ready else 0, done=())
        if not ready:
            acting = "" if battle.acting == unit else battle.acting
            self.draft.do(change(battle, acting=acting, group=toggled(battle.group, unit, False)))

    def _empty(self, gun: str, empty: bool) -> None:
        self.draft.do(change(self.battle, empty=toggled(self.battle.empty, gun, empty)))


class RigPiece(Piece[RoadBattle, Rig]):
    def spots_near(self, pos: Pos, within: float) -> Iterator[Pos]:
        return super().spots_near(rounded(pos[0], pos[1], 0), within)

    def refusal(self, pos: Pos, facing: float) -> str:
        battle, rig = self.battle, self.unit
        if not all(0 <= value <= most for value, most in zip(pos, battle.table.size, strict=False)):
            return "The whole vehicle must be on the table."
        blocked = overlapping(rig.shape, Pose(pos[0], pos[1], facing), in_the_way(battle, rig))
        return f"It would be on top of {named(battle, blocked[0])}." if blocked else ""

    def put(self, pos: Pos, facing: float) -> None:
        rig = self.unit
        _set_loose(self.draft, rig.id)
        self.draft.do(
            *put_at(self.battle, rig, pos, facing), change(rig, absent=False, escaped=False, left_behind=False)
        )
        for fighter in self.battle.fighters.values():
            if fighter.aboard == rig.id and not fighter.on_table:
                RoadFighterPiece(self.draft, fighter).sit(rig, fighter.seat)

    def remove(self) -> None:
        rig = self.unit
        self._abandon()
        whole = (
            replace(part, toughness=max(1, part.toughness)) if part.id == HULL else part for part in rig.components
        )
        self.set(on_table=False, absent=True, side=rig.owner, components=tuple(whole))

    def _abandon(self) -> None:
        _set_loose(self.draft, self.unit.id)
        _drop_loot(self.draft, self.unit.id)
        for fighter in aboard(self.battle, self.unit):
            RoadFighterPiece(self.draft, fighter).get_off()
        waiting = (fighter for fighter in self.battle.fighters.values() if fighter.aboard == self.unit.id)
        self.draft.do(*(change(fighter, aboard="", seat="") for fighter in waiting))
        self.set(moved=0.0, evading=False)

    def dials(self) -> Iterator[Dial]:
        rig = self.unit
        if not rig.on_table:
            return
        if not rig.wrecked:
            yield number(
                "moved", "Inches last moved", round(rig.moved), 0, _FASTEST, lambda n: self.set(moved=float(n))
            )
        for part in rig.components[:1] if rig.wrecked else rig.components:
            if part.kind in ("hull", "engine", "drive", "mount"):
                label, turn = f"{part.label}, T", partial(self._set_toughness, part)
                yield number(f"toughness-{part.id}", label, max(0, part.toughness), 0, part.whole.toughness, turn)
                if part.whole.wounds > 1 and not part.destroyed:
                    label, turn = f"{part.label}, W", partial(self._set_wounds, part)
                    yield number(f"wounds-{part.id}", label, part.wounds, 0, part.whole.wounds, turn)

    def _set_toughness(self, part: Component, toughness: int) -> None:
        """With none left it is destroyed."""
        if not toughness and part.id == HULL:
            self._abandon()
        elif not toughness:
            _set_loose(self.draft, self.unit.id)
        self.draft.do(self.unit.with_part(part.id, toughness=toughness))

    def _set_wounds(self, part: Component, wounds: int) -> None:
        self.draft.do(self.unit.with_part(part.id, wounds=wounds))
