"""What a sandbox can do with a classic fighter."""

from collections.abc import Iterator
from functools import partial

from game.core.errors import IllegalOrder
from game.core.events import change
from game.core.space import Pos, flat_distance, rounded
from game.play.sandbox.draft import Dial, Piece, number, spiral, switch, toggled
from game.play.sandbox.seats import load, seats_for
from game.rules.classic.combat.engagement import cannot_be_fought, disengage, engage
from game.rules.classic.movement.room import standing_refusal
from game.rules.classic.state import ClassicBattle, Fighter, Status
from game.rules.classic.vehicles.bikes.seats import halted, rider_of
from game.rules.classic.vehicles.boats.water import spider_fits
from game.rules.classic.vehicles.seats import seated
from game.rules.classic.wounds.injuring import flesh_wounds_to_go_out
from game.table.bases import BASE_WIDTH, touches
from game.table.ground import ground

_STATUSES = {"standing": "Standing", "pinned": "Pinned", "down": "Down", "out": "Out of action"}
_AGAINST = BASE_WIDTH + 0.02
_ACTED = ("move", "moved", "has_shot", "gave_up_turn", "busy", "no_run", "no_charge")


class FighterPiece(Piece[ClassicBattle, Fighter]):
    def refusal(self, pos: Pos, facing: float) -> str:
        battle, fighter = self.battle, self.unit
        if fighter.wild:
            return "" if spider_fits(battle, pos, {fighter.id}) else "A spider needs open water."
        if (vehicle := battle.bikes.get(fighter.aboard)) and vehicle.on_table and vehicle.distance_to(pos) < 0.6:
            return f"{vehicle.name} is in the way."
        enemies = self._enemies_touching(pos)
        fights = len(enemies) == 1 and self._could_fight(enemies[0])
        return standing_refusal(battle, fighter, pos, contact=fights)

    def _enemies_touching(self, pos: Pos) -> list[Fighter]:
        return [enemy for enemy in self.battle.enemies(self.unit) if not enemy.casualty and touches(enemy.pos, pos)]

    def starts_a_fight(self, pos: Pos) -> bool:
        return bool(self._enemies_touching(pos))

    def _could_fight(self, enemy: Fighter) -> bool:
        return self.unit.status != "down" and not enemy.aboard and not cannot_be_fought(self.battle, enemy)

    def spots_near(self, pos: Pos, within: float) -> Iterator[Pos]:
        """Put on an enemy, he stands against him."""
        for enemy in self._enemies_touching(pos):
            yield from sorted(
                ground(self.battle.terrain).ring(enemy.pos, _AGAINST, 24), key=lambda spot: flat_distance(spot, pos)
            )
        terrain = ground(self.battle.terrain)
        yield pos
        for x, y, z in spiral(pos, within, max(0.25, within / 16)):
            yield rounded(x, y, terrain.floor_below(x, y, z + 0.5))

    def put(self, pos: Pos, facing: float) -> None:
        fighter = self.unit
        self._lift()
        self.set(pos=pos, facing=facing, on_table=True, away="")
        if fighter.out:
            self.set(status="standing", wounds_lost=0, flesh_wounds=0)
        for enemy in () if fighter.wild else self._enemies_touching(pos):
            self.draft.do(*engage(self.battle, fighter, enemy))
            self.set(status="standing", sat_out=False, overwatch=False)
            self.draft.notes.append(f"That starts a fight with {enemy.name}.")

    def _lift(self) -> None:
        """Out of any fight or seat."""
        bike = self.battle.bikes.get(self.unit.aboard)
        self.draft.do(*disengage(self.battle, self.unit))
        self.set(aboard="", seat="", assaulting="", busy="", charged="", over_obstacle=False)
        if bike and (not rider_of(self.battle, bike) or bike.taking_over == self.unit.id):
            self.draft.do(halted(bike), change(bike, taking_over=""))

    def get_off(self) -> None:
        """On to the nearest free ground."""
        pos, vehicle = self.unit.pos, self.battle.unit(self.unit.aboard)
        self._lift()
        self.set(on_table=False)
        terrain, reach = ground(self.battle.terrain), max(self.battle.table.size)
        near = spiral((pos[0], pos[1], vehicle.pos[2]), reach, 0.5)
        spots = (rounded(x, y, terrain.floor_below(x, y, z + 0.5)) for x, y, z in near)
        spot = next((spot for spot in spots if not standing_refusal(self.battle, self.unit, spot)), None)
        if spot is None:
            raise IllegalOrder(f"There is nowhere for {self.unit.name} to get off.")
        self.set(pos=spot, on_table=True)

    def board(self, vehicle: str) -> None:
        self._sit(vehicle, next(iter(seats_for(self.battle, self.unit, vehicle))))

    def _sit(self, vehicle: str, place: str) -> None:
        self._lift()
        self.set(status="standing", sat_out=False, away="", overwatch=False, burning=False)
        self.set(flesh_wounds=min(self.unit.flesh_wounds, self._most_flesh_wounds))
        self.draft.do(seated(self.battle.vehicles[vehicle], self.unit, place))
        if tank := self.battle.tanks.get(vehicle):
            load(self.draft, tank)

    def remove(self) -> None:
        self._lift()
        self.set(on_table=False, away="absent", status="standing", broken_on=None)
        self._set_burning(False)

    @property
    def _most_flesh_wounds(self) -> int:
        return max(0, flesh_wounds_to_go_out(self.unit) - 1)

    def dials(self) -> Iterator[Dial]:
        fighter, battle = self.unit, self.battle
        if not (fighter.on_table or fighter.aboard) or fighter.away or fighter.wild:
            return
        yield Dial("status", "State", fighter.status, _STATUSES, self._set_status)
        if fighter.aboard and (free := self._free_seats()):
            choices = {fighter.seat: fighter.seat.replace("-", " ").capitalize()} | free
            yield Dial("seat", "Seat", fighter.seat, choices, partial(self._sit, fighter.aboard))
        if (wounds := fighter.profile.w) > 1 and not fighter.casualty:
            left = max(1, wounds - fighter.wounds_lost)
            yield number("wounds", "Wounds left", left, 1, wounds, lambda n: self.set(wounds_lost=wounds - n))
        most = self._most_flesh_wounds
        yield number("flesh", "Flesh wounds", fighter.flesh_wounds, 0, most, lambda n: self.set(flesh_wounds=n))
        if not fighter.aboard:
            yield switch("broken", "Broken", fighter.broken, self._set_broken)
            yield switch("burning", "On fire", fighter.burning, self._set_burning)
            if fighter.status == "standing" and not (fighter.foes or fighter.broken or fighter.burning):
                yield switch("hidden", "Hidden", fighter.hidden, lambda on: self.set(hidden=on))
                yield switch("overwatch", "On overwatch", fighter.overwatch, self._set_overwatch)
        if fighter.side == battle.active and any(getattr(fighter, field) for field in _ACTED):
            yield switch("acted", "Has acted this turn", True, lambda _: self._refresh())
        for slot, weapon in enumerate(fighter.weapons):
            if weapon.kind != "melee":
                yield switch(
                    f"ammo-{slot}", f"{weapon.name} is empty", slot in fighter.spent, partial(self._empty, slot)
                )

    def _free_seats(self) -> dict[str, str]:
        try:
            return seats_for(self.battle, self.unit, self.unit.aboard)
        except IllegalOrder:
            return {}

    def _set_status(self, status: Status) -> None:
        fighter = self.unit
        if status == "pinned" and fighter.foes:
            raise IllegalOrder("Nobody is pinned while in a fight.")
        if status == "standing" and not fighter.aboard and not fighter.foes and self._enemies_touching(fighter.pos):
            self.set(status=status)
            self.put_near(fighter.pos, fighter.facing, 3)
        if fighter.aboard and status != "standing":
            self.get_off()
        if status in ("down", "out"):
            self._lift()
        if status == "out":
            self.set(on_table=False, broken_on=None)
            self._set_burning(False)
        lost = fighter.profile.w if status in ("down", "out") else min(fighter.wounds_lost, fighter.profile.w - 1)
        self.set(status=status, wounds_lost=lost, sat_out=False, hidden=False, overwatch=False)

    def _set_burning(self, burning: bool) -> None:
        """Either way, he is neither hidden nor on overwatch."""
        self.set(burning=burning, hidden=False, overwatch=False)

    def _refresh(self) -> None:
        self.set(move="", moved=0.0, has_shot=False, gave_up_turn=False, overwatch=False)
        self.set(busy="", no_run="", no_charge="")

    def _set_broken(self, broken: bool) -> None:
        if broken and self.unit.foes:
            raise IllegalOrder("Move him out of the fight first: he would flee from it.")
        self.set(broken_on=self.battle.clock - 1 if broken else None, hidden=False, overwatch=False)

    def _set_overwatch(self, watching: bool) -> None:
        self.set(overwatch=watching, gave_up_turn=watching)

    def _empty(self, slot: int, empty: bool) -> None:
        self.set(spent=toggled(self.unit.spent, slot, empty))
