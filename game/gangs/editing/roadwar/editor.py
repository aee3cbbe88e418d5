"""Changes to a Road War gang."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.campaign.names import stock_names
from game.gangs.editing.editor import RosterEditor, swapped, tidy, unique
from game.gangs.editing.roadwar.rigs import with_seat
from game.gangs.generating.random_rigs import RIG_NAMES
from game.gangs.lineup import renamed_in_seats
from game.rules.roadwar.roster.gang import Recruit, Roster
from game.rules.roadwar.vehicles.design import RigDesign, Seat

Berth = tuple[int, int]  # a rig's number, and a seat's
NEW_GANG = Roster("New gang")


class RoadGangEditor(RosterEditor[Roster]):
    def set_rig(self, number: int, rig: RigDesign, typing: str = "") -> None:
        self.change(replace(self.gang, rigs=swapped(self.gang.rigs, number, rig)), typing)

    def rename_rig(self, number: int, typed: str) -> None:
        rig = self.gang.rigs[number]
        self.set_rig(number, replace(rig, name=tidy(typed) or rig.name), f"rig {number}")

    def add_rig(self) -> None:
        name = _fresh(RIG_NAMES, [rig.name for rig in self.gang.rigs])
        self.change(replace(self.gang, rigs=(*self.gang.rigs, RigDesign(name, "medium"))))

    def copy_rig(self, number: int) -> None:
        """The crew stay where they are."""
        rig = self.gang.rigs[number]
        name = unique(rig.name, [each.name for each in self.gang.rigs])
        twin = replace(rig, name=name, seats=tuple(Seat(at=seat.at) for seat in rig.seats))
        self.change(replace(self.gang, rigs=(*self.gang.rigs, twin)))

    def scrap_rig(self, number: int) -> None:
        self.change(replace(self.gang, rigs=swapped(self.gang.rigs, number)))

    def set_fighter(self, number: int, recruit: Recruit, typing: str = "") -> None:
        gang = renamed_in_seats(self.gang, {self.gang.fighters[number].name: recruit.name})
        self.change(replace(gang, fighters=swapped(gang.fighters, number, recruit)), typing)

    def recruit(self, rig: int, seat: int | None = None) -> None:
        """Into that seat, or else the first that is free, in that rig if it has one."""
        gang = self.gang
        name = _fresh(stock_names(), [each.name for each in gang.fighters])
        led = any(each.role == "leader" for each in gang.fighters)
        gang = replace(gang, fighters=(*gang.fighters, Recruit(name, "ganger" if led else "leader")))
        free = [berth for berth, occupant in self.berths().items() if not occupant]
        best = min(free, key=lambda berth: (berth != (rig, seat), berth[0] != rig), default=None)
        self.change(_seated(gang, name, best))

    def dismiss(self, number: int) -> None:
        gang = renamed_in_seats(self.gang, {self.gang.fighters[number].name: ""})
        self.change(replace(gang, fighters=swapped(gang.fighters, number)))

    def berths(self) -> dict[Berth, str]:
        """Who sits in each."""
        rigs = enumerate(self.gang.rigs)
        return {(number, n): seat.occupant for number, rig in rigs for n, seat in enumerate(rig.seating)}

    def berth_of(self, name: str) -> Berth | None:
        return next((berth for berth, occupant in self.berths().items() if occupant == name), None)

    def seat(self, name: str, berth: Berth | None) -> None:
        """Whoever sat there takes this fighter's old seat."""
        if berth != self.berth_of(name):
            ousted = self.berths()[berth] if berth else ""
            self.change(_seated(renamed_in_seats(self.gang, {name: ousted}), name, berth))


def _seated(gang: Roster, name: str, berth: Berth | None) -> Roster:
    if berth is None:
        return gang
    rig, seat = berth
    return replace(gang, rigs=swapped(gang.rigs, rig, with_seat(gang.rigs[rig], seat, occupant=name)))


def _fresh(stock: Iterable[str], taken: list[str]) -> str:
    return next(name for name in stock if name not in taken)
